import pytest

from game.analysis.beliefs.closed_joker import possible_views
from game.analysis.beliefs.memory import cards_seen_by
from game.analysis.beliefs.rivals import TableBeliefs, rivals_of, table_beliefs
from game.analysis.candidate_groups import face_slot
from game.analysis.network import trained_model
from game.engine.rules import CLASSIC, CLUB, HOME
from game.engine.view import Did, Event, Status
from tests.analysis.positions import HOPELESS, card, view_with

THREE_SEATS = {"statuses": (Status.PLAYING,) * 3, "scores": (0,) * 3}


def beliefs_after(*events, **changes):
    view = view_with(HOPELESS, events=events, **changes)
    return TableBeliefs(
        *(each[0] for each in table_beliefs([view], [cards_seen_by(view)], trained_model()))
    )


def took(seat, face):
    return Event(seat, Did.TOOK, card(face)), Event(seat, Did.DISCARDED, card("JD"))


def threw(*faces):
    return [Event(1, Did.DISCARDED, card(face)) for face in faces]


def at(face):
    return face_slot(card(face))


def test_after_a_reshuffle_the_deck_is_the_old_pile_without_its_top():
    beliefs = beliefs_after(*threw("3S", "6C", "JD"), Event(0, Did.RESHUFFLED))
    assert beliefs.draw_chances[at("3S")] > 10 * beliefs.draw_chances[at("JD")]
    assert beliefs.draw_chances.sum() == pytest.approx(1)


def test_a_card_that_was_shuffled_back_into_the_deck_is_not_the_closed_joker():
    events = *threw("3S", "3H", "JD"), Event(0, Did.RESHUFFLED)
    view = view_with(HOPELESS, events=events, rules=HOME, turned=None)
    copies = {each.wild: count for each, count in possible_views(view).items()}
    assert (copies[3], copies[6]) == (6, 8)


def test_the_card_of_a_wrong_declaration_counts_as_thrown():
    events = Event(1, Did.DECLARED_WRONGLY, card("JD")), Event(2, Did.DREW)
    public_moves = cards_seen_by(view_with(HOPELESS, events=events, **THREE_SEATS)).public_moves
    assert public_moves[1].thrown == public_moves[2].passed == [card("JD")]


def test_gifts_go_to_the_next_player_and_offers_come_from_the_last():
    by_next, by_last = (beliefs_after(*took(seat, "5C"), **THREE_SEATS) for seat in (1, 2))
    assert by_next.advances[at("6C")] > by_last.advances[at("6C")]
    assert by_next.offer_chances[at("6C")] > by_last.offer_chances[at("6C")]


def test_a_card_beside_a_pickup_is_less_likely_to_be_in_the_deck():
    near, far = (beliefs_after(*took(1, face)).draw_chances[at("6C")] for face in ("5C", "KH"))
    assert near < far


def test_a_dead_joker_is_neither_a_gift_nor_on_offer():
    live, dead = (beliefs_after(rules=rules) for rules in (CLASSIC, CLUB))
    assert live.advances[at("JK")] > 0 == dead.advances[at("JK")] == dead.offer_chances[at("JK")]


def test_a_seat_that_has_dropped_is_no_rival():
    statuses = Status.PLAYING, Status.DROPPED, Status.PLAYING
    assert rivals_of(view_with(HOPELESS, statuses=statuses, scores=(0,) * 3)) == [2]


def test_the_threat_grows_with_a_rivals_turns():
    turn = Event(1, Did.DREW), *threw("9C")
    assert beliefs_after(*turn * 6).threat > 3 * beliefs_after().threat


def test_a_rival_who_has_not_seen_the_closed_joker_is_not_about_to_declare():
    turns = (Event(1, Did.DREW), *threw("9C")) * 6
    unseen, seen = (beliefs_after(*turns, rules=HOME, seen=seats) for seats in ((0,), (0, 1)))
    assert unseen.threat == 0 < seen.threat
    assert unseen.rival_points == 80 > seen.rival_points


def test_a_master_is_more_of_a_threat_than_a_beginner():
    turns = (Event(1, Did.DREW), *threw("9C")) * 6
    weak, strong = (beliefs_after(*turns, bots=(None, name)) for name in ("gopal", "meera"))
    assert strong.threat > 1.3 * weak.threat
    assert strong.rival_points < weak.rival_points - 10


def test_chitra_is_expected_to_drop_and_bo_is_not():
    chitra, bo = (beliefs_after(bots=(None, name)).drops for name in ("chitra", "bo"))
    assert chitra > 0.1 > 0.02 > bo


def test_a_person_and_an_unknown_bot_are_both_strangers():
    threats = {beliefs_after(bots=bots).threat for bots in ((), (None, None), (None, "my:Bot"))}
    assert len(threats) == 1
