"""The hands of a deal, the score sheet, the end of a match and the history."""

from functools import cache

import pytest
from msgspec.structs import replace
from pygame import FRect

from game.engine.groups import judge
from game.engine.notation import parse_cards
from game.engine.record import replay
from game.engine.rules import CLASSIC, Format, Rules
from game.play.live import LiveMatch
from game.play.recorder import MatchRecorder
from game.play.rivals import ScriptedRivals
from game.progress.statistics import STARTING_RATING, load_statistics
from game.storage.saved_match import SavedMatch
from game.ui.dialog import Answer
from game.ui.kit.canvas import Canvas
from game.ui.parts import laid_hand
from game.ui.parts.laid_hand import draw_laid_hand
from game.ui.screens.match.match_end import MatchEnd
from game.ui.screens.record.history import HistoryPage
from game.ui.table.dialogs.deal_result import DealResult
from game.ui.table.dialogs.scores import Scores
from tests.engine.positions import WINNING, dealt, declares
from tools.harness.text_faults import faults
from tools.samples.matches import LONG_NAME, first_to_reach, new_record

NO_PURE = "KS KH KD QD QC QH JS 9C 8D 5S 2D 3H 4C"


def show(game, scene):
    game.app.open(scene)
    game.frame()
    return scene


def wheel(game, notches):
    game.scroll(notches)


@cache
def finished(winner):
    def ended(match):
        return match.winner == winner and len(match.results) <= 3

    return first_to_reach(ended, format=Format.DEALS_2)


def end_match(game, winner, helped=()):
    """Returns the sounds that were played and the buttons that were pressed."""
    happened = []
    game.app.sound = happened.append
    recorder = MatchRecorder(
        SavedMatch(record=finished(winner), helped=helped), None, game.app.store
    )
    again = Answer("again", "Again", lambda: happened.append("again"))
    show(
        game,
        MatchEnd(game.app, LiveMatch(recorder, ScriptedRivals(())), recorder.saved.id, 1, [again]),
    )
    return happened


@pytest.mark.parametrize("size", [(1366, 768), (960, 600)])
def test_all_hands_shows_six_without_scrolling(game, monkeypatch, size):
    record = first_to_reach(lambda match: match.results, players=6, name=LONG_NAME)
    result, drawn = replay(record).results[0], set()
    monkeypatch.setattr(laid_hand, "draw_tile", lambda ui, card, *_: drawn.add(card))
    game.resize(size)
    show(game, DealResult(game.app, record.players, result, None))
    assert not [*faults(game), *game.app.canvas.controls.panes]
    assert drawn == {card for hand in result.deal.hands for card in hand}


def test_the_hands_show_groups_that_did_not_count_and_what_the_winner_collects(game):
    match = declares(dealt(WINNING, NO_PURE, format=Format.POINTS))
    show(game, DealResult(game.app, new_record(1).players, match.results[0], 0))
    for words in (
        "+80 collected",
        "-80 paid",
        "Set · 30 Set · 30 Loose · 41",
        "every card is charged",
    ):
        assert words in game.text


def test_the_sheet_shows_a_rejoin_as_a_figure_in_its_own_row(game):
    record = first_to_reach(lambda match: match.rejoined, players=4, rules=Rules(rejoining=True))
    match = replay(record)
    was, now = (each.scores[match.rejoined[0]] for each in (match.results[-1], match))
    show(game, Scores(game.app, record.players, match, 0, 1))
    assert f"out on {was}" in game.text.partition("Rejoined")[0]
    assert f"{now - was} to {now}" in game.text.partition("Rejoined")[2]


def test_a_long_sheet_opens_at_its_end_and_draws_only_what_is_in_view(game):
    match = declares(dealt(WINNING, NO_PURE, format=Format.POINTS))
    endless = replace(match, results=match.results * 1000)
    show(game, Scores(game.app, new_record(1).players, endless, 0, 1))
    assert game.control("result-1000").visible_rect and len(game.controls) < 15
    wheel(game, -1000)
    assert game.control("result-1").visible_rect and "result-1000" not in game.controls


def test_a_long_history_scrolls_to_its_last_match_and_draws_only_what_is_in_view(game):
    game.sit(finished(0))
    game.app.go_home()
    page = show(game, HistoryPage(game.app, print))
    game.settle()
    history = page.history.so_far
    page.history.so_far = replace(history, entries=history.entries * 5000)
    game.move((600, 300))
    bar = game.app.canvas.controls.panes["matches"].bar
    game.drag((bar.centerx, bar.top + 5), bar.midbottom)
    assert len(game.controls) < 30
    game.button("scores-5000")
    assert isinstance(game.scene, Scores)


@pytest.mark.parametrize(("winner", "sound"), [(0, "match_won"), (1, "lose")])
def test_the_end_of_a_match_shows_what_it_did_to_the_rating(game, home, winner, sound):
    end_match(game, 1 - winner)
    before = round(load_statistics(home, game.app.store.in_memory()).rating)
    assert end_match(game, winner) == [sound]
    game.settle()
    after = round(load_statistics(home, game.app.store.in_memory()).rating)
    assert after != before and f"Your rating {after - before:+} {after}" in game.text
    assert ("You came second" in game.text) == bool(winner)


@pytest.mark.parametrize(
    ("helped", "words"),
    [
        ((0,), "1 deal with help was left out"),
        ((0, 1, 2), f"{STARTING_RATING} You had help in every"),
    ],
)
def test_the_end_of_a_match_says_when_help_kept_deals_out(game, helped, words):
    end_match(game, 0, helped)
    game.settle()
    assert words in game.text


@pytest.mark.parametrize(
    "skip",
    [
        lambda game: game.key("return"),
        lambda game: game.click((30, 30), pause=0),
        lambda game: game.app.change_settings(animation="off"),
    ],
)
def test_the_celebration_can_be_skipped_without_pressing_anything(game, skip):
    happened = end_match(game, 0)
    assert game.app.canvas.moving and "chips" not in game.text
    skip(game)
    game.frame()
    assert not game.app.canvas.moving and game.text.count("chips") == 2
    assert "again" not in happened


@pytest.mark.parametrize("language", ["en", "ta"])
def test_a_laid_group_has_a_shorter_label_or_none_but_never_a_cut_one(game, language):
    game.app.change_settings(language=language, text_size="large")
    groups = [
        parse_cards(cards) for cards in ("4H 5H 6H", "9S 10S JK", "KD KC KH", "2C", "QH 8C 3D")
    ]
    for groups_shown in (groups, groups[1:]):
        for width in range(360, 760, 20):
            ui = Canvas((960, 600), 0.75, game.app.settings, 0)
            draw_laid_hand(ui, FRect(0, 0, width, 150), judge(groups_shown, 7, CLASSIC).groups, 7)
            assert ui.texts and not any(text.endswith("…") for text, _ in ui.texts)
