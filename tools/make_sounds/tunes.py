"""Santoor, marimba and tabla. The tunes keep to the five notes of raga Bhupali."""

from tools.make_sounds.synthesis import (
    MARIMBA,
    MUFFLED,
    SANTOOR,
    TABLA,
    WOOD_BLOCK,
    Samples,
    bass_drum,
    in_room,
    mixed,
    note,
    phrase,
)


def _na() -> Samples:
    return note(TABLA, -12, 0.4)


def _dha() -> Samples:
    """Both drums at once."""
    return mixed((0, 0.6 * _na()), (0, 0.8 * bass_drum(4, 0.6)))


def _tremolo(semitones: int, strokes: int) -> Samples:
    """The santoor's hammer, left to bounce."""
    return mixed(*((n * 0.055, 0.62**n * note(SANTOOR, semitones, 0.8)) for n in range(strokes)))


def count(take: int) -> Samples:
    return note(WOOD_BLOCK, 12 + (0, 0.3, -0.3, 0.15)[take], 0.06)


def your_turn(take: int) -> Samples:
    return phrase(MARIMBA, [(0, 2, 4)[take], 7], gap=0.12, ring=0.5)


def group(take: int) -> Samples:
    return phrase(SANTOOR, [(7, 9, 4)[take], 12], gap=0.06, ring=0.35)


def refuse(take: int) -> Samples:
    """Two soft taps on a damped drum."""
    tap = note(MUFFLED, (-10, -12)[take], 0.16)
    return mixed((0, tap), (0.1, 0.6 * tap))


def pure(_: int) -> Samples:
    rise = phrase(SANTOOR, [0, 4, 7], gap=0.07, ring=0.5)
    return in_room(mixed((0, 0.7 * rise), (0.21, _tremolo(12, 3)), (0.21, note(MARIMBA, -12, 0.6))))


def declare(_: int) -> Samples:
    """A roll on to an open fifth, which leaves the result to come."""
    roll = [(n * 0.06, (0.3 + 0.12 * n) * note(MUFFLED, -5 * (n % 2), 0.12)) for n in range(4)]
    return in_room(mixed(*roll, (0.26, _dha()), (0.26, 0.5 * phrase(SANTOOR, [2, 7], 0.02, 0.6))))


def win(_: int) -> Samples:
    run = phrase(SANTOOR, [0, 2, 4, 7, 9], gap=0.085, ring=0.6)
    return in_room(mixed((0, 0.7 * run), (0.425, _tremolo(12, 3)), (0.425, 0.8 * _dha())))


def lose(_: int) -> Samples:
    return in_room(phrase(MARIMBA, [0, -3, -5, -8], gap=0.19, ring=0.6))


def knock_out(_: int) -> Samples:
    fall = phrase(MARIMBA, [-5, -12], gap=0.2, ring=0.6)
    return in_room(mixed((0, fall), (0.2, 0.7 * bass_drum(-5, 0.8))))


def match_won(_: int) -> Samples:
    """A run and a tihai: one figure three times over, the last landing on the first beat."""
    beat = 0.11
    events = [(0.0, _dha()), (0.0, 0.6 * phrase(SANTOOR, [-5, -3, 0, 2, 4, 7], beat * 2 / 3, 0.6))]
    for start, figure in ((5, [4, 7, 9]), (9, [7, 9, 12]), (13, [9, 14, 12])):
        events += [
            (start * beat, 0.7 * phrase(SANTOOR, figure, beat, 0.6)),
            (start * beat, 0.35 * _na()),
            ((start + 1) * beat, 0.35 * _na()),
            ((start + 2) * beat, 0.8 * _dha()),
        ]
    chord = phrase(SANTOOR, [-12, 0, 4, 7], gap=0.03, ring=1.2)
    return in_room(mixed(*events, (15 * beat, 0.5 * chord), (16 * beat, 0.6 * _tremolo(12, 5))))
