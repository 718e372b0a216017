import json
from functools import cache

import pygame
import pytest
from msgspec.structs import replace

from game.engine.actions import Discard, Draw, Pile
from game.engine.dealer import chance_action
from game.engine.match import apply, view_of
from game.engine.record import replay
from game.engine.rules import HOME
from game.progress.challenges.code import code_of, find_attempts
from game.progress.challenges.friends import signed
from game.progress.contest import DEALS, Attempt, Terms, new_contest, terms_of
from game.progress.daily import new_daily_match, today
from game.storage.match_kinds import Challenge
from game.storage.saved_match import read_match, write_match
from game.ui.launch import first_screen
from game.ui.screens.contest.places import row_of
from game.ui.screens.contest.result import ContestResult
from game.ui.screens.contest.side_by_side import SideBySide
from game.ui.screens.navigation import take_seat
from game.ui.start import Start
from tests.ui.screens.test_tour import press
from tools.harness.driver import Driver
from tools.samples.matches import played_until

TERMS = Terms(11, HOME, "bo")


@pytest.fixture
def clipboard(monkeypatch):
    texts = [""]
    monkeypatch.setattr(pygame.scrap, "put_text", texts.append)
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: texts[-1])
    return texts


def finished(saved, stand_in="mindist"):
    record = played_until(saved.record, lambda match: match.is_over(DEALS), stand_in)
    return replace(saved, record=record, helped=(0, 1, 2))  # So no trophy needs a slow review.


@cache
def played(stand_in="mindist"):
    return finished(new_contest(TERMS, Challenge(), "You"), stand_in)


def code_from(name, stand_in="minscore"):
    return code_of(Attempt(signed(played(stand_in).record, name, 2)))


def finish(game):
    take_seat(game.app, finished(game.live.recorder.saved))
    game.wait(0.5)
    press(game, "final-standings")


def test_two_friends_compare_by_passing_messages(tmp_path, clipboard):
    with Driver(tmp_path / "asha") as game:
        press(game, "challenges", "new-challenge", "gopal", "rules-home", "start")
        assert game.controls["hint"].is_disabled and game.live.record.rules == HOME
        finish(game)
        press(game, "send")
        game.type("Asha {0}")
        game.key("return")
        hers = game.live.record
    with Driver(tmp_path / "ravi", name="Ravi") as game:
        game.key("v", pygame.KMOD_LCTRL)
        game.settle()
        assert "A challenge from Asha {0}" in game.text and "against Gopal" in game.text
        assert "Home rules" in game.text and "The score to beat: Asha {0} (" in game.text
        game.key("return")
        assert game.live.record.actions[:2] == hers.actions[:2]
        finish(game)
        assert "Place 1 of 2" in game.text and "other bots" not in game.text
        press(game, "send", "ok", "compare")
        assert "Asha {0}" in game.text
    with Driver(tmp_path / "asha") as game:
        for note in ("Added to the list: Ravi.", "That result was already in the list."):
            game.app.go_home()
            press(game, "challenges", "paste")
            assert [row.name for row in game.scene.people] == ["You", "Ravi"]
            assert note in game.text and "Ravi scored just the same" in game.text
    assert len(read_match(tmp_path / "asha" / "current.json").saved.friends) == 1


def test_there_is_one_attempt_and_later_codes_join_it(game, clipboard):
    first_screen(game.app, Start(attempts=find_attempts(code_from("Asha")).attempts))
    game.settle()
    game.key("return")
    begun = game.live.recorder.saved.id
    take_seat(game.app, new_daily_match(today(), "You"))
    game.app.go_home()
    clipboard.append(f"{code_from('Bala', 'mindist')} and {code_from('Asha')[:40]}")
    press(game, "challenges", "paste")
    assert "One code in that message cannot be used: the code is cut short" in game.text
    press(game, "ok", "start")
    saved = game.live.recorder.saved
    assert saved.id == begun and [f.players[0].name for f in saved.friends] == ["Asha", "Bala"]
    finish(game)
    asha, bala = (1 + [row.name for row in game.scene.people].index(n) for n in ("Asha", "Bala"))
    press(game, f"place-{asha}", f"place-{bala}", f"place-{asha}", "compare")
    assert {row.name for row in game.scene.rows} == {"Asha", "Bala"}


