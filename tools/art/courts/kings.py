"""The four kings. A halo on a dark ground marks a king, even on the smallest card."""

from tools.art.cards.suits import Suit
from tools.art.courts import profiles, regalia
from tools.art.courts.figures import SHOULDERS, brocade, facing_left, hand, tilted
from tools.art.courts.profiles import Face, blush
from tools.art.ornaments import gem, inked, pearls, petal
from tools.art.palette import (
    DEEP_GOLD,
    EMERALD,
    GOLD,
    HAIR,
    INK,
    IVORY,
    PALE_GOLD,
    RUBY,
    WHITE,
    darker,
    lighter,
)
from tools.art.svg import disc, dots, line, on_circle, on_curve, placed, polygon, shape

SNOW = "#f4f1ea"
CHESTNUT = "#4a2618"


def _halo(inside: str) -> str:
    tips, notches = on_circle(48, 49), on_circle(48, 42)
    rays = polygon((notches if corner % 2 else tips)[corner] for corner in range(48))
    return placed(119, 84, shape(rays, DEEP_GOLD), disc(0, 0, 43, GOLD), disc(0, 0, 38, inside))


def _aigrette(x: float, y: float, stone: str, turn: float) -> str:
    spray = inked(petal(0, 25, 7), GOLD) + shape(petal(7, 19, 3), RUBY)
    return placed(x, y, spray, turn=turn) + gem(x, y, 5.5, stone)


def _open_coat(suit: Suit) -> str:
    return (
        inked(SHOULDERS, suit.robe)
        + inked("M101 131L92 135Q96 158 108 175H136Q142 152 135 134L127 131Z", GOLD)
        + inked("M101 131Q102 156 114 175H130Q134 150 127 131Z", suit.accent)
        + brocade()
    )


def old_warrior(suit: Suit) -> str:
    """A white-bearded rana with a hawk's nose, a heron's plume and a sword."""
    face = Face(
        "#c98d5e",
        profiles.HOOKED_NOSE,
        profiles.SQUARE_CHIN,
        profiles.STERN_EYE,
        profiles.HEAVY_BROW,
        hair=SNOW,
    )
    beard = (
        inked("M101 78Q91 98 95 118Q103 120 107 110L118 80Z", SNOW)
        + inked(
            "M110 80H117Q115 104 126 113Q134 120 141 116C151 126 148 144 137 157"
            "Q136 152 134 150Q131 155 126 157C122 138 108 132 109 102Z",
            SNOW,
        )
        + line(
            "M115 112Q118 126 126 136M126 122Q133 132 131 145M139 123Q143 133 139 144", "#b4afac"
        )
        + inked("M143 103.5Q149 107 144 110C136 111 132 119 120 114Q129 112 132 106Z", SNOW)
    )
    turban = (
        inked("M128 50C124 30 110 24 94 33Q104 34 106 37L99 40Q116 39 122 54Z", SNOW)
        + inked(
            "M96 91C80 84 78 62 91 53C104 42 130 44 139 56Q145 64 139 74Q116 72 96 91Z", suit.robe
        )
        + line("M86 74Q98 54 124 49M87 63Q95 52 108 48.5", lighter(suit.robe, 0.4), 1.3)
        + inked("M96 91Q90 88 88 83Q108 60 141 63Q142 69 139 74Q116 72 96 91Z", GOLD)
        + dots(on_curve(8, (95, 84), (111, 68), (136, 68.5)), 1.7, suit.accent)
        + _aigrette(131, 57, suit.accent, 14)
    )
    return (
        _halo(PALE_GOLD)
        + _open_coat(suit)
        + face.profile()
        + face.creases("M123 93Q128 96 134 94M121 89L118 91M138 98Q134 100 133 104")
        + beard
        + face.ear()
        + pearls([(108, 107)], 2.4)
        + turban
        + hand(regalia.sword(), face.skin, suit.robe)
    )


def poet(suit: Suit) -> str:
    """A young Mughal emperor with a trim beard, who bends to smell a rose."""
    face = Face(
        "#f0c49a",
        profiles.LONG_NOSE,
        profiles.POINTED_CHIN,
        profiles.LOTUS_EYE,
        profiles.ARCHED_BROW,
        hair=CHESTNUT,
        lip_colour="#c4605a",
    )
    coat = (
        inked(SHOULDERS, suit.robe)
        + inked("M127 131L135 134Q128 158 100 175H88Q120 154 127 131Z", GOLD)
        + brocade()
    )
    beard = shape(
        "M99 78Q93 96 99 110Q105 110 108 102L110 102C111 122 128 130 144 133Q146 123 141 117"
        "Q136 122 129 119Q116 112 116 92L117 74Z"
        "M143 103.5L144.5 107Q135 107 131 115Q130 104 143 103.5Z",
        CHESTNUT,
    )
    turban = (
        inked("M122 54C118 34 102 26 88 36Q83 42 85 51Q92 40 101 43Q111 46 115 58Z", WHITE)
        + line("M117 50Q106 31 90 40", "#c5bba8", 0.8)
        + inked("M100 82C80 86 72 66 83 57Q96 48 112 58Z", darker(suit.robe, 0.15))
        + inked("M97 87C88 70 102 52 120 52C134 52 143 62 138 71Q114 69 97 87Z", suit.robe)
        + line("M82 66Q88 60 96 61M84 75Q88 69 94 69M121 58Q131 57 136 63", GOLD, 1.3)
        + inked("M101 60L110 54Q121 60 124 71L113 75Q111 65 101 60Z", suit.accent)
        + pearls(on_curve(9, (98, 80), (116, 72), (133, 57)), 1.5)
        + gem(119, 53, 5, RUBY)
    )
    return facing_left(
        _halo("#b5e2c8")
        + coat
        + tilted(5, face.profile(), beard, face.ear(), pearls([(108, 106)]), turban)
        + pearls(on_curve(9, (97, 138), (110, 166), (131, 143)), 2.1)
        + hand(regalia.rose(), face.skin, suit.robe)
    )


