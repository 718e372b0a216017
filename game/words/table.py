"""What the table says during and after a deal. `names` holds "You" for the reader's seat."""

from collections.abc import Sequence

from game.engine.actions import Action, Declare, Discard, Draw, Drop, Move, Pile
from game.engine.deal import Deal
from game.engine.groups import Lack
from game.engine.match import Match, view_of
from game.engine.record import Record
from game.engine.rules import LEAST_LOSS, MAX_POINTS, MAX_TURNS, Format
from game.engine.scoring import Ending, Outcome
from game.engine.view import Did, Event, Phase, Status, View
from game.words.cards import card_text, counted

YOU = "You"
SEAT_STATUS = {
    Status.DROPPED: "Dropped",
    Status.WRONG: "Wrong show",
    Status.ABSENT: "Out",
}
_CELL_NOTES = {Ending.FIRST_DROP: " (drop)", Ending.LATER_DROP: " (drop)", Ending.WRONG: " (wrong)"}
_FIXED_REASONS = {
    Ending.DECLARED: "Declared a valid hand",
    Ending.LAST_IN: "Last player left in",
    Ending.VALID_LOSER: f"Valid, but too late: pays {LEAST_LOSS}",
    Ending.FIRST_DROP: "Dropped before the first draw",
    Ending.LATER_DROP: "Dropped during play",
    Ending.WRONG: "Wrong declaration",
    Ending.VOID: "Void deal: nothing to pay",
}


def seat_names(record: Record, reader: int | None) -> list[str]:
    return [YOU if seat == reader else player.name for seat, player in enumerate(record.players)]


def does(name: str, verb: str) -> str:
    return f"{name} {verb}" if name == YOU else f"{name} {verb}s"


def status_line(view: View, names: Sequence[str]) -> str:
    mine, mover = view.turn == view.seat, names[view.turn]
    if view.phase is Phase.RESHUFFLE:
        return "Shuffling the open pile into a new closed deck"
    if view.phase not in (Phase.DRAW, Phase.DISCARD):
        last = view.events[-1]
        ended = f"{names[last.seat]} declared" if last.did is Did.DECLARED else "The deal is over"
        showing = view.phase is Phase.DECLARE and mine
        return f"{ended}: group your cards, then press Show" if showing else ended
    if mine and view.phase is Phase.DRAW:
        return "Your turn: draw from either pile"
    if mine:
        return "Your turn: discard a card, or declare"
    if view.statuses[view.seat] is Status.PLAYING:
        return f"{mover} is playing: you can arrange your cards"
    return f"{mover} is playing: watch, or skip to the result"


def points_at_stake(view: View, in_hand: int) -> str:
    status = view.statuses[view.seat]
    points = view.forfeit(view.seat) or in_hand
    return f"{SEAT_STATUS.get(status, 'In hand')}: {counted(points, 'point')}"


def score_text(score: int, format: Format) -> str:
    return f"{score:+}" if format is Format.POINTS and score else str(score)


def score_unit(format: Format) -> str:
    if format.limit:
        return f"of {format.limit}"
    return "chips" if format.deals else "net"


def score_reason(outcome: Outcome) -> str:
    hand = outcome.hand
    if outcome.ending in _FIXED_REASONS:
        return _FIXED_REASONS[outcome.ending]
    if outcome.ending is Ending.NO_TURN:
        least = f", at least {LEAST_LOSS}" if hand.points // 2 < LEAST_LOSS else ""
        return f"Had no turn: half of {hand.points}{least}"
    if not hand.count:
        return "Nothing left to count"
    cause = "Loose cards"
    if Lack.PURE_SEQUENCE in hand.lacks:
        cause = "No pure sequence"
    elif any(group.waits_for for group in hand.groups):
        cause = "No second sequence"
    cap = f", capped at {MAX_POINTS}" if hand.count > MAX_POINTS else ""
    return f"{cause}: {hand.count}{cap}"


def deal_headline(deal: Deal, names: Sequence[str]) -> str:
    if deal.winner is None:
        return f"Void after {MAX_TURNS} turns: nobody scores"
    return f"{does(names[deal.winner], 'win')} deal {deal.number}"


def move_text(move: Move, view: View) -> str:
    """A move in the past tense, without its subject."""
    match move:
        case Draw(Pile.OPEN):
            return f"took {card_text(view.open_pile[-1])}"
        case Draw():
            return "drew from the deck"
        case Discard(card):
            return f"discarded {card_text(card)}"
        case Declare():
            return "declared"
        case Drop():
            return "dropped"
    return "showed the hand"


def action_text(action: Action, before: Match, names: Sequence[str]) -> str:
    """An action within a deal, as the replay tells it."""
    if before.turn is None or not isinstance(action, Move):
        return "The open pile was shuffled into a new closed deck"
    return f"{names[before.turn]} {move_text(action, view_of(before, before.turn))}"


def first_player_text(match: Match, names: Sequence[str]) -> str:
    name = names[match.first]
    if match.results:
        return f"{does(name, 'play')} first"
    return f"{does(name, 'win')} the toss with {card_text(match.toss[match.first])}"


def event_notice(event: Event, names: Sequence[str]) -> str:
    """Words for the events that no travelling card tells."""
    if event.did is Did.DROPPED:
        return f"{names[event.seat]} dropped"
    if event.did is Did.DECLARED_WRONGLY:
        return f"Wrong declaration: {does(names[event.seat], 'pay')} {MAX_POINTS}"
    return ""


def score_cell(deal: Deal, seat: int) -> str:
    outcome = deal.outcomes[seat]
    if outcome is None:
        return "out"
    if deal.winner in (seat, None):
        return "won" if deal.winner == seat else "void"
    return f"{outcome.points}{_CELL_NOTES.get(outcome.ending, '')}"


def rejoin_offer(score: int | None) -> str:
    return f"You are out, but may rejoin once, on {score} points."
