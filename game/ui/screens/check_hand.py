"""The Check a hand screen: the player enters thirteen cards, and sees their best grouping."""

from functools import partial

from pygame import FRect

from game.engine.cards import FACES, HAND_SIZE, JOKER, RANK_NAMES, RANKS, Card, Cards, without
from game.engine.deal import earns_a_look
from game.engine.groups import Arrangement
from game.engine.notation import Mistyped
from game.engine.rules import Rules
from game.hand.reading import Reading, read_ungrouped
from game.hand.typed_hands import LONGEST_TEXT, cards_in, wild_and_rest
from game.ui.kit import theme
from game.ui.kit.art import CARD_ASPECT
from game.ui.kit.canvas import Canvas, box, columns
from game.ui.kit.controls import Control, Role
from game.ui.kit.text import clipboard
from game.ui.kit.widgets import add_control, button, caption, choice, kebab, sheet, text_field
from game.ui.parts.decorations import felt_panel
from game.ui.parts.laid_hand import draw_laid_hand
from game.ui.parts.page import Page
from game.ui.scene import Host
from game.ui.screens.rules.house_rules import PRESETS_WIDTH, HouseRules, draw_presets
from game.words import check_hand as words
from game.words.cards import card_text
from game.words.catalogue import say

PICKER_HEIGHT, SUIT_PITCH, LABEL_WIDTH = 344, 50, 146
CARD_WIDTH, CARD_PITCH = 92, 72


