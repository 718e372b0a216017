"""At six seats, no panel or shown hand lies on a seat, a pile or another hand."""

from itertools import combinations

import pytest

from game.engine.actions import Draw, Pile
from game.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from game.ui.kit.canvas import box
from game.ui.table.layout import PORTRAIT_SIZE, table_layout
from tools.samples.matches import first_to_reach

SIZES = (1280, 800), (1351, 760), (1800, 760)


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", range(MIN_PLAYERS, MAX_PLAYERS + 1))
def test_the_panels_and_the_face_up_hands_cover_nothing(size, players):
    layout = table_layout(size, players, 0, False)
    seats, piles = layout.seats.values(), [layout.turned.union(layout.slot)]
    fixed = [layout.hand, *(seat.plate for seat in seats)]
    fixed += (box(seat.face, PORTRAIT_SIZE, PORTRAIT_SIZE) for seat in seats)
    for together, others in (
        ([layout.left_panel, layout.right_panel], fixed + piles),
        ([seat.hand for seat in seats], fixed + piles),
        ([seat.shown_hand for seat in seats], fixed),
    ):
        assert all(rect.collidelist(others) < 0 for rect in together)
        assert all(layout.area.contains(rect) for rect in together)
        assert not any(one.colliderect(other) for one, other in combinations(together, 2))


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


def test_a_shown_hand_is_drawn_large_when_it_add_hand_control_or_focused(game):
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
    assert pointed.split()[-1] == game.text.split()[-1] == game.controls[name].label
