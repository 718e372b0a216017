"""A real match at the table, from its first deal to its end."""

from functools import partial

from game.engine.actions import Rejoin
from game.engine.rules import Format
from game.engine.view import Phase, Status, View, has_drawn
from game.play.live import LiveMatch
from game.progress.tour.route import round_of, stop_of
from game.storage.help_levels import UNAIDED, Help, contest_help, help_in
from game.storage.match_kinds import FreePlay
from game.storage.saved_match import entrant_of
from game.storage.settings import Settings
from game.ui.dialog import Answer, Menu
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Press
from game.ui.scene import Host
from game.ui.screens.keys import Keys
from game.ui.screens.match.curtain import Curtain
from game.ui.screens.match.introduction import Introduction
from game.ui.screens.review.review import Review
from game.ui.screens.rules.rules import RulesPage
from game.ui.screens.settings.settings import SettingsPage
from game.ui.screens.tour.greeting import Greeting
from game.ui.table.controller import Table
from game.ui.table.input.intents import Ask
from game.ui.table.mode import Options, TableMode
from game.words.catalogue import say
from game.words.progress.challenges import target_text
from game.words.progress.tour import match_title
from game.words.results.outcomes import deal_headline
from game.words.results.scores import result_sentence
from game.words.rules import format_name, rules_name
from game.words.table.curtain import whose_turn_text
from game.words.table.showdown import rejoin_notes
from game.words.table.status import rejoin_offer, seat_names, why_out


