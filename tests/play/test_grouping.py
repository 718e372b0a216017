import pytest

from game.engine.match import apply, view_of
from game.engine.notation import parse_cards
from game.engine.rules import CLASSIC
from game.play.arrange import arranged
from game.play.hand import Hand, matched_to, moved, one_step
from game.play.sorting import by_rank, sorted_next
from game.storage.match_file import MAX_GROUPS
from tests.engine.positions import CLOSED, dealt

CARDS = "AS 3S 5S 9S JS KS 2H 4H 6H 8H 2D 3D 4D"


def grouped(text):
    return tuple(map(parse_cards, text.split("|")))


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
    assert moved(groups, cards, one_step(groups, cards, direction)) == grouped(after)


def test_by_rank_aces_are_high_and_jokers_last():
    assert by_rank(parse_cards("7H AS KD 2C"), wild=7) == grouped("2C KD AS | 7H")


@pytest.mark.parametrize("groups", [MAX_GROUPS - 1, MAX_GROUPS])
def test_a_drawn_card_keeps_out_of_a_made_group_even_in_a_full_row(groups):
    view = view_of(apply(dealt(CARDS, ""), CLOSED), 0)
    singles = [(card,) for card in view.hand[: groups - 2]]
    before = (*singles, view.hand[groups - 2 : 10], view.hand[10:13])
    after = matched_to(before, view)
    assert len(after) == MAX_GROUPS and before[-1] in after
    assert (after[-1] == (view.drawn,)) == (groups < MAX_GROUPS)


def test_undo_keeps_a_card_drawn_since():
    match = dealt(CARDS, "")
    hand = Hand((), view_of(match, 0))
    hand.regroup(sorted_next(hand.groups, 7, CLASSIC))
    view = view_of(apply(match, CLOSED), 0)
    hand.follow(view)
    hand.undo()
    assert hand.groups == (view.hand,)


def test_arrange_keeps_a_waiting_set_of_four_whole_and_an_ace_with_its_queen():
    groups = arranged(parse_cards("5S 5H 5C 5D QS AS 2H 9H KH 9C 2C 10D 2D"), 7, CLASSIC)
    assert {*grouped("5S 5H 5C 5D | QS AS")} <= {*groups}
