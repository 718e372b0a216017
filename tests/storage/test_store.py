import errno
import os
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.actions import Drop
from game.storage.history import load_history
from game.storage.match_files import MatchFiles
from game.storage.saved_match import OpenMatch, SavedMatch, read_match, replay_saved, write_match
from game.storage.store import Store
from tools.harness.stand_ins import SlowQueue, wait_for_disk
from tools.kills import kill_once


def started(home):
    store = Store(home, SlowQueue())
    store.open_current()
    wait_for_disk(store)
    return store


def stored(home, *matches):
    with closing(started(home)) as store:
        for match in matches:
            store.save(match)
    return store


def another(in_progress):
    return OpenMatch(SavedMatch(record=in_progress.saved.record), in_progress.match)


def earlier(version, actions=3):
    record = version.saved.record
    return replay_saved(
        replace(version.saved, record=replace(record, actions=record.actions[:actions]))
    )


def in_history(home):
    return [read_match(path) for path in (home / "history").iterdir()]


def failing(code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    return fail


def test_the_match_in_progress_comes_back(home, in_progress):
    stored(home, in_progress)
    assert stored(home).current == in_progress


def test_a_new_match_moves_the_old_one_to_the_history(home, in_progress):
    stored(home, in_progress)
    new = another(in_progress)
    stored(home, new)
    assert (stored(home).current, in_history(home)) == (new, [in_progress])


def test_the_old_match_is_listed_while_the_new_one_waits_to_be_written(home, in_progress):
    stored(home, in_progress)
    new = another(in_progress)
    with closing(Store(home, SlowQueue(lambda: 1))) as store:
        store.save(new)
        listed = {entry.summary.id for entry in load_history(home, store.in_memory()).entries}
        assert store.has_unsaved_play and listed == {in_progress.saved.id, new.saved.id}


def test_a_damaged_match_is_kept_aside_untouched(home, in_progress):
    stored(home, in_progress)
    damaged = (home / "current.json").read_bytes()[:-1]
    (home / "current.json").write_bytes(damaged)
    store = stored(home, another(in_progress))
    (kept,) = (home / "set-aside").iterdir()
    assert kept.read_bytes() == damaged
    assert "cut short" in str(store.notices[0]) and str(kept) in str(store.notices[0])


def copy_in(home, version):
    """As when the history of another computer is copied over this one's."""
    MatchFiles(home).archive(version.saved)


def test_a_stale_current_match_gives_way_to_what_another_computer_played(home, in_progress):
    stored(home, earlier(in_progress))
    copy_in(home, in_progress)
    assert stored(home).current == in_progress
    stored(home, another(in_progress))
    assert in_history(home) == [in_progress]


def test_a_match_played_two_ways_keeps_both_and_says_which_counts(home, in_progress):
    begun = earlier(in_progress, actions=2).saved
    other_way = replace(begun.record, actions=(*begun.record.actions, Drop()))
    stored(home, replay_saved(replace(begun, record=other_way)))
    copy_in(home, in_progress)
    store = stored(home, in_progress)
    assert "two computers" in str(store.notices[0])
    assert {saved.record for saved, _ in in_history(home)} == {other_way, in_progress.saved.record}


def test_a_match_that_was_copied_in_and_resumed_leaves_one_file(home, in_progress):
    write_match(home / "history" / "from Amma.json", earlier(in_progress).saved)
    with closing(started(home)) as store:
        store.adopt("history/from Amma.json")
        store.save(in_progress)
        store.save(another(in_progress))
    assert in_history(home) == [in_progress]


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failing_disk_is_reported_once_and_retried_by_itself(
    home, in_progress, monkeypatch, code
):
    stored(home, earlier(in_progress))
    with closing(started(home)) as store:
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", failing(code))
            store.save(in_progress)
            for _ in range(20):
                store.tick(5)
        (notice,) = store.notices
        assert os.strerror(code).lower() in str(notice) and store.has_unsaved_play
        assert read_match(home / "current.json") == earlier(in_progress)
        store.tick(5)
        assert read_match(home / "current.json") == in_progress and not store.has_unsaved_play


@pytest.mark.parametrize("plays_again", [False, True])
def test_what_failed_is_written_on_exit_and_before_archiving(
    home, in_progress, monkeypatch, plays_again
):
    with closing(started(home)) as store:
        store.save(earlier(in_progress))
        with monkeypatch.context() as patch:
            patch.setattr(os, "fsync", failing(errno.ENOSPC))
            store.save(in_progress)
        if plays_again:
            store.save(another(in_progress))
    assert (in_history(home)[0] if plays_again else stored(home).current) == in_progress


def test_a_reader_that_blocks_current_json_as_on_windows_costs_nothing(
    home, in_progress, monkeypatch
):
    move = Path.replace

    def blocked(draft, path):
        return failing(errno.EACCES)() if path.name == "current.json" else move(draft, path)

    stored(home, earlier(in_progress))
    monkeypatch.setattr(Path, "replace", blocked)
    assert not stored(home, in_progress).notices
    assert stored(home).current == in_progress


def test_a_folder_that_cannot_be_made_is_reported_once(home, in_progress):
    home.write_text("a file is in the way")
    assert len(stored(home / "below", *[in_progress] * 9).notices) == 1


def test_a_kill_loses_at_most_the_last_action(home):
    rng = Random(1)
    assert max(kill_once(home, rng) for _ in range(2)) <= 1
