"""The faces of the cards can be read and told apart."""

from functools import cache
from itertools import combinations

import numpy as np
import pygame
import pytest

from tools.art.__main__ import ASSETS

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
SUITS = [("", suit) for suit in "SHDC"] + [("four-colour/", suit) for suit in "DC"]
FACES = [f"{deck}{rank}{suit}" for rank in RANKS for deck, suit in SUITS]
COURTS = [f"{rank}{suit}" for rank in "JQK" for suit in "SHDC"]

INDEX_SUIT = (35, 101)
BARE_PAPER = (33, 160)


def pixels(name: str) -> np.ndarray:
    """RGB values indexed by x and then y, one pixel to a unit of the view box."""
    return pygame.surfarray.array3d(pygame.image.load(ASSETS / "cards" / f"{name}.svg"))


@cache
def marks(name: str) -> list[pygame.Mask]:
    """Each separate patch of the suit's ink."""
    image = pygame.image.load(ASSETS / "cards" / f"{name}.svg")
    ink = pygame.mask.from_threshold(image, image.get_at(INDEX_SUIT), (30, 30, 30, 255))
    return ink.connected_components(50)


def pips(name: str) -> list[pygame.Mask]:
    """The marks that lie between the two corners."""
    return [mark for mark in marks(name) if 64 < mark.centroid()[0] < 186]


def skin(name: str) -> np.ndarray:
    """Where a court's head shows the commonest colour of its cheek."""
    card = pixels(name)
    colours, counts = np.unique(card[116:134, 76:100].reshape(-1, 3), axis=0, return_counts=True)
    return (card[95:155, 60:135] == colours[counts.argmax()]).all(axis=2)


def overlap(one: np.ndarray, other: np.ndarray) -> float:
    return (one & other).sum() / (one | other).sum()


def test_faces_show_an_index_and_leave_room_for_badges_below_it() -> None:
    for name in FACES:
        card = pixels(name)
        is_inked = (card != card[BARE_PAPER]).any(axis=2)
        assert is_inked[8:64, 12:66].any(), name
        assert is_inked[8:64, 76:125].any(), name
        assert not is_inked[3:65, 125:338].any(), name


@pytest.mark.parametrize(("deck", "suit"), SUITS)
def test_pips_can_be_counted_and_the_corner_is_not_like_them(deck, suit):
    for rank in range(2, 11):
        name = f"{deck}{rank}{suit}"
        card, counted = pixels(name), pips(name)
        (corner,) = (mark for mark in marks(name) if mark.get_at(INDEX_SUIT))
        assert len(counted) == rank, name
        assert corner.count() > 1.6 * max(pip.count() for pip in counted), name
        for pip in counted:
            (box,) = pip.get_bounding_rects()
            assert (card[box.topleft] != card[BARE_PAPER]).any(), f"{name} has a pip on bare paper"


@pytest.mark.parametrize(("deck", "suit"), SUITS)
def test_no_pip_shows_in_the_first_third_of_a_card(deck, suit):
    for rank in range(2, 11):
        boxes = [pip.get_bounding_rects()[0] for pip in pips(f"{deck}{rank}{suit}")]
        assert min(box.left for box in boxes) >= 250 / 3, rank


def test_no_two_courts_have_one_face_even_in_a_mirror():
    faces = {name: skin(name) for name in COURTS}
    for one, other in combinations(COURTS, 2):
        for face in (faces[other], faces[other][::-1]):
            assert overlap(faces[one], face) < 0.8, (one, other)


def test_the_four_colour_deck_has_the_same_faces():
    for name in (f"{rank}{suit}" for rank in "JQK" for suit in "DC"):
        assert overlap(skin(name), skin(f"four-colour/{name}")) > 0.97, name


@pytest.mark.parametrize(("deck", "suit"), SUITS)
def test_a_higher_court_is_darker_at_a_glance(deck, suit):
    jack, queen, king = (pixels(f"{deck}{rank}{suit}")[70:180, 40:310].mean() for rank in "JQK")
    assert jack - 15 > queen > king + 15
