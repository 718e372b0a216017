"""The controls for a family's own drop costs, which cannot be set to a pair that is refused."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.engine.rules import DROP_COSTS, DROP_RULES, Format, Rules
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.widgets import kebab, slider, toggle
from game.ui.parts.decorations import felt_panel
from game.words.catalogue import say
from game.words.house_rules import HOUSE_RULES

LABEL_WIDTH, VALUE_WIDTH, SLIDER_PITCH = 170, 56, 52
POINTER_STEP = 5


def draw_drop_costs(
    ui: Canvas,
    switch: FRect,
    panel: FRect,
    rules: Rules,
    format: Format,
    change: Callable[[Rules], object],
) -> None:
    """Draw the switch, and in the panel the two costs, with sliders while the switch is on."""
    first, later = (rules.drop_cost(format, has_drawn) for has_drawn in (False, True))

    def set_costs(first: int | None, later: int | None) -> None:
        change(replace(rules, first_drop=first, later_drop=later))

    def set_own(is_on: bool) -> None:
        set_costs(*((first, later) if is_on else (None, None)))

    def slide(field: str, cost: int) -> None:
        if field == "first_drop":
            set_costs(cost, max(later, cost))
        else:
            set_costs(min(first, cost), cost)

    label, note = say("Your own drop costs"), say("A later drop never costs less than a first one.")
    toggle(ui, switch, "own-drop-costs", label, rules.has_own_drop_costs, set_own, note)
    felt_panel(ui, panel, 12)
    room = panel.inflate(-48, 0)
    for index, (field, cost) in enumerate(zip(DROP_RULES, (first, later), strict=True)):
        name, y = say(HOUSE_RULES[field].name), room.centery + (index - 0.5) * SLIDER_PITCH
        ui.text(name, (room.x, y), theme.LABEL, anchor="midleft", room=LABEL_WIDTH)
        left = room.x + LABEL_WIDTH + VALUE_WIDTH
        ui.text(str(cost), (left - VALUE_WIDTH / 2, y), theme.HEADING, theme.GOLD)
        track = box(((left + room.right) / 2, y), room.right - left - 24, 36)
        if rules.has_own_drop_costs:
            move, least, most = partial(slide, field), DROP_COSTS[0], DROP_COSTS[-1]
            slider(ui, track, kebab(field), name, cost, most, move, least=least, snap=POINTER_STEP)
        else:
            ui.text(say("The usual cost"), track.midleft, theme.SMALL, anchor="midleft")
