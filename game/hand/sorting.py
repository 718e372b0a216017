"""The Sort command, and the card order that the Tidy hand setting maintains."""

from game.engine.cards import ACE, HIGH_ACE, SUITS, Cards, Grouping, Wild, flatten
from game.engine.groups import SMALLEST_GROUP, Kind, height, kind_of
from game.engine.rules import Rules
from game.hand.runs import in_order


def sorted_next(groups: Grouping, wild: Wild, rules: Rules) -> Grouping:
    """Keep the finished groups, and sort the rest by suit, or by rank if already by suit."""

    def is_finished(group: Cards) -> bool:
        return kind_of(group, wild, rules) is not Kind.LOOSE and not only_jokers(group, wild)

    rest = tuple(group for group in groups if not is_finished(group))
    suited = by_suit(flatten(rest), wild)
    resorted = by_rank(flatten(rest), wild) if suited == rest else suited
    return (*filter(is_finished, groups), *resorted)


def tidied(groups: Grouping, wild: Wild, rules: Rules) -> Grouping:
    """The groups with each finished sequence put in order, and the others unchanged."""
    return tuple(in_order(group, wild, rules) for group in groups)


def place_in(group: Cards, cards: Cards) -> int:
    """Where cards that are sent to a group go: a lone one before a higher card of its suit."""
    staying = [each for each in group if each not in cards]
    if len(cards) != 1 or cards[0].rank == ACE:
        return len(staying)
    same_suit = (each for each in staying if each.suit == cards[0].suit)
    return next(
        (staying.index(each) for each in same_suit if each.rank > cards[0].rank), len(staying)
    )


def by_suit(cards: Cards, wild: Wild) -> Grouping:
    """The cards in one group for each suit, followed by a group of the jokers."""
    naturals, jokers = naturals_and_jokers(cards, wild)
    suits = (tuple(card for card in naturals if card.suit == suit) for suit in range(len(SUITS)))
    return tuple(filter(None, (*map(_with_aces_placed, suits), jokers)))


def by_rank(cards: Cards, wild: Wild) -> Grouping:
    """The cards in one group from twos up to aces, followed by a group of the jokers."""
    naturals, jokers = naturals_and_jokers(cards, wild)
    ranked = tuple(sorted(naturals, key=lambda card: height(card, ace_high=True)))
    return tuple(filter(None, (ranked, jokers)))


def naturals_and_jokers(cards: Cards, wild: Wild) -> tuple[Cards, Cards]:
    """The cards that are not jokers, and those that are, each sorted by suit and rank."""
    ordered = sorted(cards)
    return (
        tuple(card for card in ordered if not card.is_joker(wild)),
        tuple(card for card in ordered if card.is_joker(wild)),
    )


def only_jokers(cards: Cards, wild: Wild) -> bool:
    return all(card.is_joker(wild) for card in cards)


def _with_aces_placed(suit: Cards) -> Cards:
    """One suit's cards, with aces at the end nearer their neighbours, or one at each end."""
    aces = tuple(card for card in suit if card.rank == ACE)
    others = suit[len(aces) :]
    ranks = {card.rank for card in others}
    low = [ACE + step in ranks for step in range(1, SMALLEST_GROUP)]
    high = [HIGH_ACE - step in ranks for step in range(1, SMALLEST_GROUP)]
    if len(aces) > 1 and any(low) and any(high):
        return aces[:1] + others + aces[1:]
    return others + aces if high > low else suit
