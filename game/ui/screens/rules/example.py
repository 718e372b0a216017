"""A few cards that show what a rule means, judged by the engine."""

from pygame import FRect

from game.engine.groups import judge
from game.engine.notation import parse_cards
from game.engine.rules import Rules
from game.ui.kit.canvas import Canvas
from game.ui.parts.laid_hand import draw_laid_hand

WILD = 7
TWO_SEQUENCES = parse_cards("AD 2D 3D 4D 5D 6D")
"""Hidden cards added to an example, so that it has the sequences that make its groups count."""


def draw_example(
    ui: Canvas, room: FRect, cards: str, rules: Rules, judged: bool = True, alone: bool = False
) -> None:
    """Draw groups written as `4H 5H 6H | KD KC`. If `alone`, they are judged as a whole hand."""
    unseen = [] if alone else [TWO_SEQUENCES]
    groups = judge([*unseen, *map(parse_cards, cards.split("|"))], WILD, rules).groups
    draw_laid_hand(ui, room, groups[len(unseen) :], WILD, judged)
