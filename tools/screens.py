"""Capture every screen and dialog at six window sizes: python -m tools.screens FOLDER

Text that leaves the window, is cut short, or lies on other text is reported as well. With
--made-up the screens are in the test language, and what is reported is text that stayed English.
With --large-view, text and targets that are too small are reported too.
"""

import argparse
import sys
import tempfile
from contextlib import nullcontext
from functools import cache
from itertools import count, takewhile
from pathlib import Path

from game.engine.actions import Discard
from game.engine.scoreboard import Player
from game.play.seating import new_saved_match
from game.play.simulation.autoplay import autoplay
from game.progress.contest import DEALS, Attempt, Terms, new_contest
from game.storage.match_kinds import Challenge
from game.storage.saved_match import SavedMatch
from game.ui.screens.navigation import open_challenges
from tools.harness.driver import Driver  # first: it picks the video driver
from tools.samples.matches import new_record

# isort: split
from unittest.mock import patch

from msgspec.structs import replace

from game.coach.lessons import course, lessons
from game.coach.practice.exercises import MakeMove
from game.coach.practice.staging import your_turn
from game.engine.actions import Draw, Pile
from game.engine.rules import CLUB, HOME, Format
from game.engine.solver import least_count
from game.engine.view import Phase
from game.progress.daily import new_daily_match, today
from game.progress.daily_rivals import daily_rivals_for
from game.progress.tour.stops import ROUNDS, STOPS
from game.storage import notices
from game.storage.files import cause_of
from game.storage.settings import Setup
from game.ui.kit.theme import TEXT_SCALES
from game.ui.kit.widgets import kebab
from game.ui.screens.navigation import take_seat
from game.ui.screens.title.first_launch import greet_a_newcomer
from game.ui.table.input.intents import Regroup
from game.words.house_rules import RULE_GROUPS
from game.words.languages import LANGUAGES
from tools.harness.pseudo_locale import pseudo_locale
from tools.harness.text_faults import faults, untranslated
from tools.samples.matches import LONG_NAME, fill_history, first_to_reach, played_until, tour_win

SIZES = ((960, 600), (1280, 720), (1366, 768), (1920, 1080), (2560, 1080), (3840, 2160))
USER_FOLDER = Path("~/.local/share/indian-rummy")


def menus(game):
    yield "title"
    greet_a_newcomer(game.app)
    yield "first-launch"
    game.button(f"language-{game.app.settings.language}")
    yield "do-you-know-rummy"
    game.button("i-play")
    yield "experienced-start"
    game.button("help-guided")
    game.button("done")
    game.app.change_settings(setup=Setup())
    game.key("f1")
    yield "keys"
    game.key("escape")
    game.app.store.notices.append(notices.cannot_save(USER_FOLDER, cause_of(FileExistsError())))
    yield "notice"
    game.key("escape")
    for page in ("new-game", "learn", "history", "statistics", "mistakes", "settings", "rules"):
        game.go(page)
        yield page
        if page == "new-game":
            game.button("ada")
            game.button("farid")
            game.button("rules-club")
            yield "new-game-chosen"
            game.button("house-rules")
            for group in RULE_GROUPS:
                game.button(f"about-{group}")
                yield f"house-rules-{group}"
            game.button("about-turns")
            game.button("own-drop-costs")
            yield "house-rules-drop-costs"
            game.button("own-drop-costs")
            game.key("escape")
            setup = game.app.settings.setup
            game.button("rules-home")
            yield "new-game-home"
            game.button("players-6")
            game.button(kebab(f"format {Format.DEALS_6}"))
            yield "new-game-full-table"
            game.app.change_settings(setup=setup)
        elif page == "settings":
            game.key("page down")
            game.key("page down")
            yield "settings-scrolled"
            game.button("about")
            yield "about"
        elif page == "statistics":
            game.button("ada")
            yield "statistics-by-opponent"
        elif page == "rules":
            pane, number = game.app.canvas.controls.active_pane, 1
            while pane.offset < pane.max_scroll:
                number += 1
                game.key("page down")
                yield f"rules-{number}"
        game.app.go_home()
        game.frame()


