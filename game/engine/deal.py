"""One deal's state machine. `game.engine.match.apply` checks an action before it comes here."""

from collections.abc import Sequence
from functools import reduce
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from game.engine.actions import Declare, Discard, Draw, Drop, Pile, Reshuffle, Show
from game.engine.cards import HAND_SIZE, Card, Cards, Wild, wild_rank, without
from game.engine.groups import Arrangement, judge
from game.engine.moves import declared_hand
from game.engine.rules import MAX_POINTS, MAX_TURNS, Format, Rules
from game.engine.scoring import Ending, Outcome, losing_outcome
from game.engine.solver import best_arrangement, holds_a_pure_sequence
from game.engine.view import Did, Event, Phase, Status, has_drawn

T = TypeVar("T")


class Deal(Struct, frozen=True, kw_only=True):
    rules: Rules
    format: Format
    number: int
    """The deal's number, from 1. The deal after a void one has the same number."""
    first: int
    hands: tuple[Cards, ...]
    """Each seat's cards in the order received, so a card just drawn is last."""
    turned: Card
    closed: Cards
    """The closed deck, with its top card first."""
    open_pile: Cards
    """The discards, with the top card last."""
    statuses: tuple[Status, ...]
    outcomes: tuple[Outcome | None, ...]
    turn: int
    phase: Phase = Phase.DRAW
    turns: int = 0
    events: tuple[Event, ...] = ()
    face_down: Card | None = None
    winner: int | None = None
    seen: tuple[int, ...] = ()
    """The seats that have seen the closed joker, in the order in which they saw it."""
    seen_as_dealt: int = 0
    """How many seats saw the closed joker at once, because they were dealt a pure sequence."""

    @property
    def wild(self) -> int:
        return wild_rank(self.turned)

    def has_yet_to_see(self, seat: int) -> bool:
        return self.rules.closed_joker and seat not in self.seen

    def wild_for(self, seat: int) -> Wild:
        """The wild rank for this seat's play and points; None until it sees a closed joker."""
        return None if self.has_yet_to_see(seat) else self.wild

    def turned_for(self, seat: int) -> Card | None:
        """The card that sets the wild rank, or None while it is hidden from this seat."""
        is_over = self.phase in (Phase.DECLARE, Phase.OVER)
        return None if self.has_yet_to_see(seat) and not is_over else self.turned

    @property
    def is_unscored(self) -> list[bool]:
        """For each seat, whether it is in the deal and has no outcome yet."""
        pairs = zip(self.statuses, self.outcomes, strict=True)
        return [status is Status.PLAYING and outcome is None for status, outcome in pairs]

    @property
    def points(self) -> tuple[int, ...]:
        return tuple(outcome.points if outcome else 0 for outcome in self.outcomes)

    @property
    def score_changes(self) -> tuple[int, ...]:
        """Each seat's change of score. Losers add points in a pool, or else pay the winner."""
        if self.format.limit or self.winner is None:
            return self.points
        return with_item_replaced(
            tuple(-paid for paid in self.points), self.winner, sum(self.points)
        )


def clockwise(start: int, included: Sequence[bool]) -> list[int]:
    """The included seats in playing order, from `start` on."""
    seats = [(start + step) % len(included) for step in range(len(included))]
    return [seat for seat in seats if included[seat]]


def deal_cards(
    order: Cards, dealt_in: Sequence[bool], first: int, number: int, rules: Rules, format: Format
) -> Deal:
    """Deal one card at a time from seat `first`, then turn the wild card and the open card."""
    seats = clockwise(first, dealt_in)
    dealt = HAND_SIZE * len(seats)
    hands = {seat: order[index : dealt : len(seats)] for index, seat in enumerate(seats)}
    deal = Deal(
        rules=rules,
        format=format,
        number=number,
        first=first,
        hands=tuple(hands.get(seat, ()) for seat in range(len(dealt_in))),
        turned=order[dealt],
        open_pile=(order[dealt + 1],),
        closed=order[dealt + 2 :],
        statuses=tuple(Status.PLAYING if seated else Status.ABSENT for seated in dealt_in),
        outcomes=(None,) * len(dealt_in),
        turn=first,
    )
    deal = reduce(_reveal_joker_if_earned, seats, deal)
    return replace(deal, seen_as_dealt=len(deal.seen))


def advance(deal: Deal, action: Draw | Discard | Declare | Drop | Show | Reshuffle) -> Deal:
    match action:
        case Draw(pile):
            return _apply_draw(deal, pile)
        case Discard(card):
            deal = _put_on_open_pile(deal, card, Did.DISCARDED)
            return _end_turn(_reveal_joker_if_earned(deal, deal.turn))
        case Declare():
            return _apply_declaration(deal, action)
        case Drop():
            return _apply_drop(deal)
        case Show(groups):
            return _next_loser(_charge_loser(deal, judge(groups, deal.wild, deal.rules)))
        case Reshuffle(cards):
            events = (*deal.events, Event(deal.turn, Did.RESHUFFLED))
            top = deal.open_pile[-1:]
            return replace(deal, closed=cards, open_pile=top, phase=Phase.DRAW, events=events)