def merry_maharaja(suit: Suit) -> str:
    """A stout ruler of Marwar, proud of his whiskers, his emeralds and his towering turban."""
    face = Face(
        "#dfa068",
        profiles.BROAD_NOSE,
        profiles.DOUBLE_CHIN,
        profiles.MERRY_EYE,
        profiles.RAISED_BROW,
    )
    whiskers = shape(
        "M101 78Q93 98 98 113Q104 114 108 104C108 122 124 124 128 113C136 115 149 110 143 103.5"
        "C135 104 130 110 125 106Q122 102 127 99C120 97 118 103 118 105Q114 94 118 76Z",
        HAIR,
    )
    turban = (
        inked(
            "M96 90C82 78 84 56 94 36Q104 25 116 32C130 42 146 56 140 73Q114 71 96 90Z", suit.robe
        )
        + line("M89 70Q104 52 128 46M90 55Q102 42 119 38M95 41Q101 34 109 32", PALE_GOLD, 1.8)
        + inked("M96 90L90 82Q108 60 140 63L140 73Q114 71 96 90Z", suit.accent)
        + pearls(on_curve(8, (96, 83), (112, 67), (136, 68)), 1.6)
        + _aigrette(134, 55, EMERALD, 16)
    )
    emeralds = on_curve(7, (98, 143), (115, 166), (135, 143))
    return (
        _halo(IVORY)
        + _open_coat(suit)
        + tilted(
            -4,
            face.profile(),
            blush(0.25),
            face.creases("M137 126.5Q132 127 129 125M124 93Q129 91.5 134 93"),
            whiskers,
            face.ear(),
            disc(108, 108, 5, "none", GOLD, 1.6),
            turban,
        )
        + dots(emeralds, 3.8, GOLD)
        + dots(emeralds, 2.6, EMERALD)
        + hand(regalia.sceptre(), face.skin, suit.robe)
    )


def southern_emperor(suit: Suit) -> str:
    """A bare-chested Chola in a tall crown, with long curls and a parasol of state."""
    face = Face(
        "#96603f",
        profiles.STRAIGHT_NOSE,
        profiles.SQUARE_CHIN,
        profiles.OPEN_EYE,
        profiles.HEAVY_BROW,
    )
    chest = (
        inked(SHOULDERS, face.skin)
        + inked("M69 175V160C70 144 82 139 94 134Q98 158 116 175Z", suit.robe)
        + line("M94 135Q98 158 115 174", GOLD, 2.6)
        + brocade()
    )
    locks = [(91, 94), (87, 105), (85, 116), (86, 127), (96, 129)]
    curls = (
        dots(locks, 7.5, DEEP_GOLD)
        + shape("M98 72L88 96L86 126L103 128L108 102L116 100L119 72Z", HAIR)
        + dots(locks, 6.5, HAIR)
        + line("M90 98q1-6 7-4M86 110q1-6 7-4M85 122q1-6 7-4M93 129q1-6 7-4", lighter(HAIR))
    )
    moustache = shape("M143 103.5Q148 107 143 109.5C134 114 122 112 122 99Q127 108 135 105Z", HAIR)
    crown = (
        placed(119, 34, inked(petal(0, 15, 5), GOLD))
        + inked("M97 74C97 52 106 32 119 31C131 32 138 50 138 68Z", suit.robe)
        + line("M101 57Q118 49 135 54M107 43Q119 38 130 41", GOLD, 4)
        + dots(on_curve(5, (104, 55.5), (118, 50), (132, 53)), 1.3, RUBY)
        + inked("M95 86L93 66L102 69L106 60L114 65L121 57L127 63L139 56L140 73Q114 72 95 86Z", GOLD)
        + dots(on_curve(6, (100, 77), (116, 68), (135, 67.5)), 2, RUBY)
    )
    return facing_left(
        _halo("#fbc98a")
        + chest
        + face.profile()
        + curls
        + moustache
        + face.ear()
        + line("M101 138Q116 158 131 138", INK, 8)
        + line("M101 138Q116 158 131 138", GOLD, 6.4)
        + dots(on_curve(6, (102, 139), (116, 157), (130, 139)), 1.7, RUBY)
        + gem(108, 109, 6, EMERALD)
        + crown
        + hand(regalia.parasol(), face.skin, face.skin)
    )


KINGS = {"S": old_warrior, "H": poet, "D": merry_maharaja, "C": southern_emperor}
