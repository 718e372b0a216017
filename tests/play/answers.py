from game.engine.actions import Declare, Discard, Draw, Drop, Pile
from game.engine.legality import refusal


def legal_moves(view):
    moves = [*map(Draw, Pile), Drop(), *map(Discard, view.hand), *map(Declare, view.hand)]
    return [move for move in moves if not refusal(view, move)]
