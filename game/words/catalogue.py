"""The one way from an English sentence with named fields to what the player reads."""

from gettext import NullTranslations
from typing import Literal

from game.message import Message

_translations = NullTranslations()


def use(translations: NullTranslations) -> None:
    global _translations
    _translations = translations


def say(text: str | Message, /, **fields: object) -> str:
    if isinstance(text, Message):
        return say(text.text, **{**text.fields, **fields})
    return _filled(_translations.gettext(text), fields)


def say_count(one: str, many: str, count: int, /, **fields: object) -> str:
    """The form that suits the count, which is the field `count`."""
    return _filled(_translations.ngettext(one, many, count), {"count": count, **fields})


def say_as(context: str, text: str, /, **fields: object) -> str:
    """For English that has two meanings, such as the verb and the noun "Drop"."""
    return _filled(_translations.pgettext(context, text), fields)


def sentences(*said: str | Literal[False]) -> str:
    """Whole sentences in a row, less those that do not apply."""
    return " ".join(sentence for sentence in said if sentence)


def _filled(template: str, fields: dict[str, object]) -> str:
    if "{" not in template:
        return template
    return template.format_map(
        {
            name: say(value) if isinstance(value, Message) else value
            for name, value in fields.items()
        }
    )
