"""Eyes, brows and mouth: the parts of a portrait that move with its mood."""

from dataclasses import dataclass

from tools.art.palette import HAIR, ROSE, WHITE, darker
from tools.art.portraits.bust import AXIS, both_sides
from tools.art.portraits.moods import Mood
from tools.art.svg import dots, line, oval, shape

LEVEL_BROWS = "M46 51Q52 48 58 50M82 51Q76 48 70 50"
ARCHED_BROWS = "M46 51Q51 46 58 49.5M82 51Q77 46 70 49.5"
RAISED_BROWS = "M46 49Q52 44 58 47M82 49Q76 44 70 47"
COCKED_BROWS = "M45 50L58 51M70 49Q77 43 83 47"
MOVED_BROWS = {
    Mood.THINKING: "M45.5 51Q52 49.5 58.5 50M70 46.5Q76 42.5 82.5 48",
    Mood.PLEASED: "M45 50Q51 44 58 47.5M83 50Q77 44 70 47.5",
    Mood.DISMAYED: "M44.5 52.5Q54 51.5 59.5 45M83.5 52.5Q74 51.5 68.5 45",
    Mood.OUT: "M46 53.5Q52 51 58 51.5M82 53.5Q76 51 70 51.5",
}

THROAT = "#6b1c24"
LIPS_IN_A_BEARD = "#e09a86"


@dataclass(frozen=True)
class Face:
    """How somebody looks when calm, and how freely a feeling shows."""

    skin: str
    brows: str = LEVEL_BROWS
    brow_colour: str = HAIR
    brow_width: float = 2.4
    lips: str = "#7a2f2a"
    full_lips: bool = False
    lashes: bool = False
    heavy_lids: bool = False
    smiling_eyes: bool = False
    glance: float = 0
    grins: bool = False
    reserved: bool = False
    mouth_drop: float = 0
    """How far a moustache pushes the mouth down."""


def brows(face: Face, mood: Mood) -> str:
    return line(MOVED_BROWS.get(mood, face.brows), face.brow_colour, face.brow_width)


def eyes(face: Face, mood: Mood) -> str:
    match mood:
        case Mood.THINKING:
            return _open_eyes(face, glance=2, lift=1.7)
        case Mood.PLEASED:
            return _shut_eyes(face, "M46 60.5Q52.5 53 58.5 60.5")
        case Mood.DISMAYED:
            return _downcast_eyes(face) if face.reserved else _worried_eyes(face)
        case Mood.OUT:
            return _shut_eyes(face, "M46 60Q52.5 65.5 58.5 60.5")
        case Mood.CALM if face.smiling_eyes:
            return _shut_eyes(face, "M47 60Q52.5 54 58 60")
        case Mood.CALM:
            return _open_eyes(face, face.glance) + (_lids(face) if face.heavy_lids else "")


def mouth(face: Face, mood: Mood) -> str:
    closed_width = 3.2 if face.full_lips else 2.4
    match mood:
        case Mood.THINKING:
            return line("M59 79Q65 79.5 70 77", face.lips, closed_width)
        case Mood.PLEASED if face.reserved:
            return shape("M53 75Q64 78.5 75 75C71 86 57 86 53 75Z", WHITE, face.lips, 2.2)
        case Mood.PLEASED:
            return _laugh(face)
        case Mood.DISMAYED if face.reserved:
            return line("M56 81.5Q64 74.5 72 81.5", face.lips, closed_width)
        case Mood.DISMAYED:
            return _groan(face)
        case Mood.OUT:
            return line("M58.5 78.5Q64 80.3 69.5 78.5", face.lips, closed_width)
        case Mood.CALM if face.grins:
            return _grin()
        case Mood.CALM if face.full_lips:
            return _lips(face.lips)
        case Mood.CALM:
            return line("M56 77Q64 83 72 77", face.lips, closed_width)


def _lashes(face: Face) -> str:
    return shape("M41.5 56L48 56.5L46 60.3Z", HAIR) if face.lashes else ""


def _irises(glance: float, y: float, radius: float) -> str:
    columns = (52.7 + glance, 75.3 + glance)
    return dots([(x, y) for x in columns], radius, HAIR) + dots(
        [(x + radius / 3, y - 1) for x in columns], radius * 0.29, WHITE
    )


def _open_eyes(face: Face, glance: float = 0, lift: float = 0) -> str:
    """Looking `glance` to the right and `lift` upwards."""
    top = 54 - lift
    return (
        both_sides(shape(f"M46 59.5C48 {top} 57 {top} 58.5 60.5C55 64 49 63.5 46 59.5Z", WHITE))
        + _irises(glance, 59.2 - lift, 3.5)
        + both_sides(line(f"M45.5 59.3C48 {top} 57 {top} 58.5 60", HAIR, 1.6), _lashes(face))
    )


def _lids(face: Face) -> str:
    lid = shape("M45 58.3C47 52 58 52 59.5 58.8Q52 55.5 45 58.3Z", darker(face.skin, 0.15))
    return both_sides(lid, line("M45 58.7Q52 55 59 59.3", HAIR, 1.9))


def _downcast_eyes(face: Face) -> str:
    return (
        both_sides(shape("M46 60.5Q53 59 58.5 56.5C60 65 49 66 46 60.5Z", WHITE))
        + _irises(0, 61.2, 3)
        + both_sides(line("M45 60.8Q53 59 58.7 56.3", HAIR, 2.2))
    )


def _worried_eyes(face: Face) -> str:
    return (
        both_sides(shape("M46 60.5Q51 55.5 57.5 55C61 65 50 66.5 46 60.5Z", WHITE))
        + _irises(0, 59.8, 3.6)
        + both_sides(line("M45.5 60.3Q51 55.5 57.7 54.8", HAIR, 1.9), _lashes(face))
    )


def _shut_eyes(face: Face, lid: str) -> str:
    return both_sides(line(lid, HAIR, 2.4), line("M46 60.3L43 58.3", HAIR, 1.8) * face.lashes)


def _lips(colour: str) -> str:
    return shape("M55.5 77Q61 75 64 76.3Q67 75 72.5 77C69 84 59 84 55.5 77Z", colour) + line(
        "M55.5 77Q64 80.5 72.5 77", darker(colour, 0.5)
    )


def _grin() -> str:
    return shape("M54 75.5Q64 78 74 75.5C71 85 57 85 54 75.5Z", THROAT) + shape(
        "M55.3 76.5Q64 78.7 72.7 76.5L71 79.3Q64 81.5 57 79.3Z", WHITE
    )


def _laugh(face: Face) -> str:
    return (
        shape("M52 74Q64 76.5 76 74C74 90 54 90 52 74Z", THROAT, face.lips, 1.4)
        + shape("M53.5 75Q64 77.3 74.5 75L73 78.3Q64 80.3 55 78.3Z", WHITE)
        + oval(AXIS, 83.4, 5, 2.1, ROSE)
    )


def _groan(face: Face) -> str:
    return shape("M55.5 83C56 73 72 73 72.5 83Q64 81 55.5 83Z", THROAT, face.lips, 1.8) + shape(
        "M59 78Q64 74.6 69 78Z", WHITE
    )
