"""A seat's legal moves, and how a declaration or a loser's show would be judged."""

from game.engine.actions import Declare, Discard, Draw, Drop, Move, Pile, Rejoin, Show
from game.engine.cards import RANKS, Card, Cards, Wild, without
from game.engine.groups import (
    Arrangement,
    judge,
)
from game.engine.legality import refusal
from game.engine.rules import Rules
from game.engine.scoring import losing_outcome
from game.engine.solver import best_arrangement, least_count
from game.engine.view import Phase, View, has_drawn


def legal_moves(view: View) -> list[Move]:
    """Every move that the seat may make now. Where a move carries groups, they are the best."""
    moves: list[Move] = [Draw(Pile.CLOSED), Draw(Pile.OPEN), Drop(), Rejoin(True), Rejoin(False)]
    if view.drawn:
        moves += [*map(Discard, view.hand), *(declaration(view, card) for card in view.hand)]
    if view.phase is Phase.DECLARE:
        moves.append(best_show(view))
    return [move for move in moves if not refusal(view, move)]


def declaration(view: View, card: Card) -> Declare:
    """A declaration with `card` face down. It has the best groups if the rules need groups."""
    return _cheapest_declaration(view.hand, card, view.wild, view.rules)


def _cheapest_declaration(cards: Cards, card: Card, wild: Wild, rules: Rules) -> Declare:
    if not rules.judged_as_grouped:
        return Declare(card)
    return Declare(card, best_arrangement(without(cards, card), wild, rules).grouping)


def best_show(view: View) -> Show:
    return Show(best_arrangement(view.hand, view.wild, view.rules).grouping)


def show_cost(view: View, hand: Arrangement) -> int:
    """The points that the seat pays as a loser if it shows its hand in this arrangement."""
    return losing_outcome(hand, has_drawn(view.events, view.seat), view.rules).points


def points_lost_by(view: View, show: Show) -> int:
    """How many more points this show costs the seat than its best arrangement would."""
    shown = judge(show.groups, view.wild, view.rules)
    least = best_arrangement(view.hand, view.wild, view.rules)
    return max(show_cost(view, shown) - show_cost(view, least), 0)


def declared_hand(cards: Cards, move: Declare, wild: Wild, rules: Rules) -> Arrangement:
    """Judge a declaration from fourteen cards: as grouped or at best, as the rules say.

    Where an unseen closed joker could spoil a pure sequence, the worst case is returned.
    """

    def judged_with(rank: Wild) -> Arrangement:
        if rules.judged_as_grouped:
            return judge(move.groups, rank, rules)
        return best_arrangement(without(cards, move.card), rank, rules)

    hand = judged_with(wild)
    if hand.valid and wild is None and not rules.wild_in_pure:
        return min((hand, *map(judged_with, RANKS)), key=lambda each: each.valid)
    return hand


def wins_without(cards: Cards, card: Card, wild: Wild, rules: Rules) -> bool:
    """Whether declaring from these fourteen cards with `card` face down is certain to win."""
    return declared_hand(cards, _cheapest_declaration(cards, card, wild, rules), wild, rules).valid


def is_wrong_declaration(view: View, move: Move) -> bool:
    """Whether this legal move declares a hand that is not certain to be valid."""
    return (
        isinstance(move, Declare)
        and not declared_hand(view.hand, move, view.wild, view.rules).valid
    )


def spare_card(cards: Cards, wild: Wild, rules: Rules) -> Card | None:
    """The highest-point card of fourteen whose removal leaves a valid hand, or None."""
    # The spare card is worth at least the least count of all fourteen, which rules out most cards.
    least = least_count(cards, wild, rules)
    tried = set()
    for card in sorted(cards, key=lambda card: -card.points(wild)):
        if card.points(wild) >= least and card.face not in tried:
            tried.add(card.face)
            if wins_without(cards, card, wild, rules):
                return card
    return None


def winning_move(view: View) -> Declare | None:
    spare = spare_card(view.hand, view.wild, view.rules) if view.drawn else None
    return None if spare is None else declaration(view, spare)
