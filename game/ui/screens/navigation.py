"""Starts and resumes free play, Tour matches and contests, and opens their result screens."""

from datetime import date
from functools import partial

from msgspec.structs import replace

from game.engine.match import Match
from game.play.live import LiveMatch
from game.play.recorder import MatchRecorder
from game.play.rivals import Bots
from game.play.seating import new_saved_match, setup_of
from game.progress.daily import new_daily_match
from game.progress.overview import Progress
from game.progress.statistics import STARTING_RATING, Statistics, load_statistics
from game.progress.tour.route import new_tour_match, round_of, stars_of
from game.progress.tour.stops import ROUNDS, Round
from game.storage.help_levels import UNAIDED, help_in
from game.storage.match_kinds import DailyDeal, FreePlay, TourMatch
from game.storage.saved_match import OpenMatch, SavedMatch
from game.storage.settings import Setup
from game.storage.summary import Summary, summarise
from game.ui.dialog import Answer, Confirm
from game.ui.kit.widgets import Press
from game.ui.parts.stored_matches import OPENING_JOB, open_stored
from game.ui.scene import Host, Scene
from game.ui.screens.check_hand import CheckHand
from game.ui.screens.contest.calendar import DailyPage
from game.ui.screens.contest.challenges import Challenges, Ways
from game.ui.screens.contest.result import ContestResult
from game.ui.screens.learn.learn import Learn
from game.ui.screens.match.introduction import Introduction
from game.ui.screens.match.match_end import MatchEnd
from game.ui.screens.match.match_mode import MatchMode
from game.ui.screens.review.review import Review
from game.ui.screens.rules.rules import RulesPage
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
    if not saved.record.actions:
        saved = replace(saved, unaided=help_in(app.settings) == UNAIDED)
    recorder, rivals = MatchRecorder(saved, match, app.store), Bots(app.worker)
    live = LiveMatch(recorder, rivals, tidy=lambda: app.settings.tidy_hand)
    table = table_for(app, live, introduction)
    if not saved.record.actions:
        table.play_opening()
    app.open(table)


def resume(scene: Scene, summary: Summary) -> None:
    open_stored(scene, summary, lambda found: take_seat(scene.app, *found))


def open_lessons(app: Host) -> Learn:
    """Open the Learn screen. Its course leads into a first match with the coach's notes."""

    def first_match() -> None:
        saved = new_saved_match(FIRST_MATCH, app.settings.shown_name, STARTING_RATING, None)
        take_seat(app, saved, introduction=Introduction())

    setup = app.settings.setup
    references = (
        Answer("rules", say("Rules"), lambda: app.open(RulesPage(app, setup.rules, setup.format))),
        Answer("check-a-hand", say("Check a hand"), lambda: app.open(CheckHand(app))),
    )
    learn = Learn(app, partial(ask_before_leaving, app, first_match), references)
    app.open(learn)
    return learn


def start_match(scene: Scene, setup: Setup, number: int | None = None) -> None:
    """Start a free match once the worker has the rating, which picks any unchosen opponents."""
    app = scene.app

    def seat(statistics: Statistics) -> None:
        take_seat(app, new_saved_match(setup, app.settings.shown_name, statistics.rating, number))

    def find_rating() -> None:
        job = app.worker.run_long(load_statistics, app.store.folder, app.store.in_memory())
        scene.when_done(job, seat, OPENING_JOB)

    ask_before_leaving(app, find_rating)


def ask_before_leaving(app: Host, go_on: Press, for_match: str = "") -> None:
    """Call `go_on`, but ask first if that would set aside an unfinished free match."""
    unfinished = app.store.unfinished
    saved = unfinished.saved if unfinished else None
    if (saved and saved.kind == FreePlay() and saved.id != for_match) or app.store.opening:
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
        _open_greeting(scene.app, round)


def _open_greeting(app: Host, round: Round) -> None:
    def start() -> None:
        # The first match introduces Arrange and Review, but not Hint, which would cost a star.
        introduction = Introduction(left_out=["hint"]) if round is ROUNDS[0] else None
        take_seat(app, new_tour_match(round, app.settings.shown_name), introduction=introduction)

    app.open(Greeting(app, round, start))


def open_calendar(app: Host, day: date | None = None) -> None:
    app.go_home()
    app.open(DailyPage(app, play_day, day))


def play_day(scene: Scene, day: date, progress: Progress) -> None:
    """Start or resume that day's deal, or show its result. Each day allows only one attempt."""
    app, attempt = scene.app, progress.days.get(day)
    if attempt is None:
        take_seat(app, new_daily_match(day, app.settings.shown_name))
    elif attempt.resumable:
        resume(scene, attempt)
    else:
        open_stored(scene, attempt, partial(_show_contest_result, app))


def open_challenges(app: Host) -> Challenges:
    def go_on(played: OpenMatch, note: str) -> None:
        if played.is_over:
            app.open(ContestResult(app, played, partial(open_challenges, app), note=note))
        else:
            take_seat(app, *played)

    app.go_home()
    app.open(page := Challenges(app, Ways(partial(take_seat, app), go_on)))
    return page


def _show_contest_result(app: Host, played: OpenMatch, is_new: bool = False) -> None:
    back: Press = partial(open_challenges, app)
    if isinstance(kind := played.saved.kind, DailyDeal):
        back = partial(open_calendar, app, kind.day)
    app.open(ContestResult(app, played, back, is_new))


def _show_end(app: Host, live: LiveMatch) -> None:
    played, record, board = live.recorder.played, live.record, live.scoreboard
    if (kind := played.saved.kind).is_contest:
        _show_contest_result(app, played, is_new=True)
        return
    number = record.number if played.shows_number else None
    sheet = partial(Scores, app, live.players, board, live.seat, number)
    scores = Answer("scores", say("Scores"), lambda: app.open(sheet()))
    if round := round_of(kind):
        last_deal = partial(Review, app, record, board, len(board.results) - 1)
        review = Answer("review", say("Review"), lambda: app.open(last_deal()))
        _show_tour_result(app, round, live, review, scores)
        return
    same_setup = setup_of(record)

    def resume_match() -> None:
        app.change_settings(free_match_ended=False)
        app.scene.close()

    app.change_settings(last_free_match=played.saved.id, free_match_ended=True)
    home = Answer("title-screen", say("Title screen"), app.go_home)
    play_again = Answer("play-again", say("Play again"), lambda: start_match(app.scene, same_setup))
    play_on = Answer("play-on", say("Play on"), resume_match)
    buttons = [play_again, scores, home] if played.is_over else [home, scores, play_on]
    app.open(MatchEnd(app, live, played.saved.id, number, buttons))


def _show_tour_result(app: Host, round: Round, live: LiveMatch, *others: Answer) -> None:
    match = summarise(live.recorder.played)
    to_tour = Answer("the-tour", say("The Tour"), partial(open_tour, app))
    again = Answer("try-again", say("Try again"), partial(_open_greeting, app, round))
    if stars_of(round, match)[0]:
        label = say("The Tour") if round is ROUNDS[-1] else say("Go on")
        buttons = [to_tour._replace(label=label), again._replace(label=say("Play again")), *others]
    else:
        buttons = [again, to_tour, *others]
    app.open(TourResult(app, round, match, live, buttons))
