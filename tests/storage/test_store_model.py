"""Failing and slow writes, kills, restarts and files from another computer, in any order."""

import errno
import os
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.dealer import chance_action
from game.engine.match import apply, view_of
from game.engine.rules import Format
from game.storage.history import load_history, open_match
from game.storage.match_files import MatchFiles
from game.storage.saved_match import OpenMatch, SavedMatch, read_saved, replay_saved
from game.storage.store import Store
from tools.harness.stand_ins import SlowQueue, wait_for_disk
from tools.samples.at_random import random_move
from tools.samples.matches import new_record


class Killed(BaseException):
    pass


class Game:
    def __init__(self, home):
        self.disk = SlowQueue(lambda: 1)
        self.store = Store(home, self.disk)
        self.store.open_current()
        wait_for_disk(self.store)
        self.played = []

    def save(self, version):
        self.played.append(version.saved)
        self.store.save(version)


class World:
    def __init__(self, home, seed, monkeypatch):
        self.home, self.rng = home, Random(seed)
        self.game = None
        self.disk_is_full, self.steps_to_kill = False, None
        self.promised = set()
        """Whatever has been seen on the disk, or was said to be there."""
        self.known_files = {}
        for holder, name in ((os, "fsync"), (Path, "replace"), (Path, "unlink")):
            real = getattr(holder, name) if name != "fsync" else lambda _: None
            monkeypatch.setattr(holder, name, self.unreliable(real, may_fail=name != "unlink"))

    def unreliable(self, call, may_fail):
        def attempt(*args, **kwargs):
            if self.steps_to_kill is not None:
                self.steps_to_kill -= 1
                if self.steps_to_kill < 0:
                    raise Killed
            if may_fail and self.disk_is_full and self.rng.random() < 0.7:
                raise OSError(errno.ENOSPC, "No space left on device")
            return call(*args, **kwargs)

        return attempt

    def step(self):
        self.game = self.game or Game(self.home)
        acts = {
            self.play: 30,
            self.write: 25,
            self.new_match: 4,
            self.resume: 8,
            self.copy_in: 5,
            self.fill_or_free_the_disk: 5,
            self.kill: 4,
            self.quit: 3,
        }
        self.rng.choices(list(acts), list(acts.values()))[0](self.game)

    def play(self, game):
        if game.store.current and game.store.current.match.winner is None:
            game.save(self.played_on(*game.store.current))

    def played_on(self, saved, match):
        move = chance_action(match, 1) or random_move(view_of(match, match.turn), self.rng, 0.2)
        record = replace(saved.record, actions=(*saved.record.actions, move))
        return OpenMatch(replace(saved, record=record), apply(match, move))

    def copy_in(self, game):
        if game.store.current and game.store.current.match.winner is None:
            with suppress(OSError):
                MatchFiles(self.home).archive(self.played_on(*game.store.current).saved)

    def write(self, game):
        game.store.tick(self.rng.uniform(0, 4))
        game.disk.pass_time(self.rng.uniform(0, 4))

    def new_match(self, game):
        record = new_record(1, format=Format.DEALS_2)
        game.save(replay_saved(SavedMatch(record=record, id=self.rng.randbytes(16).hex())))

    def resume(self, game):
        entries = load_history(self.home).entries
        if entries:
            entry = self.rng.choice(sorted(entries, key=lambda entry: entry.summary.id))
            game.store.adopt(entry.file)
            game.save(open_match(self.home, entry.summary.id))

    def fill_or_free_the_disk(self, game):
        self.disk_is_full = not self.disk_is_full

    def kill(self, game):
        self.steps_to_kill = self.rng.randrange(7)
        with pytest.raises(Killed):
            game.disk.shutdown()
            raise Killed
        self.steps_to_kill, self.game = None, None

    def quit(self, game):
        game.store.close()
        assert self.disk_is_full or not game.store.has_unsaved_play
        self.check()
        self.game = None

    def on_disk(self):
        files = [*self.home.glob("current.json"), *self.home.glob("history/*.json")]
        for path in files:
            if (data := path.read_bytes()) not in self.known_files:
                self.known_files[data] = read_saved(path)
            yield self.known_files[data]

    def check(self):
        if game := self.game:
            assert not any("went wrong" in str(notice) for notice in game.store.notices)
            if not game.store.has_unsaved_play:
                self.promised.update(game.played)
                game.played.clear()
        held = list(self.on_disk())
        for saved in self.promised:
            length = len(saved.record.actions)
            assert any(
                (each.id, each.record.actions[:length]) == (saved.id, saved.record.actions)
                for each in held
            ), "play was lost"
        self.promised = set(held)


@pytest.mark.parametrize("seed", range(6))
def test_nothing_that_was_saved_is_ever_lost_and_each_match_counts_once(home, seed, monkeypatch):
    monkeypatch.setattr("game.storage.history.READING_SECONDS", 600)
    world = World(home, seed, monkeypatch)
    for _ in range(300):
        world.step()
        world.check()
    world.disk_is_full = False
    if world.game:
        world.quit(world.game)
    furthest = {}
    for version in map(replay_saved, world.on_disk()):
        furthest[version.saved.id] = max(furthest.get(version.saved.id, ()), version.progress)
    listed = [(entry.summary.id, entry.summary.progress) for entry in load_history(home).entries]
    assert len(furthest) > 1 and sorted(listed) == sorted(furthest.items())
