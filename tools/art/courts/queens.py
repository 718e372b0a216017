"""The four queens. A veil that falls from a crown to the waist marks a queen."""

from tools.art.cards.suits import Suit
from tools.art.courts import profiles, regalia
from tools.art.courts.figures import brocade, facing_left, hand, tilted
from tools.art.courts.profiles import Face, blush
from tools.art.ornaments import gem, inked, pearls, petal
from tools.art.palette import (
    DEEP_GOLD,
    EMERALD,
    GOLD,
    HAIR,
    INK,
    RUBY,
    WHITE,
    darker,
    lighter,
)
from tools.art.svg import disc, dots, line, on_circle, on_curve, placed, shape

SILVER = "#d5d3da"
HENNA = "#5c2416"
BLOUSE = "M76 175Q78 144 101 134H127Q150 140 154 156Q158 164 156 175Z"
SWEPT_HAIR = "M137 71C134 50 96 48 92 82Q88 112 96 134Q104 128 105 108L113 96Q114 74 137 71Z"
STRANDS = "M130 65Q110 66 106 86M122 61Q104 64 100 86"


def _blouse(suit: Suit) -> str:
    lining = shape("M116 58C90 56 84 80 84 104Q80 136 70 160V175H120Z", darker(suit.robe))
    return lining + inked(BLOUSE, suit.accent)


def _veil(suit: Suit, hem: str, back: str) -> str:
    """The hem runs down from the head, and the back climbs to it again from the shoulder."""
    cloth = inked(f"{hem}V175H69V160{back}Z", suit.robe)
    return cloth + line(hem, INK, 6.2) + line(hem, GOLD, 4.6) + brocade()


def _bell_earring() -> str:
    return (
        inked("M102 115Q102 106 108 106Q114 106 114 115Z", GOLD)
        + pearls([(103, 118), (108, 118.5), (113, 118)], 1.4)
        + gem(108, 103, 3.2, RUBY)
    )


def dowager(suit: Suit) -> str:
    """The silver-haired queen mother, chin high, with a peacock's feather."""
    face = Face(
        "#d9a47a",
        profiles.STRAIGHT_NOSE,
        profiles.ROUND_CHIN,
        profiles.MERRY_EYE,
        profiles.ARCHED_BROW,
        hair="#6c6674",
        lip_colour="#96304a",
    )
    crown = placed(
        117,
        57,
        inked("M-16 2L-21-16Q-12-14-9-7Q-9-18 0-26Q9-18 9-7Q12-14 21-16L16 2Q0-3-16 2Z", GOLD),
        line("M-15-2Q0-7 15-2", DEEP_GOLD, 1.2),
        shape(petal(7, 20, 4.5), suit.accent),
        pearls([(-21, -18), (0, -28), (21, -18)], 2.2),
    )
    return facing_left(
        _blouse(suit)
        + tilted(
            -4,
            face.profile(),
            face.creases("M125 92.5Q129 94 133 92.5M137 101Q133 104 132.5 109"),
            blush(0.2),
            inked(SWEPT_HAIR, SILVER),
            line(STRANDS, darker(SILVER), 0.7),
            face.ear(),
            pearls([(108.5, 104), (108.5, 109.5), (108.5, 115)], 2.3),
        )
        + pearls(on_curve(7, (104, 131), (114, 139), (125, 133)), 1.6)
        + pearls(on_curve(8, (104, 141), (121, 158), (133, 139)))
        + _veil(
            suit,
            "M117 54C96 60 92 84 94 108C94 136 104 158 122 172",
            "Q77 138 77 106C74 72 86 48 117 54",
        )
        + dots([(85, 82), (84, 98), (85, 114), (85, 130), (90, 143)], 1.5, GOLD)
        + crown
        + hand(regalia.peacock_feather(), face.skin, suit.accent)
    )


def bride(suit: Suit) -> str:
    """A young rani of Kishangarh, with downcast eyes, a great nose ring and a lotus."""
    face = Face(
        "#f3c79c",
        profiles.LONG_NOSE,
        profiles.POINTED_CHIN,
        profiles.LOTUS_EYE,
        profiles.SOARING_BROW,
        lip_colour=RUBY,
    )
    hair = shape(
        "M136 69C132 50 96 48 92 82Q88 112 96 138Q104 128 105 108L110 94Q108 70 136 69Z", HAIR
    ) + line("M113 92Q119 100 116 108Q114 115 119 117", HAIR, 1.3)
    jewels = (
        pearls(on_curve(8, (131, 66), (110, 68), (107, 86)), 1.3)
        + gem(136, 72, 3.2, EMERALD)
        + _bell_earring()
        + disc(138, 106, 6.5, "none", DEEP_GOLD, 1.1)
        + pearls([(131.5, 106), (133, 110.5)], 1.3)
    )
    petals = (placed(0, 6, inked(petal(0, 25, 6), GOLD), turn=turn) for turn in (-56, 56, -28, 28))
    crown = placed(
        124, 53, *petals, inked(petal(-6, 26, 8), GOLD), gem(0, -4, 4.6, suit.accent), turn=12
    )
    return (
        _blouse(suit)
        + tilted(5, face.profile(), blush(), hair, face.ear(), jewels)
        + line("M104 131Q114 139 125 134", GOLD, 4)
        + pearls(on_curve(8, (104, 141), (121, 158), (133, 139)))
        + crown
        + _veil(
            suit,
            "M136 60C104 54 96 84 96 108C96 136 104 158 122 172",
            "Q77 138 80 106C78 62 104 42 136 60",
        )
        + dots([(97, 68), (89, 82), (87, 98), (86, 114), (86, 130), (90, 143)], 1.5, WHITE)
        + hand(regalia.lotus(), face.skin, face.skin)
    )


