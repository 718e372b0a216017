"""What the jokers in a group stand for. It is cached, since a drag asks on every frame."""

from functools import lru_cache

from game.engine.cards import ACE, HIGH_ACE, SUITS, Card, Cards, Wild
from game.engine.groups import Kind, kind_of, stand_ins
from game.engine.rules import Rules
from game.hand.runs import heights_as_laid, in_order


@lru_cache(maxsize=512)
def stands_for(cards: Cards, wild: Wild, rules: Rules) -> dict[Card, Card]:
    """The face that each joker in a finished group stands for. Do not change the cached dict."""
    kind, jokers = kind_of(cards, wild, rules), stand_ins(cards, wild, rules)
    naturals = [card for card in cards if card not in jokers]
    if kind is Kind.LOOSE or not (naturals and jokers):
        return {}
    rank, suit = naturals[0].rank, naturals[0].suit
    if kind is Kind.SET:
        held = {card.face for card in naturals}
        faces = (Card.of(rank, other) for other in range(len(SUITS)))
        return dict(zip(jokers, (face for face in faces if face not in held), strict=False))
    laid = in_order(cards, wild, rules)
    return {
        card: Card.of(ACE if height == HIGH_ACE else height, suit)
        for card, height in zip(laid, heights_as_laid(laid, jokers) or (), strict=True)
        if card in jokers
    }
