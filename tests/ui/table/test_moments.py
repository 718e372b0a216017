"""The start of a deal and its end, played out on the table."""

import pygame
import pytest
from msgspec.structs import replace
from pygame import Vector2

from game.coach.practice.staging import your_turn
from game.engine.actions import Draw, Drop, Pile
from game.engine.rules import CLUB, Format
from game.engine.view import Phase, Status
from game.play.wins import Win, kind_of_win
from game.storage.saved_match import SavedMatch
from game.ui.screens.navigation import take_seat
from game.ui.table.drawing.showdown.chips import chips_in_flight
from game.ui.table.drawing.showdown.showdown import draw_over_showdown
from game.ui.table.input import commands
from game.words.cards import wild_text
from game.words.results.outcomes import brief_reason
from tests.ui.table.test_forgiving_hand import WINNING
from tools.samples.matches import first_to_reach, new_record

STEP = 0.1


def film(game):
    """The words on the table in each frame of the moment."""
    frames = [game.text]
    while game.table.moment_player.is_playing:
        game.frame(seconds=STEP)
        frames.append(game.text)
    return frames


def first_with(words, frames):
    return next(place for place, text in enumerate(frames) if words in text)


def deal(game, number=1):
    take_seat(game.app, SavedMatch(record=new_record(number, players=3)))
    game.frame()


def declare(game, format=Format.POOL_101):
    game.stage(replace(WINNING, record=replace(WINNING.record, format=format)))
    game.key("f")


@pytest.fixture
def heard(game, monkeypatch):
    names = []
    monkeypatch.setattr(game.app.sounds, "play", lambda name, _: names.append(name))
    return names


def test_the_start_takes_under_three_seconds_and_gives_nothing_away_early(game):
    deal(game)
    frames = film(game)
    assert 2 < len(frames) * STEP <= 3.1 and not game.live.view.events
    assert 0 < first_with("the toss with", frames) < len(frames) - 1
    for revealed in (wild_text(game.live.view.wild), "Second sequence"):
        assert first_with(revealed, frames) == len(frames) - 1


def test_the_wild_cards_are_not_set_apart_before_the_cut(game):
    deal(game, 2)
    wild = game.live.view.wild
    assert any(card.rank == wild for card in game.live.hand.groups[-1])
    while game.state.opening:
        groups = game.state.shown_groups
        assert len(groups) == 1 or all(len({card.suit for card in each}) == 1 for each in groups)
        game.frame(seconds=STEP)


def test_a_card_can_be_taken_hold_of_while_the_hand_is_still_sorting(game):
    deal(game)
    game.wait(2.3, step=STEP)
    first = game.state.shown_groups[0][0]
    assert game.state.opening
    game.press(game.spot(first))
    game.move(game.hand_layout.new_group.center)
    game.release()
    assert game.live.hand.groups[-1] == (first,)


def test_a_declaration_plays_in_order_and_in_under_five_seconds(game, heard):
    declare(game)
    frames, paid = film(game), game.live.match.deal.points[1]
    assert 3 < len(frames) * STEP < 5
    order = [
        "Rummy!",
        brief_reason(game.live.match.deal.outcomes[1], game.live.view.rules),
        f"+{paid}",
        f" {paid} Ada +",
        "Next deal",
    ]
    places = [first_with(words, frames) for words in order]
    assert places == sorted(set(places)) and places[0] > 0
    assert heard.count("win") == 1 and "declare" in heard


def test_the_winner_of_a_points_deal_sees_what_they_collect(game):
    declare(game, Format.POINTS)
    assert f"collect {game.live.match.scores[0]} points" in film(game)[-1]


@pytest.mark.parametrize(
    "skip", [lambda game: game.key("return"), lambda game: game.click((600, 90))]
)
def test_a_click_or_a_key_skips_a_moment_and_does_nothing_else(game, heard, skip):
    declare(game)
    skip(game)
    assert "next-deal" in game.controls and game.live.deal_over and heard.count("win") == 1


def test_a_double_click_that_skips_does_not_press_the_button_that_appears(game):
    declare(game)
    for _ in range(2):
        game.click(game.table.layout.bar.move(-90, 0).midright, pause=0.05)
    assert "next-deal" in game.controls


def test_with_animation_off_a_moment_takes_no_time(game):
    game.app.change_settings(animation="off")
    declare(game)
    game.button("next-deal")
    assert game.state.moment is None and game.live.view.deal_number == 2


def test_the_first_pure_sequence_gets_more_than_a_later_group(game, heard):
    hand = replace(WINNING, groups=(tuple(card for group in WINNING.groups for card in group),))
    game.stage(hand)
    for cards in (("KD", "KC", "KH"), ("4H", "5H", "6H"), ("2C", "3C", "4C")):
        game.gather(*cards)
    assert [name for name in heard if name in ("group", "pure")] == ["group", "pure", "group"]


def test_a_seat_is_marked_out_and_then_back_in_never_both(game):
    game.sit(
        first_to_reach(lambda m: (m.phase, m.turn) == (Phase.REJOIN, 0), players=3, rules=CLUB)
    )
    assert "Out" in game.text.split() and "Back in" not in game.text
    game.button("rejoin")
    assert "Out" not in game.text.split() and "Back in" in game.text


def test_a_refusal_has_its_own_sound(example, heard):
    example.play(Draw(Pile.CLOSED))
    assert heard[0] == "refuse"


