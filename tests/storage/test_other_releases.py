"""A folder that an older or a newer release has used too."""

import json
from contextlib import closing

import pytest
from msgspec.structs import replace

from game.engine.rules import Rules
from game.storage.history import load_history
from game.storage.saved_match import VERSION, write_match
from tests.storage.test_store import another, in_history, started, stored

NEWER = json.dumps({"version": VERSION + 1, "whatever": ["it", "holds"]}).encode()


def test_a_newer_match_stays_in_progress_until_another_begins_and_then_joins_the_history(
    home, in_progress
):
    home.mkdir()
    (home / "current.json").write_bytes(NEWER)
    assert "newer version" in str(stored(home).notices[0])
    assert (home / "current.json").read_bytes() == NEWER
    stored(home, in_progress)
    assert [path.read_bytes() for path in (home / "history").glob("*.json")] == [NEWER]
    assert stored(home).current == in_progress and not (home / "set-aside").exists()


def test_matches_that_were_set_aside_come_back_if_they_read(home, in_progress):
    older, aside = another(in_progress), home / "set-aside"
    write_match(aside / "20260101-current.json", older.saved)
    write_match(aside / "20260102-current.json", in_progress.saved)
    unreadable = {"20260103-current.json": NEWER, "20260104-settings.json": b"{"}
    for name, data in unreadable.items():
        (aside / name).write_bytes(data)
    store = stored(home)
    assert (store.current, in_history(home), len(store.notices)) == (in_progress, [older], 0)
    assert {path.name: path.read_bytes() for path in aside.iterdir()} == unreadable


def test_a_match_taken_back_does_not_displace_the_one_in_progress(home, in_progress):
    stored(home, in_progress)
    write_match(home / "set-aside" / "20260101-current.json", another(in_progress).saved)
    assert stored(home).current == in_progress and len(load_history(home).entries) == 2


@pytest.fixture
def settings_file(home):
    home.mkdir()
    rules = {"decks": 4, "paplu": 30, "tanala": True}
    content = {"name": "Asha", "language": "bn", "zoom": [2], "setup": {"rules": rules}}
    (home / "settings.json").write_text(json.dumps(content))
    return lambda: json.loads((home / "settings.json").read_bytes())


def test_unknown_settings_and_values_outlast_a_change_of_others(home, settings_file):
    with closing(started(home)) as store:
        setup = replace(store.settings.setup, rules=Rules(tanala=True, long_sets=True))
        store.save_settings(replace(store.settings, muted=True, setup=setup))
    kept = settings_file()
    assert [kept[key] for key in ("name", "language", "zoom", "muted")] == ["Asha", "bn", [2], True]
    rules = kept["setup"]["rules"]
    assert [rules[key] for key in ("decks", "paplu", "long_sets")] == [4, 30, True]


def test_settings_that_the_file_lacks_are_written_with_their_usual_values(home, settings_file):
    settings = stored(home).settings
    kept = settings_file()
    assert kept["volume"] == settings.volume and kept["setup"]["players"] == settings.setup.players


def test_an_unknown_value_gives_way_to_what_the_player_chooses(home, settings_file):
    with closing(started(home)) as store:
        for language in ("hi", "en"):
            store.save_settings(replace(store.settings, language=language))
    assert settings_file()["language"] == "en"


def test_an_unknown_value_is_named_once(home, settings_file):
    (notice,) = stored(home).notices
    assert "language, setup.rules.decks" in str(notice) and not stored(home).notices
