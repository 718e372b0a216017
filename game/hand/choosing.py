"""Chooses the groups and near-groups that Arrange makes.

A choice is better if it saves more points, then if it has two sequences, then if it keeps more of
the player's finished groups, and then by the weights below. Without a pure sequence no points can
be saved, so the likeliest near-group for one is chosen before all else.
"""

from collections.abc import Callable, Iterable
from functools import cache

from game.engine.cards import ACE, Cards, Grouping, Wild, flatten, total_points
from game.engine.groups import SMALLEST_GROUP, Kind, by_height, kind_of, stand_ins
from game.engine.rules import Rules
from game.engine.solver import LONGEST_NEEDED, least_count
from game.hand.candidates import Candidate, candidates_in
from game.hand.near_groups import faces_for_a_pure_sequence

POINT_WEIGHT, KEPT_GROUP_WEIGHT = 1_000_000, 10_000
GROUP_WEIGHTS = {Kind.PURE: 500, Kind.IMPURE: 300, Kind.SET: 240}
# A set gives way to two neighbours of a suit and the pair that is left, but not to a gapped run.
OPEN_RUN_WEIGHT = 200  # Either of two cards completes an open run, such as 5 6.
END_RUN_WEIGHT = 150  # Only one card completes a run at the end of a suit, such as K A.
GAPPED_RUN_WEIGHT = 120  # Only the middle card completes a gapped run, such as 5 7.
PAIR_WEIGHT = 100
EXTRA_CARD_WEIGHT = 80  # This is added for the queen of 9 10 Q, or for a set's fourth card.
JOKER_WEIGHT = -90  # This outweighs an extra card, so that a joker is not tied up for one.
UNCHANGED_WEIGHT = 1  # This settles a tie in favour of a group just as the player has it.

Choice = tuple[int, tuple[Candidate, ...]]
"""Candidates that share no card, after their total weight."""
_IMPOSSIBLE: Choice = -1000 * POINT_WEIGHT, ()


def choose(groups: Grouping, wild: Wild, rules: Rules, is_final: bool) -> tuple[Candidate, ...]:
    """The best candidates for these cards. With `is_final`, none of them is a near-group."""
    hand = _Hand(groups, wild, rules, is_final)
    if pures := [each for each in hand.candidates if each.kind is Kind.PURE]:
        return _with_a_pure_sequence(hand, pures)[1]
    complete = hand.search_from_first_candidate(hand.candidates, saving=())

    def merit(choice: Choice) -> tuple[object, ...]:
        weight, (first, *_) = choice
        return hand.pure_chances(first), weight // KEPT_GROUP_WEIGHT, -first.stand_ins, weight

    firsts = filter(hand.pure_chances, () if is_final else hand.candidates)
    choices = [complete(first, False) for first in firsts]
    return (max(choices, key=merit) if choices else complete(None, False))[1]


def _with_a_pure_sequence(hand: "_Hand", pures: list[Candidate]) -> Choice:
    cards, wild, rules = hand.cards, hand.wild, hand.rules
    complete = hand.search_from_first_candidate(hand.candidates, saving=GROUP_WEIGHTS)
    best = max(complete(pure, len(pure.cards) < 2 * SMALLEST_GROUP) for pure in pures)
    if best[0] // POINT_WEIGHT == total_points(cards, wild) - least_count(cards, wild, rules):
        return best
    saving = [Kind.PURE] * (not rules.all_need_two_sequences) + [Kind.SET] * (not rules.sets_wait)
    complete = hand.search_from_first_candidate(
        [c for c in hand.candidates if not c.kind.is_sequence], saving
    )
    return max(complete(pure, False) for pure in pures)


