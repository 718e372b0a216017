"""Opens the window at the screen that the command asks for, and recovers from unexpected errors."""

import gc
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path

from game.bots.cast import CHARACTERS
from game.play.seating import new_saved_match
from game.play.worker import Worker
from game.progress.statistics import STARTING_RATING
from game.storage import notices
from game.storage.folder import AlreadyOpen, locked, log_error, user_folder
from game.storage.household import Household, take_over_the_window
from game.storage.players import last_player_folder, note_last_player, settings_in
from game.storage.settings import SMALLEST_WINDOW, Settings, Setup
from game.storage.store import Store
from game.ui.app import App
from game.ui.kit.scenery import draw_table_scenery
from game.ui.screens.navigation import open_challenges, take_seat
from game.ui.screens.review.review import Review
from game.ui.screens.title.already_open import AlreadyOpenNotice
from game.ui.screens.title.first_launch import greet_a_newcomer
from game.ui.screens.title.title import Title
from game.ui.start import Start
from game.ui.window import NoDisplay

MAX_RECOVERED_ERRORS = 3


def launch(start: Start) -> None:
    """Run the game, or raise AlreadyOpen if it is already running.

    A replay writes nothing, so it takes no lock and may run beside the game.
    """
    keep_frames_even()
    root = user_folder()
    try:
        with nullcontext() if start.replay else locked(root):
            _run_window(_household(root, start.folder, read_only=start.replay is not None), start)
    except AlreadyOpen:
        _say_already_open(_household(root, None, read_only=True), start)
        raise


def _household(root: Path, folder: Path | None, read_only: bool) -> Household:
    last = last_player_folder(root)
    store = Store(folder or last, read_only=read_only)
    if store.folder != last and not read_only:
        take_over_the_window(store, settings_in(last))
        note_last_player(root, store.folder)
    return Household(root, store)


def _run_window(household: Household, start: Start) -> None:
    worker = Worker()
    try:
        with _opened_app(household, worker, start) as app:
            draw_table_scenery(app.canvas)  # The window would be black while the screen loads.
            app.window.show(app.canvas.items)
            first_screen(app, start)
            app.frame([], 0)
            app.store.open_current()
            worker.warm_up()
            app.sounds.open()
            run_through_errors(app)
    finally:
        worker.close()
        household.close()
        for store in household.with_unsaved_play:
            print(f"rummy: {notices.left_unsaved(store.folder, store.trouble)}", file=sys.stderr)


def _say_already_open(household: Household, start: Start) -> None:
    """Say in a window that the game is running, since a double click gives no terminal."""
    store = household.store
    kept = {name: getattr(store.settings, name) for name in ("language", "large_view", "speech")}
    store.save_settings(Settings(window=SMALLEST_WINDOW, **kept))
    with suppress(NoDisplay), closing(household), _opened_app(household, Worker(), start) as app:
        app.open(AlreadyOpenNotice(app))
        app.run()


@contextmanager
def _opened_app(household: Household, worker: Worker, start: Start) -> Iterator[App]:
    app = App(household, worker, start.overrides)
    try:
        yield app
    finally:
        app.close_window()


def keep_frames_even() -> None:
    sys.setswitchinterval(0.001)  # the saver thread must give way within a fraction of a frame
    gc.freeze()  # or a full collection, which walks every loaded module, would take a whole frame
    gc.set_threshold(40_000, 3, 3)  # so that an idle frame usually collects before a busy one must


def first_screen(app: App, start: Start) -> None:
    if start.replay:
        app.open(Review(app, start.replay.saved.record, start.replay.match.scoreboard))
        return
    title = Title(app)
    app.open(title)
    if start.day:
        title.go_to_day(start.day)
    elif start.attempts:
        open_challenges(app).take(start.attempts)
    elif start.number is None and start.players is None:
        greet_a_newcomer(app)
    else:
        # The same command gives the same match, whatever was played or set up before.
        setup = Setup(players=start.players or Setup().players, opponents=tuple(CHARACTERS))
        name = app.settings.shown_name
        take_seat(app, new_saved_match(setup, name, STARTING_RATING, start.number))


def run_through_errors(app: App) -> None:
    """Run the game, going back to the title after an error. After too many, the next is raised."""
    for _ in range(0 if app.store.read_only else MAX_RECOVERED_ERRORS):
        try:
            app.run()
            return
        except Exception as error:
            message = log_error(app.store.folder, error)
            print(f"rummy: {message}", file=sys.stderr)
            app.scenes.clear()
            app.open(Title(app))
            app.store.notices.append(message)
    app.run()
