"""The score sheet in words."""

from game.engine.rules import Format
from game.engine.scoreboard import Scoreboard
from game.engine.scoring import Ending
from game.message import later
from game.play.score_sheet import Row, RowKind
from game.words.catalogue import say
from game.words.results.scores import change_text

_LABELS = {
    RowKind.START: later("Starting chips"),
    RowKind.OUT: later("Knocked out"),
    RowKind.REJOIN: later("Rejoined"),
}
_NOTES = {
    Ending.DECLARED: later("won"),
    Ending.LAST_IN: later("won"),
    Ending.FIRST_DROP: later("dropped"),
    Ending.LATER_DROP: later("dropped"),
    Ending.WRONG: later("wrong"),
    Ending.VOID: later("void"),
}


def row_label(row: Row, board: Scoreboard) -> str:
    if row.kind is RowKind.DEAL:
        return say("Deal {number}", number=board.results[row.result_index].deal.number)
    return say(_LABELS[row.kind])


def cell_words(row: Row, seat: int, board: Scoreboard) -> tuple[str, str]:
    """A score sheet cell's figure, which its column sums, and its note. Either may be empty."""
    if seat not in row.changes:
        return "", ""
    if row.kind is RowKind.START:
        return str(row.changes[seat]), ""
    if row.kind is RowKind.OUT:
        return "", say("out on {score}", score=row.scores[seat])
    figure = change_text(row.changes[seat], board.format)
    if row.kind is RowKind.REJOIN:
        return figure, say("to {score}", score=row.scores[seat])
    outcome = board.results[row.result_index].deal.outcomes[seat]
    return figure, say(_NOTES[outcome.ending]) if outcome and outcome.ending in _NOTES else ""


def total_label(format: Format) -> str:
    if format.limit:
        return say("Total, of {limit}", limit=format.limit)
    return say("Total, chips") if format.deals else say("Total, net")
