"""The king, queen and jack, in profile as in Rajput miniatures.

Each is drawn once, in the upper half of the card, and then turned about the centre.
"""

from tools.art import regalia
from tools.art.ornaments import gem, inked, pearls, petal
from tools.art.palette import (
    DEEP_GOLD,
    GOLD,
    HAIR,
    INK,
    IVORY,
    PALE_GOLD,
    PAPER,
    ROSE,
    RUBY,
    WHITE,
    darker,
    lighter,
)
from tools.art.stock import CENTRE, double_headed, window
from tools.art.suits import Suit
from tools.art.svg import around, disc, dots, faint, line, on_circle, on_curve, oval, placed, shape

KING_SKIN, QUEEN_SKIN, JACK_SKIN = "#dda16e", "#f0bf92", "#e5ae7c"
GRIP = (166, 146)

KINGS_HOLD = {"S": regalia.sword, "H": regalia.rose, "D": regalia.sceptre, "C": regalia.mace}
QUEENS_HOLD = {
    "S": regalia.peacock_feather,
    "H": regalia.lotus,
    "D": regalia.mirror,
    "C": regalia.parrot,
}
JACKS_HOLD = {"S": regalia.spear, "H": regalia.flute, "D": regalia.pennant, "C": regalia.axe}

SHOULDERS = "M69 175V160C70 142 86 137 101 131H127C144 136 160 142 163 175Z"


def _head(skin: str, lips: str) -> str:
    """A face turned to the right, with the long eye that miniatures draw as if from the front."""
    profile = (
        "M100 66H134Q140 74 140 84Q143 92 148.5 99Q149 102.5 142.5 103.5"
        "Q142.5 106 144.5 108L141.5 110.5Q145 112.5 140.5 116"
        "C143 125 135 127 125 124.5Q124 131 128 138Q114 152 99 136Q105 122 102 106Z"
    )
    return (
        inked(profile, skin)
        + shape("M108 106Q112 120 124.5 124.5L124.5 131Q110 126 108 106Z", darker(skin, 0.16))
        + shape(
            "M144.3 108L141.5 110.5Q144.5 112.5 141.5 114.3Q138 113.5 135.5 109Q140 109 142.5 107Z",
            lips,
        )
        + line("M141.5 110.5Q138 111 135 108.5M143 101Q139 101.5 140 98", INK, 0.8)
        + shape("M119 86.5Q129 81 137 89Q128 93 119 86.5Z", WHITE, INK, 0.7)
        + disc(131.5, 87.6, 3, HAIR)
        + shape("M115 85.5Q122 85.5 126 83.5Q133 82 138 89.5Q130 82.5 120 87.3Z", HAIR)
        + shape("M117 81Q128 73 138.5 81.5Q128 76.5 117 81Z", HAIR, HAIR, 0.6)
    )


def _ear(skin: str) -> str:
    return inked("M112 92C107 85 101 90 104 98Q106 105 111 103", skin) + line(
        "M109 94Q106 93 108 99", darker(skin, 0.4), 0.8
    )


def _hand(holding: str, skin: str, sleeve: str) -> str:
    return placed(
        *GRIP,
        holding,
        inked("M-36 29Q-28 14-14 5L-4 16Q-10 22-13 29Z", sleeve),
        inked("M-13 6Q-11-4-4-8Q0-10 1-7Q7-7 6.5-3Q8 2 6 7Q4 11-5 13Z", skin),
        line("M-3-5L1-7M0-2.5H6M0 1.5H6.5M0 5.5H6", darker(skin, 0.55), 0.7),
        inked("M-14 3L-2 14L-5 18L-17 7Z", GOLD),
    )


def _brocade() -> str:
    """Little woven flowers on the near sleeve."""
    flowers = ((76, 163), (80, 151), (88, 161))
    return dots(((x + dx, y + dy) for x, y in flowers for dx, dy in on_circle(4, 1.7)), 1.2, GOLD)


