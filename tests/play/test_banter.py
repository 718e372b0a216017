from collections import Counter
from functools import cache
from itertools import islice

from msgspec.structs import replace

from game.bots.cast import CHARACTERS
from game.engine.actions import Shuffle
from game.engine.record import Record
from game.engine.rules import CLASSIC, Format
from game.engine.scoreboard import Player
from game.engine.view import Did, Event
from game.play.banter import Banter, Remark, RemarkTopic, topics_at
from game.play.simulation.autoplay import autoplay
from game.words.table.remarks import LINES, remark_text
from tests.analysis.positions import card

NUMBER = 5
PLAYERS = (Player("You"), *(Player(name, name) for name in ("chitra", "dev", "meera")))


@cache
def moments():
    record = Record(number=NUMBER, format=Format.POOL_201, rules=CLASSIC, players=PLAYERS)
    return [(record.actions[-1], match) for record, match in islice(autoplay(record), 400)]


def heard(start):
    """From a match taken up after so many actions."""
    banter, remarks = Banter(NUMBER, moments()[start][1]), []
    for action, match in moments()[start + 1 :]:
        if isinstance(action, Shuffle):
            banter.begin_deal()
        remarks.append(banter.hear(match))
    return remarks


def after(*events, scores=(0, 0, 0, 0), rules=CLASSIC):
    deal = replace(moments()[1][1].deal, events=events, turned=card("7C"), rules=rules)
    return dict(topics_at(deal, len(events) - 1, scores))


def turn(seat, thrown="2S"):
    return Event(seat, Did.DREW), Event(seat, Did.DISCARDED, card(thrown))


def test_remarks_are_occasional_never_the_persons_and_never_said_twice():
    remarks = [remark for remark in heard(0) if remark]
    said = [remark_text(remark, PLAYERS[remark.seat].bot) for remark in remarks]
    assert 8 < len(remarks) < len(moments()) / 5
    assert 0 not in {remark.seat for remark in remarks}
    assert remark_text(Remark(1, RemarkTopic.I_DROPPED, 3), "chitra") is None
    assert set(Counter(filter(None, said)).values()) == {1}


def test_a_resumed_match_goes_on_with_the_same_remarks():
    whole = heard(0)
    for start in range(1, len(moments()), 7):
        assert heard(start) == whole[start:]


def test_only_one_who_has_stayed_in_remarks_on_a_drop():
    said = after(Event(1, Did.DROPPED), *turn(2), Event(0, Did.DROPPED))
    assert said == {0: RemarkTopic.I_DROPPED, 2: RemarkTopic.THEY_DROPPED}


def test_a_declaration_is_met_according_to_ones_own_deal():
    said = after(Event(1, Did.DROPPED), *turn(2) * 5, *turn(3), Event(0, Did.DECLARED))
    assert said == {
        0: RemarkTopic.I_DECLARED,
        1: RemarkTopic.THEY_DECLARED_WITHOUT_ME,
        2: RemarkTopic.THEY_DECLARED,
        3: RemarkTopic.THEY_DECLARED_EARLY,
    }


def test_only_the_thrower_minds_a_pickup_and_only_a_joker_makes_a_discard_news():
    said = after(*turn(2, "KD"), *turn(3, "9H"), Event(0, Did.TOOK, card("9H")))
    assert said == {0: RemarkTopic.I_TOOK, 3: RemarkTopic.THEY_TOOK_MINE}
    assert after(*turn(0, "9H")) == {}
    assert set(after(*turn(0, "7H")).values()) == {RemarkTopic.THEY_THREW_A_JOKER}


def test_a_first_draw_can_bring_a_word_on_the_score():
    draw = Event(1, Did.DREW)
    assert after(draw) == {}
    assert after(draw, scores=(9, 0, 9, 9)) == {1: RemarkTopic.I_LEAD}
    assert after(draw, scores=(9, 176, 9, 9)) == {1: RemarkTopic.I_AM_NEARLY_OUT}
    assert after(draw, scores=(9, 176, 9, 9), rules=replace(CLASSIC, first_drop=24)) == {}
    assert after(*turn(1), draw, scores=(9, 0, 9, 9)) == {}


def test_every_character_has_short_lines_of_their_own_and_a_stranger_has_none():
    said = [
        remark_text(Remark(0, topic, times), name)
        for name in CHARACTERS
        for topic, lines in LINES[name].items()
        for times in range(len(lines))
    ]
    assert len(set(said)) == len(said) >= 14 * len(CHARACTERS)
    assert max(map(len, said)) <= 32
    assert remark_text(Remark(0, RemarkTopic.I_TOOK, 0), "master") is None
