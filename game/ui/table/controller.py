"""Joins the table's three parts: it makes the state, takes input's intents, and has it drawn."""

from functools import partial

import pygame
from pygame import Vector2

from game.engine.actions import Move
from game.engine.cards import Card, Grouping
from game.engine.groups import Kind
from game.engine.view import Phase, Status
from game.play.hand import moved, removed
from game.play.live import LiveMatch
from game.storage.match_file import MAX_GROUPS
from game.storage.settings import BOT_PAUSES
from game.ui.kit.canvas import Canvas
from game.ui.scene import Host, Scene
from game.ui.table.adviser import Adviser
from game.ui.table.drawing import draw_table
from game.ui.table.effects import Effects
from game.ui.table.gate import Gate
from game.ui.table.intents import Ask, Attempt, Intent, PointAt, Refuse, Regroup, Select
from game.ui.table.keyboard import key_intent
from game.ui.table.layout import CARD_WIDTH, TableLayout, table_layout
from game.ui.table.mouse import Mouse
from game.ui.table.state import Advice, Mode, TableState
from game.words.advice import hint_text
from game.words.catalogue import say
from game.words.table import seat_names

PAUSE_BEFORE_RESULT = 1.2
_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)


class Table(Scene):
    """A match, a lesson and a retried deal each add a mode, their dialogs and an ending."""

    click_takes_focus = False

    def __init__(self, app: Host, live: LiveMatch) -> None:
        super().__init__(app)
        self.mouse = Mouse()
        self.effects = Effects(app)
        self.sit_at(live)

    def sit_at(self, live: LiveMatch) -> None:
        self.live = live
        self.names = seat_names(live.record, live.seat)
        self.selected: frozenset[Card] = frozenset()
        self.cursor: Card | None = None
        self.adviser = Adviser(self.app.worker)
        self.gate = Gate(self, live, partial(self.do, Ask.HINT))
        self.jobs.clear()
        self.mouse.cancel()
        self.effects.remark = None
        self._seen = live.view
        self._until_result = 0.0 if live.deal_over else PAUSE_BEFORE_RESULT

    @property
    def mode(self) -> Mode:
        raise NotImplementedError

    def open_dialog(self, which: Ask) -> None:
        """The menu, the discards or the scores."""
        raise NotImplementedError

    def deal_ended(self) -> None:
        """Called on each frame once the deal has been over for a moment."""

    def draw_extras(self, ui: Canvas) -> None:
        """Whatever the screen adds to the table."""

    # The state

    @property
    def layout(self) -> TableLayout:
        large = self.app.settings.large_cards
        return table_layout(self.app.canvas.area.size, len(self.names), self.live.seat, large)

    @property
    def state(self) -> TableState:
        live, hint = self.live, self.adviser.hint
        return TableState(
            mode=self.mode,
            view=live.view,
            players=live.record.players,
            names=self.names,
            mover=live.match.turn,
            groups=live.hand.groups,
            can_undo=live.hand.can_undo,
            selected=self.selected,
            cursor=self.cursor,
            drag=self.mouse.drag,
            advice=Advice(hint.move, hint_text(hint, self.names)) if hint else None,
            outs=self.adviser.outs if self._shows_outs else None,
            toast=self.effects.toast,
            remark=self.effects.remark,
        )

    @property
    def _shows_outs(self) -> bool:
        live = self.live
        playing = live.view.statuses[live.seat] is Status.PLAYING and not live.deal_over
        return self.app.settings.outs_panel and playing and self.mode.offers_help

    # Intents

    def do(self, intent: Intent | None) -> None:
        live = self.live
        match intent:
            case Attempt():
                self._attempt(intent)
            case Regroup(groups, keeps_selection):
                self._regroup(groups, keeps_selection)
            case Select(cards):
                self.selected = cards
            case PointAt(card):
                self.cursor, self.attention.focus = card, None
            case Refuse(why):
                self.effects.refuse(why)
            case Ask.UNDO if live.hand.can_undo:
                live.undo()
            case Ask.UNDO:
                self.effects.refuse(say("Nothing to undo"))
            case Ask.HINT if self.state.can_hint:
                live.note_help()
                self.adviser.ask_for_hint(live.view)
            case Ask.HINT:
                self.effects.refuse(say("Hints come on your turn"))
            case Ask.OUTS:
                self.app.change_settings(outs_panel=not self.app.settings.outs_panel)
            case Ask.SKIP:
                live.skipping = True
            case Ask():
                self.open_dialog(intent)

    def _attempt(self, attempt: Attempt) -> None:
        if self.gate.is_busy:
            return
        if objection := self.state.objection(attempt.move):
            self.effects.refuse(objection)
        else:
            self.admit(attempt)

    def admit(self, attempt: Attempt) -> None:
        """Send a legal move on its way."""
        self.gate.admit(attempt.move, partial(self.play, attempt, self.live.hand.groups))

    def play(self, attempt: Attempt, groups_asked_in: Grouping, move: Move) -> None:
        live, cards_before = self.live, self.live.hand.cards
        self.mouse.cancel()
        self.effects.toast, self.selected = None, frozenset()
        live.play(move)
        self._catch_up()
        drawn, cards = live.view.drawn, live.hand.cards
        if self.cursor and self.cursor not in cards:  # it stays at the same place in the hand
            self.cursor = cards[min(cards_before.index(self.cursor), len(cards) - 1)]
        if drawn and attempt.by_key:
            self.do(PointAt(drawn))
        elif drawn and attempt.place and removed(live.hand.groups, drawn) == groups_asked_in:
            self.effects.sprites.enter(drawn, attempt.let_go or (0, 0), CARD_WIDTH, self.app.now)
            self._regroup(moved(groups_asked_in, (drawn,), attempt.place))

    def _regroup(self, groups: Grouping, keeps_selection: bool = False) -> None:
        def groups_made() -> int:
            return sum(group.kind is not Kind.LOOSE for group in self.state.as_grouped.groups)

        if len(groups) > MAX_GROUPS:
            self.effects.refuse(say("A hand holds at most eight groups"))
        elif self.live.view.hand:
            made = groups_made()
            self.live.regroup(groups)
            self.selected = self.selected if keeps_selection else frozenset()
            self.app.sound("group" if groups_made() > made else "put_down")

    def next_deal(self) -> None:
        self.live.next_deal()
        self.sit_at(self.live)
        self.effects.deal(self.state, self.layout, self.live.match)

    # Time

    @property
    def is_waiting(self) -> bool:
        return bool(self.jobs) or self.adviser.is_waiting or self.live.skipping

    def update(self, seconds: float) -> bool:
        live = self.live
        live.tick(seconds, BOT_PAUSES[self.app.settings.bot_pace])
        if self._shows_outs:
            live.note_help()
            self.adviser.ask_for_outs(live.view)
        changed = self._catch_up() | self.effects.update() | self.adviser.collect(live.view)
        if live.deal_over and not live.others_to_move:
            self._until_result -= seconds
            if self._until_result <= 0 or live.skipping:
                self.deal_ended()
        return changed

    def _catch_up(self) -> bool:
        before, view = self._seen, self.live.view
        if view is before:
            return False
        self._seen = view
        self.adviser.collect(view)
        if view.phase not in (Phase.DRAW, Phase.DISCARD, Phase.RESHUFFLE):
            self.mouse.cancel()
        if not self.live.skipping:
            self.effects.follow(before, self.state, self.layout)
        return True

    # The scene

    def draw(self, ui: Canvas) -> None:
        draw_table(ui, self.state, self.layout, self.effects.sprites, self.do, self.draw_extras)
        self.effects.prepare_faces(ui, self.layout)

    def press(self, point: Vector2) -> None:
        self.do(PointAt(None))
        self.mouse.press(self.state, self.layout, point)

    def move(self, point: Vector2) -> None:
        held = self.mouse.drag
        self.do(self.mouse.move(self.state, self.layout, point))
        if self.mouse.drag and not held:
            self.app.sound("pick_up")

    def release(self, point: Vector2) -> None:
        self.do(self.mouse.release(self.state, self.layout, point))

    def interrupt(self) -> None:
        self.mouse.cancel()

    def key(self, key: int, mods: int) -> bool:
        if key in _MODIFIERS:
            return True
        was_dragging = self.mouse.drag is not None
        self.mouse.cancel()
        intent = key_intent(self.state, key, mods, bool(self.attention.focus))
        self.do(intent)
        return intent is not None or (was_dragging and key == pygame.K_ESCAPE)

    def back(self) -> None:
        self.do(Select(frozenset()) if self.selected else Ask.MENU)
