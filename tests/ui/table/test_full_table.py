"""At six seats, no panel or shown hand lies on a seat, a pile or another hand."""

from itertools import combinations

import pytest
from msgspec.structs import replace
from pygame import Rect

from game.coach.practice.staging import your_turn
from game.coach.values import NeededCards
from game.engine.actions import Declare, Draw, Pile
from game.engine.cards import FACES, JOKER
from game.engine.record import replay
from game.engine.rules import CLUB, MAX_PLAYERS, MIN_PLAYERS
from game.engine.scoring import Ending
from game.engine.view import Did, Event, Phase, Status
from game.ui.kit.canvas import Canvas, box
from game.ui.parts.laid_hand import SHOWN_HEIGHTS
from game.ui.screens.review.review import Review
from game.ui.table.dialogs.discards import CardList, Row, _places, discards_in_the_pile
from game.ui.table.drawing.coaching.outs import has_second_panel
from game.ui.table.drawing.showdown.stage import stage_among, winners_room
from game.ui.table.layout import CAPTION_HEIGHT, PORTRAIT_SIZE, table_layout
from game.words.cards import card_text
from game.words.results.outcomes import score_reason
from game.words.table.showdown import rejoin_notes
from tools.samples.matches import first_to_reach

SIZES = (1280, 800), (1351, 760), (1800, 760)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", range(MIN_PLAYERS, MAX_PLAYERS + 1))
def test_the_panels_and_the_face_up_hands_cover_nothing(size, players):
    layout = table_layout(size, players, 0, False)
    seats, piles = layout.seats.values(), [layout.turned.union(layout.slot)]
    fixed = [layout.hand, *(seat.plate for seat in seats)]
    fixed += (box(seat.face, PORTRAIT_SIZE, PORTRAIT_SIZE) for seat in seats)
    captioned = [seat.shown_hand.move_to(h=seat.shown_hand.h + CAPTION_HEIGHT) for seat in seats]
    for together, others in (
        ([layout.left_panel, layout.between_panels, layout.right_panel], fixed + piles),
        ([seat.hand for seat in seats], fixed + piles),
        ([*captioned, stage_among(layout, seats).inflate(0, -2)], fixed),
    ):
        assert all(rect.collidelist(others) < 0 for rect in together)
        assert all(layout.area.contains(rect) for rect in together)
        assert not any(one.colliderect(other) for one, other in combinations(together, 2))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", range(4, MAX_PLAYERS + 1))
def test_each_loser_lies_under_its_own_plate_and_leaves_the_winner_room_for_cards(size, players):
    layout = table_layout(size, players, 0, False)
    for seat in layout.seats.values():
        assert seat.shown_hand.collidepoint(seat.plate.move(0, 8).midbottom)
    room = winners_room(stage_among(layout, layout.seats.values()), layout)
    assert room.h in SHOWN_HEIGHTS and room.bottom + 30 < layout.hand.top


def test_the_discards_leave_the_turn_and_the_decks_count_in_sight(game, monkeypatch):
    monkeypatch.setattr(Canvas, "dim", lambda *_: None)  # Keep the table's texts under a dialog.
    game.sit(first_to_reach(lambda m: m.turn == 0 and m.deal.turns > 6, players=6))
    game.go("discards")
    texts = {text: game.app.window.to_canvas(at.center) for text, at in game.app.canvas.texts}
    for text in (
        "Your turn: draw from either pile",
        f"Closed deck · {game.live.view.closed_count}",
    ):
        assert not any(panel.collidepoint(texts[text]) for panel in game.scene._panels)


def test_cards_i_need_comes_back_by_its_button_after_the_discards(game):
    game.sit(first_to_reach(lambda match: match.turn == 0, players=6))
    game.go("outs")
    game.settle()
    button = game.control("outs")
    game.go("discards")
    assert "Hide the list" not in game.text
    game.click(button.rect.center)
    assert game.scene is game.table and game.state.shows_outs and "Hide the list" in game.text


