import errno
import os

import pytest

from game.storage import players
from game.storage.household import Household
from game.storage.players import Member, distinct_names, list_members, member_named
from game.storage.saved_match import read_match
from game.storage.settings import Settings
from game.storage.store import Store
from tests.storage.test_store import failing
from tools.harness.stand_ins import SlowQueue


@pytest.fixture
def household(home):
    return Household(home, Store(home, SlowQueue()))


@pytest.mark.parametrize("name", ["../..", "CON", "a/b\\c:*?", ".", "आशा", "{0}"])
def test_a_folders_name_never_comes_from_what_was_typed(household, home, name):
    store = household.add(name, 3).result()
    assert store.folder.parent == home / "players" and store.folder.name.replace("-", "").isalnum()
    assert list_members(home)[1] == Member(store.folder, name, 3)


def test_players_of_one_name_are_told_apart(home):
    members = [
        Member(home / str(at), name, 0) for at, name in enumerate(["", "Åsa", "åsa", "Åsa (2)"])
    ]
    assert distinct_names(members) == ["Player 1", "Åsa", "åsa (2)", "Åsa (2) (2)"]
    assert member_named(members, " A\u030asa ") == members[1]
    assert member_named(members, "ÅSA (2)") == members[2] and not member_named(members, "Ås")


def test_the_window_stays_and_the_last_player_is_remembered(household, home):
    household.store.save_settings(
        Settings(name="Asha", window=(1500, 900), language="hi", volume=5)
    )
    household.switch_to(household.add("Ravi", 1).result())
    settings = players.settings_in(players.last_player_folder(home))
    assert (settings.name, settings.window, settings.volume) == ("Ravi", (1500, 900), 70)
    household.switch_to(household.open(home).result())
    assert players.last_player_folder(home) == home


@pytest.mark.parametrize("note", [b"../..", b"gone", b"\xff" * 5000, b""])
def test_a_bad_note_of_the_last_player_opens_the_first(household, home, note):
    household.add("Ravi", 1).result()
    (home / "players" / "last.txt").write_bytes(note)
    assert players.last_player_folder(home) == home


def test_play_that_a_full_disk_refused_is_saved_after_its_player_has_left(
    household, home, in_progress, monkeypatch
):
    with monkeypatch.context() as full:
        full.setattr(os, "fsync", failing(errno.ENOSPC))
        household.store.save(in_progress)
        household.switch_to(ravi := household.add("Ravi", 1).result())
        ravi.save(in_progress)
        assert len(household.with_unsaved_play) == len(household.members().result()) == 2
        assert "cannot be removed now: no space" in str(household.remove(ravi.folder).result())
    household.tick(10)
    assert not household.with_unsaved_play and list_members(home)[1].name == "Ravi"
    assert read_match(home / "current.json") == read_match(ravi.folder / "current.json")


def test_a_removed_players_folder_is_set_aside_whole(household, home, in_progress):
    ravi = household.add("Ravi", 1).result()
    ravi.save(in_progress)
    assert "is removed" in str(household.remove(ravi.folder).result())
    household.close()
    (kept,) = (home / "set-aside").iterdir()
    assert read_match(kept / "current.json") == in_progress and len(list_members(home)) == 1
