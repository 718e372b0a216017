"""The languages that the game can be shown in."""

from gettext import NullTranslations, translation
from importlib.resources import files

from game.message import Message
from game.words import catalogue

LANGUAGES = {"en": "English", "hi": "हिन्दी", "ta": "தமிழ்", "te": "తెలుగు"}
"""Each language is named in its own script, so that someone who reads only it can find it."""
WORD_FOR_LANGUAGE = "Language · भाषा · மொழி · భాష"


def use_language(language: str) -> None:
    catalogue.use_translations(_translations(language))


def said_in(language: str, message: Message) -> str:
    """A text that has no fields, in a language that need not be the one in use."""
    return _translations(language).gettext(message.text)


def _translations(language: str) -> NullTranslations:
    if language == "en":
        return NullTranslations()
    return translation("rummy", str(files("assets") / "locale"), [language])
