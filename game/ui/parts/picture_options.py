"""Options that are pictures, such as the portraits that a person can choose from."""

from collections.abc import Callable, Iterable
from functools import partial

from pygame import FRect

from game.storage.settings import OWN_PORTRAITS
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box, columns, own_portrait
from game.ui.kit.controls import Control, Role
from game.ui.kit.widgets import add_control
from game.words.catalogue import say


def picture_option(ui: Canvas, control: Control, radius: float) -> None:
    """Register a picture as an option, and draw a ring round it if it is chosen or hovered."""
    control.role, control.rect = Role.OPTION, control.rect.inflate(10, 10)
    if add_control(ui, control, radius + 5) or control.is_on:
        edge = theme.CHOSEN_EDGE if control.is_on else theme.BRASS
        ui.panel(control.rect, None, radius + 5, edge, 3)


def draw_portrait_choice(
    ui: Canvas, row: FRect, chosen: int, choose: Callable[[int], object]
) -> None:
    for number, cell in enumerate(columns(row, OWN_PORTRAITS, 8)):
        face, label = box(cell.center, 48, 48), say("Portrait {number}", number=number + 1)
        press, is_on = partial(choose, number), number == chosen
        control = Control(f"portrait-{number}", face, press, label=label, is_on=is_on)
        control.portrait = own_portrait(number)
        picture_option(ui, control, 24)
        ui.portrait(own_portrait(number), face.center, face.w)


def unused_portrait(used: Iterable[int]) -> int:
    return min({*range(OWN_PORTRAITS)} - {*used}, default=0)
