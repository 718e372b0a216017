"""The Tour, the daily deal and the trophies, through mouse events."""

from datetime import UTC, date, datetime, timedelta

import pygame
import pytest
from msgspec.structs import replace

from game.bots.roster import think
from game.engine.actions import Drop, Shuffle
from game.engine.dealer import bot_random, chance_action
from game.engine.match import apply
from game.engine.record import replay
from game.engine.rules import Format
from game.progress import daily, daily_rivals
from game.progress.contest import DEALS
from game.progress.tour.route import new_tour_match
from game.progress.tour.stops import ROUNDS
from game.storage.history import load_history
from game.storage.saved_match import SavedMatch, read_match, replay_saved, write_match
from game.ui.launch import first_screen
from game.ui.screens.contest.result import ContestResult
from game.ui.screens.match.match_end import MatchEnd
from game.ui.screens.navigation import take_seat
from game.ui.screens.record.history import HistoryPage
from game.ui.screens.tour.result import TourResult
from game.ui.start import Start
from tests.progress.test_statistics import scripted
from tools.harness.driver import Driver
from tools.samples.matches import new_record, played_until, store_tour_wins, tour_win

DAY = date(2026, 3, 10)


@pytest.fixture
def clock(monkeypatch):
    days = [DAY]
    monkeypatch.setattr(daily, "today", lambda: days[-1])
    return days


def play_to(game, scene):
    game.app.change_settings(animation="off")
    for _ in range(400):
        if isinstance(game.scene, scene):
            return game.settle()
        if game.live.deal_over:
            game.button(game.state.options.next_steps[0].name)
        elif game.live.my_turn:
            game.play(
                think(
                    "mindist", game.live.view, bot_random(game.live.match, game.live.record.number)
                ).move
            )
        game.frame(seconds=4)
    raise AssertionError(f"play has stalled: {game.text}")


def press(game, *names):
    for name in names:
        game.settle()
        game.go(name)
    game.settle()


def test_a_tour_match_is_played_from_the_title_to_its_stars(game, monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda _: tour_win(ROUNDS[0]).record.number)
    press(game, "Start the Tour")
    assert "Gopal" in game.text and "Win 2 deals" in game.text
    press(game, "Start")
    assert game.app.canvas.scenery == "verandah"
    game.wait_for(lambda: "Press Arrange" in game.text)
    play_to(game, TourResult)
    assert game.scene.stars[0] and "New trophies: " in game.text
    press(game, "Go on")
    assert {
        "verandah-1",
        "verandah-2",
    } <= game.controls.keys() and "verandah-3" not in game.controls
    press(game, "Back")
    assert "Today's deal" in game.text and game.app.canvas.scenery == "green"


def test_a_place_won_gives_its_room_and_card_back(home):
    store_tour_wins(home, ROUNDS[:3])
    with Driver(home) as game:
        press(game, "Settings", "table-colour-train", "card-back-verandah")
        assert (game.app.settings.table_colour, game.app.settings.card_back) == (
            "green",
            "verandah",
        )


def test_a_daily_deal_is_played_across_midnight_and_its_result_is_kept(home, clock, monkeypatch):
    copied = []
    monkeypatch.setattr(pygame.scrap, "put_text", copied.append)
    with Driver(home, tutor=True, outs_panel=True) as game:
        press(game, "Daily deal", "Play")
        game.wait_for_turn()
        game.key("h")
        game.key("b")
        assert "Match number" not in game.text
        press(game, "Close")
        assert all(game.controls[name].is_disabled for name in ("arrange", "hint", "outs"))
        clock.append(DAY + timedelta(1))
        play_to(game, ContestResult)
        saved = game.app.store.current.saved
        assert len(saved.daily_rivals.entrants) == 10 and not saved.helped
        shuffles = [
            [action for action in record.actions if isinstance(action, Shuffle)]
            for record in (saved.record, saved.daily_rivals.best_play)
        ]
        assert shuffles[0] == shuffles[1] and len(shuffles[0]) == 3
        press(game, "Copy the result", "compare", "Step on")
        assert "daily deal of 2026-03-10" in copied[0] and game.text.count("Turn 1: ") == 2

    monkeypatch.setattr(
        daily_rivals, "daily_rivals_for", lambda *_: pytest.fail("worked out again")
    )
    with Driver(home) as game:
        press(game, "Daily deal")
        assert "1 day in a row" in game.text
        press(game, "day-10", "See the result")
        assert game.scene.played.saved == saved


def test_a_result_is_kept_for_a_day_that_is_no_longer_the_match_in_progress(game, home, clock):
    saved = daily.new_daily_match(DAY, "You")
    record = played_until(saved.record, lambda match: match.deals_scored == 3)
    game.app.store.save(replay_saved(replace(saved, record=record)))
    game.sit(new_record(1))
    game.app.go_home()
    press(game, "Daily deal", "See the result")
    assert read_match(home / "current.json").saved.record.number == 1
    assert [len(entry.summary.rival_nets) for entry in load_history(home).entries] == [0, 10]


def test_three_kinds_of_match_are_unfinished_at_once(home, clock):
    ways = ("free-play", "resume"), ("tour", "verandah-1"), ("daily-deal", "play")
    with Driver(home) as game:
        ids = []
        for way in (("free-play", "start"), (*ways[1], "start"), ways[2]):
            press(game, *way)
            ids.append(game.live.recorder.saved.id)
            game.app.go_home()
    with Driver(home) as game:
        for way, id in zip(ways, ids, strict=True):
            press(game, *way)
            assert game.live.recorder.saved.id == id
            game.app.go_home()


