"""The kinds of mistake. The window imports these, so nothing here loads NumPy."""

from enum import Enum, auto

from msgspec import Struct

from game.coach.values import Fact, Verdict


class MistakeKind(Enum):
    BREAKING_A_GROUP = auto()
    THROWING_A_JOKER = auto()
    THROWING_A_USEFUL_CARD = auto()
    KEEPING_POINTS = auto()
    HELPING_A_RIVAL = auto()
    PASSING_UP_A_CARD = auto()
    WASTING_A_DRAW = auto()
    DROPPING = auto()
    PLAYING_ON = auto()
    DECLARING = auto()
    SHOWING = auto()


_FACTS_BY_KIND = {
    MistakeKind.BREAKING_A_GROUP: (Fact.BREAKS_ONLY_PURE, Fact.BREAKS_GROUP, Fact.SHORTENS_GROUP),
    MistakeKind.THROWING_A_JOKER: (Fact.LOSES_JOKER,),
    MistakeKind.THROWING_A_USEFUL_CARD: (
        Fact.BREAKS_PURE_NEAR_GROUP,
        Fact.BREAKS_NEAR_GROUP,
        Fact.LOSES_USEFUL_CARD,
    ),
    MistakeKind.KEEPING_POINTS: (Fact.KEEPS_POINTS,),
    MistakeKind.HELPING_A_RIVAL: (Fact.HELPS_RIVAL,),
    MistakeKind.PASSING_UP_A_CARD: (Fact.PASSES_UP_CARD,),
    MistakeKind.WASTING_A_DRAW: (Fact.WASTES_DRAW,),
    MistakeKind.DROPPING: (Fact.DROPS, Fact.DROPS_OUT),
    MistakeKind.PLAYING_ON: (Fact.PLAYS_ON,),
    MistakeKind.DECLARING: (
        Fact.PASSES_UP_WIN,
        Fact.DECLARES_WITHOUT_PURE,
        Fact.DECLARES_WITHOUT_SECOND,
        Fact.DECLARES_WITH_LOOSE,
        Fact.DECLARES_BADLY_GROUPED,
        Fact.DECLARES_UNSEEN,
    ),
    MistakeKind.SHOWING: (Fact.SHOWS_BADLY_GROUPED,),
}


def mistake_kind_of(verdict: Verdict) -> MistakeKind:
    """Classify a verdict by its first reason. The verdict must be one that faults its move."""
    return next(kind for kind, facts in _FACTS_BY_KIND.items() if verdict.reasons[0].fact in facts)


class MistakeReport(Struct, frozen=True):
    deals: tuple[tuple[MistakeKind, ...], ...]
    """The kinds of mistake made in each recent deal, oldest deal first."""
    unread: int
    """How many matches and deals are left to go through. Asking again continues the work."""
