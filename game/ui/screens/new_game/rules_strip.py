"""The strip beside New game's title, which says the rules in force in two lines at most."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.engine.rules import Rules
from game.storage.settings import Setup
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.widgets import button, button_width
from game.words.catalogue import say, sentences
from game.words.rules_in_brief import as_many_as_fit, rules_in_brief

MAX_LINES = 2


def draw_rules_strip(
    ui: Canvas, rect: FRect, setup: Setup, change: Callable[[Rules], object]
) -> None:
    rules, room = setup.rules, rect.inflate(-32, 0)
    ui.panel(rect, theme.SHEET[0], 14, theme.EDGE, 1, theme.SHEET[1])
    if rules.tanala and not rules.has_tanalas:
        label, press = say("Use three decks"), partial(change, replace(rules, decks=3))
        width = button_width(ui, 160, label)
        offer = box((rect.right - 10 - width / 2, rect.centery), width, 40)
        button(ui, offer, "three-decks", label, press)
        room.w -= width + 6

    def fits(style: theme.Style, text: str) -> bool:
        return len(ui.lines(text, room.w, style)) <= MAX_LINES

    # The text shrinks to the least size before any rule is left out.
    brief = rules_in_brief(rules, setup.format, setup.players)
    smallest = ui.unscaled(theme.Style(theme.LEAST_TEXT))
    styles = theme.SMALL, theme.Style(theme.LEAST_TEXT)
    style = next((each for each in styles if fits(each, sentences(*brief))), smallest)
    text = as_many_as_fit(brief, partial(fits, style))
    top = room.centery - ui.height_of(text, room.w, style) / 2
    ui.paragraph(text, (room.x, top), room.w, style)
