"""The trophies that a match has won. Each is held up in turn, and then takes its place in a row."""

from math import inf

from pygame import FRect, Vector2

from game.coach.worker_tasks import load_trophies
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.confetti import draw_burst, draw_rays
from game.ui.kit.easing import eased, progress_in
from game.ui.parts.endings.ending import Ending
from game.ui.parts.endings.trophy import draw_trophy
from game.ui.parts.stored_matches import HistoryQuery
from game.words.catalogue import say_count
from game.words.progress.trophies import trophy_condition, trophy_name

SECONDS_EACH, HELD_SIDE, ROW_SIDE = 2.0, 200, 76


class NewTrophies:
    def __init__(self, scene: Ending, match_id: str, not_before: float) -> None:
        """The first arrives `not_before` that many seconds, and not before the history is read."""
        self._query, self._match_id = HistoryQuery(scene, load_trophies), match_id
        self._scene, self._not_before = scene, not_before

    @property
    def names(self) -> list[str]:
        answer = self._query.answer_if_complete
        won = answer.trophies if answer else {}
        return [name for name, earned in won.items() if earned.match_id == self._match_id]

    def arrival_times(self) -> list[float]:
        waited = self._scene.app.settings.animated(self._query.answered_at - self._scene.began)
        first = max(self._not_before, waited) if waited < inf else 0
        return [first + index * SECONDS_EACH for index in range(len(self.names))]

    @property
    def length(self) -> float:
        return max((time + SECONDS_EACH for time in self.arrival_times()), default=0)

    def draw(self, ui: Canvas, room: FRect) -> None:
        """Draw the row at the top of `room`, and the names below it."""
        names, seconds = self.names, self._scene.seconds_shown
        shares = [progress_in(seconds, at, at + SECONDS_EACH) for at in self.arrival_times()]
        pitch = min(ROW_SIDE + 8, room.w / max(len(names), 1))
        if arrived := [name for name, share in zip(names, shares, strict=True) if share == 1]:
            _draw_names(ui, room.move_to(top=room.y + ROW_SIDE, h=room.h - ROW_SIDE), arrived)
        for index, (name, share) in enumerate(zip(names, shares, strict=True)):
            at = Vector2(
                room.centerx + (index - (len(names) - 1) / 2) * pitch, room.y + ROW_SIDE / 2
            )
            if share == 1:
                draw_trophy(ui, name, at, pitch - 8)
            elif share:
                _draw_arrival(ui, name, share, Vector2(room.centerx, room.y - 290), at, pitch - 8)


def _draw_names(ui: Canvas, room: FRect, trophies: list[str]) -> None:
    names, count, style = ", ".join(map(trophy_name, trophies)), len(trophies), theme.SMALL_LABEL
    text = say_count("New trophy: {names}", "New trophies: {names}", count, names=names)
    explained = " · ".join(filter(None, (text, trophy_condition(trophies[0]))))
    if count == 1 and ui.height_of(explained, room.w, style) <= room.h:
        text = explained
    elif ui.height_of(text, room.w, style) > room.h:
        text = say_count("{count} new trophy", "{count} new trophies", count)
    middle = room.centerx, room.y + ui.height_of(text, room.w, style) / 2 + 2
    ui.centred_lines(text, middle, room.w, style, theme.GOLD)


def _draw_arrival(
    ui: Canvas, trophy: str, share: float, centre: Vector2, end: Vector2, side: float
) -> None:
    centre.y, settled = max(centre.y, 170), eased(progress_in(share, 0.8, 1))
    if not settled:
        plaque = box(centre + Vector2(0, 24), 420, 340)
        ui.cover(plaque)
        ui.glow(plaque, theme.SHADOW, 24, 40)
        ui.panel(plaque, theme.SOLID_PANEL, 24, theme.GOLD, 2)
        draw_rays(ui, box(centre, 400, 300))
        ui.text(trophy_name(trophy), centre + Vector2(0, 128), theme.DISPLAY, theme.GOLD, room=390)
        ui.text(trophy_condition(trophy), centre + Vector2(0, 170), theme.SMALL, room=400)
    draw_burst(ui, box(centre, 640, 460), share, 30, 90)
    grown = eased(progress_in(share, 0, 0.2))
    zoom = grown + (side / HELD_SIDE - 1) * settled
    draw_trophy(ui, trophy, centre.lerp(end, settled), HELD_SIDE, zoom=zoom)
