"""A real match at the table, from its first deal to its end."""

from functools import partial

from game.engine.actions import Rejoin
from game.engine.rules import Format
from game.engine.view import Phase
from game.play.live import LiveMatch
from game.play.tour.route import place_of, round_at
from game.ui.dialog import Answer, Menu
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Press
from game.ui.scene import Host
from game.ui.screens.introduction import Introduction
from game.ui.screens.keys import Keys
from game.ui.screens.replay import Replay
from game.ui.screens.result import DealResult
from game.ui.screens.rules import RulesPage
from game.ui.screens.seated import Seated
from game.ui.screens.settings import SettingsPage
from game.ui.screens.tour_greeting import Greeting
from game.ui.table.intents import Ask
from game.ui.table.moments import opening_of
from game.ui.table.state import Mode
from game.words.catalogue import say
from game.words.rules import format_name, rules_name
from game.words.table import rejoin_offer, why_out
from game.words.tour import occasion_name


class MatchTable(Seated):
    def __init__(
        self, app: Host, live: LiveMatch, learn: Press, show_end: Press, is_new: bool
    ) -> None:
        super().__init__(app, live)
        self._learn, self._show_end = learn, show_end
        self.shows_number = not live.ledger.saved.occasion
        self.round = round_at(live.ledger.saved.occasion)
        self.room = place_of(self.round).id if self.round else ""
        self.introduction: Introduction | None = None
        self._skips_to_the_end = False
        if is_new:
            self.director.begin(opening_of(live.match))

    @property
    def mode(self) -> Mode:
        live, view = self.live, self.live.view
        number, deals = view.deal_number, view.format.deals or live.ledger.saved.length
        deal = say("Deal {number}", number=number)
        if deals:
            of_deals = say("Deal {number} of {deals}", number=number, deals=deals)
            deal = say("Tie-break") if number > deals else of_deals
        status, dealt_in = "", bool(view.hand)
        if live.deal_over and live.my_turn:
            status = rejoin_offer(view.rejoin_score)
        elif live.deal_over and dealt_in and view.format.puts_out(view.scores[live.seat]):
            status = why_out(live.match, live.seat)
        occasion, format = occasion_name(live.ledger.saved.occasion), format_name(view.format)
        names_the_format = self.round and not view.format.deals
        return Mode(
            heading=occasion or format,
            subheading=f"{deal} · {format if names_the_format else rules_name(view.rules)}",
            hidden=frozenset(() if live.allows_help else ("hint", "outs")),
            status=status,
            ways_on=self._ways_on() if live.deal_over else (),
        )

    def _ways_on(self) -> list[Answer]:
        match, ways = self.live.match, [Answer("next-deal", say("Next deal"), self._next_deal)]
        if self.live.ledger.played.is_over:
            label = (
                say("See the result") if self.live.ledger.saved.occasion else say("Final standings")
            )
            ways = [Answer("final-standings", label, self._show_end)]
        elif self.live.my_turn:
            ways = [
                Answer("rejoin", say("Rejoin"), partial(self._answer_offer, True)),
                Answer("stay-out", say("Stay out"), partial(self._answer_offer, False)),
            ]
        elif not match.still_in[self.live.seat] and self.live.seat not in match.offered:
            skip = partial(setattr, self, "_skips_to_the_end", True)
            ways = [
                Answer("skip-to-the-end", say("Skip to the end"), skip),
                Answer("watch-on", say("Watch on"), self._next_deal),
            ]
        all_hands = Answer("all-hands", say("All hands"), self.show_all_hands)
        return [*ways, Answer("review", say("Review"), self._review), all_hands]

    def open_menu(self) -> None:
        app, live, view = self.app, self.live, self.live.view
        items = [
            Answer("resume", say("Resume")),
            Answer(
                "rules", say("Rules"), lambda: app.open(RulesPage(app, view.rules, view.format))
            ),
            Answer("learn", say("Learn"), self._learn),
            Answer("settings", say("Settings"), lambda: app.open(SettingsPage(app))),
            Answer("keys", say("Keys"), lambda: app.open(Keys(app))),
            Answer("leave-the-match", say("Leave the match"), self._leave),
        ]
        if live.match.results:
            last = DealResult(
                app, live.record, live.match.results[-1], live.seat, review=self._review
            )
            items.insert(1, Answer("last-deal", say("Last deal"), partial(app.open, last)))
        if round := self.round:
            goals = Greeting(app, round, None)
            items.insert(1, Answer("goals", say("Goals"), partial(app.open, goals)))
        note = say("Every move is saved")
        if self.shows_number:
            note = say("Saved, as match number {number}", number=live.record.number)
        app.open(Menu(app, say("Paused"), items, note))

    def _leave(self) -> None:
        """A free match of Points ends only by being left, so that is when it is summed up."""
        saved, match = self.live.ledger.played
        if match.format is Format.POINTS and match.results and not saved.occasion:
            self._show_end()
        else:
            self.app.go_home()

    def draw_extras(self, ui: Canvas) -> None:
        if self.introduction:
            self.introduction.draw(ui, self.state, self.layout)

    def update(self, seconds: float) -> bool:
        changed, phase = super().update(seconds), self.live.match.phase
        if self._skips_to_the_end and phase is Phase.OVER:
            self._skips_to_the_end = False
            self._show_end()
        elif self._skips_to_the_end and phase is Phase.DEAL and not self.app.store.writing:
            self._deal_now()
            self.do(Ask.SKIP)
        return changed

    def _answer_offer(self, accept: bool) -> None:
        def answer() -> None:
            if self.live.my_turn and self.live.deal_over:
                self.live.play(Rejoin(accept))

        self.once_saved(answer)

    def _next_deal(self) -> None:
        self.once_saved(self._deal_now)

    def _deal_now(self) -> None:
        if self.live.match.phase is Phase.DEAL:
            self.live.next_deal()
            self.sit_at(self.live)
            self.director.begin(opening_of(self.live.match))

    def _review(self) -> None:
        live = self.live
        self.app.open(Replay(self.app, live.record, live.match, len(live.match.results) - 1))
