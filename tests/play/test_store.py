import errno
import os
from contextlib import closing
from random import Random

import pytest
from msgspec.structs import replace

from game.play.match_file import SavedMatch, read_match
from game.play.settings import Settings
from game.play.store import Store
from tools.kills import kill_once


def stored(home, *matches):
    with closing(Store(home)) as store:
        for match in matches:
            store.save(*match)
    return store


def another(in_progress):
    return SavedMatch(record=in_progress[0].record), in_progress[1]


def in_history(home):
    return [read_match(path) for path in (home / "history").iterdir()]


def test_the_match_in_progress_comes_back(home, in_progress):
    stored(home, in_progress)
    assert stored(home).current == in_progress


def test_a_new_match_moves_the_old_one_to_the_history(home, in_progress):
    stored(home, in_progress)
    new = another(in_progress)
    stored(home, new)
    assert (stored(home).current, in_history(home)) == (new, [in_progress])


def test_a_damaged_match_is_kept_aside_untouched(home, in_progress):
    stored(home, in_progress)
    damaged = (home / "current.json").read_bytes()[:-1]
    (home / "current.json").write_bytes(damaged)
    store = stored(home, another(in_progress))
    (kept,) = (home / "set-aside").iterdir()
    assert kept.read_bytes() == damaged
    assert "cut short" in store.notices[0] and str(kept) in store.notices[0]


def test_damaged_settings_cost_only_the_settings(home, in_progress):
    stored(home, in_progress)
    (home / "settings.json").write_text('{"volume": "loud"}')
    with closing(Store(home)) as store:
        assert (store.load_settings(), store.current) == (Settings(), in_progress)
        assert "volume" in store.notices[0]


def test_a_second_copy_never_overwrites_the_first_ones_match(home, in_progress):
    second_match = another(in_progress)
    with closing(Store(home)) as first:
        first.save(*in_progress)
        first.wait()
        second = stored(home, second_match)
    assert "Another copy" in second.notices[0]
    assert (stored(home).current, in_history(home)) == (in_progress, [second_match])


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_a_failing_disk_is_reported_once_and_spoils_nothing(home, in_progress, monkeypatch, code):
    def fail(_):
        raise OSError(code, os.strerror(code))

    later = replace(in_progress[0], helped=(0,)), in_progress[1]
    stored(home, in_progress)
    monkeypatch.setattr(os, "fsync", fail)
    (notice,) = stored(home, later, later).notices
    assert os.strerror(code).lower() in notice
    assert stored(home).current == in_progress


def test_a_folder_that_cannot_be_made_is_reported_once(home, in_progress):
    home.write_text("a file is in the way")
    assert len(stored(home / "below", in_progress, in_progress).notices) == 1


def test_a_kill_loses_at_most_the_last_action(home):
    rng = Random(1)
    assert max(kill_once(home, rng) for _ in range(4)) <= 1