def test_skip_does_not_lie_where_next_deal_will_be(game):
    def is_well_under_way(match):
        if (match.turn, match.phase) != (0, Phase.DRAW):
            return False
        return match.deal.turns > 5 and match.deal.statuses.count(Status.PLAYING) > 2

    game.sit(first_to_reach(is_well_under_way, players=4))
    game.play(Drop())
    skip = game.controls["skip-to-the-result"].rect
    game.button("skip-to-the-result")
    assert "Skipping" in game.text
    game.wait_for(lambda: "next-deal" in game.controls)
    assert not skip.colliderect(game.controls["next-deal"].rect)


def test_a_player_who_is_knocked_out_is_told_so(game):
    game.sit(first_to_reach(lambda match: not match.still_in[0]))
    assert f"You are out, on {game.live.view.scores[0]} points." in game.text


def test_what_is_reused_from_frame_to_frame_is_what_would_be_drawn_anew(game):
    declare(game)
    for _ in range(42):
        game.frame(seconds=0.18)
        shown = game.app.window.surface.copy()
        game.app.canvas = game.app._blank_canvas()
        game.app.window.repaint_all()
        game.frame(pygame.Event(pygame.WINDOWEXPOSED), seconds=0)
        assert game.app.window.surface.get_buffer().raw == shown.get_buffer().raw
        if "next-deal" in game.controls:
            game.key("return")
    assert game.live.view.deal_number == 2


def test_chips_travel_and_the_petals_are_gone_when_the_showdown_ends(game):
    declare(game, Format.POINTS)
    in_flight = []
    while game.table.moment_player.is_playing:
        game.frame(seconds=STEP)
        in_flight += chips_in_flight(game.state.showdown, game.table.layout)
    loser, own = game.table.layout.seats[1].plate, game.table.layout.bar
    assert in_flight[0].y < loser.bottom + 150 and in_flight[-1].y > own.top - 60
    ui = game.app._blank_canvas()
    draw_over_showdown(ui, game.state, game.table.layout, None)
    assert not ui.items


@pytest.mark.parametrize(
    ("win", "words"),
    [(Win.QUICK, "In just"), (Win.BIG, "A big win"), (Win.NARROW, "Just ahead of Ada")],
)
def test_a_quick_a_big_and_a_narrow_win_differ(game, win, words):
    def is_such_a_win(match):
        return match.results and match.deal.winner == 0 and kind_of_win(match.deal) is win

    game.sit(first_to_reach(is_such_a_win))
    assert words in game.text


def test_a_rivals_declaration_marks_their_seat_while_the_player_must_show(game):
    game.sit(first_to_reach(lambda m: (m.phase, m.turn) == (Phase.DECLARE, 0), rules=CLUB))
    assert "Declared" in game.text.split() and "show" in game.controls
    game.app.change_settings(outs_panel=True)
    game.settle()
    assert game.state.outs is None  # No card can be drawn any more.


def test_a_click_never_reaches_a_button_that_is_drawn_late(game):
    declare(game)
    game.wait(4.7, step=STEP)
    while game.table.moment_player.is_playing:
        game.frame()
    assert game.app.canvas.is_late and "next-deal" not in game.controls
    game.click(game.table.layout.main_button.center)
    assert game.live.view.deal_number == 2


def test_a_moment_runs_at_the_monitors_rate(game, monkeypatch):
    monkeypatch.setattr("game.ui.sdl.refresh_rate", lambda _: 144)
    declare(game)
    game.wait(2.5)
    assert game.table.moment_player.is_playing and game.app.frame_rate == 144
    game.wait(4)
    assert game.app.frame_rate < 60


def test_a_drop_can_skip_on_to_the_next_deal_in_two_presses(game):
    game.sit(first_to_reach(lambda match: match.turn == 0, players=4))
    game.go("drop", "skip-on")
    game.wait_for(lambda: game.live.view.deal_number == 2)
    assert "wins deal 1" not in game.text  # The dealt cards would fly across it.
    game.wait(1)
    assert "wins deal 1" in game.text and game.live.view.scores[0] == 20


def test_skipping_on_stops_at_a_result_that_ends_the_match(game):
    def is_last_deal(match):
        return match.turn == 0 and match.deals_scored == 1 and match.phase is Phase.DRAW

    game.sit(first_to_reach(is_last_deal, players=3, format=Format.DEALS_2))
    game.go("drop", "skip-on")
    game.wait_for(lambda: "final-standings" in game.controls)
    assert game.live.view.deal_number == 2


@pytest.mark.parametrize("picks_up", [True, False])
def test_picking_up_a_card_ends_the_flash_and_the_glides(game, picks_up):
    game.stage(your_turn("KD 4H 9S 2C 5H JD 7C QS 6H 3D 10C AS 8D", "7S", "QD"))
    game.table.do(commands.arrange(game.state))
    game.frame()
    card = game.live.hand.cards[-1]
    if picks_up:
        game.carry(game.spot(card), Vector2(game.spot(card)) - (0, 200), steps=1)
    assert (game.state.effects.flash is None) == picks_up
    first, at = game.live.hand.cards[0], game.hand_layout.zones[0].cards[0]
    pose = game.table.effects.sprites.move(game.app.canvas, first, at.center, at.w)
    assert (pose.centre == at.center) == picks_up


def test_a_rivals_move_in_a_drag_is_drawn_one_frame_later(game):
    game.sit(first_to_reach(lambda match: match.turn == 1, players=3))
    game.carry(game.spot(game.live.hand.cards[0]), game.table.layout.hand.midtop)
    events = game.live.view.events
    game.wait_for(lambda: game.live.view.events != events)
    assert not game.app.canvas.moving
    game.frame()
    assert game.app.canvas.moving and game.state.drag
