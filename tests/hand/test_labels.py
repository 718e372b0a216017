import pytest

from game.engine.cards import FACES
from game.engine.groups import FULL_SET, Kind, kind_of
from game.engine.notation import parse_cards
from game.engine.rules import CLASSIC, CLUB, Rules
from game.hand.arrange import arranged
from game.hand.labels import stands_for
from game.hand.near_groups import is_near_group
from game.hand.sorting import only_jokers
from tests.hand.hands import random_hands


@pytest.mark.parametrize("cards", ["9H 10H QH", "6H 8H", "KS AS", "5S 5D", "JK 7S", "JK 2C"])
def test_one_short(cards):
    assert is_near_group(parse_cards(cards), 7, CLASSIC)


@pytest.mark.parametrize("cards", ["9H 10H JH", "9H", "JK", "5S 5S", "KS 2S", "2H 4H 6H"])
def test_not_one_short(cards):
    assert not is_near_group(parse_cards(cards), 7, CLASSIC)


@pytest.mark.parametrize(
    ("cards", "rules", "faces"),
    [
        ("JK 9H 10H", CLASSIC, "JK=8H"),
        ("9H 10H JK", CLASSIC, "JK=JH"),
        ("10H 9H JK", CLASSIC, "JK=8H"),
        ("9H JH JK", CLASSIC, "JK=10H"),
        ("QH KH 7S", CLASSIC, "7S=AH"),
        ("KH AH JK", CLASSIC, "JK=QH"),
        ("7S JK AD", CLASSIC, "7S=QD JK=KD"),
        ("6H 7H 8H", CLASSIC, ""),
        ("6H 7H 8H", Rules(wild_in_pure=False), "7H=7H"),
        ("7S 7H JK", CLASSIC, ""),
        ("9H 2S JK", CLASSIC, ""),
        ("5S 5C JK 7D", CLASSIC, "JK=5H 7D=5D"),
        ("5S 5H 5C JK 7D", CLUB, "JK=5D"),
    ],
)
def test_what_a_joker_stands_for(cards, rules, faces):
    found = stands_for(parse_cards(cards), 7, rules)
    assert " ".join(f"{joker}={face}" for joker, face in found.items()) == faces


def test_the_labels_agree_with_the_rules():
    for rng, cards, wild, rules in random_hands(200):
        for laid in arranged((cards,), wild, rules):
            group = tuple(rng.sample(laid, len(laid)))
            kind = kind_of(group, wild, rules)
            if kind is Kind.LOOSE:
                kinds = {kind_of((*group, face), wild, rules) for face in FACES}
                assert is_near_group(group, wild, rules) == (kinds != {Kind.LOOSE})
            elif not only_jokers(group, wild) and (kind.is_sequence or len(group) <= FULL_SET):
                faces = [stands_for(group, wild, rules).get(card, card) for card in group]
                assert not any(face.is_joker(0) for face in faces)
                assert kind_of(faces, 0, rules) is (Kind.PURE if kind.is_sequence else Kind.SET)