@cache
def moments(players):
    """One match in mid-deal, after that deal and at its end. It is played once for all tours."""

    def mid_deal(match):
        return match.deals_scored and match.deal.turns > 2 * players and match.turn == 0

    record = first_to_reach(mid_deal, players=players, name=LONG_NAME)
    deal_over = played_until(record, lambda match: match.deal.phase is Phase.OVER)
    return record, deal_over, played_until(record, lambda match: match.phase is Phase.OVER)


def table(game, players):
    mid_deal, deal_over, match_over = moments(players)
    game.sit(mid_deal)
    game.button("arrange")
    yield "draw"
    game.button("outs")
    yield "outs"
    game.play(Draw(Pile.CLOSED))
    game.button("hint")
    yield "hint-and-outs"
    game.button("hint")
    yield "hint-details"
    game.button("outs")
    cards = game.live.hand.cards
    game.carry(game.spot(cards[-1]), game.spot(cards[1]))
    yield "drag"
    game.release()
    game.app.change_settings(large_cards=True, four_colour=True, table_colour="blue")
    game.table.do(Regroup((*(cards[i : i + 2] for i in range(0, 12, 2)), *zip(cards[12:]))))
    game.frame()
    game.click(game.spot(cards[4]))
    game.key("right")
    yield "eight-groups"
    game.app.change_settings(large_cards=False, four_colour=False, table_colour="green")
    game.frame()
    game.click(game.table.layout.slot.center)
    yield "guard"
    game.key("escape")
    game.button("discards")
    game.button("by-suit-true")
    yield "discards-by-suit"
    game.key("v")
    for dialog in ("discards", "scores", "menu"):
        game.button(dialog)
        yield dialog
        game.key("escape")

    game.sit(deal_over)
    game.wait(0.5)
    yield "showdown"
    for hand in [each for each in game.controls.values() if "hand-" in each.name][:1]:
        game.move(hand.rect.center)
        yield "showdown-pointed"
    game.button("discards")
    yield "showdown-discards"
    game.key("escape")
    game.button("all-hands")
    yield "result"
    game.key("escape")
    game.button("review")
    game.settle()
    yield "review"
    game.key("home")
    yield "review-summary"
    game.button("next-move")
    game.button("next-move")
    yield "review-decision"
    game.button("retry")
    yield "try-again"
    game.table.close()
    game.frame()
    game.button("all-hands")
    yield "review-all-hands"
    game.button("show-deck")
    yield "review-deck"
    game.sit(match_over)
    game.wait(0.5)
    game.button("final-standings")
    yield "match-end"


@cache
def at_the_show():
    def showing(match):
        if (match.phase, match.turn) != (Phase.DECLARE, 0):
            return False
        return least_count(match.deal.hands[0], match.deal.wild, CLUB) < 50

    return first_to_reach(showing, players=6, rules=CLUB, format=Format.DEALS_6)


def club(game):
    game.sit(at_the_show())
    game.button("show")
    yield "costly-show"
    game.key("escape")
    game.button("arrange")
    yield "show"
    game.sit(first_to_reach(lambda match: match.turn == 0, players=6))
    game.button("drop")
    yield "drop"
    game.button("go-on")
    yield "dropped"
    game.button("watch")
    yield "watching"
    game.app.go_home()
    yield "title-continue"
    game.button("free-play")
    game.button("start")
    yield "leave-unfinished"


@cache
def home_deal():
    def is_first_deal(now):
        return not now[1].results

    def is_blind(match):
        return match.turn == 0 and len(match.deal.seen) > 1 and 0 not in match.deal.seen

    # The characters are slow under a closed joker, so a quick bot plays their cards.
    blanks = (new_record(number, 6, HOME, Format.pool(250)) for number in count())
    quick = (replace(each, players=(each.players[0],) * 6) for each in blanks)
    played = (now for each in quick for now in takewhile(is_first_deal, autoplay(each, "mindist")))
    record = next(record for record, match in played if match.deal and is_blind(match))
    over = played_until(record, lambda match: match.deal.phase is Phase.OVER)
    players = new_record(record.number, 6).players
    return replace(record, players=players), replace(over, players=players)


