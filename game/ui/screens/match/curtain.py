"""The curtain between two people's turns. The table behind it holds nobody's cards."""

from pygame import FRect

from game.play.live import LiveMatch
from game.ui.dialog import Overlay
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box, columns
from game.ui.kit.widgets import Press, button, sheet
from game.ui.parts.decorations import fan_of_cards, portrait_ring
from game.ui.table.controller import Table
from game.words.catalogue import say
from game.words.table.curtain import moves_since_own, saw_the_joker_text, whose_turn_text
from game.words.table.status import toss_text

DEAF_SECONDS = 0.5
"""The curtain takes no press for this long, so the press that closed it cannot also lift it."""
WIDEST, MOST_MOVES = 1400, 5


class Curtain(Overlay):
    shade = None

    def __init__(self, table: Table, live: LiveMatch, lift: Press, open_menu: Press) -> None:
        super().__init__(table.app)
        self._table, self._live, self._lift, self._open_menu = table, live, lift, open_menu
        self._seat, self._listens_from = live.seat, table.app.now + DEAF_SECONDS

    @property
    def is_waiting(self) -> bool:
        return self._table.is_waiting

    def update(self, seconds: float) -> bool:
        """The bots play on in everyone's sight."""
        changed = self._table.update(seconds)
        if not self._live.is_curtained or self._live.seat != self._seat:
            self.close()
        return changed

    def back(self) -> None:
        self._open_menu()

    def _answer(self) -> None:
        if self.app.now >= self._listens_from:
            self.close()
            self._lift()

    def draw(self, ui: Canvas) -> None:
        layout, live = self._table.layout, self._live
        top, name = layout.closed.bottom + 32, self._table.names[live.seat]
        drape = ui.dialog_area = FRect(-20, top, ui.area.w + 40, ui.area.h - top + 20)
        sheet(ui, drape, ornate=False)
        room = box((drape.centerx, drape.centery - 10), min(ui.area.w - 48, WIDEST), drape.h - 50)
        hand, words, moves = columns(room, 3, 24)
        fan_of_cards(ui, [None] * 7, (hand.centerx, hand.centery - 30), 104)
        face = hand.centerx, hand.centery + 52
        portrait_ring(ui, face, 104, theme.GOLD)
        ui.player(live.players[live.seat], face, 104)
        x, y = words.center
        heading = whose_turn_text(live.view, name)
        ui.text(heading, (x, y - 78), theme.DISPLAY, theme.GOLD, room=words.w + 40)
        note = say("Everyone else, look away.")
        if ui.settings.is_by_ear:
            note = say("Speech is heard by all: use earphones.")
        ui.centred_lines(note, (x, y - 22), words.w, theme.BODY, theme.MUTED)
        rect, label = box((x, y + 50), words.w, 60), say("I am {name}: show my cards", name=name)
        button(ui, rect, "lift", label, self._answer, primary=True, preferred=True)
        self._draw_moves(ui, moves.inflate(-24, 0))
        button(ui, FRect(18, 12, 88, 38), "menu", say("Menu"), self._open_menu)

    def _draw_moves(self, ui: Canvas, room: FRect) -> None:
        live, names = self._live, self._table.names
        lines, board = moves_since_own(live.view, names)[-MOST_MOVES:], live.scoreboard
        if not live.view.events:
            lines = [toss_text(() if board.results else board.toss, board.first, names, None)]
            lines += [saw_the_joker_text(names[seat]) for seat in live.view.seen][: MOST_MOVES - 1]
        if live.deal_over or not lines:
            return
        pitch = ui.pitch_of(theme.BODY) + 4
        top = room.centery - pitch * len(lines) / 2
        title = say("Since you last looked") if live.view.events else say("A new deal")
        ui.text(title, (room.x, top), theme.LABEL, theme.BRASS_LIGHT, "midleft", room.w)
        for row, line in enumerate(lines, start=1):
            ui.text(line, (room.x, top + row * pitch), theme.BODY, anchor="midleft", room=room.w)
