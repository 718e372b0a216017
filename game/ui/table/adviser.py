"""Fetches hints and needed cards from the worker process, and keeps them while they apply."""

from concurrent.futures import Future

from msgspec.structs import replace

from game.coach.values import Hint, Plan, cards_named
from game.coach.worker_tasks import current_plan, hint
from game.engine.actions import Declare, Discard
from game.engine.cards import Card, Grouping, faces_of
from game.engine.groups import Lack, judge
from game.engine.view import Status, View
from game.hand.grouping import removed
from game.hand.twins import as_laid, breaks_a_group, likeliest_twin
from game.play.live_seat import LiveSeat
from game.ui.scene import Host
from game.ui.table.state import Advice


class Adviser:
    def __init__(self, app: Host, live: LiveSeat) -> None:
        self.advice: Advice | None = None
        self.outs: Plan | None = None
        """The latest list of needed cards, which stays on screen while the next is worked out."""
        self._app, self._live = app, live
        self._card_to_raise: Card | None = None
        self._outs_view: View | None = None
        self._hint_job: Future[Hint] | None = None
        self._outs_job: Future[Plan] | None = None

    @property
    def is_waiting(self) -> bool:
        return bool(self._hint_job or self._outs_job)

    @property
    def outs_are_deferred(self) -> bool:
        """Whether the list is held back, so a stray key off turn can't mark the deal helped."""
        return self._app.settings.outs_panel and not (self._live.my_turn or self._live.is_helped)

    def ask_for_hint(self) -> None:
        """Request a hint or, if one is showing, open or close its details."""
        if advice := self.advice:
            self.advice = advice._replace(shows_details=not advice.shows_details)
            self._card_to_raise = advice.card
            return
        self._live.note_help()
        self._hint_job = self._hint_job or self._app.worker.run(hint, self._live.view)

    def forget_hint(self) -> None:
        self.advice = self._hint_job = self._card_to_raise = None

    def take_card_to_raise(self) -> Card | None:
        card, self._card_to_raise = self._card_to_raise, None
        return card

    def update(self, wants_outs: bool) -> bool:
        """Collect the worker's results, and return whether the hint or needed cards changed."""
        before = self.advice, self.outs
        self._update_outs(wants_outs)
        if self._hint_job and self._hint_job.done():
            self.advice, self._hint_job = self._advice(self._hint_job.result()), None
            return True
        return before != (self.advice, self.outs)

    def _advice(self, answer: Hint) -> Advice:
        move, view, groups = answer.move, self._live.view, self._live.hand.groups
        wild, rules, named = view.wild, view.rules, cards_named(answer.reasons)
        if not isinstance(move, Discard | Declare):
            return Advice(move, answer, as_laid(named, groups, wild, rules))
        self._card_to_raise = twin = likeliest_twin(move.card, groups, wild, rules)
        swapped = {move.card: twin, twin: move.card}
        named = tuple(swapped.get(card, card) for card in named)
        lacks_pure = Lack.PURE_SEQUENCE in judge(removed(groups, twin), wild, rules).lacks
        has_ungrouped_pure = lacks_pure and answer.plan.needs is not Lack.PURE_SEQUENCE
        needs_regrouping = isinstance(move, Discard) and (
            has_ungrouped_pure
            or breaks_a_group(twin, groups, wild, rules)
            or _names_an_unmade_group(answer, groups)
        )
        return Advice(replace(move, card=twin), answer, named, needs_regrouping=needs_regrouping)

    def _update_outs(self, wanted: bool) -> None:
        live, view = self._live, self._live.view
        playing = view.statuses[live.seat] is Status.PLAYING and not live.deal_over
        if not (wanted and playing) or self.outs_are_deferred:
            self.outs = self._outs_job = self._outs_view = None
            return
        if view is not self._outs_view and not self._outs_job:
            live.note_help()
            self._outs_view, self._outs_job = view, self._app.worker.run(current_plan, view)
        if self._outs_job and self._outs_job.done():
            self.outs, self._outs_job = self._outs_job.result(), None


def _names_an_unmade_group(answer: Hint, groups: Grouping) -> bool:
    named = (cards for reason in answer.reasons for cards in (reason.cards, reason.others))
    finished = (faces_of(cards) for cards in named if cards in answer.plan.groups)
    return any(not any(faces <= faces_of(own) for own in groups) for faces in finished)
