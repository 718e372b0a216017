"""Rules and formats as the command line names them."""

from argparse import ArgumentTypeError
from collections.abc import Iterable
from typing import Any

from msgspec.structs import asdict

from game.cli.errors import BadInput
from game.engine.rules import (
    DROP_COSTS,
    DROP_RULES,
    POOL_LIMITS,
    PRESETS,
    Format,
    Rules,
    choices_of,
)

_ON_OFF = {"on": True, "off": False}
_OTHER_SPELLINGS = {"true": "on", "yes": "on", "1": "on", "false": "off", "no": "off", "0": "off"}


def preset(text: str) -> Rules:
    if text.lower() not in PRESETS:
        raise ArgumentTypeError(f"{text[:40]!r} is not one of {', '.join(PRESETS)}")
    return PRESETS[text.lower()]


def house_rule(text: str) -> tuple[str, bool | int]:
    """Parse a `--house NAME=VALUE` argument into a field of Rules and its value."""
    name, _, value = (part.strip() for part in text.lower().partition("="))
    name = name.replace("-", "_")
    if name not in Rules.__struct_fields__:
        names = ", ".join(Rules.__struct_fields__)
        raise ArgumentTypeError(f"unknown rule {name[:40]!r}; choose from {names}")
    if name in DROP_RULES:
        return name, _drop_cost(name, value)
    values: dict[str, bool | int] = {str(each): each for each in choices_of(name)} or {**_ON_OFF}
    meant = value if value in values else _OTHER_SPELLINGS.get(value)
    if meant not in values:
        choices = " or ".join(f"{name}={each}" for each in values)
        raise ArgumentTypeError(f"unknown value {value[:40]!r}; write {choices}")
    return name, values[meant]


def _drop_cost(name: str, value: str) -> int:
    if value not in map(str, DROP_COSTS):
        costs = f"{DROP_COSTS[0]} to {DROP_COSTS[-1]}"
        raise ArgumentTypeError(f"{name} must be a number from {costs}, not {value[:40]!r}")
    return int(value)


def with_house_rules(rules: Rules, changes: Iterable[tuple[str, Any]]) -> Rules:
    """Make all the changes at once, so that their order does not matter. Raises BadInput."""
    try:
        return Rules(**asdict(rules) | dict(changes))
    except ValueError as error:
        raise BadInput(f"argument --house: {error}") from None


def match_format(text: str) -> Format:
    try:
        return Format(text.lower())
    except ValueError:
        others = ", ".join(format for format in Format if not format.limit)
        pools = f"pool{POOL_LIMITS[0]} to pool{POOL_LIMITS[-1]}"
        raise ArgumentTypeError(f"{text[:40]!r} is not one of {pools}, {others}") from None
