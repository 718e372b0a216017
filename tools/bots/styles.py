"""Whether the characters can be told apart by their play: python -m tools.bots.styles

Characters meet at random at tables of three, in first deals of Pool 101. Twenty of one's deals are
summed up in a few public habits, and a linear discriminant names the character from them. It is
fitted on half of the deals and tried on the other half.
"""

import argparse
from collections import Counter, defaultdict
from functools import partial
from random import Random

import numpy as np
from msgspec.structs import replace

from game.analysis.exact.faces import Array
from game.bots.cast import CHARACTERS
from game.cli.arena.tally import tally_of
from game.engine.cards import Card
from game.engine.match import Match, current_deal, new_match
from game.engine.rules import Format
from game.engine.scoring import Ending
from game.engine.view import Did
from game.play.simulation.lockstep import SimulatedGame
from tools.bots.simulation.lockstep import in_batches, play_out, quick_bot

DEALS_WATCHED = 20
HABITS = (
    ("first drops", "seen"),
    ("later drops", "seen"),
    ("takes", "draws"),
    ("points taken", "takes"),
    ("points thrown", "discards"),
    ("points thrown early", "early discards"),
    ("fed", "discards"),
    ("beside a pickup", "discards after a pickup"),
    ("like a card thrown", "discards"),
    ("points_shown", "shows"),
    ("sets shown", "shows"),
    ("wins", "seen"),
)
"""Each is one count divided by another."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    by_name = defaultdict(list)
    for name, counts in in_batches(partial(watched, args.seed), args.deals):
        by_name[name].append(counts)
    halves = [[by_name[name][half::2] for name in CHARACTERS] for half in (0, 1)]
    known, unknown = ([_habits(deals) for deals in half] for half in halves)
    print("Habits:", ", ".join(habit for habit, _ in HABITS))
    right = 0
    for place, (name, rows) in enumerate(zip(CHARACTERS, unknown, strict=True)):
        guesses = named(known, rows)
        right += (guesses == place).sum()
        taken_for = Counter(list(CHARACTERS)[guess] for guess in guesses).most_common(3)
        shares = ", ".join(f"{other} {count / len(rows):.0%}" for other, count in taken_for)
        print(f"{name:7}", *(f"{mean:5.2f}" for mean in rows.mean(axis=0)), "named", shares)
    trials = sum(map(len, unknown))
    print(f"Named rightly in {right / trials:.1%} of {trials} trials")


def watched(seed: int, numbers: range) -> list[tuple[str | None, Counter[str]]]:
    games = []
    for number in numbers:
        rng = Random(f"{seed}/{number}")
        names = tuple(rng.sample(list(CHARACTERS), 3))
        games.append(
            SimulatedGame(new_match(3, bots=names), [*map(quick_bot, names)], rng.getrandbits(40))
        )
    return [
        (name, _counts(game.match, seat))
        for game in play_out(games)
        for seat, name in enumerate(game.match.bots)
    ]


def _counts(match: Match, seat: int) -> Counter[str]:
    deal = current_deal(match)
    counts = tally_of(replace(match, format=Format.POINTS), seat) + Counter(seen=1)
    if outcome := deal.outcomes[seat]:
        counts["first drops"] += outcome.ending is Ending.FIRST_DROP
        counts["later drops"] += outcome.ending is Ending.LATER_DROP
        if outcome.ending is Ending.COUNTED:
            ranks = Counter(card.rank for card in deal.hands[seat] if card.points(deal.wild))
            counts["sets shown"] += sum(count > 2 for count in ranks.values())
    follower, own = (seat + 1) % len(deal.hands), 0
    taken: list[Card] = []
    thrown: list[Card] = []
    for event in deal.events:
        if event.card and event.seat == follower:
            (taken if event.did is Did.TOOK else thrown).append(event.card)
        elif event.card and event.seat == seat and event.did is Did.TOOK:
            counts["points taken"] += event.card.points(deal.wild)
        elif event.card and event.seat == seat:
            own, points = own + 1, event.card.points(deal.wild)
            counts["points thrown"] += points
            counts["early discards"] += own <= 3
            counts["points thrown early"] += points * (own <= 3)
            counts["discards after a pickup"] += bool(taken)
            counts["beside a pickup"] += any(_are_near(event.card, card) for card in taken)
            counts["like a card thrown"] += any(event.card.rank == card.rank for card in thrown)
    return counts


def _are_near(one: Card, other: Card) -> bool:
    return abs(one.rank - other.rank) <= (2 if one.suit == other.suit else 0)


def _habits(deals: list[Counter[str]]) -> Array:
    starts = range(0, len(deals) - DEALS_WATCHED + 1, DEALS_WATCHED)
    sums = [sum(deals[start : start + DEALS_WATCHED], Counter()) for start in starts]
    return np.array([[each[of] / max(each[per], 1) for of, per in HABITS] for each in sums])


def named(known: list[Array], rows: Array) -> Array:
    """For each row, which of the known groups has the nearest mean, allowing for their spread."""
    means = np.array([group.mean(axis=0) for group in known])
    spread = np.cov(np.concatenate([group - group.mean(axis=0) for group in known]).T)
    apart = rows[:, None] - means
    nearest: Array = np.vecdot(apart @ np.linalg.pinv(spread), apart).argmin(axis=1)
    return nearest


if __name__ == "__main__":
    main()
