"""The tables that training sits at: every size, format and company, the usual ones most often."""

from random import Random

from msgspec.structs import replace

from game.analysis.beliefs.ratings import RATINGS
from game.engine.match import Match, new_match
from game.engine.rules import CLASSIC, CLUB, MAX_POINTS, Format, Rules

SEATS = {2: 57, 3: 26, 4: 6, 5: 3, 6: 8}
FORMATS = {Format.POINTS: 50, Format.POOL_101: 40, Format.POOL_201: 4, Format.DEALS_3: 6}
COMPANIES = {
    ("master",): 12,
    ("mindist",): 22,
    ("gopal", "hema", "gopal", "hema", "beginner", "bo", "dev"): 20,
    ("chitra", "farid", "ada", "esha", "jas", "meera"): 22,
    tuple(RATINGS): 24,
}
"""Where `master`'s rivals are drawn from, and how often."""
UNINTRODUCED = 0.1
"""How often a bot sits down as a stranger. People are strangers, and play like any of them."""


def table(rng: Random) -> tuple[Match, list[str]]:
    """A match about to be dealt, and who really plays each seat."""
    (seats,), (format,), (company,) = (
        rng.choices(list(shares), list(shares.values())) for shares in (SEATS, FORMATS, COMPANIES)
    )
    names = ["master", *rng.choices(company, k=seats - 1)]
    known = tuple(None if rng.random() < UNINTRODUCED else name for name in names)
    match = new_match(seats, _rules(rng), format, known)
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
    rules = rng.choices((CLASSIC, CLUB, odd), (78, 15, 7))[0]
    return replace(rules, dropping=rng.random() < 0.7)
