"""The first screen."""

from math import cos, radians, sin

from pygame import FRect

from game.bots.cast import CHARACTERS
from game.coach.lessons import lessons
from game.engine.notation import parse_cards
from game.ui.dialog import Answer, Dialog
from game.ui.kit import art, theme
from game.ui.kit.canvas import Canvas, box, columns
from game.ui.kit.room import draw_table_room
from game.ui.kit.widgets import Press, button
from game.ui.scene import Host, Scene
from game.ui.screens.check_hand import CheckHand
from game.ui.screens.history import HistoryPage
from game.ui.screens.match import open_lessons, start_match, take_seat
from game.ui.screens.new_game import NewGame
from game.ui.screens.rules import RulesPage
from game.ui.screens.settings import SettingsPage
from game.ui.screens.statistics import StatisticsPage
from game.words.catalogue import say, say_count
from game.words.questions import offer_of_lessons
from game.words.rules import format_name, rules_name

FAN = parse_cards("JC QD KH QS JK")
FAN_CARD, FAN_RADIUS, FAN_STEP = 180, 530, 15
LOGO, LOGO_HEIGHT_SHARE = (680, 300), 0.485
SEATS = ((0.152, 0.298), (0.091, 0.412), (0.056, 0.548), (0.04, 0.69), (0.04, 0.835))
"""Down the left of the rim, as shares of the window."""
PORTRAIT = 80
MENU_WIDTH, START_WIDTH, GAP = 1030, 400, 12


class Title(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self._is_new = True
        if opening := app.store.opening:
            self.when_done(opening, lambda _: None)  # an answer has the screen drawn again

    def offer_lessons_once(self) -> None:
        if self.app.settings.lessons_offered:
            return
        self.app.change_settings(lessons_offered=True)
        offer = offer_of_lessons()
        answers = [
            Answer("go-on", offer.go_on, self._first_lesson),
            Answer("go-back", offer.go_back),
        ]
        self.app.open(Dialog(self.app, offer.title, offer.text, answers))

    def _first_lesson(self) -> None:
        open_lessons(self.app).start(lessons()[0])

    def _continue(self) -> None:
        if opening := self.app.store.opening:
            self.when_done(opening, lambda _: self._continue())
        elif unfinished := self.app.store.unfinished:
            self.jobs.clear()
            take_seat(self.app, *unfinished)

    def back(self) -> None:
        """Escape must not end the program."""

    def draw(self, ui: Canvas) -> None:
        logo_size = ui.px(LOGO[0]), ui.px(LOGO[1])
        if self._is_new:  # the slowest picture, which the other core can draw meanwhile
            art.draw_logo_ahead(logo_size)
            self._is_new = False
        draw_table_room(ui)
        _draw_rivals(ui)
        x, y = ui.area.centerx, ui.area.h * LOGO_HEIGHT_SHARE
        _draw_fan(ui, x, y - 212)
        ui.put(art.logo(logo_size), (x, y))
        ui.text(say("Thirteen cards, ten rivals and a coach"), (x, y + 166), theme.SUBHEAD)
        self._draw_starts(ui, box((x, y + 244), MENU_WIDTH, 78))
        self._draw_pages(ui, box((x, y + 334), MENU_WIDTH, 48))

    def _draw_starts(self, ui: Canvas, row: FRect) -> None:
        app, setup = self.app, self.app.settings.setup
        about = (
            format_name(setup.format),
            say_count("{count} player", "{count} players", setup.players),
            rules_name(setup.rules),
        )
        starts: list[tuple[str, str, str, Press]] = [
            ("play", say("Play"), " · ".join(about), lambda: start_match(self, setup))
        ]
        if app.store.opening:
            starts.insert(
                0, ("continue", say("Continue"), say("Opening your match…"), self._continue)
            )
        elif unfinished := app.store.unfinished:
            match = unfinished.match
            played = say_count("{count} deal played", "{count} deals played", match.deals_scored)
            so_far = f"{format_name(match.format)} · {played}"
            starts.insert(0, ("continue", say("Continue"), so_far, self._continue))
        row = box(row.center, len(starts) * (START_WIDTH + GAP) - GAP, row.h)
        for rect, start in zip(columns(row, len(starts), GAP), starts, strict=True):
            (name, label, note, press), first = start, start is starts[0]
            button(ui, rect, name, label, press, primary=first, preferred=first, note=note)

    def _draw_pages(self, ui: Canvas, row: FRect) -> None:
        app, setup = self.app, self.app.settings.setup
        pages: list[tuple[str, str, Press]] = [
            ("new-game", say("New game"), lambda: app.open(NewGame(app))),
            ("learn", say("Learn"), lambda: open_lessons(app)),
            ("history", say("History"), lambda: app.open(HistoryPage(app))),
            ("statistics", say("Statistics"), lambda: app.open(StatisticsPage(app))),
            ("rules", say("Rules"), lambda: app.open(RulesPage(app, setup.rules, setup.format))),
            ("check-a-hand", say("Check a hand"), lambda: app.open(CheckHand(app))),
            ("settings", say("Settings"), lambda: app.open(SettingsPage(app))),
            ("quit", say("Quit"), self.close),
        ]
        widths = [ui.width_of(label, theme.BUTTON_LABEL) + 40 for _, label, _ in pages]
        left, stretch = row.x, (row.w - GAP * (len(pages) - 1)) / sum(widths)
        for width, page in zip(widths, pages, strict=True):
            button(ui, FRect(left, row.y, width * stretch, row.h), *page)
            left += width * stretch + GAP


def _draw_rivals(ui: Canvas) -> None:
    seats = [*SEATS, *((1 - across, down) for across, down in SEATS)]
    for name, (across, down) in zip(CHARACTERS, seats, strict=False):
        at = across * ui.area.w, down * ui.area.h
        frame = box(at, PORTRAIT + 7, PORTRAIT + 7)
        ui.glow(frame.move(0, 4), theme.SHADOW, frame.w / 2)
        ui.panel(frame, theme.BRASS_LIGHT, frame.w / 2, fade_to=theme.BRASS)
        ui.portrait(name, at, PORTRAIT)


def _draw_fan(ui: Canvas, x: float, y: float) -> None:
    for place, card in enumerate(FAN, start=-2):
        turn = radians(place * FAN_STEP)
        at = x + FAN_RADIUS * sin(turn), y + FAN_RADIUS * (1 - cos(turn))
        ui.card(card, at, FAN_CARD, -place * FAN_STEP)
