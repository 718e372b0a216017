"""Seeded, so the same every run. Too few games to show small changes: see docs/bots.md."""

from random import Random

from game.bots.roster import make_bot
from game.cli.arena.games import play
from game.engine.match import new_match, view_of
from game.engine.rules import Format, Rules
from tests.analysis.positions import played_positions
from tools.bots.ranked_moves import loss_of, rank_moves

DEALS = 60


def test_master_beats_mindist_on_the_same_cards():
    start = new_match(2, Rules(dropping=False), Format.POINTS)
    nets = []
    for number in range(DEALS):
        for seat, names in enumerate((("master", "mindist"), ("mindist", "master"))):
            nets.append(play(start, [*map(make_bot, names)], number, deals=1)[0].scores[seat])
    assert sum(nets) > 0
    assert sum(net > 0 for net in nets) >= DEALS


def test_master_gives_away_far_less_than_the_levels_below():
    lost = dict.fromkeys(("master", "expert", "skilled"), 0)
    for match in played_positions():
        view = view_of(match, match.turn)
        ranked = rank_moves(view)
        for name in lost:
            lost[name] += loss_of(ranked, make_bot(name).choose(view, Random(0)))
    assert 3 * lost["master"] < lost["expert"] < lost["skilled"]