def home(game):
    blind, deal_over = home_deal()
    game.sit(blind)
    yield "home-table"
    game.sit(deal_over)
    game.wait(0.5)
    yield "home-showdown"
    game.button("review")
    yield "home-review"
    game.app.go_home()
    game.frame()
    game.go("check-a-hand")
    game.type("4H 5H 7S 9S 10S 7D 2D")
    yield "check-a-hand"
    game.type(" 2C 2S 3C 3S 3S 3S")
    game.button("rules-home")
    yield "check-a-hand-judged"
    game.button("house-rules")
    yield "house-rules-home"
    game.button("about-groups")
    yield "house-rules-tanala"


@cache
def daily_deal():
    saved = new_daily_match(today(), LONG_NAME)
    record = played_until(saved.record, lambda match: match.deals_scored == saved.length)
    return replace(saved, record=record, daily_rivals=daily_rivals_for(record, saved.length))


def journey(game):
    app = game.app
    for saved in (daily_deal(), *map(tour_win, ROUNDS[:3])):
        take_seat(app, saved)
        game.wait(0.5)
        game.button("final-standings")
        if saved.daily_rivals:
            yield "daily-result"
            game.button("compare")
            game.button("step-on")
            yield "daily-side-by-side"
    game.wait(3)
    yield "tour-result"
    game.button("the-tour")
    yield "tour"
    for place in STOPS[2:]:
        game.button(place.id)
        yield f"tour-{place.id}"
    game.button("train")
    game.button("train-1")
    yield "tour-greeting"
    game.button("start")
    game.wait(5)
    yield "tour-table"
    for page in ("daily-deal", "trophies"):
        app.go_home()
        game.settle()
        game.go(page)
        yield page
    app.go_home()
    yield "title-on-the-tour"


@cache
def challenge():
    terms = Terms(5, CLUB, "chitra")
    blanks = [terms.record_for(Player(LONG_NAME, portrait=at)) for at in range(3)]
    own, *friends = (
        played_until(blank, lambda match: match.is_over(DEALS), stand_in)
        for blank, stand_in in zip(blanks, ("mindist", "minscore", "beginner"), strict=True)
    )
    return replace(new_contest(terms, Challenge(), LONG_NAME), record=own, friends=(*friends,))


@cache
def shared_match(setup):
    record = new_saved_match(replace(setup, format=Format.DEALS_2), LONG_NAME, 1000, 3).record
    mid_deal = played_until(record, lambda match: match.turn == 0 and match.deal.turns > 5)
    return mid_deal, played_until(mid_deal, lambda match: match.phase is Phase.OVER)


def people(game):
    app = game.app
    app.change_settings(name=LONG_NAME)
    app.household.add(LONG_NAME, 4)
    game.settle()
    game.go("players")
    yield "players"
    game.go("remove-2")
    yield "remove-a-player"
    game.go("go-back", "add-a-player", "done")
    yield "new-player"
    game.go("go-back", "close")
    app.change_settings(portrait=1)
    yield "title-with-players"
    game.go("new-game", "players-6", "seat-2")
    yield "who-sits-here"
    game.go("player-1", "add-a-person", "guest")
    game.type("WWW")
    game.go("done")
    yield "new-game-with-people"
    mid_deal, match_over = shared_match(app.settings.setup)
    app.change_settings(setup=Setup())
    take_seat(app, SavedMatch(record=mid_deal))
    game.wait(1)
    yield "curtain"
    game.button("lift")
    game.play(Draw(Pile.CLOSED))
    game.play(Discard(game.live.view.drawn))
    yield "pass-on"
    take_seat(app, SavedMatch(record=match_over))
    game.wait(1)
    game.button("review")
    yield "shared-review"
    game.go("back", "final-standings")
    game.wait(3)
    yield "shared-match-end"
    page = open_challenges(app)
    page.take([Attempt(each) for each in challenge().friends])
    game.wait(1)
    yield "invitation"
    game.go("go-back", "new-challenge")
    yield "new-challenge"
    take_seat(app, challenge())
    game.wait(0.5)
    game.button("final-standings")
    game.wait(8)
    yield "challenge-result"
    game.button("send")
    yield "challenge-message"
    game.go("ok", "back")
    yield "challenges"
    app.go_home()
    app.change_settings(name="", portrait=0)
    app.household.remove(app.household.members().result()[1].folder)
    game.frame()


