"""Classifying a group of cards, and counting a hand exactly as it is grouped."""

from collections.abc import Sequence
from enum import StrEnum

from msgspec import Struct

from game.engine.cards import ACE, HIGH_ACE, KING, Card, Cards, Wild, faces_of, total_points
from game.engine.rules import MAX_POINTS, Rules

SMALLEST_GROUP = 3
FULL_SET = 4


class Kind(StrEnum):
    PURE = "pure"
    IMPURE = "impure"
    SET = "set"
    LOOSE = "loose"

    @property
    def is_sequence(self) -> bool:
        return self in (Kind.PURE, Kind.IMPURE)


class Lack(StrEnum):
    """A requirement of a valid hand that is not met, and that may keep a group from counting."""

    PURE_SEQUENCE = "pure_sequence"
    SECOND_SEQUENCE = "second_sequence"
    ALL_GROUPED = "all_grouped"


class Flaw(StrEnum):
    """Why some cards are not a group."""

    TOO_FEW = "too_few"
    TWINS = "twins"  # Two of the cards have the same rank and suit.
    SET_TOO_LONG = "set_too_long"
    WRAPS = "wraps"  # The run turns the corner, as in K A 2.
    GAP = "gap"
    MIXED = "mixed"  # The cards share neither a suit nor a rank.


class Group(Struct, frozen=True):
    cards: Cards
    kind: Kind
    points: int
    """What these cards add to the hand's count."""
    waits_for: Lack | None = None
    """What the hand still lacks before this well-formed group counts, if anything."""

    @property
    def counts(self) -> bool:
        return self.kind is not Kind.LOOSE and self.waits_for is None


class Arrangement(Struct, frozen=True):
    """A grouped hand, with its points and what it lacks to be valid."""

    groups: tuple[Group, ...]
    lacks: tuple[Lack, ...]
    count: int
    """The hand's points before they are capped at MAX_POINTS."""
    wild: Wild
    """The wild rank that the hand was judged with."""

    @property
    def valid(self) -> bool:
        return not self.lacks

    @property
    def points(self) -> int:
        return min(self.count, MAX_POINTS)

    @property
    def grouping(self) -> tuple[Cards, ...]:
        return tuple(group.cards for group in self.groups)


def kind_of(cards: Sequence[Card], wild: Wild, rules: Rules) -> Kind:
    """The first kind that the cards fit in any order: pure, impure, set, or else loose."""
    size = len(cards)
    if size < SMALLEST_GROUP:
        return Kind.LOOSE
    naturals = [card for card in cards if not card.is_joker(wild)]
    may_be_pure = rules.wild_in_pure or len(naturals) == size
    if may_be_pure and (_fit_in_run(cards, size) or (rules.tanala and is_triplet(cards))):
        return Kind.PURE
    if _fit_in_run(naturals, size):
        return Kind.IMPURE
    if _fit_in_set(naturals) and (size <= FULL_SET or rules.long_sets):
        return Kind.SET
    return Kind.LOOSE


def is_triplet(cards: Sequence[Card]) -> bool:
    """Whether these are three identical cards, which the rules may take as a tanala."""
    return len(cards) == SMALLEST_GROUP and len(faces_of(cards)) == 1 and cards[0].rank > 0


def flaw_of(cards: Sequence[Card], wild: Wild) -> Flaw:
    """Why cards whose kind is LOOSE make no group."""
    naturals = [card for card in cards if not card.is_joker(wild)]
    if len(cards) < SMALLEST_GROUP:
        return Flaw.TOO_FEW
    if len(faces_of(naturals)) < len(naturals):
        return Flaw.TWINS
    if _fit_in_set(naturals):
        return Flaw.SET_TOO_LONG
    if len({card.suit for card in naturals}) > 1:
        return Flaw.MIXED
    wraps = any(
        all((card.rank - start.rank) % KING < len(cards) for card in naturals) for start in naturals
    )
    return Flaw.WRAPS if wraps else Flaw.GAP


