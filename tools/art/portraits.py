"""A portrait of each opponent, and an emblem for the player."""

from tools.art import bust
from tools.art.bust import AXIS, both_sides, portrait
from tools.art.ornaments import gem, pearls, petal
from tools.art.palette import (
    EMERALD,
    GOLD,
    HAIR,
    IVORY,
    PALE_GOLD,
    RUBY,
    SAFFRON,
    SAPPHIRE,
    TEAL,
    VIOLET,
    WHITE,
    darker,
    lighter,
)
from tools.art.svg import disc, dots, line, on_circle, on_curve, oval, placed, shape

FAIR, WHEAT, TAN, BROWN = "#f2c49c", "#e3aa7a", "#cf9160", "#b3764a"
SILVER = "#cfd0d8"


def _pallu(cloth: str) -> str:
    """The end of a sari, over the left shoulder."""
    return shape("M77 93Q100 97 108 110.5A64 64 0 0 1 46 125.4Q68 114 77 93Z", cloth) + line(
        "M78 95Q70 114 47 123.4", GOLD, 4
    )


def ada() -> str:
    return portrait(
        "#d9713c",
        shape("M64 17C34 16 27 44 29 66Q26 90 44 92H84Q102 90 99 66C101 44 94 16 64 17Z", HAIR),
        bust.torso("#155e6b", WHEAT),
        bust.collar(IVORY),
        bust.head(WHEAT, bust.SOFT_JAW),
        shape("M76 33Q62 47 41 49L38 68C26 40 42 20 64 21C88 20 102 40 90 68Q89 44 76 33Z", HAIR),
        line("M70 26Q52 27 41 41", lighter(HAIR, 0.2), 1.6),
        bust.eyes(glance=1.6),
        bust.brows("M45 48Q51 45 58 48"),
        bust.glasses("#7c1f3a"),
        bust.lips("#b5484d"),
    )


def bo() -> str:
    quiff = (
        "M39 60Q30 42 37 30L33 25L42 24Q46 13 60 13L57 8Q72 7 82 15L88 12L88 21"
        "Q99 34 89 60L85 42Q78 33 68 37Q54 42 44 39Z"
    )
    return portrait(
        "#3d6cd1",
        bust.torso(WHITE, TAN),
        both_sides(shape("M20 110.5Q28 98 52 92L55 127.3A64 64 0 0 1 20 110.5Z", RUBY)),
        both_sides(shape("M52 89L54 114L41 103L44 94Z", darker(RUBY))),
        bust.head(TAN, bust.BROAD_JAW),
        shape(quiff, HAIR),
        line("M47 31Q56 20 72 20M59 31Q68 25 80 26", lighter(HAIR, 0.22), 1.6),
        bust.eyes(),
        line("M45 50L58 51M70 49Q77 43 83 47", HAIR, 3.2),
        bust.grin(),
        disc(91, 68, 2, GOLD),
    )


def chitra() -> str:
    return portrait(
        "#8a5cb8",
        disc(AXIS, 18, 13, darker(SILVER, 0.14)),
        line("M47 18L82 10", GOLD, 2.2),
        disc(AXIS, 18, 10, darker(SILVER, 0.06)),
        bust.torso("#7c1f3a", WHEAT),
        _pallu(IVORY),
        bust.head(WHEAT, bust.SOFT_JAW),
        bust.wrinkles(WHEAT),
        bust.parted_hair(SILVER),
        bust.eyes(),
        bust.brows("M46 52Q52 48 58 49", "#77727c"),
        bust.bindi(),
        bust.earrings(WHITE),
        bust.smile("#9c3f45"),
    )


