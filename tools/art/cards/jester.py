"""The joker: a vidushaka, the clown of Sanskrit drama, dancing as he juggles the four suits."""

from tools.art.cards.stock import window
from tools.art.cards.suits import SUITS
from tools.art.ornaments import gem, inked, pearls
from tools.art.palette import (
    EMERALD,
    GOLD,
    HAIR,
    INK,
    IVORY,
    ROSE,
    RUBY,
    SAFFRON,
    VIOLET,
    WHITE,
    darker,
)
from tools.art.svg import disc, dots, faint, line, mirrored, on_curve, oval, shape

SKIN = "#e3a873"
AXIS = 125


def _limb(path: str, width: float) -> str:
    return line(path, INK, width + 1.8) + line(path, SKIN, width)


def _bell(x: float, y: float) -> str:
    return disc(x, y, 4, GOLD, INK, 0.9)


def _legs() -> str:
    return (
        _limb("M104 268L119 304", 10)
        + inked("M125 302Q130 316 120 316H102Q92 313 95 302Q100 310 113 303Z", RUBY)
        + _limb("M164 254L140 276", 10)
        + inked("M135 272Q128 279 136 285L150 296Q159 299 163 289Q154 292 145 278Z", RUBY)
        + inked(
            "M102 220Q78 250 94 276Q106 280 116 270L126 248L150 262"
            "Q166 266 174 252Q172 230 148 220Z",
            SAFFRON,
        )
        + line(
            "M116 234Q98 246 95 264M120 240Q106 254 105 270M134 234Q154 236 166 250",
            darker(SAFFRON),
        )
        + inked("M120 230L116 268L125 264L134 269L130 230Z", GOLD)
    )


def _body() -> str:
    arm = _limb("M104 176L84 190L80 160", 9) + line("M76 166L85 165", GOLD, 3)
    hand = inked("M76 160Q70 152 72 147Q80 152 86 149Q91 146 91 150Q89 157 84 160", SKIN)
    waistcoat = "M113 160Q100 162 95 172L101 186Q92 206 97 222Q116 202 113 160Z"
    return (
        mirrored(AXIS, arm, hand)
        + inked("M112 158C98 180 88 228 110 232H140C162 228 152 180 138 158Z", SKIN)
        + mirrored(
            AXIS, inked(waistcoat, VIOLET), dots([(106, 172), (106, 186), (102, 201)], 1.8, GOLD)
        )
        + line("M123 212Q125 216 128 212", INK)
        + inked("M99 220Q125 232 151 220L152 229Q125 242 98 229Z", EMERALD)
        + pearls(on_curve(9, (113, 166), (125, 202), (137, 166)))
        + gem(AXIS, 190, 4.5, RUBY)
    )


def _head() -> str:
    half_face = (
        faint(0.55, disc(107, 141, 5.5, ROSE))
        + line("M108 130Q113 123 119 130", INK, 2)
        + line("M106 122Q112 116 119 120", HAIR, 1.6)
        + shape("M125 140Q118 138 112 141Q106 142 105 136Q102 148 114 146Q122 145 125 143Z", HAIR)
    )
    horn = "M102 116Q98 98 82 104C84 82 112 80 122 108Z"
    return (
        mirrored(AXIS, disc(99, 133, 6, SKIN, INK, 0.9), disc(97, 143, 4.5, "none", GOLD, 2))
        + inked("M101 112C94 150 108 166 125 166C142 166 156 150 149 112Z", SKIN)
        + inked("M112 146H138C135 163 115 163 112 146Z", darker(RUBY, 0.4))
        + shape("M114 146H136L134 151H116Z", WHITE)
        + oval(AXIS, 156, 5, 2.2, ROSE)
        + mirrored(AXIS, half_face)
        + oval(AXIS, 137, 5.5, 4.6, darker(SKIN, 0.14))
        + mirrored(AXIS, inked(horn, VIOLET), _bell(82, 107))
        + inked("M110 110Q110 84 126 72Q128 88 141 110Z", RUBY)
        + _bell(126, 71)
        + inked("M98 120Q94 112 100 108Q125 96 150 108Q156 112 152 120Q125 108 98 120Z", GOLD)
        + dots(on_curve(7, (103, 113), (125, 103), (147, 113)), 1.9, EMERALD)
    )


def jester() -> str:
    juggled = zip(SUITS, ((88, 72), (109, 46), (141, 46), (162, 72)), strict=True)
    return (
        window("#eadcf7")
        + disc(AXIS, 128, 50, IVORY)
        + "".join(suit.pip(x, y, 20, turn=(x - AXIS) * 0.7) for suit, (x, y) in juggled)
        + _legs()
        + _body()
        + _head()
    )
