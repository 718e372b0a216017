"""`rummy progress`: the rating, stars, streak, trophies and matches, as the window shows them."""

import argparse
import json

from game.cli.players import folder_of_player
from game.coach.trophies import load_trophies
from game.engine.scoreboard import people_among
from game.progress import daily
from game.progress.contest import compared_nets, contest_place
from game.progress.overview import progress_of
from game.progress.statistics import statistics_of
from game.storage.history import NOTHING_IN_MEMORY, load_matches
from game.storage.summary import Summary
from game.words.progress.trophies import trophy_name


def run(args: argparse.Namespace) -> int:
    folder = folder_of_player(args.player)
    while (awarded := load_trophies(folder, NOTHING_IN_MEMORY)).unread:
        pass
    stored, _ = load_matches(folder, NOTHING_IN_MEMORY)
    matches = [each for each in stored if people_among(each.players)]
    progress, statistics = progress_of(matches), statistics_of(matches)
    rating, streak = round(statistics.rating), daily.streak(progress.days, daily.today())
    stars = {name: sum(earned) for name, earned in progress.stars.items()}
    trophies = sorted(awarded.trophies)
    if args.json:
        figures = {"rating": rating, "stars": stars, "streak": streak, "trophies": trophies}
        print(json.dumps(figures | {"matches": [_match_json(each) for each in reversed(matches)]}))
        return 0
    print(f"Rating    {rating}")
    print(f"Stars     {sum(stars.values())}")
    print(f"Streak    {streak}")
    print(f"Trophies  {', '.join(map(trophy_name, trophies)) or 'none'}")
    print(f"Won       {statistics.overall.matches_won} of {statistics.overall.matches} matches")
    return 0


def _match_json(match: Summary) -> dict[str, object]:
    """One match for `--json`. A contest is placed among all who played it, once known."""
    return {
        "id": match.id,
        "place": (contest_place(match) or match.place) if match.is_over else None,
        "of": len(compared_nets(match)) + 1 if compared_nets(match) else len(match.players),
        "won": match.won,
        "occasion": match.kind.occasion,
        "format": match.format,
        "started": match.started.isoformat(),
        "deals": match.deals_played,
        "net": match.net,
    }
