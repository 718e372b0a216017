from itertools import islice
from random import Random

import pytest

from game.coach.practice.staging import your_turn
from game.engine.actions import Declare, Discard, Draw, Drop, Pile
from game.engine.match import apply, view_of
from game.engine.moves import is_wrong_declaration, legal_moves, winning_move
from game.engine.record import replay
from game.engine.rules import CLASSIC, CLUB
from game.engine.view import Did, Phase
from tests.support import random_play
from tools.bots.simulation.resample import resampled
from tools.soak import check_invariants

IN_PLAY = (Phase.DRAW, Phase.DISCARD)


@pytest.mark.parametrize("rules", [CLASSIC, CLUB])
def test_only_the_seat_to_move_has_moves_and_each_can_be_played(rules):
    counts = set()
    for _, match in islice(random_play(2, 4, rules, rashness=0.1), 2, 120):
        for seat in range(4):
            moves = legal_moves(view_of(match, seat))
            assert bool(moves) == (seat == match.turn)
            counts.add((match.phase, len({apply(match, move).deal for move in moves})))
    assert {(Phase.DRAW, 3), (Phase.DISCARD, 28)} <= counts


def test_the_winning_move_and_a_wrong_declaration():
    stage = your_turn("4H 5H 6H | 9S 10S 7D QS | KD KC KH | 2C 3C 4C | 8H", "7C", "JD", "8H")
    view = view_of(replay(stage.record), 0)
    assert winning_move(view) == Declare(view.drawn)
    assert not is_wrong_declaration(view, Declare(view.drawn))
    assert not is_wrong_declaration(view, Discard(view.hand[0]))
    assert is_wrong_declaration(view, Declare(view.hand[0]))


def test_a_forfeit_is_what_the_deal_charges():
    left = set()
    for _, match in random_play(5, 6, rashness=0.15):
        if match.phase in IN_PLAY:
            view = view_of(match, match.turn)
            charged = [outcome and outcome.points for outcome in match.deal.outcomes]
            assert [view.penalty_paid_by(seat) for seat in range(6)] == charged
            if Drop() in legal_moves(view):
                dropped = apply(match, Drop())
                total = view.scores[view.seat] + dropped.deal.points[view.seat]
                assert view.drop_puts_out == (total >= 101)
            left.update(charged)
    assert left == {None, 20, 40, 80}


def test_a_resampled_match_gives_the_same_view_and_other_hidden_cards():
    rng, reshuffled = Random(0), False
    for _, match in islice(random_play(1, 6, rashness=0.01), 0, 400, 3):
        if match.phase in IN_PLAY:
            view = view_of(match, rng.randrange(6))
            other = resampled(view, rng)
            check_invariants(other)
            assert view_of(other, view.seat) == view and other.deal.points == match.deal.points
            assert other.deal.hands != match.deal.hands
            for seat, hand in enumerate(other.deal.hands):
                assert set(view.still_held(seat)) <= set(hand)
            if view.events and view.events[-1].did is Did.RESHUFFLED:
                reshuffled = True
                assert (
                    len(set(other.deal.closed) - set(match.deal.closed)) <= 1
                )  # the first open card
            if match.phase is Phase.DRAW:
                apply(other, Draw(Pile.CLOSED))
    assert reshuffled
