"""Checks that, above Guided, nothing gives away a win that the player has not laid out.

A winning hand gets a double: the same but for one card's suit, with the same labels, and no win.
Both are put through the same presses, and must look and sound the same apart from that card.
"""

from collections.abc import Iterator

import pygame
from msgspec.structs import asdict

from game.coach.practice.staging import ADA, LEARNER, Stage, Stock
from game.engine.actions import Draw, Pile
from game.engine.cards import SUITS, Card, Grouping, flatten
from game.engine.match import view_of
from game.engine.record import replay
from game.engine.view import View
from game.hand.grouping import removed
from game.hand.labels import stands_for
from game.hand.reading import read
from game.storage.help_levels import GUIDED, REGULAR, UNAIDED
from game.words.cards import card_text
from tools.hand.brute_force import BruteForce
from tools.harness.driver import Driver


def double_of(view: View, groups: Grouping) -> tuple[Grouping, int] | None:
    """A hand laid alike that cannot win, and the index of the card that differs."""
    cards, wild, rules = flatten(groups), view.wild, view.rules
    if view.wild is None or read(groups, wild, rules).spare_cards:
        return None
    for index, card in enumerate(cards):
        for suit in range(len(SUITS)) if not card.is_joker(wild) else ():
            other = Card.of(card.rank, suit)
            double = tuple(tuple(other if each == card else each for each in g) for g in groups)
            is_free = other not in (each.face for each in cards)
            # The first and last cards will be put face down, and the rest must stay alike then.
            is_alike = is_free and all(
                _labels(view, removed(double, gone)) == _labels(view, removed(groups, gone))
                for gone in {cards[0], cards[-1]} - {card}
            )
            is_alike = is_alike and _labels(view, double) == _labels(view, groups)
            # A closed joker shows itself to whoever holds a pure sequence, which is a rule.
            is_alike = is_alike and _who_has_seen(view, double) == _who_has_seen(view, groups)
            if is_alike and not BruteForce(flatten(double), wild, rules).can_win():
                return double, index
    return None


def differences(
    game: Driver, view: View, groups: Grouping, double: Grouping, index: int
) -> Iterator[str]:
    for name, help in (("Regular", REGULAR), ("Unaided", UNAIDED)):
        game.app.change_settings(**asdict(help))
        records = (
            _seen_and_heard(game, view, each, index, help.guard_declaration)
            for each in (groups, double)
        )
        for step, (first, second) in enumerate(zip(*map(list, records), strict=True)):
            if first != second:
                yield f"at {name}, step {step} gives the win away"
    game.app.change_settings(**asdict(GUIDED))


def _labels(view: View, groups: Grouping) -> list[object]:
    hand = read(groups, view.wild, view.rules)
    near = [each.cards for each in hand.near_groups]
    taking = hand.groups_that_take(groups[-1][-1])
    return [
        (
            group.kind,
            group.cards in near,
            group.cards in taking,
            stands_for(group.cards, view.wild, view.rules),
        )
        for group in hand.hand.groups
    ]


def _who_has_seen(view: View, groups: Grouping) -> tuple[int, ...]:
    return view_of(replay(_staged(view, groups).record), 0).seen


def _staged(view: View, groups: Grouping) -> Stage:
    stock = Stock(view.rules)
    laid = stock.take_groups(" | ".join(" ".join(map(str, group)) for group in groups))
    *dealt, drawn = flatten(laid)
    wilds = (Card.of(view.wild or 0, suit) for suit in range(len(SUITS)))
    free = min(wilds, key=[card.face for card in (*flatten(groups), *view.open_pile[-1:])].count)
    table = [
        *stock.take(f"{free}"),
        *stock.take(str(view.open_pile[-1] if view.open_pile else free)),
        drawn,
    ]
    return Stage(stock.record((LEARNER, ADA), (dealt, ()), table, moves=[Draw(Pile.CLOSED)]), laid)


def _seen_and_heard(
    game: Driver, view: View, groups: Grouping, index: int, is_guarded: bool
) -> Iterator[object]:
    """All that shows and sounds at rest, then with each of a few cards raised and played."""
    heard: list[str] = []
    game.app.sounds.play = lambda name, _: heard.append(name)
    stage = _staged(view, groups)
    game.stage(stage, tidy=True)
    game.move((0, 0))
    game.key("j")  # Any key makes the buttons show their keys, as they will later.
    cards = flatten(stage.groups)
    name = card_text(cards[index])

    def noticed() -> object:
        game.settle()
        picture, scale = game.app.window.surface.copy(), game.app.window.scale
        rect = game.pieces.get(f"card-{cards[index]!r}")
        if rect is None:  # A question is up, whose words may name the card.
            return game.text.replace(name, "it"), list(game.controls), tuple(heard)
        picture.fill(0, [side * scale for side in rect.rect.inflate(8, 48)])
        return pygame.image.tobytes(picture, "RGB"), tuple(heard)

    yield noticed()
    game.key("f")
    yield noticed()
    for card in (each for each in (cards[0], cards[-1]) if each != cards[index]):
        game.click(game.spot(card))
        yield noticed()
        if is_guarded:
            game.key("f")
            yield noticed()
            game.key("escape")
        game.key("escape")
    game.click(game.spot(cards[index]))
    game.key("d")
    yield game.scene is game.table, tuple(heard)
