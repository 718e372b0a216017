"""Each place's picture, by its name in the Tour."""

from tools.art.places.club import club
from tools.art.places.diwali import diwali
from tools.art.places.houseboat import houseboat
from tools.art.places.palace import palace
from tools.art.places.train import train
from tools.art.places.verandah import verandah


def places() -> dict[str, str]:
    return {draw.__name__: draw() for draw in (verandah, train, houseboat, club, diwali, palace)}
