"""The rules in force, with pictures."""

from typing import Literal, NamedTuple

from pygame import FRect

from game.engine.rules import DROP_RULES, Format, Rules
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.pane import BAR_ROOM
from game.ui.kit.scrolling import scrolling
from game.ui.kit.widgets import caption, divider
from game.ui.parts.list_row import draw_list_row
from game.ui.parts.page import Page
from game.ui.scene import Host
from game.ui.screens.rules.example import draw_example
from game.words import rules as words
from game.words.catalogue import say
from game.words.house_rules import HOUSE_RULES

TEXT_WIDTH, PICTURE_HEIGHT = 500, 156
MARGIN, TITLE_ROOM, GAP = 26, 58, 10
HOUSE_RULE_PITCH = 54


class RulesSection(NamedTuple):
    title: str
    text: str
    cards: str = ""
    """The example to draw beside the text, as groups written like `4H 5H 6H | KD KC`."""
    judged: bool = True


def _sections(rules: Rules, format: Format, may_end_level: bool) -> list[RulesSection]:
    hand = "4H 5H 6H | 9S 10S 7D QS | KD KC KH | 2C 3C 4C"
    counted = "2D 3D 4D | 9H 10H JH | 6S 6D 6C | AS 8C 3S 2H"
    sections: list[RulesSection | Literal[False]] = [
        RulesSection(say("The aim"), say(words.AIM), hand),
        RulesSection(say("The deal"), words.deal_text(rules), "7S 7H 7C 7D | JK", judged=False),
        rules.closed_joker and RulesSection(say("The closed joker"), say(words.CLOSED_JOKER)),
        RulesSection(say("A turn"), words.turn_text(rules)),
        RulesSection(
            say("Pure sequence"), words.pure_text(rules), "AC 2C 3C | JH QH KH AH | 6D 7D 8D"
        ),
        rules.tanala
        and RulesSection(say("Tanala"), words.tanala_text(rules), "8D 8D 8D | 8D 8D JK"),
        RulesSection(say("Sequence"), say(words.IMPURE), "9S 10S 7D QS | 2D JK 4D | KC AC 2C"),
        RulesSection(say("Set"), words.set_text(rules), "KD KC KH KS | 9S 9H JK | 8S 8S 8D"),
        RulesSection(say("Declaring"), words.declaring_text(rules), hand),
        RulesSection(say("Points"), words.scoring_text(rules), counted),
        RulesSection(say("Dropping"), words.dropping_text(rules, format)),
        RulesSection(words.format_name(format), words.match_text(rules, format, may_end_level)),
    ]
    return [section for section in sections if section]


class RulesPage(Page):
    def __init__(
        self, app: Host, rules: Rules, format: Format, may_end_level: bool = False
    ) -> None:
        super().__init__(app)
        self.rules, self.format = rules, format
        self.sections = _sections(rules, format, may_end_level)

    def draw(self, ui: Canvas) -> None:
        room = self.frame(ui, words.rules_name(self.rules))
        note = say("In the pictures, sevens are wild.")
        ui.text(note, (room.right, room.y - 38), theme.BODY, theme.MUTED, "midright")
        heights = [_section_height(ui, section, room.w - BAR_ROOM) for section in self.sections]
        last = TITLE_ROOM + len(HOUSE_RULES) * HOUSE_RULE_PITCH * ui.text_scale + GAP
        with scrolling(ui, room, "rules", sum(heights) + GAP * len(heights) + last) as page:
            top = page.y
            for section, height in zip(self.sections, heights, strict=True):
                rect = FRect(page.x, top, page.w, height)
                if rect.colliderect(room) or ui.controls.has_outline:
                    self._draw_section(ui, rect, section)
                top += height + GAP
            if top < room.bottom or ui.controls.has_outline:
                self._draw_house_rules(ui, FRect(page.x, top, page.w, last))

    def _draw_section(self, ui: Canvas, rect: FRect, section: RulesSection) -> None:
        width = _text_width(section, rect.w)
        _draw_titled_board(ui, rect, section.title, width)
        ui.paragraph(section.text, (rect.x + MARGIN, rect.y + TITLE_ROOM), width)
        if section.cards:
            left = rect.x + width + 2 * MARGIN
            room = FRect(left, 0, rect.right - MARGIN - left, PICTURE_HEIGHT)
            room.centery = rect.centery
            draw_example(ui, room, section.cards, self.rules, section.judged)

    def _draw_house_rules(self, ui: Canvas, rect: FRect) -> None:
        _draw_titled_board(ui, rect, say("House rules"), rect.w - 2 * MARGIN)
        pitch = HOUSE_RULE_PITCH * ui.text_scale
        for index, (field, (name, note, *_)) in enumerate(HOUSE_RULES.items()):
            top = rect.y + TITLE_ROOM + index * pitch
            row = FRect(rect.x + MARGIN, top, rect.w - 2 * MARGIN, pitch)
            ink = theme.GREEN if self._is_set(field) else theme.MUTED
            setting = self._setting_text(field)
            ui.tell(f"{say(name)}: {setting}", is_heading=True)
            with ui.told_as(say(note)):
                ui.text(setting, (row.x + 18, row.centery), theme.LABEL, ink)
                caption(ui, row.move(40, 0), say(name), say(note), row.w - 50)

    def _is_set(self, field: str) -> bool:
        return bool(getattr(self.rules, field)) and (self.rules.dropping or field not in DROP_RULES)

    def _setting_text(self, field: str) -> str:
        if field in DROP_RULES:
            cost = self.rules.drop_cost(self.format, has_drawn=field == "later_drop")
            return str(cost) if self.rules.dropping else say("Off")
        value = getattr(self.rules, field)
        return (say("Off"), say("On"))[value] if isinstance(value, bool) else str(value)


def _text_width(section: RulesSection, width: float) -> float:
    return TEXT_WIDTH if section.cards else width - 2 * MARGIN


def _section_height(ui: Canvas, section: RulesSection, width: float) -> float:
    text = TITLE_ROOM + ui.height_of(section.text, _text_width(section, width)) + 20
    return round(max(text, PICTURE_HEIGHT + 40 if section.cards else 0))


def _draw_titled_board(ui: Canvas, rect: FRect, title: str, width: float) -> None:
    draw_list_row(ui, rect)
    left, y = rect.x + MARGIN, rect.y + 34
    used = ui.text(title, (left, y), theme.SUBHEAD, anchor="midleft")
    divider(ui, left + used + 14, left + width, y)
