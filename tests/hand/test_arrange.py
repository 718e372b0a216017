from itertools import combinations

import pytest

from game.engine.cards import flatten, without
from game.engine.groups import Kind, judge, kind_of
from game.engine.match import view_of
from game.engine.moves import spare_card
from game.engine.notation import parse_cards
from game.engine.record import replay
from game.engine.rules import CLASSIC
from game.engine.solver import best_arrangement
from game.hand.arrange import arranged
from game.hand.grouping import MAX_GROUPS
from game.hand.near_groups import is_near_group
from game.hand.reading import read_ungrouped
from game.hand.sorting import only_jokers, tidied
from game.play.simulation.autoplay import autoplay
from tests.hand.hands import grouped, random_hands, written
from tools.samples.matches import new_record


@pytest.mark.parametrize(
    "laid_out",
    [
        "4H 5H 6H | 2C 3C | KD AD | 10S QS | 5D 8H 9C KC",
        "2S 3S 4S | 9H 10H QH | 5C 5D | 2D 8C 10D JS KC",
        "5S 5H 5C 5D | QS AS | 2H 2C 2D | 9H 9C | 10D KH",
        # A joker is apart when nothing is near, and spares the only hope of a pure sequence.
        "2S 3S 4S | JK | 2D 3C 5H 6D 8C 9H 10S QD KC",
        "4H 5H | 7S JK | 2S 3C 6D 8S 9C 10H JS QD KC",
        # It fills the gap, and leaves the run that is open at both ends.
        "JH JK KH AH | 3S 4S | 2D 5C 6D 8S 9C 10D QS",
        "8D 9D JK JD | 3S 4S | 2H 5C 6H 9S 10C QH KS",
        "3C JK 5C | 9H 10H | QS QD | 2S 4D 6H 8D JC AH",
        # It is not spent where the cards can do without it.
        "2D 3D 4D | 5S 5H 5D | 8C 9C 10C | JK | 2S 9H KS",
    ],
)
def test_arrange_lays_a_hand_out_as_a_player_would(laid_out):
    cards = tuple(sorted(parse_cards(laid_out.replace("|", " "))))
    groups = written(arranged((cards,), 7, CLASSIC)).split(" | ")
    assert sorted(groups) == sorted(laid_out.split(" | "))
    assert groups[-1] == laid_out.split(" | ")[-1]


def test_arrange_puts_the_best_first_and_the_junk_last():
    cards = parse_cards("KD 4H 9C 2C 5H QS KC 6H 3C 10S AD 8H 5D")
    assert written(arranged((cards,), 7, CLASSIC)).startswith(
        "4H 5H 6H | 2C 3C | KD AD | 10S QS | "
    )


def test_arrange_sets_apart_the_card_to_declare_with():
    cards = parse_cards("4H 5H 6H 9S 10S 7D QS KD KC KH 2C 3C 4C 8H")
    assert written(arranged((cards,), 7, CLASSIC)).endswith("| 8H")


def test_arrange_wins_if_it_can_and_otherwise_has_the_least_count():
    wins = 0
    for _, cards, wild, rules in random_hands(500):
        groups = arranged((cards,), wild, rules)
        assert sorted(flatten(groups)) == sorted(cards) and len(groups) <= MAX_GROUPS
        assert tidied(groups, wild, rules) == groups
        if len(cards) == 14 and spare_card(cards, wild, rules):
            wins += 1
            assert len(groups[-1]) == 1 and judge(groups[:-1], wild, rules).valid
        else:
            hand, best = judge(groups, wild, rules), best_arrangement(cards, wild, rules)
            assert hand.count == best.count and (hand.valid or not best.valid)
    assert wins > 10


def test_arrange_leaves_no_joker_and_no_near_group_among_the_junk():
    for _, cards, wild, rules in random_hands(500):
        for group in arranged((cards,), wild, rules):
            if kind_of(group, wild, rules) is not Kind.LOOSE or only_jokers(group, wild):
                continue
            assert not any(card.is_joker(wild) for card in group)
            if not is_near_group(group, wild, rules):
                assert not any(is_near_group(two, wild, rules) for two in combinations(group, 2))


