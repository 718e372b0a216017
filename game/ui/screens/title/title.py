"""The title screen, with the main menu."""

from datetime import date
from functools import partial
from math import cos, radians, sin

from pygame import FRect

from game.bots.cast import CHARACTERS
from game.coach.lessons import course, next_lesson
from game.coach.practice.exercises import Lesson
from game.engine.notation import parse_cards
from game.progress import daily
from game.progress.overview import Progress, load_progress
from game.progress.tour.route import most_stars, next_round, star_count, stop_of
from game.progress.tour.stops import ROUNDS
from game.storage.match_kinds import FreePlay
from game.storage.players import Member
from game.storage.saved_match import OpenMatch
from game.storage.settings import Setup
from game.storage.summary import Summary, summarise
from game.ui.dialog import Answer, Menu
from game.ui.kit import art, theme
from game.ui.kit.canvas import Canvas, box, columns, own_portrait
from game.ui.kit.scenery import draw_table_scenery
from game.ui.kit.widgets import Press, button, button_width, caption, tile
from game.ui.parts.decorations import framed_portrait
from game.ui.parts.stored_matches import OPENING_JOB, HistoryQuery
from game.ui.scene import Host, Scene
from game.ui.screens.navigation import (
    open_calendar,
    open_challenges,
    open_lessons,
    open_tour,
    play_day,
    play_round,
    resume,
    start_match,
    take_seat,
)
from game.ui.screens.new_game.new_game import NewGame
from game.ui.screens.people.members import member_names
from game.ui.screens.people.players import Players
from game.ui.screens.record.record import open_record
from game.ui.screens.settings.settings import SettingsPage
from game.ui.screens.title.first_launch import greet_a_newcomer
from game.words.catalogue import say, say_count
from game.words.characters import name_of
from game.words.progress.daily import place_text, streak_text
from game.words.progress.tour import match_title
from game.words.rules import format_name, rules_name

FAN = parse_cards("JC QD KH QS JK")
FAN_CARD_WIDTH, FAN_RADIUS, FAN_STEP = 180, 530, 15
LOGO, LOGO_HEIGHT_SHARE = (680, 300), 0.485
SEATS = ((0.152, 0.298), (0.091, 0.412), (0.056, 0.548), (0.04, 0.69), (0.04, 0.835))
"""The positions of the portraits on the table's left rim, as fractions of the window's size."""
PORTRAIT = 80
MENU_WIDTH, MAIN_WIDTH, GAP = 1010, 480, 12
BigButton = tuple[str, str, str, Press]
"""A large button: its name, its label, the note under that, and what it does."""


