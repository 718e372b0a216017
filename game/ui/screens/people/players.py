"""The dialog in which a player of this computer is chosen, added or removed."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial

from pygame import FRect

from game.storage.players import Member, member_of
from game.storage.store import Store
from game.ui.dialog import Confirm, Sheet
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.scrolling import scrolling
from game.ui.kit.widgets import BUTTON_HEIGHT, Press, button, button_width
from game.ui.parts.person_form import PersonForm, once_named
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
from game.words.table.questions import before_removing

WIDTH, SWITCH_JOB = 640, "switch"


class Players(Sheet):
    def __init__(self, app: Host, members: Sequence[Member], greet_a_newcomer: Press) -> None:
        super().__init__(app)
        self.members, self._greet = members, greet_a_newcomer

    def draw(self, ui: Canvas) -> None:
        members, height = self.members, list_height(len(self.members))
        note = say("Each player has their own settings, history, rating and Tour.")
        note_height = ui.height_of(note, WIDTH - 64, theme.SMALL)
        room = self.sheet(ui, say("Who is playing?"), WIDTH, height + note_height + 70)
        self.close_button(ui, room, preferred=False)
        with scrolling(ui, room.move_to(h=height), "players", len(members) * ROW_PITCH) as rows:
            for index, name in enumerate(member_names(members)):
                row = FRect(rows.x, rows.y + index * ROW_PITCH, rows.w, ROW_HEIGHT)
                self._draw_row(ui, row, index, name)
        ui.paragraph(note, (room.x, room.y + height + 4), room.w, theme.SMALL, theme.MUTED)
        add = room.move_to(h=BUTTON_HEIGHT, bottom=room.bottom)
        press = partial(once_named, self.app, self._ask_for_a_name)
        button(ui, add, "add-a-player", say("Add a player"), press)

    def _draw_row(self, ui: Canvas, row: FRect, index: int, name: str) -> None:
        member, household, label = self.members[index], self.app.household, say("Remove")
        remove = FRect(0, row.y + 12, button_width(ui, 110, label), 40).move_to(right=row.right)
        if len(self.members) > 1:
            row = row.move_to(w=remove.left - 12 - row.x)
        is_playing, choose = member.folder == household.store.folder, partial(self._choose, member)
        draw_member(ui, row, index, name, member.portrait, choose, is_playing)
        if member.folder != household.root:  # The first player's folder holds all the others.
            ask = partial(Confirm, self.app, before_removing(name), partial(self._remove, member))
            button(ui, remove, f"remove-{index + 1}", label, lambda: self.app.open(ask()))

    def _choose(self, member: Member) -> None:
        self._switch(self.app.household.open(member.folder), self._greet)

    def _ask_for_a_name(self) -> None:
        def add(name: str, portrait: int) -> None:
            self._switch(self.app.household.add(name, portrait), self._greet)

        own = member_of(self.app.store.folder, self.app.settings)  # They may just have been named.
        self.members = [own if each.folder == own.folder else each for each in self.members]
        portrait = unused_portrait(member.portrait for member in self.members)
        self.app.open(PersonForm(self.app, say("A new player"), portrait, add))

    def _remove(self, member: Member) -> None:
        app, household = self.app, self.app.household

        def remove() -> None:
            app.scene.when_done(household.remove(member.folder), app.store.notices.append)

        is_playing = member.folder == app.store.folder
        self._switch(household.open(household.root if is_playing else app.store.folder), remove)

    def _switch(self, opening: Future[Store], then: Press) -> None:
        def switch(store: Store) -> None:
            self.app.switch_player(store)
            then()

        self.when_done(opening, switch, SWITCH_JOB)