def learning(game):
    for lesson in (lessons()[-1], *course()):
        game.app.go_home()
        game.frame()
        game.button("learn")
        game.button(f"lesson-{lesson.id}")
        for step, exercise in enumerate(lesson.exercises, start=1):
            if isinstance(exercise, MakeMove):
                game.wait_for(lambda: game.live.my_turn or game.table.mode.is_solved)
            game.settle()
            if exercise.choices:
                for _ in range(2):
                    game.button(
                        next(each.name for each in exercise.choices if not each.reply.right)
                    )
            yield f"lesson-{lesson.id}-{step}"
            if not game.table.mode.is_solved:
                game.table.mode.show_answer()
                game.move((0, 0))  # any input has the screen drawn again
                if game.table.mode.exercise is not exercise:
                    continue
                yield f"lesson-{lesson.id}-{step}-answer"
            game.button("next")
            if exercise.shows_count:
                game.button("back")
    if "go-on" in game.controls:
        game.button("go-on")
    game.wait(8)
    yield "first-match"
    game.app.go_home()
    game.frame()
    game.button("learn")
    for place, puzzle in enumerate(("hand", "discard", "mistakes"), start=1):
        game.button(f"practice-{place}")
        game.settle()
        yield f"puzzle-{puzzle}"
        if "show-me" in game.controls:
            game.button("show-me")
            yield f"puzzle-{puzzle}-answer"
        game.scene.close()
        game.frame()


def tutor(game):
    stage = your_turn("4H 5H 6H | 9S 10S JS | KD KC KH | 2C 3C | AD 8H QC", "7C", "5D", "QC")
    game.app.change_settings(tutor=True)
    game.sit(stage.record, stage.groups)
    game.drag(game.spot("5H"), game.table.layout.open.center)
    yield "tutor"


def tour(game):
    """Yield each screen's name once it is showing."""
    yield from menus(game)
    for players in (2, 6):
        yield from (f"table{players}-{name}" for name in table(game, players))
    yield from club(game)
    yield from home(game)
    yield from journey(game)
    yield from people(game)
    with (  # the first match and the puzzles are dealt at random
        patch("secrets.randbelow", return_value=1),
        patch("game.ui.screens.learn.puzzles.getrandbits", return_value=1),
    ):
        yield from learning(game)
    yield from tutor(game)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--width", type=int, choices=[size[0] for size in SIZES], nargs="+")
    parser.add_argument("--language", choices=LANGUAGES, default="en")
    parser.add_argument("--made-up", action="store_true")
    parser.add_argument("--text-size", choices=TEXT_SCALES, default="small")
    parser.add_argument("--large-view", action="store_true")
    args, found = parser.parse_args(), 0
    language, check = (pseudo_locale, untranslated) if args.made_up else (nullcontext, faults)
    for size in (size for size in SIZES if not args.width or size[0] in args.width):
        folder = args.folder / "x".join(map(str, size))
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as home:
            fill_history(Path(home), 12)
            settings = {"name": LONG_NAME, "text_size": args.text_size, "language": args.language}
            settings["large_view"] = args.large_view
            with Driver(Path(home), size, **settings) as game, language():
                game.lay_out_anew()
                for number, name in enumerate(tour(game), start=1):
                    game.settle()
                    game.screenshot(folder / f"{number:02}-{name}.png")
                    for fault in check(game):
                        found += 1
                        print(f"{folder.name} {name}: {fault}")
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
