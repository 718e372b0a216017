import pytest

from game.analysis.distance import distance
from game.analysis.value.grading import Grade
from game.coach.review import distances_by_turn, luck_and_play, verdicts_on
from game.coach.staging import ADA, BO, LEARNER, Stock, draw_and_throw
from game.coach.values import Fortune, Luck, LuckAndPlay, Verdict
from game.engine.actions import Declare, Discard, Draw, Drop
from game.engine.record import FinishedDeals, replay
from game.engine.rules import CLUB
from game.engine.view import Did
from game.words.review import luck_text
from tests.analysis.positions import HOPELESS, NAMES, ONE_AWAY, recorded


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
    distances = distances_by_turn(steps)
    for seat, hand in enumerate(dealt.hands):
        draws = [e for e in ended.events if e.seat == seat and e.did in (Did.DREW, Did.TOOK)]
        assert distances[seat][0] == distance(hand, dealt.wild, CLUB)
        assert len(distances[seat]) == 1 + len(draws)
    assert distances[ended.winner][-1] == 0


def test_the_luck_line_gives_the_cards_and_the_play_apart():
    record = recorded("beginner", "master", deal=0)
    steps = FinishedDeals(record, replay(record)).steps(0)
    dealt = {seat: distances[0] for seat, distances in distances_by_turn(steps).items()}
    verdicts = verdicts_on(steps, record, 0).values()
    line = luck_text(luck_and_play(steps, 0, verdicts), NAMES, 0)
    assert f"dealt {dealt[0]} from valid (Ada {dealt[1]})" in line
    assert f"about {round(sum(verdict.loss for verdict in verdicts))} point" in line
    faultless = [verdict for verdict in verdicts if not verdict.loss]
    assert luck_text(luck_and_play(steps, 0, faultless), NAMES, 0).endswith(
        "The play gave nothing away."
    )


def staged_deal(hands, moves, drawn=""):
    """Sevens are wild, and the first seat starts. `moves` is given the hands."""
    stock = Stock()
    dealt = [stock.take(hand) for hand in hands]
    players = (LEARNER, ADA, BO)[: len(hands)]
    record = stock.record(players, dealt, stock.take(f"7C JD {drawn}"), moves=moves(dealt))
    return FinishedDeals(record, replay(record)).steps(0)


def test_the_seat_dealt_far_nearer_had_the_good_luck():
    steps = staged_deal([ONE_AWAY, HOPELESS], lambda _: [Drop()])
    near, far = (luck_and_play(steps, seat, []) for seat in range(2))
    assert (near.luck.fortune, far.luck.fortune) == (Fortune.GOOD, Fortune.POOR)
    assert luck_text(near, NAMES, 0).startswith("Good luck: dealt 1 from valid")
    assert luck_text(far, NAMES, 0).startswith("Poor luck: dealt 7 from valid")


@pytest.mark.parametrize(
    ("drawn", "helped", "fortune", "words"),
    [("4C", 1, Fortune.GOOD, "Good luck"), ("JH", 0, Fortune.EVEN, "Even luck")],
)
def test_between_equal_hands_the_blind_draws_decide_the_luck(drawn, helped, fortune, words):
    steps = staged_deal(
        [ONE_AWAY] * 2, lambda hands: [*draw_and_throw(hands[0][-1]), Drop()], drawn
    )
    summary = luck_and_play(steps, 0, [])
    assert (summary.luck.blind_draws, summary.luck.helped) == (1, helped)
    assert summary.luck.fortune is fortune
    assert luck_text(summary, NAMES, 0).startswith(words)


def test_blind_draws_that_fail_are_poor_luck_in_words_too():
    luck = Luck(
        fortune=Fortune.POOR,
        dealt=3,
        rival=1,
        rival_dealt=4,
        blind_draws=8,
        helped=0,
        expected=2.62,
    )
    summary = LuckAndPlay(seat=0, luck=luck, decisions=16, loss=21.4, mistakes=1)
    assert luck_text(summary, NAMES, 0) == (
        "Poor luck: dealt 3 from valid (Ada 4), and 0 of 8 blind draws helped (2.6 expected). "
        "The play gave away about 21 points, with 1 mistake."
    )


def test_the_deal_is_set_against_the_nearest_rivals():
    two_away = "3S 6S JH 9C 10C JC 8D 8S 8C 2D 3D 4D AH"
    steps = staged_deal([ONE_AWAY, HOPELESS, two_away], lambda _: [Drop(), Drop()])
    luck = luck_and_play(steps, 0, []).luck
    assert (luck.dealt, luck.rival, luck.rival_dealt) == (1, 2, 2)


def test_only_mistakes_are_counted_as_mistakes():
    _, steps = club_deal()
    graded = (Grade.FINE, 1), (Grade.INACCURACY, 4), (Grade.MISTAKE, 8), (Grade.MISTAKE, 9)
    verdicts = [Verdict(Drop(), Drop(), loss, grade, ()) for grade, loss in graded]
    summary = luck_and_play(steps, 0, verdicts)
    assert (summary.decisions, summary.loss, summary.mistakes) == (4, 22, 2)


def test_a_turns_distance_is_that_of_the_hand_kept():
    def break_the_sequence(hands):
        return [*draw_and_throw(hands[0][0]), Drop()]

    assert distances_by_turn(staged_deal([ONE_AWAY] * 2, break_the_sequence, "JH"))[0] == [1, 2]


def test_the_reader_who_sat_out_is_not_told_so_by_name():
    summary = LuckAndPlay(seat=1, luck=None, decisions=0, loss=0, mistakes=0)
    assert luck_text(summary, NAMES, reader=1) == "You sat this deal out."
    assert luck_text(summary, NAMES, reader=None) == "Ada sat this deal out."
