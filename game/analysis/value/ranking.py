"""Every move worth considering, in order of expected points."""

from msgspec import Struct

from game.analysis.value.decision import Decision, KeptHand
from game.analysis.value.stakes import cost_of
from game.engine.actions import Declare, Discard, Draw, Drop, Move, Pile
from game.engine.cards import Card
from game.engine.legality import face_barred_by_taking, face_barred_from_discard, refusal
from game.engine.moves import declaration
from game.engine.view import Phase, View

LEAST_MARGIN = 0.5
"""The least gap, in points, of a discard below a declaration or a futile drop below a draw."""


class RankedMove(Struct, frozen=True):
    move: Move
    value: float
    """The points that the move is expected to collect less those paid, weighed by the score."""
    hand: KeptHand
    """The hand that the move leaves. For a closed draw or a drop, it is the hand as it stands."""


def ranked_moves_from(view: View, decision: Decision) -> tuple[RankedMove, ...]:
    moves = (
        _ranked_draws(view, decision)
        if view.phase is Phase.DRAW
        else _ranked_discards(view, decision)
    )
    return tuple(sorted(moves, key=lambda ranked: -ranked.value))


def ranked_move_for(ranked: tuple[RankedMove, ...], move: Move) -> RankedMove | None:
    """The ranked entry for a move, or None for a declaration that no grouping could make valid."""
    return next((entry for entry in ranked if _move_key(entry.move) == _move_key(move)), None)


def card_to_throw(view: View, face: Card) -> Card:
    """The card in the hand that has this face; of several copies, the one received last."""
    return next(card for card in reversed(view.hand) if card.face == face)


def _ranked_draws(view: View, decision: Decision) -> list[RankedMove]:
    barred = face_barred_by_taking(view.open_pile[-1], view.rules)
    options = (each for each in decision.options if each.thrown != barred or each.distance == 0)
    best = max(options, key=decision.value_of)
    dropping = -cost_of(view, view.drop_cost)
    if view.drop_saves_nothing:
        dropping = min(dropping, decision.closed - LEAST_MARGIN)
    moves = [
        RankedMove(Draw(Pile.CLOSED), decision.closed, decision.present),
        RankedMove(Draw(Pile.OPEN), decision.value_of(best), best),
        RankedMove(Drop(), dropping, decision.present),
    ]
    return [ranked for ranked in moves if not refusal(view, ranked.move)]


def _ranked_discards(view: View, decision: Decision) -> list[RankedMove]:
    # The values allow for a usual discard helping the next player, so only extra help is a cost.
    usual_gift = max(decision.options, key=lambda option: option.value).gift
    can_declare = any(option.distance == 0 for option in decision.options)
    moves, last_received, barred = (
        [],
        {card.face: card for card in view.hand},
        face_barred_from_discard(view),
    )
    for option in decision.options:
        card = last_received[option.thrown]
        value = option.value - option.gift + usual_gift
        if can_declare:
            value = min(value, decision.declaring - LEAST_MARGIN)
        if option.thrown != barred:
            moves.append(RankedMove(Discard(card), round(value, 3), option))
        if option.distance == 0:
            moves.append(RankedMove(declaration(view, card), decision.declaring, option))
    return moves


def _move_key(move: Move) -> object:
    return (type(move), move.card.face) if isinstance(move, Discard | Declare) else move
