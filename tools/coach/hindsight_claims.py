"""Reads the review's "Looking back" back from its English, and tests it against the whole deal.

A sentence that has no test here counts as false.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, pairwise

from game.analysis.distance import distance
from game.engine.cards import FACES, JOKER, Card, Cards, faces_of
from game.engine.groups import Kind
from game.engine.match import current_deal, view_of
from game.engine.notation import parse_cards
from game.engine.record import Step
from game.engine.view import Did, Event, Phase, View
from game.words.cards import wild_text
from tools.coach.table_facts import TableFacts, less

Fields = dict[str, str]


class DealFacts:
    """What happened to one seat in a finished deal, worked out with none of the coach's code."""

    def __init__(self, steps: Sequence[Step], seat: int, names: Sequence[str]) -> None:
        self.seat, self.names = seat, names
        self.dealt, self.ended = current_deal(steps[0].match), current_deal(steps[-1].match)
        self.throws: list[tuple[View, Card]] = []
        """Each discard of the seat, with what the seat saw before it."""
        self.blind_draws: list[tuple[View, Card]] = []
        for before, after in pairwise(steps):
            if before.match.turn == seat and before.match.phase in (Phase.DRAW, Phase.DISCARD):
                view, then = view_of(before.match, seat), view_of(after.match, seat)
                event = then.events[len(view.events)]
                if event.did is Did.DISCARDED and event.card:
                    self.throws.append((view, event.card))
                elif event.did is Did.DREW and then.drawn:
                    self.blind_draws.append((view, then.drawn))

    def dealt_distances(self, is_own: bool) -> list[int]:
        hands = enumerate(self.dealt.hands)
        chosen = (hand for seat, hand in hands if hand and (seat == self.seat) == is_own)
        return [distance(hand, self.dealt.wild, self.dealt.rules) for hand in chosen]

    def taken_by(self, name: str) -> list[tuple[View, Card]]:
        """The seat's discards that this rival took."""
        rival = self.names.index(name)

        def was_taken(view: View, card: Card) -> bool:
            later = (each for each in self.ended.events[len(view.events) + 1 :] if each.card)
            return next(later, None) == Event(rival, Did.TOOK, card)

        return [throw for throw in self.throws if was_taken(*throw)]

    def won_with(self, name: str, card: Card) -> bool:
        rival = self.names.index(name)
        took, last = [event for event in self.ended.events if event.seat == rival][-2:]
        return self.ended.winner == rival and (took.card, last.did) == (card, Did.DECLARED)

    def signs(self, view: View, name: str, card: Card) -> list[Card]:
        """The rival's known cards that `card` could make a group with."""
        facts = TableFacts(view, view.hand, ())
        held = tuple(facts.holds(self.names.index(name)))
        return facts.mates(card.face, held) if facts.points(card) else []

    def expected_to_help(self) -> float:
        expected = 0.0
        for view, _ in self.blind_draws:
            facts = TableFacts(view, view.hand, ())
            unseen = {face: facts.left(face) for face in (*FACES, JOKER)}
            helpful = sum(left for face, left in unseen.items() if left and _helps(view, face))
            expected += helpful / sum(unseen.values())
        return expected


def _helped(t: DealFacts) -> int:
    return sum(_helps(*draw) for draw in t.blind_draws)


def _helps(view: View, card: Card) -> bool:
    before, facts = distance(view.hand, view.wild, view.rules), TableFacts(view, view.hand, ())
    pairs = combinations(view.hand, 2)
    if any(facts.kind(*pair, card) is Kind.PURE for pair in pairs) and not facts.pure_sequences(
        view.hand
    ):
        return True
    return distance((*view.hand, card), view.wild, view.rules) < before


def _faces(text: str) -> Cards:
    return tuple(
        card.face for card in parse_cards(text.replace(",", "").replace("and then your", ""))
    )


def _took(t: DealFacts, f: Fields) -> bool:
    return tuple(card.face for _, card in t.taken_by(f["name"])) == _faces(f["cards"])


def _took_and_won(t: DealFacts, f: Fields) -> bool:
    return _took(t, f) and t.won_with(f["name"], t.taken_by(f["name"])[-1][1])


