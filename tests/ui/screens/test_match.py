"""Whole matches, and everything that is kept of them."""

from random import Random

import pytest

from game.bots.roster import think
from game.engine.actions import Drop
from game.engine.rules import CLUB, Format
from game.engine.view import Phase
from game.storage.history import load_history
from game.storage.saved_match import read_match
from game.ui.launch import first_screen, run_through_errors
from game.ui.screens.match.match_end import MatchEnd
from game.ui.screens.match.match_mode import MatchMode
from game.ui.start import Start
from tests.support import stored_settings
from tools.harness.driver import Driver
from tools.samples.matches import first_to_reach, new_record, played_until


def play_until(game, reached):
    for _ in range(2000):
        if reached():
            return
        if game.live.deal_over:
            game.key("return")
        elif game.live.my_turn and not game.live.deal_over:
            game.key("a")
            game.play(think("mindist", game.live.view, Random(0)).move)
        game.frame(seconds=4)
    raise AssertionError(f"play has stalled: {game.text}")


def test_play_starts_a_pool_in_two_clicks_and_it_can_be_played_to_its_end(game):
    game.app.change_settings(animation="off")
    game.go("Free play", "Start")
    play_until(game, lambda: isinstance(game.scene, MatchEnd))
    assert sorted(score >= 101 for score in game.live.match.scores) == [False, True, True]
    assert "the match" in game.text
    game.button("Title screen")
    assert "continue" not in game.controls


def test_new_game_seats_the_choice_and_remembers_it(game, home):
    game.go("new-game")
    for name in ("Format: 3 Deals", "Rules: Club", "Players: 2", "Meera", "Dev", "house-rules"):
        game.button(name)
    game.button("Decks: 3")
    game.button("Back")
    game.button("Match number")
    for typed in ("12,3", "x", "45"):
        game.type(typed)
    game.button("Start")
    record = game.live.record
    assert (record.number, record.format, record.rules.decks) == (12345, Format.DEALS_3, 3)
    assert [player.name for player in record.players] == ["You", "Meera", "Dev"]
    assert stored_settings(game.app.store.folder).setup.rules == record.rules


def test_continue_restores_the_groups_and_the_bots_play_as_they_would_have(home, tmp_path):
    def begin(game):
        game.sit(new_record(4, players=3))
        play_until(game, lambda: game.live.view.turns >= 2 and game.live.my_turn)
        game.gather(*game.live.hand.cards[1:3])
        return game.hand

    def finish(game):
        play_until(game, lambda: game.live.match.results)
        return game.live.record

    with Driver(tmp_path / "other", (960, 600)) as game:
        begin(game)
        unbroken = finish(game)
    with Driver(home, (960, 600)) as game:
        groups = begin(game)
    with Driver(home, (960, 600)) as game:
        game.button("Continue")
        assert game.hand == groups
        assert finish(game) == unbroken


def test_a_new_match_asks_first_and_the_old_one_can_be_taken_up_again(game, home):
    game.sit(new_record(1))
    old = game.live.recorder.saved.id
    game.app.go_home()
    game.frame()
    game.go("Free play", "Start")
    game.button("Go back")
    assert read_match(home / "current.json")[0].id == old
    game.go("Start")
    game.button("Yes, go on")
    assert game.live.recorder.saved.id != old
    for name in ("Menu", "Leave the match", "History", "resume-2", "Yes, go on"):
        game.go(name)
    assert (game.live.recorder.saved.id, len(load_history(home).entries)) == (old, 2)


def test_a_seed_goes_straight_to_the_same_table(game):
    tables = []
    for _ in range(2):
        first_screen(game.app, Start(42, 5))
        tables.append((game.live.record, game.hand))
    assert isinstance(game.mode, MatchMode) and len(game.live.record.players) == 5
    assert tables[0] == tables[1]


