"""Wall, felt, wood and brass under one lamp."""

from typing import NamedTuple

import numpy as np

from tools.room import patterns
from tools.room.outline import Bearings, bearings
from tools.room.sheet import WIDTH, Field, band, bell, blend, noise, pool, rgb, stencil

RIM = 21  # half its width
BEAD = 4.5  # the brass between wood and felt
GOLD_THREAD = rgb("#e2b659")
ROSEWOOD = ("#42190b", "#9c5427")  # the darkest and the lightest of its grain


class Scheme(NamedTuple):
    """The felt's brightest is as bright as the theme's inks allow."""

    lit_felt: str
    dim_felt: str
    lit_wall: str
    dim_wall: str


SCHEMES = {
    "green": Scheme("#10593c", "#04301f", "#561a28", "#1a070e"),
    "blue": Scheme("#195184", "#08213f", "#202552", "#090a1c"),
    "wine": Scheme("#85243c", "#3a0a19", "#123f44", "#051316"),
    "slate": Scheme("#444f5c", "#1a2029", "#452048", "#140918"),
}


class Room:
    """Works out once what every colour shares."""

    def __init__(self) -> None:
        self.place = bearings()
        self.wallpaper = stencil(patterns.wallpaper())
        self.mandala = stencil(patterns.mandala())
        self.border = stencil(patterns.felt_border())
        self.plaster = 1 + 0.014 * noise((260, 290), 1) + 0.012 * noise((30, 34), 2)
        fibres = 0.02 * noise((900, 1000), 3) + 0.006 * noise((170, 190), 4)
        self.nap = 0.99 + np.minimum(fibres, 0.025)  # one bright speck would spoil the contrast
        self.rim = rim(self.place, ROSEWOOD, patterns.rim_inlay())

    def backdrop(self, scheme: Scheme) -> Field:
        return self._wall(scheme, 0.9 * pool((WIDTH, 230), 760, 600), print_strength=0.06)

    def table(self, scheme: Scheme) -> Field:
        wall = self._wall(scheme, pool((WIDTH, 60), 900, 520), print_strength=0.13)
        return self.furnished(wall, scheme, self.rim)

    def furnished(self, wall: Field, scheme: Scheme, wood: Field) -> Field:
        """The table and its shadow, set before a wall."""
        outside = self.place.outside
        wall = wall * (1 - 0.8 * np.exp(-np.maximum(outside - RIM, 0) / 24))
        room = blend(wall, self._felt(scheme), band(outside, -np.inf, 0))
        return blend(room, wood, band(outside, -RIM - BEAD, RIM))

    def _wall(self, scheme: Scheme, light: Field, print_strength: float) -> Field:
        wall = blend(rgb(scheme.dim_wall), rgb(scheme.lit_wall), light)
        printed = self.wallpaper * print_strength * (0.2 + 0.8 * light)
        return blend(wall, GOLD_THREAD * 0.8 + wall * 0.5, printed) * self.plaster

    def _felt(self, scheme: Scheme) -> Field:
        inside = -self.place.outside
        light = pool((WIDTH, 450), 790, 440)
        felt = blend(rgb(scheme.dim_felt), rgb(scheme.lit_felt), light)
        felt *= 1 - 0.11 * self.mandala - 0.16 * band(inside, 0, 34)
        felt = blend(felt, GOLD_THREAD, 0.145 * (self.border + band(inside, 33.4, 34.6)))
        rims_shadow = 0.62 * np.exp(-np.maximum(inside - RIM - BEAD, 0) / 9)
        return felt * (1 - rims_shadow) * self.nap


def rim(place: Bearings, timber: tuple[str, str], inlay: str) -> Field:
    across = np.clip(place.outside / RIM, -1, 1)
    light = 0.68 + 0.37 * pool((WIDTH, 250), 820, 620)
    rounded = 0.3 + 0.7 * np.sqrt(1 - np.abs(across) ** 3) - 0.14 * across
    grooves = bell(np.abs(place.outside) - 11.8, 0.7)
    wood = _grain(place, timber) * (1 - 0.5 * grooves)
    wood = blend(wood, GOLD_THREAD, 0.78 * stencil(inlay)) * rounded
    polish = bell(across + 0.72, 0.11) * 0.2 + bell(across + 0.3, 0.4) * 0.05
    wood = blend(wood, rgb("#ffd9a8"), polish * (0.55 + 0.45 * place.upward))
    glint = bell(place.outside + RIM + BEAD / 2, 1.5) * (0.85 + 0.15 * np.cos(place.along / 55))
    brass = blend(rgb("#6b4413"), rgb("#f7d888"), glint)
    return blend(wood, brass, band(place.outside, -np.inf, -RIM)) * light


def _grain(place: Bearings, timber: tuple[str, str]) -> Field:
    """Noise drawn out along the rim, and read where each pixel lies on it."""
    size = (1500, 512)
    plank = sum(
        strength * noise(cells, seed, size)[..., 0]
        for seed, (cells, strength) in enumerate(
            (((9, 14), 0.14), ((22, 60), 0.12), ((150, 130), 0.07))
        )
    )
    wander = 1.6 * np.sin(place.along / 83) + 0.7 * np.sin(place.along / 31)
    row = np.clip((place.outside + wander + 32) * 8, 0, size[1] - 1).astype(int)
    column = np.clip(place.along, 0, size[0] - 1).astype(int)
    return blend(rgb(timber[0]), rgb(timber[1]), np.clip(0.5 + plank[row, column], 0, 1))
