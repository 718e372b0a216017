"""The faces of the cards can be read and told apart."""

import numpy as np
import pygame

from tools.art.__main__ import ASSETS

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
SUITS = [("", suit) for suit in "SHDC"] + [("four-colour/", suit) for suit in "DC"]
FACES = [f"{deck}{rank}{suit}" for rank in RANKS for deck, suit in SUITS]


def pixels(name: str) -> np.ndarray:
    """RGB values indexed by x and then y, one pixel to a unit of the view box."""
    return pygame.surfarray.array3d(pygame.image.load(ASSETS / "cards" / f"{name}.svg"))


def test_faces_show_an_index_and_leave_room_for_badges_below_it() -> None:
    for name in FACES:
        card = pixels(name)
        is_inked = (card != card[33, 160]).any(axis=2)
        assert is_inked[8:64, 12:66].any(), name
        assert is_inked[8:64, 76:125].any(), name
        assert not is_inked[3:65, 125:338].any(), name
