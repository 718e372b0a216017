"""The parts of the table that a key reads out. Each tells only what the screen shows."""

from collections.abc import Callable

import pygame

from game.engine.view import Did
from game.ui.table.state import TableState
from game.words.catalogue import say, say_count
from game.words.spoken.cards import spoken_cards
from game.words.spoken.table import (
    group_name,
    move_sentence,
    piles_sentences,
    rival_sentence,
    score_sentences,
    summary_sentence,
)
from game.words.table.status import status_line


def name_of_group(state: TableState, index: int) -> str:
    group, rules = state.reading.hand.groups[index], state.view.rules
    return group_name(index + 1, group, state.wild, rules, state.help.group_labels)


def read_group(state: TableState, index: int) -> str:
    return f"{name_of_group(state, index)}: {spoken_cards(state.groups[index], state.wild)}"


def read_hand(state: TableState) -> list[str]:
    if not state.groups:
        return [say("You hold no cards")]
    groups = [read_group(state, index) for index in range(len(state.groups))]
    has_summary = state.help.hand_summary and not (state.has_left or state.showdown)
    return [*groups, summary_sentence(state.reading.hand)] if has_summary else groups


def read_piles(state: TableState) -> list[str]:
    deck = say_count(
        "{count} card in the deck", "{count} cards in the deck", state.view.closed_count
    )
    return [*piles_sentences(state.view), deck]


def read_rivals(state: TableState) -> list[str]:
    """The rivals in their order of play, since the next player's pick-ups matter most."""
    view, seats = state.view, len(state.players)
    rivals = ((view.seat + step) % seats for step in range(1, seats))
    return [rival_sentence(view, s, state.names[s], state.help.rivals_cards) for s in rivals]


def read_scores(state: TableState) -> list[str]:
    heading = ", ".join(filter(None, (state.options.heading, state.options.subheading)))
    return [*score_sentences(state.view, state.names), heading]


def read_last_moves(state: TableState) -> list[str]:
    """The rivals' moves since the player's last discard, and then whose turn it is."""
    view = state.view
    own = [at for at, event in enumerate(view.events) if event.seat == view.seat]
    turns_end = [at for at in own if view.events[at].did not in (Did.DREW, Did.TOOK)]
    since = view.events[turns_end[-1] :] if turns_end else view.events
    moves = (move_sentence(event, view, state.names) for event in since[-2 * len(state.players) :])
    return [*filter(None, moves), state.options.status or status_line(view, state.names)]


READINGS: dict[int, Callable[[TableState], list[str]]] = {
    pygame.K_e: read_hand,
    pygame.K_j: read_piles,
    pygame.K_t: read_rivals,
    pygame.K_q: read_scores,
    pygame.K_l: read_last_moves,
}
