"""The durbar hall, where the champion's cup waits under the chandeliers."""

from tools.art.lights import LAMPLIGHT, chandelier
from tools.art.outlines import box, cusped_arch, swag
from tools.art.palette import DEEP_GOLD, GOLD, IVORY, PALE_GOLD, RUBY, darker
from tools.art.places.frame import framed, sky
from tools.art.shading import downwards, halo, shaded
from tools.art.svg import Point, dots, line, mirrored, placed, polygon, shape
from tools.art.trophies.cups import champion

FAR_WALL_FOOT, VANISHING_Y = 240, 196
VELVET = "#a3162f"


def _on_floor(across: float, y: float) -> Point:
    """A point so far from the middle of the far wall, brought forward and kept in the frame."""
    x = 100 + across * (y - VANISHING_Y) / (FAR_WALL_FOOT - VANISHING_Y)
    return min(max(x, 3), 197), y


def _flagstone(left: float, right: float, far: float, near: float) -> str:
    corners = ((left, far), (right, far), (right, near), (left, near))
    return polygon(_on_floor(*corner) for corner in corners)


def _floor() -> str:
    rows = (240, 245, 251, 259, 269, 281, 296, 316)
    dark = "".join(
        _flagstone(column * 11, column * 11 + 11, rows[row], rows[row + 1])
        for row in range(7)
        for column in range(-9, 9)
        if (row + column) % 2
    )
    return (
        downwards(box(3, 240, 194, 76), 240, 316, "#ffe9b8", "#c9a070")
        + shape(dark, "#3c3660")
        + downwards(_flagstone(-17, 17, 240, 316), 240, 316, RUBY, darker(VELVET))
        + line(_flagstone(-14.5, 14.5, 241, 316), GOLD, 1)
    )


def _arcade() -> str:
    """Arch within arch, each nearer the lit end of the hall."""
    bays = ((70, 160, "#1d3f86", "#274f9c"), (104, 122, "#8a2a3c", "#c8683a"))
    parts = [
        downwards(cusped_arch(100, top, width, 240 - top), top, 240, upper, lower)
        + line(cusped_arch(100, top, width, 240 - top), GOLD, 3)
        + line(cusped_arch(100, top + 6, width - 9, 234 - top), PALE_GOLD, 0.6)
        for top, width, upper, lower in bays
    ]
    far_wall = downwards(cusped_arch(100, 134, 86, 106), 134, 240, "#38123a", "#6a1c3c")
    return "".join(parts) + far_wall + line(cusped_arch(100, 134, 86, 106), GOLD, 2)


def _pillar() -> str:
    """It stands on the origin, 110 high."""
    marble = ("#c9a070", IVORY, "#b48a5c")
    capital = "M-9 -110H9Q8 -102 4 -99H-4Q-8 -102-9 -110Z"
    base = "M-5 -18H5Q11 -10 6 -6H9V0H-9V-6H-6Q-11 -10-5 -18Z"
    return (
        shaded("M-4 -100H4L5.5 -14H-5.5Z", (-5, 0), (5, 0), *marble)
        + line("M-1.6 -98L-2 -16M1.6 -98L2 -16", "#c9a070", 0.5)
        + shaded(capital + base, (-9, 0), (9, 0), DEEP_GOLD, PALE_GOLD, DEEP_GOLD)
    )


def _curtain() -> str:
    cloth = "M4 108Q4 84 25 78Q23 52 46 46Q50 130 13 186Q22 230 20 280H4Z"
    folds = "M36 56Q38 130 10 184M26 82Q26 140 8 180M10 192Q15 236 13 278"
    return (
        shaded(cloth, (4, 0), (48, 0), darker(VELVET), RUBY, VELVET)
        + line(folds, darker(VELVET, 0.4), 1.2)
        + line("M46 48Q50 130 13 186Q22 230 20 280", GOLD, 1.3)
        + line("M5 184L15 188", GOLD, 3)
    )


def palace() -> str:
    mirrors = [(x, y) for y in range(34, 110, 8) for x in range(36 + y % 16 // 2, 168, 8)]
    return framed(
        sky(200, "#0e1a48", "#1a2c6c"),
        dots((at for at in mirrors if at[1] > 14 + abs(at[0] - 100)), 0.8, DEEP_GOLD),
        _arcade(),
        _floor(),
        mirrored(
            100,
            placed(55, 245, _pillar(), scale=0.62),
            placed(35, 262, _pillar(), scale=0.92),
            _curtain(),
            dots(swag(15, (47, 50), (100, 24), 9), 1.1, PALE_GOLD),
            line("M58 92V112", GOLD, 0.6),
            placed(58, 112, chandelier(), scale=0.5),
        ),
        line("M100 6V46", GOLD, 1.2),
        placed(100, 44, chandelier(), scale=1.3),
        halo(100, 200, 54, LAMPLIGHT, 0.9),
        shaded(box(80, 250, 40, 26), (80, 0), (120, 0), "#c9a070", IVORY, "#b48a5c"),
        shape(box(76, 247, 48, 4) + box(74, 274, 52, 5), GOLD, DEEP_GOLD, 0.6),
        dots(swag(11, (82, 254), (118, 254), 9), 1.6, RUBY),
        placed(62, 171, champion(), scale=0.76),
    )