def _court(suit: Suit, *figure: str) -> str:
    sash = shape("M68 170H182V180H68Z", GOLD, INK, 0.9) + dots(
        [(125 + side * x, 175) for side in (-1, 1) for x in range(22, 56, 7)], 1.8, suit.accent
    )
    return (
        window(suit.sky)
        + double_headed(*figure)
        + sash
        + disc(*CENTRE, 15, GOLD, INK, 0.9)
        + disc(*CENTRE, 12, PAPER)
        + suit.pip(*CENTRE, 16.5)
    )


def king(suit: Suit) -> str:
    """A bearded maharaja with a halo, a plumed turban and ropes of pearls."""
    halo = placed(
        119,
        82,
        dots(on_circle(24, 43), 3.6, DEEP_GOLD),
        disc(0, 0, 43, GOLD),
        disc(0, 0, 39.5, PALE_GOLD),
    )
    coat = (
        inked(SHOULDERS, suit.robe)
        + inked("M101 131L92 135Q96 158 108 175H136Q142 152 135 134L127 131Z", GOLD)
        + inked("M101 131Q102 156 114 175H130Q134 150 127 131Z", suit.accent)
        + _brocade()
    )
    whiskers = (
        shape("M101 78Q92 98 97 116Q103 118 107 110L118 80Z", HAIR)
        + shape(
            "M110 80H117Q115 104 126 114Q134 120 141 116.5C147 126 140 136 130 134"
            "Q110 128 109 102Z",
            HAIR,
        )
        + shape("M143 103.5Q148 107 143 109.5C134 114 122 112 122 99Q127 108 135 105Z", HAIR)
    )
    turban = (
        inked("M131 52C126 34 116 24 103 30Q96 35 98 43Q104 35 111 39Q120 43 125 56Z", WHITE)
        + line("M127 50Q118 30 104 34", "#c5bba8", 0.8)
        + inked(
            "M96 91C80 84 78 62 91 53C104 42 130 44 139 56Q145 64 139 74Q116 72 96 91Z", suit.robe
        )
        + line("M86 74Q98 54 124 49M87 63Q95 52 108 48.5", lighter(suit.robe, 0.4), 1.3)
        + inked("M96 91Q90 88 88 83Q108 60 141 63Q142 69 139 74Q116 72 96 91Z", GOLD)
        + dots(on_curve(8, (95, 84), (111, 68), (136, 68.5)), 1.7, suit.accent)
        + pearls(on_curve(7, (92, 66), (108, 67), (124, 56)), 1.6)
        + placed(132, 57, inked(petal(0, 25, 7), GOLD), shape(petal(7, 19, 3), RUBY), turn=14)
        + gem(131, 58, 6, suit.accent)
    )
    return _court(
        suit,
        halo,
        coat,
        _head(KING_SKIN, darker(KING_SKIN, 0.3)),
        pearls(on_curve(11, (97, 137), (114, 168), (133, 139)), 2.1),
        whiskers,
        _ear(KING_SKIN),
        pearls([(108, 107), (108, 112.5)], 2.2),
        turban,
        _hand(KINGS_HOLD[suit.letter](), KING_SKIN, suit.robe),
    )


