"""Deals played to learn from, with the hidden cards used only as labels."""

from collections import defaultdict
from random import Random

import numpy as np
from msgspec.structs import replace

from game.analysis.beliefs.memory import recall
from game.analysis.beliefs.rivals import clues_about, read_table
from game.analysis.exact.faces import face_counts
from game.analysis.exact.windows import slot
from game.analysis.value.endings import MARGIN, PAID, Hands, forecast, hands_in_reach
from game.analysis.value.ranking import card_to_throw
from game.engine.actions import Discard, Draw, Pile, Show
from game.engine.dealer import chance_action
from game.engine.legality import refusal
from game.engine.match import apply, new_match, view_of
from game.engine.moves import declaration
from game.engine.rules import CLASSIC, CLUB, MAX_POINTS, Format, Rules
from game.engine.solver import best_arrangement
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
    """Samples as a dict of arrays. Without a hand network, play for distance, outs and points."""
    samples = defaultdict(list)
    for number in numbers:
        _Deal(model, number, samples).play()
    return {name: np.array(rows, np.float32) for name, rows in samples.items()}


def packed(hands):
    return np.column_stack([*hands[1:], hands.inputs])


def as_hands(rows):
    fields = len(Hands._fields) - 1
    return Hands(rows[:, fields:], *rows[:, :fields].T)


def net_points(endings, rivals):
    return rivals * endings[..., MARGIN] + (rivals - 1) * endings[..., PAID]


def _table(rng):
    players = 2 if rng.random() < 0.87 else rng.randint(3, 6)
    odd = Rules(
        decks=rng.choice((2, 3)),
        jokers_per_deck=rng.choice((1, 2)),
        wild_in_pure=rng.random() < 0.5,
    )
    rules = rng.choices((CLASSIC, CLUB, odd), (75, 17, 8))[0]
    return new_match(players, replace(rules, dropping=False), Format.POINTS)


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
                view = self._view()
                self._do(Show(best_arrangement(view.hand, view.wild, view.rules).grouping))
            else:
                self._turn()

    def _turn(self):
        view = self._view()
        _, _, found, hands, values, drawing = self._look(view)
        row = found.thrown.index(view.open_pile[-1].face)
        present, closed = packed(hands)[row], drawing[row]
        values[row] = -np.inf
        may_take = not refusal(view, Draw(Pile.OPEN))
        shortlist = self._shortlist(hands, values) if may_take else [present] * SHORTLIST
        if view.seat in self.kept:
            self._add(next_turn=[self.kept[view.seat], present, *shortlist])
            self._add(next_turn_rivals=self.rivals)
        gain = max(values.max() - closed, 0) if may_take else np.nan
        watched, held = self.watched, view.hand
        self._do(Draw(Pile.OPEN if gain > 0 else Pile.CLOSED))

        view = self._view()
        memory, reading, found, hands, values, _ = self._look(view)
        if not gain > 0 and present[0] > 0:
            self._add(draw=[present, *self._shortlist(hands, values)], draw_rivals=self.rivals)
            self._add(draw_was_out=hands.distances.min() < present[0])
        declares = hands.distances.min() == 0
        values -= reading.gifts[[slot(face) for face in found.thrown]] / self.rivals
        values += [self.rng.gauss(0, JITTER) for _ in values]
        strays = self.rng.random() < STRAY_CHANCE
        row = self.rng.randrange(len(values)) if strays else values.argmax()
        if watched:
            reply = None if declares else found.thrown[row]
            self._label(*watched, held, gain, reply, min(present[1], MAX_POINTS))
        if declares:
            card = card_to_throw(view, found.thrown[hands.distances.argmin()])
            self._do(declaration(view, card))
            return
        self.kept[view.seat] = packed(hands)[row]
        self.watched = view, memory, reading.rivals[0], found.thrown[row]
        self._do(Discard(card_to_throw(view, found.thrown[row])))

    def _look(self, view):
        memory = recall(view)
        reading = read_table(view, memory, self.model)
        found, hands = hands_in_reach(view, memory, reading)
        if self.model.hand:
            kept, drawing = (net_points(e, self.rivals) for e in forecast(hands, self.model.hand))
        else:
            kept = 10 * (hands.out_chances - hands.distances) - hands.counts / 20
            drawing = kept + 4
        return memory, reading, found, hands, kept, drawing

    def _label(self, view, memory, seat, thrown, hand, gain, reply, points):
        """`reply` is the face that `seat` goes on to throw, or None if they declare."""
        of_rival, of_cards = clues_about(view, memory, seat)
        self._add(rival=of_rival, rival_labels=[reply is None, points])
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

    def _shortlist(self, hands, values):
        return packed(hands)[np.resize(np.argsort(-values), SHORTLIST)]

    def _add(self, **rows):
        for name, row in rows.items():
            self.samples[name].append(np.array(row, np.float32))

    def _view(self):
        return view_of(self.match, self.match.turn)

    def _do(self, move):
        self.match = apply(self.match, move)
