"""A real match at the table, from its first deal to its end."""

from functools import partial

from game.engine.actions import Move, Rejoin
from game.engine.match import Match
from game.engine.view import Phase
from game.play.live import LiveMatch
from game.play.seating import new_saved_match
from game.storage.match_file import SavedMatch
from game.storage.settings import Setup
from game.storage.statistics import Statistics, load_statistics
from game.ui.dialog import Answer, Confirm, Menu
from game.ui.kit.widgets import Press
from game.ui.scene import Host, Scene
from game.ui.screens.keys import Keys
from game.ui.screens.learn import Learn
from game.ui.screens.match_end import MatchEnd
from game.ui.screens.replay import Replay
from game.ui.screens.result import DealResult
from game.ui.screens.rules import RulesPage
from game.ui.screens.settings import SettingsPage
from game.ui.table.scene import Table
from game.words.catalogue import say
from game.words.questions import before_leaving_unfinished
from game.words.rules import FORMAT_NAMES, rules_name
from game.words.table import rejoin_offer


def take_seat(app: Host, saved: SavedMatch, match: Match | None = None) -> None:
    """Make this the match in progress, and go to its table."""
    app.go_home()
    app.open(MatchTable(app, LiveMatch(saved, app.worker, app.store, match=match)))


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


class MatchTable(Table):
    def __init__(self, app: Host, live: LiveMatch) -> None:
        super().__init__(app, live)
        self.skips_to_the_end = False
        if not live.view.events:
            self.effects.deal(live.view)

    @property
    def heading(self) -> str:
        view = self.live.view
        deal = f"Deal {view.deal_number}"
        if view.format.deals:
            deal = (
                "Tie-break"
                if view.deal_number > view.format.deals
                else f"{deal} of {view.format.deals}"
            )
        return "  ·  ".join((say(FORMAT_NAMES[view.format]), deal, rules_name(view.rules)))

    def open_menu(self) -> None:
        app, live = self.app, self.live
        items = [Answer("resume", "Resume")]
        if live.match.results:
            last = live.match.results[-1]
            items.append(
                Answer(
                    "last-deal",
                    "Last deal",
                    lambda: app.open(DealResult(app, live.record, last, live.seat)),
                )
            )
        items += [
            Answer(
                "rules",
                "Rules",
                lambda: app.open(RulesPage(app, live.view.rules, live.view.format)),
            ),
            Answer("learn", "Learn", lambda: app.open(Learn(app))),
            Answer("settings", "Settings", lambda: app.open(SettingsPage(app))),
            Answer("keys", "Keys", lambda: app.open(Keys(app))),
            Answer("leave-the-match", "Leave the match", app.go_home),
        ]
        app.open(Menu(app, "Paused", items, f"Match number {live.record.number}"))

    def play(self, move: Move, then: Press | None = None) -> None:
        play = super().play

        def play_now() -> None:
            self.move_is_on_its_way = False
            play(move, then)

        self.move_is_on_its_way = True
        self.once_saved(play_now)

    def deal_ended(self) -> None:
        if not self.skips_to_the_end:
            self.app.open(MatchResult(self))
        elif self.live.match.phase is Phase.OVER:
            self.show_end()
        elif not self.app.store.writing:
            self.next_deal()
            self.skip()

    def show_end(self) -> None:
        app, record = self.app, self.live.record
        opponents = tuple(player.bot for player in record.players if player.bot)
        again = Setup(
            format=record.format,
            rules=record.rules,
            players=len(record.players),
            opponents=opponents,
        )
        buttons = [
            Answer("play-again", "Play again", lambda: start_match(app.scene, again)),
            Answer("scores", "Scores", self.open_scores),
            Answer("title-screen", "Title screen", app.go_home),
        ]
        app.open(MatchEnd(app, self.live, buttons))


class MatchResult(DealResult):
    """The deal just played, with the way on."""

    def __init__(self, table: MatchTable) -> None:
        live = table.live
        super().__init__(table.app, live.record, live.match.results[-1], live.seat)
        self.table, self.live = table, live
        self.celebrate()

    def buttons(self) -> list[Answer]:
        match, review = self.live.match, Answer("review", "Review", self._review)
        if match.phase is Phase.OVER:
            return [Answer("final-standings", "Final standings", self.table.show_end), review]
        if self.live.my_turn:
            rejoin, stay_out = (partial(self._answer, accept) for accept in (True, False))
            return [
                Answer("rejoin", "Rejoin", rejoin),
                Answer("stay-out", "Stay out", stay_out),
                review,
            ]
        if not match.still_in[self.live.seat]:
            return [
                Answer("skip-to-the-end", "Skip to the end", self._skip_to_the_end),
                Answer("watch-on", "Watch on", self._next_deal),
                review,
            ]
        return [
            Answer("next-deal", "Next deal", self._next_deal),
            review,
            Answer("menu", "Menu", self.table.open_menu),
        ]

    def footnote(self) -> str:
        match = self.live.match
        if self.live.my_turn:
            return rejoin_offer(match.rejoin_score)
        back_in = [
            f"{self.names[seat]} rejoined on {match.scores[seat]}."
            for seat in match.rejoined
            if match.scores[seat] != self.result.scores[seat]
        ]
        return " ".join(back_in)

    def update(self, seconds: float) -> bool:
        before = self.live.match
        self.live.tick(seconds, 0)  # bots may still have to answer an offer to rejoin
        return self.live.match is not before

    def back(self) -> None:
        self.table.open_menu()

    def _answer(self, accept: bool) -> None:
        def answer() -> None:
            if self.live.my_turn:
                self.live.play(Rejoin(accept))

        self.once_saved(answer)

    def _next_deal(self) -> None:
        def deal() -> None:
            if self.live.match.phase is Phase.DEAL:
                self.close()
                self.table.next_deal()

        self.once_saved(deal)

    def _skip_to_the_end(self) -> None:
        self.table.skips_to_the_end = True
        self.close()

    def _review(self) -> None:
        live = self.live
        self.app.open(Replay(self.app, live.record, live.match, len(live.match.results) - 1))
