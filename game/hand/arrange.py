"""The Arrange command: group a hand for the fewest points, then the rest into near-groups."""

from functools import lru_cache
from itertools import groupby

from game.engine.cards import HAND_SIZE, Cards, Grouping, Wild, flatten, total_points, without
from game.engine.groups import Arrangement, Kind, Lack
from game.engine.moves import spare_card
from game.engine.rules import Rules
from game.engine.solver import best_arrangement
from game.hand.labels import is_near_group
from game.hand.near_groups import best_near_groups, has_open_ends, is_run
from game.hand.runs import in_order
from game.hand.sorting import by_rank, naturals_and_jokers


@lru_cache(maxsize=16)  # The hands that a spectator sees are arranged on every frame.
def arranged(cards: Cards, wild: Wild, rules: Rules) -> Grouping:
    """The hand in order: finished groups, near-groups, spare jokers, then unrelated cards."""
    if len(cards) > HAND_SIZE and (spare := spare_card(cards, wild, rules)):
        return (*arranged(without(cards, spare), wild, rules), (spare,))
    best = _with_fewest_jokers(cards, wild, rules)
    finished = [
        group.cards
        for kind in (Kind.PURE, Kind.IMPURE, Kind.SET)
        for group in best.groups
        if group.kind is kind
    ]
    naturals, jokers = naturals_and_jokers(_excluding(cards, tuple(finished)), wild)
    near_groups = _add_jokers(best_near_groups(naturals), jokers, bool(finished), wild, rules)
    if rules.has_tanalas:
        near_groups += _identical_cards(_excluding(naturals, near_groups))
    junk = by_rank(_excluding(naturals, near_groups), wild)
    return tuple(filter(None, (*finished, *near_groups, _excluding(jokers, near_groups), *junk)))


def _with_fewest_jokers(cards: Cards, wild: Wild, rules: Rules) -> Arrangement:
    """A best arrangement of the cards, less any joker that it can do without."""
    best = best_arrangement(cards, wild, rules)
    if best.valid or Lack.PURE_SEQUENCE in best.lacks:
        return best
    pure = best.grouping[0]
    for joker in reversed(naturals_and_jokers(_excluding(cards, (pure,)), wild)[1]):
        fewer = best_arrangement(without(cards, joker), wild, rules)
        if fewer.count > best.count or not {*fewer.lacks} <= {*best.lacks}:
            break
        best, cards = fewer, without(cards, joker)
    return best


def _add_jokers(
    near_groups: Grouping, jokers: Cards, has_pure: bool, wild: Wild, rules: Rules
) -> Grouping:
    """The near-groups, with a joker added to those that gain most. Finished ones come first."""
    unfinished = [group for group in near_groups if is_near_group(group, wild, rules)]
    if not has_pure and (runs := list(filter(is_run, unfinished))):
        # The run that is likeliest to become a pure sequence gets no joker.
        unfinished.remove(max(runs, key=lambda run: (has_open_ends(run), -len(run))))
    # A joker helps most in a run whose missing card is hard to draw, and among high-point cards.
    unfinished.sort(key=lambda g: (_is_open_ended_pair(g), not is_run(g), -total_points(g, wild)))
    filled = {
        group: in_order((*group, joker), wild, rules)
        for group, joker in zip(unfinished, jokers, strict=False)
    }
    groups = (filled.get(group, group) for group in near_groups)
    return tuple(sorted(groups, key=lambda group: is_near_group(group, wild, rules)))


def _identical_cards(cards: Cards) -> Grouping:
    alike = (tuple(same) for _, same in groupby(sorted(cards), key=lambda card: card.face))
    return tuple(group for group in alike if len(group) > 1)


def _is_open_ended_pair(near_group: Cards) -> bool:
    return len(near_group) == 2 and has_open_ends(near_group)


def _excluding(cards: Cards, groups: Grouping) -> Cards:
    taken = flatten(groups)
    return tuple(card for card in cards if card not in taken)
