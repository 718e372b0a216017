"""The people whom a player can choose as a portrait."""

from tools.art.ornaments import pearls
from tools.art.palette import (
    EMERALD,
    GOLD,
    HAIR,
    IVORY,
    PALE_GOLD,
    ROSE,
    RUBY,
    SAFFRON,
    WHITE,
    darker,
    lighter,
)
from tools.art.portraits import bust
from tools.art.portraits.bust import (
    AXIS,
    BROAD_JAW,
    BROWN,
    DEEP,
    FAIR,
    SILVER,
    TAN,
    WHEAT,
    both_sides,
)
from tools.art.portraits.features import ARCHED_BROWS, Face
from tools.art.portraits.sitter import Sitter
from tools.art.svg import disc, dots, faint, line, number, on_circle, on_curve, placed, shape


def _scalloped(count: int, radius: float, bulge: float) -> str:
    """A ring of lobes about the origin: one outline draws much faster than a disc for each."""
    notches, crests = on_circle(2 * count, radius)[::2], on_circle(2 * count, radius + bulge)[1::2]
    lobes = zip(crests, [*notches[1:], notches[0]], strict=True)
    return f"M0 {-radius}" + "".join(
        "Q" + " ".join(map(number, (*crest, *notch))) for crest, notch in lobes
    )


def _blossom(x: float, y: float, colour: str) -> str:
    return placed(
        x, y, shape(_scalloped(5, 2.6, 4.4), colour), shape("M0 -1.6L1.6 0L0 1.6L-1.6 0Z", GOLD)
    )


def woman_of_kerala() -> Sitter:
    """Long curls, jasmine, and a cream sari with a gold border."""
    return Sitter(
        backdrop="#e0603f",
        face=Face(DEEP, ARCHED_BROWS, lips="#741b2c", full_lips=True, lashes=True, grins=True),
        cloth="#13724f",
        behind=(
            placed(AXIS, 54, shape(_scalloped(14, 35, 7), HAIR)),
            placed(AXIS, 76, shape(_scalloped(14, 36, 7), HAIR)),
        ),
        clothes=(bust.pallu(IVORY),),
        hair=(
            bust.parted_hair(HAIR),
            *(_blossom(x, y, WHITE) for x, y in on_curve(5, (84, 28), (97, 40), (97, 60))),
            disc(AXIS, 48, 1.5, HAIR),
            bust.earrings(),
        ),
    )


def man_of_nagaland() -> Sitter:
    """A straight fringe, beads, and a woven shawl in red and black."""
    hair = "M38 58C28 30 42 17 64 17C86 17 100 30 90 58L86 40L72 39L70 33L68 39L42 40Z"
    return Sitter(
        backdrop="#62b8b0",
        face=Face(WHEAT, brow_width=2.8, reserved=True),
        cloth="#26222c",
        jaw=BROAD_JAW,
        clothes=(
            both_sides(
                shape("M41 96.5L52 93L62 127.9A64 64 0 0 1 48 125.9Z", RUBY),
                line("M46.5 97L55 125", IVORY, 1.8),
                line("M32 103L37 119", RUBY, 3),
            ),
            dots(on_curve(7, (53, 95), (64, 118), (75, 95)), 2.4, SAFFRON),
        ),
        hair=(
            shape(hair, HAIR),
            line("M46 29Q58 20 76 24", lighter(HAIR, 0.22), 1.6),
        ),
    )


def woman_of_hyderabad() -> Sitter:
    """A hijab, pinned with a pearl."""
    scarf = "#2672b8"
    outer = (
        "M64 15C38 15 30 38 30 60C30 80 36 90 40 98Q64 122 88 98"
        "C92 90 98 80 98 60C98 38 90 15 64 15Z"
    )
    opening = "M64 31C80 31 88 44 88 58C88 76 77 89 64 89C51 89 40 76 40 58C40 44 48 31 64 31Z"
    return Sitter(
        backdrop="#f2c879",
        face=Face(TAN, ARCHED_BROWS, lips="#a83c48", full_lips=True, lashes=True, reserved=True),
        cloth="#3a3470",
        hair=(
            shape("M40 46Q64 29 88 46V28H40Z", IVORY),
            shape(outer + opening, scarf),
            line(
                "M93 72Q84 98 46 99M88 92Q74 108 56 106M35 50Q39 24 66 22", darker(scarf, 0.2), 1.5
            ),
            pearls([(92, 52)], 2.4),
        ),
    )


def man_of_tamil_nadu() -> Sitter:
    """A full moustache, square spectacles, and a bordered cloth over one shoulder."""
    hair = "M38 58C30 34 40 19 56 20C78 12 100 26 90 58L85 38Q68 30 54 35L44 37Z"
    frame, lens = PALE_GOLD, "M43 54H61V63Q61 67 57 67H47Q43 67 43 63Z"
    return Sitter(
        backdrop="#8fae45",
        face=Face(DEEP, brow_width=3, lips="#4f1a1c", mouth_drop=2.5),
        cloth=WHITE,
        jaw=BROAD_JAW,
        clothes=(
            bust.collar("#d5dce8"),
            shape("M82 95L98 101V118.2A64 64 0 0 1 80 125.9Z", IVORY),
            line("M84 97L82.5 123M96 102V117", GOLD, 3),
        ),
        hair=(shape(hair, HAIR), both_sides(shape("M36 46L42 44L39.5 59H37.5Z", SILVER))),
        in_front=(
            both_sides(
                line(lens + "M61 57H64M43 56L38 55", frame, 1.8),
                shape("M64.5 72.5Q53 70 50 79Q58 78.5 64.5 76.5Z", HAIR),
            ),
        ),
    )


