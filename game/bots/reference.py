"""The two plain bots that the others are measured against."""

from abc import abstractmethod
from random import Random

from game.analysis.distance import distance
from game.analysis.exact.counts import points_after_discards
from game.analysis.exact.packing import pack_hand
from game.analysis.exact.target_hands import nearest_targets
from game.bots.bot import BaseBot, BotMove
from game.engine.actions import Discard, Draw, Pile
from game.engine.cards import Card, Cards
from game.engine.legality import refusal
from game.engine.moves import winning_move
from game.engine.view import Phase, View

LEAST_POINTS_SAVED = 3


class _ReferenceBot(BaseBot):
    """A bot that declares when it can, never drops, and never throws back an open card it took."""

    @abstractmethod
    def wants_card(self, view: View, offered: Card) -> bool: ...

    @abstractmethod
    def discard_results(self, view: View, cards: Cards) -> dict[Card, tuple[int, int]]:
        """For each discard, the distance left (0 if the bot ignores it) and the uncapped points."""

    def play(self, view: View, rng: Random) -> BotMove:
        if view.phase is Phase.DRAW:
            may_take = not refusal(view, Draw(Pile.OPEN))
            takes = may_take and self.wants_card(view, view.open_pile[-1])
            return BotMove(Draw(Pile.OPEN if takes else Pile.CLOSED))
        left = self.discard_results(view, view.hand)
        if (0, 0) in left.values() and (win := winning_move(view)):
            return BotMove(win)
        barred_face = view.just_taken.face if view.just_taken else None
        cards = [card for card in view.hand if card.face != barred_face]
        # A joker is worth no points, so it goes only when nothing else is as good.
        costs = {card: (left[card.face], -card.points(view.wild)) for card in cards}
        least = min(costs.values())
        return BotMove(Discard(rng.choice([card for card in cards if costs[card] == least])))


class MinDist(_ReferenceBot):
    def wants_card(self, view: View, offered: Card) -> bool:
        left = self.discard_results(view, (*view.hand, offered))
        return min(left.values())[0] < left[offered.face][0]

    def discard_results(self, view: View, cards: Cards) -> dict[Card, tuple[int, int]]:
        hand = pack_hand(cards, view.wild, view.rules)
        distances, points = nearest_targets(hand).distances, points_after_discards(hand).least
        results = zip(distances.tolist(), points.tolist(), strict=True)
        return dict(zip(hand.thrown, results, strict=True))


class MinScore(_ReferenceBot):
    def wants_card(self, view: View, offered: Card) -> bool:
        cards = (*view.hand, offered)
        counts = _points_left(view, cards)
        after = min(counts.values())
        wins = after == 0 and distance(cards, view.wild, view.rules) == 0
        return wins or counts[offered.face] - after >= LEAST_POINTS_SAVED

    def discard_results(self, view: View, cards: Cards) -> dict[Card, tuple[int, int]]:
        return {face: (0, count) for face, count in _points_left(view, cards).items()}


def _points_left(view: View, cards: Cards) -> dict[Card, int]:
    """The uncapped points left by throwing each face."""
    hand = pack_hand(cards, view.wild, view.rules)
    return dict(zip(hand.thrown, points_after_discards(hand).least.tolist(), strict=True))
