"""The wall of each place, drawn in full colour and dimmed afterwards.

The table hides all but the top strip and the corner, so the things worth seeing are there.
"""

from tools.art.lights import LAMPLIGHT, chandelier, diya, fairy_lights, firework, paper_lantern
from tools.art.nature import banana_leaf, frond, palm, ripples, scattered, water_lily
from tools.art.ornaments import petal
from tools.art.outlines import box, cusped_arch, path, round_arch, scallops, strokes, swag
from tools.art.palette import DEEP_GOLD, GOLD, IVORY, SAFFRON, darker, lighter
from tools.art.shading import downwards, halo, shaded
from tools.art.svg import around, disc, dots, faint, line, oval, placed, shape
from tools.room.sheet import HEIGHT, WIDTH


def _ground(*colours: str) -> str:
    return downwards(box(0, 0, WIDTH, HEIGHT), 0, HEIGHT, *colours)


def _pillar(x: float, top: float, colour: str, trim: str) -> str:
    tones = (darker(colour, 0.4), lighter(colour, 0.12), colour, darker(colour, 0.55))
    capital = path("M-38", top, "h76q-2 16-20 20l-4 14h-28l-4-14q-18-4-20-20z")
    collars = "".join(box(-17, top + drop, 34, 4) for drop in (34, 43, 170, 179))
    return placed(
        x,
        0,
        shaded(box(-14, top, 28, HEIGHT), (-14, 0), (14, 0), *tones),
        shaded(capital, (-38, 0), (38, 0), *tones),
        shape(collars, trim),
    )


def verandah() -> str:
    """Teak pillars under tiled eaves, with the garden beyond."""
    tiles = (
        shape(
            scallops(-20 * (row % 2), 14 * row, 40, 21, 17) + "v-16H-20z", "#8a3a1c", "#3c160c", 2
        )
        for row in (2, 1, 0)
    )
    leaves = (
        placed(0, y, banana_leaf("#2f7a3a"), turn=turn, scale=scale)
        for y in (430, 910)
        for turn, scale in ((34, 2.9), (8, 3), (60, 2.4))
    )
    spans = ((-140, 130), (130, 400), (400, 667), (667, 933))
    garland = [at for left, right in spans for at in swag(34, (left, 62), (right, 62), 34)]
    return (
        _ground("#1c3c30", "#33421e", "#1c2410")
        + palm((300, 700), (256, 150), 110, "#2c6236", "#38381e")
        + palm((500, 700), (540, 130), 90, "#285830", "#38381e")
        + "".join(_pillar(x, 56, "#743e1c", DEEP_GOLD) for x in (130, 400, 667))
        + "".join(leaves)
        + dots(garland[::2], 5.4, "#c8641a")
        + dots(garland[1::2], 5, "#b88a1c")
        + shape(box(0, 0, WIDTH, 58), "#3c1e10")
        + "".join(tiles)
    )


def _carriage_window(seed: int) -> str:
    hills = f"M0 190L40 {140 + seed * 8}L74 172L124 {150 - seed * 9}L190 186V250H0Z"
    curtain = shape(
        "M0 0H44Q40 90 8 140L16 250H0ZM190 0H146Q150 90 182 140L174 250H190Z", "#7a1c28"
    )
    return (
        downwards(box(0, 0, 190, 250), 0, 190, "#121a52", "#34286e", "#8a3c5c")
        + dots(scattered(22, (10, 8), (170, 110), seed), 1.3, IVORY)
        + shape(hills, "#15122e")
        + curtain
        + line("M26 4Q24 80 4 136M164 4Q166 80 186 136", "#4a101c", 2.4)
        + line(box(-4, -4, 198, 258), "#22100a", 12)
        + line(box(-1, -1, 192, 252), DEEP_GOLD, 3)
    )


def train() -> str:
    """A panelled carriage, with the hills going by its windows."""
    lefts = (-15, 225, 465, 705)
    boards = strokes(((x, 0), (x, HEIGHT)) for x in range(0, WIDTH, 16))
    lamp = halo(0, 0, 60, LAMPLIGHT, 0.5) + shape("M-7 -14H7L13 12H-13Z", GOLD)
    lamp += line("M0 12V30M-6 30H6", DEEP_GOLD, 3)
    return (
        _ground("#522a16", "#3c1e12", "#24120c")
        + faint(0.35, line(boards, "#1c0c08", 1.4))
        + "".join(placed(x, 46, _carriage_window(seed)) for seed, x in enumerate(lefts))
        + "".join(placed(x + 215, 100, lamp) for x in lefts[:-1])
        + shape("".join(box(x, 360, 190, 460) for x in lefts), "#2e160e", "#62381a", 3)
        + line("M0 14H800M0 22H800M0 330H800", "#8a5e20", 2.6)
    )


def _cane() -> str:
    """Basket weave: three strips across, then three down."""
    across, down = [], []
    for y in range(0, HEIGHT, 20):
        for x in range(WIDTH, -20, -20):
            is_across = (x + y) // 20 % 2
            for strip in (1, 7.5, 14):
                if is_across:
                    across.append(box(x - 10, y + strip, 20, 5))
                else:
                    down.append(box(x - 10 + strip, y, 5, 20))
    return shape("".join(across), "#6a4c20") + shape("".join(down), "#563c1a")


