"""Tips for a newcomer. Each is given in a few deals, and then never again."""

from game.engine.groups import Lack
from game.engine.view import Phase, has_drawn
from game.message import later
from game.ui.scene import Host
from game.ui.table.state import TableState
from game.words.catalogue import say

TIMES_GIVEN = 3
UNRATING = "help-is-unrated"
"""The name under which the question before a first use of help is noted as asked."""
TIPS = {
    "first-pure": later("A pure sequence! Every winning hand needs one"),
    "second-sequence": later("Your turn: draw. To win, your groups need a second sequence"),
    "closed-joker": later("Your turn: draw. A pure sequence will show the joker"),
}


class Tips:
    """The tips of one deal."""

    def __init__(self, app: Host) -> None:
        self._app = app
        self._given: set[str] = set()

    def give(self, name: str) -> str:
        """The tip's text, or "" if it is used up. It counts once in a deal."""
        if name not in self._given and self._app.settings.tips_given.count(name) < TIMES_GIVEN:
            self.note_given(name)
        return say(TIPS[name]) if name in self._given else ""

    def was_given(self, name: str) -> bool:
        return name in self._app.settings.tips_given

    def note_given(self, name: str) -> None:
        self._given.add(name)
        self._app.change_settings(tips_given=(*self._app.settings.tips_given, name))

    def for_this_turn(self, state: TableState) -> str:
        if not (state.help.tips and state.awaits(Phase.DRAW)):
            return ""
        view, hand = state.view, state.reading
        if not hand.hand.count and Lack.SECOND_SEQUENCE in hand.lacks:
            return self.give("second-sequence")
        if view.turned is None and not has_drawn(view.events, view.seat):
            return self.give("closed-joker")
        return ""
