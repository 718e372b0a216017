"""The review: a finished deal at the table, step by step, with the coach beside it."""

from functools import partial

from msgspec.structs import replace
from pygame import Vector2

from game.coach.practice.staging import stage_at
from game.coach.values import cards_named
from game.engine.actions import Declare, Discard
from game.engine.match import current_deal, view_of
from game.engine.record import FinishedDeals, Record
from game.engine.scoreboard import Scoreboard
from game.engine.view import Status
from game.hand.grouping import without_empty
from game.storage.help_levels import Help
from game.ui.kit.canvas import Canvas
from game.ui.scene import Host
from game.ui.screens.review.closed_deck import ClosedDeck
from game.ui.screens.review.marks import draw_marks
from game.ui.screens.review.retry_mode import RetryMode
from game.ui.screens.review.review_table import ReviewButtons, draw_review_table
from game.ui.screens.review.reviewed_deal import Decision, ReviewedDeal
from game.ui.screens.review.stepped_page import SteppedPage
from game.ui.table.dialogs.more import open_more
from game.ui.table.drawing.large.table import draw_large_table
from game.ui.table.drawing.preloading import preload
from game.ui.table.effects import Effects
from game.ui.table.large_layout import layout_for
from game.ui.table.layout import TableLayout
from game.ui.table.mode import Options
from game.ui.table.moment_player import MomentPlayer
from game.ui.table.moments import Showdown, showdown_of
from game.ui.table.selection import NOTHING, Selection
from game.ui.table.sprites import Sprites
from game.ui.table.state import TableState
from game.words.catalogue import say
from game.words.coach.moves import action_text
from game.words.results.scores import result_sentence
from game.words.table.status import seat_names

STEP_SECONDS, OWN_STEP_SECONDS = 0.7, 2.0
REST_SECONDS = 0.12
HELP = Help(group_labels=True, rivals_cards=True)


