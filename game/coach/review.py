"""Looking back over a finished deal: its decisions, its race, and luck against play."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from game.analysis.beliefs.memory import recall
from game.analysis.beliefs.outs import live_outs
from game.analysis.exact.distance import distance
from game.analysis.value.grading import Grade
from game.coach.advice import Verdict, appraise
from game.engine.actions import Declare, Discard, Draw, Drop
from game.engine.match import current_deal, view_of
from game.engine.record import Record, Step
from game.engine.view import Did, Phase
from game.words.cards import counted

TELLING_LUCK = 0.75
"""In cards nearer to valid than could be expected."""


def decisions(steps: Sequence[Step], record: Record, seat: int) -> list[int]:
    """The places in `steps` at which the seat was about to draw, drop, discard or declare."""
    return [
        place
        for place, step in enumerate(steps[:-1])
        if step.match.turn == seat
        and isinstance(record.actions[step.played], Draw | Drop | Discard | Declare)
    ]


def verdicts_on(steps: Sequence[Step], record: Record, seat: int) -> dict[int, Verdict]:
    """By place in `steps`."""
    names = [player.name for player in record.players]
    verdicts = {}
    for place in decisions(steps, record, seat):
        step = steps[place]
        verdicts[place] = appraise(view_of(step.match, seat), record.move_at(step), names)
    return verdicts


def distances_by_turn(steps: Sequence[Step]) -> dict[int, list[int]]:
    """For each seat dealt in: its distance as dealt, then after each turn in which it drew."""
    deals = [current_deal(step.match) for step in steps]
    hands = {seat: [hand] for seat, hand in enumerate(deals[0].hands) if hand}
    for before, after in pairwise(deals):
        if before.phase is Phase.DISCARD:
            hands[before.turn].append(after.hands[before.turn])
    wild, rules = deals[0].wild, deals[0].rules
    return {seat: [distance(hand, wild, rules) for hand in held] for seat, held in hands.items()}


def luck_line(
    steps: Sequence[Step], seat: int, verdicts: Iterable[Verdict], names: Sequence[str]
) -> str:
    """What the cards did for a seat, then what its choices cost."""
    deal = current_deal(steps[0].match)
    if not deal.hands[seat]:
        return f"{names[seat]} sat this deal out."
    dealt = {
        other: distance(hand, deal.wild, deal.rules)
        for other, hand in enumerate(deal.hands)
        if hand
    }
    own = dealt.pop(seat)
    draws, helped, expected = _blind_draws(steps, seat)
    luck = sum(dealt.values()) / len(dealt) - own + helped - expected
    cards = "Even" if abs(luck) < TELLING_LUCK else "Good" if luck > 0 else "Poor"
    nearest = min(dealt, key=dealt.__getitem__)
    line = f"{cards} luck: dealt {own} from valid ({names[nearest]} {dealt[nearest]})"
    if draws:
        line += f", and {helped} of {counted(draws, 'blind draw')} helped ({expected:.1f} expected)"
    return f"{line}. {_play_line(list(verdicts))}"


def _blind_draws(steps: Sequence[Step], seat: int) -> tuple[int, int, float]:
    """Draws from the closed deck: how many, how many were outs, and how many outs to expect."""
    draws, helped, expected = 0, 0, 0.0
    for before, after in pairwise(steps):
        drawn = view_of(after.match, seat)
        if drawn.drawn and drawn.events[-1].did is Did.DREW:
            view = view_of(before.match, seat)
            outs = dict(live_outs(view).outs)
            draws += 1
            helped += drawn.drawn.face in outs
            expected += sum(outs.values()) / recall(view).unseen.sum()
    return draws, helped, expected


def _play_line(verdicts: list[Verdict]) -> str:
    if not verdicts:
        return "It ended before the first turn came."
    lost = round(sum(verdict.loss for verdict in verdicts))
    if not lost:
        return "The play gave nothing away."
    mistakes = sum(verdict.grade is Grade.MISTAKE for verdict in verdicts)
    blame = counted(mistakes, "mistake") if mistakes else "no mistake"
    return f"The play gave away about {counted(lost, 'point')}, with {blame}."
