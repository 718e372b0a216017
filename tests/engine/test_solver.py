from functools import cache
from itertools import combinations
from random import Random

import pytest

from game.engine.cards import JOKER, Card, flatten, total_points
from game.engine.groups import Flaw, Kind, Lack, flaw_of, in_reading_order, judge, kind_of
from game.engine.notation import parse_cards, parse_wild
from game.engine.rules import CLASSIC, CLUB, Rules
from game.engine.solver import best_arrangement, least_count
from tools.samples.at_random import random_rules
from tools.samples.cases import case_rows

NO_WILD_IN_PURE = Rules(wild_in_pure=False)


@pytest.mark.parametrize(
    ("column", "rules"),
    [("classic", CLASSIC), ("club", CLUB), ("no_wild_in_pure", NO_WILD_IN_PURE)],
)
def test_every_group_case_in_any_order(column, rules):
    for row in case_rows("groups.tsv"):
        cards = parse_cards(row["cards"])
        for order in (cards, cards[::-1]):
            kind = kind_of(order, parse_wild(row["wild"]), rules)
            assert kind == row[column].replace("invalid", "loose"), row


@pytest.mark.parametrize(
    ("valid", "points", "rules"),
    [
        ("valid", "points", CLASSIC),
        ("valid", "club_points", CLUB),
        ("no_wild_in_pure_valid", "no_wild_in_pure_points", NO_WILD_IN_PURE),
    ],
)
def test_every_hand_case(valid, points, rules):
    for row in case_rows("hands.tsv"):
        cards, wild = parse_cards(row["cards"]), parse_wild(row["wild"])
        best = best_arrangement(cards, wild, rules)
        assert (best.valid, best.points) == (row[valid] == "yes", int(row[points])), row
        assert sorted(flatten(best.grouping)) == sorted(cards)
        assert least_count(cards, wild, rules) == best.count


def brute_force(cards, wild, rules):
    """(valid, count) from every way of picking groups of any size out of the hand."""
    groups = {
        frozenset(group): kind
        for size in range(3, len(cards) + 1)
        for group in combinations(cards, size)
        if (kind := kind_of(group, wild, rules)) is not Kind.LOOSE
    }

    @cache
    def endings(rest):
        """Every (has pure, sequences, loose points, points in sets, all grouped)."""
        if not rest:
            return {(False, 0, 0, 0, True)}
        card = min(rest)
        found = {
            (p, n, x + card.points(wild), s, False) for p, n, x, s, _ in endings(rest - {card})
        }
        for group, kind in groups.items():
            if card in group and group <= rest:
                in_set = total_points(group, wild) if kind is Kind.SET else 0
                found |= {
                    (p or kind is Kind.PURE, n + kind.is_sequence, x, s + in_set, whole)
                    for p, n, x, s, whole in endings(rest - group)
                }
        return found

    with_pure = [ending[1:] for ending in endings(frozenset(cards)) if ending[0]]
    counts = [x + s * (rules.sets_need_two_sequences and n < 2) for n, x, s, _ in with_pure]
    if rules.all_need_two_sequences:
        counts = [x for n, x, _, _ in with_pure if n >= 2]
    valid = any(n >= 2 and whole for n, _, _, whole in with_pure)
    return valid, min(counts, default=total_points(cards, wild))


@pytest.mark.parametrize("seed", range(40))
def test_the_solver_equals_brute_force_on_crowded_hands(seed):
    rng = Random(seed)
    rules, low = random_rules(rng), rng.randrange(13)
    ranks = [(low + step) % 13 + 1 for step in range(6)]
    crowd = [c for c in rules.pack if (c.rank in ranks and c.suit < 3) or c.face == JOKER]
    cards, wild = rng.sample(crowd, 13), rng.choice([*ranks, (low + 7) % 13 + 1])
    best = best_arrangement(cards, wild, rules)
    assert (best.valid, best.count) == brute_force(cards, wild, rules)


def grouped(text):
    cards = iter(parse_cards(text.replace("|", " ")))
    return [tuple(next(cards) for _ in part.split()) for part in text.split("|")]


def test_an_unsplit_run_of_six_is_two_sequences():
    assert judge(grouped("2H 3H 4H 5H 6H 7H | 9S 9D 9C | KS KD KC KH"), 8, CLUB).valid


def test_groups_say_what_they_wait_for():
    hand = judge(grouped("2H JK 4H | 9S 9D 9C"), 8, CLASSIC)
    assert [group.waits_for for group in hand.groups] == [Lack.PURE_SEQUENCE] * 2
    hand = judge(grouped("2H 3H 4H | 9S 9D 9C"), 8, CLUB)
    assert [group.waits_for for group in hand.groups] == [None, Lack.SECOND_SEQUENCE]
    assert hand.count == 27


@pytest.mark.parametrize(
    ("cards", "flaw"),
    [
        ("4H 5H", Flaw.TOO_FEW),
        ("KS KH KS", Flaw.TWINS),
        ("8S 8H 8D 8C JK", Flaw.SET_TOO_LONG),
        ("KD AD 2D", Flaw.WRAPS),
        ("4H JK 7H", Flaw.GAP),
        ("4H 5S 6H", Flaw.MIXED),
    ],
)
def test_a_loose_group_has_a_named_flaw(cards, flaw):
    assert flaw_of(parse_cards(cards), 9) is flaw


@pytest.mark.parametrize(
    ("cards", "laid"),
    [("AS KS JK", "JK KS AS"), ("7H JK 5H", "5H JK 7H"), ("3C AC 2C", "AC 2C 3C")],
)
def test_reading_order(cards, laid):
    assert " ".join(map(str, in_reading_order(parse_cards(cards), 9, CLASSIC))) == laid


def test_twins_are_different_cards_with_one_face():
    first, second = parse_cards("4H 4H")
    assert first != second
    assert first.face == second.face == Card.of(4, 1)
