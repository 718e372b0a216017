from itertools import combinations_with_replacement
from random import Random

import pytest
from msgspec.structs import replace

from game.analysis.candidate_groups import face_slot
from game.analysis.distance import distance
from game.analysis.exact.counts import points_after_discards
from game.analysis.exact.faces import ALL_FACES
from game.analysis.exact.packing import pack_hand
from game.analysis.exact.target_hands import nearest_targets
from game.engine.cards import FACES, JOKER, Card, pack, without
from game.engine.notation import MAX_COPIES, as_copies, parse_cards, parse_wild
from game.engine.rules import CLASSIC, CLUB, Rules
from game.engine.solver import best_arrangement, least_count
from tools.samples.at_random import random_rules
from tools.samples.cases import case_rows


def crowded_hand(rng, size):
    """Cards from a few neighbouring ranks, so twins, jokers and overlapping groups are common."""
    low, span = rng.randrange(13), rng.choice((3, 5, 8, 13))
    ranks = [(low + step) % 13 + 1 for step in range(span)]
    cards = [card for card in pack(3, 2) if card.rank in (0, *ranks)]
    return tuple(rng.sample(cards, size)), rng.choice([*ranks, rng.randint(1, 13)])


def test_every_hand_case():
    for row in case_rows("hands.tsv"):
        cards, wild = parse_cards(row["cards"]), parse_wild(row["wild"])
        assert distance(cards, wild) == distance(cards, wild, CLUB) == int(row["distance"]), row
        assert nearest_targets(pack_hand(cards, wild, CLASSIC)).distances.tolist() == [
            int(row["distance"])
        ], row
        strictly_valid = distance(cards, wild, Rules(wild_in_pure=False)) == 0
        assert strictly_valid == (row["no_wild_in_pure_valid"] == "yes"), row


@pytest.mark.parametrize("size", [0, 10, 12, 15, 21])
def test_other_sizes_of_hand_are_refused(size):
    with pytest.raises(ValueError, match=f"13 or 14 cards, not {size}"):
        distance(FACES[:size], 7)


def some_rules(rng):
    """A crowded hand takes three decks."""
    return replace(random_rules(rng), decks=3)


def swaps_suffice(cards, swaps, wild, rules):
    """Brute force: add any cards, take as many away, and ask the engine."""
    left = [
        face for face in ALL_FACES if [card.face for card in cards].count(face) < 3 or not face.rank
    ]
    for added in combinations_with_replacement(left, swaps):
        more = (*cards, *(Card(face + 6 + place) for place, face in enumerate(added)))
        hands = {more}
        for _ in range(swaps):
            hands = {without(hand, card) for hand in hands for card in hand if card in cards}
        if any(best_arrangement(hand, wild, rules).valid for hand in hands):
            return True
    return False


def test_near_hands_agree_with_trying_every_swap():
    rng = Random(1)
    found = set()
    for _ in range(25):
        (cards, wild), rules = crowded_hand(rng, 13), some_rules(rng)
        least = next((n for n in (0, 1) if swaps_suffice(cards, n, wild, rules)), 2)
        assert min(distance(cards, wild, rules), 2) == least, (cards, wild, rules)
        found.add(least)
    assert found == {0, 1, 2}


def possible_tanalas(rng):
    """Thirteen cards that are, or nearly are, a valid hand with tanalas."""
    faces = rng.sample(FACES, 4)
    cards = [face for face in faces[: rng.randint(1, 4)] for _ in range(3)]
    cards += (Card.of(rank, faces[3].suit) for rank in range(rng.randint(1, 4), 14))
    cards = cards[:13]
    for place in rng.sample(range(13), rng.randint(0, 2)):
        cards[place] = rng.choice((JOKER, rng.choice(FACES)))
    wild = rng.choice((faces[0].rank, rng.randint(1, 13)))
    return (
        (as_copies(tuple(cards)), wild)
        if max(map(cards.count, cards)) <= 3
        else possible_tanalas(rng)
    )


def test_hands_near_tanalas_agree_with_trying_every_swap_and_every_draw():
    rng, found = Random(4), set()
    for _ in range(20):
        (cards, wild), rules = possible_tanalas(rng), replace(some_rules(rng), tanala=True)
        least = next((n for n in (0, 1) if swaps_suffice(cards, n, wild, rules)), 2)
        assert min(distance(cards, wild, rules), 2) == least, (cards, wild, rules)
        assert_outs_lower_the_distance(cards, wild, rules)
        found.add(least)
    assert found == {0, 1, 2}


