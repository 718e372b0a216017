"""An attempt as a string of bits, as docs/people.md describes it. None of it may change."""

import sys
from collections.abc import Iterator
from datetime import date
from itertools import islice

from msgspec.structs import replace

from game.engine.actions import Declare, Discard, Draw, Drop, Move, Pile, Show
from game.engine.cards import Cards, Grouping, without
from game.engine.dealer import chance_action
from game.engine.match import Match, apply, current_deal, new_match
from game.engine.record import states
from game.engine.rules import Rules
from game.engine.scoreboard import Player
from game.engine.view import Phase
from game.hand.grouping import group_with
from game.progress.contest import DEALS, Attempt, Terms, terms_of
from game.progress.daily import daily_terms
from game.storage.settings import MAX_NAME, OWN_PORTRAITS

RIVALS = ("gopal", "hema", "bo", "dev", "chitra", "farid", "ada", "esha", "jas", "meera")
SWITCHES = (
    *("wild_in_pure", "sets_need_two_sequences", "long_sets", "discarded_joker_is_dead"),
    *("judged_as_grouped", "valid_loser_pays", "no_turn_pays_half", "dropping", "rejoining"),
    *("closed_joker", "tanala", "no_throw_back", "all_need_two_sequences"),
)
NUMBER_BITS, DAY_BITS, COST_BITS, INDEX_BITS, SIZE_BITS = 40, 22, 7, 4, 5
DECLARES = 15
"""In place of a card's index, this says that the card after it goes face down."""
_DRAWS: dict[Move, str] = {Draw(Pile.CLOSED): "0", Draw(Pile.OPEN): "10", Drop(): "11"}
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"
Bits = Iterator[str]


def bits_of(attempt: Attempt) -> str:
    """Raises ValueError if the attempt does not fit the format."""
    record, day = attempt
    terms = "1" + _put(day.toordinal(), DAY_BITS) if day else "0" + _put_terms(terms_of(record))
    played = zip(states(record), record.actions, strict=False)
    moves = (_put_move(match, move) for match, move in played if isinstance(move, Move))
    return "".join([terms, _put_person(record.players[0]), *moves])


def attempt_from(bits: Bits) -> Attempt:
    """Read an attempt by replaying it. Raises ValueError if the bits are no legal attempt."""
    day = date.fromordinal(_take(bits, DAY_BITS)) if _take(bits, 1) else None
    terms = daily_terms(day) if day else _take_terms(bits)
    blank = terms.record_for(_take_person(bits))
    match, actions = new_match(2, blank.rules, blank.format, (None, terms.rival)), []
    while not match.is_over(DEALS):
        actions.append(chance_action(match, terms.number) or _take_move(bits, match))
        match = apply(match, actions[-1])
    return Attempt(replace(blank, actions=tuple(actions)), day)


def _put(value: int, width: int) -> str:
    if not 0 <= value < 1 << width:
        raise ValueError(f"{value} does not fit in {width} bits")
    return format(value, f"0{width}b")


def _take(bits: Bits, width: int, below: int | None = None) -> int:
    digits = "".join(islice(bits, width))
    if len(digits) < width or (below is not None and int(digits, 2) >= below):
        raise ValueError("a value is missing or out of range")
    return int(digits, 2)


def _put_terms(terms: Terms) -> str:
    rules = terms.rules
    flags = rules.decks == 3, rules.jokers_per_deck == 2, *(getattr(rules, s) for s in SWITCHES)
    costs = (_put(cost or 0, COST_BITS) for cost in (rules.first_drop, rules.later_drop))
    start = _put(terms.number, NUMBER_BITS), _put(RIVALS.index(terms.rival), INDEX_BITS)
    return "".join([*start, *(_put(flag, 1) for flag in flags), *costs])


def _take_terms(bits: Bits) -> Terms:
    number, rival = _take(bits, NUMBER_BITS), RIVALS[_take(bits, INDEX_BITS, len(RIVALS))]
    rules = Rules(
        decks=3 if _take(bits, 1) else 2,
        jokers_per_deck=2 if _take(bits, 1) else 1,
        **{name: bool(_take(bits, 1)) for name in SWITCHES},
        first_drop=_take(bits, COST_BITS) or None,
        later_drop=_take(bits, COST_BITS) or None,
    )
    return Terms(number, rules, rival)


def _put_person(person: Player) -> str:
    """Each letter of the name takes as many bits as the highest one needs."""
    letters = [*map(ord, person.name[:MAX_NAME])]
    width = max([1, *letters]).bit_length()
    sizes = _put(len(letters), SIZE_BITS), _put(width, SIZE_BITS)
    portrait = _put(person.portrait or 0, INDEX_BITS)
    return "".join([portrait, *sizes, *(_put(letter, width) for letter in letters)])


def _take_person(bits: Bits) -> Player:
    portrait = _take(bits, INDEX_BITS, OWN_PORTRAITS)
    length, width = _take(bits, SIZE_BITS, MAX_NAME + 1), _take(bits, SIZE_BITS)
    letters = (chr(_take(bits, width, sys.maxunicode + 1)) for _ in range(length))
    name = "".join(each if each.isprintable() or each in _JOINERS else " " for each in letters)
    return Player(name, portrait=portrait)


def _put_move(match: Match, move: Move) -> str:
    """A card is given by its place in the hand, in the order in which the cards came."""
    deal = current_deal(match)
    hand = deal.hands[deal.turn]
    match move:
        case Discard(card):
            return _put(hand.index(card), INDEX_BITS)
        case Declare(card, groups):
            laid = _put_groups(without(hand, card), groups) if deal.rules.judged_as_grouped else ""
            return _put(DECLARES, INDEX_BITS) + _put(hand.index(card), INDEX_BITS) + laid
        case Show(groups):
            return _put_groups(hand, groups)
    return _DRAWS[move]


def _take_move(bits: Bits, match: Match) -> Move:
    deal = current_deal(match)
    hand = deal.hands[deal.turn]
    if match.phase is Phase.DECLARE:
        return Show(_take_groups(bits, hand))
    if match.phase is Phase.DRAW:
        if not _take(bits, 1):
            return Draw(Pile.CLOSED)
        return Drop() if _take(bits, 1) else Draw(Pile.OPEN)
    if (index := _take(bits, INDEX_BITS)) < len(hand):
        return Discard(hand[index])
    if index != DECLARES:
        raise ValueError("no such card")
    card = hand[_take(bits, INDEX_BITS, len(hand))]
    is_laid = deal.rules.judged_as_grouped
    return Declare(card, _take_groups(bits, without(hand, card)) if is_laid else ())


def _put_groups(hand: Cards, groups: Grouping) -> str:
    """Each card's group, numbered as the groups are first met, in as few bits as that allows."""
    met: list[Cards] = []
    bits = ""
    for card in hand:
        group, width = group_with(card, groups), _group_bits(len(met))
        met += [group] * (group not in met)
        bits += _put(met.index(group), width)
    return bits


def _take_groups(bits: Bits, hand: Cards) -> Grouping:
    groups: dict[int, Cards] = {}
    for card in hand:
        index = _take(bits, _group_bits(len(groups)), len(groups) + 1)
        groups[index] = (*groups.get(index, ()), card)
    return tuple(groups.values())


def _group_bits(groups_met: int) -> int:
    return max(groups_met.bit_length(), 1)
