"""The coach's review of a deal: the panel beside the replay."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Protocol, TypeVar

from msgspec.structs import replace
from pygame import FRect

from game.analysis.value.grading import Grade
from game.coach.errands import appraise, distances_by_turn, luck_and_play
from game.coach.staging import stage_at
from game.coach.values import LuckAndPlay, Verdict
from game.engine.match import view_of
from game.engine.record import Record, Step
from game.message import later
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.pane import BAR_ROOM
from game.ui.kit.scrolling import scrolling, visible_rows
from game.ui.kit.widgets import button, progress, tile
from game.ui.scene import Host
from game.ui.screens.retry import RetryTable
from game.words.advice import verdict_text
from game.words.catalogue import say
from game.words.review import grade_label, grade_total, luck_text
from game.words.table import move_text

GRADE_INKS = {
    Grade.BEST: theme.GREEN,
    Grade.FINE: theme.BLUE,
    Grade.INACCURACY: theme.BRASS_LIGHT,
    Grade.MISTAKE: theme.CORAL,
}
TOTAL_WIDTHS = {Grade.BEST: 68, Grade.FINE: 62, Grade.INACCURACY: 124, Grade.MISTAKE: 96}
NEXT_OF_GRADE = {
    Grade.BEST: later("Next best"),
    Grade.FINE: later("Next fine"),
    Grade.INACCURACY: later("Next inaccuracy"),
    Grade.MISTAKE: later("Next mistake"),
}
LINE_INKS = (theme.BLUE, theme.CORAL, theme.GREEN, theme.VIOLET, theme.BRASS_LIGHT, theme.MUTED)
LIST_PITCH = 36
LIST_SHARE = 0.52
"""Of the room that the decisions share with the coach's words on one of them."""


T = TypeVar("T")


class Replayer(Protocol):
    """What the review needs of the screen that it stands on."""

    app: Host
    record: Record
    seat: int
    names: list[str]
    steps: list[Step]
    at: int

    def go_to(self, step: int) -> None: ...

    def when_done(self, job: Future[T], then: Callable[[T], object]) -> None: ...


