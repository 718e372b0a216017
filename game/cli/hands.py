"""The hands that `rummy solve` is given: one that is typed, or a batch."""

import io
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from game.cli.errors import BadInput
from game.engine.cards import HAND_SIZE, Cards
from game.engine.notation import (
    MAX_COPIES,
    MAX_PRINTED_JOKERS,
    Mistyped,
    NotationError,
    parse_faces,
    parse_wild,
)
from game.storage.files import Unreadable, cause_of, read_bytes, read_limited

MAX_BATCH_BYTES = 20_000_000

Hand = tuple[int, Cards]
"""A hand to solve: the wild rank, and the faces of thirteen cards."""

# This skips a line's empty cells, and captures the wild rank and the separator after it.
_WILD_CELL = re.compile(r"[\s|,;]*([^|\t,;]*)(.?)")
_NOTATION_ERRORS = {
    Mistyped.UNKNOWN_CARD: "unknown card {text!r}; write cards as AS, 10H, QD or JK",
    Mistyped.NO_SUIT: "{text!r} has no suit; write cards as AS, 10H or 4 5 6 hearts",
    Mistyped.UNKNOWN_RANK: "unknown wild rank {text!r}; write A, 2 to 10, J, Q or K",
    Mistyped.TOO_MANY_COPIES: f"a fourth copy of {{text}}; at most {MAX_COPIES} are allowed",
    Mistyped.TOO_MANY_JOKERS: f"too many printed jokers; at most {MAX_PRINTED_JOKERS} are allowed",
}


def typed_hand(wild: str | None, cards: str) -> Hand:
    if not wild or wild.isspace():
        raise BadInput("the wild rank is missing; give it with --wild, such as --wild 7")
    return _parse_hand(wild, cards)


def batch_hands(name: str) -> Iterator[Hand]:
    """The hands in a file, or stdin for `-`. A bad line is refused before any is returned."""
    source = "standard input" if name == "-" else name
    try:
        data = _read_stdin() if name == "-" else read_bytes(Path(name), MAX_BATCH_BYTES)
    except Unreadable as problem:
        raise BadInput(f"cannot read {source}: {problem}") from problem
    # Reading twice is quick, and keeping the hands would take many times the file's size.
    for _ in _parse_batch(data, source):
        pass
    return _parse_batch(data, source)


def _read_stdin() -> bytes:
    if sys.stdin is None:
        raise Unreadable("it is closed")
    try:
        return read_limited(sys.stdin.buffer, MAX_BATCH_BYTES)
    except OSError as error:
        raise Unreadable(cause_of(error)) from error


def _parse_batch(data: bytes, source: str) -> Iterator[Hand]:
    encoding = json.detect_encoding(data)  # It knows UTF-8, -16 and -32, with or without a BOM.
    lines = io.TextIOWrapper(io.BytesIO(data), encoding, errors="replace")
    for number, line in enumerate(lines, start=1):
        if "\N{REPLACEMENT CHARACTER}" in line:
            raise BadInput(f"cannot read {source}: line {number} is not UTF-8 text")
        try:
            if hand := _parse_line(line):
                yield hand
        except BadInput as error:
            raise BadInput(f"{source}, line {number}: {error}") from error


def _parse_line(line: str) -> Hand | None:
    """The hand on one line of a batch, or None if the line is empty."""
    line = line.replace('"', " ")
    cell = _WILD_CELL.match(line)
    if not cell or not cell[1]:
        return None
    if not cell[2]:
        raise BadInput("the wild rank is missing; write the line as 7 | 4H 5H ...")
    return _parse_hand(cell[1], line[cell.end() :])


def _parse_hand(wild: str, cards: str) -> Hand:
    try:
        rank, faces = parse_wild(wild), parse_faces(cards)
    except NotationError as error:
        raise BadInput(_NOTATION_ERRORS[error.reason].format(text=error.text[:40])) from error
    if len(faces) != HAND_SIZE:
        has = f"has {len(faces)} besides the wild {wild.strip()}"
        raise BadInput(f"a hand has {HAND_SIZE} cards, and this one {has}")
    return rank, faces
