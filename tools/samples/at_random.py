"""Rules, formats and moves drawn at random, for the stress runs and the tests."""

from random import Random

from msgspec.structs import replace

from game.bots.cast import CHARACTERS
from game.engine.actions import Declare, Discard, Draw, Drop, Move, Pile, Rejoin, Show
from game.engine.cards import without
from game.engine.legality import refusal
from game.engine.rules import (
    CLASSIC,
    DROP_COSTS,
    MAX_PLAYERS,
    MIN_PLAYERS,
    POOL_LIMITS,
    Format,
    Rules,
)
from game.engine.scoreboard import Player
from game.engine.solver import best_arrangement
from game.engine.view import Phase, View
from game.play.seating import player_for

NAMES = ("Asha", "Ravi Kumar", "Lakshminarayanan", "आशा", "கார்த்திகேயன்", "శ్రీనివాస్", "{0} %s <a>", "You")


def random_rules(rng: Random) -> Rules:
    switches = {
        name: rng.random() < 0.5
        for name in Rules.__struct_fields__
        if isinstance(getattr(CLASSIC, name), bool)
    }
    rules = Rules(decks=rng.choice((2, 3)), jokers_per_deck=rng.choice((1, 2)), **switches)
    # The costs take nothing from `rng`, since tests rely on the cards that it gives next.
    return _with_random_drop_costs(rules, Random(repr(rules)))


def _with_random_drop_costs(rules: Rules, rng: Random) -> Rules:
    costs = sorted(rng.choices(DROP_COSTS, k=2))
    first, later = (rng.choice((None, cost)) for cost in costs)
    return replace(rules, first_drop=first, later_drop=later)


def random_format(rng: Random) -> Format:
    format = rng.choice(list(Format))
    return Format.pool(rng.choice(POOL_LIMITS)) if format is Format.POOL_201 else format


def random_move(view: View, rng: Random, rashness: float = 0.02) -> Move | Rejoin:
    """A legal move; `rashness` is the chance of a drop or a blind declaration."""
    if view.phase is Phase.REJOIN:
        return Rejoin(rng.random() < 0.5)
    if view.phase is Phase.DECLARE:
        return Show(best_arrangement(view.hand, view.wild, view.rules).grouping)
    rash = rng.random() < rashness
    if view.phase is Phase.DRAW:
        move = Drop() if rash else Draw(rng.choice((Pile.CLOSED, Pile.CLOSED, Pile.OPEN)))
        return Draw(Pile.CLOSED) if refusal(view, move) else move
    if not rash:
        return rng.choice([move for move in map(Discard, view.hand) if not refusal(view, move)])
    card = rng.choice(view.hand)
    return Declare(card, best_arrangement(without(view.hand, card), view.wild, view.rules).grouping)


def random_players(rng: Random, least_people: int = 1) -> tuple[Player, ...]:
    """Two to six seats, of which the first and some others are people's."""
    seats = rng.randint(max(least_people, MIN_PLAYERS), MAX_PLAYERS)
    others = rng.sample(range(1, seats), rng.randint(least_people, seats) - 1)
    bots = iter(rng.sample(sorted(CHARACTERS), seats))
    return tuple(
        Player(rng.choice(NAMES), portrait=seat) if seat in (0, *others) else player_for(next(bots))
        for seat in range(seats)
    )
