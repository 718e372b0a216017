"""What the courts hold. Each thing rises from a grip at the origin."""

from tools.art.ornaments import gem, inked, pearls, petal
from tools.art.palette import (
    DEEP_GOLD,
    EMERALD,
    GOLD,
    INK,
    IVORY,
    PALE_GOLD,
    ROSE,
    RUBY,
    SAFFRON,
    SAPPHIRE,
    STEEL,
    TEAL,
    WHITE,
    darker,
    lighter,
)
from tools.art.svg import around, disc, dots, line, mirrored, oval, placed, shape

STEEL_SHADE = "#93a1b5"
WOOD = "#8a4a22"


def _rod(length: float, colour: str) -> str:
    path = f"M0 14V{-length}"
    return line(path, INK, 4.2) + line(path, colour, 2.6)


def _stem(length: float) -> str:
    stalk = line(f"M0 12Q4-20 0 {-length}", EMERALD, 2)
    return stalk + placed(2, -20, inked(petal(0, 17, 5), EMERALD), turn=-35)


def sword() -> str:
    return (
        inked("M-4-12C-3-50-7-80 6-108C4-80 6-50 4-12Z", STEEL)
        + line("M0-18C1-50-1-70 2-90", STEEL_SHADE, 0.9)
        + _rod(10, GOLD)
        + inked("M-10-9V-15L-3-14L0-22L3-14L10-15V-9Z", GOLD)
        + gem(0, 13, 3.6, RUBY)
    )


def parasol() -> str:
    return (
        _rod(70, GOLD)
        + inked(petal(84, 99, 3.5), GOLD)
        + inked("M-13-72C-13-90 13-90 13-72Z", WHITE)
        + mirrored(0, line("M1-85Q6-80 5-72", DEEP_GOLD))
        + inked("M-13-73H13V-67H-13Z", RUBY)
        + pearls([(x, -63.5) for x in (-11, -5.5, 5.5, 11)], 1.6)
    )


def sceptre() -> str:
    return (
        _rod(56, GOLD)
        + mirrored(0, placed(0, -50, inked(petal(0, 17, 4), GOLD), turn=48))
        + inked("M0-88L10-70L0-52L-10-70Z", RUBY)
        + shape("M0-86L-9-70H0Z", lighter(RUBY, 0.45))
        + gem(0, -49, 3.6, EMERALD)
    )


def rose() -> str:
    return _stem(48) + placed(
        0,
        -56,
        around(6, disc(0, -6.5, 5, ROSE, INK, 0.8)),
        disc(0, 0, 7, lighter(ROSE), darker(RUBY)),
        line("M-4 1C-4-5 4-5 4 0C4 4-1 4-1 0", darker(RUBY), 1.1),
    )


def lotus() -> str:
    def pair(turn: float, length: float, colour: str) -> str:
        return mirrored(0, placed(0, 0, inked(petal(0, length, 6), colour), turn=turn))

    bloom = pair(62, 16, darker(ROSE, 0.1)) + pair(28, 23, ROSE)
    return _stem(46) + placed(0, -44, bloom, inked(petal(0, 28, 8), lighter(ROSE, 0.5)))


def peacock_feather() -> str:
    barbs = "".join(f"M0 {y}q9-5 12-17" for y in range(-44, -18, 4))
    crest = "M0-56L11-69M0-56L8-75M0-56L4-79M0-56V-82"
    return (
        mirrored(0, line(barbs + crest, EMERALD, 1.5))
        + line("M0 12V-40", DEEP_GOLD, 1.8)
        + oval(0, -55, 10, 15, EMERALD)
        + oval(0, -54, 7.5, 11, GOLD)
        + oval(0, -53, 5.4, 8, TEAL)
        + oval(0, -51.5, 3.4, 4.6, darker(SAPPHIRE))
    )


def mirror() -> str:
    frame = around(10, disc(0, -10.5, 2.6, DEEP_GOLD)) + disc(0, 0, 10.5, GOLD, DEEP_GOLD)
    glass = disc(0, 0, 7.5, "#bfe3f2", INK, 0.7) + line("M-4 1L1-4M-1 4L4-1", WHITE, 1.3)
    return _rod(44, GOLD) + placed(0, -54, frame, glass)


def parrot() -> str:
    return _rod(34, GOLD) + placed(
        0,
        -36,
        inked("M3-6Q11 10 10 28Q3 14-1-4Z", TEAL),
        inked("M-7-30Q-15-28-11-20L-6-24Z", RUBY),
        inked("M-8-27C-8-38 6-38 6-26Q13-12 6 0C-8 0-10-12-6-20Z", "#55b83a"),
        inked("M1-20Q13-16 9 4Q-3-6 1-20Z", EMERALD),
        line("M-6-21Q0-21 5-26", RUBY, 1.4),
        disc(-3, -29, 1.3, INK),
        line("M-8 1H7", DEEP_GOLD, 2.4),
    )


def spear() -> str:
    return (
        _rod(76, WOOD)
        + inked(petal(76, 110, 8), STEEL)
        + line("M0-79V-102", STEEL_SHADE)
        + inked("M-2-74L-7-56Q0-52 7-56L2-74Z", RUBY)
        + disc(0, -75, 3.2, GOLD, INK, 0.8)
    )


def flute() -> str:
    return (
        _rod(78, PALE_GOLD)
        + dots([(0, y) for y in range(-54, -16, 8)], 1.1, INK)
        + line("M-1-68H1M-1-73H1", RUBY, 2.6)
        + line("M1-68Q8-64 7-52", RUBY, 1.1)
        + placed(7, -40, inked(petal(0, 14, 4), EMERALD))
    )


def pennant() -> str:
    return (
        inked(
            "M0-98C-8-98-12-90-24-92Q-20-83-11-82Q-15-76-22-73C-14-66-8-72 0-68Z",
            SAFFRON,
        )
        + disc(-6.5, -83, 2.8, PALE_GOLD)
        + _rod(100, WOOD)
        + inked(petal(99, 112, 4), GOLD)
    )


def falcon() -> str:
    """It stands on the fist, and looks back at its keeper."""
    return (
        line("M-3-7V-16M2-7V-16", DEEP_GOLD, 1.8)
        + inked("M3-20L13-1L7 2L0-16Z", darker(WOOD))
        + inked("M-7-52Q-15-51-13-43L-7-46Z", GOLD)
        + inked("M-8-51C-7-60 6-60 6-48Q14-32 6-14C-8-12-13-30-7-44Z", IVORY)
        + shape("M-8-52C-6-60 6-60 6-48L3-42Q-1-45 0-52Z", WOOD)
        + inked("M2-45C14-42 14-24 12-10C0-18-4-36 2-45Z", WOOD)
        + line("M3-36L8-32M4-29L9-25", PALE_GOLD)
        + dots([(-5, -36), (-3, -31), (-6, -28), (-2, -24), (-4, -20)], 0.9, WOOD)
        + disc(-3.5, -50.5, 1.5, INK)
    )
