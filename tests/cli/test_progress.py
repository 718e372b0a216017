import json
from datetime import date

from msgspec.structs import replace

from game.progress import daily
from game.progress.contest import DEALS
from game.progress.daily_rivals import daily_rivals_for
from game.progress.tour.stops import ROUNDS
from game.storage.folder import locked
from game.storage.saved_match import write_match
from tools.harness.driver import Driver
from tools.samples.matches import played_until, store_tour_wins, tour_win


def test_a_new_player_has_nothing_and_gets_no_folder(run_rummy, home):
    found = json.loads(run_rummy("progress", "--json")[1])
    assert found == {"rating": 1000, "stars": {}, "streak": 0, "trophies": [], "matches": []}
    assert "Trophies  none" in run_rummy("progress")[1] and not home.exists()


def test_progress_agrees_with_the_screen_while_the_game_is_open(run_rummy, home, in_progress):
    store_tour_wins(home, ROUNDS[:1])
    day = daily.new_daily_match(date.today(), "You")
    record = played_until(day.record, lambda match: match.deals_scored == DEALS)
    day = replace(day, record=record, daily_rivals=daily_rivals_for(record, DEALS))
    write_match(home / "history" / "day.json", day)
    write_match(home / "current.json", in_progress.saved)
    with locked(home), Driver(home) as game:
        found = json.loads(run_rummy("progress", "--json")[1])
        places = {match["id"]: match["place"] for match in found["matches"]}
        assert (places[tour_win(ROUNDS[0], "mindist").id], places[in_progress.saved.id]) == (
            1,
            None,
        )
        seats = {match["id"]: match["of"] for match in found["matches"]}
        assert (seats[day.id], seats[in_progress.saved.id]) == (11, 2)
        game.settle()
        assert f"{found['stars']['verandah-1']} of 54 stars" in game.text
        assert f"Place {places[day.id]} of 11 · {found['streak']} day in a row" in game.text
        game.go("history")
        game.settle()
        assert f"Place {places[day.id]} of 11" in game.text
        game.button("Back")
        game.go("trophies")
        game.settle()
        assert f"{len(found['trophies'])} of 22 won" in game.text and "gopal" in found["trophies"]
        game.button("Back")
        game.go("statistics")
        game.settle()
        assert str(found["rating"]) in game.text
