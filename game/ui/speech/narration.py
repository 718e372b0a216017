"""Says what has changed between two states of the table."""

from collections.abc import Iterator

from game.engine.actions import Pile
from game.engine.cards import Card
from game.engine.view import Did, Event, Phase
from game.hand.grouping import group_of, group_with
from game.ui.speech.readings import name_of_group, read_group, read_hand
from game.ui.table.state import TableState
from game.words.catalogue import say
from game.words.spoken.cards import spoken_card
from game.words.spoken.table import move_sentence, piles_sentences
from game.words.table.status import event_notice, status_line

CALLED = Did.TOOK, Did.DISCARDED, Did.DECLARED, Did.DECLARED_WRONGLY


def calls(before: TableState | None, now: TableState) -> list[str]:
    """The rivals' pick-ups, discards and declarations."""
    events = _new_events(before, now)
    theirs = (event for event in events if event.seat != now.view.seat and event.did in CALLED)
    return [move_sentence(event, now.view, now.names) for event in theirs]


def narration(before: TableState | None, now: TableState) -> Iterator[str]:
    if before is None or not _is_same_hand(before, now):
        yield from _toast(None, now)  # After a skip it has the result of the deal before.
        yield from _lesson_table(before, now) if now.options.is_exercise else _introduction(now)
        return
    events = _new_events(before, now)
    for event in events:
        if event.did is Did.DREW and event.seat == now.view.seat and now.view.drawn:
            yield say("You drew {card}", card=spoken_card(now.view.drawn, now.wild))
        elif not (event.did is Did.DECLARED and now.showdown):  # The showdown's banner says that.
            yield move_sentence(event, now.view, now.names)
    drawn = None if before.view.drawn else now.view.drawn
    if drawn and not drawn.is_joker(now.wild) and (fits := now.groups_for_new_card):
        numbers = ", ".join(str(now.groups.index(group) + 1) for group in fits)
        yield say("It fits group {number}", number=numbers)
    if before.wants_outs and not now.wants_outs:
        yield say("Cards I need is closed")
    yield from _renumbering(before, now)
    if not events:
        yield from _regrouping(before, now) if before.groups != now.groups else _cursor(before, now)
    yield from _toast(before, now)
    if now.win and not before.win and not now.options.is_exercise:
        yield say("F declares")
    if now.awaits(Phase.DRAW) and not before.awaits(Phase.DRAW) and not now.options.is_exercise:
        yield _your_turn(now)


def said_in_other_words(state: TableState) -> set[str]:
    """The lines on the table that the narration stands in for."""
    lines = {"", state.effects.toast.text if state.effects.toast else ""}
    is_told = state.view.phase is not Phase.DECLARE or not state.my_turn
    if is_told:
        lines.add(status_line(state.view, state.names))
    if state.options.is_exercise:
        lines.add(state.options.status)
    return lines


def _new_events(before: TableState | None, now: TableState) -> tuple[Event, ...]:
    if before is None or before.is_skipping or not _is_same_deal(before, now):
        return ()
    return now.view.events[len(before.view.events) :]


def _is_same_deal(before: TableState, now: TableState) -> bool:
    earlier = before.view.events
    is_continued = now.view.events[: len(earlier)] == earlier
    return is_continued and before.view.deal_number == now.view.deal_number


def _is_same_hand(before: TableState, now: TableState) -> bool:
    """A new deal, the next table of a lesson and a lifted curtain each bring another hand."""
    was, view = before.view, now.view
    has_moved = len(view.events) > len(was.events) and bool(was.hand) == bool(view.hand)
    return (
        _is_same_deal(before, now)
        and was.seat == view.seat
        and (has_moved or was.hand == view.hand)
    )


def _lesson_table(before: TableState | None, now: TableState) -> Iterator[str]:
    if before is None:
        yield now.options.heading
    elif {*before.cards} != {*now.cards}:
        yield say("New cards: E reads them.")


def _introduction(state: TableState) -> Iterator[str]:
    view = state.view
    if state.showdown or not view.hand:
        return
    yield state.options.subheading or state.options.heading
    wild, open_card = piles_sentences(view)
    yield wild
    yield from read_hand(state)
    if view.phase is Phase.DRAW:
        yield open_card
    if state.awaits(Phase.DRAW):
        yield _your_turn(state)
    elif view.phase is not Phase.DECLARE:
        yield status_line(view, state.names)


def _your_turn(state: TableState) -> str:
    return say("Your turn") if state.can_draw(Pile.OPEN) else status_line(state.view, state.names)


def _toast(before: TableState | None, now: TableState) -> Iterator[str]:
    toast, view = now.effects.toast, now.view
    if toast and (before is None or toast is not before.effects.toast):
        notices = [event_notice(event, now.names, view.seat) for event in view.events[-2:]]
        if toast.text not in notices:
            yield toast.text


def _renumbering(before: TableState, now: TableState) -> Iterator[str]:
    """A group that is emptied gives its number to the next, and a number key goes by that."""
    gone = [
        index
        for index, group in enumerate(before.groups[:-1])
        if {*group} <= {*before.chosen} or {*group}.isdisjoint(now.cards)
    ]
    if gone and len(now.groups) < len(before.groups) and not now.showdown:
        yield say("Group {number} is gone, so later groups move down", number=gone[0] + 1)


def _regrouping(before: TableState, now: TableState) -> Iterator[str]:
    """The group that the chosen cards went to, or else all the groups that have changed."""
    changed = [index for index, group in enumerate(now.groups) if group not in before.groups]
    chosen = [card for card in before.chosen if card in now.cards]
    if chosen and len(changed) <= 2:
        old, new = ({*group_with(chosen[0], each.groups)} - {*chosen} for each in (before, now))
        if old != new and not old & new:
            changed = [group_of(now.groups, chosen[0])]
    if 0 < len(changed) <= 2:
        yield from (read_group(now, index) for index in changed)
    else:
        yield from read_hand(now)


def _cursor(before: TableState, now: TableState) -> Iterator[str]:
    was, selection = before.selection, now.selection
    card = selection.cursor
    if now.advice != before.advice and card and card != was.cursor:
        yield say("You are now on {card}", card=spoken_card(card, now.wild))
    if selection is was or now.advice != before.advice:
        return
    if card is None or card not in now.cards:
        yield from (_card_and_state(now, each) for each in selection.pinned - was.pinned)
    elif selection.is_by_group:
        yield read_group(now, group_of(now.groups, card))
    elif card == was.cursor and now.options.is_exercise and selection.pinned == was.pinned:
        return
    elif card == was.cursor and selection.pinned != was.pinned:
        yield say("chosen") if card in selection.pinned else say("not chosen")
    elif card == was.cursor:  # The card was sent to where it already lay.
        yield read_group(now, group_of(now.groups, card))
    else:
        index = group_of(now.groups, card)
        is_same_group = was.cursor in now.groups[index]
        words = _card_and_state(now, card)
        yield words if is_same_group else f"{words}. {name_of_group(now, index)}"


def _card_and_state(state: TableState, card: Card) -> str:
    name = spoken_card(card, state.wild)
    return ", ".join((name, say("chosen"))) if card in state.selection.pinned else name
