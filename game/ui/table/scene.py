"""The table: what the player can ask for, and the state of their hand on it."""

from functools import partial
from typing import ClassVar

import pygame
from pygame import Vector2

from game.engine.actions import Discard, Draw, Drop, Move, Pile, Show
from game.engine.cards import JOKER, Card, Cards
from game.engine.legality import refusal
from game.engine.view import Phase, Status
from game.play.guards import MissedWin, guard_for
from game.play.hand import Place, moved, removed
from game.play.live import LiveMatch
from game.storage.settings import BOT_PAUSES
from game.ui.dialog import Answer, Dialog
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import Press
from game.ui.scene import Host, Scene
from game.ui.screens.discards import Discards
from game.ui.screens.scores import Scores
from game.ui.table.bars_view import draw_bars, draw_toast
from game.ui.table.coach import Coach
from game.ui.table.effects import Effects
from game.ui.table.gestures import Gestures
from game.ui.table.grouper import Grouper
from game.ui.table.hand_view import draw_hand
from game.ui.table.keyboard import handle_key
from game.ui.table.layout import CARD_WIDTH, HandLayout, TableLayout, hand_layout, table_layout
from game.ui.table.piles_view import draw_piles
from game.ui.table.seats_view import draw_seats
from game.ui.table.sprites import Sprites
from game.words import refusals
from game.words.catalogue import say
from game.words.questions import guard_question
from game.words.table import seat_names, status_line

TOAST_SECONDS = 2.4
PAUSE_BEFORE_RESULT = 1.2
_MODIFIERS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)


