"""The moods that a portrait is drawn in, and the light that each is seen by."""

import re
from enum import Enum

from tools.art.palette import WHITE, darker
from tools.art.portraits.bust import portrait
from tools.art.svg import disc, placed, shape

# Darker than any skin, so that a face still stands out once it is grey.
DUSK = "#1c1c1c"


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
        case Mood.THINKING:
            return portrait(backdrop, *parts, _thought())
        case Mood.PLEASED:
            return portrait(backdrop, *parts, _sparkles())
        case Mood.DISMAYED:
            return portrait(darker(backdrop, 0.3), *parts)
        case Mood.OUT:
            return re.sub(r"#[0-9a-f]{6}", _grey, portrait(DUSK, *parts))
        case _:
            return portrait(backdrop, *parts)


def _thought() -> str:
    return disc(28, 58, 2, WHITE) + disc(21, 51, 3.2, WHITE) + disc(20, 39, 5, WHITE)


def _sparkles() -> str:
    sparkle = shape("M0 -7Q1 -1 7 0Q1 1 0 7Q-1 1 -7 0Q-1 -1 0 -7Z", WHITE)
    places = ((19, 50, 1.1), (27, 31, 0.65), (114, 66, 0.9), (112, 46, 0.6))
    return "".join(placed(x, y, sparkle, scale=scale) for x, y, scale in places)


def _grey(colour: re.Match[str]) -> str:
    red, green, blue = bytes.fromhex(colour[0][1:])
    brightness = 0.3 * red + 0.59 * green + 0.11 * blue
    return "#" + f"{round(195 * (brightness / 255) ** 0.75):02x}" * 3
