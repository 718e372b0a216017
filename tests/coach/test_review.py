import pytest
from msgspec.structs import replace

from game.analysis.distance import distance
from game.analysis.value.grading import grade_of
from game.coach.practice.staging import ADA, BO, LEARNER, Stock, draw_and_throw
from game.coach.review.finished_deal import hindsight_of, luck_of
from game.coach.review.laid_hands import hands_by_step
from game.coach.values import Fact, Reason, Verdict, moments_of
from game.engine.actions import Declare, Discard, Draw, Drop, Pile, Show
from game.engine.cards import flatten
from game.engine.groups import judge
from game.engine.record import FinishedDeals, replay
from game.engine.rules import CLUB
from game.words.coach.review import feeding_text, luck_text, play_text
from tests.analysis.positions import HOPELESS, ONE_AWAY, recorded


def club_deal():
    record = recorded("bo", "dev", "esha", rules=CLUB)
    return record, FinishedDeals(record, replay(record)).steps(0)


def test_the_seats_decisions_are_all_the_draws_drops_discards_and_declarations():
    record, steps = club_deal()
    found = [steps[place].played for seat in range(3) for place in record.decisions(steps, seat)]
    assert sorted(found) == [
        played
        for played, action in enumerate(record.actions)
        if isinstance(action, Draw | Drop | Discard | Declare)
    ]
    assert {steps[place].match.turn for place in record.decisions(steps, 1)} == {1}


def test_distances_run_from_the_deal_to_the_winners_zero():
    _, steps = club_deal()
    dealt, ended = steps[0].match.deal, steps[-1].match.deal
    hands = hands_by_step(steps)
    for seat, hand in enumerate(dealt.hands):
        assert hands[0][seat].distance == distance(hand, dealt.wild, CLUB)
        assert {*flatten(hands[-1][seat].hand.grouping)} == {*ended.hands[seat]}
    assert hands[-1][ended.winner].distance == 0


def test_a_show_is_a_decision_only_when_it_is_costly():
    record, steps = club_deal()
    place, step = next((at, step) for at, step in enumerate(steps) if is_dear_show(record, step))
    seat, actions = step.match.turn, list(record.actions)
    assert place not in record.decisions(steps, seat)
    actions[step.played] = Show((step.match.deal.hands[seat],))
    assert place in replace(record, actions=tuple(actions)).decisions(steps, seat)


def is_dear_show(record, step):
    deal, move = step.match.deal, record.actions[step.played]
    return isinstance(move, Show) and judge(move.groups, deal.wild, CLUB).count < 60


def staged_deal(hands, moves, drawn=""):
    """Sevens are wild, and the first seat starts. `moves` is given the hands."""
    stock = Stock()
    dealt = [stock.take(hand) for hand in hands]
    players = (LEARNER, ADA, BO)[: len(hands)]
    record = stock.record(players, dealt, stock.take(f"7C JD {drawn}"), moves=moves(dealt))
    return FinishedDeals(record, replay(record)).steps(0)


def test_luck_compares_the_dealt_hands():
    steps = staged_deal([ONE_AWAY, HOPELESS], lambda _: [Drop()])
    near, far = (luck_of(steps, seat) for seat in range(2))
    assert near.dealt_distance == far.nearest_rival_distance == 1 < far.dealt_distance
    assert luck_text(near).startswith("You were dealt a hand 1 card from winning; the best")


@pytest.mark.parametrize(("drawn", "helped"), [("4C", 1), ("JH", 0)])
def test_luck_counts_the_draws_that_helped_against_those_expected_to(drawn, helped):
    steps = staged_deal(
        [ONE_AWAY] * 2, lambda hands: [*draw_and_throw(hands[0][-1]), Drop()], drawn
    )
    luck = luck_of(steps, 0)
    assert (luck.blind_draws, luck.helped) == (1, helped) and 0.1 < luck.expected_to_help < 0.3
    assert ("None of your 6 draws", "Of your 6 draws from the deck, 1 brought")[
        helped
    ] in luck_text(replace(luck, blind_draws=6, expected_to_help=1))


def test_the_moments_are_the_three_worst_faults_and_otherwise_none():
    def verdict(loss, fact=Fact.BREAKS_GROUP):
        return Verdict(Drop(), Drop(), loss, grade_of(loss), (Reason(fact),))

    assert moments_of([*map(verdict, (4, 1, 9, 30, 8))]) == [3, 2, 4]
    assert moments_of([verdict(1), verdict(0)]) == []
    assert moments_of([verdict(loss, Fact.LOSES_USEFUL_CARD) for loss in (4, 9)]) == [1]


def test_the_play_is_told_by_its_worst_turn():
    assert play_text([], 4) == "I see no clear mistake in your play."
    assert play_text([4, 4], 12) == "You could have done better in turn 4."
    assert play_text([5, 2], 12).endswith("The worst was in turn 5.")


@pytest.mark.parametrize(
    ("first", "ending"),
    [
        ("QD", "By turn 2, Ada had taken Q♦, so 9♥ was safer than K♦."),
        ("5S", "You could not have foreseen that."),
    ],
)
def test_a_throw_that_fed_the_winner_is_told_from_bad_luck(first, ending):
    mine = f"4H 5H 6H 9S 10S JS 2D 2H 2C 4C 9H KD {first}"
    hers = "AS 2S 3S 8C 9C 10C 3H 3D 3C AD 8H 6D " + ("4S" if first == "QD" else "JK")
    hers = hers if first == "QD" else hers.replace("AS", "4S")

    def feed(hands):
        (*_, king, thrown), (*_, spare, last, _) = hands
        first_turn = *draw_and_throw(thrown), Draw(Pile.OPEN), Discard(spare)
        return [*first_turn, *draw_and_throw(king), Draw(Pile.OPEN), Declare(last)]

    feeding = hindsight_of(staged_deal([mine, hers], feed, "6C 4C"), 0).feeding
    text = feeding_text(feeding, ("You", "Ada"))
    assert text.startswith("Ada took your ") and text.endswith(
        f"K♦, and won with the last. {ending}"
    )


def test_no_feeding_is_told_when_nobody_took_a_throw():
    steps = staged_deal([ONE_AWAY] * 2, lambda hands: [*draw_and_throw(hands[0][-1]), Drop()], "JH")
    assert hindsight_of(steps, 0).feeding is None


def test_a_turns_distance_is_that_of_the_hand_kept():
    def break_the_sequence(hands):
        return [*draw_and_throw(hands[0][0]), Drop()]

    hands = hands_by_step(staged_deal([ONE_AWAY] * 2, break_the_sequence, "JH"))
    assert [step[0].distance for step in hands[:3]] == [1, 1, 2]
