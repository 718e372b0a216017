from game.coach.practice.staging import Stock
from game.engine.actions import Discard, Drop
from game.engine.rules import CLASSIC
from game.engine.scoreboard import Player
from game.hand.sorting import by_suit, tidied
from game.play.live import LiveMatch
from game.play.recorder import MatchRecorder
from game.play.rivals import ScriptedRivals
from game.storage.saved_match import SavedMatch
from tests.engine.positions import CLOSED, named
from tests.hand.hands import grouped, written

DEALT = "JH 2S 9H JK KD 10H 5C AD 7S 4S QC 8C 3D"
GROUPED = "2S JK KD 5C AD 7S 4S QC 8C 3D | 9H JH 10H"


def seated(tidy, groups=""):
    stock = Stock(CLASSIC)
    hands, table = [stock.take(DEALT), stock.take("")], stock.take("7C 10C 6D")
    record = stock.record([Player("0"), Player("1")], hands, table)
    saved = SavedMatch(record=record, groups=grouped(groups) if groups else ())
    return LiveMatch(MatchRecorder(saved), ScriptedRivals([]), 0, tidy)


def test_every_deal_comes_sorted():
    live = seated(lambda: True)
    assert written(live.hand.groups) == "2S 4S | 9H 10H JH | 5C 8C QC | 3D KD AD | 7S JK"
    live.play(Drop())
    live.next_deal()
    view = live.view
    assert view.deal_number == 2 and not live.hand.can_undo
    assert live.hand.groups == tidied(by_suit(view.hand, view.wild), view.wild, CLASSIC)


def test_with_the_setting_off_only_the_player_reorders_the_cards():
    live = seated(lambda: False)
    assert written(live.hand.groups) == DEALT
    live.regroup(grouped(GROUPED))
    live.play(CLOSED)
    live.play(Discard(live.view.drawn))
    assert written(live.hand.groups) == GROUPED


def test_grouping_nine_jack_ten_puts_them_in_order_from_when_the_setting_is_on():
    setting = [False]
    live = seated(lambda: setting[0])
    setting[0] = True
    live.regroup(grouped(GROUPED))
    assert written(live.recorder.saved.groups).endswith("| 9H 10H JH")
    live.undo()
    assert written(live.hand.groups) == DEALT


def test_a_resumed_hand_lies_as_it_was_left():
    assert written(seated(lambda: True, GROUPED).hand.groups) == GROUPED


def test_a_discard_that_leaves_a_sequence_tidies_it():
    live = seated(lambda: True, "9H JH 2S 10H | JK KD 5C AD 7S 4S QC 8C 3D")
    live.play(CLOSED)
    live.play(Discard(named(live.match, "2S")))
    assert written(live.hand.groups).startswith("9H 10H JH |")


def test_a_regrouping_that_tidying_takes_back_leaves_nothing_to_undo():
    live = seated(lambda: True, GROUPED.replace("JH 10H", "10H JH"))
    live.regroup(grouped(GROUPED))
    assert not live.hand.can_undo
