"""Whether the coach's advice is true, plain and sound: python -m tools.coach.audit

The positions come from matches between the bots, at every size of table and under each preset.
Each gets a hint, and a verdict on the move that was made, or now and then on any legal move.
Each match's first deal also gets the review's "Looking back".
"""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator
from functools import partial
from random import Random

from game.bots.cast import CHARACTERS
from game.cli.arena.workers import in_parallel
from game.coach.advice import appraise, hint
from game.coach.needed_cards import needed_cards
from game.coach.plans import reading_of
from game.coach.review.finished_deal import hindsight_of
from game.coach.values import Hint
from game.engine.actions import Declare, Discard, Draw, Drop, Move, Pile
from game.engine.cards import Cards, flatten, without
from game.engine.match import Match, apply, view_of
from game.engine.moves import legal_moves
from game.engine.record import FinishedDeals, Record
from game.engine.rules import MAX_PLAYERS, MIN_PLAYERS, PRESETS, Format
from game.engine.scoreboard import Player
from game.engine.view import Phase, View
from game.play.simulation.autoplay import autoplay
from game.words.cards import card_text, cards_text
from game.words.coach.advice import reasons_text
from game.words.coach.review import hindsight_texts
from tools.bots.ranked_moves import rank_moves
from tools.coach.claims import CARD, false_claims
from tools.coach.hindsight_claims import DealFacts, false_hindsight
from tools.coach.table_facts import TableFacts, within

