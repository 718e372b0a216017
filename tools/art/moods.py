"""The moods that a portrait is drawn in, and the light that each is seen by."""

import re
from enum import Enum

from tools.art.bust import portrait
from tools.art.palette import WHITE, darker
from tools.art.svg import placed, shape


class Mood(Enum):
    """Each value is the ending of the file's name."""

    CALM = ""
    THINKING = "-thinking"
    PLEASED = "-pleased"
    DISMAYED = "-dismayed"
    OUT = "-out"


def lit(mood: Mood, backdrop: str, *parts: str) -> str:
    """The finished picture. The light changes too, since it shows from further off than a face."""
    match mood:
        case Mood.PLEASED:
            return portrait(backdrop, _sparkles(), *parts)
        case Mood.DISMAYED:
            return portrait(darker(backdrop, 0.3), *parts)
        case Mood.OUT:
            return re.sub(r"#[0-9a-f]{6}", _grey, portrait(darker(backdrop, 0.45), *parts))
        case _:
            return portrait(backdrop, *parts)


def _sparkles() -> str:
    sparkle = shape("M0 -7Q1 -1 7 0Q1 1 0 7Q-1 1 -7 0Q-1 -1 0 -7Z", WHITE)
    places = ((17, 46, 1.1), (26, 28, 0.6), (114, 58, 1), (111, 40, 0.55))
    return "".join(placed(x, y, sparkle, scale=scale) for x, y, scale in places)


def _grey(colour: re.Match[str]) -> str:
    red, green, blue = bytes.fromhex(colour[0][1:])
    brightness = 0.3 * red + 0.59 * green + 0.11 * blue
    return "#" + f"{round(18 + 0.68 * brightness):02x}" * 3
