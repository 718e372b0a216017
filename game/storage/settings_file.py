"""The settings file. What this release does not know in it is kept for the release that does."""

import json
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import fields

from game.message import later
from game.storage.files import Unreadable, read_json, stamp_of, write_atomically
from game.storage.settings import Settings

S = TypeVar("S", bound=Struct)
Content = dict[str, Any]
MAX_BYTES = 100_000


class SettingsFile(NamedTuple):
    settings: Settings
    content: Content
    """The file's JSON, with any keys and values that `settings` lacks."""

    def changed_to(self, settings: Settings) -> "SettingsFile":
        return SettingsFile(settings, _merged(self.content, self.settings, settings))

    def write(self, path: Path) -> None:
        write_atomically(path, json.dumps(self.content, ensure_ascii=False, indent=2).encode())


def read_settings(path: Path) -> tuple[SettingsFile, list[str]]:
    """The file, and the names of the settings whose value is unknown and stands at its default.

    Raises Unreadable.
    """
    stamp_of(path)
    content = read_json(path, MAX_BYTES)
    if not isinstance(content, dict):
        raise Unreadable(later("it does not hold settings"))
    settings, unknown = _known_part(content, Settings)
    return SettingsFile(settings, content), unknown


def _known_part(content: Content, kind: type[S]) -> tuple[S, list[str]]:
    values, unknown = {}, []
    for field in (field for field in fields(kind) if field.name in content):
        value = content[field.name]
        if isinstance(field.default, Struct) and isinstance(value, dict):
            values[field.name], inner = _known_part(value, field.type)
            unknown += [f"{field.name}.{name}" for name in inner]
            continue
        try:
            values[field.name] = msgspec.convert(value, field.type, strict=False)
        except msgspec.ValidationError:
            unknown.append(field.name)
    return kind(**values), unknown


def _merged(content: Content, before: Struct, after: Struct) -> Content:
    """A stored value is replaced only if the player has changed that setting."""
    merged = dict(content)
    for name in after.__struct_fields__:
        old, new, stored = getattr(before, name), getattr(after, name), content.get(name)
        if isinstance(new, Struct) and isinstance(stored, dict):
            merged[name] = _merged(stored, old, new)
        elif new != old or name not in content:
            merged[name] = msgspec.to_builtins(new)
    return merged