def test_under_club_rules_a_loser_regroups_and_pays_as_shown(game):
    game.sit(first_to_reach(lambda m: (m.phase, m.turn) == (Phase.DECLARE, 0), rules=CLUB))
    game.wait(30)
    game.button("Arrange")
    shown = game.state.reading.hand
    game.button("Show")
    assert game.live.match.deal.outcomes[0].hand == shown


@pytest.fixture(scope="module")
def offered_a_rejoin():
    return first_to_reach(lambda m: (m.phase, m.turn) == (Phase.REJOIN, 0), players=3, rules=CLUB)


def test_the_rejoin_offer_can_be_taken(game, offered_a_rejoin):
    game.sit(offered_a_rejoin)
    score = game.live.match.rejoin_score
    game.wait(1)
    assert f"on {score} points" in game.text
    game.button("Rejoin")
    assert (game.live.match.still_in[0], game.live.match.scores[0]) == (True, score)


def test_a_player_who_is_out_can_skip_to_the_end(game, offered_a_rejoin):
    game.sit(offered_a_rejoin)
    game.wait(1)
    game.button("Stay out")
    game.button("Skip to the end")
    game.wait_for(lambda: isinstance(game.scene, MatchEnd))
    assert game.live.match.winner in (1, 2)


def test_a_player_who_dropped_can_skip_to_the_result_and_see_it_again_later(game):
    game.sit(first_to_reach(lambda match: match.turn == 0, players=4))
    game.play(Drop())
    game.button("Skip to the result")
    game.wait_for(lambda: "next-deal" in game.controls)
    game.button("Next deal")
    game.button("Menu")
    game.button("Last deal")
    assert "Dropped before the first draw" in game.text


def test_review_replay_and_try_again_leave_the_stored_match_as_it_was(game, home):
    record = played_until(new_record(3), lambda match: match.results, "beginner")
    game.sit(record)
    game.wait(1)
    stored = (home / "current.json").read_bytes()
    game.button("Review")
    game.settle()
    replay, review = game.scene, game.scene.review
    assert len(review.decisions) == len(review.decision_steps) > 0 and review.hindsight
    assert replay.at == review.moments[0].step and "Better" in game.text

    game.button("Closed deck")
    closed = replay.steps[replay.at].match.deal.closed
    assert f"{len(closed)} cards, top card first" in game.text
    game.button("Close")
    game.click(game.controls["step"].rect.move(-1, 0).midright)
    assert replay.at == len(replay.steps) - 1 and "Ada declares" in game.text
    game.button("Step back")
    assert replay.at == len(replay.steps) - 2

    game.go("moment-1", "retry")
    retry = game.table
    play_until(game, lambda: retry.live.deal_over)
    game.wait(5)
    game.button("Back to the review")
    assert game.scene is replay
    assert (home / "current.json").read_bytes() == stored


def test_an_unexpected_error_keeps_the_match_and_says_where_the_log_is(game, home, monkeypatch):
    def fail(*_):
        raise RuntimeError("the felt is on fire")

    game.sit(new_record(1))
    monkeypatch.setattr(MatchMode, "update", fail)
    monkeypatch.setattr(game.app, "run", lambda: game.frame())
    run_through_errors(game.app)
    (log,) = (home / "logs").iterdir()
    assert "the felt is on fire" in log.read_text()
    assert log.name in game.text.replace(" ", "")
    game.button("OK")
    assert "continue" in game.controls


def test_a_player_who_is_out_can_watch_the_next_deal_from_its_first_card_to_its_end(game):
    def is_out(match):
        return match.phase is Phase.DEAL and not match.still_in[0]

    game.sit(first_to_reach(is_out, players=4))
    deals = len(game.live.match.results)
    game.button("Watch on")
    while game.table.moment_player.is_playing:
        game.frame(seconds=0.1)
    assert game.state.shown_groups == ()
    game.button("Watch the hands")
    game.click(game.table.layout.hand.center)
    game.app.change_settings(bot_pace="brisk")
    while len(game.live.match.results) == deals or game.table.moment_player.is_playing:
        game.frame(seconds=1)
    assert game.state.options.next_steps
