import pytest

from game.engine.actions import Declare, Discard, Show
from game.engine.match import apply, view_of
from game.engine.rules import CLUB
from game.hand.sorting import by_suit, sorted_next
from game.play.guards import guard_for
from game.storage.help_levels import GUIDED, REGULAR, Help
from game.words.table.questions import guard_question
from tests.engine.positions import CLOSED, WINNING, at_best, dealt, hand, passes
from tests.hand.hands import grouped

GUARDS = ("guard_declaration", "guard_joker", "guard_missed_win")
FAR_OFF = "AS 3S 5S 9S JS KS 2H 4H 6H 8H 2D 3D 4D"


@pytest.mark.parametrize(
    ("cards", "drawn", "move", "asked_by"),
    [
        (FAR_OFF, "5C", Declare, ["guard_declaration"]),
        (FAR_OFF, "JK", Discard, ["guard_joker"]),
        (WINNING, "5C", Discard, ["guard_missed_win"]),
        (WINNING, "5C", Declare, []),
        (FAR_OFF, "5C", Discard, []),
    ],
)
def test_each_slip_is_asked_about_under_its_own_setting_alone(cards, drawn, move, asked_by):
    view = view_of(apply(dealt(cards, "", table=f"7C 10C {drawn}"), CLOSED), 0)
    for on in GUARDS:
        help = Help(points_out=True, **{on: True})
        assert (guard_for(view, move(view.drawn), (view.hand,), help) is not None) == (
            on in asked_by
        )


GROUPS_TO_SIX = "4H 5H 6H | 9C 10C JK | KS KH KC | 8S 8H 8D | 6S"


def asked_to_show(cards, had_turn=True):
    match = dealt(WINNING, cards.replace("|", ""), table="7C 10H 5C 2C 3C", rules=CLUB)
    match = apply(passes(passes(match)) if had_turn else match, CLOSED)
    return apply(match, Declare(hand(match)[-1], at_best(match, hand(match)[:-1])))


def paid(match, groups):
    return apply(match, Show(groups)).scores[1]


def test_sort_then_show_costs_no_more_than_before():
    match = asked_to_show(GROUPS_TO_SIX)
    groups = held(match, GROUPS_TO_SIX)
    assert paid(match, sorted_next(groups, 7, CLUB)) == paid(match, groups) == 6


@pytest.mark.parametrize(
    ("cards", "had_turn", "costs"),
    [
        (GROUPS_TO_SIX, True, (80, 6)),
        (GROUPS_TO_SIX, False, (40, 3)),
        ("4H 5H 6H | 9C 10C JK | KS KH KC | 8S 8H 8D 8C", True, (80, 2)),
    ],
)
def test_a_costly_show_is_asked_about_with_what_would_be_charged(cards, had_turn, costs):
    match = asked_to_show(cards, had_turn)
    view, groups = view_of(match, 1), by_suit(hand(match), 7)
    guard = guard_for(view, Show(groups), groups, GUIDED)
    best = guard.shown.final.groups
    assert (paid(match, guard.shown.groups), paid(match, best)) == costs
    assert guard_question(guard, view).text == (
        "As it is grouped, your hand costs {} points. Regrouped, the same cards cost {} points."
    ).format(*costs)
    assert guard_for(view, Show(best), best, GUIDED) is None
    assert guard_for(view, Show(groups), groups, REGULAR) is None


@pytest.mark.parametrize(
    ("cards", "had_turn"),
    [
        ("2C 3C | 4C KS KH QC QD 10S 10D AD AH 9C 8S", True),  # over the cap either way
        ("4H 5H 6H | 9C 10C JK | KS KH KC | 2H 3H 7S | 5D", False),
        ("4H 5H 6H | 9C 10C JC QC | KS KH KC | 7S 7H | 4D", False),  # half of 4 is the least loss
    ],
)
def test_a_show_is_not_asked_about_when_regrouping_would_save_nothing(cards, had_turn):
    match = asked_to_show(cards, had_turn)
    groups = held(match, cards)
    assert guard_for(view_of(match, 1), Show(groups), groups, GUIDED) is None


def held(match, text):
    """These groups, of the very copies that the seat to move holds."""
    copies = {card.face: card for card in hand(match)}
    return tuple(tuple(copies[card] for card in group) for group in grouped(text))
