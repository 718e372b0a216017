import pytest
from msgspec.structs import replace

from game.analysis.distance import distance
from game.analysis.value.grading import grade_of
from game.coach.practice.staging import ADA, BO, LEARNER, Stock, draw_and_throw
from game.coach.review.finished_deal import distances_by_turn, luck_of
from game.coach.values import Fortune, Verdict, moments_of
from game.engine.actions import Declare, Discard, Draw, Drop, Show
from game.engine.groups import judge
from game.engine.record import FinishedDeals, replay
from game.engine.rules import CLUB
from game.engine.view import Did
from game.words.coach.review import luck_text, play_text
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
    distances = distances_by_turn(steps)
    for seat, hand in enumerate(dealt.hands):
        draws = [e for e in ended.events if e.seat == seat and e.did in (Did.DREW, Did.TOOK)]
        assert distances[seat][0] == distance(hand, dealt.wild, CLUB)
        assert len(distances[seat]) == 1 + len(draws)
    assert distances[ended.winner][-1] == 0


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


def test_the_seat_dealt_far_nearer_had_the_good_start():
    steps = staged_deal([ONE_AWAY, HOPELESS], lambda _: [Drop()])
    near, far = (luck_of(steps, seat) for seat in range(2))
    assert (near.start, far.start) == (Fortune.GOOD, Fortune.POOR)
    assert luck_text(near) == "Dealt better cards than the others."


@pytest.mark.parametrize(
    ("drawn", "helped", "fortune"), [("4C", 1, Fortune.GOOD), ("JH", 0, Fortune.EVEN)]
)
def test_the_draws_are_lucky_when_more_help_than_could_be_expected(drawn, helped, fortune):
    steps = staged_deal(
        [ONE_AWAY] * 2, lambda hands: [*draw_and_throw(hands[0][-1]), Drop()], drawn
    )
    luck = luck_of(steps, 0)
    assert (luck.start, luck.blind_draws, luck.helped) == (Fortune.EVEN, 1, helped)
    assert luck.draws is fortune
    assert f": {helped} of 6 " in luck_text(replace(luck, blind_draws=6))


def test_the_moments_are_the_three_worst_faults_or_else_the_best_move():
    def verdict(loss, lead=0):
        return Verdict(Drop(), Drop(), loss, grade_of(loss), (), lead)

    assert moments_of([*map(verdict, (4, 1, 9, 30, 8))]) == [3, 2, 4]
    assert moments_of([verdict(1), verdict(0, lead=2), verdict(0, lead=6)]) == [2]
    assert moments_of([]) == []


def test_the_play_is_told_by_its_worst_turn():
    assert play_text({}, 4) == "No move went wrong."
    assert play_text({4: 9.0}, 12) == "One turn went wrong: turn 4."
    assert play_text({2: 4.0, 5: 9.0}, 12) == "Several turns went wrong, and turn 5 the most."


def test_a_turns_distance_is_that_of_the_hand_kept():
    def break_the_sequence(hands):
        return [*draw_and_throw(hands[0][0]), Drop()]

    assert distances_by_turn(staged_deal([ONE_AWAY] * 2, break_the_sequence, "JH"))[0] == [1, 2]