def test_two_decks_have_no_third_copy_to_wait_for():
    cards = parse_cards("8D 8D 2H 5H JK JK 9S 9C 9H KS KH KD QC")
    with_two, with_three = (Rules(decks=decks, tanala=True) for decks in (2, 3))
    assert (distance(cards, 7, with_two), distance(cards, 7, with_three)) == (2, 1)


def plain_distance(cards, wild, rules):
    """Brute force: the most cards kept by any way of dealing the hand into groups of any size."""

    def fits_run(part, size, barred=0):
        runs = [[(low + step) % 13 + 1 for step in range(size)] for low in range(15 - size)]
        ranks = {card.rank for card in part}
        one_suit = len({card.suit for card in part}) <= 1 and len(ranks) == len(part)
        return one_suit and any(ranks <= set(run) and barred not in run for run in runs)

    def fits_set(part, size):
        one_rank = len({card.rank for card in part}) <= 1
        return size <= 4 and one_rank and len({card.suit for card in part}) == len(part)

    def parts(fits):
        found = [()]
        for card in cards:
            found += [(*part, card) for part in found if fits((*part, card))]
        return [frozenset(part) for part in found]

    jokers = frozenset(card for card in cards if card.is_joker(wild))
    barred = 0 if rules.wild_in_pure else wild
    sizes = range(3, 11)
    pures = {n: parts(lambda part, n=n: fits_run(part, n, barred)) for n in sizes}
    runs = {n: parts(lambda part, n=n: fits_run(part, n)) for n in sizes}
    groups = {n: runs[n] + parts(lambda part, n=n: fits_set(part, n)) for n in sizes}

    rests = {n: {part - jokers for part in runs[n]} for n in sizes}  # by places filled
    for filled in range(3, 8):
        for size in range(3, 11 - filled):
            rests[filled + size] |= {a | b - jokers for a in rests[filled] for b in groups[size]}
    return 13 - max(
        len(pure) + min(13 - size, len((rest | jokers) - pure))
        for size in sizes
        for pure in pures[size]
        for rest in rests[13 - size]
    )


def test_any_hand_agrees_with_a_plain_search():
    rng = Random(2)
    for trial in range(24):
        rules = replace(random_rules(rng), tanala=False)
        dealt = tuple(rng.sample(rules.pack, 13)), rng.randint(1, 13)
        cards, wild = crowded_hand(rng, 13) if trial % 2 else dealt
        assert distance(cards, wild, rules) == plain_distance(cards, wild, rules), (cards, wild)


def assert_outs_lower_the_distance(cards, wild, rules):
    hand = tuple(card.face for card in cards)
    targets, steps = nearest_targets(pack_hand(cards, wild, rules)), distance(hand, wild, rules)
    assert targets.distances.tolist() == [steps]
    spent = [face for face in FACES if hand.count(face) == MAX_COPIES]
    outs = int(targets.outs[0]) & ~sum(1 << face_slot(face) for face in spent)
    draws = [face for face in ALL_FACES if face not in spent]
    helping = [face for face in draws if distance((*hand, face), wild, rules) < steps]
    assert outs == sum(1 << face_slot(face) for face in helping), (hand, wild, rules)


def test_the_outs_of_thirteen_cards_are_the_draws_that_lower_the_distance():
    rng = Random(13)
    for _ in range(30):
        assert_outs_lower_the_distance(*crowded_hand(rng, 13), some_rules(rng))


def test_the_search_shared_by_all_discards_agrees_with_a_search_for_each():
    rng = Random(14)
    for _ in range(30):
        (cards, wild), rules = crowded_hand(rng, 14), some_rules(rng)
        faces = tuple(card.face for card in cards)
        targets = nearest_targets(pack_hand(cards, wild, rules))
        assert targets.distances.min() == distance(cards, wild, rules)
        for face, steps, outs in zip(
            pack_hand(cards, wild, rules).thrown, targets.distances, targets.outs, strict=True
        ):
            alone = nearest_targets(pack_hand(without(faces, face), wild, rules))
            assert (steps, outs) == (alone.distances[0], alone.outs[0]), (cards, face, wild, rules)


def test_the_count_after_every_discard_is_the_solvers():
    rng = Random(3)
    for _ in range(150):
        (cards, wild), rules = crowded_hand(rng, 14), some_rules(rng)
        faces = tuple(card.face for card in cards)
        hand = pack_hand(cards, wild, rules)
        for face, count in zip(hand.thrown, points_after_discards(hand).least, strict=True):
            kept = without(cards, cards[faces.index(face)])
            assert count == least_count(kept, wild, rules), (kept, wild, rules)
