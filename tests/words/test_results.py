import pytest

from game.engine.groups import judge
from game.engine.notation import parse_cards
from game.engine.rules import CLASSIC, CLUB
from game.engine.scoring import Ending, Outcome, losing_outcome
from game.hand.shown_hands import laid_down
from game.words.results.outcomes import brief_reason, score_reason, shortest_reason

ONE_LOOSE = "2S 3S 4S 5S | 9H 10H JH QH | 5D 5C 5H 5S | KC"
ONE_SEQUENCE = "2S 3S 4S | KS KH KD | 9C 8D 5H 2H JC 4D 3H"


def grouped(text, rules=CLASSIC):
    return judge([parse_cards(group) for group in text.split("|")], 7, rules)


@pytest.mark.parametrize(
    ("text", "rules", "brief", "sum"),
    [
        (ONE_LOOSE, CLASSIC, "1 loose card", "10 points"),
        (ONE_SEQUENCE, CLASSIC, "7 loose cards", "41 points"),
        (ONE_SEQUENCE, CLUB, "No second sequence: 10 cards are charged", "71 points"),
        (
            "KS KH KD | QD QC QH | JS 9C 8D 5S 2S 2C JK",
            CLASSIC,
            "No pure sequence: every card is charged",
            "96, capped at 80",
        ),
    ],
)
def test_a_reason_says_which_cards_count_and_for_how_much(text, rules, brief, sum):
    outcome = losing_outcome(grouped(text, rules), True, rules)
    assert (brief_reason(outcome, rules), score_reason(outcome, rules)) == (
        brief,
        f"{brief} ({sum})",
    )


def test_half_of_a_hand_says_what_was_halved():
    outcome = losing_outcome(grouped(ONE_LOOSE), False, CLUB)
    assert score_reason(outcome, CLUB) == "1 loose card (10 points). Had no turn: pays half of 10"


@pytest.mark.parametrize("ending", Ending)
def test_every_caption_fits_at_a_seat(ending):
    assert 0 < len(brief_reason(Outcome(ending, 71, grouped(ONE_SEQUENCE, CLUB)), CLUB)) <= 40


@pytest.mark.parametrize(
    ("text", "rules", "had_turn", "caption"),
    [
        (ONE_LOOSE, CLASSIC, True, "1 loose card"),
        (ONE_SEQUENCE, CLASSIC, True, "7 loose cards"),
        (ONE_SEQUENCE, CLUB, True, "No second sequence"),
        ("KS KH KD | QD QC QH | JS 9C 8D 5S 2S 2C JK", CLASSIC, True, "No pure sequence"),
        (ONE_LOOSE, CLUB, False, "Had no turn: pays half"),
        (ONE_LOOSE.replace("KC", "2D"), CLUB, False, "Had no turn: pays the least, 2"),
        ("2S 3S 4S 5S | 9H 10H JH QH KH | 5D 5C 5H 5S", CLUB, True, "Valid, but too late"),
    ],
)
def test_a_shown_hand_has_a_caption_of_a_few_words(text, rules, had_turn, caption):
    outcome = losing_outcome(grouped(text, rules), had_turn, rules)
    assert shortest_reason(outcome, rules, laid_down(outcome, rules)) == caption
