"""The Pink City Club: tiers of bay windows, with kites above."""

from tools.art.nature import birds, cloud
from tools.art.outlines import box, cusped_arch, scallops, swag
from tools.art.palette import (
    EMERALD,
    GOLD,
    IVORY,
    RUBY,
    SAFFRON,
    SAPPHIRE,
    TEAL,
    WHITE,
    darker,
    lighter,
)
from tools.art.places.frame import framed, sky
from tools.art.shading import downwards, halo, shaded
from tools.art.svg import disc, dots, faint, line, mirrored, placed, shape

PINK = "#ea8078"
BAY_WIDTH, STOREY = 26, 35


def bay_window(glass: str) -> str:
    """It stands on the origin under its own curved roof, 26 wide and 44 high."""
    sides = cusped_arch(-9, -21, 4, 12) + cusped_arch(9, -21, 4, 12)
    stone = (lighter(PINK, 0.3), PINK, darker(PINK, 0.2))
    return (
        shaded("M-12.5 0V-27H-11Q-10 -38 0 -39Q10 -38 11 -27H12.5V0Z", (-13, 0), (13, 0), *stone)
        + shape(sides, darker(PINK, 0.55))
        + shape(cusped_arch(0, -24, 10, 16), glass, IVORY, 0.8)
        + line("M-13.5 -25Q0 -32 13.5 -25M-12 -6H12M-12 -.5H12M-5 -30q1-6 5-8q4 2 5 8", IVORY, 0.8)
        + dots(((x, -3.2) for x in range(-9, 10, 3)), 0.6, IVORY)
        + shape("M-1.6 -39L0 -45L1.6 -39Z", GOLD)
    )


def _tier(bays: int, floor: float) -> str:
    half = bays * BAY_WIDTH / 2
    glass = (TEAL, "#ffd470", SAPPHIRE, EMERALD)
    steps = [step - bays // 2 for step in range(bays)]
    return shape(box(100 - half, floor - 27, 2 * half, 36), darker(PINK, 0.3)) + "".join(
        placed(100 + step * BAY_WIDTH, floor, bay_window(glass[(abs(step) + bays // 2) % 4]))
        for step in steps
    )


def _street() -> str:
    shop = shape(cusped_arch(0, 258, 20, 32), "#6e2440", IVORY, 1) + halo(0, 276, 9, GOLD, 1)
    stripes = "".join(
        shape(f"M{78 + 4.4 * n:.1f} 250h4.4l{n - 4} 10q-2.7 4-5.4 0z", IVORY if n % 2 else TEAL)
        for n in range(10)
    )
    shrub = shape("M-5 0h10l-2 9h-6z", SAPPHIRE) + dots(((0, -11), (-3, -5), (3, -5)), 5, "#237a4e")
    return (
        downwards(box(3, 243, 194, 48), 243, 290, darker(PINK, 0.12), lighter(PINK, 0.1))
        + shape(scallops(3, 244, 194 / 30, 30, 5), IVORY)
        + mirrored(100, placed(22, 0, shop), placed(54, 0, shop))
        + downwards(cusped_arch(100, 254, 34, 37), 254, 290, "#fff0b4", SAFFRON)
        + stripes
        + mirrored(100, dots(swag(13, (6, 249), (74, 249), 5), 1.4, GOLD))
        + downwards(box(3, 290, 194, 26), 290, 316, "#d9a078", "#8e4a48")
        + mirrored(100, placed(38, 291, shrub))
    )


def kite(colour: str) -> str:
    return (
        shape("M0 -10L9 0L0 10L-9 0Z" + "M0 9l3 5h-6z", colour)
        + faint(0.5, shape("M0 -10L9 0H0zM0 10L-9 0H0z", WHITE))
        + line("M0 -10V10M-9 0Q0 -8 9 0", darker(colour), 0.5)
    )


def club() -> str:
    return framed(
        sky(210, "#3c9cb8", "#a8d4d0", "#ffe0b0", "#ffc08c"),
        halo(100, 112, 76, "#fff4d0", 0.9),
        disc(100, 108, 42, "#fff0cc"),
        cloud(34, 136, 0.9, WHITE, 0.7),
        cloud(168, 126, 0.8, WHITE, 0.7),
        shape("M3 176L14 168V160h8v5h8v-5h8v8L100 190L166 164Q184 156 197 170V250H3Z", "#dba08e"),
        line("M50 90Q40 140 14 166M144 72Q166 110 186 162", IVORY, 0.5),
        placed(50, 84, kite(RUBY), turn=14),
        placed(142, 68, kite(SAFFRON), turn=-18, scale=0.85),
        birds("#3a5468", (82, 46), (98, 38), (106, 52)),
        *(_tier(bays, 104 + row * STOREY) for row, bays in enumerate((1, 3, 5, 7, 7))),
        _street(),
    )
