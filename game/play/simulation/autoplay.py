"""A match played by its bots alone."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.bots.roster import think
from game.engine.actions import Action
from game.engine.dealer import bot_random, chance_action
from game.engine.match import Match, apply, view_of
from game.engine.record import Record, replay
from game.engine.view import Phase


def autoplay(record: Record, stand_in: str = "mindist") -> Iterator[tuple[Record, Match]]:
    """Yield the record and the match after each action. The bot `stand_in` plays for a person."""
    match = replay(record)
    while match.phase is not Phase.OVER:
        action: Action | None = chance_action(match, record.number)
        if action is None:
            seat = match.turn or 0
            bot = record.players[seat].bot or stand_in
            action = think(bot, view_of(match, seat), bot_random(match, record.number)).move
        match = apply(match, action)
        record = replace(record, actions=(*record.actions, action))
        yield record, match
