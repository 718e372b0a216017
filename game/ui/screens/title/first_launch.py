"""The two questions of the first launch: the language, and whether to take the lessons."""

from functools import partial

import pygame

from game.coach.lessons import lessons
from game.ui.dialog import Answer, Dialog, Menu
from game.ui.scene import Host
from game.ui.screens.navigation import open_lessons
from game.words.languages import LANGUAGES, WORD_FOR_LANGUAGE
from game.words.table.questions import offer_of_lessons


class ChooseLanguage(Menu):
    def __init__(self, app: Host) -> None:
        system = system_language()
        answers = [
            Answer(f"language-{code}", LANGUAGES[code], partial(self._choose, code))
            for code in sorted(LANGUAGES, key=lambda code: code != system)
        ]
        super().__init__(app, WORD_FOR_LANGUAGE, answers, width=520)

    def back(self) -> None:
        self.answer(self.items[0])

    def _choose(self, language: str) -> None:
        self.app.change_settings(language=language)
        offer_lessons(self.app)


def system_language() -> str:
    """The first of the system's languages that the game speaks, or English."""
    preferred = (locale["language"] for locale in pygame.system.get_pref_locales())
    return next((code for code in preferred if code in LANGUAGES), "en")


def offer_lessons(app: Host) -> None:
    app.change_settings(lessons_offered=True)
    offer = offer_of_lessons()
    answers = [
        Answer("go-on", offer.go_on, lambda: open_lessons(app).start(lessons()[0])),
        Answer("go-back", offer.go_back),
    ]
    app.open(Dialog(app, offer.title, offer.text, answers))