POSITIONS_A_MATCH, SHARE_TAKEN, SHARE_STRAYING = 10, 0.25, 0.25
SHARES = {
    "says a pure sequence is missing": "has no pure sequence",
    "quotes a count of unseen cards": "texts",
    "names no card": "texts",
    "rests on the estimate alone": "texts",
    "is a drop": "hints",
    "is not the top move": "hints",
}
"""Each count, and what it is a share of."""
_BY_ESTIMATE = re.compile("unlikely to bring|hope for better|miss least|matter more|close choice")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--read", action="store_true", help="print each hand with what was said")
    args = parser.parse_args()
    matches = range(-(-args.positions // POSITIONS_A_MATCH))
    results = in_parallel(partial(audited, args.seed, args.read), matches, None, "match")
    tally = sum((counts for counts, _ in results), Counter[str]())
    print(*(line for _, lines in results for line in lines), sep="\n")
    print(f"{tally['hints']} positions and {tally['reviews']} reviews:", end=" ")
    print(f"{tally['sentences']} sentences, {tally['faults']} faults")
    for name, of in SHARES.items():
        print(f"{name}: {tally[name] / tally[of]:.1%} of {tally[of]}")
    print(f"cost against the top move: {tally['cost'] / 1000 / tally['hints']:.3f} a decision")
    return bool(tally["faults"])


def audited(seed: int, prints_all: bool, number: int) -> tuple[Counter[str], list[str]]:
    """The counts for one match, and a line for each fault."""
    rng, tally, lines = Random(f"{seed}/{number}"), Counter[str](), []
    start = _new_record(rng)
    names = [player.name for player in start.players]
    for text, facts in _hindsights(start, names):
        faults = list(false_hindsight(text, facts))
        tally.update(reviews=1, sentences=text.count("."), faults=len(faults))
        if faults or prints_all:
            lines += [f"Looking back: {text}", *(f"  FALSE: {fault}" for fault in faults)]
    for match, move in _positions(start, rng):
        view = view_of(match, match.turn or 0)
        first = hint(view)
        given = first.playing_on or first
        move = rng.choice(legal_moves(view)) if rng.random() < SHARE_STRAYING else move
        verdict = appraise(view, move)
        advised = TableFacts(view, _kept(view, given), given.plan.groups)
        texts = [reasons_text(each.reasons, view, names) for each in (given, verdict, first)]
        faults = [
            *false_claims(texts[0], advised, given.move, names),
            *false_claims(texts[1], advised, move, names),
            *(false_claims(texts[2], advised, Drop(), names) if first.playing_on else ()),
            *_untrue_after_the_move(texts[1]),
            *_clashes(match, view, first, advised),
        ]
        tally += _counted(texts[0], advised)
        tally.update(sentences=sum(text.count(".") for text in {*texts}))
        cost = next(e.value for e in rank_moves(view) if e.move != Drop()) - advised.value(
            given.move
        )
        tally.update(hints=1, faults=len(faults), cost=round(1000 * cost))
        tally.update({"is a drop": first is not given, "is not the top move": cost > 0})
        if faults or prints_all:
            lines += [_described(view), f"  {texts[0]}", f"  {verdict.grade}: {texts[1]}"]
            lines += (f"  FALSE: {fault}" for fault in faults)
    return tally, lines


def _new_record(rng: Random) -> Record:
    bots = rng.sample(list(CHARACTERS), rng.randint(MIN_PLAYERS, MAX_PLAYERS))
    return Record(
        number=rng.getrandbits(39),
        format=rng.choice((Format.POINTS, Format.POOL_101, Format.POOL_201, Format.DEALS_6)),
        rules=rng.choice(list(PRESETS.values())),
        players=tuple(Player(CHARACTERS[bot].name, bot) for bot in bots),
    )


def _hindsights(start: Record, names: list[str]) -> Iterator[tuple[str, DealFacts]]:
    """What the review says of the first deal to the seat before its winner, who fed them most."""
    record, match = next(state for state in autoplay(start) if state[1].results)
    steps = FinishedDeals(record, match.scoreboard).steps(0)
    seat = ((match.results[0].deal.winner or 0) - 1) % len(names)
    if hindsight := hindsight_of(steps, seat):
        yield " ".join(hindsight_texts(hindsight, names)), DealFacts(steps, seat, names)


def _positions(start: Record, rng: Random) -> Iterator[tuple[Match, Move]]:
    found, before = 0, None
    for record, match in autoplay(start):
        if before and rng.random() < SHARE_TAKEN and isinstance(record.actions[-1], Move):
            yield before, record.actions[-1]
            if (found := found + 1) == POSITIONS_A_MATCH:
                return
        before = match if match.phase in (Phase.DRAW, Phase.DISCARD) else None


def _kept(view: View, given: Hint) -> Cards:
    cards = (*view.hand, view.open_pile[-1]) if given.move == Draw(Pile.OPEN) else view.hand
    return cards if given.plan.thrown is None else without(cards, given.plan.thrown)


def _untrue_after_the_move(verdict: str) -> Iterator[str]:
    """A verdict must not say what the hand needs, since the player's move may have changed that."""
    if re.search("You still need|sequence yet|You can win", verdict):
        yield "the verdict speaks of a hand that the move may not have left"


def _clashes(match: Match, view: View, first: Hint, facts: TableFacts) -> Iterator[str]:
    """Where the hint, its plan, the tutor, the panel and the next hint disagree."""
    given = first.playing_on or first
    if any(appraise(view, each.move).is_fault for each in (first, given)):
        yield "following the hint is graded below Fine"
    kept = {why.card.face for why in given.reasons[1:] if why.card}
    if isinstance(given.move, Discard) and given.move.card.face in kept:
        yield "the same card is to be thrown and kept"
    plan = given.plan
    if not (
        within(flatten(facts.groups), facts.kept) and all(facts.is_group(*g) for g in facts.groups)
    ):
        yield "the plan's groups are not in the hand"
    if isinstance(given.move, Discard | Declare) and needed_cards(view).plan != plan:
        yield "the panel assumes another discard"
    for move in (given.move, rank_moves(view)[-1].move):
        verdict = appraise(view, move)
        if verdict.loss and (move == given.move or verdict.best != given.move):
            yield "the tutor prefers another move"
    if given.move == Draw(Pile.OPEN):
        following = hint(view_of(apply(match, given.move), view.seat))
        if following.plan != plan or plan.thrown == view.open_pile[-1]:
            yield "the next hint does not keep what the card was taken for"


def _counted(text: str, facts: TableFacts) -> Counter[str]:
    lacks_pure = not facts.pure_sequences(facts.hand)
    names_a_maker = any(card_text(face) in text for face in facts.makers_of_pure(facts.hand))
    says_so = "pure sequence" in text and (
        names_a_maker or facts.pure_sequences(facts.kept) or not facts.makers_of_pure(facts.hand)
    )
    return Counter(
        {
            "texts": 1,
            "has no pure sequence": lacks_pure,
            "says a pure sequence is missing": lacks_pure and bool(says_so),
            "quotes a count of unseen cards": bool(re.search(r"\d+ (unseen |cards?)", text)),
            "names no card": not re.search(CARD, text),
            "rests on the estimate alone": bool(_BY_ESTIMATE.search(text)),
        }
    )


def _described(view: View) -> str:
    hand = " | ".join(map(cards_text, reading_of(view).best.groups))
    last = (
        f"drew {card_text(view.drawn)}" if view.drawn else f"open {card_text(view.open_pile[-1])}"
    )
    wild = card_text(view.turned) if view.turned else "unseen"
    return f"{hand}   (wild {wild}, {last}, turn {view.turns + 1})"


if __name__ == "__main__":
    sys.exit(main())
