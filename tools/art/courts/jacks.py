"""The four jacks. White muslin, and neither halo nor crown, mark a jack."""

from tools.art.cards.suits import Suit
from tools.art.courts import profiles, regalia
from tools.art.courts.figures import SHOULDERS, brocade, facing_left, hand, tilted
from tools.art.courts.profiles import Face
from tools.art.ornaments import gem, inked, pearls, petal
from tools.art.palette import (
    GOLD,
    HAIR,
    INK,
    IVORY,
    RUBY,
    SAFFRON,
    SAPPHIRE,
    STEEL,
    WHITE,
    darker,
    lighter,
)
from tools.art.svg import around, disc, dots, line, on_curve, placed, shape

TUNIC = inked(SHOULDERS, WHITE)


def _sash(suit: Suit) -> str:
    cloth = inked("M128 132L141 137Q132 160 116 175H96Q120 156 128 132Z", suit.robe)
    return cloth + line("M134 136Q126 158 107 174", GOLD, 1.6)


def guard(suit: Suit) -> str:
    """A soldier in a spiked helmet and mail, with a spear and a shield."""
    face = Face(
        "#d49a68",
        profiles.STRAIGHT_NOSE,
        profiles.SQUARE_CHIN,
        profiles.STERN_EYE,
        profiles.HEAVY_BROW,
    )
    rings = [
        (111 - 6 * column - 0.7 * row, 83 + 6.5 * row) for row in range(7) for column in range(4)
    ]
    helmet = (
        inked("M95 76Q86 100 82 128Q98 136 114 128Q112 100 118 74Z", "#6f7c94")
        + dots(rings, 1.6, STEEL)
        + inked("M114 42C108 28 94 30 87 44Q98 38 112 48Z", suit.accent)
        + inked("M94 76C92 56 106 50 113 44L116 25L119 44C128 50 140 54 139 72Z", STEEL)
        + shape("M95 74C94 57 107 51 114 45Q104 58 106 72Z", regalia.STEEL_SHADE)
        + inked("M93 80V73Q116 65 140 68V75Q116 72 93 80Z", suit.robe)
        + dots(on_curve(7, (97, 75.5), (116, 69.5), (136, 71)), 1.3, GOLD)
    )
    shield = placed(
        91,
        159,
        disc(0, 0, 20, GOLD, INK, 0.9),
        disc(0, 0, 16.5, suit.robe),
        around(8, shape(petal(4, 15, 3), GOLD)),
        gem(0, 0, 4.5, suit.accent),
    )
    return (
        TUNIC
        + _sash(suit)
        + face.profile()
        + shape("M143 103.5L145 107.5C136 112 126 112 124 102Q131 108 143 103.5Z", HAIR)
        + face.creases("M126 94L122 101")
        + helmet
        + shield
        + hand(regalia.spear(), face.skin, WHITE)
    )


def flautist(suit: Suit) -> str:
    """A beardless boy with curls under an embroidered cap, marigolds and a flute."""
    face = Face(
        "#b97c52",
        profiles.SNUB_NOSE,
        profiles.ROUND_CHIN,
        profiles.WIDE_EYE,
        profiles.RAISED_BROW,
    )
    hair = (
        shape("M130 70L98 68L94 100L103 110L108 98L116 98Q115 80 130 70Z", HAIR)
        + dots([(94, 84), (93, 94), (96, 104), (101, 111), (120, 76), (129, 72)], 5.5, HAIR)
        + line("M91 96q1-5 6-3M94 106q1-5 6-3", lighter(HAIR), 0.9)
    )
    cap = (
        placed(125, 58, inked(petal(0, 27, 5), WHITE), line("M0 0V-20", suit.robe), turn=22)
        + inked("M91 78C86 56 104 44 120 47Q136 50 137 66Z", suit.robe)
        + line("M100 70Q98 54 114 47M112 66Q110 54 114 47M125 64Q124 52 114 47", GOLD, 1.2)
        + inked("M91 83L90 73Q110 60 137 61L139 70Q112 69 91 83Z", GOLD)
        + dots(on_curve(7, (95, 75.5), (112, 66), (134, 65.5)), 1.6, suit.robe)
    )
    marigolds = on_curve(9, (96, 137), (114, 178), (134, 138))
    return (
        TUNIC
        + brocade(suit.robe)
        + tilted(
            -5,
            face.profile(),
            hair,
            face.ear(),
            disc(108, 107, 4, "none", GOLD, 1.6),
            cap,
        )
        + dots(marigolds, 4.6, suit.robe)
        + dots(marigolds, 2.8, SAFFRON)
        + hand(regalia.flute(), face.skin, WHITE)
    )


