"""What each opponent looks like, and the coach."""

from tools.art.ornaments import gem, pearls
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
    WHITE,
    darker,
    lighter,
)
from tools.art.portraits import bust
from tools.art.portraits.bust import AXIS, BROAD_JAW, BROWN, FAIR, SILVER, TAN, WHEAT, both_sides
from tools.art.portraits.features import (
    ARCHED_BROWS,
    COCKED_BROWS,
    LIPS_IN_A_BEARD,
    RAISED_BROWS,
    Face,
)
from tools.art.portraits.sitter import Sitter
from tools.art.svg import disc, dots, line, on_circle, on_curve, oval, placed, shape


def ada() -> Sitter:
    bob = "M64 17C34 16 27 44 29 66Q26 90 44 92H84Q102 90 99 66C101 44 94 16 64 17Z"
    fringe = "M76 31Q60 44 41 46L38 68C26 40 42 20 64 21C88 20 102 40 90 68Q90 42 76 31Z"
    return Sitter(
        backdrop="#d9713c",
        face=Face(WHEAT, RAISED_BROWS, lips="#b5484d", full_lips=True, glance=1.6, reserved=True),
        cloth="#155e6b",
        behind=(shape(bob, HAIR),),
        clothes=(bust.collar(IVORY),),
        hair=(shape(fringe, HAIR), line("M70 26Q52 27 41 41", lighter(HAIR, 0.2), 1.6)),
        in_front=(bust.glasses("#7c1f3a"),),
    )


def bo() -> Sitter:
    quiff = (
        "M39 60Q30 42 37 30L33 25L42 24Q46 13 60 13L57 8Q72 7 82 15L88 12L88 21"
        "Q99 34 89 60L85 42Q78 33 68 37Q54 42 44 39Z"
    )
    return Sitter(
        backdrop="#3d6cd1",
        face=Face(TAN, COCKED_BROWS, brow_width=3.2, grins=True),
        cloth=RUBY,
        jaw=BROAD_JAW,
        clothes=(
            shape("M52 99Q64 112 76 99L73 127.3A64 64 0 0 1 55 127.3Z", WHITE),
            both_sides(shape("M53 89L54 114L41 103L44 94Z", darker(RUBY))),
        ),
        hair=(
            shape(quiff, HAIR),
            line("M47 31Q56 20 72 20M59 31Q68 25 80 26", lighter(HAIR, 0.22), 1.6),
            disc(91, 68, 2, GOLD),
        ),
    )


def chitra() -> Sitter:
    return Sitter(
        backdrop="#8a5cb8",
        face=Face(WHEAT, brow_colour="#66616b", lips="#9c3f45", reserved=True),
        cloth="#7c1f3a",
        behind=(
            disc(AXIS, 19, 12, darker(SILVER, 0.14)),
            line("M47 19L81 12", GOLD, 2.2),
            disc(AXIS, 19, 9, darker(SILVER, 0.06)),
        ),
        clothes=(bust.pallu(IVORY),),
        hair=(bust.wrinkles(WHEAT), bust.parted_hair(SILVER), bust.bindi(), bust.earrings(WHITE)),
    )


def dev() -> Sitter:
    return Sitter(
        backdrop="#f0b030",
        face=Face(BROWN, RAISED_BROWS, brow_width=2.6, grins=True),
        cloth=EMERALD,
        clothes=(line("M49 96Q64 117 79 96", WHITE, 3),),
        hair=(
            both_sides(shape("M36 40H46L40 60Q34 52 36 40Z", HAIR)),
            shape("M36 42C34 6 94 6 92 42Q64 32 36 42Z", SAPPHIRE),
            shape("M50 34Q50 18 64 15Q78 18 78 34Z", WHITE),
            disc(AXIS, 25, 4, SAFFRON),
            shape("M29 46C38 26 90 26 99 46Q64 35 29 46Z", darker(SAPPHIRE, 0.35)),
        ),
    )


