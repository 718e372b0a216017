"""Deals with chosen cards, for lessons and puzzles. They are ordinary, legal records."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from game.bots.cast import CHARACTERS, Level
from game.engine.actions import Discard, Draw, Move, Pile, Shuffle, Toss
from game.engine.cards import ACE, HAND_SIZE, Card, Grouping, flatten
from game.engine.deal import clockwise
from game.engine.dealer import shuffled
from game.engine.match import view_of
from game.engine.notation import parse_cards
from game.engine.record import Record, Step
from game.engine.rules import CLASSIC, Format, Rules
from game.engine.scoreboard import Player
from game.hand.reading import read_ungrouped
from game.play.seating import player_for

LEARNER = Player("")
"""The person's seat has no name here, so that it can be shown as "You" in their language."""
ADA, BO = player_for("ada"), player_for("bo")
EXPERTS = ADA, player_for("esha"), player_for("meera")


class Stage(Struct, frozen=True):
    """A position for the person at `seat`, and the moves that the others go on to make."""

    record: Record
    groups: Grouping
    script: tuple[Move, ...] = ()
    seat: int = 0


class Stock:
    """A pack from which chosen cards are taken to set up a deal."""

    def __init__(self, rules: Rules = CLASSIC) -> None:
        self.rules = rules
        self._left = list(shuffled(rules.pack, "staging"))

    def take(self, text: str) -> list[Card]:
        taken = []
        for wanted in parse_cards(text):
            taken.append(min(card for card in self._left if card.face == wanted.face))
            self._left.remove(taken[-1])
        return taken

    def take_groups(self, text: str) -> Grouping:
        """Take groups of cards written like `4H 5H 6H | KD KC`."""
        return tuple(tuple(self.take(part)) for part in text.split("|"))

    def record(
        self,
        players: Sequence[Player],
        hands: Sequence[Sequence[Card]],
        table: Sequence[Card],
        first: int = 0,
        moves: Sequence[Move] = (),
        format: Format = Format.POOL_101,
    ) -> Record:
        """A record that deals these hands, topping up short ones with unused cards.

        `table` holds the card that sets the wild rank, the open card, then the closed deck's top.
        """
        rest = iter(self._left)
        full = [[*hand, *(next(rest) for _ in range(HAND_SIZE - len(hand)))] for hand in hands]
        order = clockwise(first, [True] * len(players))
        dealt = [full[seat][index] for index in range(HAND_SIZE) for seat in order]
        toss = tuple(Card.of(ACE if seat == first else seat + 2, 0) for seat in range(len(players)))
        actions = (Toss(toss), Shuffle((*dealt, *table, *rest)), *moves)
        return Record(
            number=0, format=format, rules=self.rules, players=tuple(players), actions=actions
        )


def stage_at(record: Record, step: Step, seat: int) -> Stage:
    """Stage a moment of a real match. The strongest bot replaces any rival that is no character."""
    players = tuple(
        player if index == seat or player.bot in CHARACTERS else Player(player.name, Level.MASTER)
        for index, player in enumerate(record.players)
    )
    view = view_of(step.match, seat)
    so_far = replace(record, players=players, actions=record.actions[: step.played])
    return Stage(so_far, read_ungrouped(view.hand, view.wild, view.rules).best.groups, seat=seat)


def draw_and_throw(card: Card) -> tuple[Move, Move]:
    return Draw(Pile.CLOSED), Discard(card)


def your_turn(
    groups: str,
    turned: str,
    open_card: str,
    drawn: str = "",
    ada_threw: str = "",
    rivals: Sequence[Player] = (ADA,),
) -> Stage:
    """Stage the learner's first turn. `drawn` names a card of `groups` that was just drawn.

    With `ada_threw`, Ada has played first: she took the open card and discarded that one.
    """
    stock = Stock()
    grouping = stock.take_groups(groups)
    new = [card for card in flatten(grouping) if str(card) == drawn][:1]
    yours = [card for card in flatten(grouping) if card not in new]
    hers = stock.take(ada_threw)
    table = stock.take(f"{turned} {open_card}") + new
    moves: list[Move] = [Draw(Pile.OPEN), Discard(hers[0])] if hers else []
    moves += [Draw(Pile.CLOSED)] * len(new)
    hands: list[Sequence[Card]] = [yours, hers, *[()] * (len(rivals) - 1)]
    return Stage(stock.record((LEARNER, *rivals), hands, table, len(hers), moves), grouping)


class AdasTurn(NamedTuple):
    offered: str
    """The top card of the open pile. After her first turn, it is the learner's discard."""
    takes: bool
    throws: str


def after_adas_turns(groups: str, turned: str, drawn: str, *turns: AdasTurn) -> Stage:
    """Stage the learner's discard after these turns, between which the hand did not change."""
    stock = Stock()
    grouping = stock.take_groups(groups)
    new = next(card for card in flatten(grouping) if str(card) == drawn)
    table, hers, moves = stock.take(turned), list[Card](), list[Move]()
    for turn in turns:
        offered, thrown = stock.take(f"{turn.offered} {turn.throws}")
        table.append(offered)
        moves += draw_and_throw(offered) if moves else ()
        (hers if turn.takes else table).append(thrown)
        moves += Draw(Pile.OPEN if turn.takes else Pile.CLOSED), Discard(thrown)
    hands = [card for card in flatten(grouping) if card != new], hers
    moves.append(Draw(Pile.CLOSED))
    return Stage(stock.record((LEARNER, ADA), hands, [*table, new], 1, moves), grouping)


def worked_example(rules: Rules = CLASSIC) -> Stage:
    """Stage the example deal of docs/rules.md, before its first move."""
    stock = Stock(rules)
    yours = stock.take_groups("4H 5H 6H | 9S 10S 7D QS | KD KC | 2C 3C | AD 8H")
    bo = stock.take("KS KH KD QD QC QH JS 9C 8D 5S 2S 2C JK")
    ada = stock.take("2D 3D 4D 9H 10H JH 6S 6D 6C AS 8C 3S 2H")
    table = stock.take("7C 10D KH JD 5D 4C")
    script = tuple(move for card in table[2:5] for move in draw_and_throw(card))
    return Stage(
        stock.record((LEARNER, BO, ADA), (flatten(yours), bo, ada), table, 2), yours, script
    )
