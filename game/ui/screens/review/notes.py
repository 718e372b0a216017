"""Draws what the coach says in a review: on a decision, on the deal, and looking back."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect

from game.analysis.value.grading import Grade
from game.coach.values import Hindsight
from game.engine.actions import Drop
from game.engine.match import current_deal
from game.ui.kit import theme
from game.ui.kit.canvas import Canvas
from game.ui.kit.controls import ONCE
from game.ui.kit.pane import BAR_ROOM
from game.ui.kit.reuse import reused
from game.ui.kit.scrolling import scrolling
from game.ui.parts.coach_notes import (
    PAPER,
    PAPER_FOOT,
    PROMPT_INK,
    RIGHT_INK,
    WRONG_INK,
    draw_coach,
)
from game.ui.screens.review.reviewed_deal import Decision, ReviewedDeal
from game.words.catalogue import say, sentences
from game.words.coach.advice import COACH, reasons_text
from game.words.coach.review import (
    GRADE_LABELS,
    hindsight_texts,
    loss_text,
    missed_drop_text,
    play_text,
)

TITLE_HEIGHT, FACE = 34, 40
NOTE_INKS = {
    Grade.BEST: RIGHT_INK,
    Grade.FINE: RIGHT_INK,
    Grade.INACCURACY: PROMPT_INK,
    Grade.MISTAKE: WRONG_INK,
}


def draw_verdict(ui: Canvas, room: FRect, decision: Decision, names: Sequence[str]) -> None:
    _, view, verdict = decision
    title, ink = say(GRADE_LABELS[verdict.grade]), NOTE_INKS[verdict.grade]
    text = reasons_text(verdict.reasons, view, names)
    if verdict.reasons[0].fact.is_advice:
        text = say("I would do the same. “{hint}”", hint=text)
    if verdict.is_fault:
        title = f"{title} · {loss_text(verdict)}" if loss_text(verdict) else title
        if verdict.missed_drop:
            fault, drop, playing_on = (
                reasons_text(reasons, view, names)
                for reasons in (verdict.reasons[:1], verdict.missed_drop[:1], verdict.reasons[1:])
            )
            if_not = bool(playing_on) and sentences(say("If you do not drop:"), playing_on)
            text = sentences(fault, say("My move: “{hint}”", hint=sentences(drop, if_not)))
    elif verdict.missed_drop:
        title, ink = say("A drop was better"), PROMPT_INK
        text = say("My move: “{hint}”", hint=reasons_text(verdict.missed_drop, view, names))
    _draw_paper(ui, room, title, text, ink)


def draw_summary(ui: Canvas, room: FRect, review: ReviewedDeal, names: Sequence[str]) -> None:
    text = say("Reviewing…")
    if review.moments is not None:
        text = _summary(
            review,
            tuple(names),
            ui.settings.language,
            ui.settings.is_by_ear or ui.settings.large_view,
        )
    _draw_paper(ui, room, say(COACH), text, PROMPT_INK)


def draw_hindsight(ui: Canvas, room: FRect, review: ReviewedDeal, names: Sequence[str]) -> None:
    if review.hindsight:
        text = _hindsight_text(review.hindsight, tuple(names), ui.settings.language)
        _draw_hindsight_panel(ui, room, text)


@reused
def _draw_hindsight_panel(ui: Canvas, room: FRect, text: str) -> None:
    panel, style = _fitted(ui, room, text)
    ui.panel(panel, theme.SOLID_PANEL, 16, theme.EDGE, 1)
    title, at = say("Looking back, now that the deal is over"), (panel.x + 14, panel.y + 19)
    ui.tell(f"{title}: {text}", occasion=ONCE)
    with ui.told_as():
        ui.text(title, at, theme.SMALL_LABEL, theme.BRASS_LIGHT, "midleft", panel.w - 28)
        _draw_body(ui, panel, "hindsight", text, style, theme.CREAM)


# Every frame of a drag along the timeline asks for these two texts.
@lru_cache(maxsize=1)
def _hindsight_text(hindsight: Hindsight, names: tuple[str, ...], language: str) -> str:
    return "\n".join(hindsight_texts(hindsight, names))


@lru_cache(maxsize=1)
def _summary(review: ReviewedDeal, names: tuple[str, ...], language: str, has_no_dots: bool) -> str:
    if review.hindsight is None and review.record.players[review.seat].bot is None:
        return say("You sat this deal out.")
    if review.hindsight is None:
        return say("{name} sat this deal out.", name=names[review.seat])
    turns, deal = [each.turn for each in review.moments or ()], current_deal(review.steps[-1].match)
    play = play_text(turns, len(review.decisions))
    if deal.winner is not None and deal.winner != review.seat:
        play = sentences(say("{name} won this deal.", name=names[deal.winner]), play)
    elif deal.winner is not None and review.record.players[review.seat].bot is None:
        play = sentences(say("You won this deal."), play)
    if (drop := review.drop_decision) and drop.verdict.move != Drop():
        hint = reasons_text(drop.verdict.missed_drop, drop.view, names)
        return sentences(bool(review.moments) and play, missed_drop_text(drop.turn, hint))
    onward = say("Each dot below is one of your moves. “My next move” goes through them.")
    if has_no_dots:
        onward = say("“My next move” goes through your moves, one by one.")
    return sentences(play, bool(review.decisions) and onward)


@reused
def _draw_paper(ui: Canvas, room: FRect, title: str, text: str, ink: theme.Colour) -> None:
    paper, style = _fitted(ui, room, text)
    ui.panel(paper, PAPER, 16, ink, 2, fade_to=PAPER_FOOT)
    draw_coach(ui, (paper.x + 30, paper.y + 14), FACE - 6)
    coach = say(COACH)
    is_summary = title == coach  # It comes back between moves, and need not be heard again.
    ui.tell("" if is_summary else title)
    ui.tell(f"{coach}: {text}", occasion=ONCE if is_summary else None)
    with ui.told_as():
        at = paper.x + 58, paper.y + 20
        ui.text(title, at, theme.SMALL_LABEL, ink, "midleft", paper.w - 66)
        _draw_body(ui, paper, "note", text, style, theme.DARK)


def _fitted(ui: Canvas, room: FRect, text: str) -> tuple[FRect, theme.Style]:
    """A panel at the bottom of `room`, and the largest style that needs no scrolling, if any."""
    width, margins = room.w - 20 - BAR_ROOM, TITLE_HEIGHT + 10
    styles = theme.Style(16), theme.SMALL, theme.Style(14)
    fits = (style for style in styles if ui.height_of(text, width, style) + margins <= room.h)
    style = next(fits, styles[-1])
    whole_lines = (room.h - margins) // ui.pitch_of(style) * ui.pitch_of(style)
    height = min(ui.height_of(text, width, style), whole_lines) + margins
    return room.move_to(h=height, bottom=room.bottom), style


def _draw_body(
    ui: Canvas, panel: FRect, name: str, text: str, style: theme.Style, ink: theme.Colour
) -> None:
    body = FRect(panel.x + 14, panel.y + TITLE_HEIGHT, panel.w - 20, panel.h - TITLE_HEIGHT - 8)
    width = body.w - BAR_ROOM
    height = ui.height_of(text, width, style)
    with scrolling(ui, body, name, height, show=(0, 0), subject=text) as content:
        ui.paragraph(text, content.topleft, width, style, ink)