def dev() -> str:
    return portrait(
        "#f0b030",
        bust.torso(EMERALD, BROWN),
        line("M49 96Q64 117 79 96", WHITE, 3),
        bust.head(BROWN, bust.SOFT_JAW),
        both_sides(shape("M36 40H46L40 60Q34 52 36 40Z", HAIR)),
        shape("M36 42C34 6 94 6 92 42Q64 32 36 42Z", SAPPHIRE),
        shape("M50 34Q50 18 64 15Q78 18 78 34Z", WHITE),
        disc(AXIS, 25, 4, SAFFRON),
        shape("M29 46C38 26 90 26 99 46Q64 35 29 46Z", darker(SAPPHIRE, 0.35)),
        bust.eyes(),
        bust.brows(bust.RAISED_BROW, width=2.6),
        bust.grin(),
    )


def esha() -> str:
    cloth = "#a3195b"
    hem = "M64 22C40 22 33 46 34 64C35 92 64 108 103 103"
    return portrait(
        "#1f8f93",
        shape("M64 12C32 12 24 44 25 70Q26 92 22 108H106Q102 92 103 70C104 44 96 12 64 12Z", cloth),
        oval(AXIS, 62, 31, 40, darker(cloth, 0.55)),
        bust.torso(cloth, FAIR),
        bust.head(FAIR, bust.SOFT_JAW),
        shape(
            "M64 32Q56 46 41 51L38 72C26 44 42 22 64 22C86 22 102 44 90 72L87 51Q72 46 64 32Z", HAIR
        ),
        shape("M34 64C35 92 64 108 103 103L106 109Q46 130 27 84Z", lighter(cloth, 0.12)),
        line(hem + "M64 22C88 22 95 46 94 64Q94 88 78 102", GOLD, 3.2),
        bust.eyes(glance=-1.2),
        bust.lowered_lids(FAIR),
        bust.lashes(),
        bust.brows(bust.ARCHED_BROW),
        disc(69.5, 69.5, 1.4, GOLD),
        bust.lips("#a02846"),
    )


def farid() -> str:
    beard = (
        "M38 56L42 58Q43 72 52 74Q58 70 64 72.5Q70 70 76 74Q85 72 86 58L90 56"
        "C92 82 80 95 64 95C48 95 36 82 38 56Z"
    )
    return portrait(
        "#5a9e58",
        bust.torso("#28324f", WHEAT),
        shape("M51 91H77L78 102Q64 110 50 102Z", IVORY),
        dots([(AXIS, 112), (AXIS, 121)], 2, GOLD),
        shape("M81 116L86 109L92 115Z", RUBY),
        bust.head(WHEAT, bust.BROAD_JAW),
        shape(beard, HAIR),
        shape("M38 60C30 38 36 24 48 22C66 10 102 20 90 60L85 41Q66 42 51 34Q42 40 38 60Z", HAIR),
        line("M54 27Q70 24 84 34", lighter(HAIR, 0.22), 1.6),
        bust.eyes(),
        bust.brows(bust.LEVEL_BROW, width=3),
        shape("M55 77Q64 79.5 73 77C69 84.5 59 84.5 55 77Z", IVORY),
    )


def gopal() -> str:
    return portrait(
        "#3d93c4",
        bust.torso(IVORY, TAN),
        both_sides(shape("M34 99.5L51 93L50 126.4A64 64 0 0 1 33 120Z", SAFFRON)),
        both_sides(shape("M47 28C32 32 31 50 36 60L44 50Z", WHITE)),
        bust.head(TAN, bust.BROAD_JAW),
        oval(AXIS, 43, 24.5, 22, TAN),
        both_sides(shape("M46 29Q35 38 37 58Q44 48 46 29Z", WHITE)),
        oval(59, 28.5, 7, 2.6, lighter(TAN, 0.25)),
        bust.wrinkles(TAN),
        bust.smiling_eyes(),
        bust.brows("M45 52Q51 47 58 49", WHITE, 3.8),
        line("M58 81Q64 85 70 81", "#7a2f2a", 2),
        both_sides(shape("M64.5 73Q57 70 52 74Q47 77 43 73C44 84 60 82 64.5 77Z", WHITE)),
    )


