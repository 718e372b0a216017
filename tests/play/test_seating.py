from game.engine.scoreboard import Player
from game.play.seating import (
    new_saved_match,
    seat_for_another_person,
    setup_of,
    with_person_at,
    with_seats,
)
from game.storage.settings import Setup


def test_the_same_number_seats_the_same_table():
    tables = {new_saved_match(Setup(players=6), "Me", 1200, 7).record for _ in range(5)}
    assert len(tables) == 1


def test_a_chosen_character_that_the_game_lacks_is_passed_over():
    setup = Setup(players=2, opponents=("nobody", "bo"))
    players = new_saved_match(setup, "Me", 1000, 1).record.players
    assert [player.bot for player in players] == [None, "bo"]


def test_a_person_takes_the_seat_of_the_rival_who_sat_there_and_outstays_the_rivals():
    setup = with_person_at(Setup(opponents=("chitra", "farid")), 1, Player("Ravi"))
    assert setup.opponents == ("farid",)
    setup = with_person_at(setup, seat_for_another_person(setup), Player("Zoya"))
    players = new_saved_match(with_seats(setup, 3), "Asha", 1000, 1).record.players
    assert setup.players == 4 and [each.name for each in players] == ["Asha", "Ravi", "Zoya"]


def test_play_again_seats_everyone_as_before():
    setup = with_person_at(Setup(players=5), 2, Player("Ravi", portrait=4))
    record = new_saved_match(setup, "Asha", 1000, 1).record
    assert new_saved_match(setup_of(record), "Asha", 1300, 2).record.players == record.players
