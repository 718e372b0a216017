"""A match: its deals, its scores and who is still in. Only `apply` advances it."""

from collections.abc import Collection, Sequence
from operator import add

from msgspec.structs import replace

from game.engine.actions import Action, Chance, Rejoin, Reshuffle, Shuffle, Toss
from game.engine.cards import Cards, faces_of
from game.engine.deal import Deal, advance, clockwise, deal_cards, with_item_replaced
from game.engine.groups import height
from game.engine.legality import IllegalAction, Refusal, refusal
from game.engine.rules import CLASSIC, MAX_PLAYERS, MIN_PLAYERS, Format, Rules
from game.engine.scoreboard import Result, Scoreboard
from game.engine.view import IN_PLAY, Phase, Status, View


class Match(Scoreboard, frozen=True, kw_only=True):
    deal: Deal | None = None
    """The deal under way, or the last one until the next is dealt."""

    @property
    def turn(self) -> int | None:
        """The seat to move; None when the dealer acts or the match is over."""
        if self.phase is Phase.REJOIN:
            return self.offered[0]
        in_play = self.phase in (Phase.DRAW, Phase.DISCARD, Phase.DECLARE)
        return self.deal.turn if self.deal and in_play else None

    @property
    def scoreboard(self) -> Scoreboard:
        return Scoreboard(**{name: getattr(self, name) for name in Scoreboard.__struct_fields__})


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
    """What one seat knows of the match. Raises IllegalAction before the first deal."""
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


def onlookers_view(match: Match, seat: int) -> View:
    """The table from that seat with its hand face down, which anyone may see."""
    view = view_of(match, seat)
    is_joker_hidden = match.rules.closed_joker and match.phase in IN_PLAY
    return replace(view, hand=(), drawn=None, turned=None if is_joker_hidden else view.turned)


def hands_shown_to(match: Match, *seats: int) -> tuple[Cards, ...] | None:
    """Every hand if all these seats have left the deal and cannot profit by it; else None."""
    deal = current_deal(match)
    return None if any(deal.statuses[seat] is Status.PLAYING for seat in seats) else deal.hands


def next_to_move(match: Match, seats: Collection[int]) -> int | None:
    """Which of these seats moves soonest, or None if none has a move before the next deal."""
    waiting: Sequence[int] = match.offered
    if (deal := match.deal) and not waiting:
        waiting = clockwise(deal.turn, deal.is_unscored)
    return next((seat for seat in waiting if seat in seats), None)


def check(match: Match, action: Action) -> Refusal | None:
    """Check whether an action is legal now. Return the reason that it is not, or None if it is."""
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
            highest = max(cards, key=lambda card: (height(card, ace_high=True), -card.suit))
            return replace(match, toss=cards, first=cards.index(highest), phase=Phase.DEAL)
        case Shuffle(cards):
            return _next_deal(match, cards)
        case Rejoin(accept):
            return _answer_rejoin_offer(match, accept)
    deal = advance(current_deal(match), action)
    match = replace(match, deal=deal, phase=deal.phase)
    return _score(match, deal) if deal.phase is Phase.OVER else match


def _chance_refusal(match: Match, chance: Chance) -> Refusal | None:
    match chance:
        case Toss(cards) if match.phase is Phase.TOSS:
            is_possible = len(faces_of(cards)) == len(cards) == len(match.scores)
        case Shuffle(cards) if match.phase is Phase.DEAL:
            is_possible = tuple(sorted(cards)) == match.rules.pack
        case Reshuffle(cards) if match.phase is Phase.RESHUFFLE:
            is_possible = sorted(cards) == sorted(current_deal(match).open_pile[:-1])
        case _:
            return Refusal.NOT_NOW
    return None if is_possible else Refusal.WRONG_CARDS


def _next_deal(match: Match, order: Cards) -> Match:
    first_moves_on = match.deal is not None and match.deal.winner is not None
    first = clockwise(match.first + first_moves_on, match.still_in)[0]
    number = match.deals_scored + 1
    deal = deal_cards(order, match.still_in, first, number, match.rules, match.format)
    return replace(match, deal=deal, first=first, phase=deal.phase)


def _score(match: Match, deal: Deal) -> Match:
    scores = tuple(map(add, match.scores, deal.score_changes))
    still_in = _still_in_after(match, deal, scores)
    results = (*match.results, Result(deal, scores, still_in))
    phase = Phase.OVER if sum(still_in) == 1 else Phase.DEAL
    scored = replace(match, scores=scores, still_in=still_in, results=results, phase=phase)
    just_out = (seat for seat in clockwise(0, match.still_in) if not still_in[seat])
    if offered := tuple(seat for seat in just_out if scored.why_no_rejoin(seat) is None):
        _, score = match.rules.rejoin_terms(match.format, scored.highest_score_still_in)
        return replace(scored, phase=Phase.REJOIN, offered=offered, rejoin_score=score)
    return scored


def _still_in_after(match: Match, deal: Deal, scores: tuple[int, ...]) -> tuple[bool, ...]:
    if match.format.limit:
        return tuple(not match.format.puts_out(score) for score in scores)
    if 0 < match.format.deals <= deal.number - (deal.winner is None):
        return tuple(score == max(scores) for score in scores)
    return match.still_in


def _answer_rejoin_offer(match: Match, accept: bool) -> Match:
    seat, waiting, score = match.offered[0], match.offered[1:], match.rejoin_score
    if accept and score is not None:
        *earlier, last = match.results
        match = replace(
            match,
            scores=with_item_replaced(match.scores, seat, score),
            still_in=with_item_replaced(match.still_in, seat, True),
            rejoined=(*match.rejoined, seat),
            results=(*earlier, replace(last, rejoins=(*last.rejoins, (seat, score)))),
        )
    if waiting:
        return replace(match, offered=waiting)
    return replace(match, offered=(), rejoin_score=None, phase=Phase.DEAL)