def test_the_daily_flag_goes_to_that_days_table(game, clock):
    game.app.scenes.clear()
    first_screen(game.app, Start(day=DAY - timedelta(3)))
    game.settle()
    assert game.live.recorder.saved.occasion == "past-daily/2026-03-07"


def test_leaving_points_sums_it_up_and_history_does_not_call_it_unfinished(game):
    game.sit(played_until(new_record(1, format=Format.POINTS), lambda match: match.results))
    press(game, "Menu", "Leave the match")
    assert isinstance(game.scene, MatchEnd) and "ahead" in game.text
    press(game, "Title screen")
    assert "continue" not in game.controls
    press(game, "History")
    assert " net" in game.text and "Unfinished" not in game.text


def test_matches_already_in_the_history_fill_the_shelves(home):
    store_tour_wins(home, ROUNDS[:3], stand_in="master")
    with Driver(home) as game:
        press(game, "Trophies")
        assert {
            "gopal",
            "first-win",
            "flawless",
        } <= game.scene.trophies.answer_if_complete.trophies.keys()


def test_an_unfinished_daily_deal_keeps_its_number_in_the_history_and_in_a_retry(game, clock):
    saved = daily.new_daily_match(DAY, "You")
    record = played_until(saved.record, lambda match: match.deals_scored == 1, "beginner")
    take_seat(game.app, replace(saved, record=record))
    game.settle()
    press(game, "Review", "retry", "Cards I need")
    game.wait_for(lambda: game.live.is_helped)
    assert "your rating" not in game.text
    press(game, "Scores")
    assert "Scores ·" in game.text and "Match number" not in game.text
    game.app.go_home()
    press(game, "History", "scores-1")
    assert "Scores ·" in game.text and "Match number" not in game.text


def test_a_points_match_left_level_has_no_winner(game):
    record = new_record(1, format=Format.POINTS)
    match = replay(record)
    while match.deals_scored < 2:
        action = chance_action(match, record.number) or Drop()
        match, record = apply(match, action), replace(record, actions=(*record.actions, action))
    assert match.scores == (0, 0)
    game.sit(record)
    press(game, "Menu", "Leave the match")
    assert "It ends level" in game.text and "The table is yours" not in game.text
    assert not game.scene.won


def test_two_clicks_in_the_history_open_one_screen(home):
    store_tour_wins(home, ROUNDS[:1])
    with Driver(home) as game:
        press(game, "History")
        game.thinking.delay = lambda: 2
        game.button("scores-1")
        game.button("scores-1")
        press(game, "Close")
        assert isinstance(game.scene, HistoryPage)


def test_a_win_in_the_tour_is_paid_in_chips_and_can_be_reviewed_from_its_result(game):
    take_seat(game.app, tour_win(ROUNDS[0]))
    game.settle()
    assert "chips" in game.text.partition("the deal and collect")[2][:14]
    press(game, "See the result", "Review")
    assert "Looking back" in game.text


@pytest.mark.parametrize("is_on", [False, True])
def test_the_greeting_warns_of_help_that_was_left_on(game, is_on):
    game.app.change_settings(outs_panel=is_on)
    press(game, "Start the Tour")
    assert ("One of them is on now" in game.text) is is_on


def test_an_unfinished_tour_match_keeps_its_number(game):
    take_seat(game.app, new_tour_match(ROUNDS[0], "You", 987654))
    for way in (["Scores"], ["Close", "Menu"], ["Leave the match", "History", "scores-1"]):
        press(game, *way)
        assert "987654" not in game.text


def test_resume_free_play_offers_the_match_last_played(home, clock):
    older = SavedMatch(record=new_record(1), started=datetime(2026, 1, 1, tzinfo=UTC))
    with Driver(home) as game:
        for saved in (older, SavedMatch(record=new_record(2)), older):
            take_seat(game.app, saved)
        take_seat(game.app, daily.new_daily_match(DAY, "You"))
    with Driver(home) as game:
        press(game, "Free play", "Resume")
        assert game.live.recorder.saved.id == older.id


@pytest.mark.parametrize(("answer", "is_offered"), [("Title screen", False), ("Play on", True)])
def test_a_points_match_that_was_ended_stays_ended(home, clock, answer, is_offered):
    with Driver(home) as game:
        take_seat(game.app, scripted("drop", format=Format.POINTS))
        press(game, "Menu", "Leave the match", answer)
    with Driver(home) as game:
        game.settle()
        assert ("continue" in game.controls) == is_offered
        take_seat(game.app, daily.new_daily_match(DAY, "You"))
        press(game, "Menu", "Leave the match")
        assert ("1 deal played" in game.text) == is_offered


def test_a_day_finished_on_another_computer_cannot_be_played_again_here(home, clock):
    write_match(home / "current.json", daily.new_daily_match(DAY, "You"))
    there = daily.new_daily_match(DAY, "You")
    record = played_until(there.record, lambda match: match.deals_scored == DEALS)
    write_match(home / "history" / "there.json", replace(there, record=record))
    with Driver(home) as game:
        game.settle()
        assert "continue" not in game.controls and "1 day in a row" in game.text
        press(game, "History")
        assert "2 matches" in game.text and "Resume" not in game.text


def test_the_stars_and_then_the_trophies_arrive_in_turn_beside_the_final_scores(game):
    take_seat(game.app, tour_win(ROUNDS[0]))
    game.wait(0.5)
    heard = []
    game.app.sound = heard.append
    game.press(game.control("final-standings").rect.center)
    game.release()
    result = game.scene
    assert "Final standings" in game.text and "New troph" not in game.text
    game.settle()
    assert heard.count("pure") == sum(result.stars) + len(result.trophies.names) > 1
    assert "New trophies: " in game.text and "Your rating" in game.text
