"""What the coach finds in one finished deal. It fills in as the worker answers."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.coach.values import Hindsight, LaidHand, Verdict, moments_of
from game.coach.worker_tasks import appraise, hands_by_step, hindsight_of
from game.engine.actions import Discard, Drop
from game.engine.match import view_of
from game.engine.record import Record, Step
from game.engine.view import Phase, View, turns_taken
from game.hand.twins import likeliest_twin
from game.ui.scene import Scene

REVIEW_JOB = "review"
"""Each job has this name, so that the next deal's review replaces the one that is under way."""


class Decision(NamedTuple):
    step: int
    """The decision's index in the deal's steps."""
    view: View
    verdict: Verdict

    @property
    def turn(self) -> int:
        """The turn's number, counting only this seat's turns."""
        has_drawn = self.view.phase is Phase.DISCARD
        return turns_taken(self.view.events, self.view.seat) + (not has_drawn)


class ReviewedDeal:
    def __init__(
        self, scene: Scene, record: Record, steps: list[Step], seat: int, done: Callable[[], object]
    ) -> None:
        self.record, self.steps, self.seat = record, steps, seat
        self.decision_steps = record.decisions(steps, seat)
        self.hands: list[dict[int, LaidHand]] = []
        self.decisions: dict[int, Decision] = {}
        """The decisions graded so far, by step."""
        self.hindsight: Hindsight | None = None
        self.moments: list[Decision] | None = None
        """The decisions that mattered most. It is None until every decision is graded."""
        self._scene, self._done = scene, done
        # The worker does not need the results of earlier deals, which are slow to send.
        self._light_steps = [Step(step.played, replace(step.match, results=())) for step in steps]
        job = scene.app.worker.run(hands_by_step, self._light_steps)
        scene.when_done(job, self._on_laid_out, REVIEW_JOB)

    @property
    def drop_decision(self) -> Decision | None:
        """The decision at which the seat dropped, or first might have been told to."""
        decisions = self.decisions.values()
        return next(
            (d for d in decisions if d.verdict.missed_drop or d.verdict.move == Drop()), None
        )

    def _on_laid_out(self, hands: list[dict[int, LaidHand]]) -> None:
        self.hands = hands
        self._grade_next()

    def _grade_next(self) -> None:
        """Start grading the next decision. One job at a time lets leaving free the worker."""
        scene, worker = self._scene, self._scene.app.worker
        if len(self.decisions) == len(self.decision_steps):
            hindsight = worker.run(hindsight_of, self._light_steps, self.seat)
            scene.when_done(hindsight, self._finish, REVIEW_JOB)
            return
        index = self.decision_steps[len(self.decisions)]
        step, groups = self.steps[index], self.hands[index][self.seat].hand.grouping
        view = view_of(step.match, self.seat)
        move = self.record.move_at(step)
        if isinstance(move, Discard):  # The review regroups the hand, which may swap two twins.
            move = Discard(likeliest_twin(move.card, groups, view.wild, view.rules))
        job = worker.run(appraise, view, move, groups)
        scene.when_done(job, partial(self._on_graded, index, view), REVIEW_JOB)

    def _on_graded(self, index: int, view: View, verdict: Verdict) -> None:
        self.decisions[index] = Decision(index, view, verdict)
        self._grade_next()

    def _finish(self, hindsight: Hindsight | None) -> None:
        decisions = list(self.decisions.values())
        self.hindsight = hindsight
        self.moments = [decisions[at] for at in moments_of([each.verdict for each in decisions])]
        self._done()
