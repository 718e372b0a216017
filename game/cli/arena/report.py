"""The arena's figures, and the table that shows them."""

from collections.abc import Sequence
from math import inf, sqrt
from statistics import NormalDist

from msgspec import Struct

from game.cli.arena.tally import Tally
from game.words.catalogue import say_count

Z_95 = NormalDist().inv_cdf(0.975)
DIGITS = 4

Interval = tuple[float, float]


class BotResults(Struct, frozen=True):
    """One bot's results. A rate is None with no data, and an interval with under two deals."""

    name: str
    win_rate: float | None
    win_rate_ci: Interval | None
    net_points: float | None
    net_points_ci: Interval | None
    wrong_declarations: int
    drop_rate: float | None
    open_pile_rate: float | None
    points_when_losing: float | None
    fed_rate: float | None


class ArenaResults(Struct, frozen=True):
    games: int
    voids: int
    mean_turns: float | None
    bots: list[BotResults]


def summarise(names: Sequence[str], deals: Sequence[Sequence[Tally]]) -> ArenaResults:
    """The arena's figures, from `deals`, which holds a tally for each bot in each deal."""
    by_bot = list(zip(*deals, strict=True))
    voids = _sum_of_counts(by_bot[0], "voids")
    standings = [
        _results_of_bot(name, tallies) for name, tallies in zip(names, by_bot, strict=True)
    ]
    turns = rate(by_bot[0], "turns", "games")
    return ArenaResults(_sum_of_counts(by_bot[0], "games") + voids, voids, turns, standings)


def _results_of_bot(name: str, tallies: Sequence[Tally]) -> BotResults:
    return BotResults(
        name,
        rate(tallies, "wins", "games"),
        confidence_interval(tallies, "wins", "games", within=(0, 1)),
        rate(tallies, "net", "games"),
        confidence_interval(tallies, "net", "games"),
        _sum_of_counts(tallies, "wrong_declarations"),
        rate(tallies, "drops", "deals"),
        rate(tallies, "takes", "draws"),
        rate(tallies, "points_shown", "shows"),
        rate(tallies, "fed", "discards"),
    )


def _sum_of_counts(tallies: Sequence[Tally], name: str) -> int:
    return sum(tally[name] for tally in tallies)


def rate(tallies: Sequence[Tally], of: str, per: str) -> float | None:
    count = _sum_of_counts(tallies, per)
    return round(_sum_of_counts(tallies, of) / count, DIGITS) if count else None


def confidence_interval(
    tallies: Sequence[Tally], of: str, per: str, within: Interval = (-inf, inf)
) -> Interval | None:
    """The 95% confidence interval of a rate. Games that share a deal are one observation."""
    observed = [tally for tally in tallies if tally[per]]
    if len(observed) < 2:
        return None
    count = _sum_of_counts(observed, per)
    mean = _sum_of_counts(observed, of) / count
    squares = sum((tally[of] - mean * tally[per]) ** 2 for tally in observed)
    margin = Z_95 * sqrt(squares * len(observed) / (len(observed) - 1)) / count
    low, high = max(mean - margin, within[0]), min(mean + margin, within[1])
    return round(low, DIGITS), round(high, DIGITS)


def as_text(summary: ArenaResults) -> str:
    rows = [["Bot", "Wins", "Net points", "Wrong", "Drops", "Open pile", "Loses by", "Feeds"]]
    rows += [
        [
            bot.name,
            _number_with_interval(bot.win_rate, ".1%", bot.win_rate_ci),
            _number_with_interval(bot.net_points, "+.1f", bot.net_points_ci),
            str(bot.wrong_declarations),
            _number_with_interval(bot.drop_rate, ".1%"),
            _number_with_interval(bot.open_pile_rate, ".1%"),
            _number_with_interval(bot.points_when_losing, ".1f"),
            _number_with_interval(bot.fed_rate, ".1%"),
        ]
        for bot in summary.bots
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    turns = _number_with_interval(summary.mean_turns, ".1f")
    games = say_count("{count} game", "{count} games", summary.games)
    heading = f"{games}, {summary.voids} void, {turns} turns a game"
    return "\n".join([f"{heading}; 95% intervals in brackets", *lines])


def _number_with_interval(value: float | None, style: str, ends: Interval | None = None) -> str:
    if value is None:
        return "-"
    return format(value, style) + (f" ({ends[0]:{style}} to {ends[1]:{style}})" if ends else "")
