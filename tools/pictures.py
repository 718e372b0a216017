"""Make the README's screenshots and its animation of a drag: python -m tools.pictures"""

import tempfile
from pathlib import Path

from tools.harness.driver import Driver  # first: it picks the video driver

# isort: split
import pygame
from PIL import Image, ImageDraw
from pygame import Vector2

from game.coach.practice.staging import worked_example
from game.engine.actions import Draw, Pile
from game.engine.match import view_of
from game.engine.rules import Rules
from game.engine.solver import best_arrangement
from game.engine.view import Phase, Status
from tools.project import ROOT
from tools.samples.matches import fill_history, first_to_reach, new_record, played_until

FOLDER = ROOT / "docs" / "pictures"
ALL_STAY_IN = Rules(dropping=False)
FILM_FRAME = 0.04
POINTER = ((0, 0), (0, 17), (4, 13), (7, 20), (10, 19), (7, 12), (12, 12))


def snapshot(game):
    surface = game.app.window.surface
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def is_photogenic(match):
    if not (match.results and (match.turn, match.phase) == (0, Phase.DRAW)):
        return False
    view = view_of(match, 0)
    hand = best_arrangement(view.hand, view.wild)
    return (
        view.turns > 8
        and set(view.statuses) == {Status.PLAYING}
        and len(hand.groups) > 3
        and hand.groups[2].points == 0
    )


def is_won_at_a_full_table(match):
    deal = match.deal
    return deal and deal.winner == 0 and deal.face_down and set(deal.statuses) == {Status.PLAYING}


def screenshots(game):
    yield "title"
    game.sit(first_to_reach(is_photogenic, players=5, rules=ALL_STAY_IN))
    game.play(Draw(Pile.CLOSED))
    for name in ("Arrange", "Hint"):
        game.button(name)
    game.move((0, 0))
    yield "table"
    game.app.change_settings(language="hi")
    yield "hindi"
    game.app.change_settings(language="en", large_view=True)
    yield "large-view"
    game.app.change_settings(large_view=False)
    game.sit(first_to_reach(is_won_at_a_full_table, players=5, rules=ALL_STAY_IN))
    yield "showdown"
    game.sit(played_until(new_record(3, players=4), lambda match: match.results, "beginner"))
    game.wait(1)
    game.button("Review")
    game.settle()
    game.button("All hands")
    game.move((0, 0))
    yield "review"
    game.app.go_home()
    game.settle()
    game.button("tour")
    game.move((0, 0))
    yield "tour"


def film(game):
    """The first turn of the worked example."""
    frames = []

    def glide(end, seconds):
        start, steps = Vector2(game.pointer) / game.app.window.scale, round(seconds / FILM_FRAME)
        for step in range(1, steps + 1):
            game.move(start.smoothstep(end, step / steps))
            game.frame(seconds=FILM_FRAME - 1 / 60)
            frames.append(snapshot(game))
            outline = [tuple(Vector2(game.pointer) + corner) for corner in POINTER]
            ImageDraw.Draw(frames[-1]).polygon(outline, "white", "black")

    def drag(start, end):
        glide(start, 0.5)
        game.press(start)
        glide(end, 0.9)
        glide(end, 0.5)
        game.release()
        glide(end, 0.5)

    game.stage(worked_example())
    game.wait_for_turn()
    pile = game.table.layout.open.center
    game.move((900, 300))
    drag(pile, game.spot("KC") + Vector2(70, -20))
    drag(game.spot("AD"), pile)
    palette = frames[len(frames) // 3].quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=2)
    return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def main():
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as home:
        fill_history(Path(home), 6)
        with Driver(Path(home), (1600, 900), remarks=False) as game:
            for name in screenshots(game):
                game.wait(3)
                game.settle()
                snapshot(game).save(FOLDER / f"{name}.webp", quality=90)
            game.resize((960, 600))
            first, *rest = film(game)
    first.save(
        FOLDER / "drag.gif", save_all=True, append_images=rest, duration=FILM_FRAME * 1000, loop=0
    )


if __name__ == "__main__":
    main()
