"""The committed pictures are complete, current and drawable by SDL."""

from io import BytesIO
from itertools import combinations
from pathlib import Path
from typing import get_args
from xml.etree import ElementTree

import numpy as np
import pygame
import pytest

from game.bots.cast import CHARACTERS
from game.storage.settings import OWN_PORTRAITS, CardBack
from tools.art.__main__ import ASSETS
from tools.art.catalogue import drawings
from tools.art.places.frame import framed, sky

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
FACES = [f"cards/{rank}{suit}" for rank in RANKS for suit in "SHDC"] + [
    f"cards/four-colour/{rank}{suit}" for rank in RANKS for suit in "DC"
]
PLAIN_FACES = [name.replace("cards/", "cards/plain/") for name in (*FACES, "cards/JK")]
BACKS = [f"cards/back-{name}" for name in get_args(CardBack)]
PLACES = [
    f"places/{name}" for name in ("verandah", "train", "houseboat", "club", "diwali", "palace")
]
DEEDS = ["first-win", "no-joker", "edge", "flawless", "quick", "tanala", "full-table"]
DEEDS += ["clean-sweep", "champion", "unaided", "daily-first", "streak"]
TROPHIES = [f"trophies/{name}" for name in [*DEEDS, "medal"]]
SITTERS = [*CHARACTERS, "you", *(f"you{number}" for number in range(1, OWN_PORTRAITS))]
MOODS = ["", "-thinking", "-pleased", "-dismayed", "-out"]
PORTRAITS = ["portraits/coach", *(f"portraits/{name}{mood}" for name in SITTERS for mood in MOODS)]
SIGNS = [
    "tick",
    "cross",
    "arrow",
    "left",
    "right",
    "star",
    "plus",
    "muted",
    "trophy",
    "lock",
    "flame",
]
TINTED_ICONS = [f"icons/{name}" for name in [*"SHDC", *SIGNS]]
PICTURES = [
    *FACES,
    "cards/JK",
    *PLAIN_FACES,
    *BACKS,
    *PLACES,
    *TROPHIES,
    *PORTRAITS,
    *TINTED_ICONS,
    "icons/wild",
    "icons/seen",
    "icons/app",
    "logo",
]

IGNORED_BY_SDL = {"text", "use", "pattern", "clipPath", "mask", "filter"}


def file_of(name: str) -> Path:
    return ASSETS / f"{name}.svg"


def pixels(name: str) -> np.ndarray:
    """RGBA values indexed by x and then y, one pixel to a unit of the view box."""
    image = pygame.image.load(file_of(name))
    return np.dstack([pygame.surfarray.array3d(image), pygame.surfarray.array_alpha(image)])


def test_committed_pictures_are_what_the_script_draws() -> None:
    drawn = drawings()
    assert set(drawn) == {f"{name}.svg" for name in PICTURES}
    stale = [name for name, svg in drawn.items() if (ASSETS / name).read_text("utf-8") != svg]
    assert not stale, "run python -m tools.art"


def test_every_picture_rasterises_with_nothing_ignored() -> None:
    for name in PICTURES:
        tags = {node.tag.rpartition("}")[2] for node in ElementTree.parse(file_of(name)).iter()}
        assert not tags & IGNORED_BY_SDL, name
        image = pygame.image.load_sized_svg(file_of(name), (40, 40))
        assert pygame.mask.from_surface(image).count() > 100, name


@pytest.mark.parametrize("name", PORTRAITS)
def test_portrait_fills_its_circle_and_no_more(name: str) -> None:
    alpha = pixels(name)[..., 3]
    distance = np.hypot(*(np.indices(alpha.shape) - 63.5))
    assert alpha[distance < 62].all()
    assert not alpha[distance > 65].any()


@pytest.mark.parametrize("name", PLACES)
def test_place_fills_its_arch_and_no_more(name: str) -> None:
    bare = pygame.image.load(BytesIO(framed(sky(320, "#000000", "#000000")).encode()))
    arch, alpha = pygame.surfarray.array_alpha(bare), pixels(name)[..., 3]
    assert alpha.shape == (200, 320)
    assert (alpha[arch == 255] == 255).all()
    assert not alpha[arch == 0].any()


@pytest.mark.parametrize("name", TROPHIES)
def test_trophy_stands_on_the_bottom_edge_and_is_not_cut_off(name: str) -> None:
    is_solid = pixels(name)[..., 3] > 200
    assert is_solid.shape == (100, 100)
    assert is_solid[50, -1]
    assert not (is_solid[:, 0].any() or is_solid[0].any() or is_solid[-1].any())


@pytest.mark.parametrize("name", TINTED_ICONS)
def test_icon_for_tinting_is_white(name: str) -> None:
    icon = pixels(name)
    assert (icon[icon[..., 3] == 255] == 255).all()


@pytest.mark.parametrize("sitter", SITTERS)
def test_moods_differ_and_only_out_is_grey(sitter: str) -> None:
    moods = {mood: pixels(f"portraits/{sitter}{mood}")[..., :3].astype(int) for mood in MOODS}
    assert [mood for mood, rgb in moods.items() if not np.ptp(rgb, axis=2).any()] == ["-out"]
    for one, other in combinations(MOODS, 2):
        is_changed = abs(moods[one] - moods[other]).max(axis=2) > 40
        assert is_changed.mean() > 0.04, (one, other)
