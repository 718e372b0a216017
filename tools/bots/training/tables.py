"""The tables that training sits at: every size, format and company, the usual ones most often."""

from random import Random

from msgspec.structs import replace

from game.analysis.beliefs.ratings import TRAINED_RATINGS
from game.engine.match import Match, new_match
from game.engine.rules import CLASSIC, CLUB, MAX_POINTS, Format, Rules

SEATS = {2: 40, 3: 44, 4: 5, 5: 2, 6: 9}
FORMATS = {Format.POINTS: 38, Format.POOL_101: 52, Format.POOL_201: 4, Format.DEALS_3: 6}
COMPANIES = {
    ("master",): 8,
    ("mindist",): 18,
    ("gopal", "hema", "gopal", "hema", "beginner", "bo", "dev"): 20,
    ("chitra", "farid", "ada", "esha", "jas", "meera"): 34,
    tuple(TRAINED_RATINGS): 20,
}
"""Where `master`'s rivals are drawn from, and how often."""
UNINTRODUCED = 0.1
"""How often a bot sits down as a stranger. People are strangers, and play like any of them."""
PERSON = 0.7
"""How often `master` does. In a pool, a bot that thinks itself the favourite takes fewer risks."""


def table(rng: Random) -> tuple[Match, list[str]]:
    """A match about to be dealt, and who really plays each seat."""
    (seats,), (format,), (company,) = (
        rng.choices(list(shares), list(shares.values())) for shares in (SEATS, FORMATS, COMPANIES)
    )
    names = ["master", *rng.choices(company, k=seats - 1)]
    known = tuple(
        None if rng.random() < (UNINTRODUCED if seat else PERSON) else name
        for seat, name in enumerate(names)
    )
    dropping = format is not Format.POINTS or rng.random() < 0.5
    match = new_match(seats, replace(_rules(rng), dropping=dropping), format, known)
    if format.limit and rng.random() < 0.4:
        scores = [format.limit - rng.randint(1, MAX_POINTS + 20) for _ in names]
        match = replace(match, scores=tuple(scores))
    return match, names


def _rules(rng: Random) -> Rules:
    odd = Rules(
        decks=rng.choice((2, 3)),
        jokers_per_deck=rng.choice((1, 2)),
        wild_in_pure=rng.random() < 0.5,
    )
    return rng.choices((CLASSIC, CLUB, odd), (78, 15, 7))[0]
