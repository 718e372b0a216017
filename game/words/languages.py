"""The languages that the game can be shown in."""

from gettext import NullTranslations, translation
from importlib.resources import files

from game.words import catalogue

LANGUAGES = {"en": "English", "hi": "हिन्दी", "ta": "தமிழ்", "te": "తెలుగు"}
"""Each language is named in its own script, so that someone who reads only it can find it."""
WORD_FOR_LANGUAGE = "Language · भाषा · மொழி · భాష"


def use_language(language: str) -> None:
    if language == "en":
        catalogue.use_translations(NullTranslations())
    else:
        catalogue.use_translations(
            translation("rummy", str(files("assets") / "locale"), [language])
        )