class Review(SteppedPage):
    has_own_large_view = True

    def __init__(
        self, app: Host, record: Record, board: Scoreboard, deal: int = 0, seat: int | None = None
    ) -> None:
        super().__init__(app)
        self.record, self.seat = record, record.keeper if seat is None else seat
        self.names = seat_names(record.players, self._reader)
        self.deals = FinishedDeals(record, board)
        self.shows_all_hands = not record.people
        self.effects = Effects(app)
        self._buttons = ReviewButtons(
            back=self.back,
            open_deal=self.open_deal,
            turn_to=self._turn_to,
            show_all_hands=partial(setattr, self, "shows_all_hands"),
            show_deck=self._show_deck,
            go_to=self.go_to,
            play=self._play_or_pause,
            next_decision=self._go_to_next_decision,
            retry=self._retry,
        )
        self._preloaded_at = 0.0
        self.open_deal(deal)

    @property
    def _reader(self) -> int | None:
        return self.seat if self.record.people else None

    def _turn_to(self, seat: int) -> None:
        self.seat = seat
        self.open_deal(self.deal)

    def open_deal(self, deal: int) -> None:
        self.deal, self.steps = deal, self.deals.steps(deal)
        self.at, self.last = 0, len(self.steps) - 1
        self.review = ReviewedDeal(self, self.record, self.steps, self.seat, self._open_on_a_moment)
        self.moment_player = MomentPlayer(self, self.seat)
        self._seconds_to_next_step: float | None = None
        self._shows_summary = True
        """Until the player moves along the deal, the coach sums it up."""
        self._seconds_to_rest = 0.0
        """During a drag along the timeline, the notes wait for it to rest."""
        self.effects.begin_deal()

    def _open_on_a_moment(self) -> None:
        first = next(iter(self.review.moments or ()), self.review.drop_decision)
        if first and not self.at and self._seconds_to_next_step is None:
            self.go_to(first.step)

    @property
    def decision(self) -> Decision | None:
        is_held_back = self._shows_summary or self._seconds_to_rest > 0
        return None if is_held_back else self.review.decisions.get(self.at)

    @property
    def layout(self) -> TableLayout:
        return layout_for(
            self.app.canvas, len(self.record.players), self.seat, self.shows_all_hands
        )

    @property
    def state(self) -> TableState:
        match, decision = self.steps[self.at].match, self.decision
        view, laid = view_of(match, self.seat), self.review.hands[self.at : self.at + 1] or [{}]
        hands = {seat: each.hand for seat, each in laid[0].items()}
        playing = {s: hand for s, hand in hands.items() if view.statuses[s] is Status.PLAYING}
        showdown = self.moment_player.moment
        if isinstance(showdown, Showdown) and showdown.has_begun and self.seat in showdown.hands:
            hands[self.seat] = showdown.hands[self.seat].hand
        best = decision.verdict.best if decision else None
        options = Options(
            heading=say("Review"),
            status=self._own_loss() if self.at == self.last else self._what_happened(),
            help=HELP,
            can_regroup=False,
            highlighted=cards_named(decision.verdict.reasons) if decision else (),
            why_no_moves=say("Review"),
        )
        return TableState(
            options=options,
            view=view,
            players=self.record.players,
            names=self.names,
            mover=match.turn,
            groups=hands[self.seat].grouping if self.seat in hands else without_empty([view.hand]),
            selection=Selection(cursor=best.card)
            if isinstance(best, Discard | Declare)
            else NOTHING,
            watched=playing if self.shows_all_hands else None,
            effects=replace(self.effects.current, toast=None),
            moment=self.moment_player.moment,
        )

    def _own_loss(self) -> str:
        """What the deal cost the seat, since the review has the timeline in place of its score."""
        result = self.steps[-1].match.results[-1]
        has_lost = result.deal.points[self.seat]
        return result_sentence(result, self.seat, self.names[self.seat]) if has_lost else ""

    def _what_happened(self) -> str:
        if not self.at:
            return say("The cards were dealt")
        before = self.steps[self.at - 1]
        action = self.record.actions[before.played]
        return action_text(action, before.match, self.names, self._reader)

    def go_to(self, step: int) -> None:
        self._seconds_to_next_step = None
        self._show_step(step)

    def _show_step(self, step: int) -> None:
        """One step on is played out with its motion and sound, and any other jump is not."""
        before, self._shows_summary = self.at, False
        super().go_to(step)
        if self.at == before:
            return
        self.moment_player.moment = None
        is_played_out = self.at == before + 1 and self.input_state.held != "step"
        if is_played_out:
            view_before = view_of(self.steps[before].match, self.seat)
            self.effects.follow_events(view_before, self.state, self.layout)
        else:
            self.effects.begin_deal()
        if self.input_state.held == "step":
            self._seconds_to_rest = REST_SECONDS
        else:
            self._end_with_the_showdown(is_played_out)

    def _end_with_the_showdown(self, is_played_out: bool) -> None:
        if self.at == self.last:
            showdown = showdown_of(self.steps[-1].match.results[-1])
            self.moment_player.begin(showdown.at(0 if is_played_out else showdown.length))

    def _play_or_pause(self) -> None:
        was_playing = self._seconds_to_next_step is not None
        if self.at == self.last:
            self.go_to(0)
        self._seconds_to_next_step = None if was_playing else STEP_SECONDS

    def _go_to_next_decision(self) -> None:
        steps, first = self.review.decision_steps, self.at + (not self._shows_summary)
        self.go_to(next((step for step in steps if step >= first), self.last))

    def _show_deck(self) -> None:
        self.app.open(ClosedDeck(self.app, current_deal(self.steps[self.at].match)))

    def _retry(self) -> None:
        step = self.steps[self.at]
        stage = replace(stage_at(self.record, step, self.seat), groups=self.state.groups)
        self.app.open(RetryMode(self.app, stage, step.match).table)

    @property
    def is_waiting(self) -> bool:
        return super().is_waiting or self._seconds_to_rest > 0 or self.moment_player.is_playing

    def update(self, seconds: float) -> bool:
        changed = self.moment_player.advance(seconds) | self.effects.update()
        if self._seconds_to_rest > 0:
            self._seconds_to_rest -= seconds
            changed |= self._seconds_to_rest <= 0
        is_let_go = self.input_state.held != "step"
        if is_let_go and self.at == self.last and self.moment_player.moment is None:
            self._end_with_the_showdown(is_played_out=False)
            changed = True
        if self._preloaded_at != (ui := self.app.canvas).scale:
            self._preloaded_at = ui.scale
            preload(ui, self.state, self.layout)
        if self._seconds_to_next_step is None:
            return changed
        self._seconds_to_next_step -= seconds
        if self._seconds_to_next_step > 0:
            return changed
        self._show_step(self.at + 1)
        pause = OWN_STEP_SECONDS if self.decision else STEP_SECONDS
        self._seconds_to_next_step = pause if self.at < self.last else None
        return True

    def press(self, point: Vector2) -> None:
        self.moment_player.skip()

    def key(self, key: int, mods: int) -> bool:
        self.moment_player.skip()
        return super().key(key, mods)

    def draw(self, ui: Canvas) -> None:
        state, layout, sprites = self.state, self.layout, self.effects.sprites
        usual = partial(
            draw_review_table,
            state=state,
            layout=layout,
            sprites=Sprites() if ui.is_large else sprites,
            review=self.review,
            at=self.at,
            decision=self.decision,
            page=(self.deal, len(self.deals)),
            is_playing=self._seconds_to_next_step is not None,
            buttons=self._buttons,
        )
        if ui.is_large:
            draw_large_table(ui, state, layout, sprites, usual, partial(open_more, self.app))
            if self.decision:
                draw_marks(ui, self.decision.verdict, state, layout)
            return
        usual(ui)
        if not any(ui.controls.is_hovered(pane.rect) for pane in ui.controls.panes.values()):
            ui.controls.panes.clear()  # Away from the coach's notes, the wheel steps.
