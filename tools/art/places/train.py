"""The night train on a viaduct at dusk."""

from tools.art.nature import cloud, ripples, scattered
from tools.art.outlines import box, path, strokes
from tools.art.palette import GOLD, IVORY, PALE_GOLD, RUBY
from tools.art.places.frame import framed, sky
from tools.art.shading import downwards, halo
from tools.art.svg import disc, dots, faint, line, placed, shape

IRON, COACH = "#1b1634", "#27489c"
DECK = 212


def _dusk() -> str:
    return (
        sky(190, "#1c1c5c", "#5a2f86", "#d5517a", "#ff9a52", "#ffd884")
        + dots(
            scattered(16, (56, 44), (90, 36), 4) + scattered(6, (80, 26), (40, 18), 1), 0.7, IVORY
        )
        + shape("M136 56a10 10 0 1 0 9 15a9 9 0 0 1-9-15z", IVORY)
        + halo(112, 152, 66, "#fff0b0", 0.9)
        + disc(112, 152, 25, "#fff3c8")
        + cloud(160, 122, 1, "#ffb48c", 0.7)
        + cloud(44, 100, 0.8, "#e8789a", 0.6)
        + downwards(
            "M3 164L34 134L52 150L64 144L104 176L160 138L176 154L197 144V260H3Z",
            134,
            210,
            "#b8507e",
            "#f59a78",
        )
        + faint(
            0.3, shape("M34 134L38 156L28 170L3 182V164zM160 138L166 160L197 176V166z", "#6a2a72")
        )
        + downwards("M3 226Q50 206 96 244Q150 208 197 224V316H3Z", 214, 300, "#b8527a", "#58286a")
        + downwards(
            "M96 244Q116 256 92 268T52 316H150Q104 290 122 268T96 244Z",
            244,
            316,
            "#ffd894",
            "#e0688a",
        )
        + ripples(scattered(9, (84, 274), (24, 36), 2), 12, IVORY, 0.6)
    )


def _viaduct() -> str:
    centres = (27, 75.7, 124.3, 173)
    spans = "".join(path("H", x + 20, "l-2-76a18 18 0 0 0-36 0l-2 76") for x in reversed(centres))
    rings = "".join(path("M", x - 20, 240, "a20 20 0 0 1 40 0") for x in centres)
    courses = strokes(
        ((x - 3, y), (x + 3, y)) for x in (51.3, 100, 148.7) for y in range(246, 312, 8)
    )
    return (
        downwards(f"M3 {DECK}H197V316{spans}H3Z", DECK, 316, "#5c2a5e", "#26143c")
        + line(rings + courses, "#96507c", 1)
        + shape(box(3, DECK, 194, 2.6), "#e08a7a")
        + dots(((x, DECK + 5) for x in range(8, 196, 6)), 0.9, "#2f1644")
    )


def _coach(left: float) -> str:
    windows = "".join(box(left + 4 + step * 9.4, -23, 6.4, 8) for step in range(5))
    return (
        dots(((left + x, -3.4) for x in (7, 15, 37, 45)), 3.4, IRON)
        + shape(box(left, -27, 52, 21), COACH)
        + shape(path("M", left - 1, "-27q1-5 7-5h40q6 0 7 5z") + box(left, -8, 57, 2.4), IRON)
        + shape(windows, "#ffe08a")
        + shape(box(left, -12.4, 52, 1.4), GOLD)
    )


def engine() -> str:
    """It faces right, 66 long, with its back wheel's foot near the origin."""
    wheels = "".join(
        disc(x, -7, 6.4, RUBY, IRON, 1.6) + disc(x, -7, 1.6, GOLD) for x in (11, 26, 41)
    )
    return (
        shape("M18 -27H53q7 8 0 16H18z", "#17604e")
        + shape("M44 -27l-2-12h10l-2 12z" + box(0, -12, 60, 4) + box(-2, -35, 24, 3.4), IRON)
        + shape("M28 -27q0-7 4.5-7t4.5 7z" + box(41, -40, 12, 2), GOLD)
        + shape(box(0, -32, 19, 21) + "M56 -9l10 9H54z", RUBY)
        + shape(box(4, -28, 11, 9), "#ffe08a")
        + line("M26 -26.5v14M39 -26.5v14M50 -26.5v14M1 -14h17", GOLD, 1)
        + wheels
        + disc(51, -3.6, 3.4, IRON)
        + line("M11 -5H44", PALE_GOLD, 1.3)
        + disc(57, -23, 2.8, IVORY, GOLD)
    )


def _smoke() -> str:
    puffs = ((162, 167, 4), (154, 162, 6), (142, 159, 8), (127, 160, 7), (114, 165, 4.6))
    return "".join(
        disc(x, y + 1.4, radius, "#d98a9a") + disc(x, y, radius, "#ffe6d6")
        for x, y, radius in puffs
    )


def _pines() -> str:
    pine = shape("M0 -40l6 14h-3l7 13h-4l7 13H-13l7-13h-4l7-13h-3z", "#170f2e")
    stands = ((17, 0.95), (34, 0.7), (48, 0.45), (184, 1), (166, 0.72), (153, 0.45))
    return "".join(placed(x, 316, pine, scale=scale) for x, scale in stands)


def train() -> str:
    headlamp = halo(177, 189, 19, IVORY, 0.9) + faint(0.45, shape("M176 189L197 181V199Z", IVORY))
    carriages = placed(0, DECK, _coach(6), _coach(62), placed(119, 0, engine()))
    return framed(_dusk(), _viaduct(), _smoke(), headlamp, carriages, _pines())
