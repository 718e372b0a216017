"""A card back for each of the Tour's places. Like any back, it looks the same upside down."""

from tools.art.cards.backs import beading
from tools.art.cards.stock import CENTRE, SIZE, card
from tools.art.lights import LAMPLIGHT, chandelier, diya, firework
from tools.art.nature import banana_leaf, frond, water_lily
from tools.art.ornaments import gem, pearls, petal, star
from tools.art.outlines import box, cusped_arch, path, scallops, strokes
from tools.art.palette import (
    DEEP_GOLD,
    EMERALD,
    GOLD,
    IVORY,
    PALE_GOLD,
    ROSE,
    RUBY,
    SAFFRON,
    SAPPHIRE,
    TEAL,
    darker,
    lighter,
)
from tools.art.places.club import bay_window, kite
from tools.art.places.houseboat import boat
from tools.art.places.train import engine
from tools.art.shading import halo
from tools.art.svg import around, disc, dots, glow, line, mirrored, on_circle, panel, placed, shape

GRID = [(x * 11, y * 13.5) for x in range(-8, 9) for y in range(-10, 11) if (x + y) % 2 == 0]


def _back(field: str, *parts: str) -> str:
    return card(
        glow("field", CENTRE, 190, lighter(field, 0.06), darker(field, 0.22)),
        panel(SIZE, 9, 10, darker(field, 0.35)),
        panel(SIZE, 24, 1, "url(#field)"),
        placed(*CENTRE, beading(), *parts),
        panel(SIZE, 24, 1, "none", GOLD, 1.8),
    )


def _all_over(figure: str) -> str:
    """A figure in relative steps, drawn from every point of the grid."""
    return "".join(path("M", x, y, figure) for x, y in GRID)


def _in_corners(*parts: str) -> str:
    return around(2, mirrored(0, placed(-100, -150, *parts)))


def _verandah() -> str:
    """A kolam in rice flour on a red floor, between banana leaves."""
    field = "#a8431f"
    loop = line("M0 -20C-34 -52-14 -76 0 -76S34 -52 0 -20", IVORY, 2.4)
    leaves = (
        placed(0, 0, banana_leaf("#4aa84e"), turn=turn, scale=scale)
        for turn, scale in ((104, 0.56), (166, 0.56), (135, 0.72))
    )
    return _back(
        field,
        dots(GRID, 1.7, lighter(field, 0.25)),
        _in_corners(*leaves),
        disc(0, 0, 84, darker(field, 0.3)),
        dots(on_circle(44, 87)[::2], 6.4, SAFFRON) + dots(on_circle(44, 87)[1::2], 6, GOLD),
        around(8, loop + disc(0, -62, 4, GOLD)),
        around(8, disc(0, -72, 2.6, IVORY), offset=0.5),
        around(8, shape(petal(4, 26, 5), GOLD), offset=0.5),
        disc(0, 0, 7, EMERALD, IVORY, 1.6),
        around(2, placed(0, -104, water_lily(GOLD), scale=1.5)),
    )


def _train() -> str:
    """A driving wheel inside a ring of track, with an engine at either end."""
    field = "#1c2f6e"
    sleepers = strokes(zip(on_circle(36, 60), on_circle(36, 78), strict=True))
    spokes = strokes(((0, 0), tip) for tip in on_circle(14, 44))
    return _back(
        field,
        shape(_all_over("m0-4l1 3 3 1-3 1-1 3-1-3-3-1 3-1z"), lighter(field, 0.25)),
        _in_corners(placed(22, 22, shape(star(13), GOLD))),
        disc(0, 0, 82, darker(field, 0.4)),
        line(sleepers, "#b0703a", 4),
        disc(0, 0, 64, "none", PALE_GOLD, 2) + disc(0, 0, 74, "none", PALE_GOLD, 2),
        line(spokes, GOLD, 3.4),
        disc(0, 0, 47, "none", GOLD, 11) + disc(0, 0, 47, "none", RUBY, 7),
        gem(0, 0, 13, RUBY),
        around(
            2,
            shape(cusped_arch(0, -148, 104, 62), "#f0a468", GOLD, 1.6)
            + placed(-36, -88, engine(), scale=1.08),
        ),
    )