class _Hand:
    def __init__(self, groups: Grouping, wild: Wild, rules: Rules, is_final: bool) -> None:
        self.cards, self.wild, self.rules, self.is_final = flatten(groups), wild, rules, is_final
        self._jokers = sum(card.is_joker(wild) for card in self.cards)
        ordered = sorted(self.cards, key=lambda card: (card.is_joker(wild), card.rank, card))
        self._bits = {card: 1 << index for index, card in enumerate(ordered)}
        finished = (group for group in groups if kind_of(group, wild, rules) is not Kind.LOOSE)
        own = [self._mask(group) & ~self._mask(stand_ins(group, wild, rules)) for group in finished]
        self._finished = [mask for mask in own if mask]
        self._laid = {*own, *map(self._mask, groups)}
        self.candidates = [
            each
            for each in candidates_in(self.cards, wild, rules)
            if len(each.cards) + each.stand_ins <= LONGEST_NEEDED or self._groups_kept(each)
            if not (is_final and each.kind is Kind.LOOSE)
        ]

    def pure_chances(self, candidate: Candidate) -> tuple[int, ...]:
        """A sort key for how soon the cards may become a pure sequence; () if no draw would do."""
        cards = candidate.cards
        faces = faces_for_a_pure_sequence(cards, self.wild, self.rules) if candidate.is_run else ()
        if not faces or (candidate.stand_ins and self._mask(cards) not in self._finished):
            return ()
        return not self._wilds_in(candidate), min(len(faces), 2), run_weight(cards)

    def search_from_first_candidate(
        self, candidates: Iterable[Candidate], saving: Iterable[Kind]
    ) -> Callable[[Candidate | None, bool], Choice]:
        """A search for the best choice that starts with a given candidate.

        Its second argument says whether the rest must hold a sequence. Only groups of the kinds
        in `saving` save their points.
        """
        by_lowest: dict[int, list[tuple[int, int, int, Candidate]]] = {}
        for each in candidates:
            if self._is_worth_making(each, saves=each.kind in saving):
                mask, weight = self._mask(each.cards), self._weight(each, each.kind in saving)
                jokers = each.stand_ins + self._wilds_in(each)
                by_lowest.setdefault(mask & -mask, []).append((mask, jokers, weight, each))

        @cache
        def best(left: int, jokers: int, needs_run: bool) -> Choice:
            if not left:
                return _IMPOSSIBLE if needs_run and jokers < SMALLEST_GROUP else (0, ())
            lowest = left & -left
            most, chosen = best(left ^ lowest, jokers, needs_run)
            for mask, used, weight, each in by_lowest.get(lowest, ()):
                if used <= jokers and left & mask == mask:
                    still_needs_run = needs_run and not each.kind.is_sequence
                    more, others = best(left ^ mask, jokers - used, still_needs_run)
                    if weight + more >= most:
                        most, chosen = weight + more, (each, *others)
            return most, chosen

        def complete(first: Candidate | None, needs_run: bool) -> Choice:
            left = self._mask(self.cards)
            if first is None:
                return best(left, self._jokers, needs_run)
            jokers = self._jokers - first.stand_ins - self._wilds_in(first)
            more, others = best(left ^ self._mask(first.cards), jokers, needs_run)
            return self._weight(first, first.kind in saving) + more, (first, *others)

        return complete

    def _is_worth_making(self, candidate: Candidate, saves: bool) -> bool:
        """Whether to try a candidate. While it saves nothing, only a run is worth one joker."""
        if candidate.kind is Kind.LOOSE:
            return not self._wilds_in(candidate)
        is_thrifty = candidate.stand_ins <= candidate.is_run
        return saves or is_thrifty or self.is_final or self._mask(candidate.cards) in self._finished

    def _weight(self, candidate: Candidate, saves: bool) -> int:
        cards, kind, jokers = candidate
        weight = UNCHANGED_WEIGHT * (self._mask(cards) in self._laid)
        weight += JOKER_WEIGHT * (jokers + self._wilds_in(candidate))
        if kind is Kind.LOOSE:
            weight += run_weight(cards) if candidate.is_run else PAIR_WEIGHT
            return weight + EXTRA_CARD_WEIGHT * (len(cards) - 2)
        weight += GROUP_WEIGHTS[kind] + EXTRA_CARD_WEIGHT * (
            len(cards) + (jokers > 0) - SMALLEST_GROUP
        )
        weight += total_points(cards, self.wild) * (POINT_WEIGHT if saves else self.is_final)
        return weight + KEPT_GROUP_WEIGHT * self._groups_kept(candidate)

    def _groups_kept(self, candidate: Candidate) -> int:
        """How many of the player's finished groups the candidate holds, stand-ins aside."""
        mask = self._mask(candidate.cards) if candidate.kind is not Kind.LOOSE else 0
        return sum(own & mask == own for own in self._finished)

    def _wilds_in(self, candidate: Candidate) -> int:
        return sum(card.rank == self.wild for card in candidate.cards)

    def _mask(self, cards: Cards) -> int:
        return sum(self._bits[card] for card in cards)


def run_weight(cards: Cards) -> int:
    """How good a start of a sequence these cards of one suit are."""
    heights = by_height(cards)
    neighbours = [(card, heights[at + 1]) for at, card in heights.items() if at + 1 in heights]
    if any(ACE not in (low.rank, high.rank) for low, high in neighbours):
        return OPEN_RUN_WEIGHT
    return END_RUN_WEIGHT if neighbours else GAPPED_RUN_WEIGHT
