"""Playing by keys and ear."""

import pytest
from msgspec.structs import asdict, replace

from game.coach.lessons import lessons
from game.coach.practice.staging import your_turn
from game.engine.record import replay
from game.engine.rules import HOME
from game.storage.help_levels import HELP_LEVELS
from game.ui.screens.navigation import open_lessons, start_match
from game.ui.screens.review.review import Review
from game.ui.screens.title.first_launch import greet_a_newcomer
from game.ui.speech_library import NO_SERVICE
from game.ui.table.controller import Table
from game.ui.table.selection import Selection
from game.words.spoken.cards import in_words
from tools.samples.matches import first_to_reach, new_record

HAND = "4H 5H 6H | 9S 10S | KD KC KH | 2C 3C | AD 8H 7D"


@pytest.fixture
def ear(game):
    """Presses keys, and returns what the last one caused to be said."""
    game.app.change_settings(speech="table", tips=False)
    game.frame()

    def press(*keys):
        for key in keys:
            game.heard()
            game.key(key)
        return game.heard()

    return press


def sit(game):
    stage = your_turn(HAND, "7C", "5D")
    game.stage(stage)


@pytest.mark.parametrize(
    ("shown", "spoken"),
    [
        ("Take 10♥: 9♥ 10♥ joker", "Take ten of hearts: nine of hearts, ten of hearts, joker"),
        ("Joker Q♣", "Joker, queen of clubs"),
        ("Hearts ♥ are one suit. Look for ♦.", "Hearts are one suit. Look for diamonds."),
        ("Loose · 12", "Loose, 12"),
        ("{card} <b>A & K</b>", "{card} <b>A & K</b>"),
    ],
)
def test_signs_are_spelt_out_and_other_text_is_left_alone(shown, spoken):
    assert in_words(shown) == spoken


def test_the_first_launch_offers_speech_aloud_and_both_aids_by_key(game):
    greet_a_newcomer(game.app)
    game.frame()
    assert game.heard() == ["Indian Rummy. To play by ear, press F2."]
    assert {"large-view", "speak"} <= game.controls.keys()
    game.key("f2")
    assert game.heard()[-1] == "English, button"
    game.key("f3")
    assert game.app.store.settings.large_view and game.app.store.settings.is_by_ear


def test_nothing_is_said_or_outlined_while_speech_is_off(game):
    sit(game)
    game.key("c")
    assert not game.heard() and not game.app.canvas.outline


def test_a_control_says_its_name_kind_and_state_and_then_only_what_changes(game, ear):
    game.go("settings")
    game.app.canvas.controls.focus_on(game.controls["tidy-hand"])
    assert ear("left shift")[0].startswith("Tidy hand, switch, on, Cards are dealt sorted")
    assert ear("space") == ["off"]


def test_the_setting_says_what_is_missing(game, ear):
    game.go("settings")
    game.app.voice.trouble = NO_SERVICE
    game.frame()
    assert "speech-dispatcher" in game.text


def test_arrows_go_by_group_and_by_card_and_a_moved_card_reads_its_group(game, ear):
    sit(game)
    assert ear("down", "down") == ["Group 2, one short: nine of spades, ten of spades"]
    assert ear("right") == ["ten of spades"]
    assert ear("right") == ["king of diamonds. Group 3, Set"]
    assert ear("up", "up", "left") == ["seven of diamonds, wild. Group 5, Loose"]
    assert ear("2") == ["Group 2, Sequence: nine of spades, ten of spades, wild seven of diamonds"]
    assert ear("e")[0] == "Group 1, Pure sequence: four, five, six of hearts"


def test_a_key_cuts_speech_short_and_a_refusal_is_said_each_time(game, ear):
    sit(game)
    hushes = game.app.voice.hushes
    assert ear("d") == ear("d") == ["Draw a card first"]
    assert game.app.voice.hushes == hushes + 2


def test_unaided_speech_tells_no_label_no_points_and_no_pick_up(game, ear):
    game.app.change_settings(**asdict(HELP_LEVELS["unaided"]))
    record = first_to_reach(lambda match: match.turn == 0 and len(match.deal.events) > 30)
    game.sit(record)
    said = " ".join([*game.heard(), *ear("s"), *ear("e"), *ear("t"), *ear("down")])
    assert "Group 1: " in said
    assert not any(word in said for word in ("Loose", "equence", "short", "points", "holds"))


def test_a_closed_joker_is_not_given_away(game, ear):
    game.sit(first_to_reach(lambda match: match.deal and 0 not in match.deal.seen, rules=HOME))
    said = " ".join([*game.heard(), *ear("e"), *ear("j")])
    assert "Closed joker" in said and "wild" not in said


def test_every_move_of_quick_bots_is_said_once_and_in_order(game, ear):
    game.app.change_settings(speech="calls", bot_pace="brisk")
    game.sit(first_to_reach(lambda match: match.turn == 1, players=6))
    start, _ = len(game.live.view.events), game.heard()
    game.wait_for_turn()
    view, names = game.live.view, game.state.names
    movers = [names[e.seat] for e in view.events[start:] if e.card]
    assert len(movers) >= 3 and [line.split()[0] for line in game.heard()] == movers
    assert ear("c") == []


