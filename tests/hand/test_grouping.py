import pytest

from game.engine.actions import Discard
from game.engine.match import apply, view_of
from game.engine.notation import parse_cards
from game.engine.rules import CLASSIC
from game.hand.grouping import (
    MAX_GROUPS,
    Hand,
    HandTarget,
    moved,
    synced_with_hand,
    target_one_step_away,
)
from game.hand.sorting import sorted_next
from tests.engine.positions import CLOSED, dealt, named
from tests.hand.hands import grouped, written

CARDS = "AS 3S 5S 9S JS KS 2H 4H 6H 8H 2D 3D 4D"


@pytest.mark.parametrize(
    ("card", "direction", "after"),
    [
        ("3S", -1, "3S 2S | 4S 5S"),
        ("2S", 1, "3S 2S | 4S 5S"),
        ("3S", 1, "2S | 3S 4S 5S"),
        ("4S", -1, "2S 3S 4S | 5S"),
    ],
)
def test_a_step_moves_a_card_one_place_and_across_the_edge_of_its_group(card, direction, after):
    groups, cards = grouped("2S 3S | 4S 5S"), parse_cards(card)
    assert moved(groups, cards, target_one_step_away(groups, cards, direction)) == grouped(after)


@pytest.mark.parametrize("groups", [MAX_GROUPS - 1, MAX_GROUPS])
def test_a_drawn_card_keeps_out_of_a_made_group_even_in_a_full_row(groups):
    view = view_of(apply(dealt(CARDS, ""), CLOSED), 0)
    singles = [(card,) for card in view.hand[: groups - 2]]
    before = (*singles, view.hand[groups - 2 : 10], view.hand[10:13])
    after = synced_with_hand(before, view)
    assert len(after) == MAX_GROUPS and before[-1] in after
    assert (after[-1] == (view.drawn,)) == (groups < MAX_GROUPS)


def test_undo_keeps_a_card_drawn_since():
    match = dealt(CARDS, "")
    hand = Hand((), view_of(match, 0))
    hand.regroup(sorted_next(hand.groups, 7, CLASSIC))
    view = view_of(apply(match, CLOSED), 0)
    hand.follow(view)
    hand.undo()
    assert hand.groups == (view.hand[:-1], (view.drawn,))


def drawn(cards, card):
    return apply(dealt(cards.replace("|", ""), "", table=f"7C 10C {card}"), CLOSED)


@pytest.mark.parametrize(
    "last", ["2D 3D 4D", "2D 3D 5D", "2D 3D 4D | JK", "2D 3D 9D", "2D 3D | 9D"]
)
def test_a_drawn_card_starts_a_group_while_there_is_room(last):
    others = CARDS.split()[: 13 - len(last.replace("|", "").split())]
    before = f"{' '.join(others)} | {last}"
    after = synced_with_hand(grouped(before), view_of(drawn(before, "QC"), 0))
    assert written(after) == f"{before} | QC"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "KS | AH | 2S 3S | 5S 6S | 2H 3H | 5H 6H | 2D 3D | JK",
            "KS | AH QC | 2S 3S | 5S 6S | 2H 3H | 5H 6H | 2D 3D | JK",
        ),
        (
            "7S | 7H | JK | 2S 3S | 5S 6S | 2H 3H | 5H 6H | 2D 3D",
            "7S | 7H | JK QC | 2S 3S | 5S 6S | 2H 3H | 5H 6H | 2D 3D",
        ),
    ],
)
def test_in_a_full_row_a_drawn_card_goes_where_it_does_no_harm(before, after):
    assert written(synced_with_hand(grouped(before), view_of(drawn(before, "QC"), 0))) == after


def test_undo_passes_over_the_move_of_a_card_that_has_gone():
    match = drawn(CARDS, "QC")
    hand = Hand((), view_of(match, 0))
    hand.regroup(moved(hand.groups, (named(match, "KS"),), HandTarget(0)))
    hand.regroup(moved(hand.groups, (named(match, "QC"),), HandTarget(0)))
    hand.follow(view_of(apply(match, Discard(named(match, "QC"))), 0))
    hand.undo()
    assert (written(hand.groups), hand.can_undo) == (CARDS, False)


def test_there_is_nothing_to_undo_once_the_only_card_moved_has_gone():
    match = drawn(CARDS, "QC")
    hand = Hand((), view_of(match, 0))
    hand.regroup(moved(hand.groups, (named(match, "QC"),), HandTarget(0)))
    assert hand.can_undo
    hand.follow(view_of(apply(match, Discard(named(match, "QC"))), 0))
    assert not hand.can_undo
