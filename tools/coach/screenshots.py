"""Hints and reviews as pictures, for a reader to judge: python -m tools.coach.screenshots FOLDER

Each sheet has four tables. `before-N` has them without the hint, so that the reader can write down
a move first, and `after-N` with it. A review that opens on a move also has `review-N-before`, which
shows that moment without the coach.
"""

import argparse
import tempfile
from pathlib import Path
from random import Random

from tools.harness.driver import Driver  # This comes first, since it picks the video driver.

# isort: split
import pygame
from msgspec.structs import replace

from game.engine.record import replay
from game.hand.reading import read_ungrouped
from game.ui.screens.review.review import Review
from game.ui.table.tips import UNRATING
from tools.samples.decisions import finished_deal, first_seats_decisions

SIZE, PER_SHEET, SHARE_TAKEN = (960, 600), 4, 0.15
REVIEW_SIZE = (1440, 900)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--hints", type=int, default=100)
    parser.add_argument("--reviews", type=int, default=15)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--language", default="en")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    rng = Random(args.seed)
    with (
        tempfile.TemporaryDirectory() as home,
        Driver(Path(home), SIZE, language=args.language) as game,
    ):
        game.app.change_settings(animation="off", tips=False, tips_given=(UNRATING,))
        save_hints(game, rng, args.hints, args.folder)
        game.resize(REVIEW_SIZE)
        for number in range(1, args.reviews + 1):
            save_review(game, rng, args.folder, number)


def save_hints(game: Driver, rng: Random, count: int, folder: Path) -> None:
    positions, (width, height) = (
        first_seats_decisions(rng, SHARE_TAKEN, SHARE_TAKEN, PER_SHEET),
        SIZE,
    )
    for number in range(1, count // PER_SHEET + 1):
        sheets = {name: pygame.Surface((2 * width, 2 * height)) for name in ("before", "after")}
        for index in range(PER_SHEET):
            record, view = next(positions)
            at = index % 2 * width, index // 2 * height
            game.sit(record, read_ungrouped(view.hand, view.wild, view.rules).best.groups, ())
            game.settle()
            sheets["before"].blit(game.app.window.surface, at)
            game.button("hint")
            game.table.effects.clear_toast()
            game.lay_out_anew()
            game.settle()
            sheets["after"].blit(game.app.window.surface, at)
        for name, sheet in sheets.items():
            pygame.image.save(sheet, folder / f"{name}-{number:02}.png")


def save_review(game: Driver, rng: Random, folder: Path, number: int) -> None:
    record = finished_deal(rng)
    game.app.go_home()
    review = Review(game.app, record, replay(record).scoreboard)
    game.app.open(review)
    game.settle()
    game.screenshot(folder / f"review-{number:02}.png")
    if review.decision:
        played = record.actions[: review.steps[review.at].played]
        game.sit(replace(record, actions=played), review.state.groups, ())
        game.wait(4)
        game.screenshot(folder / f"review-{number:02}-before.png")


if __name__ == "__main__":
    main()
