from datetime import date
from functools import cache
from pathlib import Path
from random import Random
from textwrap import fill

import pytest
from msgspec.structs import replace

from game.bots.cast import CHARACTERS
from game.engine.record import replay
from game.engine.rules import CLUB, DROP_RULES, Rules
from game.engine.scoreboard import Player
from game.progress.challenges import code as codes
from game.progress.challenges.code import code_of, find_attempts, sealed
from game.progress.challenges.friends import accepted, signed, with_friends
from game.progress.challenges.other_bots import with_other_bots
from game.progress.challenges.payload import RIVALS, SWITCHES, bits_of
from game.progress.contest import DEALS, Attempt, Terms, attempt_in, terms_of
from game.progress.daily import new_daily_match
from game.storage.match_kinds import Challenge, DailyDeal
from tools.people.codes import check_each_change_is_refused, check_round_trip, random_attempt
from tools.samples.matches import played_until

PINNED = Path(__file__).parents[1] / "storage" / "fixtures" / "challenge-v1.txt"


@cache
def attempt(number=0):
    return random_attempt(Random(number), "mindist")


def finished(record, stand_in="mindist"):
    return played_until(record, lambda match: match.is_over(DEALS), stand_in)


def test_a_code_from_format_1_is_read_as_it_was_written():
    """This fixture must never be written again."""
    (found,) = find_attempts(PINNED.read_text(encoding="utf-8")).attempts
    assert found.record.players[0] == Player("आशा R", portrait=4)
    assert terms_of(found.record) == Terms(20261231, replace(CLUB, first_drop=15), "chitra")
    assert replay(found.record).changes_for(0) == (-80, -25, -80)


def test_the_format_holds_every_rule_and_rival():
    assert {*SWITCHES, *DROP_RULES, "decks", "jokers_per_deck"} == {*Rules.__struct_fields__}
    assert {*RIVALS} == {*CHARACTERS}


@pytest.mark.parametrize("number", range(8))
def test_a_code_round_trips_and_any_one_change_is_refused(number):
    check_each_change_is_refused(check_round_trip(attempt(number)), "A7 0")


@pytest.mark.parametrize(
    "as_sent",
    [
        "Try this!! {} 🙂",
        "[31/12, 09:15] Asha: *{}*.",
        "army1 rummy2026\r\n“{}”\r\n",
        lambda code: code.swapcase().title(),
        lambda code: "\u200e" + "\u00ad".join(code),
        lambda code: fill(code, 40, initial_indent="> ", subsequent_indent="> ") + " see you",
        lambda code: f"{code} and again {code.lower()}",
    ],
)
def test_a_code_survives_a_chat_program(as_sent):
    code = code_of(attempt())
    text = as_sent(code) if callable(as_sent) else as_sent.format(code)
    assert find_attempts(text) == find_attempts(code) and len(find_attempts(text).attempts) == 1


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda code: "hello", codes.NO_CODE),
        (lambda code: code[:-1], codes.CUT_SHORT),
        (lambda code: code[:5], codes.CUT_SHORT),
        (lambda code: code + "A", codes.CHANGED),
        (lambda code: code[:20] + code[20:22][::-1] + code[22:], codes.CHANGED),
        (lambda code: sealed(bits_of(attempt())[:-40]), codes.ILLEGAL),
        (lambda code: sealed(bits_of(attempt()) + "0" * 10), codes.ILLEGAL),
        (lambda code: sealed("", version=2), codes.NEWER),
        (lambda code: code.ljust(4000, "A"), codes.CHANGED),
        (lambda code: code.ljust(4001, "A"), codes.TOO_LONG),
        (lambda code: code.ljust(100_001), codes.TOO_MUCH_TEXT),
        (lambda code: " ".join(f"RMY1{n}" for n in range(21)), codes.TOO_MANY),
    ],
)
def test_a_bad_code_is_refused_with_the_cause(spoil, cause):
    assert find_attempts(spoil(code_of(attempt()))) == ((), cause)


def test_good_codes_are_taken_from_a_message_that_also_has_a_bad_one():
    one, two = code_of(attempt(0)), code_of(attempt(1))
    attempts, problem = find_attempts(f"{one} {two[:30]}…")
    assert len(attempts) == 1 and problem == codes.CUT_SHORT
    attempts, problem = find_attempts(f"{one} {two[:30]}… {two}")
    assert len(attempts) == 2 and problem is None


def test_any_bits_with_a_true_checksum_are_read_or_refused():
    rng = Random(1)
    for _ in range(150):
        bits = [*bits_of(attempt(rng.randrange(4)))]
        for at in rng.sample(range(len(bits)), rng.choice((1, 1, 3, 40))):
            bits[at] = "10"[int(bits[at])]
        attempts, problem = find_attempts(sealed("".join(bits)))
        assert bool(attempts) != bool(problem)
        assert all(replay(each.record).is_over(DEALS) for each in attempts)


def test_a_name_keeps_its_letters_and_loses_only_what_cannot_be_shown():
    sent = Attempt(signed(attempt().record, "{0}\n\x1b<é>😀", 1))
    assert find_attempts(code_of(sent)).attempts[0].record.players[0].name == "{0}  <é>😀"


def test_a_daily_deals_code_opens_that_daily_deal():
    saved = new_daily_match(date(2026, 3, 10), "Asha")
    sent = attempt_in(replace(saved, record=finished(saved.record)))
    mine = accepted(find_attempts(code_of(sent)).attempts, "Ravi")
    assert isinstance(mine.kind, DailyDeal) and terms_of(mine.record) == terms_of(saved.record)
    assert accepted([attempt()], "Ravi").kind == Challenge()


def test_a_friend_joins_the_list_once_and_the_players_own_code_never():
    mine = replace(accepted([attempt()], "Ravi"), record=signed(attempt().record, "Ravi", 0))
    again, own, twin = (
        find_attempts(code_of(Attempt(signed(attempt().record, name, 2)))).attempts[0]
        for name in (attempt().record.players[0].name, "Ravi", "Zed")
    )
    joined = with_friends(mine, [again, own, twin, twin], "Ravi")
    assert [each.players[0].name for each in joined.friends][1:] == ["Zed"]
    assert joined.continues(mine) and not mine.continues(joined)


def test_a_rival_who_played_otherwise_is_noticed():
    blank = Terms(7, CLUB, "dev").record_for(Player("Asha"))
    own, same = finished(blank), finished(blank, "minscore")
    other_bot = finished(replace(blank, players=(blank.players[0], Player("Dev", "minscore"))))
    other = replace(other_bot, players=blank.players)
    (sent,) = find_attempts(code_of(Attempt(same))).attempts
    assert with_other_bots(own, [sent.record, other]) == [other]