def queen(suit: Suit) -> str:
    """A rani in a gold-edged veil, with a crown, nose ring and bell earring."""
    lining = shape("M116 52C88 50 82 80 82 104Q80 136 70 160V175H120Z", darker(suit.robe))
    blouse = inked("M76 175Q78 144 101 134H127Q150 140 154 156Q158 164 156 175Z", suit.accent)
    hair = shape(
        "M137 71C134 50 96 48 92 82Q88 112 96 134Q104 128 105 108L113 96Q114 74 137 71Z", HAIR
    ) + line("M130 65Q110 66 106 86M122 61Q104 64 100 86", lighter(HAIR), 0.7)
    hem = "M119 54C98 60 93 84 94 108C94 136 104 158 122 172"
    veil = (
        inked(hem + "V175H69V160Q77 138 78 106C76 72 88 48 119 54Z", suit.robe)
        + line(hem, INK, 6.2)
        + line(hem, GOLD, 4.6)
        + dots([(86, 82), (85, 98), (85, 114), (85, 130), (90, 143)], 1.5, GOLD)
        + _brocade()
    )
    crown = placed(
        120,
        57,
        inked("M-16 2L-21-16Q-12-14-9-7Q-9-18 0-26Q9-18 9-7Q12-14 21-16L16 2Q0-3-16 2Z", GOLD),
        line("M-15-2Q0-7 15-2", DEEP_GOLD, 1.2),
        shape(petal(7, 20, 4.5), suit.accent),
        pearls([(-21, -18), (0, -28), (21, -18)], 2.2),
        turn=6,
    )
    jewels = (
        line("M104 131Q114 139 125 133", GOLD, 4)
        + pearls(on_curve(8, (104, 141), (121, 158), (133, 139)))
        + pearls(on_curve(7, (132, 68), (115, 72), (110, 87)), 1.3)
        + gem(137, 73, 3.2, RUBY)
        + inked("M102 115Q102 106 108 106Q114 106 114 115Z", GOLD)
        + pearls([(103, 118), (108, 118.5), (113, 118)], 1.4)
        + gem(108, 103, 3.2, RUBY)
        + disc(139, 104, 4.2, "none", DEEP_GOLD, 1.1)
        + pearls([(135.2, 105.5)], 1.1)
    )
    return _court(
        suit,
        lining,
        blouse,
        _head(QUEEN_SKIN, RUBY),
        faint(0.3, oval(126, 104, 7, 5.5, ROSE)),
        hair,
        _ear(QUEEN_SKIN),
        veil,
        jewels,
        crown,
        _hand(QUEENS_HOLD[suit.letter](), QUEEN_SKIN, QUEEN_SKIN),
    )


def jack(suit: Suit) -> str:
    """A young prince of the guard, in white muslin, with a shield on his shoulder."""
    tunic = (
        inked(SHOULDERS, IVORY)
        + inked("M128 132L141 137Q132 160 116 175H96Q120 156 128 132Z", suit.robe)
        + line("M134 136Q126 158 107 174", GOLD, 1.6)
    )
    shield = placed(
        91,
        159,
        disc(0, 0, 20, GOLD, INK, 0.9),
        disc(0, 0, 16.5, suit.robe),
        around(8, shape(petal(4, 15, 3), GOLD)),
        gem(0, 0, 4.5, suit.accent),
    )
    hair = shape(
        "M98 76Q90 98 99 114Q106 112 107 104L111 94L112 104L117 102L115 90L120 72Z",
        HAIR,
    )
    turban = (
        inked("M95 76Q78 84 75 122L82 117L87 125Q86 98 98 84Z", suit.accent)
        + placed(124, 58, inked(petal(0, 36, 6), suit.accent), line("M0 0V-27", GOLD), turn=20)
        + inked("M98 70C80 66 84 46 98 47Q108 46 114 56Z", darker(suit.robe, 0.15))
        + inked("M96 87C86 72 98 54 116 54C132 53 142 62 138 73Q114 71 96 87Z", suit.robe)
        + line("M96 79Q112 64 137 66M97 69Q110 58 129 59", lighter(suit.robe, 0.45), 1.3)
        + inked("M103 58L111 54.5Q121 62 123 73L114 75.5Q112 64 103 58Z", GOLD)
    )
    return _court(
        suit,
        tunic,
        _head(JACK_SKIN, darker(JACK_SKIN, 0.3)),
        shape("M143 104L144.5 107C137 111 128 111 126 103Q131 108 143 104Z", HAIR),
        line("M100 136Q114 151 128 137", GOLD, 3),
        shield,
        hair,
        _ear(JACK_SKIN),
        pearls([(108.5, 104.5)]),
        turban,
        _hand(JACKS_HOLD[suit.letter](), JACK_SKIN, IVORY),
    )


COURTS = {"J": jack, "Q": queen, "K": king}