class Table(Scene):
    """A match, a lesson and a retried deal each add a heading, a menu and an ending to this."""

    click_takes_focus = False
    offers_help: ClassVar[bool] = True
    """Whether Arrange, Hint and the outs panel are there."""

    def __init__(self, app: Host, live: LiveMatch) -> None:
        super().__init__(app)
        self.sprites = Sprites()
        self.gestures = Gestures(self)
        self.effects = Effects(self)
        self.toast: tuple[str, bool] | None = None
        self._toast_ends = 0.0
        self._prepared_for: object = None
        self.sit_at(live)

    def sit_at(self, live: LiveMatch) -> None:
        self.live = live
        self.names = seat_names(live.record, live.seat)
        self.grouper = Grouper(self)
        self.coach = Coach(self)
        self.jobs.clear()
        self.move_is_on_its_way = False
        """While a move waits for the tutor or the disk, no other may be asked for."""
        self.effects.remark = None
        self.gestures.cancel()
        self._seen = live.view
        self._until_result = 0.0 if live.deal_over else PAUSE_BEFORE_RESULT

    @property
    def heading(self) -> str:
        raise NotImplementedError

    def open_menu(self) -> None:
        raise NotImplementedError

    def deal_ended(self) -> None:
        """Called on each frame once the deal has been over for a moment."""

    @property
    def layout(self) -> TableLayout:
        live, large = self.live, self.app.settings.large_cards
        return table_layout(self.app.canvas.area.size, len(self.names), live.seat, large)

    @property
    def hand_layout(self) -> HandLayout:
        return hand_layout(self.layout, list(map(len, self.live.hand.groups)))

    @property
    def status(self) -> str:
        return status_line(self.live.view, self.names)

    @property
    def hides_verdicts(self) -> bool:
        """Whether the labels, the requirements and the points are kept from the player."""
        return False

    @property
    def awaits_move(self) -> bool:
        """Whether the legal targets light up."""
        return self.live.my_turn

    @property
    def can_skip(self) -> bool:
        return self.live.view.statuses[self.live.seat] is not Status.PLAYING

    @property
    def is_waiting(self) -> bool:
        return bool(self.jobs) or self.live.skipping

    def say(self, why_not: str) -> None:
        self.toast, self._toast_ends = (why_not, True), self.app.now + TOAST_SECONDS

    def announce(self, news: str) -> None:
        self.toast, self._toast_ends = (news, False), self.app.now + TOAST_SECONDS

    # Moves

    def draw_from(
        self, pile: Pile, place: Place | None = None, let_go: Vector2 | None = None
    ) -> None:
        before = self.live.hand.groups

        def put_where_dropped() -> None:
            card, groups = self.live.view.drawn, self.live.hand.groups
            if card and place and let_go and removed(groups, card) == before:
                self.sprites.enter(card, let_go, CARD_WIDTH, self.app.now)
                self.grouper.regroup(moved(before, (card,), place))

        self.attempt(Draw(pile), put_where_dropped)

    def discard(self, cards: Cards = ()) -> None:
        if card := self._one_card(cards):
            self.attempt(Discard(card))

    def declare(self, cards: Cards = ()) -> None:
        if card := self._one_card(cards):
            self.attempt(self.live.declaration(card))

    def drop(self) -> None:
        self.attempt(Drop())

    def show(self) -> None:
        self.attempt(Show(self.live.hand.groups))

    def skip(self) -> None:
        self.live.skipping = True

    def _one_card(self, cards: Cards) -> Card | None:
        cards = cards or self.grouper.chosen
        if objection := self.objection(Discard(self.live.view.drawn or JOKER)):
            self.say(objection)
        elif len(cards) != 1:
            self.say(say(refusals.ONLY_ONE if cards else refusals.CHOOSE_ONE))
        else:
            return cards[0]
        return None

    def objection(self, move: Move) -> str | None:
        reason = refusal(self.live.view, move)
        return refusals.refusal_text(reason) if reason else None

    def attempt(self, move: Move, then: Press | None = None) -> None:
        """A move goes past the rules, then a guard or the tutor, and is then played."""
        if self.move_is_on_its_way:
            return
        play = partial(self.play, move, then)
        if objection := self.objection(move):
            self.say(objection)
        elif guard := guard_for(self.live.view, move, self.app.settings):
            question = guard_question(guard, self.live.view)
            win = guard.winning_move if isinstance(guard, MissedWin) else None
            answers = [Answer("declare", "Declare", partial(self.play, win))] if win else []
            go_on = partial(self.coach.vet, move, play) if move == Drop() else play
            answers += [Answer("go-back", question.go_back), Answer("go-on", question.go_on, go_on)]
            self.app.open(Dialog(self.app, question.title, question.text, answers))
        else:
            self.coach.vet(move, play)

    def play(self, move: Move, then: Press | None = None) -> None:
        self.gestures.cancel()
        self.toast = None
        cards_before = self.live.hand.cards
        self.live.play(move)
        self.grouper.after_move(cards_before)
        self._catch_up()
        if then:
            then()

    def next_deal(self) -> None:
        self.live.next_deal()
        self.sit_at(self.live)
        self.effects.deal(self.live.view)

    # The scene

    def open_discards(self) -> None:
        self.app.open(Discards(self.app, self.live.view, self.live.record))

    def open_scores(self) -> None:
        self.app.open(Scores(self.app, self.live.record, self.live.match, self.live.seat))

    def update(self, seconds: float) -> bool:
        self.live.tick(seconds, BOT_PAUSES[self.app.settings.bot_pace])
        changed = self._catch_up() | self.effects.update()
        self.coach.update()
        if self.toast and self.app.now > self._toast_ends:
            self.toast, changed = None, True
        if self.live.deal_over and not self.live.others_to_move:
            self._until_result -= seconds
            if self._until_result <= 0 or self.live.skipping:
                self.deal_ended()
        return changed

    def _catch_up(self) -> bool:
        before, view = self._seen, self.live.view
        if view is before:
            return False
        self._seen, self.coach.hint = view, None
        if view.phase not in (Phase.DRAW, Phase.DISCARD, Phase.RESHUFFLE):
            self.gestures.cancel()
        self.effects.follow(before, view)
        return True

    def draw(self, ui: Canvas) -> None:
        ui.felt(self.layout.rail)
        draw_bars(ui, self)
        draw_seats(ui, self)
        self.draw_panels(ui)
        draw_piles(ui, self)
        draw_toast(ui, self)
        draw_hand(ui, self)
        self.sprites.finish(ui)
        look = ui.scale, ui.settings.four_colour, ui.settings.large_cards
        if look != self._prepared_for:
            self._prepared_for = look
            ui.prepare_faces({CARD_WIDTH, self.layout.card_width})

    def draw_status(self, ui: Canvas) -> None:
        rect, mine = self.layout.status, self.live.my_turn
        ui.panel(rect, theme.SOLID_PANEL, rect.h / 2, theme.GOLD if mine else theme.EDGE)
        ui.text(self.status, rect.center, theme.LABEL if mine else theme.BODY, room=rect.w - 30)

    def draw_panels(self, ui: Canvas) -> None:
        self.coach.draw(ui)

    def press(self, point: Vector2) -> None:
        self.grouper.point_at(None)
        self.gestures.press(point)

    def move(self, point: Vector2) -> None:
        self.gestures.move(point)

    def release(self, point: Vector2) -> None:
        self.gestures.release(point)

    def interrupt(self) -> None:
        self.gestures.cancel()

    def key(self, key: int, mods: int) -> bool:
        if key in _MODIFIERS:
            return True
        was_dragging = self.gestures.drag is not None
        self.gestures.cancel()
        return (was_dragging and key == pygame.K_ESCAPE) or handle_key(self, key, mods)

    def back(self) -> None:
        if self.grouper.selected:
            self.grouper.selected.clear()
        else:
            self.open_menu()
