"""The player's rating over time, their record against each character, and their totals."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.bots.cast import CHARACTERS, Character
from game.engine.rules import Format
from game.progress.statistics import Statistics, Tally, load_statistics, nearest_level
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, columns, own_portrait
from game.ui.kit.widgets import choice, progress_bar, sheet, tile
from game.ui.parts.decorations import felt_panel, framed_portrait
from game.ui.parts.stored_matches import HistoryQuery
from game.ui.scene import Host
from game.ui.screens.record.rating_chart import draw_rating_chart
from game.ui.screens.record.tab import RecordTab
from game.words.catalogue import say, say_count
from game.words.characters import LEVELS_IN_A_LINE, name_of
from game.words.rules import format_name

RATING_STYLE = theme.Style(58, "SemiBold")
ALL, OTHER_POOLS = "all", "other-pools"


class StatisticsPage(RecordTab):
    name = "statistics"

    def __init__(self, app: Host, show_tab: Callable[[str], object]) -> None:
        super().__init__(app, show_tab)
        self.statistics = HistoryQuery(self, load_statistics)
        self.chosen = ALL
        """Whose totals are shown: those of all play, of a format, or against a character."""

    def draw(self, ui: Canvas) -> None:
        room, statistics = self.tabs(ui), self.statistics.so_far
        if statistics is None:
            return
        if statistics.unread:
            note = say_count(
                "Reading {count} more match…", "Reading {count} more matches…", statistics.unread
            )
            ui.text(note, (room.right, room.y - 40), theme.BODY, theme.MUTED, "midright", 400)
        _draw_rating(ui, room.move_to(h=286), statistics)
        faces = columns(FRect(room.x, room.y + 298, room.w, 186), len(CHARACTERS), 8)
        for rect, character in zip(faces, CHARACTERS.values(), strict=True):
            self._draw_rival(ui, rect, character, statistics.by_opponent.get(character.id, Tally()))
        self._draw_totals(ui, room.move_to(h=170, bottom=room.bottom), statistics)

    def _draw_rival(self, ui: Canvas, rect: FRect, character: Character, tally: Tally) -> None:
        is_chosen, name, x = self.chosen == character.id, name_of(character), rect.centerx
        press = partial(setattr, self, "chosen", ALL if is_chosen else character.id)
        tile(ui, rect, character.id, name, press, lit=is_chosen, portrait=character.id)
        framed_portrait(
            ui, character.id if tally.deals else f"{character.id}-out", (x, rect.y + 50), 74
        )
        ui.text(name, (x, rect.y + 108), theme.LABEL, room=rect.w - 8)
        if not tally.deals:
            ui.centred_lines(
                say("Not met yet"), (x, rect.y + 150), rect.w - 8, theme.TINY, theme.MUTED
            )
            return
        progress_bar(
            ui, FRect(rect.x + 14, rect.y + 126, rect.w - 28, 7), tally.deals_won / tally.deals
        )
        record = say("{won} of {played}", won=tally.deals_won, played=tally.deals)
        ui.text(record, (x, rect.y + 148), theme.SMALL_LABEL, room=rect.w - 8)
        ui.text(
            say("deals you won"), (x, rect.y + 170), theme.Style(14), theme.MUTED, room=rect.w - 6
        )

    def _draw_totals(self, ui: Canvas, rect: FRect, statistics: Statistics) -> None:
        sheet(ui, rect, ornate=False)
        room, tallies = rect.inflate(-32, -28), _tallies_by_name(statistics)
        labels = {ALL: say("Overall"), **{each.value: format_name(each) for each in Format}}
        if OTHER_POOLS in tallies:
            labels[OTHER_POOLS] = say("Other pools")
        choose = partial(setattr, self, "chosen")
        choice(ui, room.move_to(h=42), "totals", say("Format"), labels, self.chosen, choose)
        figures = _figures(tallies.get(self.chosen, Tally()))
        cells = columns(FRect(room.x, room.y + 50, room.w, room.h - 50), len(figures), 8)
        for cell, (label, figure) in zip(cells, figures, strict=True):
            with ui.told_as(f"{label}: {figure}"):
                ui.text(figure, (cell.centerx, cell.y + 30), theme.TITLE, room=cell.w)
                at = cell.centerx, cell.y + 70
                ui.text(label, at, theme.SMALL, theme.BRASS_LIGHT, room=cell.w)


def _draw_rating(ui: Canvas, rect: FRect, statistics: Statistics) -> None:
    felt_panel(ui, rect, 18)
    x, room, rating = rect.x + 160, 290, statistics.rating
    framed_portrait(ui, own_portrait(ui.settings.portrait), (x, rect.y + 68), 88)
    with ui.told_together():
        ui.text(say("Your rating"), (x, rect.y + 142), theme.SUBHEAD, room=room)
        ui.text(f"{rating:.0f}", (x, rect.y + 196), RATING_STYLE, theme.GOLD)
    nearest = say("Nearest level: {level}", level=LEVELS_IN_A_LINE[nearest_level(rating)])
    ui.text(nearest, (x, rect.y + 250), theme.SMALL, room=room)
    chart = FRect(rect.x + 330, rect.y + 24, rect.w - 346, rect.h - 42)
    draw_rating_chart(ui, chart, statistics.past_ratings)


def _tallies_by_name(statistics: Statistics) -> dict[str, Tally]:
    tallies = {ALL: statistics.overall, **statistics.by_opponent}
    for format, tally in statistics.by_format.items():
        name = format.value if format in list(Format) else OTHER_POOLS
        tallies.setdefault(name, Tally()).add(tally)
    return tallies


def _figures(tally: Tally) -> list[tuple[str, str]]:
    figures = [
        (say("Matches won"), say("{won} of {played}", won=tally.matches_won, played=tally.matches)),
        (say("Deals won"), say("{won} of {played}", won=tally.deals_won, played=tally.deals)),
        (say("Points paid a deal"), f"{tally.points / max(tally.deals, 1):.1f}"),
        (say("Drops"), str(tally.drops)),
        (say("Wrong declarations"), str(tally.wrong)),
        (say("Deals with help"), str(tally.helped)),
    ]
    return [(label, figure if tally.deals else "\N{EN DASH}") for label, figure in figures]
