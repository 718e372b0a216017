"""Writes an attempt as one word, and finds such words in a message. See docs/people.md."""

import re
import unicodedata
import zlib
from typing import NamedTuple

from game.message import Message, later
from game.progress.challenges.payload import attempt_from, bits_of
from game.progress.contest import Attempt

PREFIX, VERSION = "RMY", 1
DIGITS, DIGIT_BITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", 5
LENGTH_DIGITS, CHECK_DIGITS = 3, 7
HEAD = len(PREFIX) + 1 + LENGTH_DIGITS
MAX_CODE, MAX_MESSAGE, MAX_CODES = 4000, 100_000, 20
_WORD = re.compile(rf"(?<![A-Z0-9]){PREFIX}[0-9][A-Z0-9]*")
_LINE_WRAPPING = re.compile(r"[\s>]+")

NO_CODE = later("there is no code in it; a code is one long word that starts with RMY")
CUT_SHORT = later("the code is cut short; ask for the whole of it")
CHANGED = later("the code has been changed; ask for it again")
ILLEGAL = later("the code does not hold a legal game")
NEWER = later("the code is from a newer version of the game")
TOO_LONG = later("the code is longer than the limit of {most} characters", most=MAX_CODE)
TOO_MUCH_TEXT = later("it is longer than the limit of {most} characters", most=MAX_MESSAGE)
TOO_MANY = later("it holds more than the limit of {most} codes", most=MAX_CODES)


class BadCode(Exception):
    def __init__(self, cause: Message) -> None:
        super().__init__(cause)
        self.cause = cause


class Found(NamedTuple):
    attempts: tuple[Attempt, ...]
    problem: Message | None
    """Why a code was refused, if one was, or why there are no attempts."""


def code_of(attempt: Attempt) -> str:
    """Raises ValueError if the attempt does not fit the format."""
    return sealed(bits_of(attempt))


def sealed(bits: str, version: int = VERSION) -> str:
    """The bits as a word, with the version, length and checksum that every version will have."""
    digits = -(-len(bits) // DIGIT_BITS)
    body = _in_digits(int(bits.ljust(digits * DIGIT_BITS, "0") or "0", 2), digits)
    word = f"{PREFIX}{version}{_in_digits(HEAD + digits + CHECK_DIGITS, LENGTH_DIGITS)}{body}"
    return word + _checksum(word)


def find_attempts(message: str) -> Found:
    """Read every code in a message, whatever a chat program has done to its case and spacing."""
    if len(message) > MAX_MESSAGE:
        return Found((), TOO_MUCH_TEXT)
    visible = "".join(char for char in message if unicodedata.category(char) != "Cf")
    text = unicodedata.normalize("NFKC", visible).upper()
    words = list(_WORD.finditer(text))
    if len({word[0] for word in words}) > MAX_CODES:
        return Found((), TOO_MANY)
    codes = dict.fromkeys(map(_unwrapped, {word[0]: word for word in words}.values()))
    whole, attempts, problems = [*filter(_is_intact, codes)], [], []
    for code in codes:
        try:
            attempts.append(_read(code))
        except BadCode as error:
            if not any(other != code and other.startswith(code) for other in whole):
                problems.append(error.cause)  # A cut copy of a code that is there too is no matter.
    return Found(tuple(attempts), next(iter(problems), None if attempts else NO_CODE))


def _unwrapped(word: re.Match[str]) -> str:
    """The word, with the rest of it if e-mail has broken it over several lines."""
    rest = _LINE_WRAPPING.sub("", word.string[word.start() : word.start() + 2 * MAX_CODE])
    whole = rest[: _stated_length(rest)]
    return whole if len(word[0]) < len(whole) and _is_intact(whole) else word[0]


def _read(code: str) -> Attempt:
    if len(code) > MAX_CODE:
        raise BadCode(TOO_LONG)
    if not _is_intact(code):
        is_short = len(code) < HEAD or len(code) < _stated_length(code) <= MAX_CODE
        raise BadCode(CUT_SHORT if is_short else CHANGED)
    if (version := int(code[len(PREFIX)])) != VERSION:
        raise BadCode(NEWER if version > VERSION else ILLEGAL)
    try:
        bits = iter(_in_bits(code[HEAD:-CHECK_DIGITS]))
        attempt, padding = attempt_from(bits), "".join(bits)
    except ValueError as error:
        raise BadCode(ILLEGAL) from error
    if len(padding) >= DIGIT_BITS or "1" in padding:
        raise BadCode(ILLEGAL)
    return attempt


def _is_intact(code: str) -> bool:
    is_whole = code.isascii() and len(code) == _stated_length(code)
    return is_whole and code[-CHECK_DIGITS:] == _checksum(code[:-CHECK_DIGITS])


def _stated_length(code: str) -> int:
    """The length that a code gives for itself, or 0 if that cannot be read."""
    digits = code[HEAD - LENGTH_DIGITS : HEAD]
    return int(_in_bits(digits), 2) if digits and {*digits} <= {*DIGITS} else 0


def _checksum(text: str) -> str:
    """A CRC, which catches every change of one character."""
    return _in_digits(zlib.crc32(text.encode()), CHECK_DIGITS)


def _in_digits(value: int, count: int) -> str:
    shifts = range((count - 1) * DIGIT_BITS, -1, -DIGIT_BITS)
    return "".join(DIGITS[(value >> shift) % len(DIGITS)] for shift in shifts)


def _in_bits(digits: str) -> str:
    return "".join(format(DIGITS.index(digit), f"0{DIGIT_BITS}b") for digit in digits)
