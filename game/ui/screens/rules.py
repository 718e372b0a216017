"""The rules in force, with pictures."""

from typing import NamedTuple

from pygame import FRect

from game.engine.groups import judge
from game.engine.notation import parse_cards
from game.engine.rules import Format, Rules
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, columns
from game.ui.scene import Host
from game.ui.screens.laid_hand import draw_laid_hand
from game.ui.screens.page import Page, Paged
from game.words import rules as words
from game.words.catalogue import say

WILD = 7
TWO_SEQUENCES = parse_cards("AD 2D 3D 4D 5D 6D")
"""Judged along with each picture, unseen, so that its groups count."""
SECTION_HEIGHT, TEXT_WIDTH = 206, 500


class Section(NamedTuple):
    title: str
    text: str
    cards: str = ""
    """Groups, written as `4H 5H 6H | KD KC`."""
    labelled: bool = True


def _pages(rules: Rules, format: Format) -> list[list[Section]]:
    hand = "4H 5H 6H | 9S 10S 7D QS | KD KC KH"
    return [
        [
            Section(say("The aim"), say(words.AIM), f"{hand} | 2C 3C 4C"),
            Section(say("The deal"), words.deal_text(rules), "7S 7H 7C 7D | JK", labelled=False),
            Section(say("A turn"), words.turn_text(rules)),
        ],
        [
            Section(
                say("Pure sequence"), words.pure_text(rules), "AC 2C 3C | JH QH KH AH | 6D 7D 8D"
            ),
            Section(say("Sequence"), say(words.IMPURE), "9S 10S 7D QS | 2D JK 4D | KC AC 2C"),
            Section(say("Set"), words.set_text(rules), "KD KC KH KS | 9S 9H JK | 8S 8S 8D"),
        ],
        [
            Section(say("Declaring"), words.declaring_text(rules), f"{hand} | 2C 3C 4C"),
            Section(
                say("Counting"),
                words.scoring_text(rules),
                "2D 3D 4D | 9H 10H JH | 6S 6D 6C | AS 8C 3S 2H",
            ),
            Section(say("Dropping"), words.dropping_text(rules, format)),
        ],
        [Section(say(words.FORMAT_NAMES[format]), words.match_text(rules, format))],
    ]


class RulesPage(Page, Paged):
    def __init__(self, app: Host, rules: Rules, format: Format) -> None:
        super().__init__(app)
        self.rules = rules
        self.sections = _pages(rules, format)
        self.pages = len(self.sections)

    def draw(self, ui: Canvas) -> None:
        room = self.frame(ui, words.rules_name(self.rules))
        self.draw_pager(ui, (room.right - 124, room.y - 40))
        top = room.y + 4
        for section in self.sections[self.page]:
            height = SECTION_HEIGHT if section.cards else 132
            self._draw_section(ui, FRect(room.x, top, room.w, height), section)
            top += height + 10
        if self.page == self.pages - 1:
            self._draw_house_rules(ui, FRect(room.x, top, room.w, 450))
        else:
            note = say("In the pictures, sevens are wild.")
            ui.text(note, (room.right - 270, room.y - 40), theme.SMALL, theme.MUTED, "midright")

    def _draw_section(self, ui: Canvas, rect: FRect, section: Section) -> None:
        ui.panel(rect, theme.PANEL, 18)
        ui.text(section.title, (rect.x + 24, rect.y + 30), theme.HEADING, theme.GOLD, "midleft")
        width = TEXT_WIDTH if section.cards else rect.w - 48
        ui.paragraph(section.text, (rect.x + 24, rect.y + 50), width)
        if section.cards:
            groups = [parse_cards(group) for group in section.cards.split("|")]
            room = FRect(rect.x + width + 44, rect.y + 28, rect.w - width - 64, rect.h - 56)
            judged = judge([TWO_SEQUENCES, *groups], WILD, self.rules).groups[1:]
            draw_laid_hand(ui, room, judged, WILD, section.labelled)

    def _draw_house_rules(self, ui: Canvas, rect: FRect) -> None:
        ui.panel(rect, theme.PANEL, 18)
        ui.text(
            say("House rules"), (rect.x + 24, rect.y + 30), theme.HEADING, theme.GOLD, "midleft"
        )
        halves = columns(rect.inflate(-48, 0), 2, 24)
        for place, (field, (name, note)) in enumerate(words.HOUSE_RULES.items()):
            x, y = halves[place // 6].x, rect.y + 76 + place % 6 * 62
            value = getattr(self.rules, field)
            setting = (say("Off"), say("On"))[value] if isinstance(value, bool) else str(value)
            ui.text(setting, (x + 18, y + 10), theme.LABEL, theme.GREEN if value else theme.MUTED)
            ui.text(say(name), (x + 52, y), theme.LABEL, anchor="midleft")
            ui.text(say(note), (x + 52, y + 22), theme.SMALL, theme.MUTED, "midleft", 520)
