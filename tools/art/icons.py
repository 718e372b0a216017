"""Icons in a box of 100 by 100. The white ones are tinted by the game."""

from tools.art.cards.suits import CLUBS, HEARTS, SPADES, SUITS, Suit
from tools.art.ornaments import petal, star
from tools.art.palette import DEEP_GOLD, GOLD, PALE_GOLD, PAPER, VIOLET, WHITE, darker, lighter
from tools.art.svg import disc, document, glow, line, mirrored, panel, placed, shape

BOX = (100, 100)
LOCK_BODY = "M22 42H78Q88 42 88 52V88Q88 98 78 98H22Q12 98 12 88V52Q12 42 22 42Z"
KEYHOLE = "M45 71V85H55V71A9.5 9.5 0 1 0 45 71Z"  # wound against the body, which makes it a hole
FLAME = (
    "M47 1C50 20 68 27 70 46Q77 41 78 32C94 56 90 90 60 98C72 84 60 72 52 58"
    "C44 70 28 82 40 98C10 90 6 62 24 38Q25 48 31 52C27 32 34 14 47 1Z"
)


def _wild() -> str:
    return (
        glow("violet", (50, 30), 70, lighter(VIOLET, 0.12), darker(VIOLET))
        + disc(50, 50, 47, "url(#violet)", GOLD, 5)
        + placed(50, 52, shape(star(31), GOLD, GOLD, 4), shape(star(19), PALE_GOLD))
    )


def _seen() -> str:
    """An eye, in the colours of the wild star."""
    return (
        disc(50, 50, 47, VIOLET, GOLD, 5)
        + shape("M15 50Q50 8 85 50Q50 92 15 50Z", WHITE, WHITE, 3)
        + disc(50, 50, 15, darker(VIOLET))
        + disc(55, 45, 4.5, WHITE)
    )


def _app() -> str:
    """Three fanned cards rising from a lotus, on the green of the table."""

    def fanned(suit: Suit, turn: float) -> str:
        size = (40, 56)
        blank = panel(size, 0, 5, PAPER, "#0a3a28", 1.2)
        pip = suit.pip(20, 26, 28) if turn == 0 else suit.pip(20 + turn * 0.45, 12, 13)
        return placed(50, 92, placed(-20, -76 if turn else -79, blank, pip), turn=turn)

    def leaf(turn: float, length: float) -> str:
        return placed(50, 89, shape(petal(0, length, 9), GOLD, DEEP_GOLD), turn=turn)

    return (
        glow("felt", (50, 40), 70, "#23915f", "#0a3f2b")
        + panel(BOX, 2, 22, "url(#felt)", GOLD, 2.5)
        + fanned(SPADES, -19)
        + fanned(CLUBS, 19)
        + fanned(HEARTS, 0)
        + mirrored(50, leaf(76, 29), leaf(40, 28))
        + leaf(0, 30)
    )


def icons() -> dict[str, str]:
    pictures = {suit.letter: suit.pip(50, 50, 99, fill=WHITE) for suit in SUITS} | {
        "tick": line("M9 54L37 81L91 20", WHITE, 16),
        "cross": line("M13 13L87 87M87 13L13 87", WHITE, 16),
        "arrow": line("M8 50H90M57 16L91 50L57 84", WHITE, 14),
        "left": line("M69 9L28 50L69 91", WHITE, 16),
        "right": line("M31 9L72 50L31 91", WHITE, 16),
        "star": placed(50, 54, shape(star(48), WHITE, WHITE, 6)),
        "plus": line("M50 9V91M9 50H91", WHITE, 16),
        "muted": shape("M5 36H22L48 13V87L22 64H5Z", WHITE, WHITE, 6)
        + line("M67 36L94 64M94 36L67 64", WHITE, 9),
        "trophy": shape(
            "M24 3H76V34Q76 58 56 64V78Q74 80 75 97H25Q26 80 44 78V64Q24 58 24 34Z", WHITE
        )
        + mirrored(50, line("M24 16H7Q5 44 30 49", WHITE, 7)),
        "lock": line("M29 44V29A21 21 0 0 1 71 29V44", WHITE, 12)
        + shape(LOCK_BODY + KEYHOLE, WHITE),
        "flame": shape(FLAME, WHITE),
        "wild": _wild(),
        "seen": _seen(),
        "app": _app(),
    }
    return {name: document(*BOX, picture) for name, picture in pictures.items()}
