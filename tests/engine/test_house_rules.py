"""Switching each rule changes an outcome."""

import pytest
from msgspec.structs import replace

from game.engine.actions import Declare, Discard, Drop, Show
from game.engine.legality import Refusal
from game.engine.match import apply, check, view_of
from game.engine.rules import Format, Rules
from game.engine.view import Phase
from game.words.house_rules import HOUSE_RULES
from tests.engine.positions import (
    CLOSED,
    OPEN,
    WINNING,
    all_drop,
    at_best,
    dealt,
    declares,
    hand,
    named,
    passes,
)

LOSING = "2D 3D 4D 9H 10H JH 6S 6D 6C AS 8C 3S 2H"


def closed_cards(rules):
    return len(dealt("", "", rules=rules).deal.closed)


def loser_pays(cards):
    return lambda rules: declares(dealt(WINNING, cards, rules=rules)).scores[1]


def declarer_pays(cards):
    return lambda rules: declares(dealt(cards, "", rules=rules)).scores[0]


def taking_a_thrown_joker(rules):
    match = apply(dealt("JK", "", rules=rules), CLOSED)
    return check(apply(match, Discard(named(match, "JK"))), OPEN)


def declaring_ungrouped(rules):
    match = apply(dealt(WINNING, "", rules=rules), CLOSED)
    return apply(match, Declare(hand(match)[-1], (hand(match)[:-1],))).scores[0]


def declaring_a_set_of_five(rules):
    rules = replace(rules, judged_as_grouped=True)
    match = apply(dealt("AS 2S 3S 4S 5S 9D 10D JD KS KD KC KH JK", "", rules=rules), CLOSED)
    cards = hand(match)
    return apply(match, Declare(cards[13], (cards[:5], cards[5:8], cards[8:13]))).deal.points[0]


def wild_in_view(rules):
    return view_of(dealt("AS AS 4S 4S 9C 9C QC QC 2D 2D 6H 6H KH", "", rules=rules), 0).wild


def declaring_a_tanala(rules):
    return declarer_pays("8D 8D 8D 2H 3H JK 9S 9C 9H KS KH KD KC")(replace(rules, decks=3))


def throwing_back(rules):
    match = apply(dealt("", "", rules=rules), OPEN)
    return check(match, Discard(hand(match)[-1]))


def dropping(rules):
    return check(dealt("", "", rules=rules), Drop())


def first_drop_costs(rules):
    return apply(dealt("", "", rules=rules), Drop()).scores[0]


def later_drop_costs(rules):
    return apply(passes(passes(dealt("", "", rules=rules))), Drop()).scores[0]


def after_going_out(rules):
    return all_drop(replace(dealt("", "", "", rules=rules), scores=(90, 0, 0))).phase


SWITCHES = {
    "decks": (closed_cards, {2: 78, 3: 131}),
    "jokers_per_deck": (closed_cards, {1: 78, 2: 80}),
    "wild_in_pure": (
        declarer_pays("6D 7D 8D 2S JK 4S KS KD KC QS QD QC QH"),
        {True: 0, False: 80},
    ),
    "sets_need_two_sequences": (
        loser_pays("2D 3D 4D 6S 6D 6C KS KH KC 9C 8S 3H 2C"),
        {False: 22, True: 70},
    ),
    "long_sets": (declaring_a_set_of_five, {False: 80, True: 0}),
    "discarded_joker_is_dead": (taking_a_thrown_joker, {False: None, True: Refusal.DEAD_JOKER}),
    "judged_as_grouped": (declaring_ungrouped, {False: 0, True: 80}),
    "valid_loser_pays": (loser_pays(WINNING), {False: 0, True: 2}),
    "no_turn_pays_half": (loser_pays(LOSING), {False: 23, True: 11}),
    "dropping": (dropping, {True: None, False: Refusal.NO_DROPPING}),
    "first_drop": (first_drop_costs, {None: 20, 30: 30}),
    "later_drop": (later_drop_costs, {None: 40, 65: 65}),
    "rejoining": (after_going_out, {False: Phase.DEAL, True: Phase.REJOIN}),
    "closed_joker": (wild_in_view, {False: 7, True: None}),
    "tanala": (declaring_a_tanala, {False: 80, True: 0}),
    "no_throw_back": (throwing_back, {False: None, True: Refusal.THROW_BACK}),
    "all_need_two_sequences": (
        loser_pays("2D 3D 4D 6S 6D 6C KS KH KC 9C 8S 3H 2C"),
        {False: 22, True: 79},
    ),
}


def test_every_rule_is_switched_here_and_explained_in_the_game():
    assert set(SWITCHES) == set(HOUSE_RULES) == set(Rules.__struct_fields__)


@pytest.mark.parametrize("rule", SWITCHES)
def test_switching_a_rule_changes_the_outcome(rule):
    outcome, expected = SWITCHES[rule]
    assert len(set(expected.values())) == 2
    assert {value: outcome(Rules(**{rule: value})) for value in expected} == expected


def test_the_first_player_may_take_a_joker_that_starts_the_pile():
    rules = Rules(discarded_joker_is_dead=True)
    assert check(dealt("", "", table="7C JK", rules=rules), OPEN) is None


def test_a_loser_who_had_a_turn_pays_in_full():
    match = dealt(LOSING, WINNING, rules=Rules(no_turn_pays_half=True))
    assert declares(passes(match)).scores == (23, 0)


def test_half_of_almost_nothing_is_still_2():
    nearly = "2D 3D 4D 9H 10H JH 6S 6D 6C KS KH KC 2C"
    assert loser_pays(nearly)(Rules(no_turn_pays_half=True)) == 2


def test_losers_are_charged_as_they_show_and_must_show_their_own_cards():
    match = apply(dealt(WINNING, LOSING, rules=Rules(judged_as_grouped=True)), CLOSED)
    match = apply(match, Declare(hand(match)[-1], at_best(match, hand(match)[:-1])))
    cards = hand(match)
    assert (match.phase, match.turn) == (Phase.DECLARE, 1)
    assert check(match, Show((cards[:12],))) is Refusal.GROUPS_ARE_NOT_THE_HAND
    assert apply(match, Show(at_best(match, cards))).scores == (0, 23)
    assert apply(match, Show((cards[:3], cards[3:]))).scores == (0, 70)


@pytest.mark.parametrize(
    ("first", "later", "limit", "costs"),
    [
        (10, 80, 101, [10, 80]),
        (30, 30, 201, [30, 30]),
        (30, None, 101, [30, 40]),
        (45, None, 101, [45, 45]),
        (45, None, 201, [45, 50]),
        (None, 22, 101, [20, 22]),
        (None, 22, 201, [22, 22]),
    ],
)
def test_a_drop_cost_that_is_not_set_moves_only_to_keep_the_order(first, later, limit, costs):
    rules = Rules(first_drop=first, later_drop=later)
    assert [rules.drop_cost(Format.pool(limit), drawn) for drawn in (False, True)] == costs


@pytest.mark.parametrize(("first", "later"), [(9, None), (0, 40), (None, 81), (31, 30)])
def test_drop_costs_out_of_range_or_reversed_are_refused(first, later):
    with pytest.raises(ValueError, match="_drop"):
        Rules(first_drop=first, later_drop=later)


@pytest.mark.parametrize(("highest", "phase"), [(69, Phase.REJOIN), (70, Phase.DEAL)])
def test_the_rejoin_ceiling_follows_the_first_drop(highest, phase):
    match = dealt("", "", "", rules=Rules(rejoining=True, first_drop=30))
    assert all_drop(replace(match, scores=(90, 0, highest))).phase is phase
