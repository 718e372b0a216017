import errno
import json
import os
import shutil
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.progress.statistics import load_statistics
from game.storage import history
from game.storage.files import Unreadable
from game.storage.history import load_history
from game.storage.saved_match import write_match
from tests.progress.test_statistics import keep, scripted

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such files")


def listed(home):
    return [
        entry.summary.id if entry.summary else entry.file for entry in load_history(home).entries
    ]


def as_after_a_restart():
    history._cached_index.cache_clear()


def test_the_history_follows_its_files(home):
    first, second = scripted("drop"), scripted("drop", "drop")
    keep(home, replace(first, started=datetime(2020, 1, 1, tzinfo=UTC)))
    assert listed(home) == [first.id]
    keep(home, second)
    (home / "history" / "junk.json").write_text("{")
    assert listed(home) == [second.id, first.id, "history/junk.json"]
    (home / "history" / f"{first.id}.json").unlink()
    assert listed(home) == [second.id, "history/junk.json"]


def test_the_index_saves_reading_a_match_again(home, monkeypatch):
    keep(home, scripted("drop"))
    before = load_history(home)
    as_after_a_restart()
    monkeypatch.setattr(history, "read_match", None)
    assert load_history(home) == before


@pytest.mark.parametrize(
    "damage", [lambda data: b"\xff[", lambda data: data.replace(b"null}],0,", b"null}],9,")]
)
def test_a_damaged_index_is_made_again(home, damage):
    keep(home, scripted("drop"))
    before, index = load_statistics(home), home / "index.json"
    assert damage(index.read_bytes()) != index.read_bytes()
    index.write_bytes(damage(index.read_bytes()))
    as_after_a_restart()
    assert load_statistics(home) == before


def test_an_index_made_for_an_older_format_is_made_again(home, monkeypatch):
    keep(home, replace(scripted("drop"), unaided=True))
    with monkeypatch.context() as older:
        older.setattr(history, "VERSION", 2)
        older.setattr("game.storage.saved_match.VERSION", 2)
        assert load_history(home).entries[0].summary is None
    as_after_a_restart()
    assert load_history(home).entries[0].summary.unaided


def test_a_match_counts_once_and_at_its_furthest_whatever_files_hold_it(home):
    whole = scripted("drop", "wrong", "drop", "wrong")
    keep(home, whole)
    alone = load_statistics(home)
    begun = replace(whole, record=replace(whole.record, actions=whole.record.actions[:3]))
    for name in ("current.json", "history/a.json", "history/z.json"):
        write_match(home / name, begun)
    shutil.copy(home / "history" / f"{whole.id}.json", home / "history" / "Copy.JSON")
    assert (load_statistics(home), len(load_history(home).entries)) == (alone, 1)


@pytest.mark.parametrize(
    "make",
    [
        pytest.param(lambda path: path.symlink_to(path), id="looping link", marks=posix_only),
        pytest.param(lambda path: path.symlink_to("gone"), id="dead link", marks=posix_only),
        pytest.param(lambda path: os.mkfifo(path), id="pipe", marks=posix_only),
        pytest.param(Path.mkdir, id="folder"),
        pytest.param(lambda path: path.write_text(json.dumps([1])), id="other JSON"),
    ],
)
def test_an_odd_file_costs_only_itself_and_is_named(home, make):
    saved = scripted("drop")
    keep(home, saved)
    make(home / "history" / "0-odd.json")
    assert listed(home) == [saved.id, "history/0-odd.json"]


@pytest.mark.parametrize("year", [1, 1969, 9999])
@pytest.mark.parametrize(
    "name",
    [
        "plain.json",
        pytest.param(
            "caf\udce9.json",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="names must be text"),
        ),
    ],
)
def test_every_screen_shows_a_match_with_an_odd_name_or_date(home, game, name, year):
    started = datetime.fromisoformat(
        f"{year:04}-{'01-01T00:00+09' if year < 9999 else '12-31T23:59-09'}"
    )
    write_match(home / "history" / name, replace(scripted("wrong"), started=started))
    (home / "history" / f"bad-{name}").write_text("{")
    for page, words in (("History", "Unfinished"), ("Statistics", "0 of 1"), ("New game", "of 1")):
        game.go(page)
        assert words in game.text
        game.button("Back")
    game.go("history")
    game.button("review-1")
    assert "Deal 1" in game.text


def test_a_file_that_was_barred_is_read_once_that_is_mended(home, monkeypatch):
    def barred(*_):
        raise PermissionError(errno.EACCES, "Permission denied")

    saved = scripted("drop")
    keep(home, saved)
    with monkeypatch.context() as patch:
        patch.setattr("game.storage.files.read_limited", barred)
        assert load_history(home).entries[0].problem == "permission denied"
    assert listed(home) == [saved.id]


def test_a_folder_that_takes_no_index_is_still_read_to_its_end(home, monkeypatch):
    def read_only(*_):
        raise OSError(errno.EROFS, "Read-only file system")

    keep(home, *(scripted("drop") for _ in range(5)))
    clock = iter(range(1000))
    monkeypatch.setattr(history, "write_atomically", read_only)
    monkeypatch.setattr(history.time, "monotonic", lambda: next(clock) * 0.15)
    assert [load_history(home).unread for _ in range(5)] == [4, 3, 2, 1, 0]
    assert len(load_history(home).entries) == 5


def test_what_another_release_made_of_a_file_is_not_believed(home, monkeypatch):
    def too_new(_):
        raise Unreadable("saved by a newer version")

    saved = scripted("drop")
    keep(home, saved)
    with monkeypatch.context() as older:
        older.setattr(history, "__version__", "0.9")
        older.setattr(history, "read_match", too_new)
        assert sum(entry.summary is None for entry in load_history(home).entries) == 1
    as_after_a_restart()
    assert listed(home) == [saved.id]


def test_the_match_in_progress_is_read_once_whoever_has_it_at_hand(home, monkeypatch):
    write_match(home / "current.json", scripted("drop"))
    before = load_history(home)
    load_history(home, history.MatchesInMemory(covers_current=True))
    monkeypatch.setattr(history, "read_match", None)
    assert load_history(home) == before
