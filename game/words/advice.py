"""The coach's reasons. Each states a fact of the analysis that favours the best move."""

from dataclasses import dataclass

from game.analysis.beliefs.memory import recall
from game.analysis.value.decision import Decision, KeptHand
from game.analysis.value.grading import Grade
from game.analysis.value.ranking import RankedMove, card_to_throw, entry_for
from game.engine.actions import Declare, Discard, Draw, Drop, Move, Pile
from game.engine.cards import JOKER, Card, without
from game.engine.groups import Arrangement, Group, Kind, Lack, kind_of
from game.engine.rules import MAX_POINTS
from game.engine.solver import best_arrangement
from game.engine.view import View
from game.words.cards import KIND_NAMES, NEEDS, card_text, counted

LOOKS_CLOSE = 0.2
"""The chance of a declaration before the next turn from which the coach mentions it."""
TELLING_GIFT = 0.3
"""The points by which one discard must be safer than another for that to be a reason."""


def instruction(move: Move, view: View) -> str:
    """A draw, drop, discard or declaration as an instruction."""
    match move:
        case Draw(Pile.OPEN):
            return f"Take {_named(view.open_pile[-1])}"
        case Draw():
            return "Draw from the closed deck"
        case Discard(card):
            return f"Throw {_named(card)}"
        case Declare(card):
            return f"Declare with {_named(card)} face down"
    return f"Drop for {view.drop_cost}"


