"""The same position for one seat, with every card it cannot see dealt afresh."""

from msgspec.structs import replace

from game.analysis.exact.faces import unpack_bits
from game.analysis.exact.packing import pack_hand
from game.analysis.exact.target_hands import nearest_targets
from game.engine.view import Did, Status
from tools.bots.simulation.resample import resampled


def redealt(view, rng):
    """For the seat to move, in a deal that has had no reshuffle."""
    match = resampled(view, rng)
    hands, deck = list(match.deal.hands), list(match.deal.closed)
    for seat, status in enumerate(view.statuses):
        if seat != view.seat and status is Status.PLAYING:
            hands[seat] = _grown_hand(view, seat, hands[seat], deck)
            rng.shuffle(deck)
    return replace(match, deal=replace(match.deal, hands=tuple(hands), closed=tuple(deck)))


def _grown_hand(view, seat, hand, deck):
    """Trades cards with `deck`.

    Thirteen random cards would be far weaker than the hand of a rival who has been playing, so the
    hand is improved by as many draws as the rival has made, short of winning. A card taken from
    the open pile was wanted, so it counts as one more draw.
    """
    taken = view.still_held(seat)
    hidden = [card for card in hand if card not in taken]
    draws = sum(event.seat == seat and event.did is Did.DREW for event in view.events)
    for _ in range(draws + len(taken)):
        hidden.append(deck.pop())
        packed = pack_hand((*taken, *hidden), view.wild, view.rules)
        targets = nearest_targets(packed)
        outs = unpack_bits(targets.outs).sum(axis=1, dtype=int)
        merits = dict(zip(packed.thrown, zip(-targets.distances, outs, strict=True), strict=True))
        spare = max(hidden, key=lambda card: (merits[card.face], card.points(view.wild)))
        if not targets.distances.all():
            spare = hidden[-1]
        hidden.remove(spare)
        deck.insert(0, spare)
    return (*taken, *hidden)
