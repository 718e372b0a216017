"""Compares two plays of a contest's cards, turn by turn."""

from itertools import pairwise
from typing import NamedTuple

from pygame import FRect

from game.engine.actions import Declare, Draw, Move, Pile
from game.engine.deal import Deal
from game.engine.groups import Kind, judge
from game.engine.match import Match, current_deal, view_of
from game.engine.record import FinishedDeals, Record, replay
from game.engine.view import Phase
from game.hand.shown_hands import laid_hand
from game.hand.sorting import tidied
from game.ui.kit import theme
from game.ui.kit.canvas import CHIP, Canvas, box
from game.ui.kit.widgets import pager
from game.ui.parts.laid_hand import draw_laid_hand
from game.ui.parts.list_row import draw_list_row
from game.ui.parts.stepper import draw_stepper
from game.ui.scene import Host
from game.ui.screens.contest.places import Row
from game.ui.screens.review.stepped_page import SteppedPage
from game.words.cards import card_text, group_label, until_text, wild_text
from game.words.catalogue import say, sentences
from game.words.characters import name_of
from game.words.coach.moves import move_text
from game.words.results.outcomes import brief_reason


class _Turn(NamedTuple):
    deal: Deal
    moves: str


class _Play(NamedTuple):
    record: Record
    deals: FinishedDeals
    scored: list[int]
    """The indexes of the deals that count. A void deal is dealt again, and is not compared."""


def _play_of(record: Record) -> _Play:
    match = replay(record)
    scored = [at for at, result in enumerate(match.results) if result.deal.winner is not None]
    return _Play(record, FinishedDeals(record, match), scored)


def _hands_by_turn(record: Record, deals: FinishedDeals, deal_index: int) -> list[_Turn]:
    """The first seat's hand as dealt, after each of its turns, and at the end."""
    steps, moves = deals.steps(deal_index), []
    turns = [_Turn(current_deal(steps[0].match), say("The cards were dealt"))]
    for before, after in pairwise(steps):
        if before.match.turn == 0:
            moves.append(_describe_move(record.move_at(before), before.match, after.match))
        if moves and after.match.phase is not Phase.DISCARD:
            text = say("Turn {turn}: {move}", turn=len(turns), move=", ".join(moves))
            turns.append(_Turn(current_deal(after.match), text))
            moves = []
    last = current_deal(steps[-1].match)
    points = abs(last.score_changes[0])
    if last.winner == 0:
        return [*turns, _Turn(last, say("Won the deal, and collected {points}", points=points))]
    why = brief_reason(outcome, last.rules) if (outcome := last.outcomes[0]) else ""
    return [
        *turns,
        _Turn(last, say("Lost the deal and paid {points} · {why}", points=points, why=why)),
    ]


def _describe_move(move: Move, before: Match, after: Match) -> str:
    view, drawn = view_of(before, 0), view_of(after, 0).drawn
    if move == Draw(Pile.CLOSED) and drawn:
        open_card = card_text(view.open_pile[-1])
        return say("passed over {open}, drew {card}", open=open_card, card=card_text(drawn))
    if isinstance(move, Declare):
        return say("declared with {card} face down", card=card_text(move.card))
    return move_text(move, view)


class SideBySide(SteppedPage):
    def __init__(self, app: Host, first: Row, second: Row) -> None:
        super().__init__(app)
        self.rows, records = (first, second), [*filter(None, (first.record, second.record))]
        self.plays = [*map(_play_of, records)]
        gaps = [abs(one - other) for one, other in zip(first.nets, second.nets, strict=False)]
        self.open_deal(gaps.index(max(gaps)))  # Start where the two differ most.

    def open_deal(self, deal: int) -> None:
        self.deal, self.at = deal, 0
        self.turns = [
            _hands_by_turn(play.record, play.deals, play.scored[deal]) for play in self.plays
        ]
        self.last = max(map(len, self.turns)) - 1

    def draw(self, ui: Canvas) -> None:
        room = self.frame(ui, say("The same cards"), focus_back=False)
        deal, y = self.turns[0][0].deal, room.y - 40
        with ui.told_as():
            ui.chip(deal.turned, box((room.right - 620, y), *CHIP), deal.wild)
        ui.text(wild_text(deal.wild), (room.right - 588, y), theme.BODY, theme.MUTED, "midleft")
        ui.text(say("Deal"), (room.right - 256, y), theme.BODY, theme.MUTED, "midright")
        deals = min(len(play.scored) for play in self.plays)
        pager(ui, (room.right - 120, y), "deal", self.deal, deals, self.open_deal)
        for index, (row, turns) in enumerate(zip(self.rows, self.turns, strict=True)):
            board = FRect(room.x, room.y + index * 290, room.w, 280)
            _draw_play(ui, board, row, turns[min(self.at, len(turns) - 1)])
        rival = name_of(self.plays[0].record.players[1])
        note = sentences(
            say("Until it is laid down, a hand is shown in its best groups."),
            say("{name} may have discarded differently against each player.", name=rival),
        )
        ui.text(note, (room.centerx, room.y + 592), theme.SMALL, theme.MUTED, room=room.w)
        draw_stepper(ui, room.move_to(h=44, bottom=room.bottom), self.at, self.last, self.go_to)


def _draw_play(ui: Canvas, board: FRect, row: Row, turn: _Turn) -> None:
    draw_list_row(ui, board)
    y, name = board.y + 44, row.name
    ui.player(row.player, (board.x + 50, y), 60)
    ui.text(name, (board.x + 94, y), theme.HEADING, anchor="midleft", room=150)
    ui.text(turn.moves, (board.x + 256, y - 8), theme.LABEL, theme.GOLD, "midleft", board.w - 280)
    cards = FRect(board.x + 20, board.y + 86, board.w - 40, board.h - 100)
    groups, wild = laid_hand(turn.deal, 0)
    # A code does not keep the order of a friend's cards, so both hands are put in one order.
    in_order = tuple(sorted(tuple(sorted(group.cards)) for group in groups))
    hand = judge(tidied(in_order, wild, turn.deal.rules), wild, turn.deal.rules)
    if waiting := next((each for each in hand.groups if each.waits_for and each.points), None):
        why = f"{group_label(waiting)} {until_text(waiting, turn.deal.rules)}"
        ui.text(why, (board.x + 256, y + 24), theme.TINY, theme.CORAL, "midleft", board.w - 280)
    draw_laid_hand(ui, cards, sorted(hand.groups, key=lambda each: each.kind is Kind.LOOSE), wild)