class MatchMode(TableMode):
    def __init__(
        self,
        app: Host,
        live: LiveMatch,
        open_lessons: Press,
        show_end: Press,
        introduction: Introduction | None = None,
    ) -> None:
        self.app, self.live, self.kind = app, live, live.recorder.saved.kind
        self._open_lessons, self._show_end = open_lessons, show_end
        self._introduction = introduction
        self.round = round_of(self.kind)
        self.scenery = stop_of(self.round).id if self.round else ""
        self._number = live.record.number if live.recorder.saved.shows_number else None
        self._friends = [*map(entrant_of, live.recorder.saved.friends)]
        self._is_shared = len(live.people) > 1
        self._skips_to_the_end = False
        self._last_options: tuple[View, Settings, Options] | None = None
        self.table = Table(app, live, self)

    def options(self) -> Options:
        """They are kept until the view or the settings change, since each frame asks often."""
        view, settings, last = self.live.view, self.app.settings, self._last_options
        if not (last and last[0] is view and last[1] is settings):
            last = self._last_options = view, settings, self._new_options()
        return last[2]

    def _new_options(self) -> Options:
        live, view = self.live, self.live.view
        number, deals = view.deal_number, view.format.deals or live.recorder.saved.length
        deal = say("Deal {number}", number=number)
        if deals:
            of_deals = say("Deal {number} of {deals}", number=number, deals=deals)
            deal = say("Tie-break") if number > deals else of_deals
        format, names_the_format = format_name(view.format), self.round and not view.format.deals
        title = match_title(self.kind) or format
        return Options(
            heading=target_text(self._friends, view.format) if self._friends else title,
            subheading=f"{deal} · {format if names_the_format else rules_name(view.rules)}",
            status=self._status(),
            rejoin_notes=rejoin_notes(live.scoreboard) if live.deal_over else (),
            help=Help(rivals_cards=self._help.rivals_cards) if live.is_curtained else self._help,
            hidden_buttons=frozenset(["scores"] if live.is_curtained else []),
            is_contest=self.kind.is_contest,
            is_rated=not self._is_shared,
            offers_to_skip_on=not self._is_shared,
            why_no_moves=say("Wait for your turn") if live.is_curtained else "",
            pass_on=self._pass_on_button(),
            review=self._review_deal,
            match_number=self._number,
            next_steps=self._next_steps() if live.deal_over else (),
        )

    def _status(self) -> str:
        """The line that replaces the usual one about whose turn it is, if any does."""
        live, view, names = self.live, self.live.view, seat_names(self.live.players, self.live.seat)
        if live.is_curtained:
            return whose_turn_text(view, names[live.seat])
        if live.deal_over and live.my_turn:
            offer = rejoin_offer(view.rejoin_score)
            return f"{names[live.seat]}: {offer}" if self._is_shared else offer
        if (waiting := live.waiting_person) is not None and not live.deal_over:
            if view.phase is Phase.DECLARE or view.statuses[live.seat] is not Status.PLAYING:
                return say("Hide your cards: {name} is next", name=names[waiting])
            return say(
                "Tidy your cards if you like, then hide them: {name} is next", name=names[waiting]
            )
        is_out = live.deal_over and view.hand and view.format.puts_out(view.scores[live.seat])
        return why_out(live.scoreboard, live.seat) if is_out and not self._is_shared else ""

    def _pass_on_button(self) -> Answer | None:
        if (waiting := self.live.waiting_person) is None:
            return None
        name = seat_names(self.live.players, self.live.seat)[waiting]
        label = say("Pass to {name}", name=name) if self.live.deal_over else say("Hide my cards")
        return Answer("pass-on", label, self._lower_curtain)

    def _lower_curtain(self) -> None:
        self.live.lower_curtain()
        self.table.sit_at(self.live)

    def _lift_curtain(self) -> None:
        self.live.lift_curtain()
        self.table.sit_at(self.live)
        view = self.live.view
        if view.seat in view.seen and not (
            has_drawn(view.events, view.seat) or self.live.deal_over
        ):
            self.table.effects.show_what_earned_the_joker(self.table.state)

    @property
    def _help(self) -> Help:
        chosen = help_in(self.app.settings)
        return contest_help(chosen) if self.kind.is_contest else chosen

    def _next_steps(self) -> list[Answer]:
        steps = [Answer("next-deal", say("Next deal"), self._next_deal)]
        if self.live.recorder.played.is_over:
            label = say("Final standings") if self.kind == FreePlay() else say("See the result")
            steps = [Answer("final-standings", label, self._show_end)]
        elif pass_on := self._pass_on_button():
            steps = [pass_on]
        elif self.live.my_turn:
            steps = [
                Answer("rejoin", say("Rejoin"), partial(self._answer_rejoin, True)),
                Answer("stay-out", say("Stay out"), partial(self._answer_rejoin, False)),
            ]
        elif self.live.recorder.played.is_knocked_out:
            skip = partial(setattr, self, "_skips_to_the_end", True)
            steps = [
                Answer("skip-to-the-end", say("Skip to the end"), skip),
                Answer("watch-on", say("Watch on"), self._next_deal),
            ]
        all_hands = Answer("all-hands", say("All hands"), self.table.show_last_deal)
        return [*steps, Answer("review", say("Review"), self._review), all_hands]

    def open_menu(self) -> None:
        app, board, settings = self.app, self.live.scoreboard, say("Settings")
        if self._is_shared:
            settings = say("{name}'s settings", name=self.table.names[self.live.record.keeper])
            if not (self.live.deal_over or self.live.is_curtained):
                self._lower_curtain()  # Anyone may come to a paused game.
        rules = partial(RulesPage, app, board.rules, board.format, self.kind.is_contest)
        items = [
            Answer("resume", say("Resume")),
            Answer("rules", say("Rules"), lambda: app.open(rules())),
            Answer("learn", say("Learn"), self._open_lessons),
            Answer("settings", settings, lambda: app.open(SettingsPage(app))),
            Answer("keys", say("Keys"), lambda: app.open(Keys(app))),
            Answer("leave-the-match", say("Leave the match"), self._leave),
        ]
        if board.results:
            last_deal = partial(self.table.show_last_deal, review=self._review)
            items.insert(1, Answer("last-deal", say("Last deal"), last_deal))
        if self.round:
            goals = Greeting(app, self.round, None)
            items.insert(1, Answer("goals", say("Goals"), partial(app.open, goals)))
        note = say("Every move is saved")
        if self._number is not None:
            note = say("Saved, as match number {number}", number=self._number)
        app.open(Menu(app, say("Paused"), items, note))

    def _leave(self) -> None:
        """Leave the table. A free Points match has no other end, so its standings are shown."""
        board = self.live.scoreboard
        if board.format is Format.POINTS and board.results and self.kind == FreePlay():
            self._show_end()
        else:
            self.app.go_home()

    def draw_under_cards(self, ui: Canvas) -> None:
        if self._introduction:
            self._introduction.draw(ui, self.table.state, self.table.layout)

    def update(self) -> bool:
        phase = self.live.view.phase
        if self.live.is_curtained and self.app.scene is self.table:
            self.app.open(Curtain(self.table, self.live, self._lift_curtain, self.open_menu))
        if self.options().help != UNAIDED and not self.live.deal_over:
            self.live.recorder.note_aided()
        if self._introduction:
            self._introduction.note_what_is_used(self.table.state)
        if self.table.confirmation.skips_on and self.live.deal_over:
            self._skip_on()
            return True
        if self._skips_to_the_end and phase is Phase.OVER:
            self._skips_to_the_end = False
            self._show_end()
        elif self._skips_to_the_end and phase is Phase.DEAL and not self.app.store.writing:
            self._deal_now()
            self.table.do(Ask.SKIP)
            return True
        return False

    def _skip_on(self) -> None:
        """Deal again and say who won, unless the player has something to decide or to see."""
        table, result, seat = self.table, self.live.scoreboard.results[-1], self.live.seat
        deal = result.deal

        def deal_again() -> None:
            self._deal_now()
            own = result_sentence(result, seat, table.names[seat])
            table.effects.announce(
                f"{deal_headline(deal, table.names, table.state.reader)} · {own}"
            )

        table.confirmation.skips_on = False
        is_anyone_out = any(result.is_out(each) for each, hand in enumerate(deal.outcomes) if hand)
        if self.options().next_steps[0].name == "next-deal" and not is_anyone_out:
            table.once_saved(deal_again)

    def _answer_rejoin(self, accept: bool) -> None:
        def answer() -> None:
            if self.live.my_turn and self.live.deal_over:
                self.live.play(Rejoin(accept))

        self.table.once_saved(answer)

    def _next_deal(self) -> None:
        self.table.once_saved(self._deal_now)

    def _deal_now(self) -> None:
        if self.live.view.phase is Phase.DEAL:
            self.live.next_deal()
            self.table.sit_at(self.live)
            self.table.play_opening()

    def _review(self) -> None:
        self._review_deal(len(self.live.scoreboard.results) - 1)

    def _review_deal(self, index: int) -> None:
        if self._introduction:
            self._introduction.note_review()
        live = self.live
        self.app.open(Review(self.app, live.record, live.scoreboard, index, live.seat))
