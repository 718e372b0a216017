"""How each character does with a daily deal's cards, from the player's seat."""

from msgspec.structs import replace

from game.bots.cast import CHARACTERS
from game.bots.roster import make_bot
from game.engine.match import new_match
from game.engine.record import Record
from game.play.seating import player_for
from game.play.simulation.lockstep import SimulatedGame, play_out
from game.storage.saved_match import DailyRivals, Entrant


class _RivalAttempt(SimulatedGame):
    """One character's play of the daily deal, against a rival who takes them for a person."""

    def __init__(self, record: Record, bot: str, deals: int) -> None:
        rival = str(record.players[1].bot)
        match = new_match(2, record.rules, record.format, (None, rival))
        super().__init__(match, (make_bot(bot), make_bot(rival)), record.number, deals)
        self.player = player_for(bot)

    @property
    def is_over(self) -> bool:
        return self.match.is_over(self.deals)


def daily_rivals_for(record: Record, deals: int) -> DailyRivals:
    attempts = play_out(_RivalAttempt(record, bot, deals) for bot in reversed(CHARACTERS))
    attempts.sort(key=lambda attempt: -attempt.match.scores[0])
    best = attempts[0]
    return DailyRivals(
        tuple(Entrant(each.player, each.match.changes_for(0)) for each in attempts),
        replace(record, players=(best.player, record.players[1]), actions=tuple(best.actions)),
    )
