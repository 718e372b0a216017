"""Shaky clicks, sloppy drags, and the one selection."""

import pygame
import pytest
from pygame import Vector2

from game.coach.practice.staging import your_turn
from game.engine.actions import Declare, Discard
from game.engine.cards import flatten
from game.engine.rules import CLUB
from game.engine.solver import best_arrangement
from game.engine.view import Did, Phase, Status
from game.storage.saved_match import SavedMatch
from game.ui.kit import theme
from game.ui.screens.navigation import take_seat
from game.ui.table.layout import hand_layout, table_layout
from tools.samples.matches import first_to_reach, new_record

DEALT = "4H 5H 6H | 9S 10S 7D QS | KD KC | 2C 3C | AD 8H"
WINNING = your_turn("4H 5H 6H | 9S 10S 7D QS | KD KC KH | 2C 3C 4C | 8H", "7C", "JD", "8H")
UNFINISHED = your_turn("4H 5H 6H | 9S 10S 7D QS | KD KC KH | 2C 3C | AD 8H", "7C", "JD", "8H")


def is_gold(game, name):
    game.move((5, 300))
    spot = (Vector2(game.controls[name].rect.midleft) + Vector2(8, 0)) * game.app.window.scale
    colour = game.app.window.surface.get_at(spot)
    return colour.r > 220 and theme.PRIMARY[1][1] <= colour.g and colour.b < 160


def last_thrown(game):
    return next(repr(e.card) for e in reversed(game.live.view.events) if e.did is Did.DISCARDED)


@pytest.mark.parametrize("slip", [(5, 0), (-7, 9), (0, -14)])
def test_a_click_that_slips_is_still_a_click(my_turn, slip):
    game, layout = my_turn, my_turn.table.layout
    for spot in (lambda: layout.closed.center, lambda: game.spot("AD"), lambda: layout.open.center):
        game.drag(spot(), Vector2(spot()) + slip)
    assert last_thrown(game) == "AD.1"


def test_a_card_lifted_from_a_pile_and_put_back_is_not_drawn(my_turn):
    pile = Vector2(my_turn.table.layout.open.center)
    my_turn.carry(pile, pile + Vector2(0, 200))
    my_turn.move(pile)
    my_turn.release()
    assert not my_turn.live.view.drawn


@pytest.mark.parametrize("steps", [1, 2, 9])
@pytest.mark.parametrize("group", range(5))
def test_a_slanting_drag_from_a_pile_onto_the_edge_of_a_group_joins_it(my_turn, group, steps):
    edge = Vector2(my_turn.hand_layout.zones[group].cards[-1].midright) - Vector2(1, 0)
    my_turn.carry(my_turn.table.layout.open.center, edge, steps)
    my_turn.release()
    groups = DEALT.split(" | ")
    groups[group] += " KH"
    assert my_turn.hand == " | ".join(groups)


@pytest.mark.parametrize(("corner", "off"), [("midright", (48, 0)), ("midtop", (0, -70))])
def test_a_card_let_go_within_half_a_card_of_a_group_joins_it(my_turn, corner, off):
    last = my_turn.hand_layout.zones[-1].rect
    my_turn.drag(my_turn.spot("KD"), Vector2(getattr(last, corner)) + off)
    assert "KD" in my_turn.hand.split(" | ")[-1] and len(my_turn.live.hand.groups) == 5


@pytest.mark.parametrize(("pause", "groups"), [(0.1, 5), (0.8, 6)])
def test_only_a_pause_over_a_gap_starts_a_group_there(my_turn, pause, groups):
    gap = Vector2(my_turn.hand_layout.zones[0].rect.midright) + Vector2(6, 0)
    my_turn.carry(my_turn.spot("AD"), gap)
    my_turn.wait(pause, step=0.1)
    my_turn.release()
    assert len(my_turn.live.hand.groups) == groups
    assert my_turn.hand.startswith("4H 5H 6H | AD |") == (groups == 6)


@pytest.mark.parametrize("off", [-4, 12])
def test_a_card_held_by_its_edge_and_let_go_by_the_open_pile_is_no_declaration(game, off):
    game.stage(UNFINISHED)
    game.drag(game.spot("AD"), Vector2(game.table.layout.open.midright) + Vector2(off, 0))
    assert last_thrown(game) == "AD.1"


def test_a_card_let_go_on_the_discard_button_is_discarded(game):
    game.stage(UNFINISHED)
    game.drag(game.spot("AD"), game.controls["discard"].rect.center)
    assert last_thrown(game) == "AD.1"


