"""A village house in the morning sun."""

from tools.art.nature import banana_leaf, birds, cloud, palm, scattered
from tools.art.outlines import box, scallops, swag
from tools.art.palette import GOLD, IVORY, RUBY, SAFFRON, TEAL, WHITE, darker, lighter
from tools.art.places.frame import framed, sky
from tools.art.shading import downwards, halo
from tools.art.svg import around, disc, dots, faint, group, line, placed, shape

TILE, TEAK, LEAF = "#cf5a2e", "#6b3418", "#2f9a4c"
PILLARS = (20, 58, 110, 148)


def _country() -> str:
    return (
        sky(200, "#3f9fe6", "#8fd2f2", "#fff0c2")
        + halo(66, 92, 46, "#fff6c8", 1)
        + disc(66, 92, 16, "#fffbe2")
        + cloud(122, 60, 0.9, WHITE)
        + cloud(36, 122, 0.95, WHITE)
        + birds("#2c5878", (92, 78), (104, 86), (88, 38))
        + shape("M3 166Q30 132 64 152T130 160Q168 146 197 170V260H3Z", "#8cc4ae")
        + downwards("M3 190Q90 160 140 192Q170 180 197 190V280H3Z", 180, 260, "#62b160", "#c2d860")
        + line("M156 214q20-5 40-2M156 226q20-5 40-2M156 239q20-5 40-2", "#58a04a", 1.2)
        + dots(((20, 168), (38, 158), (16, 186)), 13, "#2c7d48")
        + dots(((22, 163), (38, 154)), 7, "#47a055")
        + downwards(box(3, 254, 194, 62), 254, 316, "#e6b070", "#b8703a")
    )


def _roof() -> str:
    rows = (
        shape(
            scallops(36 - row * 6, 166 + row * 7.5, (96 + row * 12) / 16, 16, 4)
            + f"l-6-8.5H{42 - row * 6}z",
            lighter(TILE, 0.14 - row * 0.035),
            darker(TILE, 0.35),
            0.7,
        )
        for row in reversed(range(6))
    )
    return (
        "".join(rows)
        + line("M40 157H128", darker(TILE, 0.3), 3)
        + shape("M64 172L84 147L104 172Z", TEAK)
        + line("M74 170v-8M79 170v-14M84 170v-19M89 170v-14M94 170v-8", GOLD, 1.2)
        + line("M61 173L84 145L107 173", IVORY, 2.4)
    )


def _wall() -> str:
    window = shape(box(29, 222, 20, 19), "#3a1c14", TEAL, 2.4) + line(
        "M34 223v17M39 223v17M44 223v17", GOLD, 0.7
    )
    return (
        downwards(box(16, 202, 136, 56), 202, 240, "#b07d52", "#f7dfae", "#fff1cf")
        + shape(box(16, 248, 136, 10), "#5fa9b4")
        + window
        + shape(box(71, 218, 26, 40), TEAL, TEAK, 2.6)
        + line("M84 219v38" + box(74, 223, 7, 12) + box(87, 223, 7, 12), darker(TEAL, 0.4), 0.8)
        + dots(((82, 240), (86, 240)), 1, GOLD)
        + line("M118 206v38M140 206v38", TEAK, 0.8)
        + shape(box(119, 238, 20, 6), RUBY, GOLD, 0.6)
        + line("M116 245h26", TEAK, 2.6)
    )


def _porch() -> str:
    pillar = (
        shape("M-2 210h4l1 42h-6z", TEAK)
        + shape("M-7 206h14l-4 6h-6z" + box(-4.5, 251, 9, 7), darker(TEAK))
        + line("M-2 216h4M-2.4 247h4.8", GOLD, 1)
    )
    garland = [at for x in (20, 52, 84, 116) for at in swag(11, (x, 209), (x + 32, 209), 6)]
    return (
        faint(0.25, shape("M10 268h148l22 8H24z", TEAK))
        + shape(box(10, 258, 148, 11), "#a13a26")
        + shape(box(8, 257, 152, 3) + box(68, 263, 32, 4) + box(63, 269, 42, 4), "#e2835a")
        + "".join(placed(x, 0, pillar) for x in PILLARS)
        + dots(garland[::2], 1.8, SAFFRON)
        + dots(garland[1::2], 1.6, "#ffd23c")
    )


def _yard() -> str:
    loops = around(8, line("M0 0C-9-12-5-22 0-22S9-12 0 0", WHITE, 1.5) + disc(0, -26, 1.6, WHITE))
    kolam = group(loops, disc(0, 0, 4, RUBY), transform="translate(84 282) scale(1 .3)")
    leaves = (
        placed(174, 306, banana_leaf(LEAF), scale=scale, turn=turn)
        for scale, turn in ((0.44, -46), (0.36, 28), (0.56, -16), (0.52, 8))
    )
    pot = (
        dots(((18, 282), (30, 280), (24, 272), (35, 286), (14, 288)), 7, "#27824a")
        + dots(scattered(26, (10, 267), (28, 22), 3), 1.8, "#ee3f8c")
        + shape("M15 292h20l-2 3q5 10-3 14H20q-8-4-3-14z", TILE)
        + line("M16 300h18", IVORY, 1)
    )
    return kolam + "".join(leaves) + pot


def verandah() -> str:
    tree = palm((176, 266), (152, 114), 40, LEAF, "#7a5230")
    return framed(_country(), tree, _wall(), _porch(), _roof(), _yard())
