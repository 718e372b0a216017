from random import Random

from pygame import SRCALPHA, Surface, surfarray

from game.engine.cards import JOKER
from game.ui.kit.canvas import Canvas
from game.ui.kit.painter import Painter
from game.ui.kit.shapes import opaque_copy


def tile(colour, side=10):
    surface = Surface((side, side), SRCALPHA)
    surface.fill(colour)
    return surface


CLOTH = (tile("darkgreen", 40), (0, 0))
GLASS = [tile((200, 0, 0, 90)), tile((0, 0, 200, 90))]


def test_patching_gives_the_same_picture_as_painting_afresh():
    rng, painter, screen, afresh = Random(0), Painter(), Surface((40, 40)), Surface((40, 40))
    choices = [(glass, (at, at)) for glass in GLASS for at in (0, 5, 25)]
    for _ in range(2000):
        items = [CLOTH, *rng.choices(choices, k=rng.randrange(6))]
        painter.paint(screen, items)
        afresh.fblits(items)
        assert screen.get_buffer().raw == afresh.get_buffer().raw


def test_a_second_copy_of_an_item_repaints_only_its_own_place():
    painter, screen, card = Painter(), Surface((40, 40)), (GLASS[0], (0, 0))
    painter.paint(screen, [CLOTH, card])
    screen.set_at((30, 30), "white")
    painter.paint(screen, [CLOTH, card, card])
    assert screen.get_at((30, 30)) == (255, 255, 255, 255)


def test_the_solid_part_of_a_large_card_does_not_show(game):
    ui = Canvas((1600, 1200), 2, game.app.settings, 0)
    ui.card(JOKER, (200, 200), 150)
    whole, _ = ui.items
    plain, spared = Surface((800, 800)), Surface((800, 800))
    plain.blit(*whole)
    Painter().paint(spared, [(Surface((800, 800)), (0, 0)), *ui.items])
    difference = surfarray.array3d(plain).astype(int) - surfarray.array3d(spared)
    assert abs(difference).max() <= 2  # blending rounds, and copying does not


def test_an_opaque_copy_looks_the_same_and_has_an_odd_pitch(game):
    for side in (9, 10):
        copy = opaque_copy(tile((10, 20, 30), side))
        assert (copy.size, copy.get_at((0, 0))) == ((side, side), (10, 20, 30, 255))
        assert copy.get_pitch() // 4 % 2 and not copy.get_masks()[3]
