from random import Random

import pytest
from msgspec.structs import replace

from game.bots.roster import think
from game.bots.temperament import HabitBot, Temperament
from game.engine.view import Did, Event
from tests.analysis.positions import HOPELESS, card, view_with


def after_old_discards(*faces):
    """The rival threw these long ago, and they lie buried in the open pile."""
    view = view_with(f"{HOPELESS} 3C")
    thrown = [*map(card, faces), card("6S"), card("6D"), view.open_pile[-1]]
    events = [e for each in thrown for e in (Event(1, Did.DREW), Event(1, Did.DISCARDED, each))]
    return replace(view, events=(*events, *view.events), open_pile=tuple(thrown))


@pytest.mark.parametrize(
    ("name", "forgets"),
    [("beginner", True), ("casual", True), ("skilled", True), ("expert", True), ("master", False)],
)
def test_only_master_remembers_old_discards(name, forgets):
    one, other = after_old_discards("QS", "JS", "JH"), after_old_discards("3H", "9C", "AH")
    assert (think(name, one, Random(0)) == think(name, other, Random(0))) is forgets


def test_a_memory_reaches_back_just_so_many_moves():
    def notices(memory):
        bot = HabitBot(Temperament(memory=memory))
        one, other = after_old_discards("JS"), after_old_discards("9C")
        return bot.think(one, Random(0)) != bot.think(other, Random(0))

    assert (notices(7), notices(8)) == (False, True)
