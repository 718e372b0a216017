"""The Tour's goals and matches in words."""

from collections.abc import Sequence

from game.bots.cast import CHARACTERS
from game.engine.scoreboard import Player, people_among
from game.progress.tour.goals import Goal, GoalKind
from game.progress.tour.route import round_of
from game.progress.tour.stops import Round
from game.storage.match_kinds import Challenge, DailyDeal, MatchKind
from game.words.catalogue import say, sentences
from game.words.characters import name_of
from game.words.dates import day_text
from game.words.rules import format_name
from game.words.rules_in_brief import rules_in_brief

MAX_RIVALS_NAMED = 2


def goal_text(goal: Goal) -> str:
    number = goal.number
    match goal.kind:
        case GoalKind.PLACE:
            return say("Win the match") if number == 1 else say("Finish first or second")
        case GoalKind.WINS:
            return say("Win {number} deals", number=number)
        case GoalKind.WINS_RUNNING:
            return say("Win two deals in a row")
        case GoalKind.QUICK_WIN:
            return say("Declare within {number} turns", number=number)
        case GoalKind.SMALL_LOSSES:
            return say("Never pay over {number} in a deal", number=number)
        case GoalKind.BIG_WIN:
            return say("Win a deal worth {number} points or more", number=number)
        case GoalKind.ALWAYS_PURE:
            return say("Never be caught with no pure sequence")
        case GoalKind.FIRST_LOOKS:
            return say("See the joker first in {number} deals", number=number)


def round_text(round: Round) -> str:
    format, names = format_name(round.format), [name_of(CHARACTERS[bot]) for bot in round.rivals]
    if len(names) > MAX_RIVALS_NAMED:
        return say("{format} at a table of {seats}", format=format, seats=len(names) + 1)
    if len(names) == 1:
        return say("{format} against {name}", format=format, name=names[0])
    return say("{format} against {name} and {other}", format=format, name=names[0], other=names[1])


def round_rules_text(round: Round) -> str:
    """The rules in force that the introduction leaves unsaid, and no tanalas with two decks."""
    left_out = round.introduced if round.rules.has_tanalas else (*round.introduced, "tanala")
    return sentences(*rules_in_brief(round.rules, round.format, len(round.rivals) + 1, left_out))


def stars_text(stars: int, most: int) -> str:
    return say("{stars} of {most}", stars=stars, most=most)


def match_title(kind: MatchKind) -> str:
    """The title of a Tour match or a contest, or "" for free play."""
    if isinstance(kind, DailyDeal):
        return say("Daily deal, {day}", day=day_text(kind.day))
    if isinstance(kind, Challenge):
        return say("Challenge")
    round = round_of(kind)
    return say(round.name) if round else ""


def kind_name(kind: MatchKind, players: Sequence[Player]) -> str:
    """What kind of match it is, for a list that gives the date as well."""
    if isinstance(kind, DailyDeal):
        return say("Daily deal")
    if isinstance(kind, Challenge):
        return say("Challenge")
    if (people := len(people_among(players))) > 1:
        return say("{count} people at one table", count=people)
    round = round_of(kind)
    return say("Tour: {match}", match=round.name) if round else say("Free play")