def hema() -> str:
    plait = dots(on_curve(5, (36, 74), (31, 90), (37, 106)), 6, HAIR)
    bow = shape("M37 111L29 106V116L45 106V116Z", RUBY, RUBY, 2)
    return portrait(
        "#ec6f93",
        oval(AXIS, 52, 32, 33, HAIR),
        bust.torso("#f7c843", TAN),
        bust.collar(WHITE),
        both_sides(plait, bow),
        bust.head(TAN, bust.SOFT_JAW),
        bust.parted_hair(HAIR),
        placed(86, 34, dots(on_circle(5, 4), 3, WHITE), disc(0, 0, 2.4, GOLD)),
        bust.eyes(),
        bust.lashes(),
        bust.brows(bust.ARCHED_BROW, width=1.8),
        bust.grin(),
    )


def jas() -> str:
    cloth = "#f28a1e"
    beard = (
        "M38 56L42 58Q44 70 52 73Q58 69.5 64 72Q70 69.5 76 73Q84 70 86 58L90 56"
        "C95 86 80 103 64 104C48 103 33 86 38 56Z"
    )
    return portrait(
        "#2a5596",
        bust.torso("#e8eef5", WHEAT),
        bust.head(WHEAT, bust.BROAD_JAW),
        shape(beard, HAIR),
        both_sides(line("M62 74Q50 79 45 71", lighter(HAIR, 0.16), 2.4)),
        shape("M54 32H74L64 46Z", darker(SAPPHIRE)),
        shape("M92 62C104 36 90 10 64 8L50 26Q80 42 92 62Z", darker(cloth, 0.12)),
        line("M94 49Q86 34 70 27M93 36Q87 25 76 19", darker(cloth, 0.3), 1.3),
        shape("M36 62C24 36 38 10 64 8Q74 9 79 14Q74 28 64 37Q46 44 36 62Z", cloth),
        line("M34 50Q44 35 60 29L73 15M35 37Q44 23 62 15", darker(cloth, 0.2), 1.3),
        bust.eyes(),
        bust.lowered_lids(WHEAT),
        bust.brows("M47 52Q52 49 58 51", width=2.8),
        line("M57 80Q64 85.5 71 80", "#d98b78", 2.6),
    )


def meera() -> str:
    return portrait(
        "#a51c3a",
        placed(AXIS, 64, dots(on_circle(36, 58), 1.3, GOLD)),
        disc(87, 78, 13, HAIR),
        pearls(on_curve(6, (97, 67), (108, 84), (88, 92)), 2.4),
        bust.torso(GOLD, TAN),
        _pallu(TEAL),
        line("M52 95Q64 108 75 95", PALE_GOLD, 2.6),
        gem(AXIS, 103, 3.2, RUBY),
        bust.head(TAN, bust.SOFT_JAW),
        bust.parted_hair(HAIR),
        shape("M63 22Q44 26 37 52Q44 40 52 37Q60 32 63 22Z", lighter(SILVER, 0.4)),
        bust.eyes(),
        bust.lashes(),
        bust.brows(bust.ARCHED_BROW),
        bust.bindi(),
        bust.earrings(),
        both_sides(shape("M33 79Q33 72 37.5 72Q42 72 42 79Z", GOLD)),
        bust.lips("#a81f36"),
    )


def you() -> str:
    """A lotus, which says nothing of who is playing."""
    ground = darker(VIOLET, 0.35)

    def leaf(turn: float, length: float, colour: str) -> str:
        return placed(AXIS, 86, shape(petal(0, length, 17), colour, ground, 2), turn=turn)

    return portrait(
        ground,
        placed(AXIS, 64, dots(on_circle(32, 56), 1.8, GOLD)),
        both_sides(leaf(78, 45, SAFFRON), leaf(40, 54, GOLD)),
        leaf(0, 64, PALE_GOLD),
        line("M52 102Q64 106 76 102", GOLD, 3),
    )


def portraits() -> dict[str, str]:
    sitters = (ada, bo, chitra, dev, esha, farid, gopal, hema, jas, meera, you)
    return {draw.__name__: draw() for draw in sitters}
