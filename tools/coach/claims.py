"""Reads each sentence of the coach back from its English, and tests it against the position.

A sentence that has no test here counts as false.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, product
from typing import NamedTuple

from game.analysis.value.grading import INACCURACY_FROM
from game.engine.actions import Declare, Draw, Drop, Move, Pile
from game.engine.cards import FACES, JOKER, Card, Cards
from game.engine.groups import Kind
from game.engine.legality import refusal
from game.engine.notation import parse_cards
from game.engine.view import Did, Status
from tools.coach.table_facts import TableFacts, less, within

CARD = r"(?:(?:10|[2-9AJQK])[♠♥♣♦]|(?:the |a )?[Jj]oker)"
_FIELDS = {
    "C": rf"(?P<c>{CARD})",
    "O": rf"(?P<o>{CARD})",
    "G": rf"(?P<g>{CARD}(?: {CARD})*)",
    "M": rf"(?P<g>{CARD}(?: {CARD})*(?: and your joker| and \d+ jokers)?|your jokers)",
    "T": rf"(?P<w>{CARD}(?: {CARD})*)",
    "H": rf"(?P<h>{CARD}(?: {CARD})*)",
    "W": rf"(?P<w>{CARD}(?:(?:, | or ){CARD})*)",
    "N": r"(?P<n>\d+)",
    "K": r"(?P<k>\d+)",
    "R": r"(?P<r>\w+)",
}


class Said(NamedTuple):
    """What a sentence names: two cards, two groups, the cards waited for, numbers and a rival."""

    c: Card
    o: Card
    g: Cards
    h: Cards
    w: Cards
    n: int
    k: int
    r: int
    played: Move


Test = Callable[[TableFacts, Said], object]


def _made(t: TableFacts, s: Said) -> Kind:
    """The kind of the kept group that the open card makes with the cards named."""
    is_kept = s.c == t.offered and any(sorted((*s.g, s.c)) == sorted(g) for g in t.groups)
    return t.kind(*s.g, s.c) if is_kept and within(s.g, t.hand) else Kind.LOOSE


def _waits(t: TableFacts, s: Said, cards: Cards) -> bool:
    return within(s.g, cards) and not t.is_group(*s.g) and set(s.w) <= t.live(s.g)


def _is_alone(t: TableFacts, s: Said) -> bool:
    """Whether the card pairs with no loose card, and fits no group."""
    fits = any(t.is_group(*group, s.c) for group in t.groups if t.points(*group))
    return t.points(s.c) > 0 and not (fits or t.mates(s.c, t.loose))


def _is_idle(t: TableFacts, s: Said) -> bool:
    """Whether each loose card that it could be used with has another partner."""
    mates = (mate for mate in t.mates(s.c, t.loose) if t.live((s.c, mate)))
    return all(t.mates(mate, less(t.kept, (mate,))) for mate in mates)


def _finishes(t: TableFacts, s: Said) -> list[Kind]:
    """What the open card would make with a group or two loose cards, unless all are jokers."""
    choices = (each for each in (*combinations(t.loose, 2), *t.groups) if t.points(*each))
    return [kind for cards in choices if (kind := t.kind(*cards, s.c)) != Kind.LOOSE]


def _may_make(t: TableFacts, s: Said, is_run: bool) -> bool:
    pair = (*s.g, s.c)
    return within(pair, t.kept) and bool(t.live(pair)) and (s.g[0].suit == s.c.suit) == is_run


def _would_join(t: TableFacts, s: Said) -> bool:
    return s.g in t.groups and all(t.is_group(*s.g, s.c, face) and t.left(face) for face in s.w)


def _wins_more(t: TableFacts, s: Said, than: Card) -> bool:
    return t.wins_of(t.kept) > t.wins_of(less(t.hand, (than,)))


def _wins_by(t: TableFacts, s: Said) -> bool:
    """Whether the card waited for wins, with the group named left whole by some discard."""
    faces = _winners_named(t, s) & t.winners
    return t.is_group(*s.g) and any(t.wins_with_group((*t.kept, face), s.g) for face in faces)


def _loses_a_way_to_win(t: TableFacts, s: Said) -> bool:
    is_lost = not {*s.w} & t.winners_of(less(t.hand, (s.c,)))
    return is_lost and _wins_more(t, s, s.c) and _wins_by(t, s)


def _gains_a_way_to_win(t: TableFacts, s: Said) -> bool:
    is_swapped = s.c == t.offered and less((*t.hand, s.c), t.kept) == (s.o,)
    return is_swapped and s.c in s.g and t.wins_of(t.kept) > t.wins_of(t.hand) and _wins_by(t, s)


def _makes_both(t: TableFacts, s: Said) -> bool:
    return t.is_group(*s.h) and within((*s.g, *s.h), (*t.kept, *s.w))


def _joins_nothing(t: TableFacts, s: Said) -> bool:
    """Whether it is alone, and is neither one card from a group's end nor of use by regrouping."""
    mates = t.mates(s.c, t.kept)
    pure = (
        group for group in t.groups if t.kind(*group) is Kind.PURE and 0 not in map(t.points, group)
    )
    return (
        _is_alone(t, s)
        and not any(t.live((*group, s.c)) for group in pure)
        and not any(s.c in t.completions(pair) for pair in combinations(mates, 2))
    )