def test_a_card_that_covers_new_group_starts_one(game):
    game.stage(your_turn(DEALT.replace("|", ""), "7C", "JD"))
    game.drag(game.spot("KD"), Vector2(game.hand_layout.new_group.midleft) - Vector2(7, 0))
    assert game.hand.endswith("| KD")


@pytest.mark.parametrize("above", [30, 85])
def test_a_draw_let_go_on_the_felt_spoils_no_finished_group(my_turn, above):
    zone = my_turn.hand_layout.zones[1].rect
    my_turn.drag(my_turn.table.layout.closed.center, (zone.centerx, zone.top - above))
    assert my_turn.live.view.drawn and " | 9S 10S 7D QS | " in my_turn.hand


@pytest.mark.parametrize("pile", ["closed", "open"])
def test_a_double_click_on_a_pile_draws_and_does_not_scold(my_turn, pile):
    for _ in range(2):
        my_turn.click(getattr(my_turn.table.layout, pile).center, pause=0.1)
    assert my_turn.live.view.drawn and not my_turn.state.effects.toast


def test_a_discard_that_misses_the_pile_says_where_it_goes(game):
    game.stage(UNFINISHED)
    game.drag(game.spot("AD"), (200, 300))
    assert "let go on the open pile" in game.text and len(game.live.view.hand) == 14


@pytest.mark.parametrize("by_mouse", [False, True])
def test_after_a_draw_and_a_hint_the_raised_card_is_the_one_thrown(game, by_mouse):
    game.stage(your_turn("4H 5H | 9S 10S QS | KD KC | 2C 3C 6D | AD 8H 8S", "7C", "6H"))
    for key in "oh":
        game.key(key)
    game.settle()
    (raised,) = game.state.chosen
    assert raised == game.state.advice.move.card and str(raised) != "6H"
    game.button("discard") if by_mouse else game.key("d")
    assert last_thrown(game) == repr(raised)


@pytest.mark.parametrize("groups", ["3D 3S 3C | {rest} | 3D", "3D | {rest} | 3D 3S 3C"])
def test_of_twins_the_hint_raises_the_one_outside_a_finished_group(game, groups):
    game.stage(
        your_turn(groups.format(rest="4H 5H 6H | 9S 10S JS | 8C 9C 10C JC"), "7C", "QD", "JC")
    )
    game.key("h")
    game.settle()
    assert game.state.chosen in game.live.hand.groups


def test_a_click_on_another_card_replaces_the_hinted_one(game):
    game.stage(UNFINISHED)
    game.key("h")
    game.settle()
    game.click(game.spot("2C"))
    assert game.controls["discard"].label == "Discard 2♣"


def test_arrows_move_the_selection_and_space_keeps_a_card_in_it(my_turn):
    for key in ("right", "right", "space", "right", "right", "g"):
        my_turn.key(key)
    assert my_turn.hand.endswith("| 5H 9S")


@pytest.mark.parametrize(("card", "left"), [("AD", 13), ("5H", 14)])
def test_a_double_click_can_be_set_to_discard_unless_that_breaks_a_group(game, card, left):
    game.app.change_settings(double_click_discards=True)
    game.stage(UNFINISHED)
    for _ in range(2):
        game.click(game.spot(card), pause=0.1)
    assert len(game.live.view.hand) == left
    assert ("That would break a group" in game.text) == (left == 14)


@pytest.mark.parametrize("chosen", [None, "8H", "KD"])
def test_declare_is_the_gold_button_when_the_hand_can_win_and_then_it_wins(game, chosen):
    game.stage(WINNING)
    if chosen:
        game.click(game.spot(chosen))
    assert (is_gold(game, "declare"), is_gold(game, "discard")) == (True, False)
    game.button("declare")
    assert game.live.match.deal.winner == 0


def test_declare_stays_dark_on_any_other_discard(game):
    game.stage(UNFINISHED)
    game.click(game.spot("8H"))
    assert (is_gold(game, "declare"), is_gold(game, "discard")) == (False, True)


def test_a_show_that_would_cost_less_regrouped_is_questioned(game):
    def can_do_better(match):
        if (match.phase, match.turn) != (Phase.DECLARE, 0):
            return False
        return best_arrangement(match.deal.hands[0], match.deal.wild, CLUB).points < 30

    game.sit(first_to_reach(can_do_better, rules=CLUB))
    view = game.live.view
    game.button("show")
    game.button("Regroup and show")
    assert game.live.match.deal.points[0] == best_arrangement(view.hand, view.wild, CLUB).points


