"""Deals played to learn from, with the hidden cards used only as labels.

Every move comes from the game's own ranking, made with the model in training.
"""

from collections import defaultdict
from random import Random

import numpy as np
from msgspec.structs import astuple, replace

from game.analysis.beliefs.clues import card_clues, rival_clues
from game.analysis.exact.faces import face_counts
from game.analysis.exact.windows import slot
from game.analysis.inputs import Inputs
from game.analysis.value.decision import decision_from, evidence_in
from game.analysis.value.endings import HandFacts
from game.analysis.value.ranking import entry_for, ranked_from
from game.analysis.value.stakes import ending_weights
from game.engine.actions import Declare, Draw, Pile
from game.engine.dealer import chance_action
from game.engine.match import apply, new_match, view_of
from game.engine.moves import best_show
from game.engine.rules import CLASSIC, CLUB, Format, Rules
from game.engine.view import Phase

SHORTLIST = 4
"""How many of a decision's best options are stored for later fits to choose among."""
STRAY_CHANCE = 0.03
"""How often a discard is picked at random, so that poor hands are valued too."""
JITTER = 0.6
"""Noise in points on the other discards, so that the close runners-up are tried."""
LONGEST = 60
FACES_LABELLED = 4


def play_deals(model, numbers):
    """Samples as a dict of arrays."""
    samples = defaultdict(list)
    for number in numbers:
        _Deal(model, number, samples).play()
    return {name: np.array(rows, np.float32) for name, rows in samples.items()}


def as_rows(hands):
    return np.column_stack([*hands[1:], hands.inputs.values.T])


def as_hands(rows, input_names):
    fields = len(HandFacts._fields) - 1
    return HandFacts(Inputs(input_names, rows[:, fields:].T), *rows[:, :fields].T)


def _table(rng):
    players = 2 if rng.random() < 0.87 else rng.randint(3, 6)
    odd = Rules(
        decks=rng.choice((2, 3)),
        jokers_per_deck=rng.choice((1, 2)),
        wild_in_pure=rng.random() < 0.5,
    )
    rules = rng.choices((CLASSIC, CLUB, odd), (75, 17, 8))[0]
    return new_match(players, replace(rules, dropping=False), Format.POINTS)


def _shortlist(rows, decision, but=None):
    worths = [-np.inf if option == but else decision.worth(option) for option in decision.options]
    return rows[np.resize(np.argsort(-np.array(worths)), SHORTLIST)]


class _Deal:
    def __init__(self, model, number, samples):
        self.model, self.number, self.samples = model, number, samples
        self.rng = Random(number)
        self.match = _table(self.rng)
        self.rivals = len(self.match.scores) - 1
        self.kept = {}
        """The hand with which each seat last ended its turn."""
        self.watched = None
        """What the last player could tell about the one to move, and the face they threw."""

    def play(self):
        while not self.match.results and not (self.match.deal and self.match.deal.turns > LONGEST):
            if chance := chance_action(self.match, self.number):
                self.match = apply(self.match, chance)
            elif self.match.phase is Phase.DECLARE:
                self._do(best_show(self._view()))
            else:
                self._turn()

    def _turn(self):
        view = self._view()
        evidence, decision, ranked = self._think(view)
        weights, rows = ending_weights(view, self.rivals), as_rows(evidence.hands)
        before = decision.present
        present = rows[decision.options.index(before)]
        taking = entry_for(ranked, Draw(Pile.OPEN))
        if view.seat in self.kept:
            after = _shortlist(rows, decision, but=before) if taking else [present] * SHORTLIST
            self._add(next_turn=[self.kept[view.seat], present, *after], next_turn_weights=weights)
        gain = max(taking.value - decision.closed, 0) if taking else np.nan
        held, draw = view.hand, ranked[0].move
        self._do(draw)

        view = self._view()
        evidence, decision, ranked = self._think(view)
        rows = as_rows(evidence.hands)
        if draw == Draw(Pile.CLOSED) and before.distance:
            self._add(draw=[present, *_shortlist(rows, decision)], draw_weights=weights)
            self._add(draw_was_out=evidence.hands.distances.min() < before.distance)
        declares = isinstance(ranked[0].move, Declare)
        move, _, left = astuple(ranked[0] if declares else self._explored(ranked))
        if self.watched:
            reply = None if declares else left.thrown
            self._label(*self.watched, held, gain, reply, before.points)
        self.kept[view.seat] = rows[decision.options.index(left)]
        self.watched = view, evidence.memory, decision.next_player, left.thrown
        self._do(move)

    def _think(self, view):
        evidence = evidence_in(view, self.model)
        decision = decision_from(view, evidence, self.model.hand)
        return evidence, decision, ranked_from(view, decision)

    def _explored(self, discards):
        if self.rng.random() < STRAY_CHANCE:
            return self.rng.choice(discards)
        return max(discards, key=lambda entry: entry.value + self.rng.gauss(0, JITTER))

    def _label(self, view, memory, seat, thrown, hand, gain, reply, points):
        """`reply` is the face that `seat` goes on to throw, or None if they declare."""
        of_rival = rival_clues(view, memory, seat)
        of_cards = card_clues(view, memory, seat, of_rival).values.T
        self._add(rival=of_rival.values, rival_labels=[reply is None, points])
        if not np.isnan(gain):
            # A gain is against all the rivals at once; the label is what one of them would feel.
            gift = gain * 2 / (1 + self.rivals)
            self._add(card=of_cards[slot(thrown)], card_labels=[np.nan, gift, np.nan])
        if reply:
            self._add(card=of_cards[slot(reply)], card_labels=[np.nan, np.nan, 1])
        hidden = face_counts(hand) - face_counts(memory.trails[seat].holds)
        for face in self.rng.sample(np.flatnonzero(memory.unseen).tolist(), FACES_LABELLED):
            labels = hidden[face] / memory.unseen[face], np.nan, 0 if reply else np.nan
            self._add(card=of_cards[face], card_labels=labels)

    def _add(self, **rows):
        for name, row in rows.items():
            self.samples[name].append(np.array(row, np.float32))

    def _view(self):
        return view_of(self.match, self.match.turn)

    def _do(self, move):
        self.match = apply(self.match, move)
