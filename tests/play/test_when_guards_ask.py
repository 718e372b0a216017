import pytest

from game.engine.actions import Declare, Discard
from game.engine.match import apply, view_of
from game.play.guards import guard_for
from game.storage.settings import Settings
from tests.engine.positions import CLOSED, WINNING, dealt

GUARDS = ("guard_declaration", "guard_joker", "guard_missed_win")
FAR_OFF = "AS 3S 5S 9S JS KS 2H 4H 6H 8H 2D 3D 4D"


@pytest.mark.parametrize(
    ("cards", "drawn", "move", "asked_by"),
    [
        (FAR_OFF, "5C", Declare, ["guard_declaration"]),
        (FAR_OFF, "JK", Discard, ["guard_joker"]),
        (WINNING, "5C", Discard, ["guard_missed_win"]),
        (WINNING, "5C", Declare, []),
        (FAR_OFF, "5C", Discard, []),
    ],
)
def test_each_slip_is_asked_about_under_its_own_setting_alone(cards, drawn, move, asked_by):
    view = view_of(apply(dealt(cards, "", table=f"7C 10C {drawn}"), CLOSED), 0)
    for on in GUARDS:
        settings = Settings(**{guard: guard == on for guard in GUARDS})
        assert (guard_for(view, move(view.drawn), settings) is not None) == (on in asked_by)
