"""The coach's review of a deal: the panel beside the replay."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.analysis.value.grading import Grade
from game.coach.practice.staging import stage_at
from game.coach.values import Hindsight, Verdict, cards_named, moments_of
from game.coach.worker_tasks import appraise, distances_by_turn, hindsight_of
from game.engine.cards import Cards
from game.engine.match import view_of
from game.engine.record import Record, Step
from game.engine.view import Phase, View
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.pane import BAR_ROOM
from game.ui.kit.scrolling import scrolling
from game.ui.kit.widgets import button, button_width, progress_bar, tile
from game.ui.parts.coach_notes import draw_coach
from game.ui.screens.review.race_chart import draw_race
from game.ui.screens.review.retry_mode import RetryMode
from game.ui.screens.review.stepped_page import SteppedPage
from game.words.catalogue import say, say_count, sentences
from game.words.coach.advice import reasons_text
from game.words.coach.moves import move_text
from game.words.coach.review import (
    GRADE_LABELS,
    hindsight_texts,
    loss_text,
    missed_drop_text,
    play_text,
)
from game.words.table.status import seat_names

GRADE_INKS = {
    Grade.BEST: theme.GREEN,
    Grade.FINE: theme.BLUE,
    Grade.INACCURACY: theme.GOLD,
    Grade.MISTAKE: theme.CORAL,
}
ROW, GAP, FOOTER, HEADING, CHART, FACE = 32, 5, 44, 34, 160, 52


class Decision(NamedTuple):
    step: int
    """The decision's index in the deal's steps."""
    turn: int
    """The turn's number, counting only this seat's turns."""
    view: View
    verdict: Verdict


class Review:
    def __init__(self, replay: SteppedPage, record: Record, steps: list[Step]) -> None:
        self.replay, self.record, self.steps = replay, record, steps
        self.seat, self.names = record.person or 0, seat_names(record.players, record.person)
        # The worker does not need the results of earlier deals, which are slow to send.
        self._light_steps = [Step(step.played, replace(step.match, results=())) for step in steps]
        self.decision_steps = record.decisions(steps, self.seat)
        self.decisions: list[Decision] = []
        self.distances: dict[int, list[int]] = {}
        self.hindsight: Hindsight | None = None
        self.moments: list[Decision] | None = None
        """The decisions that mattered most. It is None until every decision is graded."""
        # The jobs are named, so that those of the next deal's review replace them.
        job = replay.app.worker.run(distances_by_turn, self._light_steps)
        replay.when_done(job, self.distances.update, "distances")
        self._grade_next()

    @property
    def named_cards(self) -> Cards:
        """The cards that the coach mentions at the replay's current step."""
        here = (each for each in self.decisions if each.step == self.replay.at)
        return next((cards_named(each.verdict.reasons) for each in here), ())

    def _grade_next(self) -> None:
        """Start grading the next decision. One job at a time lets leaving free the worker."""
        replay, worker = self.replay, self.replay.app.worker
        if len(self.decisions) == len(self.decision_steps):
            hindsight = worker.run(hindsight_of, self._light_steps, self.seat)
            replay.when_done(hindsight, self._finish, "grading")
            return
        step = self.steps[self.decision_steps[len(self.decisions)]]
        view, move = view_of(step.match, self.seat), self.record.move_at(step)
        job = worker.run(appraise, view, move)
        replay.when_done(job, partial(self._on_graded, view), "grading")

    def _on_graded(self, view: View, verdict: Verdict) -> None:
        last_turn = self.decisions[-1].turn if self.decisions else 0
        turn = last_turn if view.phase is Phase.DISCARD else last_turn + 1
        step = self.decision_steps[len(self.decisions)]
        self.decisions.append(Decision(step, turn, view, verdict))
        self._grade_next()

    def _finish(self, hindsight: Hindsight | None) -> None:
        self.hindsight = hindsight
        chosen = moments_of([each.verdict for each in self.decisions])
        self.moments = [self.decisions[index] for index in chosen]
        spoken_of = self.moments or [each for each in self.decisions if each.verdict.missed_drop]
        if spoken_of and not self.replay.at:
            self.replay.go_to(spoken_of[0].step)

    def draw(self, ui: Canvas, room: FRect) -> None:
        if self.moments is None:
            ui.text(say("Reviewing…"), (room.x, room.y + 20), theme.SMALL, theme.MUTED, "midleft")
            done = len(self.decisions) / max(len(self.decision_steps), 1)
            progress_bar(ui, FRect(room.x, room.y + 40, room.w, 8), done)
            return
        width, summary = room.w - BAR_ROOM, self._summary()
        top = max(ui.height_of(summary, width - FACE - 14, theme.SMALL), FACE + 4) + GAP
        all_of = say_count(
            "{count} decision in all", "{count} decisions in all", len(self.decisions)
        )
        lists = (
            ("moment", say("What mattered"), self.moments),
            ("decision", all_of, self.decisions),
        )
        headings, rows, follow, replay_at = [], [], None, self.replay.at
        paragraphs: list[tuple[str, float]] = []
        for name, heading, decisions in lists:
            if name == "decision" and self.hindsight:
                headings.append((say("Looking back, now that the deal is over"), top + HEADING / 2))
                top += HEADING
                for text in hindsight_texts(self.hindsight, self.names):
                    paragraphs.append((text, top))
                    top += ui.height_of(text, width, theme.SMALL) + GAP
            if not decisions:
                continue
            headings.append((heading, top + HEADING / 2))
            top += HEADING
            for number, each in enumerate(decisions, start=1):
                is_here = each.step == replay_at
                is_open = name == "moment" or (is_here and each not in self.moments)
                words = self._verdict_text(each) if is_open else ""
                detail = ui.height_of(words, width - 20, theme.SMALL) + FOOTER if is_open else 0
                rect = FRect(0, top, width, ROW + detail)
                rows.append((f"{name}-{number}", each, words, rect))
                follow = (rect.top, rect.bottom) if is_here and is_open else follow
                top = rect.bottom + GAP
        with scrolling(ui, room, "review", top + CHART + 12, follow, replay_at) as page:
            draw_coach(ui, (page.x + FACE / 2 + 3, page.y + FACE / 2 + 3), FACE)
            ui.paragraph(summary, (page.x + FACE + 14, page.y), width - FACE - 14, theme.SMALL)
            for text, y in paragraphs:
                ui.paragraph(text, (page.x, page.y + y), width, theme.SMALL)
            for heading, y in headings:
                at = page.x, page.y + y
                ui.text(heading, at, theme.SMALL_LABEL, theme.BRASS_LIGHT, "midleft")
            for name, each, words, rect in rows:
                if rect.move(page.topleft).colliderect(room.inflate(0, 4 * ROW)):
                    self._draw_decision(ui, rect.move(page.topleft), name, each, words)
            chart = FRect(page.x, page.y + top + 12, width, CHART)
            draw_race(ui, chart, self.distances, self.names, self.seat)

    def _verdict_text(self, decision: Decision) -> str:
        text = reasons_text(decision.verdict.reasons, decision.view, self.names)
        return sentences(bool(decision.verdict.missed_drop) and say("If you do not drop:"), text)

    def _summary(self) -> str:
        if self.hindsight is None and self.seat == self.record.person:
            return say("You sat this deal out.")
        if self.hindsight is None:
            return say("{name} sat this deal out.", name=self.names[self.seat])
        turns = [each.turn for each in self.moments or ()]
        play = play_text(turns, len(self.decisions))
        for _, turn, view, verdict in self.decisions:
            if verdict.missed_drop:
                hint = reasons_text(verdict.missed_drop, view, self.names)
                return sentences(bool(turns) and play, missed_drop_text(turn, hint))
        return play

    def _draw_decision(
        self, ui: Canvas, rect: FRect, name: str, decision: Decision, words: str
    ) -> None:
        replay, (index, turn, view, verdict) = self.replay, decision
        did = say("Turn {turn}: {move}", turn=turn, move=move_text(verdict.move, view))
        tile(ui, rect, name, did, partial(replay.go_to, index), lit=index == replay.at, radius=10)
        grade, y = say(GRADE_LABELS[verdict.grade]), rect.y + ROW / 2
        at, ink = (rect.right - 10, y), GRADE_INKS[verdict.grade]
        if verdict.missed_drop and not verdict.is_fault:
            grade, ink = say("Played on"), theme.MUTED
        used = ui.text(grade, at, theme.SMALL_LABEL, ink, "midright")
        ui.text(did, (rect.x + 10, y), theme.SMALL_LABEL, anchor="midleft", room=rect.w - used - 28)
        if not words:
            return
        ui.paragraph(words, (rect.x + 10, rect.y + ROW - 2), rect.w - 20, theme.SMALL)
        width = button_width(ui, 122, say("Play from here"))
        again = FRect(rect.right - 8 - width, rect.bottom - FOOTER + 2, width, FOOTER - 10)
        at = rect.x + 10, again.centery
        ui.text(loss_text(verdict), at, theme.TINY, theme.MUTED, "midleft", again.x - at[0] - 6)
        button(ui, again, f"try-{name}", say("Play from here"), partial(self._try_again, index))

    def _try_again(self, index: int) -> None:
        app, step = self.replay.app, self.steps[index]
        stage = stage_at(self.record, step, self.seat)
        app.open(RetryMode(app, stage, step.match).table)
