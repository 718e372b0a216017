"""A thatched houseboat on the backwaters at sunrise."""

from tools.art.lights import LAMPLIGHT
from tools.art.nature import birds, cloud, palm, ripples, scattered, water_lily
from tools.art.outlines import box, round_arch, scallops, strokes, swag
from tools.art.palette import GOLD, IVORY, RUBY, WHITE, darker
from tools.art.places.frame import framed, sky
from tools.art.shading import downwards, halo
from tools.art.svg import disc, dots, faint, line, oval, placed, shape

CANE, HULL, FAR_BANK = "#dba654", "#2e1a14", "#4b9682"
SHORE = 204


def _backwater() -> str:
    far_palms = (
        palm((x, SHORE), (x + lean, top), 14, FAR_BANK, FAR_BANK)
        for x, lean, top in ((84, 3, 176), (160, -4, 172), (178, 2, 162))
    )
    return (
        sky(SHORE, "#12707e", "#4fb4a8", "#d8e2a4", "#ffcf80")
        + halo(128, 146, 64, "#fff6c8", 0.95)
        + disc(128, 146, 20, "#fffbe2")
        + cloud(140, 86, 1, IVORY, 0.55)
        + cloud(92, 56, 0.7, IVORY, 0.4)
        + birds("#174c52", (122, 106), (136, 100), (150, 112))
        + "".join(far_palms)
        + shape(scallops(3, 194, 194 / 7, 7, -11) + f"V{SHORE}H3z", "#7cb494")
        + shape(scallops(3, 199, 194 / 17, 17, -7) + f"V{SHORE}H3z", FAR_BANK)
        + downwards(box(3, SHORE, 194, 112), SHORE, 316, "#e8dc9a", "#35a09a", "#0f6672", "#0a4256")
        + faint(0.5, ripples(scattered(34, (6, 210), (168, 98), 5), 18, "#bdf0dc", 0.7))
        + ripples(scattered(10, (112, 268), (26, 20), 8), 16, "#ffeab0", 1)
    )


def boat() -> str:
    """It floats on the origin, 172 long."""
    ribs = "".join(f"M{x} -12q-1-24 {-x / 9:.1f}-34" for x in range(-45, 46, 9))
    weave = strokes(((-w, y), (w, y)) for w, y in ((40, -42), (47, -37), (50, -32), (52, -27)))
    windows = "".join(
        shape(round_arch(x, -36, 25, 25), darker(CANE, 0.45), "#f6d896", 1.6)
        + downwards(round_arch(x, -31, 17, 20), -31, -11, "#fff0b4", "#f59a32")
        + line(f"M{x} -31v20M{x - 8} -20h16", HULL, 0.8)
        for x in (-30, 0, 30)
    )
    hull = "M-86 -30Q-76 -11-50 -11H50Q76 -11 86 -32Q86 4 46 4H-46Q-84 4-86 -30Z"
    return (
        downwards("M-54 -10Q-56 -47-32 -47H32Q56 -47 54 -10Z", -47, -10, "#f2cc7c", "#b0742e")
        + line(ribs + weave, darker(CANE, 0.3), 0.5)
        + shape("M44 -43Q62 -44 70 -32L52 -30zM-26 -46Q0 -62 26 -46z", CANE, darker(CANE), 0.7)
        + windows
        + downwards(hull, -20, 4, "#63351e", HULL)
        + line("M-84 -24Q-74 -9-50 -9H50Q75 -9 84 -25", GOLD, 1)
        + dots(swag(19, (-62, -4.5), (62, -4.5), 2), 0.8, CANE)
        + dots(((-85, -31), (85, -33)), 2.6, GOLD)
        + halo(66, -26, 12, LAMPLIGHT, 1)
        + disc(66, -26, 2, IVORY)
    )


def _boatman() -> str:
    return placed(
        36,
        240,
        line("M6 -34L-12 30", HULL, 0.9),
        line("M-1 -6v8M2 -6v8M1 -19l-4 5M1 -19l2-4", "#7a4424", 1.8),
        shape("M-2 -20h5l1 8h-7z", RUBY),
        shape("M-3 -12h7l1 8h-9z", WHITE),
        disc(0.5, -23, 2.7, "#7a4424"),
        oval(0.5, -25, 3.2, 1.7, WHITE),
    )


def _lilies() -> str:
    pads = ((24, 300, 16), (44, 287, 10), (174, 302, 17), (158, 288, 9), (182, 282, 8))
    leaves = (
        oval(x, y + 1, r, r / 3, "#0a4a3c") + oval(x, y, r, r / 3, "#3ba55e") for x, y, r in pads
    )
    flowers = (placed(x, y, water_lily(), scale=s) for x, y, s in ((25, 300, 1), (174, 301, 0.85)))
    return "".join((*leaves, *flowers))


def houseboat() -> str:
    return framed(
        _backwater(),
        palm((22, 216), (70, 144), 30, "#23885a", "#4a3a28"),
        palm((12, 216), (46, 108), 38, "#176e4c", "#3e3022"),
        shape("M3 200Q16 194 24 204Q42 202 52 218Q24 224 3 221Z", "#176e4c"),
        faint(
            0.35,
            shape("M26 256H176Q164 270 148 272Q140 282 100 281T52 272Q36 268 26 256Z", "#062c38"),
        ),
        faint(
            0.7, ripples([(x, y) for x in (65, 95, 125) for y in (263, 268)], 12, LAMPLIGHT, 1.2)
        ),
        _boatman(),
        placed(101, 254, boat()),
        _lilies(),
    )
