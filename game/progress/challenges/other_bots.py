"""Finds the friends whose rival was not the same player, since their release had other bots."""

from collections.abc import Sequence

from game.bots.roster import think
from game.engine.actions import Declare, Discard, Draw, Drop
from game.engine.dealer import bot_random
from game.engine.match import view_of
from game.engine.record import Record, states

RIVALS_SEAT = 1


def with_other_bots(own: Record, others: Sequence[Record]) -> list[Record]:
    is_own_like_todays = _rival_plays_as_today(own)
    return [each for each in others if _rival_plays_as_today(each) != is_own_like_todays]


def _rival_plays_as_today(record: Record) -> bool:
    bot = str(record.players[RIVALS_SEAT].bot)
    for match, move in zip(states(record), record.actions, strict=False):
        if match.turn == RIVALS_SEAT and isinstance(move, Draw | Discard | Declare | Drop):
            today = think(bot, view_of(match, RIVALS_SEAT), bot_random(match, record.number)).move
            if today != move and not (isinstance(today, Declare) and isinstance(move, Declare)):
                return False
    return True
