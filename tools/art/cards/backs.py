"""Card backs: a lotus mandala on a pierced-screen lattice, inside a beaded border."""

from dataclasses import dataclass

from tools.art.cards.stock import CENTRE, SIZE, card
from tools.art.ornaments import petal
from tools.art.palette import GOLD, IVORY, PALE_GOLD, darker, lighter
from tools.art.svg import around, disc, dots, glow, mirrored, on_circle, panel, placed, shape


@dataclass(frozen=True)
class BackColours:
    field: str
    jewel: str


BACKS = {
    "crimson": BackColours("#98162f", "#0d7d75"),
    "indigo": BackColours("#2b3590", "#c8356b"),
    "peacock": BackColours("#087580", "#2741a8"),
    "saffron": BackColours("#dc6a10", "#98162f"),
}


def mandala(colours: BackColours) -> str:
    """Rings of petals about the origin, 86 in radius."""
    return (
        around(16, shape(petal(48, 80, 11), GOLD), offset=0.5)
        + around(16, shape(petal(42, 86, 11), darker(colours.field), GOLD, 1.5))
        + around(16, shape(petal(54, 73, 5), IVORY))
        + disc(0, 0, 51, darker(colours.field, 0.45), GOLD, 2)
        + dots(on_circle(32, 45), 1.9, PALE_GOLD)
        + around(8, shape(petal(14, 39, 8), GOLD), offset=0.5)
        + around(8, shape(petal(8, 41, 9), colours.jewel, PALE_GOLD, 1.4))
        + disc(0, 0, 12, GOLD)
        + disc(0, 0, 7, colours.field)
    )


def _lattice(colour: str) -> str:
    sparkle = "q1 7 7 9q-6 2-7 9q-1-7-7-9q6-2 7-9z"
    places = ((x, y) for x in range(-8, 9) for y in range(-10, 11) if (x + y) % 2 == 0)
    return shape("".join(f"M{x * 11} {y * 13.5 - 9}{sparkle}" for x, y in places), colour)


def beading() -> str:
    across = [(x * 10.7, y) for x in range(-9, 10) for y in (-156.5, 156.5)]
    down = [(x, y * 10.5) for y in range(-14, 15) for x in (-106.5, 106.5)]
    return dots(across + down, 1.9, PALE_GOLD)


def _corner(colours: BackColours) -> str:
    fan = (placed(0, 0, shape(petal(6, 33, 6), GOLD), turn=turn) for turn in (108, 135, 162))
    ground = shape("M0 0H40A40 40 0 0 1 0 40Z", colours.jewel, GOLD, 1.6)
    return placed(-101, -151, ground, *fan)


def back(colours: BackColours) -> str:
    pendant = shape(petal(88, 136, 18), colours.jewel, GOLD, 1.8) + shape(petal(97, 122, 7), GOLD)
    return card(
        glow("field", CENTRE, 190, lighter(colours.field, 0.06), darker(colours.field, 0.22)),
        panel(SIZE, 9, 10, darker(colours.field, 0.35)),
        panel(SIZE, 24, 1, "url(#field)", GOLD, 1.8),
        placed(
            *CENTRE,
            _lattice(lighter(colours.field, 0.14)),
            beading(),
            around(2, mirrored(0, _corner(colours)) + pendant),
            mandala(colours),
        ),
    )
