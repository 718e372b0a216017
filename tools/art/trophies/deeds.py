"""Trophies whose shapes tell what was done to win them."""

from tools.art.cards.suits import HEARTS, SPADES, Suit
from tools.art.lettering import lettering
from tools.art.lights import LAMPLIGHT, flame
from tools.art.ornaments import gem, petal
from tools.art.outlines import box
from tools.art.palette import (
    DEEP_GOLD,
    EMERALD,
    GOLD,
    IVORY,
    PALE_GOLD,
    PAPER,
    ROSE,
    RUBY,
    SAFFRON,
    SAPPHIRE,
    TEAL,
    VIOLET,
    WHITE,
    darker,
)
from tools.art.shading import downwards, halo
from tools.art.svg import around, disc, dots, line, mirrored, on_circle, panel, placed, shape
from tools.art.trophies.materials import SILVER, plinth, polished, ring, sparkle, stem


def _card(suit: Suit) -> str:
    """It stands on the origin, 42 high."""
    blank = panel((29, 42), 0, 3, PAPER, DEEP_GOLD, 1.6)
    return placed(-14.5, -42, blank, suit.pip(14.5, 19, 16))


def no_joker() -> str:
    """A jester's cap, struck through, on a shield."""
    cap = (
        shape("M38 54Q36 38 28 42Q36 26 47 44L50 54ZM62 54Q64 38 72 42Q64 26 53 44L50 54Z", VIOLET)
        + shape("M42 54Q42 36 50 24Q58 36 58 54Z", EMERALD)
        + shape(box(37, 52, 26, 5), GOLD, DEEP_GOLD, 0.6)
        + dots(((29, 44), (50, 24), (71, 44)), 2.8, DEEP_GOLD)
    )
    return (
        stem(72, SILVER)
        + polished("M50 3Q64 12 82 10C85 48 76 68 50 81C24 68 15 48 18 10Q36 12 50 3Z", 33, SILVER)
        + shape("M50 9Q63 16 77 15.5C79 47 72 64 50 75C28 64 21 47 23 15.5Q37 16 50 9Z", IVORY)
        + cap
        + line("M72 21L34 62", RUBY, 4.6)
        + plinth(20, SILVER)
    )


def edge() -> str:
    """A card that teeters on the lip of a cliff."""
    cliff = "M24 85L28 66L25 58L32 47H66L60 56L52 60L54 70L47 76L49 85Z"
    return (
        polished(cliff, 22, SILVER, centre=44)
        + line("M34 50L38 62L33 74M48 50L44 60L46 68L40 82", SILVER[-1], 0.9)
        + polished("M31 45H68L65 49H29Z", 20)
        + placed(64, 45, placed(-13, 0, _card(SPADES)), turn=22, scale=0.88)
        + line("M86 18q4 7 2 14M92 16q5 9 2 19", GOLD, 1.5)
        + shape("M66 60l4 1-1 4-4-1zM70 72l3 1-1 3-3-1z", SILVER[2])
        + plinth(29)
    )


def flawless() -> str:
    """A cut diamond."""
    facets = (
        ("M31 14L16 33H35Z", "#a8e4fa"),
        ("M31 14H50L35 33Z", WHITE),
        ("M50 14L35 33H65Z", "#d4f4ff"),
        ("M50 14H69L65 33Z", "#8fd6f5"),
        ("M69 14L84 33H65Z", "#58b0e6"),
        ("M16 33H35L50 70Z", "#62bcec"),
        ("M35 33H65L50 70Z", "#b4eaff"),
        ("M65 33H84L50 70Z", "#3484cc"),
    )
    return (
        stem(68)
        + "".join(shape(outline, colour, "#eefaff", 0.7) for outline, colour in facets)
        + polished("M30 48Q40 62 47 62L50 54L53 62Q60 62 70 48Q66 68 50 72Q34 68 30 48Z", 20)
        + plinth(19)
        + sparkle(30, 15, 10)
        + sparkle(85, 19, 5)
    )


def quick() -> str:
    """A winged stopwatch, struck by lightning."""
    wing = "".join(
        placed(30, 50, shape(petal(0, length, 4.6), SILVER[2], SILVER[-1], 0.7), turn=turn)
        for turn, length in ((-96, 23), (-74, 29), (-54, 34), (-36, 40))
    )
    return (
        mirrored(50, wing)
        + stem(68)
        + polished(box(47, 13, 6, 8) + box(43, 8, 14, 6), 7)
        + ring(45, 26)
        + disc(50, 45, 21, darker(SAPPHIRE), DEEP_GOLD)
        + placed(50, 45, dots(on_circle(12, 18), 0.9, IVORY))
        + shape("M55 28L40 48H48L45 62L60 41H52Z", "#ffdc5a", WHITE, 0.6)
        + plinth(19)
    )