def test_a_discard_leaves_the_pile_when_it_is_taken_or_is_reshuffled_from_below_the_top():
    threw, took = Event(0, Did.DISCARDED, FACES[0]), Event(1, Did.TOOK, FACES[0])
    drew, reshuffle = Event(1, Did.DREW), Event(0, Did.RESHUFFLED)
    events = [took, threw, drew, threw, took, threw, reshuffle, drew, threw]
    assert discards_in_the_pile(events[:6]) == [1, 5]
    assert discards_in_the_pile(events) == [5, 8]
    assert discards_in_the_pile([*events, reshuffle]) == [8]


@pytest.mark.parametrize("takes", [True, False])
def test_the_discards_explain_their_faded_cards_only_when_there_are_some(game, takes):
    game.stage(
        your_turn("2H 3H 4H | 6S 7S JK | KD KC | QS QH QC | 2D 4C", "8D", "5C", ada_threw="QD")
    )
    game.play(Draw(Pile.OPEN if takes else Pile.CLOSED))
    game.go("discards")
    assert ("have left the open pile" in game.text) == takes


@pytest.mark.parametrize(("copies", "is_numbered"), [(4, False), (5, True)])
def test_many_copies_of_a_needed_card_are_given_as_a_number(game, copies, is_numbered):
    game.sit(first_to_reach(lambda match: match.turn == 0))
    game.go("outs")
    game.settle()
    game.table.adviser.outs = NeededCards(game.state.outs.plan, {}, {JOKER: copies})
    game.move((0, 0))
    assert (f"\N{MULTIPLICATION SIGN}{copies}" in game.text) == is_numbered


def test_the_discards_of_six_need_no_scrolling_in_the_fourth_round(game):
    game.sit(first_to_reach(lambda m: m.turn == 0 and m.deal.turns >= 18, players=6))
    game.go("discards")
    assert "threw" in game.text and not game.app.canvas.controls.panes


def test_the_details_of_a_hint_stay_on_the_free_felt(game):
    game.sit(first_to_reach(lambda m: m.turn == 0 and m.deal.turns > 6, players=6))
    game.app.change_settings(text_size="large")
    game.play(Draw(Pile.CLOSED))
    game.go("hint", "hint")
    title = next(rect for text, rect in game.app.canvas.texts if text.startswith("Extra cost"))
    assert game.table.layout.right_panel.collidepoint(game.app.window.to_canvas(title.topleft))


def test_a_shown_hand_is_drawn_large_when_it_is_pointed_at_or_focused(game):
    game.sit(
        first_to_reach(lambda m: m.results and m.deal.winner == 0 and m.deal.face_down, players=6)
    )
    name = next(name for name in game.controls if name.startswith("hand-"))
    before = game.text
    game.move(game.controls[name].rect.center)
    pointed = game.text
    game.move((0, 0))
    assert pointed != before == game.text
    while game.table.input_state.focus != name:
        game.key("tab")
    deal = game.live.match.deal
    reason = score_reason(deal.outcomes[int(name[-1]) - 1], deal.rules)
    title = f"{game.controls[name].label} · {reason}"
    assert pointed.endswith(title) and game.text.endswith(title)
    assert "Point at a hand" in before and "Point at a hand" not in pointed


def a_rival_declares(match):
    deal = match.results and match.deal
    counted = deal and [each and each.ending is Ending.COUNTED for each in deal.outcomes]
    return deal and deal.phase is Phase.OVER and deal.winner in (2, 3, 4) and counted[1]


def test_at_a_full_table_the_winners_hand_is_the_one_with_labels(game):
    game.sit(first_to_reach(a_rival_declares, players=6))
    labels = [rect for text, rect in game.app.canvas.texts if text == "Pure sequence"]
    assert any(rect.bottom < game.app.canvas.px(game.table.layout.hand.top) for rect in labels)
    assert f"hand-{game.state.showdown.result.deal.winner + 1}" not in game.controls


def test_the_rivals_hands_are_put_away_while_the_discards_take_the_felt(game):
    game.sit(first_to_reach(a_rival_declares, players=6))
    at_the_showdown = game.text
    game.go("discards")
    assert " declares" in at_the_showdown and " declares" not in game.text
    assert game.scene.shade is None and "threw" in game.text
    game.go("close")
    assert game.text == at_the_showdown

    game.sit(first_to_reach(lambda match: match.turn == 0, players=6))
    game.go("drop", "go-on", "watch", "discards")
    assert game.table.is_watching and game.state.watched is None
    game.go("close")
    assert game.state.watched


