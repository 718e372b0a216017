"""The dialog that gives a seat in New game to a player of this computer, a guest or a rival."""

from functools import partial

from pygame import FRect

from game.engine.scoreboard import Player
from game.play.seating import seated_people, with_person_at
from game.storage.players import Member
from game.storage.settings import MAX_NAME
from game.ui.dialog import Sheet
from game.ui.kit.canvas import Canvas, columns
from game.ui.kit.scrolling import scrolling
from game.ui.kit.text.scripts import truncated
from game.ui.kit.widgets import BUTTON_HEIGHT, button
from game.ui.parts.person_form import PersonForm
from game.ui.parts.picture_options import unused_portrait
from game.ui.scene import Host
from game.ui.screens.people.members import (
    ROW_HEIGHT,
    ROW_PITCH,
    draw_member,
    list_height,
    member_names,
)
from game.words.catalogue import say


class SeatChooser(Sheet):
    def __init__(self, app: Host, seat: int, members: list[Member]) -> None:
        super().__init__(app)
        self.seat, people = seat, seated_people(app.settings.setup)
        seated = {at: Player(each.name, portrait=each.portrait) for at, each in people.items()}
        known = [
            Player(truncated(name, MAX_NAME), portrait=member.portrait)
            for member, name in zip(members, member_names(members), strict=True)
            if member.folder != app.store.folder
        ]
        self.sitter = seated.pop(seat, None)
        offered = dict.fromkeys([*known, *filter(None, [self.sitter])])
        self.choices = [person for person in offered if person not in seated.values()]
        self._portraits = [app.settings.portrait, *(each.portrait for each in people.values())]

    def draw(self, ui: Canvas) -> None:
        choices, height = self.choices, list_height(len(self.choices))
        room = self.sheet(ui, say("Who sits here?"), 640, height + BUTTON_HEIGHT + 16)
        self.close_button(ui, room, preferred=False)
        with scrolling(ui, room.move_to(h=height), "people", len(choices) * ROW_PITCH) as rows:
            for index, person in enumerate(choices):
                row = FRect(rows.x, rows.y + index * ROW_PITCH, rows.w, ROW_HEIGHT)
                press, is_seated = partial(self._seat, person), person == self.sitter
                draw_member(ui, row, index, person.name, person.portrait or 0, press, is_seated)
        guest, rival = columns(room.move_to(h=BUTTON_HEIGHT, bottom=room.bottom), 2, 14)
        button(ui, guest, "guest", say("A guest…"), self._ask_for_a_guest, preferred=True)
        button(ui, rival, "rival", say("A computer rival"), partial(self._seat, None))

    def _ask_for_a_guest(self) -> None:
        def seat(name: str, portrait: int) -> None:
            self._seat(Player(name, portrait=portrait))

        self.app.open(PersonForm(self.app, say("A guest"), unused_portrait(self._portraits), seat))

    def _seat(self, person: Player | None) -> None:
        self.close()
        self.app.change_settings(setup=with_person_at(self.app.settings.setup, self.seat, person))
