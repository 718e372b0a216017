"""The two questions of the first launch: the language, and whether the player knows rummy."""

from functools import partial

import pygame
from pygame import FRect

from game.coach.lessons import lessons
from game.message import later
from game.ui.dialog import Answer, Dialog, Menu
from game.ui.kit.canvas import Canvas
from game.ui.scene import Host
from game.ui.screens.navigation import open_lessons
from game.ui.screens.settings.access import SWITCHES_HEIGHT, draw_access_switches
from game.ui.screens.title.experienced_start import ExperiencedStart
from game.words.catalogue import say
from game.words.languages import LANGUAGES, WORD_FOR_LANGUAGE, said_in

OFFER = later("Indian Rummy. To play by ear, press F2.")


class ChooseLanguage(Menu):
    room_below = SWITCHES_HEIGHT + 12

    def __init__(self, app: Host) -> None:
        is_first = app.store.folder == app.household.root
        usual = system_language() if is_first else app.settings.language
        answers = [
            Answer(f"language-{code}", LANGUAGES[code], partial(self._choose, code))
            for code in sorted(LANGUAGES, key=lambda code: code != usual)
        ]
        super().__init__(app, WORD_FOR_LANGUAGE, answers, width=520)

    def draw_below(self, ui: Canvas, room: FRect) -> None:
        draw_access_switches(ui, room.move(0, 12), self.app)

    def back(self) -> None:
        self.answer(self.items[0])

    def _choose(self, language: str) -> None:
        self.app.change_settings(language=language)
        ask_if_they_know_rummy(self.app)


class KnowRummy(Dialog):
    room_below = SWITCHES_HEIGHT + 12

    def draw_below(self, ui: Canvas, room: FRect) -> None:
        draw_access_switches(ui, room.move(0, 12), self.app)


def greet_a_newcomer(app: Host) -> None:
    if app.settings.lessons_offered:
        return
    if not app.settings.is_by_ear and app.store.folder == app.household.root:
        _offer_speech_aloud(app)
    if "language" in app.overrides:
        ask_if_they_know_rummy(app)
    else:
        app.open(ChooseLanguage(app))


def _offer_speech_aloud(app: Host) -> None:
    """A player who cannot see the switch learns of it in no other way."""
    language = app.settings.language if "language" in app.overrides else system_language()
    app.voice.say(said_in(language, OFFER), language)


def system_language() -> str:
    """The first of the system's languages that the game speaks, or English."""
    preferred = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((code for code in preferred if code in LANGUAGES), "en")


def ask_if_they_know_rummy(app: Host) -> None:
    app.change_settings(lessons_offered=True)
    text = say(
        "Leela, your coach, teaches the game in a few short lessons. They are always under Learn."
    )
    answers = [
        Answer("teach-me", say("No, teach me"), lambda: open_lessons(app).start(lessons()[0])),
        Answer("a-little", say("A little")),
        Answer("i-play", say("Yes, I play"), lambda: app.open(ExperiencedStart(app))),
    ]
    app.open(KnowRummy(app, say("Do you know Indian rummy?"), text, answers))
