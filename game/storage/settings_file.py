"""The settings file. Keys and values that only another release knows are kept when saving."""

import json
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import fields

from game.message import later
from game.storage.files import Unreadable, file_stamp, read_json, write_atomically
from game.storage.settings import Settings

S = TypeVar("S", bound=Struct)
JsonObject = dict[str, Any]
MAX_BYTES = 100_000


class SettingsFile(NamedTuple):
    settings: Settings
    content: JsonObject
    """The file's JSON, with any keys and values that `settings` lacks."""

    def changed_to(self, settings: Settings) -> "SettingsFile":
        return SettingsFile(settings, _with_changes_merged(self.content, self.settings, settings))

    def write(self, path: Path) -> None:
        write_atomically(path, json.dumps(self.content, ensure_ascii=False, indent=2).encode())


def read_settings(path: Path) -> tuple[SettingsFile, list[str]]:
    """The parsed file, and the names of the settings whose unknown value was left at default.

    Raises Unreadable.
    """
    file_stamp(path)  # This refuses a pipe, which could block the read.
    content = read_json(path, MAX_BYTES)
    if not isinstance(content, dict):
        raise Unreadable(later("it does not hold settings"))
    settings, unknown = _parse_known_fields(content, Settings)
    return SettingsFile(settings, content), unknown


def _parse_known_fields(content: JsonObject, kind: type[S]) -> tuple[S, list[str]]:
    values, unknown = {}, []
    for field in (field for field in fields(kind) if field.name in content):
        value = content[field.name]
        if isinstance(field.default, Struct) and isinstance(value, dict):
            values[field.name], inner = _parse_known_fields(value, field.type)
            unknown += [f"{field.name}.{name}" for name in inner]
            continue
        try:
            value = msgspec.convert(value, field.type, strict=False)
            kind(**{field.name: value})  # A struct may refuse a value that its type allows.
        except (msgspec.ValidationError, ValueError):
            unknown.append(field.name)
        else:
            values[field.name] = value
    clashing = _clashing_names(values, kind)
    return kind(**_without_keys(values, *clashing)), unknown + clashing


def _clashing_names(values: JsonObject, kind: type[Struct]) -> list[str]:
    """The names of values that are allowed alone but not together, like two reversed drop costs."""
    if _accepts(kind, values):
        return []
    return [name for name in values if _accepts(kind, _without_keys(values, name))]


def _accepts(kind: type[Struct], values: JsonObject) -> bool:
    try:
        kind(**values)
    except ValueError:
        return False
    return True


def _without_keys(values: JsonObject, *names: str) -> JsonObject:
    return {name: value for name, value in values.items() if name not in names}


def _with_changes_merged(content: JsonObject, before: Struct, after: Struct) -> JsonObject:
    """The stored JSON with missing settings added, and only the changed ones replaced."""
    merged = dict(content)
    for name in after.__struct_fields__:
        old, new, stored = getattr(before, name), getattr(after, name), content.get(name)
        if isinstance(new, Struct) and isinstance(stored, dict):
            merged[name] = _with_changes_merged(stored, old, new)
        elif new != old or name not in content:
            merged[name] = msgspec.to_builtins(new)
    return merged