def test_the_hand_and_the_buttons_answer_at_once_while_the_discards_are_up(game):
    game.sit(first_to_reach(lambda match: match.turn == 0, players=6))
    card, scores, opener = game.live.hand.cards[0], *map(game.control, ("scores", "discards"))
    spot = game.spot(card)
    game.go("discards")
    game.click(opener.rect.center)
    assert game.scene is game.table
    game.go("discards")
    game.drag(spot, game.hand_layout.new_group.center)
    assert game.live.hand.groups[-1] == (card,)
    game.go("discards")
    game.click(scores.rect.center)
    assert "No deal has finished yet" in game.text


def test_a_side_seat_that_dropped_is_marked_at_the_showdown_too(game):
    def is_reached(match):
        deal = match.results and match.deal
        return deal and deal.face_down and deal.statuses[1] is Status.DROPPED

    game.sit(first_to_reach(is_reached, players=6))
    marks = [
        game.app.window.to_canvas(at.center)
        for text, at in game.app.canvas.texts
        if text == "Dropped"
    ]
    assert any(mark.distance_to(game.table.layout.seats[1].plate.center) < 40 for mark in marks)


def test_any_deal_of_the_score_sheet_leads_to_its_review(game):
    game.sit(first_to_reach(lambda m: len(m.results) == 2 and m.deal.phase is Phase.DRAW))
    game.go("scores", "result-1", "review")
    assert isinstance(game.scene, Review) and (game.scene.deal, len(game.scene.deals)) == (0, 2)


def test_a_dropped_hand_shows_no_points_for_its_groups(game):
    game.sit(first_to_reach(lambda match: match.turn == 0))
    game.go("drop", "go-on")
    game.wait(6)
    assert "Loose ·" in game.text
    game.go("all-hands")
    assert "Loose ·" not in game.text


def test_in_the_large_view_a_deals_result_needs_no_scrolling(game):
    game.resize((1280, 720))
    game.app.change_settings(large_view=True)
    game.sit(first_to_reach(a_rival_declares, players=6))
    assert " wins" in game.text and "You: " in game.text
    assert not game.app.canvas.controls.panes


def test_every_needed_card_can_be_scrolled_to(game):
    game.resize((1280, 720))
    game.app.change_settings(large_cards=True)
    game.sit(first_to_reach(lambda match: match.turn == 0, players=6))
    game.go("outs")
    game.settle()
    needed, seen = game.state.outs, set()
    game.move(game.app.canvas.controls.panes["outs-list"].rect.center)
    for _ in range(5):
        panel = Rect([*map(game.app.canvas.px, game.table.layout.left_panel)])
        seen |= {text for text, rect in game.app.canvas.texts if panel.contains(rect)}
        game.scroll(1)
    naturals = (face for face in needed.first | needed.others if not face.is_joker(game.state.wild))
    assert {*map(card_text, naturals)} <= seen


@pytest.mark.parametrize(
    ("players", "cards", "is_cut"), [(6, 19, True), (6, 18, False), (4, 19, False)]
)
def test_a_long_list_of_needed_cards_goes_on_beyond_the_piles(game, players, cards, is_cut):
    game.sit(first_to_reach(lambda match: match.turn == 0, players=players))
    game.go("arrange", "outs")
    game.settle()
    state = game.state
    naturals = [face for face in FACES if not face.is_joker(state.wild)]
    outs = NeededCards(state.outs.plan, {}, dict.fromkeys(naturals[:cards], 1))
    assert has_second_panel(replace(state, outs=outs)) == is_cut


def test_cards_i_need_does_not_call_a_hand_ready_that_wins_only_in_other_groups(game):
    game.stage(your_turn("4H 5H 6H | 9S 10S JS | KD KC KH | 2C 3C AD | 4C 5C", "7S", "QD", "AD"))
    game.go("outs")
    game.settle()
    assert "Regroup, then declare" in game.text and "Ready to declare" not in game.text
    game.go("adopt")
    game.settle()
    assert "Ready to declare" in game.text


