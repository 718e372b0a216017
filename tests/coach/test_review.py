from game.analysis.distance import distance
from game.coach.review import decisions, distances_by_turn, luck_and_play, verdicts_on
from game.engine.actions import Declare, Discard, Draw, Drop
from game.engine.record import FinishedDeals, replay
from game.engine.rules import CLUB
from game.engine.view import Did
from game.words.review import luck_text
from tests.analysis.positions import NAMES, recorded


def club_deal():
    record = recorded("bo", "dev", "esha", rules=CLUB)
    return record, FinishedDeals(record, replay(record)).steps(0)


def test_the_seats_decisions_are_all_the_draws_drops_discards_and_declarations():
    record, steps = club_deal()
    found = [steps[place].played for seat in range(3) for place in decisions(steps, record, seat)]
    assert sorted(found) == [
        played
        for played, action in enumerate(record.actions)
        if isinstance(action, Draw | Drop | Discard | Declare)
    ]
    assert {steps[place].match.turn for place in decisions(steps, record, 1)} == {1}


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
