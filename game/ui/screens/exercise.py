"""The table as a classroom: one task at a time, from a lesson or a puzzle."""

from functools import partial

from pygame import FRect

from game.coach.replies import Mark, Reply
from game.coach.staging import Stage
from game.coach.tasks import Gesture, MakeMove, Task, Tell
from game.engine.cards import faces_of
from game.engine.notation import parse_cards
from game.play.hand import group_of
from game.play.ledger import Ledger
from game.play.live import LiveMatch
from game.play.rivals import Script
from game.storage.match_file import SavedMatch
from game.ui.dialog import Answer, Menu
from game.ui.kit.canvas import Canvas
from game.ui.kit.notes import ASKING, RIGHT, WRONG, draw_note
from game.ui.kit.widgets import button
from game.ui.scene import Host
from game.ui.screens.seated import Seated
from game.ui.table.guide_view import draw_gesture, draw_ring, place_of
from game.ui.table.intents import Attempt
from game.ui.table.selection import NOTHING
from game.ui.table.state import Mode
from game.words.advice import instruction
from game.words.catalogue import say, sentences
from game.words.lessons import reply_text

BUTTON_PITCH = 44
BUTTONS = frozenset(("sort", "undo", "drop", "discard", "declare", "scores"))


def _seated(app: Host, stage: Stage | None) -> LiveMatch:
    if stage is None:
        raise ValueError("the first task must set the table")
    saved = SavedMatch(record=stage.record, groups=stage.groups)
    return LiveMatch(
        Ledger(saved), Script(stage.script), stage.seat, lambda: app.settings.tidy_hand
    )


class Exercise(Seated):
    slips_before_the_offer = 2
    """The wrong tries after which the player may be shown the answer."""

    def __init__(self, app: Host, title: str, task: Task) -> None:
        super().__init__(app, _seated(app, task.stage))
        self.title = title
        self._take_up(task)

    @property
    def note_title(self) -> str:
        raise NotImplementedError

    def ways_on(self) -> list[Answer]:
        """Once the task is done."""
        raise NotImplementedError

    def begin(self, task: Task) -> None:
        if task.stage:
            self.sit_at(_seated(self.app, task.stage))
        self._take_up(task)

    def _take_up(self, task: Task) -> None:
        self.task, self.attention.focus, self.selection = task, None, NOTHING
        self.reply: Reply | None = None
        self._slips = 0
        self._shown: str | None = None
        """Once the answer has been shown, the words that name it."""
        self._gesture: tuple[Gesture | None, float] = None, 0
        self._hand_seen = self.state.as_grouped

    @property
    def is_solved(self) -> bool:
        return isinstance(self.task, Tell) or (self.reply is not None and self.reply.right)

    @property
    def mode(self) -> Mode:
        task, view, ways_on = self.task, self.live.view, self.ways_on() if self.is_solved else []
        status, barred = say("Follow the note on the left"), ""
        if ways_on:
            status = barred = say("Read the note, then press {button}", button=ways_on[0].label)
        elif task.choices:
            status = barred = say("Choose an answer on the right")
        elif not isinstance(task, MakeMove):
            barred = say("No drawing or discarding is needed for this one")
        if self.live.others_to_move and not self.is_solved:
            status = ""
        named = faces_of(parse_cards(task.lit)) if task.lit and not self._is_right else ()
        return Mode(
            heading=self.title,
            status=status,
            offers_help=False,
            hides_verdicts=task.hides_verdicts and not self.is_solved,
            hidden=BUTTONS - task.buttons(view),
            lit=tuple(card for card in view.hand if card.face in named),
            barred=barred,
            ways_on=ways_on,
        )

    @property
    def _is_right(self) -> bool:
        return self.reply is not None and self.reply.right

    def menu_items(self) -> list[Answer]:
        return [Answer("resume", say("Resume")), Answer("leave", say("Leave"), self.close)]

    def open_menu(self) -> None:
        self.app.open(Menu(self.app, say("Paused"), self.menu_items()))

    def admit(self, attempt: Attempt) -> None:
        if isinstance(self.task, MakeMove):
            reply = self.task.on_move(self.live.view, attempt.move)
            if reply.right:
                self.play(attempt, self.live.hand.groups, attempt.move)
            self.answer(reply)

    def answer(self, reply: Reply) -> None:
        if self.is_solved:
            return
        self.reply = reply
        self._slips += reply.mark is Mark.WRONG
        self.effects.hush()
        if reply.right:
            self.app.sound("group")
            if not reply_text(reply, self.names):
                self.ways_on()[0].give()

    def show_answer(self) -> None:
        task, view = self.task, self.live.view
        if not isinstance(task, MakeMove):
            self._shown = ""
            self.live.regroup(task.right_groups(view, self.live.hand.groups))
            self.answer(task.solved)
        elif move := task.right_move(view):
            self._shown = "" if task.praise is None else f"{instruction(move, view)}."
            self.admit(Attempt(move))

    def update(self, seconds: float) -> bool:
        before, hand = (self.task, self.reply), self.state.as_grouped
        reply = self.task.on_grouping(self._hand_seen, hand, self.live.view.wild)
        self._hand_seen = hand
        if reply is None and (pointed := self.state.chosen):
            reply = self.task.on_pointing(hand.groups[group_of(hand.grouping, pointed[0])])
            self.selection = NOTHING if reply else self.selection
        if reply:
            self.answer(reply)
        return super().update(seconds) or before != (self.task, self.reply)

    def draw_extras(self, ui: Canvas) -> None:
        draw_note(ui, self.layout.left_panel, self.note_title, say(self.task.prompt), ASKING)
        buttons = [
            Answer(choice.name, say(choice.label), partial(self.answer, choice.reply))
            for choice in self.task.choices
        ]
        if self._slips >= self.slips_before_the_offer:
            buttons.insert(0, Answer("show-me", say("Show me the answer"), self.show_answer))
        room = self.layout.right_panel.copy()
        room.h -= 0 if self.is_solved else len(buttons) * BUTTON_PITCH
        for place, each in enumerate(() if self.is_solved else buttons):
            rect = FRect(room.x, room.bottom + 6 + place * BUTTON_PITCH, room.w, BUTTON_PITCH - 6)
            button(ui, rect, each.name, each.label, each.give)
        if self.reply:
            self._draw_reply(ui, room, self.reply)

    def _draw_reply(self, ui: Canvas, room: FRect, reply: Reply) -> None:
        text = sentences(self._shown or False, reply_text(reply, self.names))
        if reply.mark is Mark.WRONG:
            title = say("Not yet")
            if self.task.choices:  # they leave no room for a title
                title, text = "", sentences(say("Not quite."), text)
            draw_note(ui, room, title, text, WRONG)
        elif reply.mark is Mark.ON_THE_WAY:
            draw_note(ui, room, say("Keep going"), text, ASKING)
        else:
            draw_note(
                ui, room, say("Right") if self._shown is None else say("The answer"), text, RIGHT
            )

    def draw(self, ui: Canvas) -> None:
        super().draw(ui)
        state, layout, task = self.state, self.layout, self.task
        for spot in () if self._is_right else task.spots:
            draw_ring(ui, place_of(ui, spot, state, layout))
        is_due = task.is_guided and not self.is_solved
        if is_due and (gesture := task.gesture(state.view, state.groups)):
            if gesture != self._gesture[0]:
                self._gesture = gesture, ui.now
            draw_gesture(ui, gesture, ui.now - self._gesture[1], state, layout)
