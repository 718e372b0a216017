"""A seeded monkey at the controls: python -m tools.monkey --events 1000000

After every event it checks that no card is lost or doubled and that the save loads. Now and then
it also proves that play can go on, by making a move as a player would. The worker and the disk
answer after random delays.
"""

import argparse
import tempfile
from collections import Counter
from pathlib import Path
from random import Random

from game.progress.challenges.code import code_of
from game.ui.screens.match.curtain import Curtain
from game.ui.screens.navigation import open_challenges
from game.ui.table.selection import NOTHING
from tools.harness.driver import Driver  # first: it picks the video driver
from tools.people.codes import random_attempt
from tools.samples.at_random import random_players

# isort: split
import pygame
from msgspec.structs import replace
from pygame import Vector2
from tqdm import tqdm

from game.bots.roster import think
from game.progress.daily import new_daily_match, today
from game.progress.tour.route import new_tour_match
from game.progress.tour.stops import ROUNDS
from game.storage.folder import CURRENT
from game.storage.saved_match import SavedMatch, read_match
from game.ui.dialog import Dialog
from game.ui.screens.match.match_mode import MatchMode
from game.ui.screens.navigation import take_seat
from game.ui.table.controller import Table
from game.words.languages import LANGUAGES
from tools.samples.at_random import random_format, random_rules
from tools.samples.matches import new_record, played_until
from tools.soak import check_invariants

KEYS = [
    *"abcdfghkmnopsvwxz123456789?",
    *("left", "right", "up", "down", "tab", "space", "return", "escape") * 3,
    *("backspace", "home", "end", "page up", "page down", "f2", "f3", "f11", "left shift"),
]
HURRIED_KEYS = ("cc", "co", "cd", "dd", "chd", "fd", "xx", "dc")
MODIFIERS = (0, 0, 0, 0, pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL)
TEXTS = ("7", "42", "{0}", "%s", "<svg>", "../", "♥", "नमस्ते", "😀", "\x00", "²", " ", "9" * 30)
EVENTS_A_SITTING = 2500
MOST_FRAMES_FOR_A_MOVE = 80