def begum(suit: Suit) -> str:
    """A Mughal empress in a tall Turkish cap, with hennaed ringlets and a mirror."""
    face = Face(
        "#f9d9ba",
        profiles.SNUB_NOSE,
        profiles.ROUND_CHIN,
        profiles.WIDE_EYE,
        profiles.ARCHED_BROW,
        hair=HENNA,
        lip_colour="#b3175a",
    )
    hair = (
        shape("M137 72L100 64Q88 90 92 140L104 142L107 106L114 96Q116 78 137 72Z", HENNA)
        + dots([(101, 120), (100, 130), (102, 140), (105, 149), (109, 156)], 5, HENNA)
        + line("M98 116q6 3 3 8M98 128q6 3 3 8M101 141q6 2 4 8", lighter(HENNA), 0.8)
    )
    cap = (
        inked("M96 80L92 38Q108 27 126 33L138 68Q114 67 96 80Z", GOLD)
        + shape("M99 66L96.5 41Q109 33 123 37L130 58Q113 58 99 66Z", suit.accent)
        + placed(113, 59, shape(petal(1, 22, 6), GOLD), shape(petal(6, 16, 2.4), WHITE), turn=-10)
        + pearls(on_curve(9, (98, 76), (114, 65), (136, 66)), 1.7)
    )
    return facing_left(
        inked(BLOUSE, suit.accent)
        + _veil(suit, "M94 40C92 70 86 90 88 118Q90 152 104 172", "Q74 130 75 96Q76 58 94 40")
        + face.profile()
        + blush(0.35)
        + disc(131, 106, 0.9, INK)
        + line("M106 131Q115 137 124 132", GOLD, 5)
        + pearls(on_curve(6, (110, 146), (124, 156), (133, 139)))
        + hair
        + face.ear()
        + inked("M102 106C100 120 118 120 116 106Q109 115 102 106Z", GOLD)
        + gem(109, 104, 3, EMERALD)
        + cap
        + hand(regalia.mirror(), face.skin, suit.accent)
    )


def southern_queen(suit: Suit) -> str:
    """A queen of Thanjavur, with jasmine round her hair, temple gold and a parrot."""
    face = Face(
        "#a56b45",
        profiles.STRAIGHT_NOSE,
        profiles.ROUND_CHIN,
        profiles.OPEN_EYE,
        profiles.SOARING_BROW,
        lip_colour="#9c1428",
    )
    bun = placed(92, 78, disc(0, 0, 16, HAIR), pearls(on_circle(15, 16), 3))
    crown = placed(
        120,
        59,
        inked(petal(20, 36, 4), GOLD),
        inked("M-8-14Q-10-25 0-25Q10-25 8-14Z", GOLD),
        inked("M-13-5Q-15-17 0-17Q15-17 13-5Z", GOLD),
        inked("M-17 3Q-20-9 0-9Q20-9 17 3Q0-2-17 3Z", GOLD),
        dots(
            [(-12, -3), (-4, -4.5), (4, -4.5), (12, -3), (-5, -13), (5, -13), (0, -21)], 1.9, RUBY
        ),
        turn=6,
    )
    coins = on_curve(8, (103, 140), (121, 162), (134, 139))
    return (
        inked(BLOUSE, suit.accent)
        + _veil(suit, "M100 84C92 120 100 156 122 172", "Q74 124 80 86")
        + bun
        + face.profile()
        + shape("M137 71C134 50 100 48 96 82Q95 100 102 112L113 96Q114 74 137 71Z", HAIR)
        + line("M135 69Q113 71 111 89", GOLD, 2.6)
        + face.ear()
        + _bell_earring()
        + disc(137, 77, 1.9, RUBY)
        + pearls([(141.5, 99)], 1.2)
        + line("M104 130Q114 138 124 132", GOLD, 4)
        + dots(coins, 3.3, INK)
        + dots(coins, 2.6, GOLD)
        + crown
        + hand(regalia.parrot(), face.skin, face.skin)
    )


QUEENS = {"S": dowager, "H": bride, "D": begum, "C": southern_queen}
