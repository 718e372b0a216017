"""Turns what has just happened into travelling cards, sounds, messages, moods and remarks."""

from msgspec.structs import replace
from pygame import Vector2

from game.engine.cards import Cards
from game.engine.groups import Arrangement, Kind
from game.engine.scoreboard import Player
from game.engine.view import Did, Event, Phase, View
from game.hand.reading import read
from game.play.banter import Remark
from game.ui.kit.art import CARD_WIDTH
from game.ui.scene import Host
from game.ui.table.layout import FAN_CARD_WIDTH, TableLayout, seat_centre
from game.ui.table.sprites import CardGlide, Sprites
from game.ui.table.state import GroupGlow, JokerReveal, TableState, TimedEffects, Toast
from game.words.table.remarks import remark_text
from game.words.table.status import event_notice, joker_seen_notice, own_joker_seen_notice

EFFECT_SECONDS = {"toast": 2.6, "remark": 2.8, "mood": 1.6, "flash": 0.9, "reveal": 1.8}
SHUFFLE_STAGGER_SECONDS, LETTERS_READ_PER_SECOND = 0.075, 14


class Effects:
    def __init__(self, app: Host) -> None:
        self.sprites = Sprites()
        self.current = TimedEffects()
        self._app = app
        self._began: dict[str, float] = {}
        self._has_had_pure = False

    def begin_deal(self) -> None:
        self.sprites = Sprites()
        self.current, self._has_had_pure = TimedEffects(), False

    def refuse(self, why: str) -> None:
        self._app.sound("refuse")
        self._start_effects(toast=Toast(why, True))

    def announce(self, text: str) -> None:
        self._start_effects(toast=Toast(text, False))

    def show_what_earned_the_joker(self, state: TableState) -> None:
        hand = read(state.groups, None, state.view.rules)
        pure, *_ = hand.pure_sequences or hand.best.pure_sequences
        self._start_effects(toast=Toast(own_joker_seen_notice(pure, state.view.wild), False, pure))

    def show_remark(self, remark: Remark, speaker: Player) -> None:
        words = remark_text(remark, str(speaker.bot))
        if words and self._app.settings.remarks:
            self._start_effects(remark=(remark.seat, words))

    def clear_toast(self) -> None:
        self.current = replace(self.current, toast=None)

    def still_the_hand(self, cards: Cards) -> None:
        """End a new group's flash and the cards' glides, so that each lies where it is aimed at."""
        self.current = replace(self.current, flash=None)
        self.sprites.settle(cards)

    def update(self) -> bool:
        """Advance or end each timed effect, and return whether any of them changed."""
        before = self.current
        for name, began in self._began.items():
            effect, seconds = getattr(self.current, name), EFFECT_SECONDS[name]
            if isinstance(effect, Toast):
                seconds = max(seconds, len(effect.text) / LETTERS_READ_PER_SECOND)
            progress = (self._app.now - began) / seconds
            if progress >= 1:
                self.current = replace(self.current, **{name: None})
            elif isinstance(effect, GroupGlow | JokerReveal):
                self.current = replace(self.current, **{name: effect._replace(progress=progress)})
        return self.current != before

    def _start_effects(self, **effects: object) -> None:
        self.current = replace(self.current, **effects)
        self._began |= dict.fromkeys(effects, self._app.now)

    def regrouped(self, before: Arrangement, after: Arrangement, shows_labels: bool) -> bool:
        """Play a regrouping's sound and glow. Returns whether it made the first pure sequence."""
        had = [(set(group.cards), group.kind) for group in before.groups]
        self._has_had_pure |= any(kind is Kind.PURE for _, kind in had)
        made = [
            group
            for group in after.groups
            if group.kind is not Kind.LOOSE
            and not any(set(group.cards) <= cards and kind is group.kind for cards, kind in had)
        ]
        if not (made and shows_labels):
            self._app.sound("put_down")
            return False
        best = min(made, key=lambda group: group.kind is not Kind.PURE)
        is_first_pure = best.kind is Kind.PURE and not self._has_had_pure
        self._app.sound("pure" if is_first_pure else "group")
        if self._app.settings.animation_speed:
            self._start_effects(flash=GroupGlow(frozenset(best.cards), is_first_pure))
        return is_first_pure

    def follow_events(self, before: View, state: TableState, layout: TableLayout) -> None:
        view = state.view
        for event in view.events[len(before.events) :]:
            self._animate(event, view, layout)
            if event.did is Did.TOOK:
                self._start_effects(mood=(event.seat, "pleased"))
            if notice := event_notice(event, state.names, view.seat):
                self.announce(notice)
        for seat in view.seen[len(before.seen) :]:
            self._start_effects(mood=(seat, "pleased"))
            if seat != view.seat:
                self.announce(joker_seen_notice(state.names[seat]))
            else:
                self.show_what_earned_the_joker(state)
                self._app.sound("pure")
                if self._app.settings.animation_speed:
                    self._start_effects(reveal=JokerReveal())
        if view.turn == view.seat and view.phase in (Phase.DRAW, Phase.DECLARE):
            self._app.sound("your_turn")

    def _animate(self, event: Event, view: View, layout: TableLayout) -> None:
        now, mine, seat = self._app.now, event.seat == view.seat, seat_centre(layout, event.seat)
        if event.did is Did.RESHUFFLED:
            self._app.sound("shuffle")
            ends = Vector2(layout.open.center), Vector2(layout.closed.center)
            for index in range(6):
                glide = CardGlide(
                    *ends, CARD_WIDTH, CARD_WIDTH, now, index * SHUFFLE_STAGGER_SECONDS
                )
                self.sprites.fly(None, glide)
        elif event.did in (Did.DREW, Did.TOOK):
            self._app.sound("pick_up")
            pile = Vector2((layout.closed if event.did is Did.DREW else layout.open).center)
            if not mine:
                self.sprites.fly(event.card, CardGlide(pile, seat, CARD_WIDTH, FAN_CARD_WIDTH, now))
            elif view.drawn and event.did is Did.DREW:
                self.sprites.enter(view.drawn, pile, CARD_WIDTH, now)
        else:
            self._app.sound("put_down")
            if event.did is Did.DECLARED or (event.card and not mine):
                self.sprites.enter(event.card, seat, CARD_WIDTH if mine else FAN_CARD_WIDTH, now)
