"""The cards that would win for a plan, put so that the player can see how they do."""

from itertools import combinations

from game.coach.plans import group_it_fits
from game.coach.reasons.regrouping import new_group_with
from game.coach.values import Fact, Plan, Reason
from game.engine.cards import JOKER, SUITS, Card, Cards, faces_of, flatten
from game.engine.groups import Kind, kind_of
from game.engine.view import View
from game.hand.grouping import group_with
from game.hand.reading import read_ungrouped

MAX_WINNERS_NAMED = 4
_BY_REGROUPING = {
    Fact.TAKE_FOR_A_WIN: Fact.TAKE_FOR_A_WIN_BY_REGROUPING,
    Fact.KEEP_TO_WIN: Fact.KEEP_TO_WIN_BY_REGROUPING,
    Fact.LOSES_WINNING_CARDS: Fact.LOSES_WIN_BY_REGROUPING,
}
"""What is said if the winning card would go into another group than the card that is kept."""


def winning_chances(plan: Plan) -> int:
    """How many unseen cards would win at once."""
    return sum(plan.outs.values()) if plan.distance == 1 else 0


def how_to_win(plan: Plan, view: View) -> Reason | None:
    """Name the winners that need no regrouping. The printed joker stands for every joker."""
    wilds = [face for face in plan.outs if face.is_joker(view.wild)]
    joker = (JOKER,) * (JOKER in plan.outs or len(wilds) == len(SUITS))
    winners = [face for face in plan.outs if not (joker and face.is_joker(view.wild))]
    winners.sort(key=lambda face: -plan.outs[face])
    plain = [face for face in winners if _wins_as_grouped(face, plan, view)][:MAX_WINNERS_NAMED]
    named = *sorted(plain), *(face for face in joker if _wins_as_grouped(face, plan, view))
    if not named:
        return None
    is_all = len(named) == len(winners) + len(joker)
    return Reason(Fact.WINS_WITH if is_all else Fact.WINS_WITH_MORE, wanted=named)


def win_through(card: Card, fact: Fact, plan: Plan, other: Plan, view: View) -> Reason:
    """A win that `plan` has by keeping `card` and `other` lacks, with the group that it is in."""
    gained = [face for face in plan.outs if other.distance > 1 or face not in other.outs]
    held = faces_of(view.hand)  # Nobody thinks of waiting for a card that they already hold.
    likeliest = sorted(
        gained or plan.outs, key=lambda face: (face.is_joker(view.wild), face in held)
    )
    ways = {
        face: _winning_groups(face, card, plan, other, view)
        for face in likeliest[:MAX_WINNERS_NAMED]
    }

    def obscurity(face: Card) -> tuple[bool, bool, int]:
        group, elsewhere = ways[face]
        return face in held, bool(elsewhere), sum(each.is_joker(view.wild) for each in group)

    winner = min(ways, key=obscurity)
    group, elsewhere = ways[winner]
    return Reason(
        _BY_REGROUPING[fact] if elsewhere else fact, card, group, (winner,), others=elsewhere
    )


def _wins_as_grouped(face: Card, plan: Plan, view: View) -> bool:
    """Whether the face leaves at most one card loose, with no finished group broken."""
    if len(plan.loose) == 1:
        return bool(group_it_fits(face, plan.groups, view))
    rests = plan.loose, *combinations(plan.loose, max(len(plan.loose) - 1, 0))
    return any(kind_of((*rest, face), view.wild, view.rules) is not Kind.LOOSE for rest in rests)


def _winning_groups(
    face: Card, card: Card, plan: Plan, other: Plan, view: View
) -> tuple[Cards, Cards]:
    """Once the face is drawn: the group of `card`, and that of the new card if it is another."""
    held = (*flatten(plan.groups), *plan.loose)
    drawn = next(each for each in view.rules.pack if each.face == face and each not in held)
    groups = read_ungrouped((*held, drawn), view.wild, view.rules, plan.groups).best.finished
    group = (
        new_group_with(card, groups, other.groups)
        or group_with(card, groups)
        or group_with(drawn, groups)
    )
    return group, () if face in faces_of(group) else group_with(drawn, groups)
