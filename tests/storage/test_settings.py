import json
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.rules import CLUB, Format
from game.play.seating import new_saved_match
from game.storage.files import Unreadable
from game.storage.settings import Setup
from game.storage.settings_file import read_settings
from tests.storage.mangling import AS_EDITORS_SAVE, mangled

VERSION_1 = Path(__file__).parent / "fixtures" / "settings-v1.json"


def test_settings_stored_by_version_1_open_whole():
    (settings, _), wrong = read_settings(VERSION_1)
    assert not wrong
    assert (settings.name, settings.volume, settings.table_colour) == ("Åsa", 35, "wine")
    assert settings.lessons_done == ("groups",)
    assert settings.setup == Setup(
        format=Format.DEALS_3, rules=CLUB, players=4, opponents=("ada", "bo")
    )


@pytest.mark.parametrize("resave", AS_EDITORS_SAVE.values(), ids=AS_EDITORS_SAVE)
def test_a_file_as_editors_save_it_gives_the_same_settings(tmp_path, resave):
    (tmp_path / "s").write_bytes(resave(json.loads(VERSION_1.read_bytes())))
    assert read_settings(tmp_path / "s") == read_settings(VERSION_1)


def test_mangled_settings_are_refused_or_can_start_a_match(tmp_path):
    rng, accepted = Random(0), 0
    for _ in range(200):
        (tmp_path / "s").write_bytes(mangled(VERSION_1.read_bytes(), rng))
        try:
            (settings, _), _ = read_settings(tmp_path / "s")
        except Unreadable:
            continue
        record = new_saved_match(settings.setup, settings.shown_name, 1000, 1).record
        assert len(record.players) == settings.setup.players
        accepted += 1
    assert 100 < accepted < 200


def test_a_wrong_value_costs_only_itself(tmp_path):
    content = json.loads(VERSION_1.read_bytes())
    content["volume"], content["setup"]["rules"]["decks"] = "loud", 9
    (tmp_path / "s").write_text(json.dumps(content))
    (settings, _), wrong = read_settings(tmp_path / "s")
    assert wrong == ["volume", "setup.rules.decks"]
    assert settings == replace(read_settings(VERSION_1)[0].settings, volume=70)


@pytest.mark.parametrize(
    ("first", "later", "kept", "unknown"),
    [
        (30, 30, (30, 30), []),
        (31, 30, (None, None), ["first_drop", "later_drop"]),
        (9, 30, (None, 30), ["first_drop"]),
        (30, 81, (30, None), ["later_drop"]),
    ],
)
def test_wrong_drop_costs_cost_no_other_rule(tmp_path, first, later, kept, unknown):
    content = json.loads(VERSION_1.read_bytes())
    content["setup"]["rules"] |= {"first_drop": first, "later_drop": later}
    (tmp_path / "s").write_text(json.dumps(content))
    (settings, _), wrong = read_settings(tmp_path / "s")
    assert wrong == [f"setup.rules.{name}" for name in unknown]
    assert settings.setup.rules == replace(CLUB, first_drop=kept[0], later_drop=kept[1])
