from random import Random

from game.bots.roster import think
from game.engine.actions import Discard, Draw, Drop, Pile
from game.engine.record import Record
from game.engine.rules import CLUB, HOME, Format
from game.engine.scoreboard import Player
from game.engine.view import Phase
from game.play import live as live_module
from game.play.seating import player_for
from game.progress.statistics import load_statistics
from game.progress.trophies import trophies_in
from game.storage.history import NOTHING_IN_MEMORY, load_matches
from game.storage.saved_match import SavedMatch
from game.ui.screens.match.curtain import Curtain
from game.ui.screens.match.match_end import MatchEnd
from game.ui.screens.navigation import take_seat
from tools.harness.driver import Driver
from tools.people.hidden_hands import check_match
from tools.samples.at_random import random_move
from tools.samples.matches import played_until

ASHA, RAVI = Player("Asha"), Player("Ravi", portrait=3)


def record_of(*players, rules=HOME, format=Format.POOL_101, number=3):
    return Record(number=number, format=format, rules=rules, players=players)


def sit(game, record, reached=lambda match: match.turn == 0):
    take_seat(game.app, SavedMatch(record=played_until(record, reached)))
    game.wait(1)


def play_a_turn(game):
    game.button("lift")
    game.play(Draw(Pile.CLOSED))
    game.play(Discard(game.live.view.drawn))


def test_people_are_seated_in_new_game_and_keep_their_seats(game):
    game.go("new-game", "players-4", "seat-3")
    game.type("Asha")
    game.go("done", "guest")
    game.key("return")
    assert "Type a name first" in game.text
    game.type("Ravi")
    game.key("return")
    game.go("ada", "start")
    game.wait(1)
    assert [each.bot is None for each in game.live.players] == [True, False, True, False]
    assert game.live.players[1].bot == "ada" and game.live.players[2] == Player("Ravi", None, 1)
    assert isinstance(game.scene, Curtain) and game.table.names[0] == "Asha"


def test_a_turn_ends_with_tidying_then_a_curtain_that_the_same_press_cannot_lift(game):
    sit(game, record_of(ASHA, player_for("bo"), RAVI))
    play_a_turn(game)
    thrown = game.live.view.open_pile[-1]
    game.button("arrange")
    arranged = game.hand
    game.key("n")
    for key in ("return", "n", "c", "space"):
        game.key(key)
    assert isinstance(game.scene, Curtain) and not game.state.cards and game.live.seat == 2
    game.wait(6)
    assert "It is Ravi's turn" in game.text and "Asha drew from the deck and threw" in game.text
    assert thrown in [event.card for event in game.live.view.events] and "Bo " in game.text
    play_a_turn(game)
    game.go("pass-on", "lift")
    assert game.hand == arranged


def test_a_match_resumes_behind_the_curtain_with_each_persons_groups(home):
    with Driver(home) as game:
        sit(game, record_of(ASHA, RAVI))
        play_a_turn(game)
        game.go("arrange")
        hers = game.hand
        game.go("pass-on", "lift", "arrange")
        his = game.hand
    with Driver(home) as game:
        game.go("continue")
        game.wait(1)
        assert "It is Ravi's turn" in game.text and game.live.view.turned is None
        game.button("lift")
        assert game.hand == his
        game.play(Draw(Pile.CLOSED))
        game.play(Discard(game.live.view.drawn))
        game.go("pass-on", "lift")
        assert game.hand == hers


def test_nobody_watches_the_hands_while_a_person_plays_and_one_person_gets_no_curtain(game):
    sit(game, record_of(ASHA, RAVI, player_for("bo"), player_for("gopal")))
    game.button("lift")
    game.play(Drop())
    assert game.live.shown_hands is None and "watch" not in game.controls
    game.button("pass-on")
    play_a_turn(game)
    assert "pass-on" not in game.controls
    game.wait_for_turn()
    game.play(Drop())
    assert game.live.deal_over or (game.live.shown_hands and "watch" in game.controls)


def test_the_match_number_waits_for_the_end(game):
    sit(game, record_of(ASHA, RAVI, format=Format.POINTS, number=987654), lambda m: m.results)
    game.go("scores")
    assert "987654" not in game.text
    game.go("close", "menu")
    assert "987654" not in game.text
    game.go("leave-the-match")
    game.settle()
    assert isinstance(game.scene, MatchEnd) and "987654" not in game.text


def test_shows_and_rejoins_go_round_and_the_match_counts_for_nothing(game, home):
    game.app.change_settings(animation="off")
    take_seat(game.app, SavedMatch(record=record_of(ASHA, RAVI, ASHA, rules=CLUB, number=4)))
    curtained, rng = set(), Random(0)
    while not isinstance(game.scene, MatchEnd):
        game.frame(seconds=1)
        live = game.live
        if isinstance(game.scene, Curtain):
            curtained.add(live.view.phase)
            game.frame(seconds=1)
            game.controls["lift"].press()
        elif live.deal_over:
            game.way_on()
        elif live.my_turn:
            is_rash = live.seat == 0 and len(live.match.results) == 0
            live.play(
                random_move(live.view, rng, 1) if is_rash else think("mindist", live.view, rng).move
            )
        elif live.waiting_person is not None:
            game.controls["pass-on"].press()
    game.settle()
    assert curtained == {Phase.DRAW, Phase.DECLARE, Phase.REJOIN}
    assert (
        "Asha (2)" in game.text and "counts for no rating" in game.text and "You" not in game.text
    )
    matches, _ = load_matches(home, NOTHING_IN_MEMORY)
    assert len(matches) == 1 and not trophies_in(matches)
    assert load_statistics(home).overall.deals == 0


def test_each_person_reviews_their_own_play(game):
    sit(game, record_of(ASHA, player_for("bo"), RAVI), lambda match: match.results)
    game.button("review")
    seats = []
    for _ in range(3):
        game.settle()
        seats.append(game.scene.review.seat)
        game.button("next-person")
    assert seats == [0, 2, 0]


def test_swapping_hidden_cards_changes_no_pixel_sound_or_text(game, monkeypatch):
    game.app.change_settings(tips=False)
    tally = check_match(game, 1, every=23)
    assert tally["frames compared"] > 20 and not tally["leaks"]
    monkeypatch.setattr(live_module, "onlookers_view", live_module.view_of)
    assert check_match(game, 1, every=1000)["leaks"]


def test_pausing_hides_the_hand_until_its_owner_is_back(game):
    sit(game, record_of(Player("You"), RAVI))
    game.go("lift", "menu")
    assert not game.state.cards and "Player 1's settings" in game.text
    game.go("resume")
    game.go("lift")
    assert len(game.state.cards) == 13