def _may_pay(t: TableFacts, s: Said, rivals: int) -> bool:
    return t.view.statuses.count(Status.PLAYING) == rivals + 1 and t.count == s.n


def _should_drop(t: TableFacts, s: Said) -> bool:
    return _drop_gains(t, s) > 0


def _drop_puts_out(t: TableFacts, s: Said) -> bool:
    return t.view.scores[t.view.seat] + s.n >= t.view.format.limit > 0


def _has_joker(t: TableFacts) -> bool:
    return 0 in map(t.points, t.hand)


def _winners_named(t: TableFacts, s: Said) -> set[Card]:
    """The cards named as winners, where "a joker" means every joker that is left to draw."""
    jokers = {face for face in (*FACES, JOKER) if not t.points(face) and t.left(face) > 0}
    return {*s.w} - {JOKER} | (jokers if JOKER in s.w else set())


def _is_pair_with(t: TableFacts, s: Said) -> bool:
    return s.c in s.g and within(s.g, t.hand) and bool(t.completions(s.g))


def _breaks(t: TableFacts, s: Said) -> bool:
    is_whole = s.c in s.g and within(s.g, t.hand) and t.is_group(*s.g)
    return is_whole and not within(s.g, less(t.hand, (s.c,)))


def _gives_up(t: TableFacts, s: Said) -> bool:
    return s.c in s.g and within(s.g, t.kept) and t.hand.count(s.c) == 1 and bool(t.live(s.g))


def _rival_wants(t: TableFacts, s: Said) -> bool:
    view = t.view
    after = [*range(view.seat + 1, len(view.statuses)), *range(view.seat)]
    follower = next(seat for seat in after if view.statuses[seat] is Status.PLAYING)
    taken = [card.face for card in view.still_held(s.r)]
    return s.r == follower and {*s.w} <= {*taken} and len(t.mates(s.c, s.w)) == len(s.w)


def _rival_threw(t: TableFacts, s: Said) -> bool:
    (thrown,) = less(t.hand, t.kept)
    is_related = s.w[0] == thrown or bool(t.mates(thrown, s.w))
    did_throw = any(
        (event.seat, event.did, event.card.face) == (s.r, Did.DISCARDED, s.w[0])
        for event in t.view.events
        if event.card
    )
    return is_related and did_throw and s.o in t.kept and t.gift(thrown) < t.gift(s.o)


def _drop_gains(t: TableFacts, s: Said) -> float:
    return t.value(Drop()) - t.best_play if s.n == t.view.drop_cost else float("nan")


def _declared(t: TableFacts, s: Said) -> Cards:
    return less(t.hand, (s.played.card.face,)) if isinstance(s.played, Declare) else ()


