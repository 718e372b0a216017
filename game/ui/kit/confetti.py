"""Confetti of marigold and rose petals, and the rays of light behind a winner."""

from functools import cache
from itertools import product
from math import cos, sin, tau
from random import Random
from typing import NamedTuple

from pygame import BLEND_RGBA_MULT, FRect, Surface, transform

from game.ui.kit.cache import cached_picture
from game.ui.kit.canvas import Canvas
from game.ui.kit.easing import eased
from game.ui.kit.shapes import from_svg_elements

SHOWER_SECONDS, PETALS = 4.0, 64
PETAL_SIDE = 24
ROTATIONS = 16
"""A tumbling petal has only this many rotations, so that each can be cached."""
RAYS, RAYS_RENDER_SIDE = 24, 400

_MARIGOLD = "M0 10C-5 4-6-4-4.5-8L-2.2-7L0-10L2.2-7L4.5-8C6-4 5 4 0 10Z"
_ROSE = "M1 9C-7 7-10-2-6-6C-3-9 0-7 2-8C9-9 10 3 1 9Z"
_PETAL_STYLES = (  # Each is an outline, the tip's colour and the base's colour.
    (_MARIGOLD, "#ffb020", "#f06c10"),
    (_MARIGOLD, "#ffd84a", "#f5a018"),
    (_MARIGOLD, "#ff8c1a", "#d84c0c"),
    (_ROSE, "#f0405c", "#b01234"),
    (_ROSE, "#ff9ab0", "#e8486c"),
)


class _Petal(NamedTuple):
    style: int
    across: float
    start: float
    duration: float
    sway: float


def draw_confetti(ui: Canvas, began: float) -> None:
    age = ui.settings.animated(ui.now - began)
    ui.moving |= age < SHOWER_SECONDS
    draw_shower(ui, age / SHOWER_SECONDS)


def draw_shower(ui: Canvas, share: float, count: int = PETALS) -> None:
    """Draw petals that fall through the whole window, as `share` goes from 0 to 1."""
    age = share * SHOWER_SECONDS
    for petal in _falling_petals(count) if 0 < share < 1 else ():
        fallen = (age - petal.start) / petal.duration
        if 0 < fallen < 1:
            phase = age * petal.sway + petal.across * 40
            at = petal.across * ui.area.w + 30 * sin(phase), fallen**1.2 * (ui.area.h + 40) - 20
            rotation = round(phase / tau * ROTATIONS) % ROTATIONS
            ui.put(_petal_picture(petal.style, ui.px(PETAL_SIDE), rotation), at)


def draw_burst(ui: Canvas, rect: FRect, flown: float, count: int, fall: float = 30) -> None:
    """Draw petals that fly from the rect's centre to its edge, fall, and are gone one by one."""
    side = ui.px(PETAL_SIDE)
    for style, rotation, across, down, life in _burst_petals(count):
        if 0 < flown < life:
            reach, sunk = eased(min(flown * 1.6, 1)) / 2, fall * (flown / life) ** 2
            at = rect.centerx + across * reach * rect.w, rect.centery + down * reach * rect.h + sunk
            ui.put(_petal_picture(style, side, (rotation + int(flown * 6)) % ROTATIONS), at)


def draw_gust(ui: Canvas, rect: FRect, share: float, count: int) -> None:
    """Draw petals that are blown across the rect from left to right."""
    for index, (style, rotation, _, down, life) in enumerate(_burst_petals(count)):
        if 0 < (blown := share * 2 / life - index % 7 / 7) < 1:
            y = rect.centery + rect.h / 2 * down + 18 * sin(blown * 9 + index) + 50 * blown**2
            picture = _petal_picture(style, ui.px(PETAL_SIDE), rotation)
            ui.put(picture, (rect.x + rect.w * blown, y))


def preload_petals(ui: Canvas) -> None:
    for style, rotation in product(range(len(_PETAL_STYLES)), range(ROTATIONS)):
        _petal_picture(style, ui.px(PETAL_SIDE), rotation)


def draw_rays(ui: Canvas, rect: FRect, strength: float = 1) -> None:
    ui.put(_rays_picture((ui.px(rect.w), ui.px(rect.h)), strength), rect.center)


@cache
def _burst_petals(count: int) -> list[tuple[int, int, float, float, float]]:
    """Each petal's style, first rotation, direction across and down, and share of the time."""
    rng, petals = Random(count), []
    for index in range(count):
        angle, far = tau * (index + rng.random()) / count, rng.uniform(0.55, 1)
        style, rotation = index % len(_PETAL_STYLES), rng.randrange(ROTATIONS)
        petals.append((style, rotation, cos(angle) * far, sin(angle) * far, rng.uniform(0.6, 1)))
    return petals


@cache
def _falling_petals(count: int) -> list[_Petal]:
    rng = Random(0)
    return [
        _Petal(
            style=index % len(_PETAL_STYLES),
            across=(index + rng.random()) / count,
            start=rng.uniform(-0.2, 1.4),
            duration=rng.uniform(1.8, SHOWER_SECONDS - 1.4),
            sway=rng.choice((-1, 1)) * rng.uniform(2.5, 5),
        )
        for index in range(count)
    ]


@cached_picture
def _petal_picture(style: int, side: int, rotation: int) -> Surface:
    outline, tip, base = _PETAL_STYLES[style]
    part = rotation / ROTATIONS
    pose = f"rotate({part * 360}) scale({side / 22}) scale({0.75 + 0.25 * cos(2 * part * tau)} 1)"
    return from_svg_elements(
        (side, side),
        '<linearGradient id="g" gradientUnits="userSpaceOnUse" x1="0" y1="-8" x2="0" y2="10">'
        f'<stop offset="0" stop-color="{tip}"/><stop offset="1" stop-color="{base}"/>'
        f'</linearGradient><path transform="translate({side / 2} {side / 2}) {pose}" '
        f'd="{outline}" fill="url(#g)"/>',
    )


@cached_picture
def _rays_picture(final_size: tuple[int, int], strength: float) -> Surface:
    """The rays of light. They are blurry anyway, so they are rendered small and scaled up."""
    size, half = (RAYS_RENDER_SIDE, RAYS_RENDER_SIDE), RAYS_RENDER_SIDE / 2
    beams = "".join(
        f'<path transform="translate({half} {half}) rotate({360 * ray / RAYS})" '
        f'd="M0 0L{half} {-half / 15}V{half / 15}Z"/>'
        for ray in range(RAYS)
    )
    whole = f'<rect width="{size[0]}" height="{size[1]}"'
    light = from_svg_elements(size, f'<g fill="#ffd270">{whole} opacity="0.3"/>{beams}</g>')
    fading = from_svg_elements(
        size,
        f'<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="{half}" cy="{half}" r="{half}">'
        f'<stop offset="0.3" stop-color="#fff" stop-opacity="{0.6 * strength}"/>'
        f'<stop offset="0.6" stop-color="#fff" stop-opacity="{0.17 * strength}"/>'
        '<stop offset="1" stop-color="#fff" stop-opacity="0"/></radialGradient>'
        f'{whole} fill="url(#g)"/>',
    )
    light.blit(fading, special_flags=BLEND_RGBA_MULT)
    return transform.smoothscale(light, final_size)
