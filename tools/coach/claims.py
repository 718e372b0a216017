"""Reads each sentence of the coach back from its English, and tests it against the position.

A sentence that has no test here counts as false.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from game.analysis.value.grading import INACCURACY_FROM
from game.engine.actions import Declare, Draw, Drop, Move, Pile
from game.engine.cards import JOKER, Card, Cards
from game.engine.groups import Kind
from game.engine.legality import refusal
from game.engine.notation import parse_cards
from game.engine.view import Status
from tools.coach.table_facts import TableFacts, less, within

CARD = r"(?:(?:10|[2-9AJQK])[♠♥♣♦]\*?|Joker|the joker)"
_FIELDS = {
    "C": rf"(?P<c>{CARD})",
    "O": rf"(?P<o>{CARD})",
    "G": rf"(?P<g>{CARD}(?: {CARD})*)",
    "H": rf"(?P<h>{CARD}(?: {CARD})*)",
    "W": rf"(?P<w>{CARD}(?:(?:, | or ){CARD})*)",
    "N": r"(?P<n>\d+)",
    "R": r"(?P<r>\w+)",
}


class Said(NamedTuple):
    """What a sentence names: two cards, two groups, the cards waited for, a number and a rival."""

    c: Card
    o: Card
    g: Cards
    h: Cards
    w: Cards
    n: int
    r: int
    played: Move


Test = Callable[[TableFacts, Said], object]


def _makes(t: TableFacts, s: Said) -> bool:
    return s.c == t.offered and s.c in s.g and s.g in t.groups


def _waits(t: TableFacts, s: Said, cards: Cards) -> bool:
    return within(s.g, cards) and not t.is_group(*s.g) and set(s.w) <= t.live(s.g)


def _is_alone(t: TableFacts, s: Said) -> bool:
    return not t.mates(s.c, t.hand) and t.points(s.c) > 0


def _is_alone_among_loose(t: TableFacts, s: Said) -> bool:
    if not (s.o in t.mates(s.c, s.h) and s.h in t.groups):
        return False
    return not t.mates(s.c, t.loose) and not any(t.is_group(*group, s.c) for group in t.groups)


def _is_pair_with(t: TableFacts, s: Said) -> bool:
    return s.c in s.g and within(s.g, t.hand) and bool(t.completions(s.g))


def _breaks(t: TableFacts, s: Said) -> bool:
    is_whole = s.c in s.g and within(s.g, t.hand) and t.is_group(*s.g)
    return is_whole and not within(s.g, less(t.hand, (s.c,)))


def _gives_up(t: TableFacts, s: Said) -> bool:
    return s.c in s.g and within(s.g, t.kept) and t.hand.count(s.c) == 1 and bool(t.live(s.g))


def _has_better(t: TableFacts, s: Said) -> bool:
    for_a_run = not t.has_two_sequences(t.kept) and s.h[0].suit == s.h[1].suit
    is_better = t.chances(s.h) > t.chances((s.c, s.o)) or (for_a_run and s.c.rank == s.o.rank)
    return s.o in s.h and within(s.h, t.kept) and s.o in t.mates(s.c, t.hand) and is_better


def _rival_wants(t: TableFacts, s: Said) -> bool:
    view = t.view
    after = [*range(view.seat + 1, len(view.statuses)), *range(view.seat)]
    follower = next(seat for seat in after if view.statuses[seat] is Status.PLAYING)
    taken = [card.face for card in view.still_held(s.r)]
    return s.r == follower and s.w[0] in taken and bool(t.mates(s.c, s.w)) and s.c in t.hand


def _drop_gains(t: TableFacts, s: Said) -> float:
    return t.value(Drop()) - t.best_play if s.n == t.view.drop_cost else float("nan")


def _others_cost_more(t: TableFacts, s: Said, measure: Callable[[Cards], int]) -> bool:
    return all(measure(less(t.hand, (card,))) > measure(t.kept) for card in set(t.hand) - {s.c})


def _declared(t: TableFacts, s: Said) -> Cards:
    return less(t.hand, (s.played.card.face,)) if isinstance(s.played, Declare) else ()


CLAIMS: dict[str, Test] = {
    "Take <C>: then you can declare.": lambda t, s: t.can_win((*t.hand, s.c)),
    "Take <C>: a joker fills any gap and costs no points.": lambda t, s: t.points(s.c) == 0,
    "Take <C>: it makes <G>, the pure sequence you need.": lambda t, s: (
        _makes(t, s) and t.kind(*s.g) is Kind.PURE and not t.pure_sequences(t.hand)
    ),
    "Take <C>: it makes the sequence <G>.": lambda t, s: _makes(t, s) and t.kind(*s.g).is_sequence,
    "Take <C>: it makes the set <G>.": lambda t, s: _makes(t, s) and t.kind(*s.g) is Kind.SET,
    "Take <C>: it fits with <G>.": lambda t, s: (
        within((*s.g, s.c), t.kept) and t.is_group(*s.g) and t.is_group(*s.g, s.c)
    ),
    "Take <C>: it makes <G>, and frees a joker.": lambda t, s: (
        _makes(t, s) and s.c in t.completions(less(s.g, (s.c,))) and 0 in map(t.points, t.hand)
    ),
    "Take <C>: <G> then needs only <W>.": lambda t, s: s.c in s.g and _waits(t, s, t.kept),
    "Take <C> in place of <O>: it costs fewer points.": lambda t, s: (
        t.points(s.c) < t.points(s.o) and less((*t.hand, s.c), t.kept) == (s.o,)
    ),
    "Take <C>, though the deck is about as good.": lambda t, s: (
        abs(t.lead_of_open) < INACCURACY_FROM
    ),
    "Take <C>: it is of more use to you than <O>.": lambda t, s: (
        t.lead_of_open > 0 and less((*t.hand, s.c), t.kept) == (s.o,)
    ),
    "Draw from the deck, then declare: your hand is ready.": lambda t, s: t.away(t.hand) == 0,
    "Draw from the deck: a joker that was thrown cannot be taken.": lambda t, s: (
        refusal(t.view, Draw(Pile.OPEN)) and t.points(t.view.open_pile[-1]) == 0
    ),
    "Draw from the deck: you already hold <C>.": lambda t, s: s.c == t.offered and s.c in t.hand,
    "Draw from the deck: <C> joins nothing.": _is_alone,
    "Draw from the deck: <C> wants <O>, which you need for <H>.": _is_alone_among_loose,
    "Draw from the deck: <C> with <O> is still one card short.": lambda t, s: (
        s.o in t.mates(s.c, t.loose)
        and not any(s.c in t.completions((s.o, third)) for third in t.mates(s.c, t.loose))
    ),
    "Draw from the deck: <C> would only make <G> longer.": lambda t, s: (
        s.g in t.groups and t.is_group(*s.g, s.c) and not t.mates(s.c, t.loose)
    ),
    "Draw from the deck: <C> with <G> is a set, not a sequence.": lambda t, s: (
        within(s.g, t.hand) and t.kind(*s.g, s.c) is Kind.SET and not t.has_two_sequences(t.hand)
    ),
    "Draw from the deck: <C> brings you no nearer to winning.": lambda t, s: (
        t.away((*t.hand, s.c)) == t.away(t.hand)
    ),
    "Draw from the deck, though <C> is about as good.": lambda t, s: (
        abs(t.lead_of_open) < INACCURACY_FROM
    ),
    "Draw from the deck: you can hope for better than <C>.": lambda t, s: t.lead_of_open < 0,
    "Declare with <C> face down: the other thirteen cards win.": lambda t, s: (
        t.away(less(t.hand, (s.c,))) == 0
    ),
    "Throw <C>: just now, your other cards matter more than a joker.": lambda t, s: (
        t.points(s.c) == 0
        and all(t.throwing(s.c) > t.throwing(card) for card in t.hand if t.points(card))
    ),
    "Throw <C>: break up <G> to make <H>.": lambda t, s: (
        _breaks(t, s) and s.h in t.groups and set(s.g) & set(s.h)
    ),
    "Throw <C>: <G> saves you no points yet.": lambda t, s: (
        _breaks(t, s) and not t.pure_sequences(t.hand)
    ),
    "Throw <C>: break up <G> to keep <H>.": lambda t, s: (
        _breaks(t, s) and within(s.h, t.kept) and t.live(s.h)
    ),
    "Throw <C>: <G> is complete without it.": lambda t, s: (
        s.g in t.groups and t.is_group(*s.g, s.c)
    ),
    "Throw <C>: you hold another.": lambda t, s: s.c in t.kept,
    "Throw <C>: it joins nothing.": _is_alone,
    "Throw <C>: it joins nothing, and costs <N> points.": lambda t, s: (
        _is_alone(t, s) and t.points(s.c) == s.n
    ),
    "Throw <C>: you need its partner <O> for <H>.": _is_alone_among_loose,
    "Throw <C>: <G> needs <W>, and none is left to draw.": lambda t, s: (
        _is_pair_with(t, s) and set(s.w) == t.completions(s.g) and not t.live(s.g)
    ),
    "Throw <C>: its partner <O> does better in <H>.": _has_better,
    "Throw <C>: <G> can only make a set, not a sequence.": lambda t, s: (
        _is_pair_with(t, s) and s.g[0].rank == s.g[1].rank and not t.has_two_sequences(t.kept)
    ),
    "Throw <C>: <G> can wait only for <W>.": lambda t, s: (
        _is_pair_with(t, s) and set(s.w) == t.live(s.g)
    ),
    "Throw <C>: <G> costs more points to hold than <H>.": lambda t, s: (
        _is_pair_with(t, s) and within(s.h, t.kept) and t.points(*s.g) > t.points(*s.h)
    ),
    "Throw <C>: that leaves the fewest points in your hand.": lambda t, s: _others_cost_more(
        t, s, t.cost
    ),
    "Throw <C>: any other card would set you back.": lambda t, s: _others_cost_more(t, s, t.away),
    "Throw <C>, though <O> is about as good.": lambda t, s: (
        s.o != s.c and abs(t.throwing(s.c) - t.throwing(s.o)) < INACCURACY_FROM
    ),
    "Throw <C>: it is the card you will miss least.": lambda t, s: t.throwing(s.c) == t.best_play,
    "You need a pure sequence first: <W> would make one with <G>.": lambda t, s: (
        not t.pure_sequences(t.kept)
        and within(s.g, t.kept)
        and all(t.kind(*s.g, face) is Kind.PURE and t.left(face) > 0 for face in s.w)
    ),
    "You need a pure sequence first, and no one draw can make it yet.": lambda t, s: (
        not t.pure_sequences(t.kept) and not t.makers_of_pure(t.kept)
    ),
    "You need a second sequence: <W> would make one with <G>.": lambda t, s: (
        t.pure_sequences(t.kept)
        and not t.has_two_sequences(t.kept)
        and _waits(t, s, t.kept)
        and all(t.has_two_sequences((*t.kept, face)) for face in s.w)
    ),
    "You can win with <W>.": lambda t, s: set(s.w) == t.winners,
    "You can win with <W>, among other cards.": lambda t, s: set(s.w) < t.winners,
    "Keep <G> for <W>.": lambda t, s: _waits(t, s, t.kept),
    "<R> took <W>, so hold <C> back.": lambda t, s: _rival_wants(t, s) and s.c in t.kept,
    "Better still, drop for <N>: this hand will likely cost more.": lambda t, s: (
        _drop_gains(t, s) > 0
    ),
    "A drop for <N> is sound here.": lambda t, s: _drop_gains(t, s) > -INACCURACY_FROM,
    "Your move is as good as mine.": lambda t, s: t.best_play - t.value(s.played) < INACCURACY_FROM,
    "Your move is nearly as good as mine.": lambda t, s: (
        t.best_play - t.value(s.played) < 2 * INACCURACY_FROM
    ),
    "Drawing from the deck passes up <C>.": lambda t, s: s.c == t.offered and t.lead_of_open > 0,
    "Taking <C> wastes your draw.": lambda t, s: s.c == t.offered and t.lead_of_open < 0,
    "Playing this hand will likely cost more than a drop for <N>.": lambda t, s: (
        _drop_gains(t, s) > 0
    ),
    "A drop costs <N>, and this hand will likely do better.": lambda t, s: _drop_gains(t, s) < 0,
    "A drop for <N> puts you out of the pool.": lambda t, s: (
        t.view.scores[t.view.seat] + s.n >= t.view.format.limit > 0
    ),
    "Throwing <C> passes up a win.": lambda t, s: t.can_win(t.hand),
    "Throwing <C> gives away a joker, which fills any gap.": lambda t, s: t.points(s.c) == 0,
    "Throwing <C> breaks <G>, your only pure sequence.": lambda t, s: (
        _breaks(t, s) and t.kind(*s.g) is Kind.PURE and not t.pure_sequences(less(t.hand, (s.c,)))
    ),
    "Throwing <C> breaks <G>.": _breaks,
    "Throwing <C> takes it out of <G>, where it is safe.": lambda t, s: (
        s.c in s.g and s.g in t.groups
    ),
    "Throwing <C> gives up <G>, a hope of a pure sequence.": lambda t, s: (
        _gives_up(t, s) and t.makers_of_pure(s.g) and not t.pure_sequences(t.kept)
    ),
    "Throwing <C> gives up <G>, which needs only <W>.": lambda t, s: (
        _gives_up(t, s) and _waits(t, s, t.kept)
    ),
    "<R> took <W>, so <C> is a risky card to throw.": _rival_wants,
    "Throwing <C> leaves you with <O>, which costs more points.": lambda t, s: (
        s.o in less(t.hand, (s.c,)) and t.points(s.o) > t.points(s.c)
    ),
    "<C> is of more use to this hand than <O>.": lambda t, s: t.throwing(s.o) > t.throwing(s.c),
    "Declaring costs 80: there is no pure sequence.": lambda t, s: (
        not t.pure_sequences(_declared(t, s))
    ),
    "Declaring costs 80: there is no second sequence.": lambda t, s: (
        not t.has_two_sequences(_declared(t, s))
    ),
    "Declaring costs 80: <G> would be left over.": lambda t, s: (
        within(s.g, _declared(t, s)) and t.away(_declared(t, s)) > 0
    ),
    "Declaring risks 80 on a joker that you have not seen.": lambda t, s: t.wild is None,
    "Declaring so costs 80: regroup the cards first.": lambda t, s: t.away(_declared(t, s)) == 0,
}
_PATTERNS = {
    re.compile(re.sub("<(.)>", lambda field: _FIELDS[field[1]], re.escape(claim))): test
    for claim, test in CLAIMS.items()
}


def false_claims(text: str, facts: TableFacts, played: Move, names: Sequence[str]) -> Iterator[str]:
    for sentence in re.split(r"(?<=\.) ", re.sub("I would have said: “(.*)”", r"\1", text)):
        found = [(at, test) for form, test in _PATTERNS.items() if (at := form.fullmatch(sentence))]
        if not (found and all(test(facts, _said(at, played, names)) for at, test in found)):
            yield sentence


def _said(found: re.Match[str], played: Move, names: Sequence[str]) -> Said:
    fields = found.groupdict()

    def cards(field: str) -> Cards:
        texts = re.findall(CARD, fields.get(field, ""))
        return tuple(
            JOKER if "oker" in text else parse_cards(text.rstrip("*"))[0].face for text in texts
        )

    (card, *_), (other, *_) = cards("c") or (JOKER,), cards("o") or (JOKER,)
    rival = names.index(fields["r"]) if "r" in fields else 0
    return Said(
        card, other, cards("g"), cards("h"), cards("w"), int(fields.get("n", 0)), rival, played
    )
