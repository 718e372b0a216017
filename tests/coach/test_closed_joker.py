"""Until a seat has seen the closed joker, nothing that it is shown or does depends on that card."""

from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from game.analysis.beliefs.closed_joker import possible_views
from game.bots.roster import make_bot
from game.coach.advice import hint
from game.engine.actions import Discard, Draw, Pile
from game.engine.cards import flatten
from game.engine.groups import judge
from game.engine.match import check, view_of
from game.engine.moves import legal_moves
from game.engine.rules import HOME
from game.engine.view import Phase
from game.hand.arrange import arranged
from game.hand.sorting import sorted_next
from game.play.banter import topics_at
from game.play.guards import guard_for
from game.storage.help_levels import GUIDED
from tests.analysis.positions import HOPELESS, view_with
from tests.support import random_play, with_cards_swapped
from tools.bots.simulation.resample import resampled
from tools.samples.at_random import random_rules


def with_another_joker(match, seat, rng):
    deal, view = match.deal, view_of(match, seat)
    face_up = {*view.hand, *view.open_pile, *(event.card for event in view.events)}
    hidden = [card for card in (*deal.closed, *flatten(deal.hands)) if card not in face_up]
    other = rng.choice(hidden)
    return replace(match, deal=with_cards_swapped(deal, {deal.turned: other, other: deal.turned}))


def all_that_is_shown(match, seat, asks_the_bots):
    view, deal = view_of(match, seat), match.deal
    groups = arranged((view.hand,), view.wild, view.rules)
    shown = [view, judge(groups, view.wild, view.rules), sorted_next(groups, view.wild, view.rules)]
    shown += topics_at(deal, len(deal.events) - 1, match.scores) if deal.events else ()
    if match.turn == seat:
        shown += (check(match, move) for move in (*map(Draw, Pile), *map(Discard, view.hand)))
    if match.turn == seat and asks_the_bots:
        shown += (guard_for(view, move, groups, GUIDED) for move in legal_moves(view))
        shown += (make_bot(name).choose(view, Random(0)) for name in ("meera", "mindist"))
        shown.append(hint(view))
    return shown


@pytest.mark.parametrize("seed", range(6))
def test_swapping_the_turned_card_changes_nothing_through_whole_deals(seed):
    rng, compared = Random(seed), 0
    rules = replace(random_rules(rng), closed_joker=True) if seed else HOME
    for _, match in islice(random_play(seed, 3, rules, rashness=0.06), 150):
        if match.phase not in (Phase.DRAW, Phase.DISCARD):
            continue
        for seat in (seat for seat in range(3) if match.deal.has_yet_to_see(seat)):
            if match.deal.hands[seat]:
                swapped, asks = with_another_joker(match, seat, rng), compared % 10 == 0
                assert all_that_is_shown(swapped, seat, asks) == all_that_is_shown(
                    match, seat, asks
                )
                compared += 1
    assert compared > 20


def test_each_wild_rank_is_as_likely_as_its_unseen_cards():
    view = view_with(HOPELESS, "JK", rules=HOME, turned=None)
    odds = {each.wild: count for each, count in possible_views(view).items()}
    assert (odds[3], odds[13], odds[1]) == (8, 6, 8)  # one ace is held, and one joker is out
    assert sum(odds.values()) == len(HOME.pack) - 14


def test_a_match_dealt_afresh_keeps_the_secret():
    match = next(m for _, m in random_play(1, 3, HOME) if m.deal and len(m.deal.seen) < 3)
    view = view_of(match, next(filter(match.deal.has_yet_to_see, range(3))))
    afresh = [resampled(view, Random(seed)) for seed in range(5)]
    assert all(view_of(each, view.seat) == view for each in afresh)
    assert len({each.deal.wild for each in afresh}) > 1


def test_the_coach_names_the_third_copy_that_makes_a_tanala():
    rules = replace(HOME, decks=3, closed_joker=False)
    cards = "KS KS 9S 4S QH 9H 2H JC 8C AD 10D 5D 3C"
    assert "KS" in {
        str(face)
        for near_group in hint(view_with(cards, rules=rules)).plan.near_groups
        for face in near_group.wanted
    }
    assert hint(view_with(cards, "KS", rules=rules)).move == Draw(Pile.OPEN)
