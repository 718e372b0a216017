"""House rules and match formats."""

from enum import StrEnum
from typing import Literal

from msgspec import Struct

from game.engine.cards import Cards, pack

MIN_PLAYERS, MAX_PLAYERS = 2, 6
MAX_POINTS = 80
LEAST_LOSS = 2
MAX_TURNS = 300


class Rules(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The house rules; the defaults are Classic."""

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

    @property
    def pack(self) -> Cards:
        return pack(self.decks, self.jokers_per_deck)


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
PRESETS = {"classic": CLASSIC, "club": CLUB}


class Format(StrEnum):
    POOL_101 = "pool101"
    POOL_201 = "pool201"
    POINTS = "points"
    DEALS_2 = "deals2"
    DEALS_3 = "deals3"
    DEALS_6 = "deals6"

    @property
    def limit(self) -> int:
        """The score that puts a player out of a pool; 0 in the other formats."""
        return _LIMITS.get(self, 0)

    @property
    def deals(self) -> int:
        """The length of a Deals match; 0 in the other formats."""
        return _DEALS.get(self, 0)

    @property
    def starting_score(self) -> int:
        return MAX_POINTS * self.deals

    @property
    def rejoin_ceiling(self) -> int:
        """No one rejoins a pool once a remaining player is above this."""
        return 174 if self is Format.POOL_201 else 79

    def puts_out(self, score: int) -> bool:
        return 0 < self.limit <= score

    def drop_cost(self, has_drawn: bool) -> int:
        first = 25 if self is Format.POOL_201 else 20
        return 2 * first if has_drawn else first


_LIMITS = {Format.POOL_101: 101, Format.POOL_201: 201}
_DEALS = {Format.DEALS_2: 2, Format.DEALS_3: 3, Format.DEALS_6: 6}
