"""The House rules screen. Each rule has a control, and an example that changes with it."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.coach.lessons import closed_joker
from game.engine.rules import PRESETS, Format, Rules, choices_of
from game.ui.kit import theme
from game.ui.kit.art import CARD_ASPECT
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.widgets import button, choice, choice_row, kebab, sheet, toggle
from game.ui.parts.decorations import felt_panel
from game.ui.parts.page import Page
from game.ui.scene import Host
from game.ui.screens.learn.lesson import LessonSeries
from game.ui.screens.rules.drop_costs import draw_drop_costs
from game.ui.screens.rules.example import draw_example
from game.words.catalogue import say
from game.words.house_rules import HOUSE_RULES, RULE_GROUPS
from game.words.rules import PRESET_NAMES, rules_name

MAX_ROW_HEIGHT = 150
EXAMPLE_WIDTH, CARDS_WIDTH = 600, 310
PRESETS_WIDTH = 300


def draw_presets(ui: Canvas, row: FRect, rules: Rules, change: Callable[[Rules], object]) -> None:
    """Draw the choice of rule presets. If the rules are custom, no preset is marked."""
    names = {name: say(PRESET_NAMES[name]) for name in PRESETS}
    chosen = next((name for name, preset in PRESETS.items() if preset == rules), "")
    choice(ui, row, "rules", say("Rules"), names, chosen, lambda name: change(PRESETS[name]))


class HouseRules(Page):
    def __init__(
        self,
        app: Host,
        rules: Rules,
        change: Callable[[Rules], object],
        format: Format = Format.POOL_101,
    ) -> None:
        """`format` decides the usual drop costs."""
        super().__init__(app)
        self.format = format
        self.rules, self._on_change, self.group = rules, change, next(iter(RULE_GROUPS))

    def draw(self, ui: Canvas) -> None:
        room = self.frame(ui, say("House rules"))
        presets = FRect(room.right - PRESETS_WIDTH, room.y - 60, PRESETS_WIDTH, 40)
        in_force = say("In force: {rules}", rules=rules_name(self.rules))
        ui.text(in_force, (presets.x - 16, presets.centery), theme.BODY, theme.MUTED, "midright")
        draw_presets(ui, presets, self.rules, self._set_rules)
        sheet(ui, room)
        inside = room.inflate(-56, -44)
        names = {group: say(name) for group, (name, _) in RULE_GROUPS.items()}
        tabs = box((inside.centerx, inside.y + 20), 760, 44)
        choice(ui, tabs, "about", say("About"), names, self.group, partial(setattr, self, "group"))
        _, fields = RULE_GROUPS[self.group]
        rows = len(fields) + ("dropping" in fields)  # The drop costs take one more row.
        pitch = min((inside.h - 48) / rows, MAX_ROW_HEIGHT)
        for index, field in enumerate(fields):
            row = FRect(inside.x, inside.y + 52 + index * pitch, inside.w, pitch - 6)
            setting = row.move_to(w=row.w - EXAMPLE_WIDTH - 16)
            example = row.move_to(w=EXAMPLE_WIDTH, right=row.right)
            self._draw_setting(ui, setting, field)
            self._draw_example(ui, example, field)
            if field == "dropping" and self.rules.dropping:
                switch, panel = setting.move(0, pitch), example.move(0, pitch)
                draw_drop_costs(ui, switch, panel, self.rules, self.format, self._set_rules)

    def _draw_setting(self, ui: Canvas, rect: FRect, field: str) -> None:
        rule, value = HOUSE_RULES[field], getattr(self.rules, field)
        label, note, change = say(rule.name), say(rule.note), partial(self._change, field)
        if options := {each: str(each) for each in choices_of(field)}:
            choice_row(ui, rect, kebab(field), label, options, value, change, note, width=120)
        else:
            toggle(ui, rect, kebab(field), label, value, change, note)

    def _draw_example(self, ui: Canvas, rect: FRect, field: str) -> None:
        rule, rules = HOUSE_RULES[field], self.rules
        felt_panel(ui, rect, 12)
        room = FRect(rect.x + 16, rect.y + 7, CARDS_WIDTH, rect.h - 14)
        words = rule.when_on if getattr(rules, field) else rule.when_off
        if choices_of(field):
            copies = rules.decks * (rules.jokers_per_deck if field == "jokers_per_deck" else 1)
            draw_example(ui, room, f"{rule.cards} " * copies, rules, judged=False)
            text = say("The pack holds {copies} of these.", copies=copies)
        elif field == "closed_joker" and rules.closed_joker and words:
            width = (room.h - 10) / CARD_ASPECT // 4 * 4
            ui.card(None, (room.x + 5 + width / 2, room.centery), width)
            text = say(words)
        else:
            draw_example(ui, room, rule.cards, rules, judged=not words, alone="|" in rule.cards)
            text = say(words) if words else ""
        beside = FRect(room.right + 12, room.y, rect.w - room.w - 42, room.h)
        self._draw_explanation(ui, beside, field, text)

    def _draw_explanation(self, ui: Canvas, room: FRect, field: str, text: str) -> None:
        offer = room.move_to(h=40, bottom=room.bottom - 8)
        if field == "closed_joker":
            button(ui, offer, "closed-joker-lesson", say("A short lesson"), self._open_lesson)
            room.h -= offer.h + 8
        elif field == "tanala" and self.rules.tanala and not self.rules.has_tanalas:
            press = partial(self._change, "decks", 3)
            button(ui, offer, "three-decks", say("Use three decks"), press)
            room.h -= offer.h + 8
            text = say("Two decks have no third copy.")
        top = room.centery - ui.height_of(text, room.w, theme.SMALL) / 2
        ui.paragraph(text, (room.x, top), room.w, theme.SMALL)

    def _open_lesson(self) -> None:
        self.app.open(LessonSeries(self.app, closed_joker.lesson()).mode.table)

    def _change(self, field: str, value: object) -> None:
        self._set_rules(replace(self.rules, **{field: value}))

    def _set_rules(self, rules: Rules) -> None:
        self.rules = rules
        self._on_change(rules)
