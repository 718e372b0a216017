"""What the spoken table says of the moves, the hand and the scores."""

from collections.abc import Sequence

from game.engine.cards import Wild
from game.engine.groups import Arrangement, Group, Kind, Lack
from game.engine.rules import Rules
from game.engine.view import Did, Event, Status, View
from game.hand.near_groups import is_near_group
from game.words.cards import NEEDS, group_label, wild_text
from game.words.catalogue import say, say_count
from game.words.results.scores import score_with_unit
from game.words.spoken.cards import spoken_card, spoken_cards
from game.words.table.status import SEAT_STATUS, event_notice


def move_sentence(event: Event, view: View, names: Sequence[str]) -> str:
    """A move as the seat of `view` saw it. A rival's draw from the deck goes without saying."""
    name, is_own = names[event.seat], event.seat == view.seat
    card = spoken_card(event.card, view.wild) if event.card else ""
    match event.did:
        case Did.TOOK if is_own:
            return say("You took {card}", card=card)
        case Did.TOOK:
            return say("{name} took {card}", name=name, card=card)
        case Did.DISCARDED if is_own:
            return say("You threw {card}", card=card)
        case Did.DISCARDED:
            return say("{name} threw {card}", name=name, card=card)
        case Did.DECLARED:
            return say("You declared") if is_own else say("{name} declared", name=name)
        case Did.RESHUFFLED:
            return say("Shuffling the open pile into a new closed deck")
    return event_notice(event, names, view.seat)


def group_name(number: int, group: Group, wild: Wild, rules: Rules, is_labelled: bool) -> str:
    """The group's number, and what its label on the table says."""
    name = say("Group {number}", number=number)
    if not is_labelled:
        return name
    label = group_label(group).partition(" · ")[0]
    if group.kind is Kind.LOOSE and not group.points:
        label = say_count("Spare joker", "Spare jokers", len(group.cards))
    elif is_near_group(group.cards, wild, rules):
        label = say("one short")
    elif group.waits_for and group.points:
        label = say("{group}, not counted yet", group=label)
    return f"{name}, {label}"


def spoken_groups(groups: Sequence[Group], wild: Wild) -> str:
    return "; ".join(f"{group_label(each)}: {spoken_cards(each.cards, wild)}" for each in groups)


def summary_sentence(hand: Arrangement) -> str:
    """The points in hand, and the first of the two sequences that the groups lack."""
    points = say_count("{count} point in hand", "{count} points in hand", hand.points)
    lacks = (lack for lack in (Lack.PURE_SEQUENCE, Lack.SECOND_SEQUENCE) if lack in hand.lacks)
    return ", ".join([points, *(say(NEEDS[lack]) for lack in lacks)][:2])


def piles_sentences(view: View) -> list[str]:
    top = spoken_cards(view.open_pile[-1:], view.wild)
    open_card = say("Open card: {card}", card=top) if top else say("The open pile is empty")
    return [wild_text(view.wild), open_card]


def rival_sentence(view: View, seat: int, name: str, shows_held: bool) -> str:
    """What the table shows at a rival's seat, but for the score and the last discard."""
    status = SEAT_STATUS.get(view.statuses[seat])
    if view.statuses[seat] is Status.ABSENT:
        return say("{name} is out of the match", name=name)
    if status:
        return f"{name}: {say(status)}"
    if not shows_held:
        return say("{name} is still in the deal", name=name)
    if held := view.still_held(seat):
        return say("{name} holds {cards}", name=name, cards=spoken_cards(held, view.wild))
    return say("{name} holds no open card", name=name)


def score_sentences(view: View, names: Sequence[str]) -> list[str]:
    scores = zip(names, view.scores, strict=True)
    return [f"{name}: {score_with_unit(score, view.format)}" for name, score in scores]
