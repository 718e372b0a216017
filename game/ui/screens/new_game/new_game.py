"""Setting up a match: the format, the rules and who sits at the table."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game.bots.cast import CHARACTERS, Character
from game.engine.dealer import MAX_MATCH_NUMBER
from game.engine.rules import MAX_PLAYERS, MIN_PLAYERS, POOL_LIMITS, PRESETS, Format, Rules
from game.play.seating import (
    chosen_opponents,
    seat_for_another_person,
    seated_people,
    seats_for_bots,
    with_opponent_toggled,
    with_seats,
)
from game.progress.statistics import Tally, load_statistics
from game.storage.players import Member
from game.storage.settings import Setup
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box, columns
from game.ui.kit.widgets import (
    BUTTON_HEIGHT,
    button,
    button_width,
    caption,
    choice,
    choice_row,
    heading,
    sheet,
    text_field,
    tile,
)
from game.ui.parts.decorations import framed_portrait
from game.ui.parts.page import TITLE_LEFT, Page
from game.ui.parts.person_form import once_named
from game.ui.parts.stored_matches import HistoryQuery
from game.ui.scene import Host
from game.ui.screens.navigation import start_match
from game.ui.screens.new_game.rules_strip import draw_rules_strip
from game.ui.screens.new_game.seating_plan import draw_seating_plan
from game.ui.screens.people.seat_chooser import SeatChooser
from game.ui.screens.rules.house_rules import HouseRules, draw_presets
from game.words.catalogue import say, say_count, sentences
from game.words.characters import LEVEL_NAMES, name_of
from game.words.rules import format_name, format_text

PER_ROW, CARD_HEIGHT = 5, 150
MAX_LIMIT_LENGTH = 6
NOTE_STYLE = theme.Style(14)


class NewGame(Page):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._reading = HistoryQuery(self, load_statistics)
        self.limit = str(self.setup.format.limit) if self._is_custom_pool else ""
        """The text in the pool limit field, which may not be a valid limit."""
        self.number = ""
        self.number_problem = ""

    @property
    def setup(self) -> Setup:
        return self.app.settings.setup

    def change(self, **changes: Any) -> None:
        self.app.change_settings(setup=replace(self.setup, **changes))

    def draw(self, ui: Canvas) -> None:
        title = say("New game")
        room = self.frame(ui, title, focus_back=False)
        left = room.x + TITLE_LEFT + ui.width_of(title, theme.DISPLAY) + 24
        strip = FRect(left, room.y - 69, room.right - left, 58)
        formats, plan, table = columns(FRect(room.topleft, (room.w, 228)), 3, 16)
        self._draw_formats(ui, formats)
        plan = FRect(plan.x + 4, plan.y - 2, plan.w - 8, plan.h - 2)
        self._draw_table(ui, table)
        draw_rules_strip(ui, strip, self.setup, self._set_rules)
        with ui.told_as():
            draw_seating_plan(ui, plan, self.setup, self._choose_for_seat)
        self._draw_opponents_note(ui, FRect(room.x, room.y + 240, room.w, 40))
        for index, character in enumerate(CHARACTERS.values()):
            top = room.y + 290 + index // PER_ROW * (CARD_HEIGHT + 10)
            cells = columns(FRect(room.x, top, room.w, CARD_HEIGHT), PER_ROW, 10)
            self._draw_character(ui, cells[index % PER_ROW], character)
        self._draw_start(ui, FRect(room.x, room.bottom - 52, room.w, 52))

    def _draw_formats(self, ui: Canvas, rect: FRect) -> None:
        sheet(ui, rect, ornate=False)
        room, chosen = rect.inflate(-40, -32), self.setup.format
        field = FRect(room.right - 120, room.y - 4, 120, 34)
        label, limits = say("Pool limit"), f"{POOL_LIMITS[0]}\N{EN DASH}{POOL_LIMITS[-1]}"
        with ui.told_as():
            at = field.x - 10, field.centery
            taken = ui.text(label, at, theme.SMALL, theme.MUTED, "midright")
            heading(ui, say("Format"), room.x + 4, field.x - taken - 22, room.y + 14)
        grid = FRect(room.x, room.y + 38, room.w, 80)
        names = {format: format_name(format) for format in Format}
        choice(ui, grid, "format", say("Format"), names, chosen, self._choose_format, 2)
        text, ink = format_text(chosen), theme.MUTED
        if self._limit_is_wrong:
            low, high = POOL_LIMITS[0], POOL_LIMITS[-1]
            text = say("A pool's limit is a number from {low} to {high}.", low=low, high=high)
            ink = theme.CORAL
        ui.paragraph(text, (room.x + 4, grid.bottom + 10), room.w - 4, NOTE_STYLE, ink)
        name = say("Or type another pool limit") if ui.controls.has_outline else label
        text_field(ui, field, "pool-limit", name, self.limit, limits, self._type_limit)
        if self._is_custom_pool and not self._limit_is_wrong:  # No button is lit, so the box is.
            ui.panel(field, None, 10, theme.CHOSEN_EDGE, 2)

    @property
    def _is_custom_pool(self) -> bool:
        return self.setup.format not in list(Format)

    @property
    def _limit_is_wrong(self) -> bool:
        return bool(self.limit) and not (self.limit.isdecimal() and int(self.limit) in POOL_LIMITS)

    def _type_limit(self, typed: str) -> None:
        self.limit = typed.strip()[:MAX_LIMIT_LENGTH]
        if self.limit and not self._limit_is_wrong:
            self.change(format=Format.pool(int(self.limit)))
        elif not self.limit and self._is_custom_pool:
            self.change(format=Format.POOL_101)

    def _choose_format(self, format: Format) -> None:
        self.limit = ""
        self.change(format=format)

    def _draw_table(self, ui: Canvas, rect: FRect) -> None:
        sheet(ui, rect, ornate=False)
        room, setup = rect.inflate(-40, -32), self.setup
        heading(ui, say("The table"), room.x + 4, room.right, room.y + 14)
        row = FRect(room.x - 6, room.y + 34, room.w + 16, BUTTON_HEIGHT)
        counts = {count: str(count) for count in range(MIN_PLAYERS, MAX_PLAYERS + 1)}
        change = self._set_players
        choice_row(ui, row, "players", say("Players"), counts, setup.players, change, width=250)
        row = row.move(0, 54)
        caption(ui, row, say("Rules"), "", row.w - 274)
        presets = box((row.right - 135, row.centery), 250, 40)
        draw_presets(ui, presets, setup.rules, self._set_rules)
        house = FRect(room.x, room.bottom - BUTTON_HEIGHT - 4, room.w, BUTTON_HEIGHT)
        is_preset = setup.rules in PRESETS.values()
        label = say("House rules") if is_preset else say("House rules: your own")
        button(ui, house, "house-rules", label, self._open_house_rules)

    def _open_house_rules(self) -> None:
        self.app.open(HouseRules(self.app, self.setup.rules, self._set_rules, self.setup.format))

    def _set_players(self, players: int) -> None:
        self.app.change_settings(setup=with_seats(self.setup, players))

    def _set_rules(self, rules: Rules) -> None:
        self.change(rules=rules)

    def _draw_opponents_note(self, ui: Canvas, row: FRect) -> None:
        free = len(seats_for_bots(self.setup)) - len(chosen_opponents(self.setup))
        line = say("You have chosen every opponent.")
        if free:
            line = say("Choose opponents, or we pick {count} near your level.", count=free)
        if seated_people(self.setup):
            how = say("Click a seat to change who sits there.")
            heard = say("Speech is heard by all: use earphones.")
            line = sentences(line, heard if ui.settings.is_by_ear else how)
        elif statistics := self._reading.so_far:
            rating = statistics.rating
            rated = say("Your rating is {rating}.", rating=round(rating))
            line = sentences(line, rated)
        mixed = FRect(row.right - 170, row.y, 170, row.h)
        label, seat = say("Seat another person"), seat_for_another_person(self.setup)
        add = mixed.move_to(w=button_width(ui, 200, label), right=mixed.left - 10)
        if seat is not None:
            button(ui, add, "add-a-person", label, partial(self._choose_for_seat, seat))
        width = add.left - row.x - 20
        style = theme.BODY if ui.width_of(line, theme.BODY) <= width else NOTE_STYLE
        top = row.centery - ui.height_of(line, width, style) / 2
        ui.paragraph(line, (row.x + 8, top), width, style)
        button(ui, mixed, "mixed-table", say("Mixed table"), partial(self.change, opponents=()))

    def _choose_for_seat(self, seat: int) -> None:
        def ask(members: list[Member]) -> None:
            once_named(self.app, lambda: self.app.open(SeatChooser(self.app, seat, members)))

        self.when_done(self.app.household.members(), ask, "seat")

    def _draw_character(self, ui: Canvas, rect: FRect, character: Character) -> None:
        seated = character.id in chosen_opponents(self.setup)
        toggled = with_opponent_toggled(self.setup, character.id)
        press = partial(self.app.change_settings, setup=toggled)
        tile(ui, rect, character.id, name_of(character), press, lit=seated, portrait=character.id)
        face = f"{character.id}-pleased" if seated else character.id
        edge = theme.CHOSEN_EDGE if seated else theme.BRASS
        framed_portrait(ui, face, (rect.x + 44, rect.y + 40), 58, edge)
        left = rect.x + 88
        rating, at = str(character.rating), (rect.right - 14, rect.y + 27)
        room = at[0] - ui.text(rating, at, theme.TINY, theme.MUTED, "midright") - left - 4
        ui.text(name_of(character), (left, rect.y + 24), theme.SUBHEAD, anchor="midleft", room=room)
        level = say(LEVEL_NAMES[character.level])
        ui.text(level, (left, rect.y + 55), theme.TINY, theme.BRASS_LIGHT, "midleft", 76)
        rank = list(LEVEL_NAMES).index(character.level)
        for index in range(len(LEVEL_NAMES)):
            ink = theme.BRASS_LIGHT if index <= rank else theme.DIMMED_EDGE
            ui.icon("D", (rect.right - 64 + index * 11, rect.y + 55), 11, ink)
        if seated:
            ui.icon("tick", (rect.x + 72, rect.y + 16), 18, theme.CHOSEN_EDGE)
        about = say(character.description)
        end = ui.paragraph(about, (rect.x + 12, rect.y + 76), rect.w - 22, NOTE_STYLE)
        statistics = self._reading.so_far
        if statistics and end < rect.bottom - 24:  # A long description leaves no room.
            tally = statistics.by_opponent.get(character.id, Tally())
            record = say("Not met yet")
            if tally.deals:
                record = say_count(
                    "You won {won} of {count} deal",
                    "You won {won} of {count} deals",
                    tally.deals,
                    won=tally.deals_won,
                )
            at = (rect.x + 12, rect.bottom - 16)
            ui.text(record, at, NOTE_STYLE, theme.BRASS_LIGHT, "midleft", rect.w - 24)

    def _draw_start(self, ui: Canvas, row: FRect) -> None:
        label, at = say("Match number"), (row.x + 8, row.centery)
        taken = ui.text(label, at, theme.LABEL, anchor="midleft", room=200)
        field = FRect(at[0] + taken + 16, row.y + 4, 220, BUTTON_HEIGHT)
        text_field(ui, field, "match-number", label, self.number, say("Any"), self._type_number)
        start = FRect(row.right - 260, row.y, 260, row.h)
        note, ink = say("Type the number of a past match to get the same cards again."), theme.MUTED
        if self.number_problem:
            note, ink = self.number_problem, theme.CORAL
        room = start.x - field.right - 36
        ui.text(note, (field.right + 16, row.centery), theme.SMALL, ink, "midleft", room)
        button(ui, start, "start", say("Start"), self._start, primary=True, preferred=True)

    def _type_number(self, typed: str) -> None:
        digits = typed.replace(",", "").replace(" ", "")
        if digits and not (digits.isdecimal() and int(digits) <= MAX_MATCH_NUMBER):
            most = len(str(MAX_MATCH_NUMBER))
            self.number_problem = say("A match number is up to {most} digits.", most=most)
        else:
            self.number, self.number_problem = digits and str(int(digits)), ""

    def _start(self) -> None:
        if self._limit_is_wrong:
            self.app.sound("refuse")
            self.input_state.focus = "pool-limit"
        else:
            start_match(self, self.setup, int(self.number) if self.number else None)