class Title(Scene):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        # The logo is the slowest picture to render, so another thread starts on it now.
        art.draw_logo_ahead(_logo_size(app.canvas))
        self._progress: HistoryQuery[Progress] | None = None
        self._loaded_for: object = None
        self._wanted_day: date | None = None
        self.members: list[Member] = []
        self._listed_for: object = None

    def go_to_day(self, day: date) -> None:
        """Open that day's daily deal, as soon as the player's progress has loaded."""
        self._wanted_day = day

    @property
    def progress(self) -> Progress | None:
        return self._progress.answer_if_complete if self._progress else None

    def update(self, seconds: float) -> bool:
        store, changed = self.app.store, False
        player = store, store.settings.name, store.settings.portrait, self.app.household.removals
        if self._listed_for != player:
            self._listed_for, self._progress, self._loaded_for = player, None, None
            self.when_done(
                self.app.household.members(), partial(setattr, self, "members"), "members"
            )
            if store.opening:
                self.when_done(store.opening, lambda _: None)  # A finished job triggers a redraw.
        now = store.current, daily.today()
        if not store.opening and self._loaded_for != now:
            load = partial(load_progress, last_free_match=store.settings.last_free_match)
            self._loaded_for, self._progress, changed = now, HistoryQuery(self, load), True
        if self._wanted_day and self.progress:
            day, self._wanted_day = self._wanted_day, None
            play_day(self, day, self.progress)
        return changed

    def _unfinished(self) -> OpenMatch | None:
        unfinished, days = self.app.store.unfinished, self.progress.days if self.progress else {}
        if unfinished and days and daily.is_second_attempt(summarise(unfinished), days):
            return None
        return unfinished

    def _continue(self) -> None:
        if opening := self.app.store.opening:
            self.when_done(opening, lambda _: self._continue(), OPENING_JOB)
        elif unfinished := self._unfinished():
            self.cancel(OPENING_JOB)
            take_seat(self.app, *unfinished)

    def paste(self) -> None:
        open_challenges(self.app).paste()

    def _open_players(self) -> None:
        def show(members: list[Member]) -> None:
            self.app.open(Players(self.app, members, partial(greet_a_newcomer, self.app)))

        self.when_done(self.app.household.members(), show, "players")

    def back(self) -> None:
        """Do nothing, because Escape must not quit the program."""

    def draw(self, ui: Canvas) -> None:
        draw_table_scenery(ui)
        _draw_rivals(ui)
        x, y = ui.area.centerx, ui.area.h * LOGO_HEIGHT_SHARE
        _draw_fan(ui, x, y - 212)
        ui.put(art.logo(_logo_size(ui)), (x, y))
        ui.tell(say("Indian Rummy"), is_heading=True)
        main, modes = self._main_button(), self._mode_buttons()
        if main:
            rect, (name, label, note, press) = box((x, y + 182), MAIN_WIDTH, 76), main
            button(ui, rect, name, label, press, primary=True, preferred=True, note=note)
        cells = columns(box((x, y + 268), MENU_WIDTH, 66), len(modes), GAP)
        for rect, (name, label, note, press) in zip(cells, modes, strict=True):
            button(ui, rect, name, label, press, note=note or " ")
        self._draw_pages(ui, y + 338)
        self._draw_player(ui)

    def _draw_player(self, ui: Canvas) -> None:
        """Show who is playing, or with one player only the way to add another."""
        names = dict(
            zip((each.folder for each in self.members), member_names(self.members), strict=True)
        )
        if len(names) < 2:
            label = say("Players")
            rect = FRect(18, 12, button_width(ui, 110, label), 38)
            button(ui, rect, "players", label, self._open_players)
            return
        rect, name = FRect(18, 12, 270, 68), names.get(self.app.store.folder, "")
        tile(ui, rect, "players", f"{name}: {say('Change player')}", self._open_players, radius=34)
        framed_portrait(ui, own_portrait(ui.settings.portrait), (rect.x + 36, rect.centery), 50)
        caption(ui, rect.move(62, 0), name, say("Change player"), rect.w - 88)

    def _main_button(self) -> BigButton | None:
        """The main button: what to play next. A newcomer gets the lessons, then the Tour."""
        store, progress, today = self.app.store, self.progress, daily.today()
        if store.opening:
            return "continue", say("Continue"), say("Opening your match…"), self._continue
        if unfinished := self._unfinished():
            return "continue", say("Continue"), _match_note(summarise(unfinished)), self._continue
        if progress is None:
            return None
        done = store.settings.lessons_done
        lesson = next_lesson(done)
        if done and lesson and lesson in course() and not (progress.stars or progress.days):
            start = partial(self._start_lesson, lesson)
            return "next", say("Next lesson"), say(lesson.title), start
        round, attempt = (
            next_round(progress.stars, store.settings.tour_start),
            progress.days.get(today),
        )
        if progress.stars and not (attempt and attempt.is_over):
            rival = say("Three deals against {name}", name=name_of(daily.rival_on(today)))
            return "next", say("Today's deal"), rival, partial(open_calendar, self.app)
        if round:
            note = f"{say(stop_of(round).name)} · {say(round.name)}"
            label = say("Next on the Tour") if progress.stars else say("Start the Tour")
            return "next", label, note, partial(play_round, self, round, progress)
        setup = store.settings.setup
        return "next", say("Play again"), _setup_note(setup), partial(start_match, self, setup)

    def _start_lesson(self, lesson: Lesson) -> None:
        open_lessons(self.app).start(lesson)

    def _mode_buttons(self) -> list[BigButton]:
        progress, today, stars, day = self.progress, daily.today(), "", ""
        if progress:
            won, attempt = star_count(ROUNDS, progress.stars), progress.days.get(today)
            stars = say("{stars} of {most} stars", stars=won, most=most_stars(ROUNDS))
            day = say("Not played today")
            if attempt:
                day = place_text(attempt) if attempt.is_over else say("Unfinished")
            if streak := daily.streak(progress.days, today):
                day = f"{day} · {streak_text(streak)}"
        challenges = partial(open_challenges, self.app)
        return [
            ("tour", say("The Tour"), stars, partial(open_tour, self.app)),
            ("daily-deal", say("Daily deal"), day, partial(open_calendar, self.app)),
            ("challenges", say("Challenges"), say("Same cards as a friend"), challenges),
            self._free_play(),
        ]

    def _free_play(self) -> BigButton:
        """It opens the set-up, unless a free match was left for a Tour match or a daily deal."""
        app, current = self.app, self.app.store.current
        left = self.progress.unfinished.get(FreePlay()) if self.progress else None
        is_displaced = current and current.saved.kind != FreePlay()
        new_game = Answer("new-game", say("New game"), lambda: app.open(NewGame(app)))
        if left and is_displaced and not app.settings.free_match_ended:
            answers = Answer("resume", say("Resume"), partial(resume, self, left)), new_game
            menu = partial(Menu, app, say("Free play"), answers, _match_note(left))
            return "free-play", say("Free play"), _match_note(left), lambda: app.open(menu())
        return "free-play", say("Free play"), say("With bots or family"), new_game.give

    def _draw_pages(self, ui: Canvas, y: float) -> None:
        """Draw the lesser buttons: two below the ways to play, and two in the corner."""
        app = self.app
        learn, record = columns(box((ui.area.centerx, y), 440, 42), 2, GAP)
        button(ui, learn, "learn", say("Learn"), lambda: open_lessons(app))
        button(ui, record, "record", say("Your record"), partial(open_record, app))
        quit = FRect(0, 12, button_width(ui, 80, say("Quit")), 38).move_to(right=ui.area.right - 18)
        settings = quit.move_to(w=button_width(ui, 110, say("Settings")), right=quit.left - 8)
        button(ui, settings, "settings", say("Settings"), lambda: app.open(SettingsPage(app)))
        label = say("Leave full screen") if app.window.full_screen else say("Full screen")
        rect = quit.move_to(w=button_width(ui, 110, label), right=settings.left - 8)
        button(ui, rect, "full-screen", label, app.window.toggle_full_screen)
        button(ui, quit, "quit", say("Quit"), self.close)


