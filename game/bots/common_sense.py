"""What anyone who knows the rules does, however weak. A bot's habits choose within these limits."""

from collections.abc import Callable, Collection
from itertools import combinations
from math import inf

from game.analysis.value.decision import Decision, KeptHand, fourteen_faces
from game.bots.layouts import (
    SEQUENCES_NEEDED,
    are_near,
    best_layouts,
    fits,
    pure_sequences_in,
    start_a_run,
    with_jokers_tied,
)
from game.engine.cards import Card, without
from game.engine.view import View

_Options = tuple[KeptHand, ...]


class CommonSense:
    """A plain look at a turn's fourteen cards. Before the draw, the newest is the open card."""

    def __init__(self, view: View, decision: Decision) -> None:
        self.view, self.decision = view, decision
        self.faces, self.newest = fourteen_faces(view), decision.present.thrown
        self.sequences = pure_sequences_in(self.faces, view.wild, view.rules)
        self.layouts = best_layouts(self.faces, view.wild, view.rules)
        self.before = best_layouts(without(self.faces, self.newest), view.wild, view.rules)[0]
        self.newest_fits = fits(self.before, self.newest, view.wild, view.rules)

    def must_take(self, takes_what_fits: bool, ties_jokers: bool) -> bool:
        """Whether the hand plainly waits for the open card. `Temperament` explains the flags."""
        wild, rules = self.view.wild, self.view.rules
        if self.sequences and not self.before.sequences:
            return True
        if self.newest.is_joker(wild):
            return self._newest_lowers_distance()
        layout = with_jokers_tied(self.before) if ties_jokers else self.before
        if takes_what_fits:
            return fits(layout, self.newest, wild, rules)
        finished = pure_sequences_in((*layout.loose, self.newest), wild, rules)
        return bool(finished) and self._newest_lowers_distance()

    def may_take(self) -> bool:
        """Whether the open card joins anything in the hand."""
        if self.newest.is_joker(self.view.wild) or self.newest_fits:
            return True
        if self.newest not in self.before.loose and self._is_near(self.before.loose):
            return True
        return self._newest_lowers_distance() and self._is_near(self.faces)

    def discards(self, treasured: Collection[Card]) -> _Options:
        """The discards that a person might make. It may go far to keep a `treasured` face."""
        view, options = self.view, self.decision.options
        if any(each.distance == 0 for each in options):
            return options
        if view.just_taken or not view.drawn:
            options = _preferring(options, lambda each: each.thrown != self.newest)
        options = _preferring(options, self._keeps_a_pure_sequence)
        options = _preferring(options, lambda each: not each.thrown.is_joker(view.wild))
        options = self._sparing_finished_groups(options)
        has_junk = bool(self._junk().difference(treasured))
        if has_junk and not self.sequences:
            options = _preferring(options, self._keeps_the_start_of_a_run)
        if has_junk:
            options = _preferring(options, lambda each: not self._is_plainly_useful(each.thrown))
        steady = tuple(each for each in options if each.distance <= self.decision.present.distance)
        if (has_junk or self.decision.present.distance == 1) and any(
            each.thrown not in treasured for each in steady
        ):
            return steady
        return options

    def _sparing_finished_groups(self, options: _Options) -> _Options:
        """The loose cards, and any other that leaves the hand nearer to valid than they all do."""
        loose = {face for layout in self.layouts for face in layout.loose}
        if not self.newest_fits:  # A card that only a regrouping could use is easily missed.
            loose.add(self.newest)
        nearest = min((each.distance for each in options if each.thrown in loose), default=inf)
        return _preferring(options, lambda each: each.thrown in loose or each.distance < nearest)

    def _junk(self) -> set[Card]:
        """The loose faces that are held twice, or are near no other loose face."""
        return {
            face
            for _, loose, _ in self.layouts
            for face in loose
            if loose.count(face) > 1 or not any(are_near(face, other) for other in loose)
        }

    def _is_plainly_useful(self, face: Card) -> bool:
        """Whether anyone would throw junk before this loose card.

        A new card's use is easily missed, unless it starts the pure sequence and a copy is spare.
        """
        sequences, loose, _ = self.layouts[0]
        if loose.count(face) != 1:
            return False
        run_mates = [other for other in {*loose} if start_a_run(face, other)]
        if face == self.newest:
            return bool(run_mates) and not sequences and len({*loose}) < len(loose)
        is_taken = self.view.just_taken or not self.view.drawn
        if is_taken and {other for other in loose if are_near(self.newest, other)} == {face}:
            return True
        has_neighbour = any(abs(face.rank - other.rank) == 1 for other in run_mates)
        return len(run_mates) > 1 or (has_neighbour and sequences < SEQUENCES_NEEDED)

    def _keeps_a_pure_sequence(self, option: KeptHand) -> bool:
        copies = self.faces.count(option.thrown)
        return any(sequence.count(option.thrown) < copies for sequence in self.sequences)

    def _keeps_the_start_of_a_run(self, option: KeptHand) -> bool:
        kept = without(self.faces, option.thrown)
        naturals = [face for face in kept if not face.is_joker(self.view.wild)]
        return any(start_a_run(*pair) for pair in combinations(naturals, 2))

    def _is_near(self, faces: Collection[Card]) -> bool:
        return any(are_near(self.newest, face) for face in faces)

    def _newest_lowers_distance(self) -> bool:
        return any(each.distance < self.decision.present.distance for each in self.decision.options)


def _preferring(options: _Options, is_good: Callable[[KeptHand], bool]) -> _Options:
    """The good options, or all of them if none is good."""
    return tuple(filter(is_good, options)) or options
