"""Opens the window on the right screen, and survives an unexpected error."""

import gc
import sys

from game.bots.cast import CHARACTERS
from game.play.match_file import SavedMatch
from game.play.seating import new_saved_match
from game.play.settings import Setup
from game.play.statistics import STARTING_RATING
from game.play.store import Store, user_folder
from game.play.worker import Worker
from game.ui.app import App
from game.ui.screens.match import take_seat
from game.ui.screens.replay import Replay
from game.ui.screens.title import Title

MOST_ERRORS = 3


def launch(number: int | None, players: int | None, replay: SavedMatch | None) -> int:
    keep_frames_even()
    store, worker = Store(user_folder()), Worker()
    try:
        app = App(store, worker)
        first_screen(app, number, players, replay)
        app.frame([], 0)
        worker.warm_up()
        app.sounds.open()
        status = run_through_errors(app)
        app.window.close()
        return status
    finally:
        store.close()
        worker.close()


def keep_frames_even() -> None:
    sys.setswitchinterval(0.001)  # the saver thread must give way within a fraction of a frame
    gc.freeze()  # or a full collection, which walks every loaded module, would take a whole frame


def first_screen(
    app: App, number: int | None, players: int | None, replay: SavedMatch | None
) -> None:
    if replay:
        app.open(Replay(app, replay))
        return
    title = Title(app)
    app.open(title)
    if number is None and players is None:
        title.offer_lessons_once()
        return
    # The same command gives the same match, whatever was played or set up before.
    setup = Setup(players=players or Setup().players, opponents=tuple(CHARACTERS))
    take_seat(app, new_saved_match(setup, app.settings.shown_name, STARTING_RATING, number))


def run_through_errors(app: App) -> int:
    """Every action is already with the saver, so after an error it only remains to say so."""
    for _ in range(MOST_ERRORS):
        try:
            app.run()
            return 0
        except Exception as error:
            app.store.wait()
            message = app.store.log_error(error)
            print(f"rummy: {message}", file=sys.stderr)
            app.scenes.clear()
            app.open(Title(app))
            app.store.notices.append(message)
    return 1