def _houseboat() -> str:
    """Two boats on the waves, either side of a lily."""
    field = "#0c6258"
    waves = "".join(scallops(-99, y, 18, 11, 9) for y in range(-144, 144, 12))
    fronds = (frond(turn, 36, "#7ccb6a", 8) for turn in (88, 122, 160))
    return _back(
        field,
        line(waves, lighter(field, 0.17), 1.3),
        _in_corners(placed(9, 10, *fronds)),
        disc(0, 0, 56, darker(field, 0.4), GOLD, 2),
        dots(on_circle(36, 61), 1.8, PALE_GOLD),
        around(12, shape(petal(14, 52, 9), ROSE, IVORY, 1), offset=0.5),
        around(12, shape(petal(8, 40, 7), lighter(ROSE, 0.55), ROSE, 1)),
        disc(0, 0, 13, GOLD, DEEP_GOLD) + dots(on_circle(8, 7), 1.6, DEEP_GOLD),
        around(2, disc(0, -112, 30, SAFFRON) + placed(0, -73, boat(), scale=0.94)),
    )


def _club() -> str:
    """Bay windows and a star of tiles on a pierced pink screen."""
    field = "#c23f6c"
    square = box(-40, -40, 80, 80)
    bays = mirrored(0, placed(-40, -66, bay_window(SAPPHIRE), scale=1.4)) + placed(
        0, -66, bay_window(TEAL), scale=1.8
    )
    return _back(
        field,
        line(_all_over("m0-9l7 4.5v9l-7 4.5-7-4.5v-9z"), lighter(field, 0.22), 1.2),
        _in_corners(placed(22, 24, kite(GOLD), turn=-40, scale=1.5)),
        around(2, bays + line("M-62 -64H62", IVORY, 3)),
        shape(square, darker(field, 0.4), IVORY, 2),
        placed(0, 0, shape(square, darker(field, 0.4), IVORY, 2), turn=45),
        disc(0, 0, 37, TEAL, GOLD, 2),
        around(8, shape(petal(8, 34, 7), IVORY) + disc(0, -46, 2.6, GOLD)),
        around(8, shape(petal(20, 34, 3), GOLD), offset=0.5),
        gem(0, 0, 9, field),
        mirrored(0, placed(78, 0, around(4, shape(petal(2, 14, 4), IVORY)))),
    )


def _diwali() -> str:
    """A ring of lamps round a rangoli, under fireworks."""
    field = "#43177a"
    return _back(
        field,
        dots(GRID, 1.1, lighter(field, 0.3)),
        _in_corners(firework(31, 31, 25, "#ff5aa8")),
        around(2, firework(0, -120, 22, "#52e0e0")),
        disc(0, 0, 90, darker(field, 0.45), GOLD, 1.4),
        around(8, placed(0, -63, halo(0, -8, 20, LAMPLIGHT), diya(), scale=1.45)),
        around(16, shape(petal(24, 48, 6), "#e0306a", PALE_GOLD, 1)),
        disc(0, 0, 30, TEAL, IVORY, 1.6),
        around(8, shape(petal(6, 28, 6), SAFFRON, PALE_GOLD, 1)),
        gem(0, 0, 8, RUBY),
    )


def _palace() -> str:
    """A jewelled sunburst between chandeliers, in black and gold."""
    field = "#1d1a2c"
    hall = shape(cusped_arch(0, -146, 150, 146), "#7a1230", GOLD, 2.6)
    stones = zip(on_circle(8, 29), (RUBY, EMERALD) * 4, strict=True)
    return _back(
        field,
        line(_all_over("m0-13.5l11 13.5-11 13.5-11-13.5z"), darker(DEEP_GOLD, 0.35), 0.8),
        around(2, hall),
        shape(box(-73.6, -3, 147.2, 6), "#7a1230"),
        around(2, line("M0 -144V-128", GOLD, 1.6) + placed(0, -132, chandelier(), scale=1.3)),
        _in_corners(gem(16, 16, 8, EMERALD)),
        around(16, shape(petal(36, 58, 5), DEEP_GOLD), offset=0.5),
        around(16, shape(petal(34, 65, 6), GOLD, DEEP_GOLD)),
        disc(0, 0, 42, field, GOLD, 2),
        pearls(on_circle(32, 42), 2),
        *(gem(x, y, 7, colour) for (x, y), colour in stones),
        around(8, shape(petal(4, 22, 4), PALE_GOLD), offset=0.5),
        gem(0, 0, 10, SAPPHIRE),
    )


def place_backs() -> dict[str, str]:
    return {
        "verandah": _verandah(),
        "train": _train(),
        "houseboat": _houseboat(),
        "club": _club(),
        "diwali": _diwali(),
        "palace": _palace(),
    }
