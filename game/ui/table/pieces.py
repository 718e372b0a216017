"""The piles, groups and cards described as controls, for whatever cannot see the picture."""

from collections.abc import Iterator

from game.engine.actions import Draw, Pile
from game.engine.view import Phase
from game.ui.kit.controls import Control, Role
from game.ui.table.layout import TableLayout, hand_layout
from game.ui.table.state import TableState
from game.words.cards import card_text, group_label, wild_text
from game.words.catalogue import say


def pieces_on(state: TableState, layout: TableLayout) -> Iterator[Control]:
    view, may_discard = state.view, state.awaits(Phase.DISCARD)
    may_draw = {pile: state.awaits(Phase.DRAW) and not state.objection(Draw(pile)) for pile in Pile}
    top = "".join(map(card_text, view.open_pile[-1:]))
    for name, rect, label, value, is_usable in (
        ("wild-card", layout.turned, wild_text(view.wild), "", False),
        (
            "closed-deck",
            layout.closed,
            say("Closed deck"),
            view.closed_count,
            may_draw[Pile.CLOSED],
        ),
        ("open-pile", layout.open, say("Open pile"), top, may_draw[Pile.OPEN] or may_discard),
        ("declare-slot", layout.slot, say("Declare"), "", may_discard),
    ):
        yield Control(
            name, rect, label=label, role=Role.PILE, value=str(value), is_disabled=not is_usable
        )
    if not state.groups:
        return
    hand = hand_layout(layout, list(map(len, state.groups)))
    for number, (group, zone) in enumerate(
        zip(state.as_grouped.groups, hand.zones, strict=True), 1
    ):
        label = "" if state.options.hides_verdicts else group_label(group)
        yield Control(f"group-{number}", zone.rect, label=label, role=Role.GROUP)
        for card, rect in zip(group.cards, zone.cards, strict=True):
            label, is_on = card_text(card), card in state.selection
            yield Control(f"card-{card!r}", rect, label=label, role=Role.CARD, is_on=is_on)
    if hand.new_group:
        yield Control("new-group", hand.new_group, label=say("New group"), role=Role.GROUP)
