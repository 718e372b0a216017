"""The ways to the table, for free play, the Tour and the daily deal, and the ways on from it."""

from datetime import date
from functools import partial

from game.engine.match import Match
from game.play.ledger import MatchRecorder
from game.play.live import LiveMatch
from game.play.rivals import Bots
from game.play.seating import new_saved_match
from game.progress.daily import new_daily_match
from game.progress.overview import Progress
from game.progress.statistics import STARTING_RATING, Statistics, load_statistics
from game.progress.tour.route import new_tour_match, round_of, stars_of
from game.progress.tour.stops import ROUNDS, Round
from game.storage.match_kinds import DailyDeal, FreePlay, TourMatch
from game.storage.saved_match import OpenMatch, SavedMatch
from game.storage.settings import Setup
from game.storage.summary import Summary, summarise
from game.ui.dialog import Answer, Confirm
from game.ui.kit.widgets import Press
from game.ui.parts.stored_matches import OPENING_JOB, open_stored
from game.ui.scene import Host, Scene
from game.ui.screens.daily.calendar import DailyPage
from game.ui.screens.daily.result import DailyResult
from game.ui.screens.learn.learn import Learn
from game.ui.screens.match.introduction import Introduction
from game.ui.screens.match.match_end import MatchEnd
from game.ui.screens.match.match_mode import MatchMode
from game.ui.screens.review.replay import Replay
from game.ui.screens.tour.greeting import Greeting
from game.ui.screens.tour.result import TourResult
from game.ui.screens.tour.tour_map import TourPage
from game.ui.table.controller import Table
from game.ui.table.dialogs.scores import Scores
from game.words.catalogue import say
from game.words.table.questions import before_leaving_unfinished

FIRST_MATCH = Setup(opponents=("gopal", "hema"))


def table_for(app: Host, live: LiveMatch, introduction: Introduction | None = None) -> Table:
    show_end = partial(_show_end, app, live)
    return MatchMode(app, live, partial(open_lessons, app), show_end, introduction).table


def take_seat(
    app: Host,
    saved: SavedMatch,
    match: Match | None = None,
    introduction: Introduction | None = None,
) -> None:
    """Make this the match in progress, and go to its table."""
    app.go_home()
    if saved.kind == FreePlay():
        app.change_settings(last_free_match=saved.id, free_match_ended=False)
    recorder, rivals = MatchRecorder(saved, match, app.store), Bots(app.worker)
    live = LiveMatch(recorder, rivals, tidy=lambda: app.settings.tidy_hand)
    table = table_for(app, live, introduction)
    if not saved.record.actions:
        table.play_opening()
    app.open(table)


def resume(scene: Scene, brief: Summary) -> None:
    open_stored(scene, brief, lambda found: take_seat(scene.app, *found))


def open_lessons(app: Host) -> Learn:
    """The last of them leads into a first match, with the coach at hand."""

    def first_match() -> None:
        saved = new_saved_match(FIRST_MATCH, app.settings.shown_name, STARTING_RATING, None)
        take_seat(app, saved, introduction=Introduction())

    learn = Learn(app, partial(ask_before_leaving, app, first_match))
    app.open(learn)
    return learn


def start_match(scene: Scene, setup: Setup, number: int | None = None) -> None:
    """Start once the worker has worked out the rating, which picks any unnamed opponents."""
    app = scene.app

    def seat(statistics: Statistics) -> None:
        take_seat(app, new_saved_match(setup, app.settings.shown_name, statistics.rating, number))

    def find_rating() -> None:
        job = app.worker.run_long(load_statistics, app.store.folder, app.store.in_memory())
        scene.when_done(job, seat, OPENING_JOB)

    ask_before_leaving(app, find_rating)


def ask_before_leaving(app: Host, go_on: Press, for_match: str = "") -> None:
    """Go on to another free match, once the player agrees to put an unfinished one away."""
    unfinished = app.store.unfinished
    is_in_the_way = (
        unfinished and unfinished.saved.kind == FreePlay() and unfinished.saved.id != for_match
    )
    if is_in_the_way or app.store.opening:
        app.open(Confirm(app, before_leaving_unfinished(), go_on))
    else:
        go_on()


def open_tour(app: Host) -> None:
    app.go_home()
    app.open(TourPage(app, play_round))


def play_round(scene: Scene, round: Round, progress: Progress) -> None:
    if unfinished := progress.unfinished.get(TourMatch(round.id)):
        resume(scene, unfinished)
    else:
        _greet(scene.app, round)


def _greet(app: Host, round: Round) -> None:
    def start() -> None:
        # The Tour's first match introduces Arrange and Review. Hint would cost a star.
        introduction = Introduction(left_out=["hint"]) if round is ROUNDS[0] else None
        take_seat(app, new_tour_match(round, app.settings.shown_name), introduction=introduction)

    app.open(Greeting(app, round, start))


def open_calendar(app: Host, day: date | None = None) -> None:
    app.go_home()
    app.open(DailyPage(app, play_day, day))


def play_day(scene: Scene, day: date, progress: Progress) -> None:
    """Start it, take it up again, or show its result: the first attempt is the only one."""
    app, attempt = scene.app, progress.days.get(day)
    if attempt is None:
        take_seat(app, new_daily_match(day, app.settings.shown_name))
    elif attempt.resumable:
        resume(scene, attempt)
    else:
        open_stored(scene, attempt, partial(_show_day, app, day))


def _show_day(app: Host, day: date, played: OpenMatch) -> None:
    app.open(DailyResult(app, day, played, partial(open_calendar, app, day)))


def _show_end(app: Host, live: LiveMatch) -> None:
    played, record, board = live.recorder.played, live.record, live.scoreboard
    if isinstance(kind := played.saved.kind, DailyDeal):
        _show_day(app, kind.day, played)
        return
    sheet = partial(Scores, app, live.players, board, live.seat, record.number)
    scores = Answer("scores", say("Scores"), lambda: app.open(sheet()))
    if round := round_of(kind):
        last_deal = partial(Replay, app, record, board, len(board.results) - 1)
        review = Answer("review", say("Review"), lambda: app.open(last_deal()))
        _show_stars(app, round, summarise(played), review, scores)
        return
    again = Setup(
        format=record.format,
        rules=record.rules,
        players=len(record.players),
        opponents=tuple(player.bot for player in record.players if player.bot),
    )

    def take_up_again() -> None:
        app.change_settings(free_match_ended=False)
        app.scene.close()

    app.change_settings(last_free_match=played.saved.id, free_match_ended=True)
    home = Answer("title-screen", say("Title screen"), app.go_home)
    play_again = Answer("play-again", say("Play again"), lambda: start_match(app.scene, again))
    play_on = Answer("play-on", say("Play on"), take_up_again)
    buttons = [play_again, scores, home] if played.is_over else [home, scores, play_on]
    app.open(MatchEnd(app, live, played.saved.id, record.number, buttons))


def _show_stars(app: Host, round: Round, match: Summary, *looks_back: Answer) -> None:
    on = Answer("the-tour", say("The Tour"), partial(open_tour, app))
    again = Answer("try-again", say("Try again"), partial(_greet, app, round))
    if stars_of(round, match)[0]:
        label = say("The Tour") if round is ROUNDS[-1] else say("Go on")
        ways = [on._replace(label=label), again._replace(label=say("Play again")), *looks_back]
    else:
        ways = [again, on, *looks_back]
    app.open(TourResult(app, round, match, ways))