def test_the_spare_card_is_the_one_that_trying_every_card_finds():
    for _, cards, wild, rules in random_hands(200):
        if len(cards) == 14:
            spares = [c for c in cards if best_arrangement(without(cards, c), wild, rules).valid]
            dearest = max(spares, key=lambda card: card.points(wild), default=None)
            assert spare_card(cards, wild, rules) == dearest


def after_arrange(laid, wild=7, rules=CLASSIC):
    return written(arranged(grouped(laid), wild, rules))


@pytest.mark.parametrize(("number", "pair"), [(3140, "JC QC"), (3062, "10H JH")])
def test_without_a_pure_sequence_its_best_hope_stays_together_and_first(number, pair):
    record = next(r for r, match in autoplay(new_record(number, players=2)) if match.deal)
    view = view_of(replay(record), 0)
    hand = read_ungrouped(view.hand, view.wild, view.rules).best
    assert pair in written(hand.groups) and hand.near_groups[0].cards == hand.groups[0]
    sets = [group.cards for group in hand.hand.groups if group.kind is Kind.SET]
    assert not any(card.is_joker(view.wild) for card in flatten(sets))


def test_a_set_that_saves_nothing_gives_way_to_neighbours_but_one_that_saves_points_does_not():
    rest = "QS QD QC | JC 2H 5D 9S"
    assert "JC QC" in after_arrange(f"KH 4S 8D | 3C 6H 10D | {rest}")
    assert "QS QD QC" in after_arrange(f"AS 2S 3S | 3C 6H 10D | {rest}")


def test_a_joker_goes_with_two_neighbours_and_not_two_jokers_with_one_of_them():
    assert "10H JH JK" in after_arrange("3S 4S | 10H | JH | JK 7C | 2D 5C 9D KC 6H 8S AD")


@pytest.mark.parametrize(
    "laid",
    [
        "KS KH KD | 9C JK JC | 4H 5H 6H | 2D 3D | 8S QH",
        "6H 5H 4H | 8S 9S 10S JS QS KS | 2D 2C | 9C JH",
        "8S 9S 10S | JS QS KS | AD AC JK | 5D 5H | 9C 2H",
        "2S 3S 4S | QS QH JK | KD KC | 9C 3H 5D 8H 6C",
    ],
)
def test_groups_that_are_as_good_as_any_are_left_as_they_lie(laid):
    assert after_arrange(laid) == laid


def test_new_groups_come_after_the_finished_ones():
    laid = "KS KH KD | 4H 2D 5H 8S 6H | 9C JK JC | QH 3D"
    assert after_arrange(laid) == "KS KH KD | 9C JK JC | 4H 5H 6H | 2D 3D | 8S QH"


def test_a_finished_group_is_broken_if_that_saves_points():
    assert "KD KC JK" in after_arrange("2S 3S 4S | 2H 2D JK | KD KC | 9C 4H 6D 8H 10S")


@pytest.mark.parametrize("spare", ["2D", "KD"])
def test_a_win_keeps_a_finished_set_when_a_loose_card_can_go_instead(spare):
    laid = f"8S 8H 8D 8C | 4H 5H 6H | 9C 10C JK | QS QH | {spare} 7D"
    assert after_arrange(laid) == f"8S 8H 8D 8C | 4H 5H 6H | 9C 10C JK | QS QH 7D | {spare}"


def test_a_long_run_is_split_if_the_win_needs_it():
    laid = "2S 3S 4S 5S 6S 7S 8S 9S | KS KH KD KC | JK"
    assert judge(arranged(grouped(laid), 1, CLASSIC), 1, CLASSIC).valid


def test_arranging_twice_changes_nothing():
    for _, cards, wild, rules in random_hands(150):
        once = read_ungrouped(cards, wild, rules).best
        assert once.best.groups == once.groups


def test_a_group_of_spare_jokers_keeps_its_place():
    laid = "7H 7C 7D | 8H QH KH | 8C QC QD | 2S 2C 2D | KS"
    assert after_arrange(laid).startswith("7H 7C 7D | 2S 2C 2D")
