from itertools import islice, pairwise
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.actions import Declare, Discard, Draw, Drop, Pile, Rejoin, Show, Shuffle, Toss
from game.engine.legality import IllegalAction
from game.engine.match import apply, check, view_of
from game.engine.record import Record, replay
from game.engine.rules import Format
from game.engine.scoreboard import Player
from game.engine.view import Did, Phase
from tests.engine.positions import WINNING, dealt, declares
from tests.support import AT_THE_OPEN_PILE, random_play, swap_hidden_cards
from tools.samples.at_random import random_rules
from tools.soak import check_invariants, play_checked

ENDING_FORMATS = [format for format in Format if format is not Format.POINTS]


def some_match(seed):
    rng = Random(seed)
    return rng.randint(2, 6), random_rules(rng), rng.choice(ENDING_FORMATS)


@pytest.mark.parametrize("seed", range(25))
def test_random_play_keeps_every_card_ends_and_replays_to_the_same_state(seed):
    players, rules, format = some_match(seed)
    actions, matches = zip(*islice(random_play(seed, players, rules, format), 50_000), strict=True)
    for match in matches:
        check_invariants(match)
    assert matches[-1].phase is Phase.OVER
    seats = (Player("someone"),) * players
    record = Record(number=0, format=format, rules=rules, players=seats, actions=actions)
    assert replay(record) == replace(matches[-1], bots=(None,) * players)


def test_a_slice_of_the_soak():
    assert sum(len(play_checked(number).results) for number in range(15)) > 30


@pytest.mark.parametrize("seed", range(5))
def test_an_illegal_action_changes_nothing(seed):
    rng, refused = Random(seed), 0
    for _, match in islice(random_play(seed, *some_match(seed)), 200):
        cards = tuple(rng.sample(match.rules.pack, 13))
        before = repr(match)
        for action in (
            *(Draw(Pile.OPEN), Drop(), Discard(cards[0]), Declare(cards[0], (cards,))),
            *(Show((cards,)), Rejoin(True), Shuffle(cards), Toss(cards)),
        ):
            if reason := check(match, action):
                with pytest.raises(IllegalAction) as raised:
                    apply(match, action)
                assert raised.value.reason is reason
                refused += 1
        assert repr(match) == before
    assert refused > 100


@pytest.mark.parametrize("seed", range(5))
def test_swapping_hidden_cards_changes_no_view(seed):
    rng, earlier = Random(seed), []
    for _, match in islice(random_play(seed, *some_match(seed)), 1, 200):
        seat = rng.randrange(len(match.scores))
        swapped = swap_hidden_cards(match, seat, rng, earlier)
        assert swapped != match and view_of(swapped, seat) == view_of(match, seat)
        earlier.append(match)


def test_the_card_put_face_down_stays_hidden():
    match = declares(dealt(WINNING, ""))
    swapped = swap_hidden_cards(match, 1, Random(0))
    assert swapped.deal.face_down != match.deal.face_down
    assert view_of(swapped, 1) == view_of(match, 1)


def test_an_event_names_just_the_card_that_left_or_joined_the_open_pile():
    kinds = set()
    for (_, before), (action, after) in pairwise(islice(random_play(1, 6, rashness=0.03), 1, 600)):
        if isinstance(action, Draw | Discard | Declare | Drop):
            (event,) = after.deal.events[len(before.deal.events) :]
            assert {event.card} - {None} == set(before.deal.open_pile) ^ set(after.deal.open_pile)
            kinds.add(event.did)
    assert kinds >= {Did.DREW, Did.DROPPED, *AT_THE_OPEN_PILE}
