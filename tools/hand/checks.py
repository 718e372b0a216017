"""Checks a table at the Guided level, where it says the most. Each check yields what is false."""

from collections.abc import Iterator
from itertools import combinations, pairwise
from random import Random

from msgspec.structs import astuple

from game.coach.values import MERE_CHANCES
from game.engine.actions import Discard, Draw, Pile
from game.engine.cards import Card, Cards, Grouping, faces_of, flatten, without
from game.engine.groups import Kind, judge
from game.engine.notation import as_copies
from game.engine.solver import least_count
from game.hand.grouping import MAX_GROUPS, removed
from game.hand.reading import read_ungrouped
from game.ui.table.input.intents import MoveAttempt
from game.words.cards import cards_text
from game.words.coach.advice import reasons_text
from game.words.lacks import lack_at_best
from tools.coach.claims import false_claims
from tools.coach.table_facts import TableFacts
from tools.hand.brute_force import BruteForce
from tools.harness.driver import Driver


class Checks:
    def __init__(self, game: Driver, rng: Random) -> None:
        self.game, self.rng = game, rng
        self.view, self.laid = game.live.view, game.live.hand.groups
        self.truth = BruteForce(self.view.hand, self.view.wild, self.view.rules)
        self.can_win = bool(self.view.drawn) and self.truth.can_win()

    def all(self) -> Iterator[str]:
        """The last check makes a move, and the others leave the hand as it was laid."""
        checks = self.pointers, self.guard, self.hint, self.outs, self.arrange, self.verdict
        for check in (*checks, self.move):
            yield from (f"{check.__name__}: {fault}" for fault in check())

    def pointers(self) -> Iterator[str]:
        game, has_pure = self.game, bool(self.truth.pure_sequences())
        is_unlaid = has_pure and Kind.PURE not in map(self.truth.kind, self.laid)
        if ("You hold a pure sequence" in game.text) != (is_unlaid and not self.can_win):
            yield "a pure sequence is pointed out, or not, wrongly"
        if ("press Declare" in game.text) != self.can_win:
            yield "a win is pointed out, or not, wrongly"
        if is_unlaid and Kind.PURE not in map(self.truth.kind, self._after_adopting()):
            yield "adopting the suggestion lays no pure sequence"

    def guard(self) -> Iterator[str]:
        game, view = self.game, self.view
        if not view.drawn:
            return
        card = self.rng.choice(view.hand)
        groups = removed(self.laid, card)
        if BruteForce(without(view.hand, card), view.wild, view.rules).can_win():
            return
        game.table.do(MoveAttempt(game.state.declaration(card)))
        game.frame()
        text, kinds = game.text, [self.truth.kind(group) for group in groups]
        game.scene.close()
        sequences = sum(len(g) // 3 for g, k in zip(groups, kinds, strict=True) if k.is_sequence)
        loose = [group for group, kind in zip(groups, kinds, strict=True) if kind is Kind.LOOSE]
        form = "({})" if len(loose) > 1 else "{}"
        expected = "Left over: " + " ".join(form.format(cards_text(group)) for group in loose)
        if Kind.PURE not in kinds:
            expected = "no pure sequence"
        elif view.wild is None:
            expected = "a gamble"
        elif sequences < 2:
            expected = "no second sequence"
        if expected not in text:
            yield f"“{expected}” is not in “{text}”"

    def hint(self) -> Iterator[str]:
        game, view = self.game, self.view
        game.key("h")
        game.settle()
        if game.state.advice.hint.playing_on:
            game.key("h")
        given, names = game.state.advice.hint, game.state.names
        cards = (*view.hand, view.open_pile[-1]) if given.move == Draw(Pile.OPEN) else view.hand
        kept = cards if given.plan.thrown is None else without(cards, given.plan.thrown)
        text, facts = (
            reasons_text(given.reasons, view, names),
            TableFacts(view, kept, given.plan.groups),
        )
        yield from false_claims(text, facts, given.move, names)
        on_screen = *self.laid, *(game.state.suggestion.shown if game.state.suggestion else ())
        # A pair that may yet make a group is named by its cards, and is no group to lay.
        reasons = (why for why in given.reasons if why.fact not in MERE_CHANCES)
        named = [group for why in reasons for group in (why.cards, why.others)]
        for group in named:
            held = tuple(card for card in group if card in view.hand)
            is_kept = given.plan.thrown not in group
            is_rival = any(other != group and {*other} & {*group} for other in named)
            if len(held) > 1 and is_kept and not is_rival and not _lies_in(held, on_screen):
                yield f"{cards_text(held)} is nowhere on screen: {text}"
        if not (game.state.suggestion and game.state.suggestion.taken):
            self._after_adopting()
        elif sorted(flatten(game.state.suggestion.adopted)) != sorted(cards):
            yield "the groups to adopt are not those of the hand with the open card"
        game.table.adviser.forget_hint()

    def outs(self) -> Iterator[str]:
        game = self.game
        game.key("p")
        game.settle()
        (plan, first, others), view = astuple(game.state.outs), self.view
        if plan.distance and not (first or others or "is left to draw" in game.text):
            yield "no card is listed"
        if (plan.distance == 0) != (self.can_win or (not view.drawn and self.truth.can_win())):
            yield "it is wrong about being ready to declare"
        kept = view.hand if plan.thrown is None else without(view.hand, plan.thrown)
        for face in [*first][:2]:
            after = BruteForce(
                as_copies([card.face for card in (*kept, face)]), view.wild, view.rules
            )
            if "makes a pure sequence" in game.text and not after.pure_sequences():
                yield f"{face} makes no pure sequence"
            if "makes a second sequence" in game.text and not after.has_two_sequences():
                yield f"{face} makes no second sequence"
        game.key("p")

    def arrange(self) -> Iterator[str]:
        game, truth, (wild, rules) = self.game, self.truth, (self.view.wild, self.view.rules)
        game.key("a")
        groups, text = game.live.hand.groups, game.text
        self._restore()
        finished = tuple(group for group in self.laid if truth.kind(group) is not Kind.LOOSE)
        if self.can_win:
            could_keep = any(truth.keeps(win, finished) for win in truth.wins())
            if not judge(groups[:-1], wild, rules).valid:
                yield "the cards can win, and do not"
            elif could_keep and not truth.keeps(groups, finished):
                yield "the win breaks a finished group needlessly"
        elif judge(groups, wild, rules).count != least_count(self.view.hand, wild, rules):
            yield "the groups are not the cheapest"
        gives_up = not self.can_win and "second_sequence" in judge(groups, wild, rules).lacks
        if ("give up a second sequence" in text) != (gives_up and truth.has_two_sequences()):
            yield "a sequence is given up unsaid, or said to be and is not"
        unchanged = [group for group in finished if group in groups]
        if any(groups.index(left) > groups.index(right) for left, right in pairwise(unchanged)):
            yield "finished groups change their order"
        pairs = [] if truth.pure_sequences() else self._neighbours()
        if pairs and not any(_lies_in(pair, groups) for pair in pairs):
            yield "no two neighbours of a suit are left together"

    def verdict(self) -> Iterator[str]:
        """What Check a hand says of the same cards."""
        view, truth = self.view, self.truth
        if view.drawn:
            return
        text = lack_at_best(read_ungrouped(view.hand, view.wild, view.rules).final)
        expected = "" if truth.can_win() else "every card in a group"
        if not truth.has_two_sequences():
            expected = "a second sequence" if truth.pure_sequences() else "a pure sequence"
        if text.partition(".")[0] != (expected and f"The hand needs {expected}"):
            yield f"“{text}” should name {expected or 'nothing'}"

    def move(self) -> Iterator[str]:
        """A draw moves no card, and a discard only those to its right."""
        game, before = self.game, self._places()
        still = flatten(self.laid)
        if self.view.drawn:
            card = self.rng.choice(still)
            if game.state.objection(Discard(card)):
                return
            game.live.play(Discard(card))
            still = still[: still.index(card)]
        else:
            game.live.play(Draw(Pile.CLOSED))
        after = self._places()
        is_row_full = len(self.laid) == MAX_GROUPS and not self.view.drawn
        if not is_row_full and any(before[card] != after[card] for card in still):
            yield "the hand does not hold still"

    def _after_adopting(self) -> Grouping:
        game = self.game
        if "adopt" in game.controls:
            game.key("y")
        groups = game.live.hand.groups
        assert sorted(flatten(groups)) == sorted(self.view.hand)
        assert "at most eight" not in game.text
        self._restore()
        return groups

    def _restore(self) -> None:
        self.game.live.regroup(self.laid)
        self.game.table.effects.clear_toast()
        self.game.lay_out_anew()

    def _places(self) -> dict[Card, tuple[float, ...]]:
        zones = self.game.state.hand_layout(self.game.table.layout).zones
        rects = (tuple(rect) for zone in zones for rect in zone.cards)
        return dict(zip(self.game.live.hand.cards, rects, strict=True))

    def _neighbours(self) -> list[Cards]:
        naturals = [card for card in self.truth.cards if not card.is_joker(self.view.wild)]
        return [
            (low, high)
            for low, high in combinations(naturals, 2)
            if low.suit == high.suit and high.rank - low.rank in (1, 12)
        ]


def _lies_in(cards: Cards, groups: Grouping) -> bool:
    return any(faces_of(cards) <= faces_of(group) for group in groups)
