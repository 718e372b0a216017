"""The hand holds still, a double click is one click, and what can be done shows by the cards."""

from random import Random

import pytest
from pygame import Vector2

from game.coach.practice.staging import your_turn
from game.engine.actions import Discard, Draw, Pile
from game.engine.match import apply, view_of
from game.hand.grouping import MAX_GROUPS, Hand
from game.hand.reading import read
from game.ui.table.layout import hand_layout, table_layout
from tests.engine.positions import dealt, passes

DREW_SIX = your_turn("5S 7S 8S | KS 2H 9H QH | 3C 4C 5C | KD 9D JK | 6S", "AD", "JD", "6S")


def double_click(game, point):
    game.click(point, pause=0.1)
    game.click(Vector2(point) + Vector2(3, 2))


@pytest.mark.parametrize("arranges", [False, True])
def test_a_draw_moves_no_card_and_a_discard_only_those_to_its_right(arranges):
    table, rng, match = table_layout((1280, 760), 2, 0, False), Random(0), dealt("", "")
    hand = Hand((), view_of(match, 0), lambda: True)

    def places():
        zones = hand_layout(table, [*map(len, hand.groups)], hand.spaced_for).zones
        return dict(zip(hand.cards, (rect for zone in zones for rect in zone.cards), strict=True))

    for _ in range(35):
        before, match = places(), apply(match, Draw(Pile.CLOSED))
        is_row_full = len(hand.groups) == MAX_GROUPS
        hand.follow(view := view_of(match, 0))
        assert is_row_full or hand.cards[-1] == view.drawn
        assert is_row_full or all(places()[card] == rect for card, rect in before.items())
        if arranges:
            hand.regroup(read(hand.groups, view.wild, view.rules).best.groups)
        before, index = places(), rng.randrange(14)
        left, match = hand.cards[:index], passes(apply(match, Discard(hand.cards[index])))
        hand.follow(view_of(match, 0))
        assert all(places()[card] == before[card] for card in left)


def test_a_card_drawn_into_a_group_moves_only_those_that_make_way(my_turn):
    before = [my_turn.spot(card) for card in ("4H", "9S", "KD")]
    my_turn.drag(my_turn.table.layout.open.center, my_turn.spot("KC") + Vector2(60, 0))
    assert "KD KC KH" in my_turn.hand
    assert [my_turn.spot(card) for card in ("4H", "9S", "KD")] == before


def test_a_double_click_selects_a_card_and_throws_nothing(game):
    game.stage(DREW_SIX)
    double_click(game, game.spot("6S"))
    assert len(game.live.view.hand) == 14 and game.state.chosen == (game.card("6S"),)
    game.click(game.spot("6S"))
    assert game.state.chosen == ()


def test_a_card_can_be_dragged_straight_after_it_is_clicked(game):
    game.stage(DREW_SIX)
    game.click(game.spot("KS"), pause=0.1)
    game.drag(game.spot("KS"), game.table.layout.open.center)
    assert "KS" not in game.hand


def test_a_double_click_on_a_label_moves_the_card_and_selects_nothing(game):
    game.stage(DREW_SIX)
    game.click(game.spot("6S"))
    double_click(game, game.hand_layout.zones[0].label.center)
    assert game.hand.startswith("5S 7S 8S 6S |") and game.state.chosen == ()


def test_a_double_click_flips_a_switch_once_and_two_slow_clicks_twice(game):
    game.button("Settings")
    double_click(game, game.controls["four-colour"].rect.center)
    assert game.app.settings.four_colour
    game.button("four-colour")
    assert not game.app.settings.four_colour


@pytest.mark.parametrize("is_tidy", [True, False])
def test_with_tidy_hand_a_click_on_the_lit_group_puts_the_new_card_there(game, is_tidy):
    game.stage(DREW_SIX, tidy=is_tidy)
    assert ("Click to add 6♠" in game.text) == is_tidy
    game.click(game.spot("7S"))
    assert game.hand.startswith("5S 6S 7S 8S |") == is_tidy and "Click to add" not in game.text


def test_discard_and_group_appear_just_above_the_raised_cards(game):
    game.stage(DREW_SIX)
    game.click(game.spot("KS"))
    button, card = game.controls["discard-raised"].rect, game.piece("card-KS.1").rect
    assert abs(button.centerx - card.centerx) < 1 and 0 < card.top - button.bottom < 30
    game.click(game.spot("KD"))
    assert "discard-raised" not in game.controls
    game.button("group-raised")
    assert game.hand.endswith("| KS KD")
    game.click(game.spot("QH"))
    game.button("discard-raised")
    assert "QH" not in game.hand


def test_a_questions_buttons_keep_clear_of_the_pointer(game):
    game.stage(your_turn("5S 7S 8S | KS 2H 9H QH | 3C 4C 5C | KD 9D | JK 6S", "AD", "JD", "6S"))
    game.click(game.spot("JK"))
    game.button("discard-raised")
    assert "Discard a joker?" in game.text
    assert game.app.canvas.controls.under(game.app.input.pointer.at) is None


def test_the_right_button_cancels_a_drag(game):
    game.stage(DREW_SIX)
    game.carry(game.spot("KS"), game.table.layout.open.center)
    game.right_click()
    game.release()
    assert "KS" in game.hand


@pytest.mark.parametrize("last", ["10H 10C 10D", "10H 10D 10D"])
def test_a_drawn_card_lands_apart_whether_or_not_the_last_group_is_good(game, last):
    game.stage(your_turn(f"4H 5H 6H | 9S JS QS KS | 2C 5C 8C | {last}", "AD", "JD"))
    game.key("c")
    assert game.live.hand.groups[-1] == (game.live.view.drawn,)
