"""The two cups and the medal."""

from tools.art.lettering import lettering
from tools.art.ornaments import gem, pearls, petal, star
from tools.art.outlines import box, scallops, swag
from tools.art.palette import DEEP_GOLD, EMERALD, GOLD, IVORY, PALE_GOLD, RUBY, SAPPHIRE, darker
from tools.art.svg import disc, dots, line, mirrored, on_circle, placed, shape
from tools.art.trophies.materials import SILVER, WALNUT, plinth, polished, ring, sparkle, stem


def first_win() -> str:
    handle = "M30 24C10 16 10 46 36 51"
    return (
        mirrored(50, line(handle, SILVER[-1], 4.6), line(handle, SILVER[2], 2.6))
        + stem(62, SILVER)
        + polished("M28 17H72C73 46 66 60 50 64C34 60 27 46 28 17Z", 22, SILVER)
        + polished(box(25, 13, 50, 4.5), 25, SILVER)
        + disc(50, 37, 12, SAPPHIRE, GOLD, 2)
        + lettering("1", 50, 43.5, 13, IVORY)
        + plinth(19, SILVER)
        + sparkle(71, 13, 7)
    )


def champion() -> str:
    handle = "M28 33C20 16 2 22 7 38C10 50 28 50 34 60Q28 66 25 60"
    laurel = "".join(
        placed(x, y, shape(petal(0, 13, 3), EMERALD, PALE_GOLD, 0.6), turn=turn + side)
        for x, y, turn in ((21, 72, -35), (27, 79, -55), (36, 84, -70))
        for side in (-24, 24)
    )
    crown = "M39 17L36 6L44 11L50 3L56 11L64 6L61 17Z"
    return (
        mirrored(50, line(handle, darker(DEEP_GOLD), 5), line(handle, GOLD, 3), laurel)
        + stem(66)
        + polished("M25 29H75C77 52 66 65 50 68C34 65 23 52 25 29Z", 26)
        + polished("M28 27Q32 17 50 15Q68 17 72 27Z", 22)
        + polished(crown, 14)
        + dots(((36, 5.5), (50, 3), (64, 5.5), (50, 13)), 1.9, RUBY)
        + shape(scallops(25.5, 31, 7, 7, 6), RUBY, DEEP_GOLD, 0.5)
        + polished(box(22, 26, 56, 5), 28)
        + pearls(swag(11, (29, 44), (71, 44), 16), 1.2)
        + disc(50, 46, 9.5, RUBY, PALE_GOLD, 1.4)
        + placed(50, 46.5, shape(star(7), PALE_GOLD))
        + mirrored(50, gem(34.5, 41, 2.6, EMERALD))
        + plinth(28)
        + mirrored(50, gem(31, 91.4, 2.4, RUBY))
        + sparkle(79, 13, 7)
        + sparkle(20, 11, 4.5)
    )


def medal() -> str:
    """The game draws a portrait over the centre, at (50, 44) and 29 in radius."""
    ribbon = shape("M30 68L17 90L28 88L33 96L47 76Z", RUBY, darker(RUBY), 0.7)
    return (
        stem(74)
        + polished("M33 85H67L72 100H28Z", 22, WALNUT)
        + mirrored(50, ribbon, line("M37 73L26 88", PALE_GOLD, 1.8))
        + placed(50, 44, dots(on_circle(28, 36), 4, DEEP_GOLD))
        + ring(44, 36.5)
        + placed(50, 44, dots(on_circle(36, 33.2), 1, darker(DEEP_GOLD)))
        + disc(50, 44, 29.5, "#2c1812", darker(DEEP_GOLD), 1)
    )
