"""A real match at the table, from its first deal to its end."""

from functools import partial

from game.engine.actions import Rejoin
from game.engine.match import Match
from game.engine.view import Phase
from game.play.ledger import Ledger
from game.play.live import LiveMatch
from game.play.rivals import Bots
from game.play.seating import new_saved_match
from game.storage.match_file import SavedMatch
from game.storage.settings import Setup
from game.storage.statistics import STARTING_RATING, Statistics, load_statistics
from game.ui.dialog import Answer, Confirm, Menu
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Press
from game.ui.scene import Host, Scene
from game.ui.screens.introduction import Introduction
from game.ui.screens.keys import Keys
from game.ui.screens.learn import Learn
from game.ui.screens.match_end import MatchEnd
from game.ui.screens.replay import Replay
from game.ui.screens.result import DealResult
from game.ui.screens.rules import RulesPage
from game.ui.screens.seated import Seated
from game.ui.screens.settings import SettingsPage
from game.ui.table.intents import Ask
from game.ui.table.moments import opening_of
from game.ui.table.state import Mode
from game.words.catalogue import say
from game.words.questions import before_leaving_unfinished
from game.words.rules import format_name, rules_name
from game.words.table import rejoin_offer, why_out

FIRST_MATCH = Setup(opponents=("gopal", "hema"))


def take_seat(app: Host, saved: SavedMatch, match: Match | None = None) -> "MatchTable":
    """Make this the match in progress, and go to its table."""
    app.go_home()
    ledger, rivals = Ledger(saved, match, app.store), Bots(app.worker)
    live = LiveMatch(ledger, rivals, tidy=lambda: app.settings.tidy_hand)
    table = MatchTable(app, live, is_new=not saved.record.actions)
    app.open(table)
    return table


def open_lessons(app: Host) -> Learn:
    """The last of them leads into a first match, with the coach at hand."""

    def first_match() -> None:
        saved = new_saved_match(FIRST_MATCH, app.settings.shown_name, STARTING_RATING, None)
        take_seat(app, saved).introduction = Introduction()

    learn = Learn(app, partial(ask_before_leaving, app, first_match))
    app.open(learn)
    return learn


def start_match(scene: Scene, setup: Setup, number: int | None = None) -> None:
    """Start once the worker has worked out the rating, which picks any unnamed opponents."""
    app = scene.app

    def seat(statistics: Statistics) -> None:
        scene.jobs.clear()
        take_seat(app, new_saved_match(setup, app.settings.shown_name, statistics.rating, number))

    def find_rating() -> None:
        store = app.store
        scene.when_done(app.worker.run_long(load_statistics, store.folder, store.at_hand()), seat)

    ask_before_leaving(app, find_rating)


def ask_before_leaving(app: Host, go_on: Press, for_match: str = "") -> None:
    """Go on to another match, once the player agrees to put an unfinished one away."""
    unfinished = app.store.unfinished
    if (unfinished and unfinished.saved.id != for_match) or app.store.opening:
        app.open(Confirm(app, before_leaving_unfinished(), go_on))
    else:
        go_on()


class MatchTable(Seated):
    def __init__(self, app: Host, live: LiveMatch, is_new: bool = False) -> None:
        super().__init__(app, live)
        self.introduction: Introduction | None = None
        self._skips_to_the_end = False
        if is_new:
            self.director.begin(opening_of(live.match))

    @property
    def mode(self) -> Mode:
        live, view = self.live, self.live.view
        number, deals = view.deal_number, view.format.deals
        deal = say("Deal {number}", number=number)
        if deals:
            of_deals = say("Deal {number} of {deals}", number=number, deals=deals)
            deal = say("Tie-break") if number > deals else of_deals
        status, dealt_in = "", bool(view.hand)
        if live.deal_over and live.my_turn:
            status = rejoin_offer(view.rejoin_score)
        elif live.deal_over and dealt_in and view.format.puts_out(view.scores[live.seat]):
            status = why_out(live.match, live.seat)
        return Mode(
            heading=format_name(view.format),
            subheading=f"{deal} · {rules_name(view.rules)}",
            status=status,
            ways_on=self._ways_on() if live.deal_over else (),
        )

    def _ways_on(self) -> list[Answer]:
        match, ways = self.live.match, [Answer("next-deal", say("Next deal"), self._next_deal)]
        if match.phase is Phase.OVER:
            ways = [Answer("final-standings", say("Final standings"), self._show_end)]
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
            Answer("learn", say("Learn"), partial(open_lessons, app)),
            Answer("settings", say("Settings"), lambda: app.open(SettingsPage(app))),
            Answer("keys", say("Keys"), lambda: app.open(Keys(app))),
            Answer("leave-the-match", say("Leave the match"), app.go_home),
        ]
        if live.match.results:
            last = DealResult(
                app, live.record, live.match.results[-1], live.seat, review=self._review
            )
            items.insert(1, Answer("last-deal", say("Last deal"), partial(app.open, last)))
        note = say("Match number {number}", number=live.record.number)
        app.open(Menu(app, say("Paused"), items, note))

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

    def _show_end(self) -> None:
        app, record = self.app, self.live.record
        again = Setup(
            format=record.format,
            rules=record.rules,
            players=len(record.players),
            opponents=tuple(player.bot for player in record.players if player.bot),
        )
        buttons = [
            Answer("play-again", say("Play again"), lambda: start_match(app.scene, again)),
            Answer("scores", say("Scores"), partial(self.do, Ask.SCORES)),
            Answer("title-screen", say("Title screen"), app.go_home),
        ]
        app.open(MatchEnd(app, self.live, buttons))
