"""A town on Diwali night, seen over a parapet of lamps."""

from tools.art.lights import LAMPLIGHT, diya, fairy_lights, firework, paper_lantern
from tools.art.nature import scattered
from tools.art.outlines import box, cusped_arch, round_arch, scallops, swag
from tools.art.palette import GOLD, IVORY, SAFFRON, darker, lighter
from tools.art.places.frame import framed, sky
from tools.art.shading import downwards, halo
from tools.art.svg import dots, faint, line, mirrored, placed, shape

MAGENTA, TURQUOISE = "#ff5aa8", "#52e0e0"
STREET = 274


def _house(left: int, width: int, top: int, colour: str) -> str:
    columns = [left + width * (step + 0.5) / (width // 13) for step in range(width // 13)]
    floors = range(top + 9, STREET - 12, 21)
    windows = [round_arch(x, y, 6.5, 11) for y in floors for x in columns]
    ledges = "".join(box(left, y + 13, width, 1.4) for y in floors)
    return (
        downwards(box(left, top, width, STREET - top), top, STREET + 50, colour, "#d8602e")
        + shape(ledges + box(left - 1, top, width + 2, 2.6), lighter(colour, 0.22))
        + shape("".join(windows), LAMPLIGHT)
        + shape("".join(windows[2::5]), darker(colour, 0.45))
        + fairy_lights([(x, top - 1.5) for x in range(left + 3, left + width, 5)], 1, LAMPLIGHT)
    )


def _town() -> str:
    far = "M3 186h16v-12h20v14h22v-20h18v16h30v-12h22v10h18v-16h20v14h28V274H3z"
    kiosk = "M48 184v-13h-3q4-2 5-4q1-9 10-10q9 1 10 10q1 2 5 4h-3v13h-3v-12h-7v12h-4v-12h-7v12z"
    houses = ((4, 36, 202, "#34206e"), (40, 41, 184, "#5a1e62"), (81, 42, 212, "#232a72"))
    houses += ((123, 40, 192, "#641c4c"), (163, 33, 208, "#2c2270"))
    return (
        shape(far, "#41195c")
        + faint(0.7, dots(scattered(36, (8, 188), (184, 22), 6), 0.8, LAMPLIGHT))
        + shape(kiosk, "#2a0f40")
        + "".join(_house(*house) for house in houses)
        + fairy_lights(swag(11, (80, 187), (124, 194), 9), 1.2, MAGENTA, GOLD, TURQUOISE)
        + fairy_lights(swag(27, (7, 228), (193, 228), 17), 1.3, TURQUOISE, IVORY, MAGENTA)
    )


def _parapet() -> str:
    niches = "".join(cusped_arch(x, 294, 12, 19) for x in range(16, 190, 21))
    lamps = ((24, 0.9), (61, 1), (100, 1.3), (139, 1), (176, 0.9))
    garland = [at for x in (7, 53.5, 100, 146.5) for at in swag(13, (x, 283), (x + 46.5, 283), 7)]
    return (
        downwards(box(3, 256, 194, 60), 256, 316, "#3a123c", "#1c0a28")
        + shape(scallops(3, 256, 9.7, 20, -4), "#3a123c")
        + shape(box(3, 277, 194, 4), "#c06a40")
        + shape(niches, "#5c2044")
        + dots(garland[::2], 2.2, SAFFRON)
        + dots(garland[1::2], 2, GOLD)
        + "".join(
            placed(x, 277 - 10 * scale, halo(0, -6, 22, LAMPLIGHT, 0.85), diya(), scale=scale)
            for x, scale in lamps
        )
    )


def diwali() -> str:
    return framed(
        sky(200, "#0c0a34", "#241058", "#5a1a70", "#b03a68"),
        dots(
            scattered(30, (28, 80), (146, 80), 9) + scattered(9, (66, 34), (68, 30), 2), 0.6, IVORY
        ),
        faint(0.45, line("M96 190Q100 130 94 80M140 190Q136 150 142 122", GOLD, 0.6)),
        firework(94, 74, 38, GOLD),
        firework(142, 120, 26, MAGENTA),
        firework(62, 132, 20, TURQUOISE),
        firework(146, 70, 12, TURQUOISE),
        firework(104, 150, 11, "#a6f07a"),
        _town(),
        mirrored(
            100, line("M26 82V128", GOLD, 0.6), placed(26, 128, paper_lantern("#e0306a"), scale=0.9)
        ),
        _parapet(),
    )