@dataclass(frozen=True)
class Advice:
    view: View
    seen: Decision
    ranked: tuple[RankedMove, ...]
    next_name: str

    @property
    def best(self) -> RankedMove:
        return self.ranked[0]

    def for_best(self) -> str:
        return self._advising(self._reason())

    def against(self, played: RankedMove, grade: Grade) -> str:
        """Why the best move beats the one played."""
        if grade is Grade.BEST:
            return f"As good as the coach's choice. {self.for_best()}"
        if isinstance(played.move, Drop):
            return self._advising(self._why_play_on())
        if isinstance(self.best.move, Discard):
            return self._advising(self._why_keep(played.hand))
        return self.for_best()

    def against_wrong(self, shown: Arrangement) -> str:
        wrong = f"A wrong declaration costs {MAX_POINTS}: the hand {NEEDS[shown.lacks[0]]}."
        better = instruction(self.best.move, self.view)
        if isinstance(self.best.move, Declare) and self.view.rules.judged_as_grouped:
            return f"{wrong} {better} after regrouping."
        return f"{wrong} {better} instead."

    def _advising(self, reason: str) -> str:
        return f"{instruction(self.best.move, self.view)}: {reason}."

    def _reason(self) -> str:
        match self.best.move:
            case Draw(Pile.OPEN):
                return self._why_take()
            case Draw():
                return self._why_draw()
            case Discard():
                return self._why_throw()
            case Declare():
                return "the other thirteen cards make a valid hand"
        return self._why_drop()

    def _why_take(self) -> str:
        now, then, offered = self.seen.present, self.best.hand, self.view.open_pile[-1]
        if then.distance == 0:
            return "you can then declare"
        group = self._group_of(offered, instead_of=then.thrown)
        if offered.is_joker(self.view.wild):
            it = "it is a joker and"
        elif group.kind is not Kind.LOOSE:
            it = f"it fits a {KIND_NAMES[group.kind].lower()} and"
        else:
            it = "it"
        if then.distance < now.distance:
            return f"{it} brings you to {_away(then)}"
        if then.distance == now.distance and then.outs > now.outs:
            return f"{it} raises the unseen cards that help you from {now.outs} to {then.outs}"
        if then.points < now.points:
            return f"{it} cuts your count from {now.points} to {then.points}"
        return f"holding it in place of {_named(then.thrown)} is worth more than a blind draw"

    def _why_draw(self) -> str:
        now, offered = self.seen.present, _named(self.view.open_pile[-1])
        taking = entry_for(self.ranked, Draw(Pile.OPEN))
        if now.distance == 0:
            return "your hand is valid, so you can declare whatever comes"
        if taking is None:
            return "a discarded joker cannot be taken"
        if min(option.distance for option in self.seen.options) < now.distance:
            return f"{offered} helps, but less than a blind draw, with {_unseen(now)} to hope for"
        return f"{offered} brings you no closer, and {_unseen(now)} would"

    def _why_drop(self) -> str:
        lacks = best_arrangement(self.view.hand, self.view.wild, self.view.rules).lacks
        no_pure = " with no pure sequence" if Lack.PURE_SEQUENCE in lacks else ""
        worse = _points(self.best.value - self.ranked[1].value)
        return f"you are {_away(self.seen.present)}{no_pure}, and playing on is {worse} worse"

    def _why_play_on(self) -> str:
        if self.view.drop_puts_out:
            return f"a drop of {self.view.drop_cost} puts you out of the pool"
        if self.best.hand.distance == 0:
            return "you can then declare"
        return f"at {_away(self.best.hand)}, playing on is cheaper than a drop"

    def _why_throw(self) -> str:
        chosen, options = self.best.hand, self.seen.options
        handiest = max(options, key=lambda option: option.value)
        if handiest.gift - chosen.gift >= TELLING_GIFT:
            danger = self._danger_of(handiest) or f"it is more likely to help {self.next_name}"
            return f"{self._role_of(chosen)}. Keep {_named(handiest.thrown)}: {danger}"
        fastest = min(options, key=lambda option: (option.distance, -option.outs, option.points))
        if chosen.points < fastest.points and self.seen.threat >= LOOKS_CLOSE:
            return f"someone may declare soon, and this leaves a count of only {chosen.points}"
        closer = "brings" if chosen.outs == 1 else "bring"
        return f"{self._role_of(chosen)}. {_unseen(chosen)} then {closer} you closer"

    def _why_keep(self, other: KeptHand) -> str:
        """Against another discard."""
        chosen, card = self.best.hand, _named(other.thrown)
        if chosen.distance < other.distance:
            return f"that leaves you {_away(chosen)}, and throwing {card} leaves {other.distance}"
        if other.thrown.is_joker(self.view.wild):
            return f"{card} is a joker, which costs nothing and can fill any gap"
        if danger := self._danger_of(other):
            return f"it is safer than {card}, as {danger}"
        gains = []
        if chosen.distance == other.distance and chosen.outs > other.outs:
            gains.append(f"{_unseen(chosen)} to bring you closer, not {other.outs}")
        if chosen.points < other.points:
            gains.append(f"a count of {chosen.points}, not {other.points}")
        if gains:
            return f"that leaves {', and '.join(gains)}"
        if other.gift - chosen.gift > chosen.value - other.value:
            return f"{card} is more likely to help {self.next_name}"
        if chosen.thrown.points(self.view.wild) > other.thrown.points(self.view.wild):
            return f"it would cost more than {card} if left loose"
        return f"{card} is worth more to your hand over the next few draws"

    def _danger_of(self, other: KeptHand) -> str | None:
        """The pick-up that makes another discard riskier than the best one, if there is one."""
        if other.gift - self.best.hand.gift < TELLING_GIFT:
            return None
        holds = recall(self.view).trails[self.seen.next_player].holds
        related = [card for card in holds if self._go_together(card, other.thrown)]
        return f"{self.next_name} took {_named(related[-1])}" if related else None

    def _role_of(self, chosen: KeptHand) -> str:
        """What sets a discard apart from the others."""
        hand, face = self.view.hand, chosen.thrown
        card, cost = card_to_throw(self.view, face), face.points(self.view.wild)
        others = [option for option in self.seen.options if option is not chosen]
        as_close = [option for option in others if option.distance <= chosen.distance]
        if not as_close:
            return "any other discard sets you back"
        if not cost:
            return "your hand can spare a joker"
        if sum(held.face == face for held in hand) > 1:
            return "you hold another"
        if not any(self._go_together(card, held) for held in hand):
            return f"it costs {cost} and joins nothing"
        if all(chosen.points < option.points for option in as_close):
            return f"that leaves just {counted(chosen.points, 'point')} in hand"
        if any(option.distance < chosen.distance for option in as_close):
            return "the slower hand has the better prospects"
        if all(chosen.outs > option.outs for option in as_close):
            return "that keeps the most draws useful"
        return f"it costs {cost}, and you are just as close without it"

    def _go_together(self, card: Card, other: Card) -> bool:
        """Whether two cards, each standing for itself, could be in one group of three."""
        kind = kind_of((card, other, JOKER), wild=0, rules=self.view.rules)
        return kind is not Kind.LOOSE and JOKER not in (card.face, other.face)

    def _group_of(self, offered: Card, instead_of: Card) -> Group:
        kept = (*without(self.view.hand, card_to_throw(self.view, instead_of)), offered)
        groups = best_arrangement(kept, self.view.wild, self.view.rules).groups
        return next(group for group in groups if offered in group.cards)


def _named(card: Card) -> str:
    return card_text(card) if card.rank else "the joker"


def _away(hand: KeptHand) -> str:
    return f"{counted(hand.distance, 'card')} from valid"


def _unseen(hand: KeptHand) -> str:
    return counted(hand.outs, "unseen card")


def _points(amount: float) -> str:
    return f"about {counted(round(amount), 'point')}" if amount >= 1 else "slightly"
