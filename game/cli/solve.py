"""`rummy solve`: the best arrangement, points and distance of typed hands."""

import argparse
import json
import sys
from pathlib import Path

from game.analysis.distance import distance
from game.cli.errors import BadInput
from game.engine.cards import HAND_SIZE, Cards
from game.engine.groups import Arrangement, Kind
from game.engine.notation import NotationError, parse_cards, parse_wild
from game.engine.solver import best_arrangement
from game.play.files import Unreadable, read_bytes, read_limited
from game.play.wording.cards import KIND_NAMES, NEEDS, counted, wild_text
from game.play.wording.refusals import mistyped_text

MAX_BATCH_BYTES = 20_000_000


def run(args: argparse.Namespace) -> int:
    if args.batch is None:
        hands = [_hand(args.wild, " ".join(args.cards), "give it with --wild, such as --wild 7")]
    elif args.cards or args.wild is not None:
        raise BadInput("--batch reads the wild rank and cards from its file; give no others")
    else:
        hands = _batch(args.batch)
    for wild, cards in hands:
        best, away = best_arrangement(cards, wild, args.rules), distance(cards, wild, args.rules)
        print(_as_json(best, away) if args.json else _as_text(best, away, wild))
    return 0


def _hand(wild: str | None, cards: str, how_to_give_wild: str) -> tuple[int, Cards]:
    if not wild or wild.isspace():
        raise BadInput(f"the wild rank is missing; {how_to_give_wild}")
    try:
        rank, hand = parse_wild(wild), parse_cards(cards)
    except NotationError as error:
        raise BadInput(mistyped_text(error)) from error
    if len(hand) != HAND_SIZE:
        raise BadInput(f"a hand has {HAND_SIZE} cards, and this one has {len(hand)}")
    return rank, hand


def _batch(name: str) -> list[tuple[int, Cards]]:
    """Every line is checked before any is solved, so that output is all or nothing."""
    try:
        if name == "-":
            name, data = "standard input", read_limited(sys.stdin.buffer, MAX_BATCH_BYTES)
        else:
            data = read_bytes(Path(name), MAX_BATCH_BYTES)
        text = data.decode(json.detect_encoding(data))  # UTF-8, -16 or -32, with or without a BOM
    except Unreadable as problem:
        raise BadInput(f"cannot read {name}: {problem}") from problem
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadInput(f"cannot read {name}: line {line} is not UTF-8 text") from error
    hands = []
    for line, content in enumerate(text.splitlines(), start=1):
        if content.strip():
            wild, _, cards = content.partition("|") if "|" in content else ("", "", content)
            try:
                hands.append(_hand(wild, cards, "write the line as 7 | 4H 5H ..."))
            except BadInput as error:
                raise BadInput(f"{name}, line {line}: {error}") from error
    return hands


def _as_json(best: Arrangement, away: int) -> str:
    groups = [{"kind": g.kind, "cards": [str(card) for card in g.cards]} for g in best.groups]
    return json.dumps(
        {"valid": best.valid, "points": best.points, "distance": away, "groups": groups}
    )


def _as_text(best: Arrangement, away: int, wild: int) -> str:
    verdict = "valid" if best.valid else f"not valid ({NEEDS[best.lacks[0]]})"
    lines = [f"{wild_text(wild)}: {verdict}, {counted(best.points, 'point')}, distance {away}"]
    for group in best.groups:
        cost = f"  ({group.points})" if group.kind is Kind.LOOSE else ""
        lines.append(f"  {KIND_NAMES[group.kind]:<14} {' '.join(map(str, group.cards))}{cost}")
    return "\n".join(lines)
