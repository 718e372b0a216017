import pytest

from game.engine.groups import Lack
from game.engine.rules import CLASSIC, CLUB
from game.engine.scoring import Ending, Outcome
from game.engine.solver import best_arrangement
from game.hand.reading import read
from game.hand.suggestions import suggestion_for
from game.words.results.outcomes import brief_reason
from tests.hand.hands import grouped, written

GIVES_UP = "6H 7H 8H | KS AS QS | 2S 9C 9C 9D QH QD JK"
HAS_ONE = "6H 7H 8H | KS AD 4C 2S 9C 9C 9D QH QD QS"


def reading(text, rules=CLASSIC):
    return read(grouped(text), 7, rules)


def test_a_hand_is_read_as_it_lies():
    hand = reading("4H 5H 6H | 9S 10S | KD KC | 2C JK | 3D 4D 5D QS")
    assert written(hand.finished) == "4H 5H 6H"
    waits = [written((near.cards, near.waits_for)) for near in hand.near_groups]
    assert waits == ["9S 10S | 8S JS", "KD KC | KS KH", "2C JK | "]
    assert hand.lacks == (Lack.SECOND_SEQUENCE, Lack.ALL_GROUPED)
    assert hand.needs is Lack.ALL_GROUPED


def test_a_second_sequence_is_needed_only_if_no_grouping_has_one():
    cheapest = reading(GIVES_UP).final
    assert (cheapest.hand.points, cheapest.needs) == (25, Lack.ALL_GROUPED)
    assert cheapest.gives_up_a_sequence
    near_miss = reading(HAS_ONE).final
    assert near_miss.needs is Lack.SECOND_SEQUENCE and not near_miss.gives_up_a_sequence


@pytest.mark.parametrize(
    ("text", "why"), [(GIVES_UP, "not all in groups"), (HAS_ONE, "no second sequence")]
)
def test_a_wrong_declaration_is_blamed_on_what_no_grouping_has(text, why):
    cards = [card for group in grouped(text) for card in group]
    outcome = Outcome(Ending.WRONG, 80, best_arrangement(cards, 7, CLASSIC))
    assert brief_reason(outcome, CLASSIC) == f"Wrong declaration: {why}"


@pytest.mark.parametrize(
    ("last_groups", "spare", "can_win"),
    [
        ("KD KC KH | 8D", "8D", True),
        ("KD KC KH 8D", "8D", True),
        ("KD KC KH KS", "9S QS KD KC KH KS", True),
        ("KD KC | KH 8D", "", True),
        ("KD KC | QH 8D", "", False),
    ],
)
@pytest.mark.parametrize("rules", [CLASSIC, CLUB])
def test_fourteen_cards_win_as_laid_or_only_regrouped(last_groups, spare, can_win, rules):
    hand = reading(f"4H 5H 6H | 9S 10S JS QS | 2C 3C 4C | {last_groups}", rules)
    assert (written([hand.spare_cards]), hand.winning is not None) == (spare, can_win)


@pytest.mark.parametrize(
    ("card", "taken_by"),
    [("8H", "5H 6H 7H | 8S 8C"), ("JK", "8S 8C"), ("QD", "")],
)
def test_a_card_is_taken_by_the_groups_that_it_finishes_or_lengthens(card, taken_by):
    hand = reading(f"5H 6H 7H | 8S 8C | 2D 9C KS | {card}")
    assert written(hand.groups_that_take(hand.groups[-1][0])) == taken_by


def test_a_suggestion_makes_only_the_groups_that_are_missing():
    hand = reading("KS KH KD | 2H 4H 5H 6H 9H | 9C 10C QC | 3D 8D")
    kings, hearts, clubs, _ = hand.groups
    suggestion = suggestion_for(hand, (kings, hearts[1:4], clubs[:2]))
    assert written(suggestion.shown) == "4H 5H 6H"
    assert written(suggestion.adopted) == "KS KH KD | 4H 5H 6H | 2H 9H | 9C 10C QC | 3D 8D"
    assert suggestion_for(hand, (kings, clubs[:2])) is None


def test_adopting_a_suggestion_never_makes_a_ninth_group():
    hand = reading("4H 2S | 5H 9D | 6H KC | 3D | 8C | JS | QH | AD 10C 5S")
    suggestion = suggestion_for(hand, (tuple(group[0] for group in hand.groups[:3]),))
    assert written(suggestion.adopted) == "4H 5H 6H | 2S 9D KC 3D 8C JS QH AD 10C 5S"


def test_a_suggested_near_group_keeps_a_neighbour_that_lay_beside_it():
    hand = read(grouped("3D 4D KS | 6D 9C | 2H 8H QH 5S 10S JC AC 8D"), 7, CLASSIC)
    pair = hand.groups[0][1], hand.groups[1][0]
    assert written(suggestion_for(hand, (pair,)).adopted).startswith("3D 4D 6D | KS | 9C")