def woman_of_assam() -> Sitter:
    """A bun dressed with orchids, and golden silk woven with red."""
    fringe = "M39 62C26 36 42 19 64 19C86 19 102 36 89 62Q87 40 74 33Q60 42 44 43Q40 50 39 62Z"
    return Sitter(
        backdrop="#2c7d5c",
        face=Face(FAIR, ARCHED_BROWS, lips="#c23a4a", full_lips=True, lashes=True),
        cloth=RUBY,
        behind=(
            disc(82, 28, 13, HAIR),
            *(_blossom(x, y, lighter(ROSE)) for x, y in on_curve(5, (82, 19), (98, 24), (95, 47))),
        ),
        clothes=(
            bust.pallu("#ecd29a", darker(RUBY, 0.2)),
            dots([(85, 104), (96, 109), (77, 115), (88, 116)], 2, RUBY),
        ),
        hair=(
            shape(fringe, HAIR),
            line("M46 31Q56 24 70 25", lighter(HAIR, 0.22), 1.6),
            bust.earrings(RUBY),
        ),
    )


def man_of_himachal() -> Sitter:
    """A white beard, and a flat woollen cap with a bright band."""
    wool = "#6f5a4e"
    beard = (
        "M38 56L42 58Q43 72 52 74Q58 70 64 72.5Q70 70 76 74Q85 72 86 58L90 56"
        "C92 82 80 97 64 97C48 97 36 82 38 56Z"
    )
    return Sitter(
        backdrop="#5f8fb5",
        face=Face(WHEAT, brow_colour="#6f6a74", brow_width=3.2, reserved=True, mouth_drop=2),
        cloth=wool,
        jaw=BROAD_JAW,
        clothes=(
            shape("M50 91H78L79 104Q64 114 49 104Z", darker(wool)),
            dots([(AXIS, 115), (AXIS, 123)], 2, IVORY),
        ),
        hair=(
            bust.wrinkles(WHEAT),
            both_sides(shape("M36 38H44L41 60H37Z", SILVER)),
            shape(beard, lighter(SILVER, 0.5)),
            shape("M35 41L37 20Q64 12 91 20L93 41Q64 35 35 41Z", wool),
            shape("M38 40L39 24Q64 18 89 24L90 40Q64 35 38 40Z", "#9c1730"),
            line("M42 33L47.5 26L53 32L58.5 25L64 31L69.5 25L75 32L80.5 26L86 33", GOLD, 2.2),
            line("M39 39Q64 34 89 39", EMERALD, 2.6),
        ),
    )


def woman_of_goa() -> Sitter:
    """Short silver curls, winged spectacles and a flowered dress."""
    lens = "M41 53Q54 52 61 57Q61 67 52 67Q43 67 41 53ZM61 58H64"
    return Sitter(
        backdrop="#d4517c",
        face=Face(BROWN, ARCHED_BROWS, brow_colour="#4a424e", lips="#8f2438", full_lips=True),
        cloth="#1d6fa8",
        behind=(placed(AXIS, 49, shape(_scalloped(13, 32, 8), darker(SILVER, 0.1))),),
        clothes=(
            both_sides(_blossom(35, 110, WHITE), _blossom(51, 118, WHITE)),
            dots(on_curve(7, (52, 96), (64, 113), (76, 96)), 2.1, IVORY),
        ),
        hair=(
            bust.wrinkles(BROWN),
            dots(on_curve(6, (39, 41), (64, 15), (89, 41)), 7.5, lighter(SILVER, 0.4)),
            bust.earrings(),
        ),
        in_front=(both_sides(line(lens, "#0b5560", 2)),),
    )


def man_of_bengal() -> Sitter:
    """A mop of curls, stubble and an embroidered kurta."""
    stubble = "M39 58Q44 72 53 74Q64 71 75 74Q84 72 89 58C88 77 77 90 64 90C51 90 40 77 39 58Z"
    return Sitter(
        backdrop="#6a55b8",
        face=Face(BROWN, brow_width=3, lips="#4f1a1c", grins=True),
        cloth=SAFFRON,
        behind=(placed(AXIS, 43, dots(on_circle(12, 23), 10, HAIR)),),
        clothes=(
            line("M50 96Q64 116 78 96M64 107V126", "#8f2438", 3.4),
            both_sides(dots(on_curve(5, (44, 100), (56, 112), (58, 123)), 1.4, IVORY)),
        ),
        hair=(
            dots(on_curve(6, (41, 38), (64, 20), (87, 38)), 8, HAIR),
            line("M46 26q3 -5 8 -3M62 19q5 -3 8 1M76 28q5 -2 7 3", lighter(HAIR, 0.25), 1.5),
            faint(0.33, shape(stubble, HAIR)),
        ),
    )


# Settings hold a place in this order, so a new person goes at the end.
PEOPLE = (
    woman_of_kerala,
    man_of_nagaland,
    woman_of_hyderabad,
    man_of_tamil_nadu,
    woman_of_assam,
    man_of_himachal,
    woman_of_goa,
    man_of_bengal,
)
