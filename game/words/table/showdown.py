"""The text shown at the table as a deal ends."""

from collections.abc import Sequence

from game.engine.deal import Deal
from game.engine.rules import MAX_TURNS
from game.engine.scoreboard import NoRejoin, Scoreboard
from game.engine.view import Did, turns_taken
from game.play.wins import Win, kind_of_win, runner_up
from game.words.catalogue import say, say_count
from game.words.results.scores import score_with_unit


def banner_text(deal: Deal, names: Sequence[str], reader: int | None) -> str:
    if deal.winner is None:
        return say("A void deal")
    if deal.face_down is not None:
        mine = deal.winner == reader
        return say("Rummy!") if mine else say("{name} declares", name=names[deal.winner])
    if deal.winner == reader:
        return say("The deal is yours!")
    if deal.events[-1].did is Did.DECLARED_WRONGLY:
        return say("Wrong declaration")
    return say("Only {name} is left in the deal", name=names[deal.winner])


def win_note(deal: Deal, names: Sequence[str], reader: int | None) -> str:
    """A few words on what was special about the win, or "" if nothing was."""
    match kind_of_win(deal):
        case Win.QUICK:
            turns = turns_taken(deal.events, deal.winner or 0)
            return say_count("In just {count} turn", "In just {count} turns", turns)
        case Win.BIG:
            return say("A big win")
        case Win.NARROW:
            if (seat := runner_up(deal)) is None or seat == reader:
                return say("A close finish")
            return say("Just ahead of {name}", name=names[seat])
    return ""


def verdict_line(deal: Deal, names: Sequence[str], reader: int | None) -> str:
    if deal.winner is None:
        return say("Nobody won in {turns} turns, so nobody scores", turns=MAX_TURNS)
    name, taken = names[deal.winner], deal.score_changes[deal.winner]
    if deal.format.limit and deal.winner == reader:
        return say("You win the deal and pay nothing")
    if deal.format.limit:
        return say("{name} wins the deal and pays nothing", name=name)
    winnings = say_count("{count} point", "{count} points", taken)
    if deal.format.deals:
        winnings = score_with_unit(taken, deal.format)
    if deal.winner == reader:
        return say("You win the deal and collect {winnings}", winnings=winnings)
    return say("{name} wins the deal and collects {winnings}", name=name, winnings=winnings)


def rejoin_notes(board: Scoreboard) -> tuple[tuple[int, str], ...]:
    """For each seat that the last deal put out: how it came back, or why it could not."""
    result, notes = board.results[-1], []
    for seat, score in enumerate(result.scores):
        if not (result.deal.outcomes[seat] and result.is_out(seat)):
            continue
        why = board.why_no_rejoin(seat) if board.is_knocked_out(seat) else None
        if (back_on := dict(result.rejoins).get(seat)) is not None:
            notes.append((seat, say("Out on {out}, back in on {back}", out=score, back=back_on)))
        elif why is NoRejoin.ALREADY_USED:
            notes.append((seat, say("Already rejoined once")))
        elif why is NoRejoin.SCORES_TOO_HIGH:
            ceiling = board.rules.rejoin_ceiling(board.format)
            notes.append((seat, say("No rejoin: someone still in is over {score}", score=ceiling)))
    return tuple(notes)
