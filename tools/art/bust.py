"""The parts that portraits share, in a box of 128 by 128 with the face centred on x = 64."""

from tools.art.palette import GOLD, HAIR, ROSE, RUBY, WHITE, darker, lighter
from tools.art.svg import disc, document, faint, glow, line, mirrored, oval, shape

AXIS = 64

# Nothing can be clipped, so the hem is itself an arc of the round backdrop.
SHOULDERS = "M20 110.5Q28 98 52 94H76Q100 98 108 110.5A64 64 0 0 1 20 110.5Z"

SOFT_JAW = "M39 52C39 20 89 20 89 52C90 74 78 89 64 89C50 89 38 74 39 52Z"
BROAD_JAW = "M38 52C38 20 90 20 90 52C91 78 82 90 64 90C46 90 37 78 38 52Z"

LEVEL_BROW = "M46 51Q52 48 58 50"
ARCHED_BROW = "M46 51Q51 46 58 49.5"
RAISED_BROW = "M46 49Q52 44 58 47"


def portrait(backdrop: str, *parts: str) -> str:
    light = glow("backdrop", (AXIS, 48), 80, lighter(backdrop, 0.35), backdrop)
    return document(128, 128, light, disc(AXIS, 64, 64, "url(#backdrop)"), *parts)


def both_sides(*parts: str) -> str:
    return mirrored(AXIS, *parts)


def torso(cloth: str, skin: str) -> str:
    return (
        shape(SHOULDERS, cloth)
        + shape("M54 80V90Q54 94 50 95Q64 116 78 95Q74 94 74 90V80Z", skin)
        + shape("M54 80V89Q64 98 74 89V80Z", darker(skin, 0.2))
    )


def collar(colour: str) -> str:
    return both_sides(shape("M53 90L64 105L54 112L45 96Z", colour))


def head(skin: str, jaw: str) -> str:
    return (
        both_sides(oval(38, 62, 5, 7, darker(skin, 0.08)))
        + shape(jaw, skin)
        + faint(0.25, both_sides(oval(48, 70, 5.5, 4, ROSE)))
        + line("M60 69Q64 72.5 68 69", darker(skin, 0.32), 1.8)
    )


def eyes(glance: float = 0) -> str:
    """Open eyes, looking `glance` to the right."""
    whites = both_sides(shape("M46 59.5C48 54 57 54 58.5 60.5C55 64 49 63.5 46 59.5Z", WHITE))
    irises = "".join(
        disc(x + glance, 59.2, 3.5, HAIR) + disc(x + glance + 1.2, 58.2, 1, WHITE)
        for x in (52.7, 75.3)
    )
    return whites + irises + both_sides(line("M45.5 59.3C48 54 57 54 58.5 60", HAIR, 1.6))


def lashes() -> str:
    return both_sides(shape("M41.5 56L48 56.5L46 60.3Z", HAIR))


def lowered_lids(skin: str) -> str:
    lid = shape("M45 58.3C47 52 58 52 59.5 58.8Q52 55.5 45 58.3Z", darker(skin, 0.15))
    return both_sides(lid, line("M45 58.7Q52 55 59 59.3", HAIR, 1.9))


def smiling_eyes() -> str:
    return both_sides(line("M47 60Q52.5 54 58 60", HAIR, 2.4))


def brows(path: str, colour: str = HAIR, width: float = 2.2) -> str:
    return both_sides(line(path, colour, width))


def wrinkles(skin: str) -> str:
    creases = "M44 61L41.5 63M55 71Q52 74 52 78M55 41Q60 39.5 64 39.5"
    return both_sides(line(creases, darker(skin, 0.2)))


def smile(colour: str = "#7a2f2a") -> str:
    return line("M56 77Q64 83 72 77", colour, 2.2)


def grin() -> str:
    return (
        shape("M53 75Q64 77.5 75 75C72 88 56 88 53 75Z", "#6b1c24")
        + shape("M54.5 76Q64 78.2 73.5 76L72 79.5Q64 81.5 56 79.5Z", WHITE)
        + oval(AXIS, 83.2, 4, 1.4, ROSE)
    )


def lips(colour: str) -> str:
    return shape("M55.5 77Q61 75 64 76.3Q67 75 72.5 77C69 84 59 84 55.5 77Z", colour) + line(
        "M55.5 77Q64 80.5 72.5 77", darker(colour, 0.5)
    )


def glasses(colour: str) -> str:
    return both_sides(
        disc(51.5, 59.5, 9.3, "none", colour, 2), line("M61 58Q62 57 64 57M42 58L38 56", colour, 2)
    )


def bindi() -> str:
    return disc(AXIS, 47, 2.1, RUBY)


def earrings(colour: str = GOLD) -> str:
    return both_sides(disc(37.5, 70, 2.8, colour))


def parted_hair(colour: str) -> str:
    """Hair drawn back from a centre parting."""
    return shape(
        "M64 31Q56 46 41 51L39 60C28 38 42 18 64 19C86 18 100 38 89 60L87 51Q72 46 64 31Z", colour
    ) + both_sides(line("M59 25Q46 29 41 42", lighter(colour, 0.2), 1.4))