def test_all_hands_says_who_came_back_in(game):
    game.sit(first_to_reach(lambda m: m.results and m.results[-1].rejoins, players=4, rules=CLUB))
    game.table.show_last_deal()
    game.frame()
    rejoins = game.live.match.results[-1].rejoins
    scores = game.live.match.results[-1].scores
    assert game.text.count("Back in") == len(rejoins)
    assert all(f"{score} was {scores[seat]}" in game.text for seat, score in rejoins)


def test_a_rival_who_rejoins_has_both_scores_at_the_seat(game):
    def a_rival_is_back(match):
        return match.phase is Phase.DEAL and match.results and any(dict(match.results[-1].rejoins))

    game.sit(first_to_reach(a_rival_is_back, players=4, rules=CLUB))
    result = game.live.match.results[-1]
    seat, score = max(result.rejoins)
    assert f"Out on {result.scores[seat]}, back in on {score}" in game.text


@pytest.mark.parametrize(
    ("highest", "rejoined", "note"),
    [
        (80, (), "No rejoin: someone still in is over 79"),
        (79, (0,), "Already rejoined once"),
        (79, (), None),
    ],
)
def test_a_seat_that_stays_out_says_why_it_had_no_rejoin(highest, rejoined, note):
    board = replay(first_to_reach(lambda m: m.results, players=3, rules=CLUB)).scoreboard
    scores, still_in = (101, highest, 0), (False, True, True)
    result = replace(board.results[-1], scores=scores, still_in=still_in)
    board = replace(board, results=(result,), scores=scores, still_in=still_in, rejoined=rejoined)
    assert dict(rejoin_notes(board)).get(0) == note


@pytest.mark.parametrize("pile", ["closed", "open"])
def test_a_click_on_a_pile_draws_while_the_discards_are_up(game, pile):
    game.stage(your_turn("2H 3H 4H | 6S 7S JK | KD KC | QS QH QC | 2D 4C", "8D", "5C"))
    game.go("discards")
    game.click(game.table.layout.slot.center)
    assert game.scene is game.table and not game.live.view.drawn
    game.go("discards")
    game.click(getattr(game.table.layout, pile).center)
    game.settle()
    assert game.scene is game.table and game.live.view.drawn


def test_the_discards_keep_their_tab_and_say_that_the_rivals_wait(game, monkeypatch):
    monkeypatch.setattr(Canvas, "dim", lambda *_: None)
    game.sit(first_to_reach(lambda match: match.turn == 1, players=6))
    game.go("discards", "by-suit-true", "close", "discards")
    assert "In the open pile" in game.text
    assert "The others wait while you look" in game.text and " is playing" not in game.text


def test_all_hands_shows_the_players_groups_as_they_lie_on_the_table(game):
    game.stage(your_turn("4H 5H 6H | 7H 8H 9H | KD KC KH | 2C 3C 4C 5C | AD", "7S", "QD", "AD"))
    game.play(Declare(game.card("AD")))
    game.wait(6)
    game.go("all-hands")
    assert game.text.count("Pure sequence") >= 3
    assert [
        len(each.cards) for each in game.scene._groups_of(0, game.scene.result.deal.outcomes[0])
    ] == [3, 3, 3, 4]


def test_the_list_of_needed_cards_offers_no_grouping_that_gives_up_a_sequence(game):
    game.stage(your_turn("2H 3H 4H | 6S 7S JK | KD KC | QS QH QC | 2D 4C", "8D", "5C"))
    game.go("outs")
    game.settle()
    assert game.state.outs.plan.sequence_given_up and not game.state.suggestion


@pytest.mark.parametrize(("taken", "lines"), [(2, 1), (3, 2)])
def test_taken_cards_share_a_line_with_thrown_ones_only_if_all_fit(game, taken, lines):
    row = Row("Ada", [CardList("threw", [*FACES[:3]], ""), CardList("took", [*FACES[:taken]], "")])
    places = _places(game.app.canvas, row, 290)
    assert len({place.y for place in places}) == lines
    assert len({place.y for place in places[4:]}) == 1
