import pytest
from pygame import Vector2

from game.engine.view import Status
from game.storage.settings import ANIMATION_SPEEDS


@pytest.mark.parametrize("animation", ANIMATION_SPEEDS)
def test_the_worked_example_by_dragging(example, animation):
    game, layout = example, example.table.layout
    game.app.change_settings(animation=animation)
    game.wait_for_turn()
    game.drag(layout.open.center, game.spot("KC") + Vector2(70, 0))
    assert "KD KC KH" in game.hand
    game.drag(game.spot("AD"), layout.open.center)
    game.wait_for_turn()
    game.click(layout.closed.center)
    game.drag_beside("4C", "3C")
    assert game.hand == "4H 5H 6H | 9S 10S 7D QS | KD KC KH | 2C 3C 4C | 8H"
    game.drag(game.spot("8H"), layout.slot.center)
    game.wait(9)
    assert "Rummy!" in game.text and "+23" in game.text
    game.button("All hands")
    assert dict(zip(game.table.names, game.live.match.scores, strict=True)) == {
        "You": 0,
        "Ada": 23,
        "Bo": 80,
    }
    for words in (
        "You win deal 1",
        "4 loose cards (23 points)",
        "every card is charged (96, capped at 80)",
    ):
        assert words in game.text


def test_declaring_a_turn_early_is_questioned_and_then_costs_80(my_turn):
    game, layout = my_turn, my_turn.table.layout
    game.click(layout.open.center)
    game.drag(game.spot("AD"), layout.slot.center)
    assert "would fail" in game.text and "8♥" in game.text
    game.button("Go back")
    assert len(game.live.hand.cards) == 14
    game.drag(game.spot("AD"), layout.slot.center)
    game.button("Declare anyway")
    assert (game.live.view.statuses[0], game.live.match.deal.points[0]) == (Status.WRONG, 80)
    assert "skip-to-the-result" in game.controls
