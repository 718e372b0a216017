"""A match: deals, scores, and who is still in. `apply` is the only way forward."""

from operator import add, sub

from msgspec import Struct
from msgspec.structs import replace

from game.engine.actions import Action, Chance, Rejoin, Reshuffle, Shuffle, Toss
from game.engine.cards import ACE, HIGH_ACE, Card, Cards
from game.engine.deal import Deal, advance, clockwise, deal_cards, with_item
from game.engine.legality import IllegalAction, Refusal, refusal
from game.engine.rules import CLASSIC, MAX_PLAYERS, MIN_PLAYERS, Format, Rules
from game.engine.scoring import Ending, Outcome
from game.engine.view import Phase, Status, View


class Result(Struct, frozen=True):
    """A finished deal and the scores it left, before anyone rejoined."""

    deal: Deal
    scores: tuple[int, ...]

    @property
    def scores_before(self) -> tuple[int, ...]:
        return tuple(map(sub, self.scores, self.deal.score_changes))

    def scored_outcome(self, seat: int) -> Outcome | None:
        """None if the seat sat the deal out, or the deal was void."""
        outcome = self.deal.outcomes[seat]
        return outcome if outcome and outcome.ending is not Ending.VOID else None

    def is_out(self, seat: int) -> bool:
        """Of a pool."""
        return self.deal.format.puts_out(self.scores[seat])


class Match(Struct, frozen=True, kw_only=True):
    rules: Rules
    format: Format
    scores: tuple[int, ...]
    still_in: tuple[bool, ...]
    bots: tuple[str | None, ...] = ()
    """As in a view."""
    phase: Phase = Phase.TOSS
    toss: Cards = ()
    first: int = 0
    """Who plays first in the deal under way, or played first in the last one."""
    deal: Deal | None = None
    """The deal under way, or the last one until the next is dealt."""
    results: tuple[Result, ...] = ()
    rejoined: tuple[int, ...] = ()
    offered: tuple[int, ...] = ()
    """The seats yet to answer an offer to rejoin at `rejoin_score`."""
    rejoin_score: int | None = None

    @property
    def turn(self) -> int | None:
        """The seat to move; None when the dealer acts or the match is over."""
        if self.phase is Phase.REJOIN:
            return self.offered[0]
        in_play = self.phase in (Phase.DRAW, Phase.DISCARD, Phase.DECLARE)
        return self.deal.turn if self.deal and in_play else None

    @property
    def winner(self) -> int | None:
        return self.still_in.index(True) if self.phase is Phase.OVER else None

    @property
    def deals_scored(self) -> int:
        if not self.results:
            return 0
        last = self.results[-1].deal
        return last.number - (last.winner is None)

    def changes_for(self, seat: int) -> tuple[int, ...]:
        """What each deal that was not void did to a seat's score."""
        deals = (result.deal for result in self.results)
        return tuple(deal.score_changes[seat] for deal in deals if deal.winner is not None)


def new_match(
    players: int,
    rules: Rules = CLASSIC,
    format: Format = Format.POOL_101,
    bots: tuple[str | None, ...] = (),
) -> Match:
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise ValueError(f"a match takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")
    if bots and len(bots) != players:
        raise ValueError(f"{len(bots)} bots are named for {players} seats")
    scores = (format.starting_score,) * players
    return Match(rules=rules, format=format, scores=scores, still_in=(True,) * players, bots=bots)


def current_deal(match: Match) -> Deal:
    if match.deal is None:
        raise IllegalAction(Refusal.NOT_NOW)
    return match.deal


def view_of(match: Match, seat: int) -> View:
    """What a seat knows, once there are cards on the table."""
    deal = current_deal(match)
    hand = deal.hands[seat]
    return View(
        rules=match.rules,
        format=match.format,
        seat=seat,
        hand=hand,
        drawn=hand[-1] if deal.phase is Phase.DISCARD and deal.turn == seat else None,
        turned=deal.turned_for(seat),
        open_pile=deal.open_pile,
        closed_count=len(deal.closed),
        phase=match.phase,
        turn=match.offered[0] if match.offered else deal.turn,
        turns=deal.turns,
        statuses=deal.statuses,
        events=deal.events,
        scores=match.scores,
        deal_number=deal.number,
        rejoin_score=match.rejoin_score,
        rejoined=match.rejoined,
        bots=match.bots,
        seen=deal.seen,
    )


def hands_shown_to(match: Match, seat: int) -> tuple[Cards, ...] | None:
    """Every hand, once the seat has left the deal and the sight can do it no good."""
    deal = current_deal(match)
    return None if deal.statuses[seat] is Status.PLAYING else deal.hands


def standings(match: Match) -> list[int]:
    """The seats from first to last."""
    return sorted(range(len(match.scores)), key=lambda seat: _merit(match, seat), reverse=True)