def test_a_challenge_that_is_put_off_stays_in_the_list(home, clipboard):
    clipboard.append(code_from("Asha"))
    with Driver(home) as game:
        press(game, "challenges", "paste", "go-back")
    with Driver(home) as game:
        press(game, "history", "scores-1", "close", "back", "challenges")
        assert "With Asha" in game.text and "Not played yet" in game.text
        press(game, "open-1")
        assert "To beat: " in game.text and terms_of(game.live.record) == TERMS


def test_a_message_without_a_code_is_refused(game, clipboard):
    clipboard.append("see you at six")
    press(game, "challenges", "paste")
    assert "there is no code in it" in game.text


def test_players_are_added_changed_and_removed_and_see_each_others_daily_deal(game, home):
    game.app.change_settings(name="Asha", lessons_offered=True)
    take_seat(game.app, finished(new_daily_match(today(), "Asha")))
    game.app.go_home()
    press(game, "players", "add-a-player")
    game.type("Ravi")
    press(game, "done", "language-en", "a-little")
    assert "Ravi Change player" in game.text and "Not played today" in game.text
    press(game, "daily-deal")
    assert "Asha" not in game.text
    press(game, "play")
    finish(game)
    press(game, "people-true")
    assert isinstance(game.scene, ContestResult) and "Asha" in game.text
    game.app.go_home()
    game.app.change_settings(language="hi")
    press(game, "players", "player-1")
    assert "Asha Change player" in game.text
    press(game, "players", "player-2", "players", "remove-2", "go-on")
    assert "The player is removed" in game.text and game.app.store.folder == home
    press(game, "ok")
    assert "Change player" not in game.text


def test_the_commands_write_and_check_a_code(run_rummy, tmp_path):
    write_match(tmp_path / "done.json", replace(played(), record=signed(played().record, "आशा", 0)))
    status, code, _ = run_rummy("challenge", tmp_path / "done.json")
    found = json.loads(run_rummy("challenge", "--check", f"Hi! {code.lower()}", "--json")[1])
    assert not status and len(code.split()) == 1 and len(code) <= 200
    assert (found["name"], found["net"]) == ("आशा", Attempt(played().record).net)
    write_match(tmp_path / "begun.json", new_contest(TERMS, Challenge(), "You"))
    write_match(tmp_path / "free.json", replace(played(), occasion=""))
    for words, cause in (
        (("challenge", tmp_path / "begun.json"), "not finished"),
        (("challenge", tmp_path / "free.json"), "neither a challenge nor"),
        (("challenge", "--check", code[:50], "--json"), "cut short"),
        (("--challenge", ""), "no code"),
        (("--challenge", code, "--daily"), "its own cards"),
        (("--player", "Zed"), "the players are 'Player 1'"),
        (("progress", "--player", "Zed"), "no player is called 'Zed'"),
    ):
        status, out, errors = run_rummy(*words)
        assert (status, out, errors.count("\n")) == (2, "", 1) and cause in errors


def test_progress_is_that_of_the_named_player(run_rummy, game):
    write_match(game.app.household.add("Ravi", 1).result().folder / "current.json", played())
    for words, matches in ((("progress",), 0), (("progress", "--player", "ravi"), 1)):
        assert len(json.loads(run_rummy(*words, "--json")[1])["matches"]) == matches


def test_a_comparison_says_what_a_group_waits_for(game):
    row = row_of("Asha", played().record)
    game.app.open(SideBySide(game.app, row, row))
    texts = []
    for deal in range(DEALS):
        game.scene.open_deal(deal)
        game.lay_out_anew()
        texts.append(game.text)
    assert "until a pure sequence" in " ".join(texts)


def after_a_void_deal(record):
    """Each seat throws what it draws, until the deal is void."""
    match, actions = replay(record), []
    while not match.results:
        drawn = match.deal and match.turn is not None and view_of(match, match.turn).drawn
        move = Discard(drawn) if drawn else Draw(Pile.CLOSED)
        actions.append(chance_action(match, record.number) or move)
        match = apply(match, actions[-1])
    return replace(record, actions=(*record.actions, *actions))


def test_a_void_deal_does_not_shift_the_deals_that_are_compared(game):
    start = new_contest(TERMS, Challenge(), "You")
    delayed = finished(replace(start, record=after_a_void_deal(start.record)))
    page = SideBySide(game.app, row_of("You", delayed.record), row_of("Ravi", played().record))
    for deal, net in enumerate(row_of("You", delayed.record).nets):
        page.open_deal(deal)
        assert page.turns[0][-1].deal.score_changes[0] == net
