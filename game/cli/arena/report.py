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


class Standing(Struct, frozen=True):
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


class Summary(Struct, frozen=True):
    games: int
    voids: int
    mean_turns: float | None
    bots: list[Standing]


def summarise(names: Sequence[str], deals: Sequence[Sequence[Tally]]) -> Summary:
    """The arena's figures, from `deals`, which holds a tally for each bot in each deal."""
    by_bot = list(zip(*deals, strict=True))
    voids = _total(by_bot[0], "voids")
    standings = [_standing(name, tallies) for name, tallies in zip(names, by_bot, strict=True)]
    turns = rate(by_bot[0], "turns", "games")
    return Summary(_total(by_bot[0], "games") + voids, voids, turns, standings)


def _standing(name: str, tallies: Sequence[Tally]) -> Standing:
    return Standing(
        name,
        rate(tallies, "wins", "games"),
        interval(tallies, "wins", "games", within=(0, 1)),
        rate(tallies, "net", "games"),
        interval(tallies, "net", "games"),
        _total(tallies, "wrong_declarations"),
        rate(tallies, "drops", "deals"),
        rate(tallies, "takes", "draws"),
        rate(tallies, "points_shown", "shows"),
        rate(tallies, "fed", "discards"),
    )


def _total(tallies: Sequence[Tally], name: str) -> int:
    return sum(tally[name] for tally in tallies)


def rate(tallies: Sequence[Tally], of: str, per: str) -> float | None:
    count = _total(tallies, per)
    return round(_total(tallies, of) / count, DIGITS) if count else None


def interval(
    tallies: Sequence[Tally], of: str, per: str, within: Interval = (-inf, inf)
) -> Interval | None:
    """The 95% confidence interval of a rate. Games that share a deal are one observation."""
    observed = [tally for tally in tallies if tally[per]]
    if len(observed) < 2:
        return None
    count = _total(observed, per)
    mean = _total(observed, of) / count
    squares = sum((tally[of] - mean * tally[per]) ** 2 for tally in observed)
    margin = Z_95 * sqrt(squares * len(observed) / (len(observed) - 1)) / count
    low, high = max(mean - margin, within[0]), min(mean + margin, within[1])
    return round(low, DIGITS), round(high, DIGITS)


def as_text(summary: Summary) -> str:
    rows = [["Bot", "Wins", "Net points", "Wrong", "Drops", "Open pile", "Loses by", "Feeds"]]
    rows += [
        [
            bot.name,
            _figure(bot.win_rate, ".1%", bot.win_rate_ci),
            _figure(bot.net_points, "+.1f", bot.net_points_ci),
            str(bot.wrong_declarations),
            _figure(bot.drop_rate, ".1%"),
            _figure(bot.open_pile_rate, ".1%"),
            _figure(bot.points_when_losing, ".1f"),
            _figure(bot.fed_rate, ".1%"),
        ]
        for bot in summary.bots
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.ljust, row, widths)).rstrip() for row in rows]
    turns = _figure(summary.mean_turns, ".1f")
    games = say_count("{count} game", "{count} games", summary.games)
    heading = f"{games}, {summary.voids} void, {turns} turns a game"
    return "\n".join([f"{heading}; 95% intervals in brackets", *lines])


def _figure(value: float | None, style: str, ends: Interval | None = None) -> str:
    if value is None:
        return "-"
    return format(value, style) + (f" ({ends[0]:{style}} to {ends[1]:{style}})" if ends else "")
