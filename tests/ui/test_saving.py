"""What the player sees of the disk."""

import errno
import os
import threading

import pygame
import pytest

from game.engine import record as records
from game.engine.rules import Format
from game.storage import store as stores
from game.storage.household import Household
from game.storage.saved_match import SavedMatch, read_match, replay_saved, write_match
from game.storage.store import Store
from game.ui.screens.match.match_mode import MatchMode
from game.ui.screens.title.title import Title
from tests.progress.test_statistics import scripted
from tests.storage.test_store import failing
from tools.harness.stand_ins import wait_for_disk
from tools.samples.matches import new_record


@pytest.fixture
def unsaved(my_turn, monkeypatch):
    monkeypatch.setattr(os, "fsync", failing(errno.ENOSPC))
    my_turn.key("c")
    return my_turn


def test_quitting_with_unsaved_play_says_so_and_can_be_called_off(unsaved):
    for answer, running in (("Go back", True), ("Quit anyway", False)):
        for _ in range(2):  # an impatient second click must not answer for the player
            unsaved.send(pygame.QUIT)
        assert "not saved" in unsaved.text and "no space left" in unsaved.text
        unsaved.button(answer)
        assert unsaved.app.running == running
        while "ok" in unsaved.controls:
            unsaved.button("OK")


def test_the_game_closes_by_itself_once_the_disk_takes_the_match(unsaved, monkeypatch, home):
    unsaved.send(pygame.QUIT)
    unsaved.wait(5)
    assert unsaved.app.running
    monkeypatch.undo()
    unsaved.wait(5)
    assert not unsaved.app.running
    assert read_match(home / "current.json").saved == unsaved.live.recorder.saved


def test_history_resumes_the_play_that_the_disk_lacks(unsaved):
    played = unsaved.live.record
    unsaved.wait(5)
    unsaved.button("OK")
    assert "Not saved" in unsaved.text
    unsaved.app.go_home()
    unsaved.frame()
    unsaved.go("History")
    unsaved.button("resume-1")
    assert unsaved.live.record == played


def test_the_window_opens_before_a_long_match_is_replayed(game, tmp_path, monkeypatch):
    saved, may_finish = SavedMatch(record=new_record(1)), threading.Event()
    write_match(tmp_path / "current.json", saved)
    monkeypatch.setattr(
        stores, "replay_saved", lambda each: may_finish.wait(60) and replay_saved(each)
    )
    game.app.store.close()
    app = game.app
    app.household = Household(tmp_path, Store(tmp_path, game.disk))
    app.store.open_current()
    app.scenes.clear()
    app.open(Title(app))
    game.frame()
    assert "Opening your match" in game.text
    game.button("Continue")
    may_finish.set()
    wait_for_disk(app.store)
    game.frame()
    assert isinstance(game.mode, MatchMode) and game.live.recorder.saved.id == saved.id


def test_the_match_in_progress_is_not_replayed_for_any_screen(game, monkeypatch):
    game.sit(scripted(*["drop"] * 6, format=Format.POINTS).record)
    game.app.go_home()
    game.frame()
    monkeypatch.setattr(records, "states", None)
    for name in ("Statistics", "Back", "History", "review-1", "next-deal", "next-deal"):
        game.go(name)
    assert "Deal 3" in game.text
