"""Faults that other card games have shipped."""

import pygame
import pytest
from pygame import Vector2

from game.coach.practice.staging import your_turn
from game.engine.actions import Discard, Draw, Drop, Pile
from game.engine.view import Phase
from game.ui.screens.learn.learn import Learn

DEALT = "4H 5H 6H | 9S 10S 7D QS | KD KC | 2C 3C | AD 8H"


def finishes_a_turn(game):
    game.wait_for_turn()
    turns = game.live.view.turns
    game.play(Draw(Pile.CLOSED))
    game.play(Discard(game.card("AD")))
    return game.live.view.turns > turns


def test_grouping_before_the_first_draw_does_not_freeze_play(my_turn):
    my_turn.gather("8H", "KD")
    assert my_turn.hand.endswith("| 8H KD")
    assert finishes_a_turn(my_turn)


def test_a_drag_held_through_a_bots_turn_stops_neither(example):
    example.carry(example.spot("8H"), example.hand_layout.new_group.center)
    assert not example.live.my_turn
    example.wait_for_turn()
    example.release()
    assert example.hand.endswith("| AD | 8H")
    assert finishes_a_turn(example)


def release_over_nothing(game):
    game.release()


def release_outside(game):
    game.move((-30, 600))
    game.release()


def lose_the_release(game):
    game.button_down = False


ENDINGS = (
    release_over_nothing,
    release_outside,
    lose_the_release,
    lambda game: game.key("escape"),
    lambda game: game.send(pygame.WINDOWFOCUSLOST),
    lambda game: game.resize((1000, 640)),
)


@pytest.mark.parametrize("end", ENDINGS)
def test_a_dropped_card_stops_following_the_mouse(my_turn, end):
    game = my_turn
    game.carry(game.spot("5H"), (200, 300))
    assert game.state.drag
    end(game)
    game.move(game.spot("AD"))
    assert game.state.drag is None
    game.release()
    assert (game.hand, game.scene) == (DEALT, game.table)
    assert finishes_a_turn(game)


def test_the_end_of_the_deal_cancels_a_drag(game):
    stage = your_turn(DEALT, "7C", "JD")
    game.sit(stage.record, stage.groups, [Drop()])
    game.play(Draw(Pile.CLOSED))
    game.press(game.spot("AD"))
    game.move(game.table.layout.open.center)
    game.release()
    game.carry(game.spot("5H"), game.spot("8H"))
    before = game.hand
    game.wait_for(lambda: game.live.deal_over)
    game.release()
    assert (game.state.drag, game.hand) == (None, before)


@pytest.mark.parametrize("pile", ["closed", "open"])
def test_rapid_clicks_draw_one_card_and_leave_it_alive(my_turn, pile):
    game = my_turn
    for _ in range(3):
        game.click(getattr(game.table.layout, pile).center, pause=0.01)
    drawn = game.live.view.drawn
    assert (len(game.live.hand.cards), game.live.view.phase) == (14, Phase.DISCARD)
    game.drag(game.spot(drawn), game.table.layout.open.center)
    assert game.live.view.open_pile[-1] == drawn


def test_a_triple_click_on_the_open_pile_does_not_throw_a_selected_card(my_turn):
    my_turn.click(my_turn.spot("KD"))
    for _ in range(3):
        my_turn.click(my_turn.table.layout.open.center, pause=0.01)
    assert len(my_turn.live.hand.cards) == 14


def test_moving_one_four_of_hearts_leaves_its_twin(game):
    game.stage(your_turn("4H 5H 6H | 4H 4S 4C | KD KC 2C 3C AD 8H 9S QS", "7C", "JD", "QS"))
    game.drag_beside("4H.2", "QS")
    assert repr(game.live.hand.groups[0]) == "(4H.1, 5H.1, 6H.1)"
    assert game.hand == "4H 5H 6H | 4S 4C | KD KC 2C 3C AD 8H 9S QS 4H"
    game.play(Discard(game.card("4H.1")))
    assert repr(game.live.hand.cards[-1]) == "4H.2" and game.hand.startswith("5H 6H |")


def test_nothing_but_the_player_reorders_the_hand(my_turn):
    game = my_turn
    game.drag(game.spot("6H"), game.spot("4H") - Vector2(4, 0))
    mine = DEALT.replace("4H 5H 6H", "6H 4H 5H")
    game.play(Draw(Pile.OPEN))
    assert game.hand == f"{mine} | KH" and "new" in game.text
    game.play(Discard(game.card("KH")))
    game.wait_for_turn()
    assert game.hand == mine


def test_the_second_click_of_a_double_click_presses_nothing_new(game):
    game.click(game.controls["learn"].rect.center, pause=0.1)
    assert game.app.canvas.controls.under(game.app.input.pointer.at)
    game.click(game.app.input.pointer.at)
    assert isinstance(game.scene, Learn) and not game.scene.is_waiting
