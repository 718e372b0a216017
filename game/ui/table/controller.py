"""Joins the table's three parts: it makes the state, takes input's intents, and has it drawn."""

from collections.abc import Sequence
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import Vector2

from game.engine.actions import Declare, Discard, Drop, Move
from game.engine.cards import Grouping
from game.engine.match import hands_shown_to
from game.engine.view import IN_PLAY, Phase
from game.play.hand import moved, removed
from game.play.live import LiveMatch
from game.storage.match_file import MAX_GROUPS
from game.storage.settings import BOT_PAUSES
from game.ui.dialog import Answer
from game.ui.kit.canvas import Canvas
from game.ui.scene import Host, Scene
from game.ui.table.adviser import Adviser
from game.ui.table.director import Director
from game.ui.table.drawing import draw_table
from game.ui.table.effects import Effects
from game.ui.table.gate import Gate
from game.ui.table.intents import Ask, Attempt, Intent, Refuse, Regroup
from game.ui.table.keyboard import key_intent
from game.ui.table.layout import CARD_WIDTH, TableLayout, table_layout
from game.ui.table.moments import showdown_of
from game.ui.table.mouse import Mouse
from game.ui.table.preparing import prepare
from game.ui.table.question import TableQuestion
from game.ui.table.selection import NOTHING, Selection
from game.ui.table.state import Mode, TableState
from game.words.catalogue import say
from game.words.table import seat_names

_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)


