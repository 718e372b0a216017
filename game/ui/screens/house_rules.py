"""Each house rule on its own, with the line that explains it."""

from functools import partial
from typing import get_args, get_type_hints

from msgspec.structs import replace
from pygame import FRect

from game.engine.notation import parse_cards
from game.engine.rules import PRESETS, Rules
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, columns
from game.ui.kit.props import fan
from game.ui.kit.widgets import choice_row, kebab, sheet, toggle
from game.ui.screens.page import Page
from game.words.catalogue import say
from game.words.rules import HOUSE_RULES, PRESET_NAMES, rules_name

ROWS = 6
PICTURE_WIDTH = 112
PICTURES = {
    "decks": (None, None),
    "jokers_per_deck": parse_cards("JK JK"),
    "wild_in_pure": parse_cards("6H 7H 8H"),
    "sets_need_two_sequences": parse_cards("9S 9D 9C"),
    "long_sets": parse_cards("5S 5H 5C 5D JK"),
    "discarded_joker_is_dead": parse_cards("JK"),
    "judged_as_grouped": parse_cards("4C KD 5C"),
    "valid_loser_pays": parse_cards("JS QS KS"),
    "no_turn_pays_half": parse_cards("10D KC"),
    "dropping": (None, None, None),
    "rejoining": (None, *parse_cards("AH")),
}
_FIELD_TYPES = get_type_hints(Rules)


def preset_of(rules: Rules) -> str:
    """Its name, or nothing for rules of the player's own."""
    return next((name for name, preset in PRESETS.items() if preset == rules), "")


class HouseRules(Page):
    def draw(self, ui: Canvas) -> None:
        room, rules = self.frame(ui, say("House rules")), self.app.settings.setup.rules
        sheet(ui, room)
        inside = room.inflate(-56, -56)
        pitch = inside.h / ROWS
        rows = [
            FRect(half.x, half.y + place * pitch, half.w, pitch)
            for half in columns(inside, 2, 28)
            for place in range(ROWS)
        ]
        for row, field in zip(rows, HOUSE_RULES, strict=False):
            self._draw_rule(ui, row, field, getattr(rules, field))
            if row.bottom < inside.bottom - 1:
                ui.panel(FRect(row.x, row.bottom, row.w, 1), theme.BUTTON, 0)
        names = {name: say(PRESET_NAMES[name]) for name in PRESETS}
        label, note = say("Start from"), say("In force: {rules}", rules=rules_name(rules))
        choice_row(ui, rows[-1], "rules", label, names, preset_of(rules), self._reset, note, 240)

    def _draw_rule(self, ui: Canvas, row: FRect, field: str, value: object) -> None:
        fan(ui, PICTURES[field], (row.x + PICTURE_WIDTH / 2, row.centery), 46, 0.28)
        rect = FRect(row.x + PICTURE_WIDTH, row.y + 6, row.w - PICTURE_WIDTH, row.h - 12)
        label, note = map(say, HOUSE_RULES[field])
        change = partial(self._change, field)
        if isinstance(value, bool):
            toggle(ui, rect, kebab(field), label, value, change, note)
        else:
            options: dict[object, str] = {n: str(n) for n in get_args(_FIELD_TYPES[field])}
            choice_row(ui, rect, kebab(field), label, options, value, change, note, width=120)

    def _reset(self, preset: str) -> None:
        self.app.change_settings(setup=replace(self.app.settings.setup, rules=PRESETS[preset]))

    def _change(self, field: str, value: object) -> None:
        setup = self.app.settings.setup
        self.app.change_settings(setup=replace(setup, rules=replace(setup.rules, **{field: value})))
