"""The kinds of mistake. The window reads these, so nothing here loads NumPy."""

from enum import Enum, auto

from msgspec import Struct

from game.coach.values import Fact, Verdict


class Slip(Enum):
    BREAKING_A_GROUP = auto()
    THROWING_A_JOKER = auto()
    THROWING_A_USEFUL_CARD = auto()
    KEEPING_POINTS = auto()
    FEEDING = auto()
    PASSING_UP_A_CARD = auto()
    WASTING_A_DRAW = auto()
    DROPPING = auto()
    PLAYING_ON = auto()
    DECLARING = auto()
    SHOWING = auto()


_FACTS = {
    Slip.BREAKING_A_GROUP: (Fact.BREAKS_ONLY_PURE, Fact.BREAKS_GROUP, Fact.SHORTENS_GROUP),
    Slip.THROWING_A_JOKER: (Fact.LOSES_JOKER,),
    Slip.THROWING_A_USEFUL_CARD: (Fact.BREAKS_PURE_HOPE, Fact.BREAKS_HOPE, Fact.LOSES_USEFUL_CARD),
    Slip.KEEPING_POINTS: (Fact.KEEPS_POINTS,),
    Slip.FEEDING: (Fact.FEEDS,),
    Slip.PASSING_UP_A_CARD: (Fact.PASSES_UP_CARD,),
    Slip.WASTING_A_DRAW: (Fact.WASTES_DRAW,),
    Slip.DROPPING: (Fact.DROPS, Fact.DROPS_OUT),
    Slip.PLAYING_ON: (Fact.PLAYS_ON,),
    Slip.DECLARING: (
        Fact.PASSES_UP_WIN,
        Fact.DECLARES_WITHOUT_PURE,
        Fact.DECLARES_WITHOUT_SECOND,
        Fact.DECLARES_WITH_LOOSE,
        Fact.DECLARES_BADLY_GROUPED,
        Fact.DECLARES_UNSEEN,
    ),
    Slip.SHOWING: (Fact.SHOWS_BADLY_GROUPED,),
}


def slip_in(verdict: Verdict) -> Slip:
    """Of a verdict that faults its move."""
    return next(slip for slip, facts in _FACTS.items() if verdict.reasons[0].fact in facts)


class SlipReport(Struct, frozen=True):
    deals: tuple[tuple[Slip, ...], ...]
    """The mistakes in each of the latest deals, oldest first."""
    unread: int
    """While this is above 0, asking again reviews more."""
