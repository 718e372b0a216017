import pytest
from msgspec.structs import replace

from game.engine.rules import CLASSIC, CLUB, HOME, Format, Rules
from game.progress.tour.stops import ROUNDS
from game.words.catalogue import say
from game.words.progress.tour import round_rules_text
from game.words.rules import match_text, pure_text
from game.words.rules_in_brief import as_many_as_fit, rules_in_brief

NUMBERS = {"decks": 3, "jokers_per_deck": 2, "first_drop": 30, "later_drop": 30}


def brief(rules, format=Format.POOL_101, players=3):
    return " ".join(rules_in_brief(rules, format, players))


def test_classic_warns_first_that_sets_need_no_second_sequence():
    sets, drops = rules_in_brief(CLASSIC, Format.POOL_201, 3)
    assert "without a second sequence" in sets and drops == "First drop 25, later drop 50."
    for rules in (CLUB, Rules(all_need_two_sequences=True)):
        assert "without a second sequence" not in brief(rules)


@pytest.mark.parametrize("rule", Rules.__struct_fields__)
def test_every_rule_changes_what_is_said(rule):
    changed = replace(CLASSIC, **{rule: NUMBERS.get(rule, not getattr(CLASSIC, rule))})
    assert brief(changed) != brief(CLASSIC)


def test_nothing_is_promised_that_the_match_cannot_give():
    assert "No dropping" in brief(CLUB, Format.DEALS_2, 2)
    assert "First drop" in brief(CLUB, Format.DEALS_2) and "First drop" in brief(CLUB, players=2)
    assert "rejoin" in brief(CLUB)
    assert "rejoin" not in brief(CLUB, Format.POINTS) + brief(CLUB, players=2)
    assert "cannot make a tanala" in brief(HOME) and "Tanalas count" not in brief(HOME)


def test_what_does_not_fit_is_counted():
    said = ["The weightiest rule.", "The next rule after that one.", "The least rule."]
    whole = " ".join(said)
    assert as_many_as_fit(said, lambda text: len(text) <= len(whole)) == whole
    assert as_many_as_fit(said, lambda text: len(text) < len(whole)) == (
        "The weightiest rule. And 2 more rules."
    )


@pytest.mark.parametrize("round", ROUNDS, ids=lambda round: round.id)
def test_a_greeting_says_each_rule_once_and_tanalas_only_with_three_decks(round):
    about, rules = say(round.introduction).lower(), round_rules_text(round).lower()
    for word in ("dropping", "drop cost", "rejoin", "closed", "judged", "dead", "two seq", "decks"):
        assert not (word in about and word.split()[0] in rules)
    assert "drop" in about + rules and any(word in about + rules for word in ("pays", "free"))
    assert (about + rules).count("tanala") == round.rules.has_tanalas


def test_the_rules_always_say_that_a_pure_sequence_holds_no_joker():
    assert "It holds no joker. A wild card in its own place" in pure_text(CLASSIC)


@pytest.mark.parametrize("may_end_level", [False, True])
def test_the_rules_promise_no_tie_break_in_a_contest(may_end_level):
    assert ("Tied leaders" in match_text(CLASSIC, Format.DEALS_3, may_end_level)) != may_end_level
