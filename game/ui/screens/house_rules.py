"""Each house rule on its own, with the line that explains it."""

from functools import partial
from typing import get_args, get_type_hints

from msgspec.structs import replace
from pygame import FRect

from game.engine.rules import Rules
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, columns
from game.ui.kit.widgets import choice_row, kebab, toggle
from game.ui.screens.page import Page
from game.words.catalogue import say
from game.words.rules import HOUSE_RULES, rules_name

ROWS, ROW_PITCH = 6, 92
_FIELD_TYPES = get_type_hints(Rules)


class HouseRules(Page):
    def draw(self, ui: Canvas) -> None:
        room, rules = self.frame(ui, say("House rules")), self.app.settings.setup.rules
        ui.text(
            rules_name(rules), (room.right - 8, room.y - 38), theme.LABEL, theme.GOLD, "midright"
        )
        sheet = FRect(room.x, room.y + 6, room.w, ROWS * ROW_PITCH + 24)
        ui.panel(sheet, theme.PANEL, 18)
        halves = columns(sheet.inflate(-32, -32), 2, 20)
        for place, (field, texts) in enumerate(HOUSE_RULES.items()):
            label, note = map(say, texts)
            half = halves[place // ROWS]
            row = FRect(half.x, half.y + place % ROWS * ROW_PITCH, half.w, ROW_PITCH - 10)
            value, change = getattr(rules, field), partial(self._change, field)
            if isinstance(value, bool):
                toggle(ui, row, kebab(field), label, value, change, note)
            else:
                options = {count: str(count) for count in get_args(_FIELD_TYPES[field])}
                choice_row(ui, row, kebab(field), label, options, value, change, note, width=120)

    def _change(self, field: str, value: object) -> None:
        setup = self.app.settings.setup
        self.app.change_settings(setup=replace(setup, rules=replace(setup.rules, **{field: value})))
