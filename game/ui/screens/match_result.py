"""The deal just played in a real match, with the way on."""

from functools import partial
from typing import NamedTuple

from game.engine.actions import Rejoin
from game.engine.view import Phase
from game.play.live import LiveMatch
from game.ui.dialog import Answer
from game.ui.kit.widgets import Press
from game.ui.scene import Host
from game.ui.screens.replay import Replay
from game.ui.screens.result import DealResult
from game.words.catalogue import say
from game.words.table import rejoin_offer


class WaysOn(NamedTuple):
    next_deal: Press
    skip_to_the_end: Press
    show_end: Press
    open_menu: Press


class MatchResult(DealResult):
    def __init__(self, app: Host, live: LiveMatch, ways: WaysOn) -> None:
        super().__init__(app, live.record, live.match.results[-1], live.seat)
        self.live, self.ways = live, ways
        self.celebrate()

    def buttons(self) -> list[Answer]:
        match, review = self.live.match, Answer("review", say("Review"), self._review)
        if match.phase is Phase.OVER:
            return [Answer("final-standings", say("Final standings"), self.ways.show_end), review]
        if self.live.my_turn:
            return [
                Answer("rejoin", say("Rejoin"), partial(self._answer, True)),
                Answer("stay-out", say("Stay out"), partial(self._answer, False)),
                review,
            ]
        if not match.still_in[self.live.seat]:
            return [
                Answer("skip-to-the-end", say("Skip to the end"), self._skip_to_the_end),
                Answer("watch-on", say("Watch on"), self._next_deal),
                review,
            ]
        menu = Answer("menu", say("Menu"), self.ways.open_menu)
        return [Answer("next-deal", say("Next deal"), self._next_deal), review, menu]

    def footnote(self) -> str:
        match = self.live.match
        if self.live.my_turn:
            return rejoin_offer(match.rejoin_score)
        return " ".join(
            say("You rejoined on {score}.", score=match.scores[seat])
            if seat == self.seat
            else say("{name} rejoined on {score}.", name=self.names[seat], score=match.scores[seat])
            for seat in match.rejoined
            if match.scores[seat] != self.result.scores[seat]
        )

    def update(self, seconds: float) -> bool:
        before = self.live.match
        self.live.tick(seconds, 0)  # bots may still have to answer an offer to rejoin
        return self.live.match is not before

    def back(self) -> None:
        self.ways.open_menu()

    def _answer(self, accept: bool) -> None:
        def answer() -> None:
            if self.live.my_turn:
                self.live.play(Rejoin(accept))

        self.once_saved(answer)

    def _next_deal(self) -> None:
        def deal() -> None:
            if self.live.match.phase is Phase.DEAL:
                self.close()
                self.ways.next_deal()

        self.once_saved(deal)

    def _skip_to_the_end(self) -> None:
        self.close()
        self.ways.skip_to_the_end()

    def _review(self) -> None:
        live = self.live
        self.app.open(Replay(self.app, live.record, live.match, len(live.match.results) - 1))
