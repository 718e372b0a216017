"""Setting a challenge: its rival and its rules."""

import secrets
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.bots.cast import CHARACTERS, Character
from game.engine.rules import Format, Rules
from game.play.seating import MATCH_NUMBER_LIMIT, chosen_opponents
from game.progress.contest import Terms
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, columns
from game.ui.kit.widgets import BUTTON_HEIGHT, button, heading, sheet, tile
from game.ui.parts.decorations import framed_portrait
from game.ui.parts.page import Page
from game.ui.scene import Host
from game.ui.screens.rules.house_rules import HouseRules, draw_presets
from game.words.catalogue import say, sentences
from game.words.characters import LEVEL_NAMES, name_of
from game.words.progress.challenges import attempt_note
from game.words.rules_in_brief import rules_in_brief

USUAL_RIVAL = "dev"


class NewChallenge(Page):
    def __init__(self, app: Host, start: Callable[[Terms], object]) -> None:
        super().__init__(app)
        self._start, self.rules = start, app.settings.setup.rules
        self.rival = next(iter(chosen_opponents(app.settings.setup)), USUAL_RIVAL)

    def draw(self, ui: Canvas) -> None:
        room = self.frame(ui, say("New challenge"), focus_back=False)
        heading(ui, say("Your rival"), room.x + 4, room.right, room.y + 18)
        faces = columns(FRect(room.x, room.y + 48, room.w, 176), len(CHARACTERS), 8)
        for rect, character in zip(faces, CHARACTERS.values(), strict=True):
            self._draw_rival(ui, rect, character)
        heading(ui, say("Rules"), room.x + 4, room.right, room.y + 264)
        self._draw_rules(ui, FRect(room.x, room.y + 294, room.w, 280))
        start = FRect(room.right - 260, room.bottom - 52, 260, 52)
        at = room.x + 8, start.centery
        ui.text(attempt_note(), at, theme.BODY, theme.MUTED, "midleft", start.x - room.x - 30)
        button(ui, start, "start", say("Start"), self._begin, primary=True, preferred=True)

    def _draw_rival(self, ui: Canvas, rect: FRect, character: Character) -> None:
        name, x = name_of(character), rect.centerx
        press = partial(setattr, self, "rival", character.id)
        tile(ui, rect, character.id, name, press, lit=character.id == self.rival)
        framed_portrait(ui, character.id, (x, rect.y + 54), 78)
        ui.text(name, (x, rect.y + 118), theme.LABEL, room=rect.w - 8)
        level = say(LEVEL_NAMES[character.level])
        ui.text(level, (x, rect.y + 148), theme.TINY, theme.BRASS_LIGHT, room=rect.w - 8)

    def _draw_rules(self, ui: Canvas, rect: FRect) -> None:
        sheet(ui, rect, ornate=False)
        room = rect.inflate(-48, -40)
        draw_presets(ui, FRect(room.topleft, (360, BUTTON_HEIGHT)), self.rules, self._set_rules)
        house = partial(HouseRules, self.app, self.rules, self._set_rules, Format.DEALS_3)
        at = FRect(room.x + 380, room.y, 280, BUTTON_HEIGHT)
        button(ui, at, "house-rules", say("House rules"), lambda: self.app.open(house()))
        brief = sentences(*rules_in_brief(self.rules, Format.DEALS_3, 2))
        fits = ui.height_of(brief, room.w) < room.h - 64
        ui.paragraph(brief, (room.x, room.y + 64), room.w, theme.BODY if fits else theme.TINY)

    def _set_rules(self, rules: Rules) -> None:
        self.rules = rules

    def _begin(self) -> None:
        self._start(Terms(secrets.randbelow(MATCH_NUMBER_LIMIT), self.rules, self.rival))
