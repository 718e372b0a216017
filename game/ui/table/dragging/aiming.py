"""Works out where a drag would land. It aims at the groups as they lay when the drag began."""

from itertools import pairwise

from msgspec.structs import replace
from pygame import Vector2

from game.engine.actions import Pile
from game.engine.cards import Cards, Grouping
from game.engine.groups import Kind, kind_of
from game.engine.view import View
from game.hand.grouping import HandTarget, group_of
from game.ui.kit.canvas import box
from game.ui.table.dragging.drag import AreaTarget, Drag
from game.ui.table.layout import PILE_PITCH, HandLayout, TableLayout

GAP_REACH, PAUSE_SECONDS = 11, 0.6
"""A pointer that rests this near the middle of a gap, for this long, starts a new group there."""
PILE_DROP_MARGIN = 70
DOUBTFUL_SHARE = 0.3
"""On this much of the Declare slot, next to the open pile, a card may be meant for either."""


def drag_moved_to(
    before: Drag,
    pointer: Vector2,
    table: TableLayout,
    hand: HandLayout,
    groups: Grouping,
    view: View,
    now: float,
) -> Drag:
    """Return the drag moved to `pointer`, with the target that it would land on from there."""
    drag = replace(before, pointer=pointer, over_gap=None)
    top = hand.zones[0].rect.top
    card = box(drag.centre, *hand.zones[0].cards[0].size)
    lies_on_a_pile = card.bottom < top and card.collidelist([table.open, table.slot]) >= 0
    if pointer.y < top - card.h / 2 or lies_on_a_pile:
        is_brought_down = pointer.y > table.closed.bottom + PILE_DROP_MARGIN / 4
        drawn = AreaTarget.HAND if is_brought_down else None
        return replace(drag, target=drawn if drag.pile else _pile_under(drag, table))
    if drag.by_label:
        return replace(drag, target=_target_for_whole_group(drag, hand, groups))
    if table.main_button.collidepoint(pointer):
        return replace(drag, target=AreaTarget.HAND if drag.pile else AreaTarget.OPEN_PILE)
    if _is_over_new_group(drag, hand):
        return replace(drag, target=HandTarget(len(groups)))
    if pointer.y >= top and (gap := _gap_at(hand, pointer.x)):
        since = before.over_gap[1] if before.over_gap and before.over_gap[0] == gap else now
        drag = replace(drag, over_gap=(gap, since))
        if now - since >= PAUSE_SECONDS:
            return replace(drag, target=HandTarget(gap))
    target = _target_in_nearest_group(drag, hand, groups)
    if drag.pile and pointer.y < top and _would_spoil_group(drag, groups[target.group], view):
        return replace(drag, target=AreaTarget.HAND)
    return replace(drag, target=target)


def _would_spoil_group(drag: Drag, group: Cards, view: View) -> bool:
    def is_finished(cards: Cards) -> bool:
        return kind_of(cards, view.wild, view.rules) is not Kind.LOOSE

    stays_whole = drag.pile is Pile.OPEN and is_finished(group + drag.cards)
    return is_finished(group) and not stays_whole


def _is_over_new_group(drag: Drag, hand: HandLayout) -> bool:
    """Whether the pointer has reached New group, or the card has and is clear of the last group."""
    if hand.new_group is None:
        return False
    is_clear = drag.pointer.x > hand.zones[-1].rect.right + hand.card_width / 2
    reach = drag.centre.x + hand.card_width / 2 if is_clear else drag.pointer.x
    return max(reach, drag.pointer.x) >= hand.new_group.left


def _pile_under(drag: Drag, table: TableLayout) -> AreaTarget | None:
    """Return the pile under the drag. A discard that overshoots a little does not declare."""
    margin = PILE_DROP_MARGIN
    slot = table.slot.inflate(margin, 2 * margin).move(margin / 2, 0)
    if slot.collidepoint(drag.pointer) and drag.centre.x > slot.left:
        clear_from = table.slot.left + table.slot.w * DOUBTFUL_SHARE
        is_clear = min(drag.centre.x, drag.pointer.x) > clear_from
        return AreaTarget.DECLARE_SLOT if is_clear else AreaTarget.BETWEEN_PILE_AND_SLOT
    near = table.open.inflate(PILE_PITCH - table.open.w + margin, 2 * margin)
    hit = near.collidepoint(drag.pointer) or near.collidepoint(drag.centre)
    return AreaTarget.OPEN_PILE if hit else None


def _target_in_nearest_group(drag: Drag, hand: HandLayout, groups: Grouping) -> HandTarget:
    x = drag.pointer.x
    distances = [max(zone.rect.left - x, x - zone.rect.right) for zone in hand.zones]
    index = distances.index(min(distances))
    rects, group = hand.zones[index].cards, groups[index]
    staying = sum(card not in drag.cards for card in group)
    steps = (drag.centre.x - rects[0].centerx) / hand.step
    position = round(steps) if staying < len(group) else int(steps + 1)
    return HandTarget(index, min(max(position, 0), staying))


def _target_for_whole_group(drag: Drag, hand: HandLayout, groups: Grouping) -> HandTarget:
    own = group_of(groups, drag.cards[0])
    if hand.zones[own].rect.left <= drag.pointer.x <= hand.zones[own].rect.right:
        return HandTarget(own)
    return HandTarget(sum(zone.rect.centerx < drag.pointer.x for zone in hand.zones))


def _gap_at(hand: HandLayout, x: float) -> int | None:
    for index, (left, right) in enumerate(pairwise(hand.zones), start=1):
        if abs((left.rect.right + right.rect.left) / 2 - x) <= GAP_REACH:
            return index
    return None
