"""The first screen."""

from math import cos, radians, sin

from pygame import FRect

from game.coach.lessons import lessons
from game.engine.notation import parse_cards
from game.ui.dialog import Answer, Dialog
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, columns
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
from game.words.cards import counted
from game.words.questions import OFFER_LESSONS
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
        offer = OFFER_LESSONS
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
        ui.felt()
        page = page_frame(ui)
        x, y = page.x + 370, page.centery
        for place, card in enumerate(FAN, start=-2):
            turn = radians(place * FAN_STEP)
            at = x + FAN_RADIUS * sin(turn), y - 100 + FAN_RADIUS * (1 - cos(turn))
            ui.card(card, at, 190, -place * FAN_STEP)
        ui.text("Indian Rummy", (x, y + 150), theme.HUGE, theme.GOLD)
        ui.text(
            "Thirteen cards, ten rivals and a coach", (x, y + 208), theme.Style(21), theme.MUTED
        )
        self._draw_menu(ui, page.right - MENU_WIDTH - 70, y)

    def _draw_menu(self, ui: Canvas, left: float, middle: float) -> None:
        app, setup = self.app, self.app.settings.setup
        about = (
            FORMAT_NAMES[setup.format],
            counted(setup.players, "player"),
            rules_name(setup.rules),
        )
        starts: list[tuple[str, str, str, Press]] = [
            ("play", "Play", " · ".join(about), lambda: start_match(self, setup))
        ]
        if app.store.opening:
            starts.insert(0, ("continue", "Continue", "Opening your match…", self._continue))
        elif unfinished := app.store.unfinished:
            match = unfinished.match
            so_far = f"{FORMAT_NAMES[match.format]} · {counted(match.deals_scored, 'deal')} played"
            starts.insert(0, ("continue", "Continue", so_far, self._continue))
        pages: list[tuple[str, str, Press]] = [
            ("new-game", "New game", lambda: app.open(NewGame(app))),
            ("learn", "Learn", lambda: app.open(Learn(app))),
            ("history", "History", lambda: app.open(HistoryPage(app))),
            ("statistics", "Statistics", lambda: app.open(StatisticsPage(app))),
            ("rules", "Rules", lambda: app.open(RulesPage(app, setup.rules, setup.format))),
            ("settings", "Settings", lambda: app.open(SettingsPage(app))),
        ]
        top = middle - (len(starts) * 92 + 4 * 64) / 2
        for place, (name, label, note, press) in enumerate(starts):
            rect, first = FRect(left, top, MENU_WIDTH, 78), place == 0
            button(ui, rect, name, label, press, primary=first, preferred=first, note=note)
            top += 92
        for place, (name, label, press) in enumerate(pages):
            row = FRect(left, top + 10 + place // 2 * 64, MENU_WIDTH, 50)
            button(ui, columns(row, 2, 14)[place % 2], name, label, press)
        button(ui, FRect(left, top + 10 + 3 * 64, MENU_WIDTH, 50), "quit", "Quit", self.close)
