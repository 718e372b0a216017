"""Every move worth considering, in order of expected points."""

from msgspec import Struct

from game.analysis.value.decision import Decision, KeptHand
from game.analysis.value.stakes import cost_of
from game.engine.actions import Declare, Discard, Draw, Drop, Move, Pile
from game.engine.cards import Card
from game.engine.legality import kept_face, refusal
from game.engine.moves import declaration
from game.engine.view import Phase, View

LEAST_MARGIN = 0.5
"""No estimate may put a discard level with a valid declaration, or a fatal drop with a draw."""


class RankedMove(Struct, frozen=True):
    move: Move
    value: float
    """Expected points: those collected less those paid, weighed by the score in a match."""
    hand: KeptHand
    """The hand it leaves. For a closed draw or a drop, the hand as it stands."""


def ranked_from(view: View, seen: Decision) -> tuple[RankedMove, ...]:
    moves = _draws(view, seen) if view.phase is Phase.DRAW else _discards(view, seen)
    return tuple(sorted(moves, key=lambda ranked: -ranked.value))


def entry_for(ranked: tuple[RankedMove, ...], move: Move) -> RankedMove | None:
    """None for a declaration that no grouping could make valid."""
    return next((entry for entry in ranked if _key(entry.move) == _key(move)), None)


def card_to_throw(view: View, face: Card) -> Card:
    """Of twins, the one received last."""
    return next(card for card in reversed(view.hand) if card.face == face)


def _draws(view: View, seen: Decision) -> list[RankedMove]:
    kept = view.open_pile[-1].face if view.rules.no_throw_back else None
    options = (each for each in seen.options if each.thrown != kept or each.distance == 0)
    best = max(options, key=seen.worth)
    dropping = -cost_of(view, view.drop_cost)
    if view.drop_puts_out:
        dropping = min(dropping, seen.closed - LEAST_MARGIN)
    moves = [
        RankedMove(Draw(Pile.CLOSED), seen.closed, seen.present),
        RankedMove(Draw(Pile.OPEN), seen.worth(best), best),
        RankedMove(Drop(), dropping, seen.present),
    ]
    return [ranked for ranked in moves if not refusal(view, ranked.move)]


def _discards(view: View, seen: Decision) -> list[RankedMove]:
    # The values already allow for a usual discard, so only the differences between gifts count.
    usual_gift = max(seen.options, key=lambda option: option.value).gift
    can_declare = any(option.distance == 0 for option in seen.options)
    moves, last_received, kept = [], {card.face: card for card in view.hand}, kept_face(view)
    for option in seen.options:
        card = last_received[option.thrown]
        value = option.value - option.gift + usual_gift
        if can_declare:
            value = min(value, seen.declaring - LEAST_MARGIN)
        if option.thrown != kept:
            moves.append(RankedMove(Discard(card), round(value, 3), option))
        if option.distance == 0:
            moves.append(RankedMove(declaration(view, card), seen.declaring, option))
    return moves


def _key(move: Move) -> object:
    return (type(move), move.card.face) if isinstance(move, Discard | Declare) else move
