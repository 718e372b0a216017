"""Kill the game at random moments, and count what each kill costs.

python -m tools.kills --kills 200
"""

import argparse
import os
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
from msgspec.structs import replace

from game.bots.roster import think
from game.engine.view import Phase
from game.storage.history import load_history, open_match
from game.storage.players import player_folders
from game.storage.store import Store
from game.ui.screens.navigation import take_seat
from game.ui.table.input import commands
from tools.harness.stand_ins import wait_for_disk
from tools.project import ROOT
from tools.samples.at_random import random_players
from tools.samples.matches import new_record

SWITCH_SHARE = 0.03


def report_each_save():
    """Have every store say how far its match has got, before that is written."""
    save = Store.save

    def report_and_save(store, version):
        folder = os.fsencode(store.folder).hex()
        print(folder, version.saved.id, len(version.saved.record.actions), flush=True)
        save(store, version)

    Store.save = report_and_save


def play_for_ever(home):
    """Far faster than a person could, so that most kills land in the middle of a write.

    Two players take turns at the computer, and people share some of the tables.
    """
    report_each_save()
    game, rng = Driver(home, (960, 600), store=Store(home), animation="off"), Random()
    app, household = game.app, game.app.household
    if len(household.members().result()) < 2:
        household.add("Ravi", 1).result()
    for number in count(rng.randrange(10**6)):
        if rng.random() < SWITCH_SHARE:
            app.switch_player(household.open(rng.choice(player_folders(home))).result())
            app.change_settings(animation="off")
            wait_for_disk(app.store)
        if len(app.scenes) == 1 and app.store.unfinished:
            take_seat(app, *app.store.unfinished)
        elif len(app.scenes) == 1 or game.live.match.phase is Phase.OVER:
            game.sit(replace(new_record(number), players=random_players(rng)))
        elif "lift" in game.controls:
            game.controls["lift"].press()
        elif game.live.deal_over:
            game.way_on()
        elif "pass-on" in game.controls:
            game.controls["pass-on"].press()
        elif game.live.my_turn and not game.table.confirmation.is_busy:
            game.table.confirmation.play_when_saved(
                think("minscore", game.live.view, rng).move, game.live.play
            )
            game.table.do(commands.sort(game.state))
        app.frame([], 5)


def kill_once(home, rng):
    """Returns how many actions were lost."""
    command = [sys.executable, "-m", "tools.kills", "--victim", str(home)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=ROOT) as victim:
        reports = victim.stdout.readline()
        time.sleep(rng.uniform(0, 0.5))
        assert victim.poll() is None, "the game ended by itself"
        victim.kill()
        reports += victim.stdout.read()
    lines = map(str.split, reports.rpartition("\n")[0].splitlines())
    latest = {Path(os.fsdecode(bytes.fromhex(folder))): rest for folder, *rest in lines}
    return sum(actions_lost(folder, *report) for folder, report in latest.items())


def actions_lost(home, match_id, played):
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
