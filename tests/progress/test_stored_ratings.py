"""Measuring the bots again must not move a rating that a player has earned."""

import json
import shutil
from datetime import date
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.bots.cast import CHARACTERS
from game.bots.ratings import RATINGS
from game.play.seating import new_saved_match
from game.progress.daily import new_daily_match
from game.progress.statistics import load_statistics
from game.progress.tour.route import new_tour_match
from game.progress.tour.stops import ROUNDS
from game.storage import history
from game.storage.files import Unreadable
from game.storage.saved_match import read_saved, write_match
from game.storage.settings import Setup
from game.storage.summary import Summary
from tests.progress.test_statistics import keep, scripted

FIXTURES = Path(__file__).parents[1] / "storage" / "fixtures"


@pytest.fixture(autouse=True)
def changed_ratings(monkeypatch):
    for name in CHARACTERS:
        monkeypatch.setitem(RATINGS, name, RATINGS[name] + 300)


@pytest.mark.parametrize(
    "begin",
    [
        lambda: new_saved_match(Setup(players=4), "Me", 1000, 1),
        lambda: new_tour_match(ROUNDS[1], "Me"),
        lambda: new_daily_match(date(2026, 1, 1), "Me"),
    ],
    ids=["free", "tour", "daily"],
)
def test_a_new_match_stores_the_current_ratings_of_its_rivals(tmp_path, begin):
    write_match(tmp_path / "match.json", begin())
    saved = read_saved(tmp_path / "match.json")
    assert dict(saved.ratings) == {
        rival.bot: RATINGS[rival.bot] for rival in saved.record.players[1:]
    }


@pytest.mark.parametrize(("stored", "rating"), [(1000, 988), (1400, 1000 - 24 / 11)])
def test_a_match_counts_with_the_ratings_that_it_stores(home, stored, rating):
    keep(home, replace(scripted("wrong"), ratings=(("ada", stored),)))
    assert load_statistics(home).rating == pytest.approx(rating)


@pytest.mark.parametrize(
    ("file", "rating"),
    [("match-v1.json", 1016.53), ("match-v2.json", 1016.53), ("match-v2-home.json", 992.372)],
)
def test_an_older_match_counts_with_the_ratings_of_1_1_0(home, file, rating):
    (home / "history").mkdir(parents=True)
    shutil.copy(FIXTURES / file, home / "history")
    assert load_statistics(home).rating == pytest.approx(rating, abs=0.001)


def test_an_index_whose_summaries_have_no_ratings_is_made_again(home):
    keep(home, replace(scripted("wrong"), ratings=(("ada", 1000),)))
    load_statistics(home)
    entries = json.loads((home / history.INDEX_FILE).read_bytes())["entries"]
    at = Summary.__struct_fields__.index("ratings")
    assert entries[0][1][at] == [None, 1000]
    del entries[0][1][at:]
    history._write_index(home, entries)
    history._cached_index.cache_clear()
    assert load_statistics(home).rating == pytest.approx(988)


@pytest.mark.parametrize("rating", [-1, 10**9])
def test_a_rating_off_the_scale_is_refused(tmp_path, rating):
    write_match(tmp_path / "match.json", replace(scripted("drop"), ratings=(("ada", rating),)))
    with pytest.raises(Unreadable):
        read_saved(tmp_path / "match.json")
