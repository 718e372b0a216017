"""Drawings that the Tour's screens share: a stop's arch, stars, goals and a host's speech."""

from collections.abc import Sized

from pygame import FRect, Surface
from pygame.typing import Point

from game.bots.cast import CHARACTERS
from game.progress.tour.route import Stars, most_stars
from game.progress.tour.stops import Round, Stop
from game.ui.kit import art, theme
from game.ui.kit.cache import cached
from game.ui.kit.canvas import Canvas, box
from game.ui.kit.confetti import draw_burst, draw_rays
from game.ui.kit.easing import eased, progress_in
from game.ui.kit.shapes import from_svg_elements
from game.ui.parts.coach_notes import PAPER, PAPER_FOOT, PROMPT_INK
from game.ui.parts.decorations import framed_portrait
from game.words.catalogue import say
from game.words.characters import name_of
from game.words.progress.tour import goal_text, stars_text

ARCH_ASPECT = 1.6
LOCKED_TINT = (112, 96, 104)
PORTRAIT_SIDE = 92
STAR_FACETS = (
    ("#fff3b8", "#f2bc44"),
    ("#ffe484", "#d8961e"),
    ("#f4c04a", "#c88414"),
    ("#e0a228", "#ffdc74"),
    ("#e8ac34", "#fff0a8"),
)


def draw_arch(ui: Canvas, stop: Stop, rect: FRect, is_locked: bool = False) -> None:
    tint = LOCKED_TINT if is_locked else None
    ui.put(art.picture(f"places/{stop.id}", ui.px(rect.w), tint, ARCH_ASPECT), rect.center)


def draw_star(ui: Canvas, centre: Point, side: float, is_won: bool) -> None:
    if is_won:
        ui.put(_star_picture(ui.px(side)), centre)
    else:
        ui.icon("star", centre, side, theme.DIMMED_EDGE)


def draw_arriving_star(ui: Canvas, centre: Point, side: float, share: float) -> None:
    """Draw a star's socket, and the star that drops into it as `share` goes from 0 to 1."""
    draw_star(ui, centre, side, is_won=False)
    if share:
        landed = eased(progress_in(share, 0, 0.45))
        if landed == 1:
            draw_rays(ui, box(centre, side * 1.9, side * 1.9))
        draw_burst(ui, box(centre, side * 3, side * 2.4), progress_in(share, 0.4, 1), 14)
        ui.put_zoomed(_star_picture(ui.px(side)), centre, 2.4 - 1.4 * landed)


@cached
def _star_picture(side: int) -> Surface:
    """A star with a ridge along each point, lit from the top left."""
    tip, left, right = "0 -48", "-14.1 -19.4", "14.1 -19.4"
    points = "".join(
        f'<g transform="rotate({72 * point})"><path d="M0 0L{left}L{tip}Z" fill="{light}"/>'
        f'<path d="M0 0L{tip}L{right}Z" fill="{dark}"/></g>'
        for point, (light, dark) in enumerate(STAR_FACETS)
    )
    rim = "".join(
        f'<path transform="rotate({72 * point})" d="M{left}L{tip}L{right}"/>' for point in range(5)
    )
    return from_svg_elements(
        (side, side),
        f'<g transform="scale({side / 100}) translate(50 54)"><g fill="#8a5410" stroke="#8a5410" '
        f'stroke-width="6" stroke-linejoin="round">{rim}</g>'
        f'<circle r="22" fill="#e8ac3c"/>{points}</g>',
    )


def draw_star_count(ui: Canvas, centre: Point, stars: int, rounds: Sized) -> None:
    text = stars_text(stars, most_stars(rounds))
    width = ui.text(text, (centre[0] + 12, centre[1]), theme.SMALL_LABEL)
    draw_star(ui, (centre[0] - width / 2 - 3, centre[1]), 18, True)


def draw_goals(
    ui: Canvas, room: FRect, round: Round, stars: Stars, style: theme.Style = theme.SMALL
) -> None:
    pitch = room.h / len(stars)
    for line, (goal, is_won) in enumerate(zip(round.goals, stars, strict=True)):
        y, side = room.y + (line + 0.5) * pitch, pitch * 0.72
        draw_star(ui, (room.x + side / 2, y), side, is_won)
        at = room.x + side + 10, y
        text = goal_text(goal)
        with ui.told_as(
            say("Star won: {goal}", goal=text) if is_won else say("For a star: {goal}", goal=text)
        ):
            ui.text(text, at, style, theme.CREAM, "midleft", room.w - side - 10)


def draw_speech(ui: Canvas, room: FRect, speaker: str, words: str, mood: str = "") -> None:
    portrait = f"{speaker}-{mood}" if mood else speaker
    framed_portrait(ui, portrait, (room.x + PORTRAIT_SIDE / 2 + 4, room.centery), PORTRAIT_SIDE)
    paper = FRect(room.x + PORTRAIT_SIDE + 22, room.y, room.w - PORTRAIT_SIDE - 22, room.h)
    ui.panel(paper, PAPER, 16, theme.BRASS, 1.5, PAPER_FOOT)
    width, left = paper.w - 36, paper.x + 18
    top = paper.centery - (ui.height_of(words, width) + 24) / 2
    name = name_of(CHARACTERS[speaker])
    with ui.told_as(f"{name}: {words}"):
        ui.text(name, (left, top + 12), theme.SMALL_LABEL, PROMPT_INK, "midleft")
        ui.paragraph(words, (left, top + 24), width, theme.BODY, theme.DARK)
