from datetime import UTC, datetime
from itertools import pairwise

import pytest
from msgspec.structs import replace

from game.bots.cast import CHARACTERS, LEVEL_RATINGS, Level
from game.engine.actions import Declare, Draw, Drop, Pile
from game.engine.dealer import chance_action
from game.engine.match import apply, view_of
from game.engine.record import replay
from game.engine.rules import Format
from game.play.live import LiveMatch
from game.play.recorder import MatchRecorder
from game.play.rivals import ScriptedRivals
from game.play.seating import new_saved_match, with_opponent_toggled
from game.progress.statistics import STARTING_RATING, Tally, load_statistics
from game.storage.saved_match import SavedMatch, write_match
from game.storage.settings import Setup
from tools.samples.matches import new_record


def scripted(*endings, format=Format.POOL_101):
    """Against Ada. In each deal the first to move drops, or declares wrongly."""
    record = new_record(next(n for n in range(9) if first_mover(n) == 0), format=format)
    match, actions = replay(record), []

    def act(action):
        nonlocal match
        match = apply(match, action)
        actions.append(action)

    for ending in endings:
        while match.turn is None:
            act(chance_action(match, record.number))
        act(Drop() if ending == "drop" else Draw(Pile.CLOSED))
        if ending == "wrong":
            act(Declare(view_of(match, match.turn).drawn))
    return SavedMatch(record=replace(record, actions=tuple(actions)))


def first_mover(number):
    match = replay(new_record(number))
    return apply(match, chance_action(match, number)).first


def keep(home, *matches):
    for saved in matches:
        write_match(home / "history" / f"{saved.id}.json", saved)


def rises(statistics):
    return [after > before for before, after in pairwise(statistics.past_ratings)]


def test_the_figures_by_format_and_by_opponent(home):
    won = replace(scripted("drop", "wrong", "drop", "wrong"), helped=(1,))
    keep(home, won, scripted("wrong", format=Format.POINTS))
    statistics = load_statistics(home)
    pool = Tally(matches=1, matches_won=1, deals=4, deals_won=2, points=40, drops=2, helped=1)
    assert statistics.by_format == {
        Format.POOL_101: pool,
        Format.POINTS: Tally(deals=1, points=80, wrong=1),
    }
    assert statistics.by_opponent == {"ada": statistics.overall}
    assert rises(statistics) == [False, False, True, False]


@pytest.mark.parametrize(("helped", "falls"), [((), True), ((0,), False)])
def test_only_deals_without_help_move_the_rating(home, helped, falls):
    keep(home, replace(scripted("wrong"), helped=helped))
    assert (load_statistics(home).rating < STARTING_RATING) == falls


def test_the_past_ratings_end_with_the_deal_just_played_in_an_old_match(home, game):
    old = replace(scripted("wrong", format=Format.POINTS), started=datetime(2020, 1, 1, tzinfo=UTC))
    keep(home, old, replace(scripted("drop"), started=datetime(2021, 1, 1, tzinfo=UTC)))
    live = LiveMatch(MatchRecorder(old, None, game.app.store), ScriptedRivals([Drop()]))
    live.next_deal()
    live.tick(9, 1)
    assert rises(load_statistics(home)) == [False, False, True]


def test_deals_keep_their_order_when_the_clock_is_set_back(home, monkeypatch):
    record = scripted("wrong", "drop", "drop").record
    recorder = MatchRecorder(SavedMatch(record=replace(record, actions=())))
    now = recorder.saved.started.timestamp()
    monkeypatch.setattr("time.time", lambda: now + 3600 - 60 * len(recorder.saved.record.actions))
    for action in record.actions:
        recorder.add(action)
    keep(home, recorder.saved)
    assert rises(load_statistics(home)) == [False, True, False]


@pytest.mark.parametrize("level", [Level.BEGINNER, Level.MASTER])
def test_a_mixed_table_is_near_the_players_level(level):
    rating = LEVEL_RATINGS[level]
    tables = [new_saved_match(Setup(), "Me", rating, number).record for number in range(50)]
    seated = [CHARACTERS[player.bot] for table in tables for player in table.players[1:]]
    gaps = {abs(list(Level).index(who.level) - list(Level).index(level)) for who in seated}
    assert len(set(seated)) > 2 and max(gaps) < len(Level) - 1


def test_chosen_characters_are_seated_and_the_table_grows_for_them():
    setup = Setup(players=2)
    for bot in ("gopal", "ada", "bo", "dev", "esha", "jas", "meera", "jas"):
        setup = with_opponent_toggled(setup, bot)
    players = new_saved_match(setup, "Me", 1000, 1).record.players
    assert [player.bot for player in players[:5]] == [None, "bo", "dev", "esha", "meera"]
    assert len(set(players)) == 6