def judge(grouping: Sequence[Cards], wild: Wild, rules: Rules) -> Arrangement:
    """Count a hand exactly as it is grouped."""
    kinds = [kind_of(cards, wild, rules) for cards in grouping]
    sequences = sum(
        len(cards) // SMALLEST_GROUP  # A run of six counts as two sequences.
        for cards, kind in zip(grouping, kinds, strict=True)
        if kind.is_sequence
    )
    lacks = []
    if Kind.PURE not in kinds:
        lacks.append(Lack.PURE_SEQUENCE)
    if sequences < 2:
        lacks.append(Lack.SECOND_SEQUENCE)
    if Kind.LOOSE in kinds:
        lacks.append(Lack.ALL_GROUPED)

    groups = []
    for cards, kind in zip(grouping, kinds, strict=True):
        waits_for = None
        if kind is not Kind.LOOSE and Kind.PURE not in kinds:
            waits_for = Lack.PURE_SEQUENCE
        elif sequences < 2 and _needs_two_sequences(kind, rules):
            waits_for = Lack.SECOND_SEQUENCE
        charged = kind is Kind.LOOSE or waits_for is not None
        groups.append(Group(cards, kind, total_points(cards, wild) if charged else 0, waits_for))
    return Arrangement(tuple(groups), tuple(lacks), sum(group.points for group in groups), wild)


def _needs_two_sequences(kind: Kind, rules: Rules) -> bool:
    if kind is Kind.SET:
        return rules.sets_wait
    return kind.is_sequence and rules.all_need_two_sequences


def in_reading_order(cards: Sequence[Card], wild: Wild, rules: Rules) -> Cards:
    """A group as people lay it down: low to high, with jokers in the gaps they fill."""
    kind = kind_of(cards, wild, rules)
    if not kind.is_sequence or is_triplet(cards):
        return tuple(sorted(cards, key=lambda card: (card.is_joker(wild), card)))
    return laid_upwards(cards, stand_ins(cards, wild, rules)[::-1])


def stand_ins(sequence: Sequence[Card], wild: Wild, rules: Rules) -> Cards:
    """The jokers that stand for other cards. A wild card in a pure sequence is only itself."""
    if kind_of(sequence, wild, rules) is Kind.PURE:
        return ()
    return tuple(card for card in sequence if card.is_joker(wild))


def laid_upwards(sequence: Sequence[Card], jokers: Cards, jokers_in_front: int = 0) -> Cards:
    """The sequence from low to high. Spare jokers go last, but for `jokers_in_front` of them."""
    naturals = by_height([card for card in sequence if card not in jokers])
    if not naturals:
        return jokers
    low, size, fillers = min(naturals), len(sequence), iter(jokers)
    spare = size - (max(naturals) - low + 1)
    start = min(max(low - min(jokers_in_front, spare), ACE), HIGH_ACE + 1 - size)
    return tuple(naturals.get(rank) or next(fillers) for rank in range(start, start + size))


def height(card: Card, ace_high: bool) -> int:
    """A card's rank, counting an ace as above the king or below the two."""
    return HIGH_ACE if ace_high and card.rank == ACE else card.rank


def by_height(cards: Sequence[Card]) -> dict[int, Card]:
    """One run's cards by rank, low to high. An ace is high if that is nearer to the others."""
    ranks = [card.rank for card in cards if card.rank != ACE]
    ace_high = bool(ranks) and HIGH_ACE - min(ranks) < max(ranks) - ACE
    return dict(sorted((height(card, ace_high), card) for card in cards))


def _fit_in_run(cards: Sequence[Card], length: int) -> bool:
    """Whether the cards, each as its own rank and suit, fit in one run of that length."""
    if not cards:
        return True
    if length > KING or min(cards).suit != max(cards).suit:
        return False
    ranks = {card.rank for card in cards}
    if 0 in ranks or len(ranks) < len(cards):
        return False
    ace_high = [HIGH_ACE if rank == ACE else rank for rank in ranks]
    return min(max(ranks) - min(ranks), max(ace_high) - min(ace_high)) < length


def _fit_in_set(cards: Sequence[Card]) -> bool:
    one_rank = len({card.rank for card in cards}) == 1
    return one_rank and len({card.suit for card in cards}) == len(cards)