def herald(suit: Suit) -> str:
    """A dandy of the court, with a streaming turban, a first moustache and a pennant."""
    face = Face(
        "#efbf92",
        profiles.HOOKED_NOSE,
        profiles.POINTED_CHIN,
        profiles.OPEN_EYE,
        profiles.ARCHED_BROW,
    )
    hair = shape("M98 76Q90 98 99 114Q106 112 107 104L111 94L116 92L120 72Z", HAIR) + line(
        "M114 90Q113 106 118 107Q122 106 120 102", HAIR, 2.2
    )
    turban = (
        inked("M97 76Q82 84 79 122L86 117L91 125Q88 98 100 84Z", suit.accent)
        + placed(124, 58, inked(petal(0, 34, 6), suit.accent), line("M0 0V-26", GOLD), turn=16)
        + inked("M98 70C80 66 84 46 98 47Q108 46 114 56Z", darker(suit.robe, 0.15))
        + inked("M96 87C86 72 98 54 116 54C132 53 142 62 138 73Q114 71 96 87Z", suit.robe)
        + line("M96 79Q112 64 137 66M97 69Q110 58 129 59", lighter(suit.robe, 0.45), 1.3)
        + inked("M103 58L111 54.5Q121 62 123 73L114 75.5Q112 64 103 58Z", GOLD)
    )
    moustache = line("M143 105.5Q135 108 131 104", HAIR, 1.3)
    return facing_left(
        TUNIC
        + _sash(suit)
        + brocade(suit.accent)
        + tilted(-4, face.profile(), moustache, hair, face.ear(), pearls([(108.5, 104.5)]), turban)
        + line("M100 136Q114 151 128 137", GOLD, 3)
        + hand(regalia.pennant(), face.skin, WHITE)
    )


def falconer(suit: Suit) -> str:
    """A hillman with a short beard, a striped shawl and a falcon on his fist."""
    face = Face(
        "#a9714a",
        profiles.BROAD_NOSE,
        profiles.SQUARE_CHIN,
        profiles.OPEN_EYE,
        profiles.HEAVY_BROW,
    )
    shawl = inked("M80 141L99 132Q108 158 134 175H102Q86 160 80 141Z", suit.accent) + line(
        "M86 139Q93 160 111 174M93 136Q101 159 123 174", suit.robe, 2.2
    )
    hair = shape("M137 71L96 68Q88 100 96 120Q106 118 108 100L117 94Q116 76 137 71Z", HAIR)
    beard = shape(
        "M110 92H117Q117 108 127 115Q135 120 141 116.5Q148 124 143 130Q130 135 120 127"
        "Q110 118 110 92ZM143 103.5L145 107.5Q135 107 133 118L129 116Q130 104 143 103.5Z",
        HAIR,
    )
    crest = inked(petal(0, 22, 5), SAPPHIRE)
    cap = (
        placed(124, 54, placed(0, 0, crest, turn=-32), placed(0, 0, crest, turn=32), crest)
        + inked("M93 80L92 60Q112 48 136 53L139 73Q114 70 93 80Z", suit.robe)
        + inked("M107 74L105 52Q122 47 137 51L140 73Q122 70 107 74Z", IVORY)
        + line("M109 64L113 58L118 63L122 57L127 62L131 57L136 62", RUBY, 2)
        + line("M109 70Q123 66.5 137 69", suit.accent, 1.8)
    )
    return facing_left(
        TUNIC
        + shawl
        + tilted(3, face.profile(), hair, beard, face.ear(), gem(108, 105, 3.2, RUBY), cap)
        + line("M101 137Q116 152 128 138", INK, 1.2)
        + inked("M116 145Q114 154 122 157Q119 151 121 144Z", GOLD)
        + hand(regalia.falcon(), face.skin, WHITE)
    )


JACKS = {"S": guard, "H": flautist, "D": herald, "C": falconer}