def with_item_replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _apply_draw(deal: Deal, pile: Pile) -> Deal:
    if pile is Pile.CLOSED:
        card, event = deal.closed[0], Event(deal.turn, Did.DREW)
        deal = replace(deal, closed=deal.closed[1:])
    else:
        card = deal.open_pile[-1]
        event = Event(deal.turn, Did.TOOK, card)
        deal = replace(deal, open_pile=deal.open_pile[:-1])
    hands = with_item_replaced(deal.hands, deal.turn, (*deal.hands[deal.turn], card))
    return replace(deal, hands=hands, phase=Phase.DISCARD, events=(*deal.events, event))


def _put_on_open_pile(deal: Deal, card: Card, did: Did) -> Deal:
    return replace(
        deal,
        hands=with_item_replaced(deal.hands, deal.turn, without(deal.hands[deal.turn], card)),
        open_pile=(*deal.open_pile, card),
        events=(*deal.events, Event(deal.turn, did, card)),
    )


def earns_a_look(hand: Cards, rules: Rules) -> bool:
    """Whether this hand lets its holder see the closed joker."""
    return holds_a_pure_sequence(hand, None, rules)


def _reveal_joker_if_earned(deal: Deal, seat: int) -> Deal:
    if deal.has_yet_to_see(seat) and earns_a_look(deal.hands[seat], deal.rules):
        return replace(deal, seen=(*deal.seen, seat))
    return deal


def _apply_declaration(deal: Deal, declare: Declare) -> Deal:
    kept = without(deal.hands[deal.turn], declare.card)
    hand = declared_hand(deal.hands[deal.turn], declare, deal.wild, deal.rules)
    if not hand.valid:
        deal = _put_on_open_pile(deal, declare.card, Did.DECLARED_WRONGLY)
        return _leave_deal(deal, Status.WRONG, Outcome(Ending.WRONG, MAX_POINTS, hand))
    declared = replace(
        _set_outcome(deal, Outcome(Ending.DECLARED, 0, hand)),
        hands=with_item_replaced(deal.hands, deal.turn, kept),
        face_down=declare.card,
        winner=deal.turn,
        turns=deal.turns + 1,
        events=(*deal.events, Event(deal.turn, Did.DECLARED)),
    )
    return _next_loser(declared)


def _apply_drop(deal: Deal) -> Deal:
    has_played = has_drawn(deal.events, deal.turn)
    ending = Ending.LATER_DROP if has_played else Ending.FIRST_DROP
    cost = deal.rules.drop_cost(deal.format, has_played)
    outcome = Outcome(ending, cost, _best_hand(deal, deal.turn))
    deal = replace(deal, events=(*deal.events, Event(deal.turn, Did.DROPPED)))
    return _leave_deal(deal, Status.DROPPED, outcome)


def _leave_deal(deal: Deal, status: Status, outcome: Outcome) -> Deal:
    statuses = with_item_replaced(deal.statuses, deal.turn, status)
    return _end_turn(replace(_set_outcome(deal, outcome), statuses=statuses))


def _end_turn(deal: Deal) -> Deal:
    playing = _seats_without_outcome(deal)
    deal = replace(deal, turn=playing[0], turns=deal.turns + 1)
    if len(playing) == 1:
        deal = _set_outcome(deal, Outcome(Ending.LAST_IN, 0, _best_hand(deal, deal.turn)))
        return replace(deal, phase=Phase.OVER, winner=deal.turn)
    if deal.turns >= MAX_TURNS:
        outcomes = tuple(
            Outcome(Ending.VOID, 0, _best_hand(deal, seat)) if hand else None
            for seat, hand in enumerate(deal.hands)
        )
        return replace(deal, phase=Phase.OVER, outcomes=outcomes)
    return replace(deal, phase=Phase.DRAW if deal.closed else Phase.RESHUFFLE)


def _next_loser(deal: Deal) -> Deal:
    """Pass the turn to the next loser who must show, scoring at best those who need not."""
    for seat in _seats_without_outcome(deal):
        deal = replace(deal, turn=seat, phase=Phase.DECLARE)
        if deal.rules.judged_as_grouped and not deal.has_yet_to_see(seat):
            return deal
        deal = _charge_loser(deal, _best_hand(deal, seat))
    return replace(deal, phase=Phase.OVER)


def _charge_loser(deal: Deal, hand: Arrangement) -> Deal:
    return _set_outcome(deal, losing_outcome(hand, has_drawn(deal.events, deal.turn), deal.rules))


def _set_outcome(deal: Deal, outcome: Outcome) -> Deal:
    return replace(deal, outcomes=with_item_replaced(deal.outcomes, deal.turn, outcome))


def _seats_without_outcome(deal: Deal) -> list[int]:
    """The seats that have no outcome yet, starting after the one to move."""
    return clockwise(deal.turn + 1, deal.is_unscored)


def _best_hand(deal: Deal, seat: int) -> Arrangement:
    return best_arrangement(deal.hands[seat], deal.wild_for(seat), deal.rules)
