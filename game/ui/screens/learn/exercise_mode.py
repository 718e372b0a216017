"""The table's mode for lessons and puzzles, which sets one exercise at a time."""

import re
from functools import partial
from typing import Protocol

from pygame import K_BACKSPACE, FRect

from game.coach.practice.exercises import (
    Exercise,
    Explanation,
    Gesture,
    LowestCount,
    MakeGroup,
    MakeMove,
)
from game.coach.practice.replies import Mark, Reply
from game.coach.practice.staging import Stage
from game.engine.actions import Declare, Move
from game.engine.view import View
from game.hand.grouping import group_of, removed
from game.play.live import LiveMatch
from game.play.recorder import MatchRecorder
from game.play.rivals import ScriptedRivals
from game.storage.help_levels import Help
from game.storage.saved_match import SavedMatch
from game.storage.settings import GoldDeclare
from game.ui.dialog import Answer, Menu
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import ONCE
from game.ui.kit.widgets import Press, button, button_width
from game.ui.parts.coach_notes import PROMPT_INK, RIGHT_INK, WRONG_INK, draw_note, note_layout
from game.ui.scene import Host
from game.ui.table.controller import Table
from game.ui.table.drawing.coaching.guide import draw_gesture, draw_ring, rect_of
from game.ui.table.input.intents import MoveAttempt
from game.ui.table.mode import Options, TableMode
from game.ui.table.selection import Selection
from game.words.cards import cards_text
from game.words.catalogue import say, sentences
from game.words.coach.advice import hinted_move_text
from game.words.coach.lessons import reply_text
from game.words.spoken.cards import CARD
from game.words.spoken.lessons import keys_for

BUTTON_PITCH = 44
BUTTONS = frozenset(("sort", "arrange", "undo", "hint", "drop", "discard", "declare", "scores"))


class ExerciseSeries(Protocol):
    """A lesson or a run of puzzles, which supplies the exercises."""

    title: str
    tries_before_the_answer: int
    """The number of wrong tries after which the player is offered the answer."""

    def note_title(self) -> str: ...

    def next_steps(self) -> list[Answer]:
        """The buttons to show once an exercise is solved."""

    def on_solved(self) -> None:
        """Called in each frame in which the exercise stands solved."""

    def way_back(self) -> Press | None:
        """What Back does, or None if there is no exercise to go back to."""

    def menu_items(self) -> list[Answer]:
        """The pause menu's items besides Resume and Leave."""


