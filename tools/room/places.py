"""The rooms of the Tour: the same table in another wood and felt, before a painted wall."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from tools.room import inlays, walls
from tools.room.painting import Room, Scheme, rim
from tools.room.sheet import WIDTH, Field, blend, picture, pool, rgb

# The lightest grey that a wall may match, with room left for JPEG's ringing at sharp edges.
BRIGHTEST_BEHIND_TABLE, BRIGHTEST_BEHIND_TEXT = 77, 56
GAMMA = 2.2
AMBER = np.array((1, 0.7, 0.36), np.float32)
LUMINANCE = np.array((0.2126, 0.7152, 0.0722), np.float32)


class Place(NamedTuple):
    scheme: Scheme
    timber: tuple[str, str]
    wall: Callable[[], str]
    inlay: Callable[[], str]


PLACES = {
    "verandah": Place(
        Scheme("#3a5418", "#1a2c0a", "#25301a", "#0e140a"),
        ("#5e3210", "#b87a34"),
        walls.verandah,
        inlays.vine,
    ),
    "train": Place(
        Scheme("#2c428a", "#101842", "#361c14", "#140a08"),
        ("#36100a", "#862e1a"),
        walls.train,
        inlays.track,
    ),
    "houseboat": Place(
        Scheme("#0a555e", "#03282f", "#12323a", "#061418"),
        ("#2a180c", "#6c4622"),
        walls.houseboat,
        inlays.rope,
    ),
    "club": Place(
        Scheme("#802456", "#380a26", "#4c1c2c", "#1c0812"),
        ("#542a20", "#a0644a"),
        walls.club,
        inlays.lozenges,
    ),
    "diwali": Place(
        Scheme("#5a308a", "#240e42", "#281248", "#0e061e"),
        ("#58180a", "#b4481a"),
        walls.diwali,
        inlays.lamps,
    ),
    "palace": Place(
        Scheme("#801c22", "#36080e", "#16204a", "#080a1e"),
        ("#180e08", "#48301c"),
        walls.palace,
        inlays.gilding,
    ),
}


def _grey(wall: Field) -> Field:
    """The level of the grey that is as light. It is never zero, so it can divide."""
    return (wall**GAMMA @ LUMINANCE)[..., None] ** (1 / GAMMA) + 1e-3


def _dimmed(wall: Field, brightest: float) -> Field:
    """Leaves dark colours as they are, and eases light ones down to the limit in their own hue."""
    # A pale colour would dim to mud, so it is warmed first and reads as lamplight.
    wall = wall * blend(np.ones(3, np.float32), AMBER, np.clip(_grey(wall) / 120 - 0.6, 0, 1))
    grey = _grey(wall)
    return wall * (brightest * np.tanh(grey / brightest) / grey)


def views(room: Room, place: Place) -> tuple[Field, Field]:
    """The room with its table, and the wall alone."""
    scheme = place.scheme
    scene = picture(place.wall())
    lit = _dimmed(scene * (0.55 + 0.45 * pool((WIDTH, 60), 1300, 520)), BRIGHTEST_BEHIND_TABLE)
    wood = rim(room.place, place.timber, place.inlay())
    table = room.furnished(lit * room.plaster, scheme, wood)

    # Pages of text fill the middle, so there the scene sinks into plain wall.
    plain = blend(rgb(scheme.dim_wall), rgb(scheme.lit_wall), 0.9 * pool((WIDTH, 230), 760, 600))
    showing = (1 - 0.92 * pool((WIDTH, 470), 760, 620)) ** 1.4
    backdrop = blend(plain, _dimmed(0.8 * scene, BRIGHTEST_BEHIND_TEXT), showing)
    return table, backdrop * room.plaster