class Monkey(Driver):
    def __init__(self, home, seed, tally):
        self.rng, self.tally, self.checked = Random(seed), tally, None
        self.results_seen = {}
        language = self.rng.choice(list(LANGUAGES))
        super().__init__(home, (960, 600), tutor=self.rng.random() < 0.5, language=language)
        self.thinking.delay = self.disk.delay = self.random_delay

    def random_delay(self):
        return self.rng.choice((0, 0, 0.02, 0.15, 0.6)) * self.rng.uniform(0.5, 1.5)

    def frame(self, *events, seconds=1 / 60):
        super().frame(*events, seconds=seconds)
        self.check()

    def take_input(self):
        super().take_input()
        self.tally["events"] += 1
        self.tally[f"on {type(self.scene).__name__}"] += 1

    def check(self):
        for table in (scene for scene in self.app.scenes if isinstance(scene, Table)):
            live = table.live
            assert sorted(live.hand.cards) == sorted(live.view.hand), "a card is lost or doubled"
            assert {*table.selection.pinned, table.selection.cursor} <= {*live.view.hand, None}
            assert not (live.is_curtained and live.view.hand), "a hand shows behind the curtain"
            check_invariants(live.match)
            results = len(live.match.results)
            self.tally["deals finished"] += results - self.results_seen.get(live, results)
            self.results_seen[live] = results
        store = self.app.store
        if store.current and store.current[0] != self.checked and not store.has_unsaved_play:
            self.checked = store.current[0]
            assert read_match(store.folder / CURRENT) == store.current, "the save differs"
        troubles = [each for each in store.notices if "player is removed" not in each.text]
        assert not troubles, troubles[0]

    def somewhere(self):
        """Mostly a place that does something."""
        rng, targets = self.rng, [control.rect for control in self.controls.values()]
        if isinstance(self.scene, Table) and not self.live.deal_over and rng.random() < 0.8:
            layout, zones = self.scene.layout, self.hand_layout.zones
            targets = [layout.closed, layout.open, layout.open, layout.slot, layout.hand]
            targets += [rect for zone in zones for rect in (zone.label, *zone.cards)]
        anywhere = self.app.canvas.area.inflate(100, 100)
        rect = rng.choice(targets) if targets and rng.random() < 0.9 else anywhere
        return Vector2(rng.uniform(rect.left, rect.right), rng.uniform(rect.top, rect.bottom))

    def act(self):
        rng = self.rng
        acts = {
            lambda: self.click(self.somewhere(), pause=rng.choice((0, 0.5))): 220,
            lambda: self.drag(self.somewhere(), self.somewhere()): 120,
            lambda: self.press(self.somewhere()): 50,
            lambda: self.move(self.somewhere()): 150,
            self.release: 40,
            lambda: self.key(rng.choice(KEYS), rng.choice(MODIFIERS)): 260,
            lambda: self.type(rng.choice(TEXTS)): 20,
            lambda: self.scroll(rng.choice((-1, 1, 0.3))): 30,
            self.right_click: 10,
            lambda: self.send(rng.choice((pygame.WINDOWFOCUSLOST, pygame.WINDOWFOCUSGAINED))): 15,
            lambda: self.frame(seconds=rng.uniform(0, 2)): 100,
            lambda: [self.key(key) for key in rng.choice(HURRIED_KEYS)]: 30,
            self.random_resize: 0.6,
            self.prove_play_goes_on: 25,
        }
        rng.choices(list(acts), list(acts.values()))[0]()

    def random_resize(self):
        self.tally["events"] += 1
        self.resize((self.rng.randint(960, 1400), self.rng.randint(600, 800)))

    def may_move(self):
        table = self.table
        return self.live.my_turn and not (table.is_waiting or table.confirmation.drops_next_turn)

    def prove_play_goes_on(self):
        if not (isinstance(self.mode, MatchMode) or isinstance(self.scene, Curtain)):
            return
        table, live = self.table, self.live
        self.release()
        self.frame(seconds=0.6)
        for name in ("pass-on", "lift"):
            if name in self.controls:
                self.click(self.controls[name].rect.center, pause=0.6)
        self.wait_for(lambda: self.scene is not table or live.deal_over or self.may_move())
        if self.scene is table and not live.deal_over:
            table.do(NOTHING)
            self.frame()
            played = len(live.record.actions)
            self.play(think("minscore", live.view, self.rng).move)
            for _ in range(MOST_FRAMES_FOR_A_MOVE):
                if isinstance(self.scene, Dialog):  # the tutor has had its say
                    self.button(list(self.controls)[-1])
                if len(live.record.actions) > played:
                    break
                self.frame(seconds=0.25)
            assert len(live.record.actions) > played, "a legal move was not played"
            self.tally["moves proved"] += 1


def nearly_over(round):
    """A match of the Tour, or else today's deal, so that the screens after it are reached too."""
    saved = new_tour_match(round, "You", 0) if round else new_daily_match(today(), "You")
    deals = saved.length or saved.record.format.deals
    return replace(saved, record=played_until(saved.record, lambda m: m.deals_scored == deals))


def sitting(home, seed, events, tally):
    """One run of the program, on whatever the earlier ones have left in its folder."""
    with Monkey(home, seed, tally) as monkey:
        rng, app, until = monkey.rng, monkey.app, tally["events"] + events
        setup = replace(app.settings.setup, rules=random_rules(rng), format=random_format(rng))
        app.change_settings(setup=setup)
        if seed % 2 == 0:
            record = new_record(seed, rng.randint(2, 6), setup.rules, setup.format)
            if seed % 4 == 2:
                record = replace(record, players=random_players(rng, 2))
            take_seat(app, SavedMatch(record=record))
            monkey.frame()
        elif seed % 8 == 5:
            pygame.scrap.put_text(code_of(random_attempt(rng, "mindist")))
            open_challenges(app).paste()
            monkey.frame()
        elif seed % 4 == 3:
            take_seat(app, nearly_over(rng.choice((ROUNDS[0], None))))
            monkey.frame()
        while tally["events"] < until and app.running:
            monkey.act()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=1_000_000)
    parser.add_argument("--seed", type=int, default=0)
    args, tally = parser.parse_args(), Counter()
    with tempfile.TemporaryDirectory() as home, tqdm(total=args.events, disable=None) as bar:
        seed = args.seed
        while tally["events"] < args.events:
            sitting(Path(home), seed, EVENTS_A_SITTING, tally)
            bar.update(tally["events"] - bar.n)
            seed += 1
    print("No fault found.", *(f"{n:>9} {what}" for what, n in sorted(tally.items())), sep="\n")


if __name__ == "__main__":
    main()