def esha() -> Sitter:
    cloth = "#a3195b"
    veil = "M64 12C32 12 24 44 25 70Q26 92 31 104H97Q102 92 103 70C104 44 96 12 64 12Z"
    hair = "M64 31Q56 43 41 48L38 72C26 44 42 22 64 22C86 22 102 44 90 72L87 48Q72 43 64 31Z"
    hem = "M64 22C40 22 33 46 34 64C35 90 56 104 88 104M64 22C88 22 95 46 94 64Q94 88 76 103"
    return Sitter(
        backdrop="#1f8f93",
        face=Face(
            FAIR,
            ARCHED_BROWS,
            lips="#a02846",
            full_lips=True,
            lashes=True,
            heavy_lids=True,
            glance=-1.2,
            reserved=True,
        ),
        cloth=cloth,
        behind=(shape(veil, cloth), oval(AXIS, 62, 31, 40, darker(cloth, 0.55))),
        hair=(
            shape(hair, HAIR),
            shape("M34 64C35 90 56 104 88 104L94 108Q42 126 27 84Z", lighter(cloth, 0.12)),
            line(hem, GOLD, 3.2),
            disc(69.5, 69.5, 1.4, GOLD),
        ),
    )


def farid() -> Sitter:
    beard = (
        "M38 56L42 58Q43 72 52 74Q58 70 64 72.5Q70 70 76 74Q85 72 86 58L90 56"
        "C92 82 80 95 64 95C48 95 36 82 38 56Z"
    )
    hair = "M38 60C30 38 36 24 48 22C66 10 102 20 90 60L85 40Q66 40 51 34Q42 40 38 60Z"
    return Sitter(
        backdrop="#5a9e58",
        face=Face(WHEAT, brow_width=3, lips=LIPS_IN_A_BEARD, grins=True, mouth_drop=2),
        cloth="#28324f",
        jaw=BROAD_JAW,
        clothes=(
            shape("M51 91H77L78 102Q64 110 50 102Z", IVORY),
            dots([(AXIS, 112), (AXIS, 121)], 2, GOLD),
            shape("M81 116L86 109L92 115Z", RUBY),
        ),
        hair=(
            shape(beard, HAIR),
            shape(hair, HAIR),
            line("M54 27Q70 24 84 34", lighter(HAIR, 0.22), 1.6),
        ),
    )


def gopal() -> Sitter:
    moustache = "M64.5 72Q57 69 52 73Q47 76 43 72C44 82 60 80 64.5 76Z"
    return Sitter(
        backdrop="#3d93c4",
        face=Face(TAN, brow_colour=WHITE, brow_width=3.8, smiling_eyes=True, mouth_drop=3),
        cloth=IVORY,
        jaw=BROAD_JAW,
        behind=(both_sides(shape("M47 28C32 32 31 50 36 60L44 50Z", WHITE)),),
        clothes=(both_sides(shape("M34 99.5L51 93L50 126.4A64 64 0 0 1 33 120Z", SAFFRON)),),
        hair=(
            oval(AXIS, 43, 24.5, 22, TAN),
            shape("M44 79H84Q79 92 64 92Q49 92 44 79Z", TAN),
            both_sides(shape("M46 29Q35 38 37 58Q44 48 46 29Z", WHITE)),
            oval(59, 28.5, 7, 2.6, lighter(TAN, 0.25)),
            bust.wrinkles(TAN),
        ),
        in_front=(
            both_sides(shape(moustache, WHITE, darker(TAN, 0.2), 0.6)),
            oval(AXIS, 74, 2, 1.8, WHITE),
        ),
    )


def hema() -> Sitter:
    plait = dots(on_curve(5, (36, 74), (31, 90), (38, 103)), 6, HAIR)
    bow = shape("M39 108L32 103V112L47 103V113Z", RUBY, RUBY, 2)
    return Sitter(
        backdrop="#ec6f93",
        face=Face(TAN, ARCHED_BROWS, brow_width=2, lashes=True, grins=True),
        cloth="#f7c843",
        behind=(oval(AXIS, 52, 32, 33, HAIR),),
        clothes=(bust.collar(WHITE), both_sides(plait, bow)),
        hair=(
            bust.parted_hair(HAIR),
            placed(86, 34, dots(on_circle(5, 4), 3, WHITE), disc(0, 0, 2.4, GOLD)),
        ),
    )


