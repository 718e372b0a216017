"""Translates English sentences and fills in their named fields. All shown text passes here."""

from gettext import NullTranslations
from typing import Literal

from game.message import Message

_translations = NullTranslations()


def use_translations(translations: NullTranslations) -> None:
    global _translations
    _translations = translations


def say(text: str | Message, /, **fields: object) -> str:
    if isinstance(text, Message):
        return say(text.text, **{**text.fields, **fields})
    return _fill_template(_translations.gettext(text), fields)


def say_count(one: str, many: str, count: int, /, **fields: object) -> str:
    """Translate the singular or plural text, as `count` requires, and fill in `{count}`."""
    return _fill_template(_translations.ngettext(one, many, count), {"count": count, **fields})


def say_as(context: str, text: str, /, **fields: object) -> str:
    """Translate English that has two meanings, such as "Drop". `context` says which is meant."""
    return _fill_template(_translations.pgettext(context, text), fields)


def sentences(*said: str | Literal[False]) -> str:
    """Join sentences with spaces, skipping any that are empty or False."""
    return " ".join(sentence for sentence in said if sentence)


def _fill_template(template: str, fields: dict[str, object]) -> str:
    if "{" not in template:
        return template
    values = {name: say(v) if isinstance(v, Message) else v for name, v in fields.items()}
    return template.format_map(values)
