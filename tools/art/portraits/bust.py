"""The parts that portraits share, in a box of 128 by 128 with the face centred on x = 64."""

from tools.art.palette import GOLD, ROSE, RUBY, darker, lighter
from tools.art.svg import disc, document, faint, glow, line, mirrored, oval, shape

AXIS = 64

FAIR, WHEAT, TAN, BROWN, DEEP = "#f2c49c", "#e3aa7a", "#cf9160", "#b3764a", "#9c623c"
SILVER = "#cfd0d8"

# Nothing can be clipped, so the hem is itself an arc of the round backdrop.
SHOULDERS = "M20 110.5Q28 98 52 94H76Q100 98 108 110.5A64 64 0 0 1 20 110.5Z"

SOFT_JAW = "M39 52C39 20 89 20 89 52C90 74 78 89 64 89C50 89 38 74 39 52Z"
BROAD_JAW = "M38 52C38 20 90 20 90 52C91 78 82 90 64 90C46 90 37 78 38 52Z"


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


def pallu(cloth: str, border: str = GOLD) -> str:
    """The end of a sari, over the left shoulder."""
    return shape("M77 93Q100 97 108 110.5A64 64 0 0 1 46 125.4Q68 114 77 93Z", cloth) + line(
        "M78 95Q70 114 47 123.4", border, 4
    )


def head(skin: str, jaw: str) -> str:
    return (
        both_sides(oval(38, 62, 5, 7, darker(skin, 0.08)))
        + shape(jaw, skin)
        + faint(0.25, both_sides(oval(48, 70, 5.5, 4, ROSE)))
        + line("M60 69Q64 72.5 68 69", darker(skin, 0.32), 1.8)
    )


def wrinkles(skin: str) -> str:
    creases = "M44 61L41.5 63M55 71Q52 74 52 78M55 41Q60 39.5 64 39.5"
    return both_sides(line(creases, darker(skin, 0.2)))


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
        "M64 30Q56 42 42 47L39 60C28 38 42 18 64 19C86 18 100 38 89 60L86 47Q72 42 64 30Z", colour
    ) + both_sides(line("M59 25Q46 29 41 42", lighter(colour, 0.2), 1.4))
