"""The languages that the window speaks."""

from gettext import NullTranslations, translation
from importlib.resources import files

from game.words import catalogue

LANGUAGES = {"en": "English", "hi": "हिन्दी", "ta": "தமிழ்", "te": "తెలుగు"}
"""Each by its own name, which a reader of no other language can find."""
WORD_FOR_LANGUAGE = "Language · भाषा · மொழி · భాష"


def use_language(language: str) -> None:
    if language == "en":
        catalogue.use(NullTranslations())
    else:
        catalogue.use(translation("rummy", str(files("assets") / "locale"), [language]))
