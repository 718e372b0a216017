import json
from itertools import count, islice
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.actions import Drop
from game.engine.record import FinishedDeals, Record, states
from game.engine.rules import CLUB, HOME, Format
from game.engine.scoreboard import Player
from game.engine.view import Phase
from game.hand.grouping import groups_within
from game.storage.files import Unreadable
from game.storage.saved_match import MAX_BYTES, read_match, write_match
from game.storage.summary import summarise
from tests.storage.mangling import AS_EDITORS_SAVE, mangled
from tests.support import random_play

VERSION_1 = Path(__file__).parent / "fixtures" / "match-v1.json"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "match.json"


def test_a_match_saved_by_version_1_opens_whole():
    """Never regenerate this fixture: it stands for what players have stored."""
    saved, match = read_match(VERSION_1)
    assert (saved.record.players[0], saved.record.rules) == (Player("Åsa नी"), CLUB)
    assert (len(saved.record.actions), saved.helped) == (271, (1,))
    assert (match.scores, match.phase) == ((91, 80, 113, 100, 72, 53), Phase.DISCARD)
    assert repr(saved.groups[:2]) == "((3S.1, 4S.2), (3H.1, 4H.2))"


def test_a_match_saved_by_version_2_opens_whole():
    """Never regenerate this fixture either."""
    saved, match = read_match(VERSION_1.with_name("match-v2.json"))
    assert (saved.record, saved.helped) == (read_match(VERSION_1).saved.record, (1,))
    assert saved.deal_times(len(match.results))[-1] == 1_800_000_000


def test_a_home_match_saved_by_version_2_opens_whole():
    """Nor this one."""
    saved, match = read_match(VERSION_1.with_name("match-v2-home.json"))
    assert (saved.record.rules, saved.record.format) == (HOME, "pool250")
    assert (match.scores, match.deal.seen) == ((18, 0, 10), (1,))


def test_a_match_saved_by_version_3_opens_whole():
    """Nor this one."""
    path = VERSION_1.with_name("match-v3.json")
    saved, match = read_match(path)
    assert json.loads(path.read_bytes())["version"] == 3 and saved.unaided
    assert saved.record.rules == replace(CLUB, first_drop=15, later_drop=35)
    assert {15, 35} <= {points for result in match.results for points in result.deal.points}


@pytest.mark.parametrize("name", ["match-v1.json", "match-v2.json", "match-v2-home.json"])
def test_an_older_match_has_the_usual_drop_costs_and_is_not_unaided(name):
    saved = read_match(VERSION_1.with_name(name)).saved
    assert not saved.unaided and not saved.record.rules.has_own_drop_costs


def test_a_match_too_large_to_read_again_is_not_written(path, in_progress, monkeypatch):
    write_match(path, in_progress.saved)
    monkeypatch.setattr("game.storage.saved_match.MAX_BYTES", path.stat().st_size)
    with pytest.raises(OSError, match="outgrown"):
        write_match(path, replace(in_progress.saved, helped=(0,)))
    assert read_match(path) == in_progress


def test_each_finished_deal_is_stepped_through_as_the_whole_record_is():
    saved = read_match(VERSION_1).saved
    pools = (list(random_play(number, 4, CLUB, rashness=0.4)) for number in count())
    rejoined = next(played for played in pools if played[-1][1].rejoined)
    points = list(islice(random_play(3, 3, format=Format.POINTS, rashness=0.2), 200))
    records = [saved.record] + [
        Record(
            number=3,
            format=played[-1][1].format,
            rules=played[-1][1].rules,
            players=(Player("A"),) * len(played[-1][1].scores),
            actions=tuple(action for action, _ in played),
        )
        for played in (rejoined, points)
    ]
    for record in records:
        whole = list(states(record))
        deals = list(FinishedDeals(record, whole[-1]))
        assert len(deals) == len(whole[-1].results) > 1
        assert all(step.match == whole[step.played] for steps in deals for step in steps)


def test_a_match_comes_back_as_it_was_written(path, in_progress):
    write_match(path, in_progress[0])
    assert read_match(path) == in_progress


@pytest.mark.parametrize("resave", AS_EDITORS_SAVE.values(), ids=AS_EDITORS_SAVE)
def test_a_file_as_editors_save_it_is_the_same_match(path, resave):
    path.write_bytes(resave(json.loads(VERSION_1.read_bytes())))
    assert read_match(path) == read_match(VERSION_1)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: data[:-9], "cut short"),
        (lambda data: b"", "cut short"),
        (lambda data: b"[" * 100_000, "cut short"),
        (lambda data: b"[]", "not a saved match"),
        (lambda data: data.replace(b'"version":1', b'"version":4'), "newer version"),
        (lambda data: data.replace(b'"Ada"', b'"Eve"'), "edited"),
        (lambda data: data.replace(b'"QD.1"', b'"QX.1"', 1), "unknown card 'QX.1'"),
        (lambda data: data.replace(b'"6S.1"', b'"6S.2"', 1), "action 2 is illegal"),
        (lambda data: data.replace(b'[["3S.1","4S.2"]', b'[["3S.1","3S.1"]'), "stands twice"),
        (lambda data: data.replace(b'"decks"', b'"first_drop":81,"decks"'), "from 10 to 80"),
        (
            lambda data: data.replace(b'"decks"', b'"first_drop":31,"later_drop":30,"decks"'),
            "must be no less than first_drop",
        ),
        (lambda data: data + b" " * MAX_BYTES, "larger than the limit of 16 MB"),
    ],
)
def test_a_damaged_file_is_refused_with_the_cause(path, damage, cause):
    path.write_bytes(damage(VERSION_1.read_bytes()))
    with pytest.raises(Unreadable, match=cause):
        read_match(path)


def test_a_right_checksum_does_not_excuse_an_illegal_match(path, in_progress):
    saved = in_progress[0]
    for changes, cause in (
        ({"actions": (Drop(),)}, "action 1 is illegal"),
        ({"players": saved.record.players * 4}, "8 players"),
    ):
        write_match(path, replace(saved, record=replace(saved.record, **changes)))
        with pytest.raises(Unreadable, match=cause):
            read_match(path)


def test_a_mangled_file_is_refused_or_is_the_same_match(path, in_progress):
    write_match(path, in_progress[0])
    whole, rng, refused = path.read_bytes(), Random(0), 0
    for _ in range(600):
        path.write_bytes(mangled(whole, rng))
        try:
            assert read_match(path) == in_progress
        except Unreadable:
            refused += 1
    assert refused > 400


def test_a_shared_table_and_a_challenge_saved_by_version_3_open_whole():
    """Nor these."""
    saved, match = read_match(VERSION_1.with_name("match-v3-shared.json"))
    assert saved.record.people == (0, 2) and saved.record.players[2].portrait == 3
    assert [len(groups_within(saved.groups, hand)) for hand in match.deal.hands] == [5, 0, 5]
    challenge = summarise(read_match(VERSION_1.with_name("match-v3-challenge.json")))
    assert challenge.kind.is_contest and challenge.friend_nets == (-185,)