def test_arrows_pass_over_wrong_cards_in_a_lesson_until_space_picks_one(game, ear):
    open_lessons(game.app).start(lessons()[0])
    assert "then press Space" in ear("return")[-1]
    assert ear("right", "right") == ["six of spades"]
    assert ear("space")[0].startswith("Not yet")
    assert ear("right") == ["nine of spades"]
    assert ear("space")[0].startswith("Not yet")
    assert not ear("down", "space")[0].startswith("Not yet")


def test_a_lesson_is_done_once_its_last_step_is_solved_however_it_is_left(game):
    open_lessons(game.app).start(lessons()[0])
    series = game.table.mode.series
    game.frame()
    assert not game.app.settings.lessons_done
    series.step = len(series.lesson.exercises) - 1
    game.frame()
    assert game.app.settings.lessons_done == (series.lesson.id,)


def test_by_ear_even_a_beginner_is_asked_before_help_costs_the_rating(game, ear):
    game.app.change_settings(tips=True)
    sit(game)
    ear("p")
    assert game.scene.is_overlay and not game.live.is_helped


def test_a_table_of_several_people_is_warned_that_all_can_hear(game, ear):
    record = new_record(1, players=2)
    game.sit(replace(record, players=(record.players[0],) * 2))
    game.wait(1)
    assert "Speech is heard by all: use earphones." in game.heard()


def test_a_key_that_does_nothing_says_what_the_screen_waits_for(game, ear):
    sit(game)
    ear("x")
    assert ear("c") == [
        "Drop out of this deal?",
        "Play on, button",
        "Tab goes to: Drop for 20, then next deal; Drop for 20",
    ]


def test_an_emptied_group_is_announced_only_if_later_ones_change_their_numbers(game, ear):
    game.stage(your_turn("4H 5H 6H | 9S | KD KC KH | 2C 3C 10S | AD 8H | 7D", "7C", "5D"))
    assert "Group 2 is gone, so later groups move down" in ear("down", "down", "4")
    game.table.do(Selection(cursor=game.card("7D")))
    assert not any("is gone" in each for each in ear("1"))


def test_a_card_that_is_sent_to_a_group_takes_its_place_by_rank(game, ear):
    game.stage(your_turn("7C 9C KS | 8C 2D | 4H 5H 6H | KD KC KH | AD QS", "7S", "5D"))
    ear("down", "down", "1")
    assert game.hand.startswith("7C 8C 9C KS |")


def test_after_a_deal_the_arrows_read_the_result_and_name_the_wild_cards(game, ear):
    def a_rival_wins_with_a_wild_card(match):
        deal = match.results and match.deal
        return (
            deal
            and deal.face_down
            and deal.winner
            and deal.wild in (c.rank for c in deal.hands[deal.winner])
        )

    game.sit(first_to_reach(a_rival_wins_with_a_wild_card, players=2))
    said = [each for key in ("down",) * 12 + ("up",) * 12 for each in ear(key)]
    assert "End of the screen" in said
    assert any("Pure sequence: " in each and "wild " in each for each in said)


def test_a_drop_that_skips_ahead_names_no_button_that_is_about_to_go(game, ear):
    game.sit(first_to_reach(lambda match: match.turn == 0, players=2))
    game.disk.delay = lambda: 0.1
    game.go("drop", "skip-on")
    game.wait_for(lambda: game.live.view.deal_number == 2)
    said = game.heard()
    assert any("Deal 2" in each for each in said) and "Next deal, button" not in said
    result, new_deal = ([words in each for each in said] for words in ("wins deal 1", "Deal 2"))
    assert result.index(True) < new_deal.index(True)


def test_leaving_a_match_for_a_new_one_does_not_name_the_screen_between(game, ear):
    game.sit(first_to_reach(lambda match: match.turn == 0 and match.deal.turns, players=2))
    game.app.go_home()
    game.settle()
    start_match(game.scene, game.app.settings.setup)
    game.frame()
    game.app.worker.queue.delay = lambda: 0.1
    said = ear("tab", "return")
    game.wait_for(lambda: isinstance(game.scene, Table))
    assert (said + game.heard())[0].startswith("Deal 1")


def test_with_the_large_view_too_no_label_or_name_is_said_on_its_own(game, ear):
    game.app.change_settings(large_view=True)
    game.sit(first_to_reach(lambda match: match.turn == 0, players=3))
    assert not [each for each in game.heard() + ear("r") if "Scores" in each]
    record = first_to_reach(lambda match: match.results and match.deal.face_down, players=3)
    game.app.open(Review(game.app, record, replay(record).scoreboard))
    game.settle()
    said = ear("end")
    game.settle()
    said += game.heard()
    assert any(" points" in each for each in said) and not {*said} & {*game.scene.names}


def test_the_review_names_the_discard_that_came_before_each_draw(game, ear):
    record = first_to_reach(lambda match: match.results and match.deal.turns > 4, players=2)
    game.app.open(Review(game.app, record, replay(record).scoreboard))
    game.settle()
    said = ear("home", "right", "right", "right", "right")
    while not (game.scene.decision and not game.scene.state.view.drawn):
        said = ear("right")
    assert any(" discarded " in each and "Turn" not in each for each in said)