class CheckHand(Page):
    def __init__(self, app: Host) -> None:
        super().__init__(app)
        self.rules, self.wild, self.text = app.settings.setup.rules, 7, ""
        self.refusal = ""

    def draw(self, ui: Canvas) -> None:
        room = self.frame(ui, say("Check a hand"), focus_back=False)
        house = FRect(room.right - 170, room.y - 62, 170, 44)
        presets = box((house.x - 12 - PRESETS_WIDTH / 2, house.centery), PRESETS_WIDTH, 40)
        set_rules = partial(setattr, self, "rules")
        draw_presets(ui, presets, self.rules, set_rules)
        rules_page = HouseRules(self.app, self.rules, set_rules)
        button(ui, house, "house-rules", say("House rules"), partial(self.app.open, rules_page))
        picker = room.move_to(h=PICKER_HEIGHT)
        sheet(ui, picker, ornate=False)
        self._draw_picker(ui, picker.inflate(-40, -32))
        self._draw_hand(ui, FRect(room.x, picker.bottom + 12, room.w, room.h - picker.h - 12))

    def _draw_picker(self, ui: Canvas, room: FRect) -> None:
        row = room.move_to(h=44)
        rest = FRect(row.x + LABEL_WIDTH, row.y, row.w - LABEL_WIDTH, row.h)
        caption(ui, row, say("Wild rank"), "", LABEL_WIDTH - 16)
        ranks = {rank: RANK_NAMES[rank] for rank in RANKS}
        choice(ui, rest, "wild", say("Wild rank"), ranks, self.wild, partial(setattr, self, "wild"))
        held = [card.face for card in cards_in(self.text).cards]
        label = say("The cards")
        caption(ui, row.move(0, 60), label, "", LABEL_WIDTH - 16)
        self._draw_choice(ui, FRect(row.x + 10, row.y + 60 + 3 * SUIT_PITCH, 96, 42), JOKER, held)
        for face in FACES:
            line = rest.move(0, 60 + face.suit * SUIT_PITCH).inflate(-6, -2)
            self._draw_choice(ui, columns(line, len(RANKS), 8)[face.rank - 1], face, held)
        line = rest.move_to(bottom=room.bottom)
        caption(ui, row.move_to(bottom=room.bottom), say("Or type"), "", LABEL_WIDTH - 16)
        field, example = line.move_to(w=line.w - 248), "4H 5H 6H 9S 10S JK …"
        text_field(ui, field, "cards", label, self.text, example, self._set_text, preferred=True)
        paste, clear = columns(line.move_to(w=236, right=line.right), 2, 12)
        button(ui, paste, "paste", say("Paste"), self._paste)
        button(ui, clear, "clear", say("Clear"), partial(self._set_text, ""))

    def _draw_choice(self, ui: Canvas, rect: FRect, face: Card, held: list[Card]) -> None:
        name, add, label = kebab(f"add {face}"), partial(self._add, face), card_text(face)
        control = Control(name, rect, add, label=label, role=Role.CARD, is_on=face in held)
        if add_control(ui, control, 5) or face in held:
            ui.panel(rect.inflate(7, 7), theme.CHOSEN_EDGE if face in held else theme.BRASS, 8)
        ui.chip(face, rect, self.wild)
        if face in held:
            badge = box((rect.x + 4, rect.y + 4), 22, 22)
            ui.panel(badge, theme.CHOSEN[1], 11, theme.CHOSEN_EDGE, 1)
            with ui.told_as():  # The cards that are chosen are listed below, copies and all.
                ui.text(str(held.count(face)), badge.center, theme.TINY)

    def _draw_hand(self, ui: Canvas, rect: FRect) -> None:
        felt_panel(ui, rect, 18)
        typed, inside = cards_in(self.text), rect.inflate(-48, -24)
        room = inside.move_to(h=168)
        if problem := self.refusal or words.why_no_verdict(typed):
            self._draw_picked(ui, room, typed.cards)
            is_wrong = typed.error and typed.error.reason is not Mistyped.NO_SUIT
            ink = theme.CORAL if self.refusal or is_wrong else theme.CREAM
            ui.text(problem, (room.centerx, room.bottom + 44), theme.HEADING, ink, room=room.w)
            return
        reading, seen = _cheapest_readings(typed.cards, self.wild, self.rules)
        hand = reading.hand
        for card, card_rect in draw_laid_hand(ui, room, hand.groups, hand.wild).items():
            self._make_removable(ui, card, card_rect)
        ink = theme.GREEN if hand.valid else theme.CORAL
        ui.text(words.verdict_text(hand), (room.x, room.bottom + 26), theme.DISPLAY, ink, "midleft")
        reason = words.reason_text(reading, seen)
        ui.paragraph(reason, (room.x, room.bottom + 50), room.w, theme.SMALL)

    def _draw_picked(self, ui: Canvas, room: FRect, cards: Cards) -> None:
        slots = max(len(cards), HAND_SIZE)
        pitch = min(CARD_PITCH, (room.w - CARD_WIDTH) / (slots - 1))
        for index in range(slots):
            at = room.centerx + (index - (slots - 1) / 2) * pitch, room.centery
            rect = box(at, CARD_WIDTH, CARD_WIDTH * CARD_ASPECT)
            if index < len(cards):
                ui.card(cards[index], at, CARD_WIDTH)
                ui.wild_badge(cards[index], self.wild, at, CARD_WIDTH)
                self._make_removable(ui, cards[index], rect)
            else:
                ui.panel(rect.move_to(w=pitch - 8, right=rect.right), theme.WELL, 6)

    def _make_removable(self, ui: Canvas, card: Card, rect: FRect) -> None:
        name, remove = kebab(f"remove {card!r}"), partial(self._remove, card)
        add_control(ui, Control(name, rect, remove, label=card_text(card), role=Role.CARD), 6)

    def _add(self, face: Card) -> None:
        cards = cards_in(self.text).cards
        more = cards_in(_as_text((*cards, face)))
        if len(cards) >= HAND_SIZE or more.error:
            self.app.sound("refuse")
        else:
            self.app.sound("put_down")
            self._set_text(_as_text(more.cards))

    def _remove(self, card: Card) -> None:
        self.app.sound("pick_up")
        self._set_text(_as_text(without(cards_in(self.text).cards, card)))

    def _paste(self) -> None:
        if text := clipboard.paste():
            self._set_text(text)
        else:
            self.refusal = say("There is no text to paste.")

    def _set_text(self, text: str) -> None:
        if len(text) > LONGEST_TEXT:
            self.refusal = say("That text is too long to be thirteen cards.")
            return
        wild, self.text = wild_and_rest(text)
        self.wild, self.refusal = wild or self.wild, ""


def _as_text(cards: Cards) -> str:
    return "".join(f"{card} " for card in cards)


def _cheapest_readings(cards: Cards, wild: int, rules: Rules) -> tuple[Reading, Arrangement]:
    """The hand at its cheapest, and as it would be if its holder knew the wild rank."""
    known = wild if earns_a_look(cards, rules) or not rules.closed_joker else None
    return read_ungrouped(cards, known, rules).final, read_ungrouped(cards, wild, rules).final.hand
