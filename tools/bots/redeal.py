"""The same position for one seat, with every card it cannot see dealt afresh."""

from msgspec.structs import replace

from game.analysis.exact.covers import survey
from game.analysis.exact.faces import unpacked
from game.engine.cards import HAND_SIZE
from game.engine.view import Did


def redealt(match, seat, rng):
    """For a deal that has had no reshuffle."""
    deal = match.deal
    known = {event.card for event in deal.events} | set(deal.hands[seat])
    deck = [card for cards in (*deal.hands, deal.closed) for card in cards if card not in known]
    hands = list(deal.hands)
    for other, hand in enumerate(hands):
        if other != seat and hand:
            taken = [card for card in hand if card in known]
            draws = sum(event.seat == other and event.did is Did.DREW for event in deal.events)
            hands[other] = _grown_hand(deal, taken, draws, deck, rng)
    rng.shuffle(deck)
    return replace(match, deal=replace(deal, hands=tuple(hands), closed=tuple(deck)))


def _grown_hand(deal, taken, draws, deck, rng):
    """Takes its cards out of `deck`.

    Thirteen random cards would be far weaker than the hand of a rival who has been playing, so the
    hand is improved by as many draws as the rival has made, short of winning. A card taken from
    the open pile was wanted, so it counts as one more draw.
    """
    rng.shuffle(deck)
    hidden = [deck.pop() for _ in range(HAND_SIZE - len(taken))]
    for _ in range(draws + len(taken)):
        hidden.append(deck.pop())
        found = survey((*taken, *hidden), deal.wild, deal.rules)
        outs = unpacked(found.outs).sum(axis=1, dtype=int)
        merits = dict(zip(found.thrown, zip(-found.distances, outs, strict=True), strict=True))
        spare = max(hidden, key=lambda card: (merits[card.face], card.points(deal.wild)))
        if not found.distances.all():
            spare = hidden[-1]
        hidden.remove(spare)
        deck.insert(0, spare)
    return (*taken, *hidden)
