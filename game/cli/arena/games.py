"""One game between bots: a single deal, or a whole match."""

from collections.abc import Sequence

from game.bots.bot import Bot
from game.cli.arena.entrants import fault_text
from game.engine.actions import Action, Declare, Discard, Draw, Drop, Move, Pile, Rejoin, Show
from game.engine.cards import Card
from game.engine.dealer import bot_random, chance_action
from game.engine.legality import IllegalAction
from game.engine.match import Match, apply, view_of
from game.engine.view import Phase
from game.words.table.refusals import refusal_text


class BotFailed(Exception):
    """The bot at `seat` raised an exception or made an illegal move."""

    def __init__(self, seat: int, what: str) -> None:
        super().__init__(seat, what)
        self.seat = seat
        self.what = what


def play(match: Match, bots: Sequence[Bot], number: int, deals: int) -> tuple[Match, list[Action]]:
    """Play to the match's end or for `deals` deals, void ones included. List each action too."""
    actions = []
    while match.phase is not Phase.OVER and len(match.results) < deals:
        action = chance_action(match, number) or _bot_move(match, bots, number)
        try:
            match = apply(match, action)
        except IllegalAction as error:
            reason = refusal_text(error.reason).lower()
            raise BotFailed(match.turn or 0, f"moved illegally, {action!r}: {reason}") from error
        actions.append(action)
    return match, actions


def _bot_move(match: Match, bots: Sequence[Bot], number: int) -> Move:
    seat = match.turn
    assert seat is not None
    try:
        move = bots[seat].choose(view_of(match, seat), bot_random(match, number))
    except (Exception, SystemExit) as error:
        raise BotFailed(seat, f"raised {fault_text(error)}") from error
    if not _is_well_formed_move(move):
        raise BotFailed(seat, f"returned {move!r:.60}, which is not a move")
    return move


def _is_well_formed_move(move: object) -> bool:
    """Whether a bot returned a move with fields of the right types, which the engine assumes."""
    match move:
        case Draw(pile):
            return isinstance(pile, Pile)
        case Discard(card):
            return isinstance(card, Card)
        case Declare(card, groups):
            return isinstance(card, Card) and _is_grouping(groups)
        case Show(groups):
            return _is_grouping(groups)
        case Rejoin(accept):
            return isinstance(accept, bool)
    return isinstance(move, Drop)


def _is_grouping(groups: object) -> bool:
    return isinstance(groups, tuple | list) and all(
        isinstance(group, tuple | list) and all(isinstance(card, Card) for card in group)
        for group in groups
    )