class Table(Scene):
    """A match, a lesson and a retried deal each add a mode and their dialogs to this."""

    click_takes_focus = False

    def __init__(self, app: Host, live: LiveMatch) -> None:
        super().__init__(app)
        self.mouse = Mouse()
        self.effects = Effects(app)
        self._prepared_for: object = None
        self.sit_at(live)

    def sit_at(self, live: LiveMatch) -> None:
        self.live = live
        self.selection, self.is_watching = NOTHING, False
        self.adviser = Adviser(self.app, live)
        self.gate = Gate(self, live, self._put_question, partial(self.do, Ask.HINT))
        self.director = Director(self.app, live.seat)
        self.jobs.clear()
        self.mouse.cancel()
        self.effects.begin_deal()
        self._seen = live.view
        if live.deal_over:
            showdown = showdown_of(live.match.results[-1])
            self.director.begin(replace(showdown, time=showdown.length))

    @property
    def mode(self) -> Mode:
        raise NotImplementedError

    def open_dialog(self, which: Ask) -> None:
        """The menu, the discards or the scores."""
        raise NotImplementedError

    def draw_extras(self, ui: Canvas) -> None:
        """Whatever the screen adds to the table."""

    # The state

    @property
    def names(self) -> list[str]:
        return seat_names(self.live.record, self.live.seat)

    @property
    def layout(self) -> TableLayout:
        large = self.app.settings.large_cards
        return table_layout(
            self.app.canvas.area.size, len(self.live.record.players), self.live.seat, large
        )

    @property
    def state(self) -> TableState:
        live = self.live
        return TableState(
            mode=self.mode,
            view=live.view,
            players=live.record.players,
            names=self.names,
            mover=live.match.turn,
            groups=live.hand.groups,
            can_undo=live.hand.can_undo,
            is_tidy=live.tidy(),
            selection=self.selection,
            drag=self.mouse.drag,
            is_skipping=live.skipping and not live.deal_over,
            drops_next_turn=self.gate.drops_next_turn,
            watched=hands_shown_to(live.match, live.seat) if self.is_watching else None,
            advice=self.adviser.advice,
            outs=self.adviser.outs,
            now=self.effects.now,
            moment=self.director.moment,
        )

    # Intents

    def do(self, intent: Intent | None) -> None:
        if intent is not None:
            self.director.skip()
        match intent:
            case Attempt():
                self._attempt(intent)
            case Regroup(groups, then_selected):
                self._regroup(groups, then_selected)
            case Selection():
                self.selection, self.attention.focus = intent, None
            case Refuse(why, chosen):
                self.selection = chosen or self.selection
                self.effects.refuse(why)
            case Ask():
                self._answer(intent)

    def _answer(self, ask: Ask) -> None:
        match ask:
            case Ask.UNDO if self.live.hand.can_undo:
                self.live.undo()
                self.effects.announce(say("Your last regrouping is undone"))
            case Ask.UNDO:
                self.effects.refuse(say("Nothing to undo"))
            case Ask.HINT if self.state.can_hint:
                self.effects.hush()
                self.adviser.ask_for_hint()
            case Ask.HINT:
                self.effects.refuse(say("Hints come on your turn"))
            case Ask.OUTS:
                self.app.change_settings(outs_panel=not self.app.settings.outs_panel)
                if self.adviser.outs_wait_for_the_turn:
                    self.effects.announce(say("The cards you need will show on your turn"))
                else:
                    self.effects.hush()
            case Ask.DROP_NEXT_TURN:
                self.gate.toggle_drop_in_advance()
            case Ask.WATCH:
                self.is_watching = not self.is_watching
            case Ask.SKIP:
                self.live.skipping = True
            case _:
                self.open_dialog(ask)

    def _put_question(self, title: str, text: str, answers: Sequence[Answer]) -> None:
        self.app.open(TableQuestion(self.app, lambda: self.layout, title, text, answers))

    def _attempt(self, attempt: Attempt) -> None:
        move = attempt.move
        if self.gate.is_busy:
            return
        if objection := self.state.objection(move):
            self.effects.refuse(objection)
            return
        if isinstance(move, Discard | Declare):  # raised, so that any question is seen to be of it
            self.selection = Selection(cursor=move.card)
        self.admit(attempt)

    def admit(self, attempt: Attempt) -> None:
        """Send a legal move on its way."""
        self.gate.admit(attempt.move, partial(self.play, attempt, self.live.hand.groups))

    def play(self, attempt: Attempt, groups_asked_in: Grouping, move: Move) -> None:
        live = self.live
        self.mouse.cancel()
        self.effects.hush()
        self.selection = NOTHING
        live.play(move)
        self._catch_up()
        drawn = live.view.drawn
        if drawn and attempt.let_go:
            self.effects.sprites.enter(drawn, attempt.let_go, CARD_WIDTH, self.app.now)
        if drawn and attempt.by_key:
            self.do(Selection(cursor=drawn))
        elif drawn and attempt.place and removed(live.hand.groups, drawn) == groups_asked_in:
            self._regroup(moved(groups_asked_in, (drawn,), attempt.place), NOTHING)

    def _regroup(self, groups: Grouping, then_selected: Selection) -> None:
        if len(groups) > MAX_GROUPS:
            self.effects.refuse(say("A hand holds at most eight groups"))
            return
        before, may_tell = self.state.as_grouped, self.app.settings.group_labels
        self.live.regroup(groups)
        self.selection = then_selected
        self.effects.regrouped(
            before, self.state.as_grouped, may_tell and not self.mode.hides_verdicts
        )

    # Time

    @property
    def is_waiting(self) -> bool:
        thinking = self.jobs or self.adviser.is_waiting
        skipping = self.live.skipping and self.live.others_to_move
        return bool(thinking or skipping or self.director.is_playing)

    def update(self, seconds: float) -> bool:
        live, changed = self.live, self.director.advance(seconds)
        if not self.director.is_playing:
            live.tick(seconds, BOT_PAUSES[self.app.settings.bot_pace])
        wants_outs = self.app.settings.outs_panel and self.mode.offers_help and live.allows_help
        was_helped = live.is_helped
        changed |= self.adviser.update(wants_outs and not self.director.is_playing)
        if live.is_helped and not was_helped and live.ledger.is_kept:
            self.effects.announce(say("With this help, the deal will not count for your rating"))
        if hinted := self.adviser.take_card_to_raise():
            self.selection = Selection(cursor=hinted)
        if self.gate.drops_next_turn and live.my_turn and live.view.phase is Phase.DRAW:
            self.gate.drops_next_turn = False
            self.gate.past_the_disk(Drop(), partial(self.play, Attempt(Drop()), ()))
        if (drag := self.mouse.drag) and drag.over_gap:
            self.move(drag.pointer)
            changed = True
        return self._catch_up() | self.effects.update() | changed

    def _catch_up(self) -> bool:
        before, live = self._seen, self.live
        if live.view is before:
            return False
        self._seen = live.view
        self.adviser.forget_hint()
        if not live.skipping:
            self.effects.follow(before, self.state, self.layout)
            if self.live.remark and self.live.remark.seat != self.live.seat:
                self.effects.pass_on(self.live.remark, self.live.record)
        if live.view.phase not in IN_PLAY:
            self.mouse.cancel()
            self.gate.drops_next_turn = False
        if live.deal_over and self.director.moment is None:
            self.selection = NOTHING
            self.director.begin(showdown_of(live.match.results[-1]))
            if live.skipping:
                self.director.skip()
        return True

    # The scene

    def draw(self, ui: Canvas) -> None:
        state, layout = self.state, self.layout
        draw_table(ui, state, layout, self.effects.sprites, self.do, self.draw_extras)
        look = ui.scale, ui.settings.four_colour, ui.settings.large_cards, ui.settings.card_back
        if look != self._prepared_for:
            self._prepared_for = look
            prepare(ui, state, layout)

    def press(self, point: Vector2) -> None:
        state = self.state
        self.director.skip()
        face_down = state.opening and state.opening.turned_up < 1
        if state.groups and not (state.showdown or face_down):
            self.mouse.press(state, self.layout, point)

    def move(self, point: Vector2) -> None:
        held = self.mouse.drag
        self.do(self.mouse.move(self.state, self.layout, point, self.app.now))
        if self.mouse.drag and not held:
            self.app.sound("pick_up")

    def release(self, point: Vector2) -> None:
        self.do(self.mouse.release(self.state, self.layout, point, self.app.now))

    def interrupt(self) -> None:
        self.mouse.cancel()

    def key(self, key: int, mods: int) -> bool:
        if key in _MODIFIERS:
            return True
        was_busy, in_showdown = self.mouse.drag is not None, self.state.showdown is not None
        self.mouse.cancel()
        if self.director.skip() and (in_showdown or key == pygame.K_ESCAPE):
            return True
        intent = key_intent(self.state, key, mods, bool(self.attention.focus))
        self.do(intent)
        return intent is not None or (was_busy and key == pygame.K_ESCAPE)

    def back(self) -> None:
        self.do(NOTHING if self.selection else Ask.MENU)