@pytest.mark.parametrize("tidy", [True, False])
def test_a_tidy_hand_is_dealt_sorted_and_keeps_its_sequences_in_order(game, tidy):
    game.app.change_settings(tidy_hand=tidy, animation="off")
    take_seat(game.app, SavedMatch(record=new_record(1)))
    assert (game.live.hand.groups == (game.live.view.hand,)) != tidy
    stage = your_turn("9S JS 4H 10S KD KC 2C 3C AD 8H 5D 6C QH", "7C", "JD")
    take_seat(game.app, SavedMatch(record=stage.record, groups=stage.groups))
    game.frame()
    for card in ("9S", "JS", "10S"):
        game.click(game.spot(card))
    game.click(game.hand_layout.new_group.center)
    assert game.hand.endswith("9S 10S JS" if tidy else "9S JS 10S")
    game.click(game.spot("9S"))
    game.key("right", pygame.KMOD_LSHIFT)
    assert not game.hand.endswith("9S JS 10S")


def test_tapping_the_outs_key_in_a_bots_turn_is_no_help_until_they_show(example):
    for _ in range(3):
        example.key("p")
    assert "on your turn" in example.text and not example.live.recorder.saved.helped
    example.wait_for_turn()
    assert "from winning" in example.text and example.live.recorder.saved.helped


@pytest.mark.parametrize("called_off", [False, True])
def test_a_drop_can_be_set_in_advance(example, called_off):
    example.button("drop")
    assert "If someone declares before then" in example.text
    example.button("Drop for 20")
    assert "you will drop on your turn" in example.text
    if called_off:
        example.button("Stay in")
    example.wait(4)
    assert (example.live.view.statuses[0] is Status.PLAYING) == called_off


def test_only_a_player_who_has_left_the_deal_sees_the_other_hands(game):
    game.sit(first_to_reach(lambda match: match.turn == 0, players=4))
    game.table.is_watching = True
    assert not game.state.watched and "watch" not in game.controls
    game.table.is_watching = False
    game.button("drop")
    game.button("go-on")
    game.key("w")
    hands = game.live.match.deal.hands
    assert {seat: {*flatten(hand.grouping)} for seat, hand in game.state.watched.items()} == {
        seat: {*hands[seat]} for seat in (1, 2, 3)
    }


@pytest.mark.parametrize("move", [Discard, Declare])
def test_a_question_covers_neither_the_piles_nor_the_hand(game, move):
    game.app.change_settings(text_size="large")
    game.stage(UNFINISHED)
    game.drag(
        game.spot("7D"), getattr(game.table.layout, "open" if move is Discard else "slot").center
    )
    layout = game.table.layout
    assert game.app.canvas.dialog_area.collidelist([layout.open, layout.hand]) < 0


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("groups", range(1, 9))
def test_fourteen_cards_stay_readable_in_the_smallest_window(groups, large):
    table = table_layout((1280, 800), 6, 0, large)
    hand = hand_layout(table, [15 - groups, *[1] * (groups - 1)], min(groups + 1, 8))
    assert hand.card_width >= 100 and hand.step >= 0.289 * hand.card_width
    assert all(table.area.contains(zone.rect) for zone in hand.zones)
    assert not hand.new_group or hand.new_group.left - hand.zones[-1].rect.right >= 52


def test_a_card_held_by_its_foot_and_laid_on_the_open_pile_is_discarded(game):
    game.stage(UNFINISHED)
    foot = Vector2(game.spot("AD").x, game.hand_layout.zones[0].cards[0].bottom - 5)
    game.drag(foot, Vector2(game.table.layout.open.midbottom) + Vector2(0, 55))
    assert last_thrown(game) == "AD.1"


def test_a_pure_sequence_among_loose_cards_is_pointed_out_before_the_first_draw(game):
    game.stage(your_turn("4H 5H 6H 9H | 9S 10S 7D QS | KD KC | 2C 3C | AD", "7C", "JD"))
    assert "You hold a pure sequence: 4♥ 5♥ 6♥" in game.text
    game.button("Arrange")
    assert "Your turn: draw from either pile" in game.text


def test_an_outs_panel_left_open_says_that_the_deal_is_not_rated(game):
    game.app.change_settings(outs_panel=True)
    game.sit(new_record(1, players=2))
    game.wait_for(lambda: game.live.is_helped)
    assert "will not count for your rating" in game.text