def placing(match: Match, seat: int) -> int:
    """A seat's place, from 1. Seats that lasted as long and have the same score share it."""
    own = _merit(match, seat)
    return 1 + sum(_merit(match, other) > own for other in range(len(match.scores)))


def sole_leader(match: Match) -> int | None:
    """The winner, or the seat that is ahead; None if the lead is shared."""
    leaders = [seat for seat in range(len(match.scores)) if placing(match, seat) == 1]
    return leaders[0] if len(leaders) == 1 else None


def _merit(match: Match, seat: int) -> tuple[bool, int, int]:
    """Lasting longer, in a pool or into a tie-break, counts before the score."""
    deals = sum(result.deal.outcomes[seat] is not None for result in match.results)
    score = match.scores[seat]
    return match.still_in[seat], deals, -score if match.format.limit else score


def check(match: Match, action: Action) -> Refusal | None:
    """Why the action cannot come next, or None if it can."""
    if isinstance(action, Chance):
        return _chance_refusal(match, action)
    seat = match.turn
    return Refusal.NOT_NOW if seat is None else refusal(view_of(match, seat), action)


def apply(match: Match, action: Action) -> Match:
    """The match after an action by whoever is to act. Raises IllegalAction."""
    if reason := check(match, action):
        raise IllegalAction(reason)
    match action:
        case Toss(cards):
            first = cards.index(max(cards, key=_toss_height))
            return replace(match, toss=cards, first=first, phase=Phase.DEAL)
        case Shuffle(cards):
            return _next_deal(match, cards)
        case Rejoin(accept):
            return _answer_offer(match, accept)
    deal = advance(current_deal(match), action)
    match = replace(match, deal=deal, phase=deal.phase)
    return _score(match, deal) if deal.phase is Phase.OVER else match


def _toss_height(card: Card) -> tuple[int, int]:
    return HIGH_ACE if card.rank == ACE else card.rank, -card.suit


def _chance_refusal(match: Match, chance: Chance) -> Refusal | None:
    match chance:
        case Toss(cards) if match.phase is Phase.TOSS:
            fair = len({card.face for card in cards}) == len(cards) == len(match.scores)
        case Shuffle(cards) if match.phase is Phase.DEAL:
            fair = tuple(sorted(cards)) == match.rules.pack
        case Reshuffle(cards) if match.phase is Phase.RESHUFFLE:
            fair = sorted(cards) == sorted(current_deal(match).open_pile[:-1])
        case _:
            return Refusal.NOT_NOW
    return None if fair else Refusal.WRONG_CARDS


def _next_deal(match: Match, order: Cards) -> Match:
    passes_on = match.deal is not None and match.deal.winner is not None
    first = clockwise(match.first + passes_on, match.still_in)[0]
    number = match.deals_scored + 1
    deal = deal_cards(order, match.still_in, first, number, match.rules, match.format)
    return replace(match, deal=deal, first=first, phase=deal.phase)


def _score(match: Match, deal: Deal) -> Match:
    scores = tuple(map(add, match.scores, deal.score_changes))
    scored = replace(match, scores=scores, results=(*match.results, Result(deal, scores)))
    still_in = _survivors(scored)
    scored = replace(scored, still_in=still_in)
    if sum(still_in) == 1:
        return replace(scored, phase=Phase.OVER)
    return _offer_rejoin(scored, was_in=match.still_in)


def _survivors(match: Match) -> tuple[bool, ...]:
    if match.format.limit:
        return tuple(not match.format.puts_out(score) for score in match.scores)
    if 0 < match.format.deals <= match.deals_scored:
        return tuple(score == max(match.scores) for score in match.scores)
    return match.still_in


def _offer_rejoin(match: Match, was_in: tuple[bool, ...]) -> Match:
    highest = max(score for seat, score in enumerate(match.scores) if match.still_in[seat])
    offered = tuple(
        seat
        for seat in clockwise(0, was_in)
        if not match.still_in[seat] and seat not in match.rejoined
    )
    allowed = match.rules.rejoining and match.format.limit
    if offered and allowed and highest <= match.format.rejoin_ceiling:
        return replace(match, phase=Phase.REJOIN, offered=offered, rejoin_score=highest + 1)
    return replace(match, phase=Phase.DEAL)


def _answer_offer(match: Match, accept: bool) -> Match:
    seat, waiting = match.offered[0], match.offered[1:]
    if accept and match.rejoin_score is not None:
        match = replace(
            match,
            scores=with_item(match.scores, seat, match.rejoin_score),
            still_in=with_item(match.still_in, seat, True),
            rejoined=(*match.rejoined, seat),
        )
    if waiting:
        return replace(match, offered=waiting)
    return replace(match, offered=(), rejoin_score=None, phase=Phase.DEAL)
