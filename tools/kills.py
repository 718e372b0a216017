"""Kill the game at random moments, and count what each kill costs.

python -m tools.kills --kills 200
"""

import argparse
import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

from tools.harness.driver import Driver  # first: it picks the video driver

# isort: split
from game.bots.roster import think
from game.engine.view import Phase
from game.storage.history import load_history, open_match
from game.storage.store import Store
from game.ui.screens.navigation import take_seat
from game.ui.table.input import commands
from tools.project import ROOT
from tools.samples.matches import new_record


class ReportingStore(Store):
    """Says how far the match has got before that is written."""

    def save(self, version):
        print(version.saved.id, len(version.saved.record.actions), flush=True)
        super().save(version)


def play_for_ever(home):
    """Far faster than a person could, so that most kills land in the middle of a write."""
    game, rng = Driver(home, (960, 600), store=ReportingStore(home), animation="off"), Random()
    if unfinished := game.app.store.unfinished:
        take_seat(game.app, *unfinished)
    for number in count(rng.randrange(10**6)):
        if len(game.app.scenes) == 1 or game.live.match.phase is Phase.OVER:
            game.sit(new_record(number, players=3))
        elif game.live.deal_over:
            game.way_on()
        elif game.live.my_turn and not game.table.confirmation.is_busy:
            game.table.confirmation.play_when_saved(
                think("minscore", game.live.view, rng).move, game.live.play
            )
            game.table.do(commands.sort(game.state))
        game.app.frame([], 5)


def kill_once(home, rng):
    """Returns how many actions were lost."""
    command = [sys.executable, "-m", "tools.kills", "--victim", str(home)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=ROOT) as victim:
        reports = victim.stdout.readline()
        time.sleep(rng.uniform(0, 0.5))
        assert victim.poll() is None, "the game ended by itself"
        victim.kill()
        reports += victim.stdout.read()
    match_id, played = reports.rpartition("\n")[0].splitlines()[-1].split()
    while (history := load_history(home)).unread:
        pass
    assert all(entry.summary for entry in history.entries), "a saved match is damaged"
    for entry in history.entries:
        if entry.summary.id == match_id:
            return int(played) - len(open_match(home, match_id).saved.record.actions)
    assert played == "2", "a match is lost"
    return 1  # the toss and the first deal are saved as one


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--victim", type=Path, help=argparse.SUPPRESS)
    args, rng = parser.parse_args(), Random(0)
    if args.victim:
        play_for_ever(args.victim)
    with tempfile.TemporaryDirectory() as home:
        lost = Counter(kill_once(Path(home), rng) for _ in range(args.kills))
    for actions, kills in sorted(lost.items()):
        print(f"{kills} kills lost {actions} actions")
    return max(lost) > 1


if __name__ == "__main__":
    sys.exit(main())