def houseboat() -> str:
    """Woven cane, opening in wide arches on the moonlit water."""
    centres = (120, 392, 664)
    openings = "".join(round_arch(x, 44, 236, 476) for x in centres)
    bank = scallops(0, 196, 50, 16, -18) + "v14H0z"
    stands = ((40, 100, 120), (200, 170, 136), (330, 370, 104), (480, 450, 128), (700, 660, 96))
    palms = (palm((foot, 200), (x, y), 52, "#08262a", "#08262a") for foot, x, y in stands)
    view = (
        downwards(openings, 44, 380, "#0e3a4e", "#2a7470", "#0c3844")
        + "".join(palms)
        + shape(bank, "#08262a")
        + faint(0.5, ripples(scattered(130, (0, 218), (780, 290), 3), 34, "#58b0a0", 1.5))
        + oval(60, 322, 40, 10, "#1c6a3c")
        + placed(60, 322, water_lily(), scale=1.7)
    )
    posts = "".join(box(x + 118, 160, 36, 364) for x in (-152, *centres))
    ribs = strokes(((x + dx, 160), (x + dx, 520)) for x in centres for dx in (129, 136, 143))
    return (
        _ground("#34240e", "#2c1e0c")
        + _cane()
        + view
        + shape(posts, "#5a4018")
        + line(ribs, "#34240e", 1.6)
        + line(openings, "#2a1a0a", 12)
        + line(openings, "#8a6628", 7)
        + placed(0, 0, frond(112, 190, "#1e6238", 16), frond(150, 170, "#185030", 16))
    )


def club() -> str:
    """Pierced screens of pink sandstone, with lamplight behind them."""
    centres, stone = (100, 300, 500, 700), "#86384a"
    holes = [
        path("M", x + across * 8.5, y - 6, "l6 3.5v6l-6 3.5-6-3.5v-6z")
        for x in centres
        for row, y in enumerate(range(58, 620, 14))
        for across in range(-7, 8)
        if (across + row) % 2 == 0 and abs(across) * 8.5 < (y - 50) * 0.9
    ]
    screens = "".join(cusped_arch(x, 36, 152, 594) for x in centres)
    rosette = around(8, shape(petal(3, 17, 4), "#b8707a")) + disc(0, 0, 2.6, GOLD)
    return (
        _ground(stone, darker(stone, 0.3), darker(stone, 0.6))
        + shape(screens, darker(stone, 0.12))
        + downwards("".join(holes), 40, 620, "#2c0c20", "#4a142c", "#3c1028")
        + line(screens, darker(stone, 0.55), 11)
        + line(screens, "#d8747c", 3)
        + "".join(placed(x, 58, rosette) for x in range(0, WIDTH + 1, 200))
        + line(strokes(((x, 100), (x, 630)) for x in range(0, WIDTH + 1, 200)), "#a85864", 9)
        + shape(scallops(0, 12, 20, 40, 12) + "V0H0z", darker(stone, 0.35), "#d8747c", 1.5)
        + line("M0 660H800M0 672H800", "#a85864", 3)
    )


def diwali() -> str:
    """Strings of lamps and paper lanterns, against a sky of fireworks."""
    strings = (((-20, 20), (400, 4), 62), ((400, 4), (1200, 4), 74), ((-20, 150), (560, -6), 44))
    lights = (
        fairy_lights(
            swag(int(end[0] - start[0]) // 20 + 1, start, end, sag), 4, GOLD, "#ff4a8c", SAFFRON
        )
        for start, end, sag in strings
    )
    lanterns = (
        line(f"M{x} 0V{y}", DEEP_GOLD, 1.2) + placed(x, y, paper_lantern(colour), scale=scale)
        for x, y, colour, scale in ((56, 200, "#d02860", 2.7), (176, 118, "#d06a14", 2.1))
    )
    skyline = "M0 700h70v-50h60v80h80v-40h70v70h90v-50h80v60h110v-36h90v46h150V900H0z"
    windows = "".join(round_arch(x, y, 12, 22) for x in range(26, WIDTH, 43) for y in (786, 826))
    return (
        _ground("#181046", "#321454", "#3c1240")
        + dots(scattered(110, (0, 0), (WIDTH, 600), 7), 1.1, "#8a78c0")
        + faint(0.8, firework(312, 120, 62, "#e04a98"), firework(560, 74, 48, "#30a8c0"))
        + faint(0.6, firework(120, 470, 80, "#d09a30"))
        + shape(skyline, "#160a26")
        + shape(windows, "#6a3418")
        + "".join((*lights, *lanterns))
        + "".join(placed(x, 872, diya(), scale=1.9) for x in range(40, WIDTH, 80))
    )


def palace() -> str:
    """A gilded arcade, with a chandelier in every bay."""
    centres = (114, 343, 571, 800)
    bays = "".join(cusped_arch(x, 30, 196, 900) for x in centres)
    studs = [(x, y) for y in range(0, 140, 12) for x in range(WIDTH - y % 24 // 2, 0, -12)]
    flower = around(8, shape(petal(3, 20, 4.5), DEEP_GOLD)) + disc(0, 0, 4, "#b02030")
    return (
        _ground("#1c2c62", "#16224c")
        + dots(studs, 1.4, "#6a5c3c")
        + downwards(bays, 30, 700, "#0a1030", "#182658", "#0c1232")
        + line(bays, "#4a300c", 12)
        + line(bays, DEEP_GOLD, 5)
        + line("".join(cusped_arch(x, 46, 170, 900) for x in centres), "#6a5020", 1.6)
        + "".join(_pillar(x, 136, "#86622a", GOLD) for x in (0, 228.5, 457, 685.5))
        + "".join(placed(x, 52, flower) for x in (0, 228.5, 457, 685.5))
        + "".join(
            line(f"M{x} 32V{y}", DEEP_GOLD, 2) + placed(x, y, chandelier(glow=0.14), scale=scale)
            for x, y, scale in ((114, 120, 2.5), (343, 76, 1.8), (571, 62, 1.4))
        )
        + shape(scallops(0, 8, 20, 40, 11) + "V0H0z", "#6a1422", DEEP_GOLD, 1.5)
    )
