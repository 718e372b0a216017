"""A seat's legal moves, and how a declaration or a loser's show would be judged."""

from collections.abc import Iterator
from itertools import combinations

from game.engine.actions import Declare, Discard, Draw, Drop, Move, Pile, Rejoin, Show
from game.engine.cards import RANKS, Card, Cards, Grouping, Wild, flatten, without
from game.engine.groups import (
    FULL_SET,
    SMALLEST_GROUP,
    Arrangement,
    Kind,
    is_triplet,
    judge,
    kind_of,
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
    return _declaration(view.hand, card, view.wild, view.rules)


def _declaration(cards: Cards, card: Card, wild: Wild, rules: Rules) -> Declare:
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
    return declared_hand(cards, _declaration(cards, card, wild, rules), wild, rules).valid


def wrongly_declared(view: View, move: Move) -> Arrangement | None:
    """The judged hand if this legal move is a wrong declaration; otherwise None.

    If just one of the player's own groups is at fault, the hand keeps the player's grouping.
    """
    if not isinstance(move, Declare):
        return None
    hand = declared_hand(view.hand, move, view.wild, view.rules)
    if hand.valid:
        return None
    own = judge(move.groups, hand.wild, view.rules)
    flawed = [len(group.cards) for group in own.groups if not group.counts]
    has_one_bad_group = own.lacks == hand.lacks and len(flawed) == 1 and flawed[0] <= FULL_SET
    return own if has_one_bad_group else hand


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


def wins_with_a_tanala(hand: Arrangement, rules: Rules) -> bool:
    """Whether the hand wins with a tanala, in any grouping unless it is judged as grouped."""
    cards = tuple(sorted(flatten(hand.grouping)))
    has_triplet = any(is_triplet(cards[start : start + 3]) for start in range(len(cards)))
    if not (hand.valid and rules.tanala and has_triplet):
        return False
    groupings = [hand.grouping] if rules.judged_as_grouped else _groupings(cards, hand.wild, rules)
    return any(
        each.valid and any(g.kind is Kind.PURE and is_triplet(g.cards) for g in each.groups)
        for each in (judge(grouping, hand.wild, rules) for grouping in groupings)
    )


def _groupings(cards: Cards, wild: Wild, rules: Rules) -> Iterator[Grouping]:
    """Every way to put all the cards into sequences and sets."""
    if not cards:
        yield ()
    for size in range(SMALLEST_GROUP, len(cards) + 1):
        for others in combinations(cards[1:], size - 1):
            group = (cards[0], *others)
            if kind_of(group, wild, rules) is not Kind.LOOSE:
                rest = tuple(card for card in cards if card not in group)
                yield from ((group, *more) for more in _groupings(rest, wild, rules))
