"""The first screen."""

from math import cos, radians, sin

from pygame import FRect

from game.coach.lessons import lessons
from game.engine.notation import parse_cards
from game.ui.dialog import Answer, Dialog
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, columns
from game.ui.kit.room import draw_backdrop
from game.ui.kit.widgets import Press, button
from game.ui.scene import Host, Scene
from game.ui.screens.history import HistoryPage
from game.ui.screens.learn import Learn
from game.ui.screens.match import start_match, take_seat
from game.ui.screens.new_game import NewGame
from game.ui.screens.page import page_frame
from game.ui.screens.rules import RulesPage
from game.ui.screens.settings import SettingsPage
from game.ui.screens.statistics import StatisticsPage
from game.words.catalogue import say, say_count
from game.words.questions import offer_of_lessons
from game.words.rules import FORMAT_NAMES, rules_name

FAN = parse_cards("JK JC QD KH AS")
FAN_RADIUS, FAN_STEP = 400, 12
MENU_WIDTH = 400


class Title(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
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
        learn = Learn(self.app)
        self.app.open(learn)
        learn.start(lessons()[0])

    def _continue(self) -> None:
        if opening := self.app.store.opening:
            self.when_done(opening, lambda _: self._continue())
        elif unfinished := self.app.store.unfinished:
            self.jobs.clear()
            take_seat(self.app, *unfinished)

    def back(self) -> None:
        """Escape must not end the program."""

    def draw(self, ui: Canvas) -> None:
        draw_backdrop(ui)
        page = page_frame(ui)
        x, y = page.x + 370, page.centery
        for place, card in enumerate(FAN, start=-2):
            turn = radians(place * FAN_STEP)
            at = x + FAN_RADIUS * sin(turn), y - 100 + FAN_RADIUS * (1 - cos(turn))
            ui.card(card, at, 190, -place * FAN_STEP)
        ui.text(say("Indian Rummy"), (x, y + 150), theme.HUGE, theme.GOLD)
        ui.text(
            say("Thirteen cards, ten rivals and a coach"),
            (x, y + 208),
            theme.Style(21),
            theme.MUTED,
        )
        self._draw_menu(ui, page.right - MENU_WIDTH - 70, y)

    def _draw_menu(self, ui: Canvas, left: float, middle: float) -> None:
        app, setup = self.app, self.app.settings.setup
        about = (
            say(FORMAT_NAMES[setup.format]),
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
            so_far = f"{say(FORMAT_NAMES[match.format])} · {played}"
            starts.insert(0, ("continue", say("Continue"), so_far, self._continue))
        pages: list[tuple[str, str, Press]] = [
            ("new-game", say("New game"), lambda: app.open(NewGame(app))),
            ("learn", say("Learn"), lambda: app.open(Learn(app))),
            ("history", say("History"), lambda: app.open(HistoryPage(app))),
            ("statistics", say("Statistics"), lambda: app.open(StatisticsPage(app))),
            ("rules", say("Rules"), lambda: app.open(RulesPage(app, setup.rules, setup.format))),
            ("settings", say("Settings"), lambda: app.open(SettingsPage(app))),
        ]
        top = middle - (len(starts) * 92 + 4 * 64) / 2
        for place, (name, label, note, press) in enumerate(starts):
            rect, first = FRect(left, top, MENU_WIDTH, 78), place == 0
            button(ui, rect, name, label, press, primary=first, preferred=first, note=note)
            top += 92
        for place, (name, label, press) in enumerate(pages):
            row = FRect(left, top + 10 + place // 2 * 64, MENU_WIDTH, 50)
            button(ui, columns(row, 2, 14)[place % 2], name, label, press)
        button(ui, FRect(left, top + 10 + 3 * 64, MENU_WIDTH, 50), "quit", say("Quit"), self.close)
