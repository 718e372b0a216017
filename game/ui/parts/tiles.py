"""Tiles: narrow cards that show only a large rank and suit, to be read where room is short."""

from pygame import Surface, transform
from pygame.typing import Point

from game.engine.cards import SUITS, Card, Wild
from game.ui.kit import art, shapes, theme
from game.ui.kit.cache import cached_picture
from game.ui.kit.canvas import Canvas
from game.ui.kit.text import lettering
from game.ui.kit.theme import Colour

TILE_ASPECT = 2.1
BACK, BACK_EDGE = (150, 30, 52), (236, 200, 150)


def draw_tile(ui: Canvas, card: Card | None, centre: Point, size: Point, wild: Wild) -> None:
    """Draw a card's tile, or a back for None. A joker's tile is violet, and has a star."""
    pixels = ui.px(size[0]), ui.px(size[1])
    if card is None:
        ui.put(shapes.panel(pixels, pixels[0] // 7, BACK, BACK_EDGE, 1), centre)
    else:
        ui.put(_face(card.face, pixels, ui.ink_of(card), card.is_joker(wild)), centre)


@cached_picture
def _face(face: Card, size: tuple[int, int], ink: Colour, is_joker: bool) -> Surface:
    width, height = size
    fill = theme.VIOLET if is_joker else theme.CREAM
    surface = shapes.panel(size, width // 7, fill, theme.DIMMED_INK, 1).copy()

    def put(picture: Surface, across: float, down: float) -> None:
        surface.blit(picture, picture.get_rect(center=(width * across, height * down)))

    if not face.rank:
        put(art.picture("icons/wild", round(width * 0.8)), 0.5, 0.5)
        return surface
    rank = lettering.render_line(str(face)[:-1], round(height * 0.46), "SemiBold", ink)
    if rank.width > (widest := round(width * 0.84)):
        rank = transform.smoothscale(rank, (widest, rank.height))
    put(rank, 0.51, 0.28)
    pip = min(round(height * 0.4), round(width * (0.64 if is_joker else 0.86)))
    put(art.picture(f"icons/{SUITS[face.suit]}", pip, ink), 0.36 if is_joker else 0.5, 0.73)
    if is_joker:
        put(art.picture("icons/wild", round(width * 0.38)), 0.79, 0.87)
    return surface
