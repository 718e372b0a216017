"""Opens the window at the screen that the command asks for, and recovers from unexpected errors."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, nullcontext, suppress
from datetime import date

from game.bots.cast import CHARACTERS
from game.play.seating import new_saved_match
from game.play.worker import Worker
from game.progress.statistics import STARTING_RATING
from game.storage import notices
from game.storage.folder import AlreadyOpen, locked, log_error, user_folder
from game.storage.saved_match import OpenMatch
from game.storage.settings import SMALLEST_WINDOW, Settings, Setup
from game.storage.store import Store
from game.ui.app import App
from game.ui.kit.scenery import draw_table_scenery
from game.ui.screens.navigation import take_seat
from game.ui.screens.review.review import Review
from game.ui.screens.title.already_open import AlreadyOpenNotice
from game.ui.screens.title.first_launch import ChooseLanguage, ask_if_they_know_rummy
from game.ui.screens.title.title import Title
from game.ui.window import NoDisplay

MAX_RECOVERED_ERRORS = 3


def launch(
    number: int | None,
    players: int | None,
    replay: OpenMatch | None,
    day: date | None,
    language: str | None,
) -> None:
    """Run the game, or raise AlreadyOpen if it is already running.

    A replay writes nothing, so it takes no lock and may run beside the game.
    """
    keep_frames_even()
    folder = user_folder()
    try:
        with nullcontext() if replay else locked(folder):
            store = Store(folder, read_only=replay is not None)
            _run_window(
                store, language, lambda app: first_screen(app, number, players, replay, day)
            )
    except AlreadyOpen:
        _say_already_open(Store(folder, read_only=True), language)
        raise


def _run_window(
    store: Store, language: str | None, open_first_screen: Callable[[App], object]
) -> None:
    worker = Worker()
    try:
        with _opened_app(store, worker, language) as app:
            draw_table_scenery(app.canvas)  # The window would be black while the screen loads.
            app.window.show(app.canvas.items)
            open_first_screen(app)
            app.frame([], 0)
            store.open_current()
            worker.warm_up()
            app.sounds.open()
            run_through_errors(app)
    finally:
        worker.close()
        store.close()
        if store.has_unsaved_play:
            print(f"rummy: {notices.left_unsaved(store.folder, store.trouble)}", file=sys.stderr)


def _say_already_open(store: Store, language: str | None) -> None:
    """Say in a window that the game is running, since a double click gives no terminal."""
    store.save_settings(Settings(language=store.settings.language, window=SMALLEST_WINDOW))
    with suppress(NoDisplay), closing(store), _opened_app(store, Worker(), language) as app:
        app.open(AlreadyOpenNotice(app))
        app.run()


@contextmanager
def _opened_app(store: Store, worker: Worker, language: str | None) -> Iterator[App]:
    app = App(store, worker, language)
    try:
        yield app
    finally:
        app.close_window()


def keep_frames_even() -> None:
    sys.setswitchinterval(0.001)  # the saver thread must give way within a fraction of a frame
    gc.freeze()  # or a full collection, which walks every loaded module, would take a whole frame


def first_screen(
    app: App,
    number: int | None,
    players: int | None,
    replay: OpenMatch | None,
    day: date | None = None,
) -> None:
    if replay:
        app.open(Review(app, replay.saved.record, replay.match.scoreboard))
        return
    title = Title(app)
    app.open(title)
    if day:
        title.go_to_day(day)
    elif number is None and players is None:
        greet_a_newcomer(app)
    else:
        # The same command gives the same match, whatever was played or set up before.
        setup = Setup(players=players or Setup().players, opponents=tuple(CHARACTERS))
        take_seat(app, new_saved_match(setup, app.settings.shown_name, STARTING_RATING, number))


def greet_a_newcomer(app: App) -> None:
    if app.settings.lessons_offered:
        return
    if app.language_override:
        ask_if_they_know_rummy(app)
    else:
        app.open(ChooseLanguage(app))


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
