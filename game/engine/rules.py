"""House rules and match formats."""

from enum import StrEnum
from functools import cache
from typing import Any, Literal, Self, get_args, get_origin, get_type_hints

from msgspec import Struct

from game.engine.cards import Cards, pack

MIN_PLAYERS, MAX_PLAYERS = 2, 6
MAX_POINTS = 80
LEAST_LOSS = 2  # A loser pays this for a valid hand, and no less for a halved one.
MAX_TURNS = 300  # A deal that lasts this many turns is void.
POOL_LIMITS = range(101, 502)
LONG_POOL_LIMIT = 201
"""In a pool with this limit or a higher one, a drop usually costs more."""
DROP_COSTS = range(10, MAX_POINTS + 1)
DROP_RULES = "first_drop", "later_drop"


class Rules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The house rules, which docs/rules.md explains. The defaults are the Classic preset."""

    decks: Literal[2, 3] = 2
    jokers_per_deck: Literal[1, 2] = 1
    wild_in_pure: bool = True
    sets_need_two_sequences: bool = False
    long_sets: bool = False
    discarded_joker_is_dead: bool = False
    judged_as_grouped: bool = False
    valid_loser_pays: bool = False
    no_turn_pays_half: bool = False
    dropping: bool = True
    rejoining: bool = False
    closed_joker: bool = False
    tanala: bool = False
    no_throw_back: bool = False
    all_need_two_sequences: bool = False
    first_drop: int | None = None
    """The cost of a drop before the first draw, or None for the format's usual cost."""
    later_drop: int | None = None

    def __post_init__(self) -> None:
        """Raise ValueError if a drop's cost is out of range, or the later drop is the cheaper."""
        first, later = self.first_drop, self.later_drop
        for name, cost in zip(DROP_RULES, (first, later), strict=True):
            if cost is not None and cost not in DROP_COSTS:
                raise ValueError(f"{name} must be from {DROP_COSTS[0]} to {DROP_COSTS[-1]}")
        if first and later and later < first:
            raise ValueError(f"later_drop ({later}) must be no less than first_drop ({first})")

    @property
    def pack(self) -> Cards:
        return pack(self.decks, self.jokers_per_deck)

    @property
    def sets_wait(self) -> bool:
        """Whether a set's cards are charged as points until the hand has two sequences."""
        return self.sets_need_two_sequences or self.all_need_two_sequences

    @property
    def has_tanalas(self) -> bool:
        """Whether a tanala (three identical cards) is allowed and there are three decks."""
        return self.tanala and self.decks == 3

    @property
    def has_own_drop_costs(self) -> bool:
        return self.first_drop is not None or self.later_drop is not None

    def drop_cost(self, format: "Format", has_drawn: bool) -> int:
        """A cost that is not set is the usual one, moved if need be to keep the two in order."""
        usual_first = 25 if format.limit >= LONG_POOL_LIMIT else 20
        first = self.first_drop or min(usual_first, self.later_drop or MAX_POINTS)
        return (self.later_drop or max(2 * usual_first, first)) if has_drawn else first

    def allows_drops(self, format: "Format", dealt_in: int) -> bool:
        """Whether anyone may drop. Two players at Deals may not."""
        return self.dropping and not (format.deals and dealt_in == MIN_PLAYERS)

    def allows_rejoining(self, format: "Format", players: int) -> bool:
        """Only a pool can be rejoined, and a pool of two is over as soon as one is out."""
        return self.rejoining and bool(format.limit) and players > MIN_PLAYERS

    def first_drop_puts_out(self, format: "Format", score: int) -> bool:
        return format.puts_out(score + self.drop_cost(format, has_drawn=False))

    def rejoin_ceiling(self, format: "Format") -> int:
        """The highest score that a remaining player may have if anyone is to rejoin the pool."""
        return format.limit - self.drop_cost(format, has_drawn=False) - LEAST_LOSS

    def rejoin_terms(self, format: "Format", highest: Any) -> tuple[Any, Any]:
        """Whether a pool is open to rejoin, and on what score, given the highest score still in.

        The score may be a number, or an array of them.
        """
        return highest <= self.rejoin_ceiling(format), highest + 1


@cache
def choices_of(rule: str) -> tuple[int, ...]:
    """The values that a field of Rules may take; empty for an on/off rule or a drop's cost."""
    hint = get_type_hints(Rules)[rule]
    return get_args(hint) if get_origin(hint) is Literal else ()


CLASSIC = Rules()
CLUB = Rules(
    sets_need_two_sequences=True,
    long_sets=True,
    discarded_joker_is_dead=True,
    judged_as_grouped=True,
    valid_loser_pays=True,
    no_turn_pays_half=True,
    rejoining=True,
)
HOME = Rules(closed_joker=True, tanala=True, no_throw_back=True)
PRESETS = {"classic": CLASSIC, "club": CLUB, "home": HOME}


class Format(StrEnum):
    """How a match is scored. A pool may have any of POOL_LIMITS, as in `Format("pool250")`."""

    POOL_101 = "pool101"
    POOL_201 = "pool201"
    POINTS = "points"
    DEALS_2 = "deals2"
    DEALS_3 = "deals3"
    DEALS_6 = "deals6"

    @classmethod
    def pool(cls, limit: int) -> Self:
        """The pool format with this limit. Raises ValueError outside POOL_LIMITS."""
        return cls(f"pool{limit}")

    @classmethod
    def _missing_(cls, value: object) -> "Format | None":
        return _custom_pool(value) if isinstance(value, str) and value in _LIMITS else None

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return Format, (self.value,)  # A custom pool has no member name to be pickled by.

    @property
    def limit(self) -> int:
        """The score that puts a player out of a pool; 0 in the other formats."""
        return _LIMITS.get(self, 0)

    @property
    def deals(self) -> int:
        """The number of deals in a Deals match; 0 in the other formats."""
        return _DEALS.get(self, 0)

    @property
    def starting_score(self) -> int:
        return MAX_POINTS * self.deals

    def puts_out(self, score: int) -> bool:
        return 0 < self.limit <= score


_LIMITS = {f"pool{limit}": limit for limit in POOL_LIMITS}
_DEALS = {Format.DEALS_2: 2, Format.DEALS_3: 3, Format.DEALS_6: 6}


@cache
def _custom_pool(value: str) -> Format:
    format = str.__new__(Format, value)
    format._name_, format._value_ = value.upper(), value
    return format
