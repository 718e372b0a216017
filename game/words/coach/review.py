"""The review of a deal in words, and the kinds of mistake."""

from collections.abc import Mapping, Sequence

from game.analysis.value.grading import Grade
from game.coach.review.mistake_kinds import MistakeKind
from game.coach.values import Fortune, Luck, Verdict
from game.message import later
from game.words.catalogue import say, say_count, sentences

_GRADES = {
    Grade.BEST: later("best"),
    Grade.FINE: later("fine"),
    Grade.INACCURACY: later("inaccuracy"),
    Grade.MISTAKE: later("mistake"),
}
GRADE_LABELS = {
    Grade.BEST: later("Best"),
    Grade.FINE: later("Fine"),
    Grade.INACCURACY: later("Inaccuracy"),
    Grade.MISTAKE: later("Mistake"),
}
_STARTING_HAND_LUCK = {
    Fortune.GOOD: later("Dealt better cards than the others."),
    Fortune.EVEN: later("Dealt much the same as the others."),
    Fortune.POOR: later("Dealt worse cards than the others."),
}
_DRAW_LUCK = {
    Fortune.GOOD: later("Lucky draws from the deck: {helped} of {draws} helped."),
    Fortune.EVEN: later("Average luck in the deck: {helped} of {draws} draws helped."),
    Fortune.POOR: later("Unlucky draws from the deck: {helped} of {draws} helped."),
}
MISTAKE_NAMES = {
    MistakeKind.BREAKING_A_GROUP: later("Throwing from a finished group"),
    MistakeKind.THROWING_A_JOKER: later("Throwing a joker"),
    MistakeKind.THROWING_A_USEFUL_CARD: later("Throwing a useful card"),
    MistakeKind.KEEPING_POINTS: later("Keeping costly cards"),
    MistakeKind.HELPING_A_RIVAL: later("Throwing what a rival wants"),
    MistakeKind.PASSING_UP_A_CARD: later("Leaving a good open card"),
    MistakeKind.WASTING_A_DRAW: later("Taking a poor open card"),
    MistakeKind.DROPPING: later("Dropping a playable hand"),
    MistakeKind.PLAYING_ON: later("Playing a hopeless hand"),
    MistakeKind.DECLARING: later("Declaring at the wrong time"),
    MistakeKind.SHOWING: later("Showing a badly grouped hand"),
}


def grade_name(grade: Grade) -> str:
    return say(_GRADES[grade])


def loss_text(verdict: Verdict) -> str:
    """How many points worse than the best a move was, or "" if that rounds to zero."""
    if not round(verdict.loss):
        return ""
    return say_count("About {count} point worse", "About {count} points worse", round(verdict.loss))


def luck_text(luck: Luck) -> str:
    draws = say(_DRAW_LUCK[luck.draws], helped=luck.helped, draws=luck.blind_draws)
    return sentences(say(_STARTING_HAND_LUCK[luck.start]), luck.blind_draws > 1 and draws)


def play_text(faults: Mapping[int, float], decisions: int) -> str:
    """Sum up how a deal was played. `faults` maps a turn's number to the points lost in it."""
    if not decisions:
        return say("It ended before the first turn came.")
    if not faults:
        return say("No move went wrong.")
    worst = max(faults, key=faults.__getitem__)
    if len(faults) == 1:
        return say("One turn went wrong: turn {turn}.", turn=worst)
    return say("Several turns went wrong, and turn {turn} the most.", turn=worst)


def trend_text(counts: Sequence[int]) -> str:
    """Say whether mistakes are getting fewer, given their count in each deal, oldest first."""
    half = len(counts) // 2
    if half < 3:
        return say("Play a few more deals to see a trend.")
    earlier, lately = sum(counts[-2 * half : -half]), sum(counts[-half:])
    fields = {"deals": half, "earlier": earlier, "lately": lately}
    if lately < earlier:
        return say("Fewer: {lately} in your last {deals} deals, after {earlier} before.", **fields)
    if lately > earlier:
        return say("More: {lately} in your last {deals} deals, after {earlier} before.", **fields)
    return say("Steady: {lately} in your last {deals} deals, as before.", **fields)
