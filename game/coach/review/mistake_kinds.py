"""The kinds of mistake. The window imports these, so nothing here loads NumPy."""

from enum import Enum

from msgspec import Struct

from game.coach.values import Fact, Verdict


class MistakeKind(Enum):
    """Each kind's value is the facts that a verdict gives as the reason for such a mistake."""

    BREAKING_A_GROUP = (Fact.BREAKS_ONLY_PURE, Fact.BREAKS_GROUP, Fact.SHORTENS_GROUP)
    THROWING_A_JOKER = (Fact.LOSES_JOKER,)
    THROWING_A_USEFUL_CARD = (
        Fact.BREAKS_PURE_NEAR_GROUP,
        Fact.BREAKS_NEAR_GROUP,
        Fact.LOSES_WINNING_CARDS,
        Fact.LOSES_WIN_BY_REGROUPING,
        Fact.LOSES_A_LINK,
        Fact.LOSES_USEFUL_CARD,
    )
    KEEPING_POINTS = (Fact.KEEPS_POINTS,)
    HELPING_A_RIVAL = (Fact.HELPS_RIVAL,)
    PASSING_UP_A_CARD = (Fact.PASSES_UP_CARD, Fact.PASSES_UP_WINNING_CARD)
    WASTING_A_DRAW = (Fact.WASTES_DRAW,)
    DROPPING = (Fact.DROPS, Fact.DROPS_NEAR_WIN, Fact.DROPS_PURE, Fact.DROPS_JOKER, Fact.DROPS_OUT)
    DECLARING = (
        Fact.PASSES_UP_WIN,
        Fact.DECLARES_WITHOUT_PURE,
        Fact.DECLARES_WITHOUT_SECOND,
        Fact.DECLARES_WITH_LOOSE,
        Fact.DECLARES_BADLY_GROUPED,
        Fact.DECLARES_UNSEEN,
    )
    SHOWING = (Fact.SHOWS_BADLY_GROUPED,)


def mistake_kind_of(verdict: Verdict) -> MistakeKind:
    """Classify a verdict by its first reason. The verdict must be one that faults its move."""
    return next(kind for kind in MistakeKind if verdict.reasons[0].fact in kind.value)


class MistakeReport(Struct, frozen=True):
    deals: tuple[tuple[MistakeKind, ...], ...]
    """The kinds of mistake made in each recent deal, oldest deal first."""
    unread: int
    """How many matches and deals are left to go through. Asking again continues the work."""
