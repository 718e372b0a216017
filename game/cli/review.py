"""`rummy review`: grade every seat's decisions in the finished deals of a saved match."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Sequence
from typing import Any

from tqdm import tqdm

from game.analysis.value.grading import Grade
from game.cli.matches import finished_deals_text, read_given_match
from game.coach.review.finished_deal import verdicts_on
from game.engine.cards import SUITS
from game.engine.match import current_deal, view_of
from game.engine.notation import SUIT_SYMBOLS
from game.engine.record import FinishedDeals, Record, Step
from game.words.catalogue import say_count
from game.words.coach.advice import hinted_move_text, reasons_text
from game.words.coach.review import grade_name

Report = dict[str, Any]


def run(args: argparse.Namespace) -> int:
    saved, match = read_given_match(args.file)
    record = saved.record
    moves: list[list[Report]] = [[] for _ in record.players]
    deals = FinishedDeals(record, match)
    for steps in tqdm(deals, total=len(match.results), unit="deal", leave=False, disable=None):
        for seat, graded in enumerate(moves):
            graded += _graded_moves(steps, record, seat)
    seats = [_seat_report(player.name, moves[seat]) for seat, player in enumerate(record.players)]
    if args.json:
        print(json.dumps({"deals": len(match.results), "seats": seats}))
    else:
        print(_printable(finished_deals_text(match)), *map(_as_text, seats), sep="\n\n")
    return 0


def _graded_moves(steps: Sequence[Step], record: Record, seat: int) -> list[Report]:
    moves, names = [], [player.name for player in record.players]
    for index, verdict in verdicts_on(steps, record, seat).items():
        match = steps[index].match
        view = view_of(match, seat)
        moves.append(
            {
                "deal": current_deal(match).number,
                "turn": view.turns + 1,
                "played": hinted_move_text(verdict.move, view),
                "best": hinted_move_text(verdict.best, view),
                "loss": verdict.loss,
                "grade": verdict.grade,
                "why": reasons_text(verdict.reasons, view, names),
            }
        )
    return moves


def _seat_report(name: str, moves: list[Report]) -> Report:
    lost = sum(move["loss"] for move in moves)
    grades = Counter(move["grade"] for move in moves)
    return {
        "name": name,
        "decisions": len(moves),
        "mean_loss": round(lost / max(len(moves), 1), 3),
        "total_loss": round(lost, 3),
        "grades": {grade: grades[grade] for grade in Grade},
        "moves": moves,
    }


def _as_text(seat: Report) -> str:
    heading = say_count(
        "{name}: {count} decision, {loss} points given away on average",
        "{name}: {count} decisions, {loss} points given away on average",
        seat["decisions"],
        name=seat["name"],
        loss=f"{seat['mean_loss']:.2f}",
    )
    totals = "best {best}, fine {fine}, slip {inaccuracy}, mistake {mistake}"
    lines = [heading, "  " + totals.format_map(seat["grades"])]
    for move in seat["moves"]:
        if move["grade"] in (Grade.INACCURACY, Grade.MISTAKE):
            when = f"Deal {move['deal']}, turn {move['turn']}"
            line = f"{when}: {move['played']} ({grade_name(move['grade'])}, {move['loss']:.1f})"
            lines += [f"  {line}", f"    {move['why']}"]
    return "\n".join(map(_printable, lines))


def _printable(line: str) -> str:
    """The line without control characters, or any character that the console cannot encode."""
    encoding = sys.stdout.encoding or "utf-8"
    if "UTF" not in encoding.upper():
        line = line.translate(str.maketrans(f"{SUIT_SYMBOLS}“”", f'{SUITS}""'))
    return "".join(filter(str.isprintable, line)).encode(encoding, "replace").decode(encoding)
