"""`rummy solve`: the best arrangement, points and distance of typed hands."""

import argparse
import json
from collections.abc import Iterable

from msgspec.structs import replace

from game.analysis.distance import distance
from game.cli.errors import BadInput
from game.cli.hands import Hand, batch_hands, typed_hand
from game.engine.cards import Cards, flatten
from game.engine.groups import Arrangement, Group, Kind
from game.engine.notation import as_copies
from game.engine.rules import Rules
from game.engine.solver import best_arrangement
from game.hand.reading import Reading, read
from game.words.cards import KIND_NAMES, NEEDS, wild_text
from game.words.catalogue import say, say_count
from game.words.lacks import GIVES_UP_A_SEQUENCE


def run(args: argparse.Namespace) -> int:
    for wild, faces in _hands_to_solve(args):
        cards = as_copies(faces)
        rules = _with_enough_decks(args.rules, cards)
        cheapest = best_arrangement(cards, wild, rules).grouping
        hand, cards_away = read(cheapest, wild, rules), distance(cards, wild, rules)
        print(_as_json(hand.hand, cards_away) if args.json else _as_text(hand, cards_away))
    return 0


def _with_enough_decks(rules: Rules, cards: Cards) -> Rules:
    """The rules, raised to three decks if tanalas are on and a card appears three times."""
    if rules.tanala and any(card.rank and card.copy >= rules.decks for card in cards):
        return replace(rules, decks=3)
    return rules


def _hands_to_solve(args: argparse.Namespace) -> Iterable[Hand]:
    if args.batch is None:
        return [typed_hand(args.wild, " ".join(args.cards))]
    if args.cards or args.wild is not None:
        raise BadInput("--batch reads the wild rank and cards from its file; give no others")
    return batch_hands(args.batch)


def _shown_groups(best: Arrangement) -> list[Group]:
    """The groups that count, then all other cards as loose, even those that make a group."""
    counting = [g for g in best.groups if g.counts]
    loose = flatten(group.cards for group in best.groups if group not in counting)
    return [*counting, Group(loose, Kind.LOOSE, best.count)] if loose else counting


def _as_json(best: Arrangement, cards_away: int) -> str:
    groups = [{"kind": g.kind, "cards": list(map(str, g.cards))} for g in _shown_groups(best)]
    return json.dumps(
        {"valid": best.valid, "points": best.points, "distance": cards_away, "groups": groups}
    )


def _as_text(hand: Reading, cards_away: int) -> str:
    best = hand.hand
    verdict = f"not valid ({say(NEEDS[hand.needs])})" if hand.needs else "valid"
    points = say_count("{count} point", "{count} points", best.points)
    lines = [f"{wild_text(best.wild)}: {verdict}, {points}, distance {cards_away}"]
    for group in _shown_groups(best):
        cost = f"  ({group.points})" if group.kind is Kind.LOOSE else ""
        lines.append(f"  {say(KIND_NAMES[group.kind]):<14} {' '.join(map(str, group.cards))}{cost}")
    if hand.gives_up_a_sequence:
        lines.append(f"  {say(GIVES_UP_A_SEQUENCE)}")
    return "\n".join(lines)