def _setup_note(setup: Setup) -> str:
    players = say_count("{count} player", "{count} players", setup.players)
    return f"{format_name(setup.format)} · {players} · {rules_name(setup.rules)}"


def _logo_size(ui: Canvas) -> tuple[int, int]:
    return ui.px(LOGO[0]), ui.px(LOGO[1])


def _match_note(match: Summary) -> str:
    played = say_count("{count} deal played", "{count} deals played", match.deals_played)
    return f"{match_title(match.kind) or format_name(match.format)} · {played}"


def _draw_rivals(ui: Canvas) -> None:
    seats = [*SEATS, *((1 - across, down) for across, down in SEATS)]
    for name, (across, down) in zip(CHARACTERS, seats, strict=False):
        at = across * ui.area.w, down * ui.area.h
        frame = box(at, PORTRAIT + 7, PORTRAIT + 7)
        ui.glow(frame.move(0, 4), theme.SHADOW, frame.w / 2)
        ui.panel(frame, theme.BRASS_LIGHT, frame.w / 2, fade_to=theme.BRASS)
        ui.portrait(name, at, PORTRAIT)


def _draw_fan(ui: Canvas, x: float, y: float) -> None:
    for index, card in enumerate(FAN, start=-2):
        turn = radians(index * FAN_STEP)
        at = x + FAN_RADIUS * sin(turn), y + FAN_RADIUS * (1 - cos(turn))
        ui.card(card, at, FAN_CARD_WIDTH, -index * FAN_STEP)