def jas() -> Sitter:
    turban = "#f28a1e"
    beard = (
        "M38 56L42 58Q44 70 52 73Q58 69.5 64 72Q70 69.5 76 73Q84 70 86 58L90 56"
        "C95 86 80 103 64 104C48 103 33 86 38 56Z"
    )
    return Sitter(
        backdrop="#2a5596",
        face=Face(
            WHEAT,
            brow_width=2.8,
            lips=LIPS_IN_A_BEARD,
            heavy_lids=True,
            reserved=True,
            mouth_drop=3.5,
        ),
        cloth="#e8eef5",
        jaw=BROAD_JAW,
        hair=(
            shape(beard, HAIR),
            both_sides(line("M62 74Q50 79 45 71", lighter(HAIR, 0.16), 2.4)),
            shape("M54 30H74L64 43Z", darker(SAPPHIRE)),
            shape("M92 62C104 36 90 10 64 8L52 26Q86 36 92 62Z", darker(turban, 0.12)),
            line("M94 47Q87 32 70 26M93 35Q87 24 76 19", darker(turban, 0.3), 1.3),
            shape("M36 62C24 36 38 10 64 8Q74 9 79 14Q74 27 64 35Q42 40 36 62Z", turban),
            line("M34 48Q43 33 60 28L73 15M35 36Q44 22 62 15", darker(turban, 0.2), 1.3),
        ),
    )


def meera() -> Sitter:
    return Sitter(
        backdrop="#a51c3a",
        face=Face(TAN, ARCHED_BROWS, lips="#a81f36", full_lips=True, lashes=True, reserved=True),
        cloth=GOLD,
        halo=placed(AXIS, 64, dots(on_circle(36, 58), 1.3, GOLD)),
        behind=(disc(87, 78, 13, HAIR), pearls(on_curve(6, (97, 67), (108, 84), (88, 92)), 2.4)),
        clothes=(
            bust.pallu(TEAL),
            line("M52 95Q64 108 75 95", PALE_GOLD, 2.6),
            gem(AXIS, 103, 3.2, RUBY),
        ),
        hair=(
            bust.parted_hair(HAIR),
            shape("M63 22Q44 26 37 52Q44 40 52 37Q60 32 63 22Z", lighter(SILVER, 0.4)),
            bust.bindi(),
            bust.earrings(),
            both_sides(shape("M33 79Q33 72 37.5 72Q42 72 42 79Z", GOLD)),
        ),
    )


def coach() -> Sitter:
    hair, indigo = "#5b5563", "#27357e"
    waves = (
        "M62 16C38 13 28 30 29 48Q22 58 27 68Q22 82 36 87Q44 92 52 86H76"
        "Q84 92 92 87Q106 82 101 68Q106 58 99 48C100 28 86 13 62 16Z"
    )
    sweep = "M54 32Q44 38 39 60C26 38 40 18 60 19C86 16 102 38 89 60Q88 42 75 38Q62 37 54 32Z"
    lens = shape("M44 22Q52 18 61 21Q61 31 52 31Q44 31 44 22Z", "#bfe3ea", RUBY, 2.2)
    return Sitter(
        backdrop="#2fa58f",
        face=Face(
            BROWN,
            "M46 51Q51 47 58 50M70 49Q77 44 83 49",
            lips="#8f2438",
            full_lips=True,
            lashes=True,
            grins=True,
        ),
        cloth=RUBY,
        behind=(shape(waves, darker(hair, 0.3)),),
        clothes=(
            bust.pallu(indigo, IVORY),
            dots([(84, 104), (95, 108), (76, 115), (87, 116), (66, 123)], 1.7, IVORY),
        ),
        hair=(
            shape(sweep, hair),
            shape("M54 32Q43 38 39 59Q34 40 47 29ZM68 34Q88 34 90 55Q86 40 74 38Z", SILVER),
            both_sides(lens, line("M61 22H64M44 23L37 35", RUBY, 2.2)),
            both_sides(line("M53 72Q50.5 74.5 51.5 78", darker(BROWN, 0.2))),
            disc(AXIS, 46.5, 2.8, "#8f1226"),
            both_sides(disc(37.5, 73, 3.8, "none", GOLD, 1.8)),
        ),
    )


CHARACTERS = (ada, bo, chitra, dev, esha, farid, gopal, hema, jas, meera)
