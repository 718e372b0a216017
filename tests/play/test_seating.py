from game.play.seating import new_saved_match
from game.storage.settings import Setup


def test_the_same_number_seats_the_same_table():
    tables = {new_saved_match(Setup(players=6), "Me", 1200, 7).record for _ in range(5)}
    assert len(tables) == 1


def test_a_chosen_character_that_the_game_lacks_is_passed_over():
    setup = Setup(players=2, opponents=("nobody", "bo"))
    players = new_saved_match(setup, "Me", 1000, 1).record.players
    assert [player.bot for player in players] == [None, "bo"]