CLAIMS: dict[str, Test] = {
    "Take <C>: then you can declare.": lambda t, s: t.can_win((*t.hand, s.c)),
    "Take the joker: it fills any gap and costs no points.": lambda t, s: t.offered == JOKER,
    "Take <C>: it is a joker in this deal, and fills any gap.": lambda t, s: (
        s.c == t.offered and t.points(s.c) == 0
    ),
    "Take <C>: with <M> it makes your pure sequence.": lambda t, s: (
        _made(t, s) is Kind.PURE and not t.pure_sequences(t.hand)
    ),
    "Take <C>: with <M> it makes your second sequence.": lambda t, s: (
        t.kind(*s.g, s.c).is_sequence
        and within((*s.g, s.c), t.kept)
        and t.has_two_sequences(t.kept) > t.has_two_sequences(t.hand)
    ),
    "Take <C>: with <M> it makes a sequence.": lambda t, s: (
        s.c == t.offered and t.kind(*s.g, s.c).is_sequence and within((*s.g, s.c), t.kept)
    ),
    "Take <C>: with <M> it makes a set.": lambda t, s: (
        s.c == t.offered and t.kind(*s.g, s.c) is Kind.SET and within((*s.g, s.c), t.kept)
    ),
    "Take <C>: it joins <G>, so one loose card can go.": lambda t, s: (
        within((*s.g, s.c), t.kept) and t.is_group(*s.g) and t.is_group(*s.g, s.c)
    ),
    "Take <C>: it makes <G>, and frees <O> for <H>.": lambda t, s: (
        s.c in s.g and s.o in s.h and within((*s.g, *s.h), t.kept) and t.is_group(*s.h)
    ),
    "Take <C>: it makes <G>, and frees a joker.": lambda t, s: (
        s.c in s.g and s.g in t.groups and _has_joker(t)
    ),
    "Take <C>: with <G>, it needs only <W> to make a group.": lambda t, s: _waits(
        t, s._replace(g=(*s.g, s.c)), t.kept
    ),
    "<W> would even make four: <G>.": lambda t, s: (
        len(s.g) == 4 and within(less(s.g, s.w), t.kept) and t.kind(*s.g).is_sequence
    ),
    "Take <C> in place of <O>: it costs fewer points.": lambda t, s: (
        t.points(s.c) < t.points(s.o) and less((*t.hand, s.c), t.kept) == (s.o,)
    ),
    "Take <C>: the deck is unlikely to bring better.": lambda t, s: t.lead_of_open > 0,
    "Draw from the deck, then declare: your hand is ready.": lambda t, s: t.away(t.hand) == 0,
    "Draw from the deck: a joker that was thrown cannot be taken.": lambda t, s: (
        refusal(t.view, Draw(Pile.OPEN)) and t.points(t.view.open_pile[-1]) == 0
    ),
    "Draw from the deck: you already hold <C>.": lambda t, s: s.c == t.offered and s.c in t.hand,
    "Draw from the deck: <C> joins nothing.": _is_alone,
    "Draw from the deck: <C> finishes no group.": lambda t, s: not _finishes(t, s),
    "Draw from the deck: using <C> would break <G>, and get you no nearer a win.": lambda t, s: (
        s.g in t.groups
        and t.away((*t.hand, s.c)) == t.away(t.hand)
        and not _finishes(t, s)
        and any(
            t.is_group(s.c, one, other) for one in s.g for other in (*t.loose, *less(s.g, (one,)))
        )
    ),
    "Draw from the deck: <C> would only make <G> longer.": lambda t, s: (
        s.g in t.groups
        and t.is_group(*s.g, s.c)
        and not any(t.is_group(*pair, s.c) for pair in combinations(t.loose, 2) if t.points(*pair))
    ),
    "Two sequences come before any set.": lambda t, s: not t.has_two_sequences(t.hand),
    "Draw from the deck: <C> makes only a set.": lambda t, s: (
        any(t.kind(*pair, s.c) is Kind.SET for pair in combinations(t.hand, 2))
        and t.has_two_sequences((*t.hand, s.c)) == t.has_two_sequences(t.hand)
        and bool(t.pure_sequences((*t.hand, s.c))) == bool(t.pure_sequences(t.hand))
    ),
    "Draw from the deck: <C> makes no pure sequence.": lambda t, s: (
        not t.pure_sequences((*t.hand, s.c))
    ),
    "Draw from the deck: <C> brings you no nearer to winning.": lambda t, s: (
        t.away((*t.hand, s.c)) == t.away(t.hand)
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
    "Throw <C>: <G> is complete without it, and that frees a joker.": lambda t, s: (
        s.g in t.groups and any(t.is_group(*s.g, s.c, j) for j in t.kept if not t.points(j))
    ),
    "Throw <C>: your joker does better in <H>.": lambda t, s: (
        s.h in t.groups and 0 in map(t.points, s.h)
    ),
    "Throw <C>: with your joker in <H>, more cards can win for you.": lambda t, s: (
        s.h in t.groups and any(_wins_more(t, s, card) for card in t.throwable)
    ),
    "It also makes a set: <G>.": lambda t, s: (
        t.offered in s.g and within(s.g, t.kept) and t.kind(*s.g) is Kind.SET
    ),
    "Do not drop: your joker makes this hand worth playing.": lambda t, s: (
        t.value(Drop()) < t.best_play and _has_joker(t)
    ),
    "Throw <C>: <G> saves no points without a pure sequence.": lambda t, s: (
        _breaks(t, s) and not t.pure_sequences(t.hand)
    ),
    "Throw <C>: it breaks <G>, but gives you more ways to win.": lambda t, s: (
        _breaks(t, s) and any(_wins_more(t, s, card) for card in less(t.hand, s.g))
    ),
    "Throw <C>: break up <G> to keep <H>.": lambda t, s: (
        _breaks(t, s) and within(s.h, t.kept) and t.live(s.h)
    ),
    "Throw <C>: <G> is complete without it.": lambda t, s: (
        within(s.g, t.kept) and t.is_group(*s.g) and t.is_group(*s.g, s.c)
    ),
    "Throw <C>: you hold two, and one is spare.": lambda t, s: s.c in t.kept,
    "Throw <C>: it is loose, and joins <G> only if <W> comes.": lambda t, s: (
        _is_alone(t, s) and _would_join(t, s)
    ),
    "Throw <C>: it costs <N> points, and joins <G> only if <W> comes.": lambda t, s: (
        _is_alone(t, s) and _would_join(t, s) and t.points(s.c) == s.n
    ),
    "Keep <C>: by regrouping, you can make <G>.": lambda t, s: (
        s.c in s.g and within(s.g, t.kept) and t.is_group(*s.g)
    ),
    "Take <C>: by regrouping, you can make <G>.": lambda t, s: (
        s.c == t.offered and s.c in s.g and within(s.g, t.kept) and t.is_group(*s.g)
    ),
    "Do not drop: many cards would give you a pure sequence.": lambda t, s: (
        t.value(Drop()) < t.best_play and len(t.makers_of_pure(t.kept)) > 4
    ),
    "Do not drop: <N> more would put you out of the pool.": _drop_puts_out,
    "Throwing <C> is about as good.": lambda t, s: (
        abs(t.throwing(s.c) - t.throwing(*less(t.hand, t.kept))) < INACCURACY_FROM
    ),
    "Throw <C>: <G> needs <W>, and none is left to draw.": lambda t, s: (
        _is_pair_with(t, s) and {*s.w} == t.completions(s.g) and not t.live(s.g)
    ),
    "Throw <C>: making <H> would break <G>.": lambda t, s: (
        s.g in t.groups
        and s.c in s.h
        and within(s.h, t.hand)
        and t.is_group(*s.h)
        and not t.is_group(*less(s.g, s.h))
    ),
    "Throw <C>: it joins nothing.": _joins_nothing,
    "Throw <C>: it joins nothing, and costs <N> points.": lambda t, s: (
        _joins_nothing(t, s) and t.points(s.c) == s.n
    ),
    "Throw <C>: it helps no sequence.": lambda t, s: all(
        mate.suit != s.c.suit for mate in t.mates(s.c, t.hand)
    ),
    "Throw <C>: you are building nothing with it.": _is_idle,
    "Throw <C>: you are building nothing with it, and it costs <N> points.": lambda t, s: (
        _is_idle(t, s) and t.points(s.c) == s.n
    ),
    "Take <C>: with <M> it makes a set, which saves their points.": lambda t, s: (
        _made(t, s) is Kind.SET and t.pure_sequences(t.kept) and not t.rules.sets_wait
    ),
    "Your groups still lack a second sequence.": lambda t, s: (
        sum(t.kind(*group).is_sequence for group in t.groups) == 1
    ),
    "Throw <C>: <G> has the same chances without it.": lambda t, s: (
        within(s.g, t.kept)
        and all(t.live((s.c, each)) <= t.live(s.g) for each in s.g if each.suit == s.c.suit)
    ),
    "Throw <C>: no card is left to finish a group with it.": lambda t, s: (
        not any(t.live((s.c, mate)) for mate in t.mates(s.c, t.loose))
    ),
    "Throw <C>: with <G> it can make only a set.": lambda t, s: (
        s.g[0].rank == s.c.rank and s.g[0] in t.kept and not t.has_two_sequences(t.kept)
    ),
    "Throw <C>: with <G> it is hard to finish, as only <W> or a joker fits.": lambda t, s: (
        s.g[0] in t.kept and set(s.w) == t.live((*s.g, s.c))
    ),
    "Throw <C>: if you lose, <G> costs more than <H>.": lambda t, s: (
        _is_pair_with(t, s) and within(s.h, t.kept) and t.points(*s.g) > t.points(*s.h)
    ),
    "Throw <C>: it is your costliest loose card.": lambda t, s: all(
        t.points(s.c) >= t.points(card) for card in t.loose
    ),
    "Throw <C>: it is your only loose card.": lambda t, s: not t.loose,
    "Throw <C>: that leaves you the most cards to win with.": lambda t, s: (
        t.wins_of(t.kept) == max(t.wins_of(less(t.hand, (card,))) for card in t.throwable) > 0
    ),
    "Throw <C>: it is a close choice, and <O> is about as good.": lambda t, s: (
        s.o != s.c and abs(t.throwing(s.c) - t.throwing(s.o)) < INACCURACY_FROM
    ),
    "Throw <C>: it is the card you will miss least.": lambda t, s: t.throwing(s.c) == t.best_play,
    "Keep <C>: <R> took <T>, and may want it.": lambda t, s: _rival_wants(t, s) and s.c in t.kept,
    "Keep <C>: if <W> comes, you can make <G> and win.": _loses_a_way_to_win,
    "Keep <C>: with <G>, it needs only <W> for a sequence.": lambda t, s: (
        _may_make(t, s, True) and {*s.w} <= t.live((*s.g, s.c))
    ),
    "Keep <C>: with <G>, it needs only <W> for a pure sequence.": lambda t, s: (
        _may_make(t, s, True) and all(t.kind(*s.g, s.c, face) is Kind.PURE for face in s.w)
    ),
    "Keep <C>: with <G> it can still make a set.": lambda t, s: _may_make(t, s, False),
    "Keep <C>: it joins <G> if <W> comes.": _would_join,
    "Keep <C> for now: it costs only <N> points.": lambda t, s: (
        s.c in t.kept and t.points(s.c) == s.n < t.points(*less(t.hand, t.kept))
    ),
    "Drop for <N>: you have no pure sequence and no joker.": lambda t, s: (
        _should_drop(t, s) and not (t.pure_sequences(t.hand) or _has_joker(t))
    ),
    "Drop for <N>: with no pure sequence, every card counts against you.": lambda t, s: (
        _should_drop(t, s) and not t.pure_sequences(t.hand)
    ),
    "Drop for <N>: you have only one sequence, and no joker.": lambda t, s: (
        _should_drop(t, s)
        and t.pure_sequences(t.hand)
        and not (t.has_two_sequences(t.hand) or _has_joker(t))
    ),
    "Drop for <N>: you have only one sequence, and no joker to spare for a second.": lambda t, s: (
        _should_drop(t, s) and t.pure_sequences(t.hand) and not t.has_two_sequences(t.hand)
    ),
    "Drop for <N>: too many of your cards are in no group.": lambda t, s: (
        _should_drop(t, s) and t.away(t.hand) > 0
    ),
    "Drop for <N>: even with <C>, too many cards are in no group.": lambda t, s: (
        _should_drop(t, s) and s.c == t.offered and t.away((*t.hand, s.c)) > 0
    ),
    "One of your <K> rivals may win first, and this hand would pay <N>.": lambda t, s: (
        s.k > 1 and _may_pay(t, s, s.k)
    ),
    "Your rival may win first, and this hand would pay <N>.": lambda t, s: _may_pay(t, s, 1),
    "Take <C>, then throw <O>: if <W> comes, you can make <G> and win.": _gains_a_way_to_win,
    "Take <C>, then throw <O>: if <W> comes, make <H> and <G> to win.": lambda t, s: (
        _gains_a_way_to_win(t, s) and _makes_both(t, s)
    ),
    "Keep <C>: if <W> comes, make <H> and <G> to win.": lambda t, s: (
        _loses_a_way_to_win(t, s) and _makes_both(t, s)
    ),
    "<R> has taken <N> open cards, and may declare soon.": lambda t, s: (
        len(t.holds(s.r)) == s.n and t.view.statuses[s.r] is Status.PLAYING
    ),
    "Take <C>: regroup to make both <G> and <H>.": lambda t, s: (
        s.c in s.g and s.g in t.groups and s.h in t.groups
    ),
    "Draw from the deck: you are one card from winning, and <C> is not it.": lambda t, s: (
        t.away(t.hand) == 1 and not t.can_win((*t.hand, s.c))
    ),
    "Drop for <N>: <C> makes a pure sequence, "
    "but too many other cards are in no group.": lambda t, s: (
        _should_drop(t, s)
        and s.c == t.offered
        and t.pure_sequences((*t.hand, s.c))
        and t.away((*t.hand, s.c)) > 0
    ),
    "With no pure sequence, a drop for <N> is sound.": lambda t, s: (
        _drop_gains(t, s) > -INACCURACY_FROM and not t.pure_sequences(t.hand)
    ),
    "Do not drop: with only one rival, you have time to mend this hand.": lambda t, s: (
        t.value(Drop()) < t.best_play and t.view.statuses.count(Status.PLAYING) == 2
    ),
    "Do not drop: a pure sequence would make your other groups count.": lambda t, s: (
        t.value(Drop()) < t.best_play and len(t.groups) > 1 and not t.pure_sequences(t.kept)
    ),
    "Playing on will likely cost more.": lambda t, s: t.value(Drop()) > t.best_play,
    "You have no pure sequence yet: <G> needs <W>.": lambda t, s: (
        not t.pure_sequences(t.kept)
        and within(s.g, t.kept)
        and all(t.kind(*s.g, face) is Kind.PURE and t.left(face) > 0 for face in s.w)
    ),
    "You still need a pure sequence.": lambda t, s: not t.pure_sequences(t.kept),
    "You have no second sequence yet: <G> needs <W>.": lambda t, s: (
        t.pure_sequences(t.kept)
        and not t.has_two_sequences(t.kept)
        and _waits(t, s._replace(w=less(s.w, (JOKER,))), t.kept)
        and all(t.has_two_sequences((*t.kept, face)) for face in s.w)
    ),
    "You still need a second sequence.": lambda t, s: (
        t.pure_sequences(t.kept) and not t.has_two_sequences(t.kept)
    ),
    "You can win with <W>.": lambda t, s: _winners_named(t, s) == t.winners,
    "You can win with <W>, among others.": lambda t, s: _winners_named(t, s) < t.winners,
    "Take <C>: regroup to make <G>, and you are nearer to winning.": lambda t, s: (
        s.c in s.g and s.g in t.groups and t.away(t.kept) < t.away(t.hand)
    ),
    "That is safer than <O>, because <R> threw <T> earlier.": _rival_threw,
    "A drop for <N> is also fine.": lambda t, s: _drop_gains(t, s) > -INACCURACY_FROM,
    "Do not drop: you are behind, and need to win a deal.": lambda t, s: (
        t.value(Drop()) < t.best_play and t.view.scores[t.view.seat] < max(t.view.scores)
    ),
    "Do not drop: playing on will likely cost less than <N>.": lambda t, s: _drop_gains(t, s) < 0,
    "Draw from the deck: <C> makes a group only with a joker, and that is not pure.": lambda t, s: (
        _finishes(t, s)
        and not any(
            s.c in t.completions(pair)
            for pair in combinations(t.loose, 2)
            if all(map(t.points, pair))
        )
    ),
    "Throw <C>: you need the joker for a second sequence, <H>.": lambda t, s: (
        s.h in t.groups and t.kind(*s.h) is Kind.IMPURE and t.has_two_sequences(t.kept)
    ),
    "Take <C>: with <G>, it needs only <W> for a pure sequence.": lambda t, s: (
        not t.pure_sequences(t.kept)
        and all(t.kind(*s.g, s.c, face) is Kind.PURE and t.left(face) for face in s.w)
        and within((*s.g, s.c), t.kept)
    ),
    "You can already make a second sequence: <G>.": lambda t, s: (
        t.kind(*s.g).is_sequence and within(s.g, t.kept) and t.pure_sequences(less(t.kept, s.g))
    ),
    "Do not drop: this match is too short to win the points back.": lambda t, s: (
        t.value(Drop()) < t.best_play and t.view.format.deals
    ),
    "Keep <C> for now: <R> plays next, and is more likely to want it.": lambda t, s: (
        s.c in t.kept and t.gift(s.c) > t.gift(*less(t.hand, t.kept))
    ),
    "Keep <C>: with <G> it makes a set.": lambda t, s: (
        within((*s.g, s.c), t.kept) and t.kind(*s.g, s.c) is Kind.SET
    ),
    "Draw from the deck: <C> finishes no group without a joker.": lambda t, s: (
        t.mates(s.c, t.loose) and not _finishes(t, s)
    ),
    "Draw from the deck: <C> makes a pure sequence, but gets you no nearer a win.": lambda t, s: (
        t.pure_sequences((*t.hand, s.c)) and t.away((*t.hand, s.c)) == t.away(t.hand)
    ),
    "You lead the match, so a small loss is safer than a big one.": lambda t, s: (
        t.view.format.deals and sorted(t.view.scores)[-2] < t.view.scores[t.view.seat]
    ),
    "A drop for <N> is sound here.": lambda t, s: _drop_gains(t, s) > -INACCURACY_FROM,
    "Your move is as good as mine.": lambda t, s: t.best_play - t.value(s.played) < INACCURACY_FROM,
    "Your move is nearly as good as mine.": lambda t, s: (
        t.best_play - t.value(s.played) < 2 * INACCURACY_FROM
    ),
    "Drawing from the deck misses <C>.": lambda t, s: s.c == t.offered and t.lead_of_open > 0,
    "Taking <C> wastes your draw.": lambda t, s: s.c == t.offered and t.lead_of_open < 0,
    "Drawing from the deck misses a win.": lambda t, s: t.can_win((*t.hand, t.offered)),
    "Dropping costs <N>, and this hand is close to winning.": lambda t, s: (
        _drop_gains(t, s) < INACCURACY_FROM and t.away(t.hand) <= 2
    ),
    "Dropping costs <N>, and this hand already has a pure sequence, <G>.": lambda t, s: (
        s.n == t.view.drop_cost and within(s.g, t.hand) and t.kind(*s.g) is Kind.PURE
    ),
    "Dropping costs <N>, and this hand has a joker, "
    "and <G> to start a pure sequence.": lambda t, s: (
        _has_joker(t) and within(s.g, t.hand) and t.makers_of_pure(s.g)
    ),
    "A drop costs <N>, and playing this hand will likely cost less.": lambda t, s: (
        _drop_gains(t, s) < 0
    ),
    "A drop for <N> puts you out of the pool.": _drop_puts_out,
    "Throwing <C> misses a win.": lambda t, s: t.can_win(t.hand),
    "Throwing <C> gives away a joker, which fills any gap.": lambda t, s: t.points(s.c) == 0,
    "Throwing <C> breaks <G>, your only pure sequence.": lambda t, s: (
        _breaks(t, s) and t.kind(*s.g) is Kind.PURE and not t.pure_sequences(less(t.hand, (s.c,)))
    ),
    "Throwing <C> breaks <G>.": _breaks,
    "Throwing <C> takes it out of <G>, and keeps a loose card instead.": lambda t, s: (
        s.c in s.g and s.g in t.groups
    ),
    "Throwing <C> gives up a way to win: <G>, if <W> comes.": _loses_a_way_to_win,
    "Throwing <C> gives up a way to win: if <W> comes, make <H> and <G>.": lambda t, s: (
        _loses_a_way_to_win(t, s) and _makes_both(t, s)
    ),
    "Throwing <C> gives up a card that <W> would join to <G>.": _would_join,
    "Throwing <C> gives up <G>, one card from a pure sequence.": lambda t, s: (
        _gives_up(t, s) and t.makers_of_pure(s.g) and not t.pure_sequences(t.kept)
    ),
    "Throwing <C> gives up <G>, which needs only <W>.": lambda t, s: (
        _gives_up(t, s) and _waits(t, s, t.kept)
    ),
    "<R> had taken <T>, so <C> is a risky card to throw.": _rival_wants,
    "Throwing <C> leaves you with <O>, which costs more points.": lambda t, s: (
        s.o in less(t.hand, (s.c,)) and t.points(s.o) > t.points(s.c)
    ),
    "It is hard to see, but my estimate favours keeping <C> over <O>.": lambda t, s: (
        t.throwing(s.o) > t.throwing(s.c)
    ),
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
    for sentence in re.split(r"(?<=\.) ", re.sub("My move: “(.*)”", r"\1", text)):
        found = [(at, test) for form, test in _PATTERNS.items() if (at := form.fullmatch(sentence))]
        readings = ((test, _readings(at, facts, played, names)) for at, test in found)
        if not (found and all(any(test(facts, s) for s in each) for test, each in readings)):
            yield sentence


def _readings(
    found: re.Match[str], facts: TableFacts, played: Move, names: Sequence[str]
) -> Iterator[Said]:
    """What the sentence names, with each joker that a "joker" in its groups could be."""
    fields = found.groupdict()

    def cards(field: str) -> Cards:
        text = re.sub(r"(\d+) jokers", lambda n: "joker " * int(n[1]), fields.get(field, ""))
        words = re.findall(CARD, text.replace("your jokers", "joker joker"))
        return tuple(JOKER if "oker" in word else parse_cards(word)[0].face for word in words)

    def groups(field: str) -> Iterator[Cards]:
        seen = (*facts.hand, *facts.kept, *cards("w"))
        jokers = {JOKER, *(card for card in seen if not facts.points(card))}
        return product(*(jokers if card == JOKER else (card,) for card in cards(field)))

    (card, *_), (other, *_) = cards("c") or (JOKER,), cards("o") or (JOKER,)
    rival = names.index(fields["r"]) if "r" in fields else 0
    number, count = int(fields.get("n", 0)), int(fields.get("k", 0))
    for first, second in product(groups("g"), groups("h")):
        yield Said(card, other, first, second, cards("w"), number, count, rival, played)
