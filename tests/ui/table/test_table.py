import pygame
import pytest

from game.coach.practice.staging import your_turn
from game.engine.actions import Declare, Discard, Draw, Pile
from game.engine.view import Status

DEALT = "4H 5H 6H | 9S 10S 7D QS | KD KC | 2C 3C | AD 8H"
WINNING = your_turn("4H 5H 6H | 9S 10S 7D QS | KD KC KH | 2C 3C 4C | 8H", "7C", "JD", "8H")
UNFINISHED = your_turn("4H 5H 6H | 9S 10S 7D QS | KD KC KH | 2C 3C | AD 8H", "7C", "JD", "8H")


def test_zones_say_what_they_are_and_what_they_would_become(my_turn):
    for words in (
        "Pure sequence",
        "Sequence",
        "One short · 20",
        "Loose · 18",
        "43 points in hand",
        "J♠",
    ):
        assert words in my_turn.text
    my_turn.carry(my_turn.spot("7D"), my_turn.spot("KC"))
    my_turn.settle()
    assert "Makes a set" in my_turn.text
    my_turn.key("escape")
    my_turn.gather("5H")
    assert "needs a pure sequence" in my_turn.text


def test_selected_cards_drag_together(my_turn):
    for card in ("KD", "AD"):
        my_turn.click(my_turn.spot(card))
    my_turn.drag(my_turn.spot("AD"), my_turn.hand_layout.new_group.center)
    assert my_turn.hand == "4H 5H 6H | 9S 10S 7D QS | KC | 2C 3C | 8H | KD AD"


def test_a_group_drags_whole_by_its_label(my_turn):
    zones = my_turn.hand_layout.zones
    my_turn.drag(zones[2].label.center, zones[0].label.midleft)
    assert my_turn.hand == "KD KC | 4H 5H 6H | 9S 10S 7D QS | 2C 3C | AD 8H"


def test_sort_arrange_and_undo(my_turn):
    my_turn.button("Sort")
    assert my_turn.hand == "4H 5H 6H | 9S 10S 7D QS | 8H | 2C 3C KC | KD AD"
    my_turn.button("Sort")
    assert my_turn.hand == "4H 5H 6H | 9S 10S 7D QS | 2C 3C 8H KC KD AD"
    my_turn.button("Arrange")
    assert my_turn.state.reading.hand.points == 43
    for _ in range(4):
        my_turn.button("Undo")
    assert my_turn.hand == DEALT and "Nothing to undo" in my_turn.text


def test_a_ninth_group_is_refused(my_turn):
    for card in ("4H", "9S", "10S", "KD"):
        my_turn.click(my_turn.spot(card))
        my_turn.key("g")
    assert len(my_turn.live.hand.groups) == 8 and "at most eight groups" in my_turn.text


def test_a_refused_move_says_why(example):
    example.click(example.table.layout.closed.center)
    assert "Wait for your turn" in example.text
    example.wait_for_turn()
    example.drag(example.spot("AD"), example.table.layout.open.center)
    assert "Draw a card first" in example.text and example.hand == DEALT


def test_a_turn_by_clicks_alone(my_turn):
    game = my_turn
    game.click(game.table.layout.open.center)
    game.click(game.spot("KH"))
    game.click(game.hand_layout.zones[2].label.center)
    game.click(game.spot("AD"))
    game.button("Discard A♦")
    assert game.hand == "4H 5H 6H | 9S 10S 7D QS | KD KC KH | 2C 3C | 8H"


def test_the_worked_example_by_keyboard_alone(my_turn):
    game = my_turn
    for key in ("o", "3", "right", "right", "right", "d"):
        game.key(key)
    game.wait_for_turn()
    game.key("c")
    game.key("4")
    game.key("left", pygame.KMOD_LCTRL)
    assert game.hand == "4H 5H 6H | 9S 10S 7D QS | 2C 3C 4C | KD KC KH | 8H"
    game.key("f")
    game.wait(5)
    game.key("return")
    assert (game.live.match.scores, game.live.view.deal_number) == ((0, 80, 23), 2)


@pytest.mark.parametrize(
    ("guard", "stage", "card", "slot", "question"),
    [
        ("guard_joker", UNFINISHED, "7D", "open", "Discard a joker?"),
        ("guard_missed_win", WINNING, "8H", "open", "You can declare now"),
        ("guard_declaration", UNFINISHED, "8H", "slot", "This declaration would fail"),
    ],
)
@pytest.mark.parametrize("on", [True, False])
def test_each_guard_asks_first_unless_it_is_off(game, guard, stage, card, slot, question, on):
    game.app.change_settings(**{guard: on})
    game.stage(stage)
    game.drag(game.spot(card), getattr(game.table.layout, slot).center)
    assert (question in game.text, len(game.live.view.hand)) == (on, 13 + on)


