"""The review of a deal in words."""

from collections.abc import Sequence

from game.analysis.value.grading import Grade
from game.coach.values import Fortune, Luck, LuckAndPlay, Verdict
from game.message import later
from game.words.catalogue import say, say_count

_GRADES = {
    Grade.BEST: later("best"),
    Grade.FINE: later("fine"),
    Grade.INACCURACY: later("inaccuracy"),
    Grade.MISTAKE: later("mistake"),
}
_GRADE_LABELS = {
    Grade.BEST: later("Best"),
    Grade.FINE: later("Fine · {loss}"),
    Grade.INACCURACY: later("Inaccuracy · {loss}"),
    Grade.MISTAKE: later("Mistake · {loss}"),
}
_DEALT = {
    Fortune.GOOD: later("Good luck: dealt {dealt} from valid ({name} {rival_dealt})."),
    Fortune.EVEN: later("Even luck: dealt {dealt} from valid ({name} {rival_dealt})."),
    Fortune.POOR: later("Poor luck: dealt {dealt} from valid ({name} {rival_dealt})."),
}


def grade_name(grade: Grade) -> str:
    return say(_GRADES[grade])


def grade_label(verdict: Verdict) -> str:
    loss = f"{verdict.loss:.1f}"
    return say(_GRADE_LABELS[verdict.grade], loss=loss)


def grade_total(grade: Grade, count: int) -> str:
    match grade:
        case Grade.BEST:
            return say_count("{count} best", "{count} best", count)
        case Grade.FINE:
            return say_count("{count} fine", "{count} fine", count)
        case Grade.INACCURACY:
            return say_count("{count} inaccuracy", "{count} inaccuracies", count)
    return say_count("{count} mistake", "{count} mistakes", count)


def luck_text(summary: LuckAndPlay, names: Sequence[str], reader: int | None) -> str:
    """What the cards did for a seat, then what its choices cost."""
    if summary.luck:
        return f"{_luck_sentence(summary.luck, names)} {_play_sentence(summary)}"
    if summary.seat == reader:
        return say("You sat this deal out.")
    return say("{name} sat this deal out.", name=names[summary.seat])


def _luck_sentence(luck: Luck, names: Sequence[str]) -> str:
    fields = {
        "dealt": luck.dealt,
        "name": names[luck.rival],
        "rival_dealt": luck.rival_dealt,
        "helped": luck.helped,
        "expected": f"{luck.expected:.1f}",
    }
    if not luck.blind_draws:
        return say(_DEALT[luck.fortune], **fields)
    if luck.fortune is Fortune.GOOD:
        return say_count(
            "Good luck: dealt {dealt} from valid ({name} {rival_dealt}), and {helped} of {count} "
            "blind draw helped ({expected} expected).",
            "Good luck: dealt {dealt} from valid ({name} {rival_dealt}), and {helped} of {count} "
            "blind draws helped ({expected} expected).",
            luck.blind_draws,
            **fields,
        )
    if luck.fortune is Fortune.POOR:
        return say_count(
            "Poor luck: dealt {dealt} from valid ({name} {rival_dealt}), and {helped} of {count} "
            "blind draw helped ({expected} expected).",
            "Poor luck: dealt {dealt} from valid ({name} {rival_dealt}), and {helped} of {count} "
            "blind draws helped ({expected} expected).",
            luck.blind_draws,
            **fields,
        )
    return say_count(
        "Even luck: dealt {dealt} from valid ({name} {rival_dealt}), and {helped} of {count} "
        "blind draw helped ({expected} expected).",
        "Even luck: dealt {dealt} from valid ({name} {rival_dealt}), and {helped} of {count} "
        "blind draws helped ({expected} expected).",
        luck.blind_draws,
        **fields,
    )


def _play_sentence(summary: LuckAndPlay) -> str:
    lost = round(summary.loss)
    if not summary.decisions:
        return say("It ended before the first turn came.")
    if not lost:
        return say("The play gave nothing away.")
    if not summary.mistakes:
        return say_count(
            "The play gave away about {count} point, with no mistake.",
            "The play gave away about {count} points, with no mistake.",
            lost,
        )
    return say_count(
        "The play gave away about {points}, with {count} mistake.",
        "The play gave away about {points}, with {count} mistakes.",
        summary.mistakes,
        points=say_count("{count} point", "{count} points", lost),
    )