def _warned_throws(t: DealFacts, f: Fields) -> list[View]:
    """The positions in which the card named was thrown, and the pick-ups named had warned of it."""
    return [
        view
        for view, card in t.taken_by(f["name"])
        if (card.face,) == _faces(f["card"])
        and {*_faces(f["cards"])} <= {*t.signs(view, f["name"], card)}
    ]


def _was_safer(t: DealFacts, f: Fields) -> bool:
    (safer,) = _faces(f["safer"])
    return any(
        view is t.throws[int(f["turn"]) - 1][0]
        and safer in faces_of(view.hand)
        and not t.signs(view, f["name"], safer)
        for view in _warned_throws(t, f)
    )


def _had_no_spare_safe_card(t: DealFacts, f: Fields) -> bool:
    """Whether every unwarned discard would have cost the hand a card or a real loss."""

    def is_spare(facts: TableFacts, card: Card) -> bool:
        (thrown,) = _faces(f["card"])
        is_as_near = facts.away(less(facts.hand, (card,))) <= facts.away(
            less(facts.hand, (thrown,))
        )
        is_safe = facts.points(card) and not t.signs(facts.view, f["name"], card)
        return bool(is_safe and is_as_near and facts.throwing(card) >= facts.throwing(thrown))

    positions = (TableFacts(view, view.hand, ()) for view in _warned_throws(t, f))
    return any(not any(is_spare(each, card) for card in each.throwable) for each in positions)


CLAIMS: dict[str, Callable[[DealFacts, Fields], bool]] = {
    r"You were dealt a hand (?P<n>\d+) cards? from winning; "
    r"the best rival hand was (?P<k>\d+) away\.": lambda t, f: (
        t.dealt_distances(is_own=True) == [int(f["n"])]
        and min(t.dealt_distances(is_own=False)) == int(f["k"])
    ),
    r"That counts the closed joker \((?P<wild>.+)\), which you had not yet seen\.": lambda t, f: (
        t.dealt.rules.closed_joker and f["wild"] == wild_text(t.dealt.wild)
    ),
    r"Of your (?P<n>\d+) draws from the deck, "
    r"(?P<k>\d+) brought you nearer to winning\.": lambda t, f: (
        len(t.blind_draws) == int(f["n"]) and _helped(t) == int(f["k"])
    ),
    r"None of your (?P<n>\d+) draws from the deck brought you nearer to winning\.": lambda t, f: (
        len(t.blind_draws) == int(f["n"]) and not _helped(t)
    ),
    r"For this hand, that is good luck\.": lambda t, f: _helped(t) - t.expected_to_help() > 0.9,
    r"For this hand, that is bad luck\.": lambda t, f: _helped(t) - t.expected_to_help() < -0.9,
    r"(?P<name>\w+) took your (?P<cards>(?!.*won).+)\.": _took,
    r"(?P<name>\w+) took your (?P<cards>.+), and won with (it|the last)\.": _took_and_won,
    r"You could not have foreseen that\.": lambda t, f: (
        not any(t.signs(view, f["name"], card) for view, card in t.taken_by(f["name"]))
    ),
    r"By turn (?P<turn>\d+), (?P<name>\w+) had taken (?P<cards>.+), "
    r"so (?P<safer>\S+) was safer than (?P<card>\S+)\.": _was_safer,
    r"(?P<card>\S+) was a risk once (?P<name>\w+) had taken (?P<cards>.+), "
    r"but you had no safer card to spare\.": _had_no_spare_safe_card,
}


def false_hindsight(text: str, facts: DealFacts) -> Iterator[str]:
    earlier: Fields = {}  # A sentence may go on speaking of the rival that the last one named.
    for sentence in re.split(r"(?<=\.) ", text):
        forms = ((re.fullmatch(form, sentence), test) for form, test in CLAIMS.items())
        found = [(earlier | at.groupdict(), test) for at, test in forms if at]
        if not (found and all(test(facts, fields) for fields, test in found)):
            yield sentence
        earlier = found[0][0] if found else earlier