class Review:
    def __init__(self, replay: Replayer) -> None:
        self.replay = replay
        # The worker is sent these, and has no use for the deals before.
        self.steps = [Step(step.played, replace(step.match, results=())) for step in replay.steps]
        self.seat = replay.seat
        self.places = replay.record.decisions(self.steps, self.seat)
        self.verdicts: list[Verdict] = []
        self.distances: dict[int, list[int]] = {}
        self.luck: LuckAndPlay | None = None
        job = replay.app.worker.run(distances_by_turn, self.steps)
        replay.when_done(job, self.distances.update)
        self._ask_next()

    def _ask_next(self) -> None:
        """One question at a time, so that leaving the screen leaves the worker free."""
        replay, worker = self.replay, self.replay.app.worker
        if len(self.verdicts) == len(self.places):
            job = worker.run(luck_and_play, self.steps, self.seat, self.verdicts)
            replay.when_done(job, partial(setattr, self, "luck"))
            return
        step = self.steps[self.places[len(self.verdicts)]]
        view, move = view_of(step.match, self.seat), replay.record.move_at(step)
        replay.when_done(worker.run(appraise, view, move), self._graded)

    def _graded(self, verdict: Verdict) -> None:
        self.verdicts.append(verdict)
        self._ask_next()

    def draw(self, ui: Canvas, room: FRect) -> None:
        self._draw_chart(ui, FRect(room.x, room.y, room.w, 150))
        if not self.luck:
            ui.text(say("Reviewing…"), (room.x, room.y + 180), theme.SMALL, theme.MUTED, "midleft")
            done = len(self.verdicts) / max(len(self.places), 1)
            progress(ui, FRect(room.x, room.y + 200, room.w, 8), done)
            return
        luck = luck_text(self.luck, self.replay.names, self.replay.record.person)
        top = ui.paragraph(luck, (room.x, room.y + 156), room.w, theme.SMALL) + 8
        if self.places:
            self._draw_totals(ui, FRect(room.x, top, room.w, 32))
            listed = FRect(room.x, top + 42, room.w, (room.bottom - top - 42) * LIST_SHARE)
            self._draw_decisions(ui, listed)
            top = listed.bottom + 8
            self._draw_verdict(ui, FRect(room.x, top, room.w, room.bottom - top))

    def _draw_totals(self, ui: Canvas, row: FRect) -> None:
        """Each total leads to the next decision of that grade."""
        counts = Counter(verdict.grade for verdict in self.verdicts)
        left = row.x
        for grade, width in TOTAL_WIDTHS.items():
            cell = FRect(left, row.y, width, row.h)
            tile(
                ui,
                cell,
                f"next-{grade}",
                say(NEXT_OF_GRADE[grade]),
                partial(self._go_to_next, grade),
                radius=10,
            )
            text = grade_total(grade, counts[grade])
            ui.text(text, cell.center, theme.TINY, GRADE_INKS[grade], room=cell.w - 8)
            left = cell.right + 6

    def _go_to_next(self, grade: Grade) -> None:
        graded = zip(self.places, self.verdicts, strict=True)
        found = [place for place, verdict in graded if verdict.grade is grade]
        if found:
            self.replay.go_to(next((place for place in found if place > self.replay.at), found[0]))

    def _draw_decisions(self, ui: Canvas, room: FRect) -> None:
        """The list follows the replay."""
        count = len(self.places)
        reached = min(sum(place < self.replay.at for place in self.places), count - 1)
        show = reached * LIST_PITCH, (reached + 1) * LIST_PITCH
        with scrolling(ui, room, "decisions", count * LIST_PITCH, show) as rows:
            for line in visible_rows(room, rows, LIST_PITCH, count):
                row = FRect(rows.x, rows.y + line * LIST_PITCH, rows.w, LIST_PITCH - 5)
                self._draw_decision(ui, row, line)

    def _draw_decision(self, ui: Canvas, row: FRect, line: int) -> None:
        replay, place, verdict = self.replay, self.places[line], self.verdicts[line]
        label, go = say("Decision {number}", number=line + 1), partial(replay.go_to, place)
        tile(ui, row, f"decision-{line + 1}", label, go, lit=place == replay.at, radius=10)
        grade, ink = grade_label(verdict), GRADE_INKS[verdict.grade]
        used = ui.text(grade, (row.right - 10, row.centery), theme.SMALL_LABEL, ink, "midright")
        did = f"{line + 1}. {move_text(verdict.move, view_of(self.steps[place].match, self.seat))}"
        ui.text(
            did, (row.x + 10, row.centery), theme.SMALL, anchor="midleft", room=row.w - used - 28
        )

    def _draw_verdict(self, ui: Canvas, room: FRect) -> None:
        replay = self.replay
        if replay.at not in self.places:
            text = say("Choose a decision to see why. Its figure is the points it gave away.")
            ui.paragraph(text, room.topleft, room.w, theme.SMALL, theme.MUTED)
            return
        text = verdict_text(self.verdicts[self.places.index(replay.at)], replay.names)
        seen, width = FRect(room.topleft, (room.w, room.h - 48)), room.w - BAR_ROOM
        height = ui.height_of(text, width, theme.SMALL)
        with scrolling(ui, seen, f"verdict-{replay.at}", height) as words:
            ui.paragraph(text, words.topleft, width, theme.SMALL)
        rect = FRect(room.x, room.bottom - 42, room.w, 42)
        button(ui, rect, "try-again", say("Try again"), self._try_again)

    def _try_again(self) -> None:
        replay = self.replay
        step = replay.steps[replay.at]
        replay.app.open(
            RetryTable(replay.app, stage_at(replay.record, step, self.seat), step.match)
        )

    def _draw_chart(self, ui: Canvas, rect: FRect) -> None:
        title = say("Cards from a valid hand, by turn")
        ui.text(title, (rect.x, rect.y + 8), theme.SMALL_LABEL, anchor="midleft", room=rect.w)
        if not self.distances:
            return
        plot = FRect(rect.x + 22, rect.y + 34, rect.w - 100, rect.h - 46)
        highest = max(max(line) for line in self.distances.values()) or 1
        turns = max(max(map(len, self.distances.values())) - 1, 1)
        for distance in range(0, highest + 1, 1 + highest // 6):
            y = plot.bottom - plot.h * distance / highest
            ui.panel(FRect(plot.x, y, plot.w, 1), theme.BUTTON, 0)
            ui.text(str(distance), (plot.x - 14, y), theme.TINY, theme.MUTED)
        # The names stand in the order in which the lines end, and each line leads to its name.
        order = sorted(self.distances, key=lambda seat: -self.distances[seat][-1])
        for place, seat in enumerate(order):
            line, mine = self.distances[seat], seat == self.seat
            nudge = (place - len(order) / 2) * 1.5
            points = [
                (plot.x + plot.w * turn / turns, plot.bottom - plot.h * far / highest + nudge)
                for turn, far in enumerate(line)
            ]
            name_at = (plot.right + 22, plot.y + plot.h * place / (len(order) - 1))
            ink = theme.CREAM if mine else LINE_INKS[seat]
            ui.polyline(rect, [points[-1], (name_at[0] - 4, name_at[1])], theme.EDGE, 1)
            ui.polyline(rect, points, ink, 3.5 if mine else 2)
            ui.panel(box(points[-1], 7, 7), ink, 3.5)
            ui.text(self.replay.names[seat], name_at, theme.TINY, ink, "midleft", 62)
