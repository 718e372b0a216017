"""Setting up a match: the format, the rules and who sits at the table."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.bots.cast import CHARACTERS, Character
from game.engine.dealer import MAX_MATCH_NUMBER
from game.engine.rules import MAX_PLAYERS, MIN_PLAYERS, PRESETS
from game.play.seating import chosen_opponents, with_opponent_toggled
from game.storage.settings import Setup
from game.storage.statistics import Tally, nearest_level
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, columns
from game.ui.kit.widgets import BUTTON_HEIGHT, button, choice, text_field, tile
from game.ui.scene import Host
from game.ui.screens.house_rules import HouseRules
from game.ui.screens.match import start_match
from game.ui.screens.statistics import WithStatistics
from game.words.catalogue import say, say_count, sentences
from game.words.characters import LEVEL_NAMES, LEVELS_IN_A_LINE
from game.words.rules import FORMAT_NAMES, PRESET_NAMES, format_text

ACROSS, CARD_HEIGHT = 5, 186


class NewGame(WithStatistics):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.number = ""
        self.number_problem = ""

    @property
    def setup(self) -> Setup:
        return self.app.settings.setup

    def change(self, **changes: Any) -> None:
        self.app.change_settings(setup=replace(self.setup, **changes))

    def draw(self, ui: Canvas) -> None:
        room, setup = self.frame(ui, say("New game"), focus_back=False), self.setup
        row = FRect(room.x, room.y + 4, 700, BUTTON_HEIGHT)
        choice(
            ui,
            row,
            "format",
            say("Format"),
            {format: say(name) for format, name in FORMAT_NAMES.items()},
            setup.format,
            lambda to: self.change(format=to),
        )
        about = (row.x + 14, row.bottom + 20)
        ui.text(format_text(setup.format), about, theme.SMALL, theme.MUTED, "midleft", 800)

        presets, house = columns(FRect(room.right - 480, row.y, 480, row.h), 2, 14)
        names = {name: say(PRESET_NAMES[name]) for name in PRESETS}
        preset = next((name for name, rules in PRESETS.items() if rules == setup.rules), "")
        choice(ui, presets, "rules", say("Rules"), names, preset, self._choose_rules)
        label = say("House rules") if preset else say("House rules: your own")
        button(ui, house, "house-rules", label, lambda: self.app.open(HouseRules(self.app)))

        self._draw_seating(ui, FRect(room.x, room.y + 100, room.w, BUTTON_HEIGHT))
        for place, character in enumerate(CHARACTERS.values()):
            top = room.y + 162 + place // ACROSS * (CARD_HEIGHT + 14)
            cells = columns(FRect(room.x, top, room.w, CARD_HEIGHT), ACROSS, 14)
            self._draw_character(ui, cells[place % ACROSS], character)
        self._draw_start(ui, FRect(room.x, room.bottom - 76, room.w, 52))

    def _choose_rules(self, preset: str) -> None:
        self.change(rules=PRESETS[preset])

    def _draw_seating(self, ui: Canvas, row: FRect) -> None:
        setup = self.setup
        ui.text(say("Players"), (row.x + 14, row.centery), theme.LABEL, anchor="midleft")
        counts = {count: str(count) for count in range(MIN_PLAYERS, MAX_PLAYERS + 1)}
        rect = FRect(row.x + 96, row.y, 280, row.h)
        choice(
            ui,
            rect,
            "players",
            say("Players"),
            counts,
            setup.players,
            lambda to: self.change(players=to),
        )
        free = setup.players - 1 - len(chosen_opponents(setup))
        line = say("You have chosen every opponent.")
        if free:
            line = say_count(
                "Choose opponents, or leave {count} seat to a mix near your level.",
                "Choose opponents, or leave {count} seats to a mix near your level.",
                free,
            )
        if self.statistics:
            rating = self.statistics.rating
            level = LEVELS_IN_A_LINE[nearest_level(rating)]
            rated = say("Your rating: {rating}, {level}.", rating=round(rating), level=level)
            line = sentences(line, rated)
        ui.text(line, (rect.right + 18, row.centery), theme.SMALL, theme.MUTED, "midleft", 650)
        mixed = FRect(row.right - 170, row.y, 170, row.h)
        button(ui, mixed, "mixed-table", say("Mixed table"), partial(self.change, opponents=()))

    def _draw_character(self, ui: Canvas, rect: FRect, character: Character) -> None:
        seated = character.id in chosen_opponents(self.setup)
        toggled = with_opponent_toggled(self.setup, character.id)
        press = partial(self.app.change_settings, setup=toggled)
        tile(ui, rect, character.id, character.name, press, lit=seated)
        ui.portrait(character.id, (rect.x + 54, rect.y + 54), 80)
        left = rect.x + 106
        ui.text(character.name, (left, rect.y + 40), theme.HEADING, anchor="midleft")
        ui.text(
            say(LEVEL_NAMES[character.level]),
            (left, rect.y + 68),
            theme.SMALL,
            theme.GOLD,
            "midleft",
        )
        if seated:
            ui.icon("tick", (rect.right - 22, rect.y + 22), 18, theme.GOLD)
        about = say(character.description)
        ui.paragraph(about, (rect.x + 14, rect.y + 102), rect.w - 24, theme.SMALL)
        if self.statistics:
            tally = self.statistics.by_opponent.get(character.id, Tally())
            record = say("Not met yet")
            if tally.deals:
                record = say_count(
                    "You won {won} of {count} deal",
                    "You won {won} of {count} deals",
                    tally.deals,
                    won=tally.deals_won,
                )
            at = (rect.x + 14, rect.bottom - 22)
            ui.text(record, at, theme.TINY, theme.MUTED, "midleft", rect.w - 24)

    def _draw_start(self, ui: Canvas, row: FRect) -> None:
        ui.text(say("Match number"), (row.x + 14, row.centery), theme.LABEL, anchor="midleft")
        field = FRect(row.x + 156, row.y + 4, 220, BUTTON_HEIGHT)
        text_field(
            ui,
            field,
            "match-number",
            say("Match number"),
            self.number,
            say("Any"),
            self._type_number,
        )
        note = self.number_problem or say(
            "Type the number of a past match to get the same cards again."
        )
        ink = theme.CORAL if self.number_problem else theme.MUTED
        ui.text(note, (field.right + 18, row.centery), theme.SMALL, ink, "midleft")
        start = FRect(row.right - 260, row.y, 260, row.h)
        button(ui, start, "start", say("Start"), self._start, primary=True, preferred=True)

    def _type_number(self, typed: str) -> None:
        digits = typed.replace(",", "").replace(" ", "")
        if digits and not (digits.isdecimal() and int(digits) <= MAX_MATCH_NUMBER):
            most = len(str(MAX_MATCH_NUMBER))
            self.number_problem = say("A match number is up to {most} digits.", most=most)
        else:
            self.number, self.number_problem = digits and str(int(digits)), ""

    def _start(self) -> None:
        start_match(self, self.setup, int(self.number) if self.number else None)
