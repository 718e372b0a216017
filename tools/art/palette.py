"""The colours that the drawings share."""

WHITE = "#ffffff"
PAPER = "#fffdf7"
IVORY = "#fdf3d9"
INK = "#33191a"
HAIR = "#221820"
GOLD = "#eebb45"
PALE_GOLD = "#fbe29a"
DEEP_GOLD = "#b9831f"
RUBY = "#c8202f"
ROSE = "#f0749a"
SAFFRON = "#f08a1c"
EMERALD = "#12926b"
TEAL = "#0b7f86"
SAPPHIRE = "#2559b8"
VIOLET = "#6a32b5"
STEEL = "#e4ebf2"


def mix(colour: str, other: str, share: float) -> str:
    """The colour that lies `share` of the way from one colour to the other."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(start + (end - start) * share) for start, end in channels).hex()


def darker(colour: str, share: float = 0.25) -> str:
    """Shadows lean to plum, because black would turn skin and gold muddy."""
    return mix(colour, "#2a0618", share)


def lighter(colour: str, share: float = 0.25) -> str:
    return mix(colour, WHITE, share)