def tanala() -> str:
    """Three of the same card, in a brass fan."""
    cards = (
        placed(50, 80, placed(0, -20, _card(HEARTS), scale=1.15), turn=turn)
        for turn in (-29, 29, 0)
    )
    leaves = (placed(50, 78, shape(petal(0, 27, 6), GOLD, DEEP_GOLD), turn=t) for t in (72, 46, 22))
    return (
        "".join(cards)
        + stem(72)
        + mirrored(50, *leaves)
        + placed(50, 78, shape(petal(0, 28, 6.5), PALE_GOLD, DEEP_GOLD))
        + gem(50, 74, 4.5, RUBY)
        + plinth(22)
    )


def full_table() -> str:
    """A round of green enamel, with a stone for each of six seats."""
    stones = zip(on_circle(6, 30), (RUBY, SAPPHIRE, SAFFRON, VIOLET, ROSE, TEAL), strict=True)
    return (
        stem(70)
        + ring(41, 31)
        + disc(50, 41, 24, "#12794f", darker(DEEP_GOLD), 1.2)
        + disc(50, 41, 18, "none", PALE_GOLD, 0.6)
        + lettering("6", 50, 51, 20, PALE_GOLD)
        + "".join(gem(50 + x, 41 + y, 7.6, colour) for (x, y), colour in stones)
        + plinth(21)
    )


def clean_sweep() -> str:
    """A brass broom, with the suits flying before it."""
    straws = line("M46 54L38 80M49 54L46 81M52 54L55 81M55 54L63 80", DEEP_GOLD, 0.9)
    broom = (
        polished("M47.5 2H52.5V46H47.5Z", 3, SILVER)
        + polished("M44 44H56Q66 60 70 81Q50 86 30 81Q34 60 44 44Z", 19)
        + straws
        + line("M44 46H56M41 53H59", RUBY, 3.4)
        + disc(50, 3, 3.6, GOLD, DEEP_GOLD, 0.7)
    )
    return (
        line("M30 80Q6 68 14 40M34 66Q22 56 27 40", PALE_GOLD, 1.3)
        + placed(54, 85, placed(-50, -83, broom), turn=14, scale=0.97)
        + HEARTS.pip(17, 29, 15, turn=-18)
        + SPADES.pip(34, 26, 16, turn=12, fill=SILVER[2])
        + sparkle(27, 10, 6)
        + sparkle(84, 50, 6)
        + plinth(29)
    )


def unaided() -> str:
    """A paper kite, flying alone above its reel."""
    kite = (
        shape("M0 20L-9 33H9Z", EMERALD, PALE_GOLD, 0.8)
        + shape("M0-27L-26-1L0 25Z", SAFFRON)
        + shape("M0-27L26-1L0 25Z", RUBY)
        + disc(0, 1, 7.5, IVORY)
        + line("M0-27V33M-26-1Q0-25 26-1", PALE_GOLD, 1.3)
        + shape("M0-27L26-1L0 25L-26-1Z", "none", GOLD, 2)
        + gem(0, 1, 4, SAPPHIRE)
    )
    reel = (
        polished(box(26, 76, 48, 3), 24)
        + shape(box(39, 72, 22, 11), ROSE, darker(ROSE), 0.6)
        + line("M43 72v11M47 72v11M51 72v11M55 72v11M58 72v11", darker(ROSE), 0.6)
        + polished(box(35, 69, 4.5, 16) + box(60.5, 69, 4.5, 16), 15)
    )
    return (
        line("M55 33Q62 58 53 73", IVORY, 1.2)
        + placed(55, 31, kite, turn=24)
        + reel
        + plinth(24)
        + sparkle(19, 42, 6)
        + sparkle(85, 14, 5)
    )


def daily_first() -> str:
    """The sun, risen over the top step of a podium."""
    rays = around(12, shape(petal(16, 34, 4.4), GOLD, DEEP_GOLD, 0.6))
    return (
        placed(50, 36, around(12, shape(petal(16, 29, 4), SAFFRON), offset=0.5), rays)
        + ring(36, 20)
        + disc(50, 36, 15.5, RUBY, PALE_GOLD)
        + lettering("1", 50, 45, 18, IVORY)
        + polished(box(21, 74, 20, 11) + box(59, 78, 20, 7), 29, SILVER)
        + polished(box(39, 66, 22, 19), 11)
        + gem(50, 75.5, 3.6, SAPPHIRE)
        + plinth(30)
    )


def streak() -> str:
    """A wheel of lamps, with a flame for each day of the week."""
    bowl = downwards("M-7 0H7Q6 6 0 6Q-6 6-7 0Z", 0, 6, PALE_GOLD, DEEP_GOLD)
    lamp = halo(0, -7, 11, LAMPLIGHT, 0.6) + flame(17) + bowl
    places = ((50, 19), (31, 27), (69, 27), (18, 45), (82, 45), (26, 66), (74, 66))
    return (
        disc(50, 49, 29, "none", DEEP_GOLD, 3.4)
        + disc(50, 49, 29, "none", PALE_GOLD, 1)
        + stem(64)
        + ring(51, 16)
        + disc(50, 51, 12.5, TEAL, PALE_GOLD)
        + lettering("7", 50, 58.5, 14.5, IVORY)
        + "".join(placed(x, y, lamp) for x, y in places)
        + plinth(21)
    )
