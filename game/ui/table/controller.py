"""The table scene, which builds the state, carries out the player's intents and calls drawing."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.engine.actions import Declare, Discard, Drop, Move
from game.engine.cards import Grouping
from game.engine.groups import Arrangement, Group
from game.engine.scoreboard import Player
from game.engine.view import IN_PLAY, Phase, Status
from game.hand.grouping import MAX_GROUPS, moved, removed
from game.hand.reading import read, read_ungrouped
from game.play.live_seat import LiveSeat
from game.storage.settings import BOT_PAUSES
from game.ui.dialog import Answer, answers_to
from game.ui.kit.art import CARD_WIDTH
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Press
from game.ui.scene import Host, Scene
from game.ui.table.adviser import Adviser
from game.ui.table.dialogs.deal_result import DealResult
from game.ui.table.dialogs.discards import Discards
from game.ui.table.dialogs.more import open_more
from game.ui.table.dialogs.question import TableQuestion
from game.ui.table.dialogs.scores import Scores
from game.ui.table.drawing.large.table import draw_large_table
from game.ui.table.drawing.preloading import preload
from game.ui.table.drawing.table import draw_table
from game.ui.table.effects import Effects
from game.ui.table.input.intents import Ask, Intent, MoveAttempt, Refuse, Regroup
from game.ui.table.input.keyboard import key_intent
from game.ui.table.input.mouse import Mouse
from game.ui.table.large_layout import layout_for
from game.ui.table.layout import TableLayout
from game.ui.table.mode import TableMode
from game.ui.table.moment_player import MomentPlayer
from game.ui.table.moments import opening_of, showdown_of
from game.ui.table.move_confirmation import MOVE_JOB, MoveConfirmation
from game.ui.table.selection import NOTHING, Selection
from game.ui.table.sprites import Sprites
from game.ui.table.state import TableState
from game.ui.table.tips import UNRATING, Tips
from game.words.catalogue import say
from game.words.table.questions import first_help_question
from game.words.table.status import seat_names

_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)


class _MoveInDrag(NamedTuple):
    made_at: float
    state_before: TableState


class Table(Scene):
    click_takes_focus = False
    has_own_large_view = True

    def __init__(self, app: Host, live: LiveSeat, mode: TableMode) -> None:
        super().__init__(app)
        self.mode, self.scenery = mode, mode.scenery
        self.mouse = Mouse()
        self.effects = Effects(app)
        self._preloaded_for: object = None
        self._last_discards: Discards | None = None
        self._move_in_drag: _MoveInDrag | None = None
        self.sit_at(live)

    def sit_at(self, live: LiveSeat) -> None:
        """Start afresh at a seat, as for a new deal or the next step of a lesson."""
        self.live = live
        self.selection, self.is_watching = NOTHING, False
        self.adviser, self._tips, self._tip = Adviser(self.app, live), Tips(self.app), ""
        self._is_opening = False
        show_hint = partial(self.do, Ask.HINT)
        self.confirmation = MoveConfirmation(self, live, self._open_question, show_hint)
        self.moment_player = MomentPlayer(self, live.seat)
        self.cancel(MOVE_JOB)
        self.mouse.cancel()
        self.effects.begin_deal()
        self._last_view = live.view
        if live.deal_over:
            showdown = showdown_of(live.scoreboard.results[-1])
            self.moment_player.begin(showdown.at(showdown.length))

    def play_opening(self) -> None:
        self.moment_player.begin(opening_of(self.live.scoreboard))
        self._is_opening = True

    def show_last_deal(self, back_label: str = "", review: Press | None = None) -> None:
        live, result = self.live, self.live.scoreboard.results[-1]
        state, own = self.state, tuple[Group, ...]()
        if state.showdown and state.groups:
            own = read(state.shown_groups, state.wild, live.view.rules).hand.groups
        self.app.open(
            DealResult(self.app, live.players, result, live.seat, back_label, review, own)
        )

    # The state

    @property
    def names(self) -> list[str]:
        return _names_in(self.app.settings.language, self.live.players, self.live.seat)

    @property
    def layout(self) -> TableLayout:
        return layout_for(self.app.canvas, len(self.live.players), self.live.seat, self.is_watching)

    @property
    def state(self) -> TableState:
        live, is_listing = self.live, isinstance(self.app.scene, Discards)
        return TableState(
            options=self.mode.options(),
            view=live.view,
            players=live.players,
            names=self.names,
            mover=live.mover,
            groups=live.hand.groups,
            spaced_for=live.hand.spaced_for,
            can_undo=live.hand.can_undo,
            is_tidy=live.hand.is_tidy(),
            selection=self.selection,
            drag=self.mouse.drag,
            is_skipping=live.skipping and not live.deal_over,
            drops_next_turn=self.confirmation.drops_next_turn,
            watched=_watched_hands(live) if self.is_watching and not is_listing else None,
            is_listing_discards=is_listing,
            advice=self.adviser.advice,
            wants_outs=self.adviser.wants_outs,
            outs=self.adviser.outs,
            tip=self._tip,
            effects=self.effects.current,
            moment=self.moment_player.moment,
        )

    # Intents

    def do(self, intent: Intent | None) -> None:
        if intent is not None:
            self.moment_player.skip()
        match intent:
            case MoveAttempt():
                self._attempt(intent)
            case Regroup(groups, then_selected, note):
                self._regroup(groups, then_selected)
                if note:
                    self.effects.announce(note)
            case Selection():
                self.selection, self.input_state.focus = intent, None
            case Refuse(why, chosen):
                self.selection = chosen or self.selection
                self.effects.refuse(why)
            case Ask():
                self._carry_out(intent)

    def _carry_out(self, ask: Ask) -> None:
        match ask:
            case Ask.HINT | Ask.OUTS if self._must_warn_of_unrating:
                self._ask_before_first_help(ask)
            case Ask.UNDO if self.live.hand.can_undo:
                self.live.undo()
                self.effects.announce(say("Your last regrouping is undone"))
            case Ask.UNDO:
                self.effects.refuse(say("Nothing to undo"))
            case Ask.HINT if self.state.can_hint:
                self.effects.clear_toast()
                self.adviser.ask_for_hint()
            case Ask.HINT:
                self.effects.refuse(say("Hints come on your turn"))
            case Ask.OUTS:
                self.adviser.toggle_outs()
                if self.adviser.outs_are_deferred:
                    self.effects.announce(say("The cards you need will show on your turn"))
                else:
                    self.effects.clear_toast()
            case Ask.DROP_NEXT_TURN:
                self.confirmation.toggle_drop_in_advance()
            case Ask.WATCH:
                self.is_watching = not self.is_watching
            case Ask.SKIP:
                self.live.skipping = True
            case Ask.DISCARDS:
                by_suit = self._last_discards is not None and self._last_discards.by_suit
                self._last_discards = Discards(self.app, self.state, lambda: self.layout, by_suit)
                self.app.open(self._last_discards)
            case Ask.SCORES:
                live, options = self.live, self.mode.options()
                board, number = live.scoreboard, options.match_number
                self.app.open(
                    Scores(self.app, live.players, board, live.seat, number, options.review)
                )
            case Ask.MENU:
                self.mode.open_menu()

    @property
    def _must_warn_of_unrating(self) -> bool:
        """A beginner is not asked, since the coach tells them to press Hint."""
        options = self.mode.options()
        is_at_stake = options.is_rated and not self.live.is_helped and self.state.can_hint
        is_told_to = options.help.tips and not self.app.settings.is_by_ear
        return is_at_stake and not is_told_to and not self._tips.was_given(UNRATING)

    def _ask_before_first_help(self, ask: Ask) -> None:
        def go_on() -> None:
            self._tips.note_given(UNRATING)
            self.do(ask)

        question = first_help_question()
        self._open_question(question.title, question.text, answers_to(question, go_on))

    def _open_question(self, title: str, text: str, answers: Sequence[Answer]) -> None:
        self.app.open(TableQuestion(self.app, lambda: self.layout, title, text, answers))

    def _attempt(self, attempt: MoveAttempt) -> None:
        move = attempt.move
        if self.confirmation.is_busy:
            return
        if objection := self.state.objection(move):
            self.effects.refuse(objection)
            return
        if attempt.groups and isinstance(move, Declare):
            self.live.regroup(attempt.groups)
        if isinstance(move, Discard | Declare) and self.state.chosen != (move.card,):
            # The card is raised, since any question will be about it.
            self.selection = Selection(cursor=move.card)
        self.submit(attempt)

    def submit(self, attempt: MoveAttempt) -> None:
        """Play a legal move once the mode accepts it and the player confirms it, if asked to."""
        if self.mode.accepts(attempt.move):
            play = partial(self._play, attempt, self.live.hand.groups)
            self.confirmation.confirm(attempt.move, play, self.mode.options())

    def _play(self, attempt: MoveAttempt, groups_before: Grouping, move: Move) -> None:
        live, before = self.live, self.live.view
        self.mouse.cancel()
        self.effects.clear_toast()
        self.selection = NOTHING
        live.play(move)
        self._follow_view()
        drawn = live.view.drawn
        if drawn and attempt.released_at:
            self.effects.sprites.enter(drawn, attempt.released_at, CARD_WIDTH, self.app.now)
        if drawn and attempt.by_key:
            self.do(Selection(cursor=drawn))
        elif drawn and removed(live.hand.groups, drawn) == groups_before:
            placed = attempt.target and moved(groups_before, (drawn,), attempt.target)
            if groups := attempt.groups or placed:
                self._regroup(groups, NOTHING)
        self.mode.on_move_made(before, move)

    def _regroup(self, groups: Grouping, then_selected: Selection) -> None:
        if len(groups) > MAX_GROUPS:
            self.effects.refuse(say("A hand holds at most eight groups"))
            return
        before, help = self.state.reading.hand, self.state.help
        self.live.regroup(groups)
        self.selection = then_selected
        is_first_pure = self.effects.regrouped(before, self.state.reading.hand, help.group_labels)
        if is_first_pure and help.tips and (tip := self._tips.give("first-pure")):
            self.effects.announce(tip)

    # Time

    @property
    def is_waiting(self) -> bool:
        thinking = super().is_waiting or self.adviser.is_waiting
        skipping = self.live.skipping and self.live.others_to_move
        return bool(thinking or skipping or self.moment_player.is_playing)

    @property
    def is_animating(self) -> bool:
        return self.moment_player.is_playing

    def update(self, seconds: float) -> bool:
        changed = self.mode.update() | self.moment_player.advance(seconds)
        live, options = self.live, self.mode.options()
        self._preload()
        self._move_in_drag = None
        if not self.moment_player.is_playing:
            self._let_rivals_play(seconds)
        if self._move_in_drag:
            return True
        was_helped = live.is_helped
        changed |= self.adviser.update(options.help.aids and not self.moment_player.is_playing)
        if live.is_helped and not was_helped and options.is_rated:
            self.effects.announce(say("With this help, the deal will not count for your rating"))
        if hinted := self.adviser.take_card_to_raise():
            self.selection = Selection(cursor=hinted)
        if self.confirmation.drops_next_turn and live.my_turn and live.view.phase is Phase.DRAW:
            self.confirmation.drops_next_turn = False
            self.confirmation.play_when_saved(Drop(), partial(self._play, MoveAttempt(Drop()), ()))
        if (drag := self.mouse.drag) and drag.over_gap:
            self.move(drag.pointer)
            changed = True
        return self._follow_view() | self._follow_help() | self.effects.update() | changed

    def _let_rivals_play(self, seconds: float) -> None:
        """In a drag, a move is drawn in the frame after it is made, since both are slow."""
        live, before = self.live, self.state if self.mouse.drag else None
        was_followed = live.view is self._last_view
        live.tick(seconds, BOT_PAUSES[self.app.settings.bot_pace])
        has_moved = was_followed and live.view is not self._last_view
        if before and has_moved and live.view.phase in IN_PLAY:
            self._move_in_drag = _MoveInDrag(self.app.now, before)

    def _follow_help(self) -> bool:
        """Give what is due on the player's turn, and return whether the tip has changed."""
        before, self._tip = self._tip, ""
        if self.moment_player.is_playing or not (self.live.my_turn or self._is_opening):
            return bool(before)
        state = self.state
        if self._is_opening:
            self._is_opening = False
            if state.groups and state.view.seat in state.view.seen:
                self.effects.show_what_earned_the_joker(state)
        if not state.help.aids:
            self.adviser.forget_hint()
        self._tip = self._tips.for_this_turn(state)
        return self._tip != before

    def _follow_view(self) -> bool:
        """Start the effects of whatever changed in the view, and return whether anything had."""
        before, live = self._last_view, self.live
        if live.view is before:
            return False
        self._last_view = live.view
        self.adviser.forget_hint()
        if not live.skipping:
            self.effects.follow_events(before, self.state, self.layout)
            if live.remark and live.remark.seat != live.seat:
                self.effects.show_remark(live.remark, live.players[live.remark.seat])
        if live.view.phase not in IN_PLAY:
            self.mouse.cancel()
            self.confirmation.drops_next_turn = False
        if live.deal_over and self.moment_player.moment is None:
            self.selection = NOTHING
            self.moment_player.begin(showdown_of(live.scoreboard.results[-1]))
            if live.skipping:
                self.moment_player.skip()
        return True

    def _preload(self) -> None:
        ui = self.app.canvas
        style = ui.scale, ui.settings.four_colour, ui.settings.card_back, self.layout
        if style != self._preloaded_for:
            self._preloaded_for = style
            preload(ui, self.state, self.layout)

    # The scene

    def draw(self, ui: Canvas) -> None:
        move = self._move_in_drag
        state = move.state_before if move and move.made_at == ui.now else self.state
        layout, sprites = self.layout, self.effects.sprites
        if not ui.is_large:
            draw_table(ui, state, layout, sprites, self.do, self.mode)
            return
        usual = partial(
            draw_table, state=state, layout=layout, sprites=Sprites(), send=self.do, mode=self.mode
        )
        draw_large_table(ui, state, layout, sprites, usual, partial(open_more, self.app))
        self.mode.draw_over_cards(ui)

    def press(self, point: Vector2) -> None:
        state = self.state
        self.moment_player.skip()
        face_down = state.opening and state.opening.face_up_progress < 1
        if state.groups and not (state.showdown or face_down):
            self.mouse.press(state, self.layout, point)

    def press_again(self, point: Vector2) -> None:
        if self.state.groups and not self.state.moment:
            self.mouse.press_again(
                self.state, self.layout, point, self.app.settings.double_click_discards
            )

    def move(self, point: Vector2) -> None:
        held = self.mouse.drag
        self.do(self.mouse.move(self.state, self.layout, point, self.app.now))
        if self.mouse.drag and not held:
            self.app.sound("pick_up")
            self.effects.still_the_hand(self.state.cards)

    def release(self, point: Vector2) -> None:
        self.do(self.mouse.release(self.state, self.layout, point, self.app.now))

    def interrupt(self) -> None:
        self.mouse.cancel()

    def key(self, key: int, mods: int) -> bool:
        if key in _MODIFIERS:
            return True
        was_dragging, in_showdown = self.mouse.drag is not None, self.state.showdown is not None
        self.mouse.cancel()
        if self.moment_player.skip() and (in_showdown or key == pygame.K_ESCAPE):
            return True
        is_by_ear = self.app.settings.is_by_ear
        intent = key_intent(self.state, key, mods, bool(self.input_state.focus), is_by_ear)
        self.do(intent)
        return intent is not None or (was_dragging and key == pygame.K_ESCAPE)

    def back(self) -> None:
        # By ear the cursor is only the player's place in the hand, and needs no putting away.
        is_raised = self.selection.pinned if self.app.settings.is_by_ear else self.selection
        self.do(NOTHING if is_raised else Ask.MENU)


@lru_cache(maxsize=2)  # Every frame asks.
def _names_in(language: str, players: tuple[Player, ...], seat: int) -> list[str]:
    return seat_names(players, seat)


def _watched_hands(live: LiveSeat) -> dict[int, Arrangement]:
    view = live.view
    return {
        seat: read_ungrouped(cards, view.wild, view.rules).best.hand
        for seat, cards in enumerate(live.shown_hands or ())
        if view.statuses[seat] is Status.PLAYING
    }