class ExerciseMode(TableMode):
    def __init__(self, app: Host, series: ExerciseSeries, exercise: Exercise) -> None:
        self.app, self.series = app, series
        if exercise.stage is None:
            raise ValueError("the first exercise must set the table")
        self._deal(exercise.stage)
        self.table: Table = Table(app, self.live, self)
        self._set_exercise(exercise)

    def begin(self, exercise: Exercise, stage: Stage | None = None) -> None:
        """Set an exercise. A `stage` takes the place of its own, to return to an earlier table."""
        if stage := stage or exercise.stage:
            self._deal(stage)
            self.table.sit_at(self.live)
        self._set_exercise(exercise)

    def _deal(self, stage: Stage) -> None:
        recorder = MatchRecorder(SavedMatch(record=stage.record, groups=stage.groups))
        self._rivals = ScriptedRivals(stage.script)
        self.live = LiveMatch(
            recorder, self._rivals, stage.seat, lambda: self.app.settings.tidy_hand
        )

    def _set_exercise(self, exercise: Exercise) -> None:
        self.exercise, self.table.input_state.focus = exercise, None
        self._lower_the_cards()
        self.reply: Reply | None = None
        self._wrong_tries = 0
        self._answer_text: str | None = None
        """The text that names the answer, or None until the player asks to be shown it."""
        self._gesture: tuple[Gesture | None, float] = None, 0
        """The gesture that is being shown, and when it began."""
        live = self.live
        self.start = Stage(live.record, live.hand.groups, self._rivals.moves_left, live.seat)
        """The table as it was when this exercise began."""
        self._last_hand = self.table.state.reading.hand

    def _lower_the_cards(self) -> None:
        """A player who goes by ear keeps the cursor, or would lose their place in the hand."""
        cursor = self.table.selection.cursor if self.app.settings.is_by_ear else None
        self.table.selection = Selection(cursor=cursor)

    @property
    def is_solved(self) -> bool:
        return isinstance(self.exercise, Explanation) or self._is_right

    def options(self) -> Options:
        exercise, view = self.exercise, self.live.view
        next_steps = self.series.next_steps() if self.is_solved else []
        status, refusal = say("Do what the note says"), ""
        if next_steps:
            status = refusal = say("Read the note, then press {button}", button=next_steps[0].label)
        elif exercise.choices:
            status = refusal = say("Choose one of the answers")
        elif not isinstance(exercise, MakeMove):
            refusal = say("No drawing or discarding is needed for this one")
        if self.live.others_to_move and not self.is_solved:
            status = ""
        return Options(
            heading=self.series.title,
            status=status,
            help=self._help(),
            is_exercise=True,
            hidden_buttons=BUTTONS - exercise.buttons(view),
            highlighted=() if self._is_right else exercise.lit_cards(view),
            why_no_moves=refusal,
            next_steps=next_steps,
        )

    @property
    def _asks_for_groups(self) -> bool:
        return isinstance(self.exercise, MakeGroup | LowestCount)

    def _help(self) -> Help:
        """An exercise shows the same at every level of help, since its words speak of it."""
        if self.exercise.is_bare or (self.exercise.hides_verdicts and not self.is_solved):
            return Help(rivals_cards=True)
        gold: GoldDeclare = "laid" if self.live.view.rules.judged_as_grouped else "cards"
        return Help(group_labels=True, hand_summary=True, gold_declare=gold, rivals_cards=True)

    @property
    def _is_right(self) -> bool:
        return self.reply is not None and self.reply.right

    def open_menu(self) -> None:
        leave = Answer("leave", say("Leave"), self.table.close)
        items = Answer("resume", say("Resume")), *self.series.menu_items(), leave
        self.app.open(Menu(self.app, say("Paused"), items))

    def accepts(self, move: Move) -> bool:
        if not isinstance(self.exercise, MakeMove):
            return False
        if isinstance(move, Declare):  # A wrong one is explained in the player's own groups.
            move = Declare(move.card, removed(self.live.hand.groups, move.card))
        reply = self.exercise.on_move(self.live.view, move)
        if not reply.right:
            self._lower_the_cards()  # A raised card would leave the refused move lit.
            self.answer(reply)
        return reply.right

    def on_move_made(self, before: View, move: Move) -> None:
        if isinstance(self.exercise, MakeMove):
            self.answer(self.exercise.on_move(before, move))

    def answer(self, reply: Reply) -> None:
        if self.is_solved:
            return
        self.reply = reply
        self._wrong_tries += reply.mark is Mark.WRONG
        self.table.effects.clear_toast()
        if reply.right:
            self.app.sound("group")
            if not reply_text(reply, self.table.names):
                self.series.next_steps()[0].give()

    def show_answer(self) -> None:
        exercise, view = self.exercise, self.live.view
        if not isinstance(exercise, MakeMove):
            self._answer_text = ""
            self.live.regroup(exercise.right_groups(view, self.live.hand.groups))
            self.answer(exercise.solved)
        elif move := exercise.right_move(view):
            self._answer_text = (
                "" if exercise.praise is None else f"{hinted_move_text(move, view)}."
            )
            self.table.submit(MoveAttempt(move))

    def update(self) -> bool:
        before, hand = (self.exercise, self.reply), self.table.state.reading.hand
        reply = self.exercise.on_grouping(self._last_hand, hand, self.live.view.wild)
        self._last_hand = hand
        if reply and not (reply.right or self.is_solved) and hand.grouping == self.start.groups:
            reply = self.reply = None  # To take a try back is not another wrong try.
        if reply is None and (pointed := [*self.table.selection.pinned]):
            group = hand.groups[group_of(hand.grouping, pointed[0])]
            reply = self.exercise.on_pointing(pointed[0], group)
            if reply:
                self._lower_the_cards()
        if reply:
            self.answer(reply)
        if self.is_solved:
            self.series.on_solved()
        if (gesture := self._gesture_due()) and gesture != self._gesture[0]:
            self._gesture = gesture, self.app.now
        return before != (self.exercise, self.reply)

    def _gesture_due(self) -> Gesture | None:
        if not self.exercise.is_guided or self.is_solved:
            return None
        return self.exercise.gesture(self.live.view, self.live.hand.groups, self.table.state.chosen)

    def draw_under_cards(self, ui: Canvas) -> None:
        self._draw_prompt(ui, self._room_in(self.table.layout.left_panel))
        buttons = [
            Answer(choice.name, say(choice.label), partial(self.answer, choice.reply))
            for choice in self.exercise.choices
        ]
        if self._wrong_tries >= self.series.tries_before_the_answer:
            buttons.insert(0, Answer("show-me", say("Show me the answer"), self.show_answer))
        room = self._room_in(self.table.layout.right_panel)
        room.h -= 0 if self.is_solved else len(buttons) * BUTTON_PITCH
        for index, each in enumerate(() if self.is_solved else buttons):
            rect = FRect(room.x, room.bottom + 6 + index * BUTTON_PITCH, room.w, BUTTON_PITCH - 6)
            is_first = ui.settings.is_by_ear and bool(self.exercise.choices) and not index
            button(ui, rect, each.name, each.label, each.give, preferred=is_first)
        if self.reply:
            self._draw_reply(ui, room, self.reply)

    def _room_in(self, panel: FRect) -> FRect:
        """Where groups are asked for, the notes stand higher, to clear the Group button."""
        bottom = self.table.layout.high_message.bottom if self._asks_for_groups else panel.bottom
        return panel.move_to(bottom=bottom)

    def _draw_prompt(self, ui: Canvas, room: FRect) -> None:
        title, prompt = self.series.note_title(), say(self.exercise.prompt)
        is_crowded = self.live.deal_over and not ui.settings.is_by_ear
        if (task := self.exercise.task) and not is_crowded:
            prompt = sentences(prompt, say(task.by_ear if ui.settings.is_by_ear else task.by_mouse))
        draw_note(ui, room, title, prompt, PROMPT_INK)
        lit = self.exercise.lit_cards(self.live.view)
        if ui.settings.is_by_ear and lit and not re.search(CARD, prompt):
            ui.tell(say("The cards meant are {cards}.", cards=cards_text(lit)), occasion=ONCE)
        if ui.settings.is_by_ear and not (self.is_solved or self.live.others_to_move):
            ui.tell(keys_for(self.exercise, self.live.view), occasion=ONCE)
        if go_back := self.series.way_back():
            paper, _ = note_layout(ui, room, title, prompt)
            width = button_width(ui, 76, say("Back"))
            rect = FRect(paper.right - width - 10, paper.y + 6, width, 32)
            button(ui, rect, "step-back", say("Back"), go_back, key=K_BACKSPACE)

    def _draw_reply(self, ui: Canvas, room: FRect, reply: Reply) -> None:
        text = sentences(self._answer_text or False, reply_text(reply, self.table.names))
        if reply.mark is Mark.WRONG:
            title = say("Not yet")
            if self.exercise.choices:  # The answer buttons leave no room for a title.
                title, text = "", sentences(say("Not quite."), text)
            draw_note(ui, room, title, text, WRONG_INK, self._wrong_tries)
        elif reply.mark is Mark.ON_THE_WAY:
            draw_note(ui, room, say("Keep going"), text, PROMPT_INK)
        else:
            title = say("Correct") if self._answer_text is None else say("The answer")
            draw_note(ui, room, title, text, RIGHT_INK)

    def draw_over_cards(self, ui: Canvas) -> None:
        state, layout, (timed, began) = self.table.state, self.table.layout, self._gesture
        for spot in () if self._is_right else self.exercise.spots:
            draw_ring(ui, rect_of(ui, spot, state, layout))
        if gesture := self._gesture_due():
            draw_gesture(ui, gesture, ui.now - began if gesture == timed else 0, state, layout)
