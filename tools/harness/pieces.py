"""Describes the piles, groups and cards as controls, so that a driver can find them by name."""

from collections.abc import Iterator

from game.engine.actions import Pile
from game.engine.view import Phase
from game.ui.kit.controls import Control, Role
from game.ui.table.layout import TableLayout, hand_layout
from game.ui.table.state import TableState
from game.words.cards import card_text, group_label, wild_text
from game.words.catalogue import say


def piece_controls(state: TableState, layout: TableLayout) -> Iterator[Control]:
    view, may_discard = state.view, state.awaits(Phase.DISCARD)
    top, count = "".join(map(card_text, view.open_pile[-1:])), str(view.closed_count)
    for name, rect, label, value, usable in (
        ("wild-card", layout.turned, wild_text(view.wild), "", False),
        ("closed-deck", layout.closed, say("Closed deck"), count, state.can_draw(Pile.CLOSED)),
        ("open-pile", layout.open, say("Open pile"), top, state.can_draw(Pile.OPEN) or may_discard),
        ("declare-slot", layout.slot, say("Declare"), "", may_discard),
    ):
        yield Control(name, rect, label=label, role=Role.PILE, value=value, is_disabled=not usable)
    if not state.groups:
        return
    hand = hand_layout(layout, list(map(len, state.groups)), state.spaced_for)
    groups = zip(state.reading.hand.groups, hand.zones, strict=True)
    for number, (group, zone) in enumerate(groups, start=1):
        label = group_label(group) if state.help.group_labels else ""
        yield Control(f"group-{number}", zone.rect, label=label, role=Role.GROUP)
        for card, rect in zip(group.cards, zone.cards, strict=True):
            label, is_on = card_text(card), card in state.selection
            yield Control(f"card-{card!r}", rect, label=label, role=Role.CARD, is_on=is_on)
    if hand.new_group:
        yield Control("new-group", hand.new_group, label=say("New group"), role=Role.GROUP)