def test_the_missed_win_guard_offers_the_win(game):
    game.stage(WINNING)
    game.drag(game.spot("KD"), game.table.layout.open.center)
    game.button("Declare and win")
    assert game.live.match.deal.winner == 0


def test_drop_always_asks(my_turn):
    my_turn.button("drop")
    my_turn.key("return")
    assert my_turn.live.view.statuses[0] is Status.PLAYING
    my_turn.button("drop")
    my_turn.button("Drop for 20")
    assert my_turn.live.view.statuses[0] is Status.DROPPED
    assert "Dropped: 20 points" in my_turn.text


def test_the_menu_pauses_play(example):
    example.key("escape")
    example.wait(20)
    assert not example.live.view.events and "leave-the-match" in example.controls


def test_taken_cards_stay_by_the_seat_and_discards_lists_them(game):
    game.stage(your_turn(DEALT, "7C", "JD", ada_threw="QC"))
    assert "threw Q♣ holds J♦" in game.text
    game.button("Discards")
    assert "Ada threw Q♣ took J♦" in game.text
    layout = game.table.layout
    assert not game.app.canvas.dialog_area.colliderect(layout.hand)
    game.button("by-suit-true")
    assert "♣ Q♣" in game.text
    game.key("v")
    assert game.scene is game.table


def test_a_hint_points_at_the_move_and_marks_the_deal_as_helped(game):
    game.stage(WINNING)
    game.key("h")
    game.settle()
    assert game.state.advice.move == Declare(game.card("8H"))
    assert "8♥" in game.text and game.live.recorder.saved.helped == (0,)


def test_the_outs_panel_lists_the_cards_that_help(game):
    game.stage(UNFINISHED)
    game.button("Cards I need")
    game.settle()
    assert "1 card from winning" in game.text and "Any of these wins" in game.text
    game.button("Hint")
    game.settle()
    assert game.state.outs.plan.thrown.face == game.state.advice.move.card.face
    assert {"AC", "4C", "JK"} <= {str(face) for face in game.state.outs.first}


def test_a_hand_with_no_points_and_one_sequence_is_told_what_it_lacks_and_all_that_wins(game):
    game.stage(your_turn("4S 5S 6S | AS AC AD | KS KC 3H | 10H 10C 3S | 3H", "3D", "AD"))
    game.button("Cards I need")
    game.settle()
    assert "your groups need a second sequence" in game.text
    assert "Any of these wins" in game.text and "Q♥" in game.text


def test_the_tutor_stops_a_clearly_bad_move_and_lets_a_good_one_by(game):
    game.app.change_settings(tutor=True)
    for answer, cards_left in (("Rethink", 14), ("Play anyway", 13), ("Show me", 14)):
        game.stage(UNFINISHED)
        game.drag(game.spot("5H"), game.table.layout.open.center)
        game.button(answer)
        assert len(game.live.view.hand) == cards_left
    game.drag(game.spot(game.state.advice.move.card), game.table.layout.open.center)
    assert len(game.live.view.hand) == 13


def test_a_move_waits_for_the_disk_without_holding_up_the_frames(my_turn):
    game = my_turn
    game.disk.delay = lambda: 60
    game.key("s")
    game.play(Draw(Pile.CLOSED))
    game.play(Draw(Pile.OPEN))
    game.gather("AD")
    assert game.hand.endswith("| AD") and len(game.live.view.hand) == 13
    game.disk.delay = lambda: 0
    game.frame(seconds=60)
    assert len(game.live.view.hand) == 14
    game.play(Discard(game.card("AD")))
    assert len(game.live.view.hand) == 13


def test_a_bot_waits_for_the_disk_so_that_a_kill_costs_one_action_at_most(example):
    example.disk.delay = lambda: 60
    example.wait(20)
    assert len(example.live.view.events) == 1


@pytest.mark.parametrize("gap", [0.02, 0.12, 0.2])
def test_a_key_pressed_twice_on_a_slow_disk_with_the_tutor_draws_one_card(my_turn, gap):
    game = my_turn
    game.app.change_settings(tutor=True)
    game.disk.delay, game.thinking.delay = (lambda: 0.15), (lambda: 0.05)
    for _ in range(2):
        game.key("o")
        game.wait(gap, step=0.01)
    game.wait(1, step=0.01)
    assert len(game.live.view.hand) == 14


def test_a_player_who_knows_rummy_is_asked_once_before_help_unrates_a_deal(game):
    game.app.change_settings(tips=False)
    game.stage(your_turn(DEALT, "7C", "JD"))
    game.button("hint")
    assert "does not count for your rating" in game.text
    game.button("go-back")
    assert not game.live.is_helped
    game.go("hint", "go-on")
    assert game.live.is_helped
    game.stage(your_turn(DEALT, "7C", "JD"))
    game.button("hint")
    assert game.scene is game.table and game.live.is_helped
