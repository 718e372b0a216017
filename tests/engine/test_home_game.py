"""The closed joker, tanalas, no throwing back and pools of any size."""

import pickle

import pytest
from msgspec.structs import replace

from game.engine.actions import Declare, Discard
from game.engine.cards import flatten
from game.engine.legality import Refusal
from game.engine.match import apply, check, view_of
from game.engine.moves import winning_move
from game.engine.notation import parse_cards, parse_wild
from game.engine.rules import CLASSIC, HOME, Format, Rules
from game.engine.scoring import Ending
from game.engine.solver import best_arrangement, least_count
from game.engine.view import Phase
from tests.engine.positions import CLOSED, OPEN, WINNING, dealt, declares, hand, named, passes
from tools.samples.cases import case_rows

TANALAS = Rules(decks=3, tanala=True)
NO_PURE = "4H 5H 9S 10S 7D QS 2D 2C 2S 3C 3S 3D 9H"
"""With sevens wild, 6♥ would win."""


@pytest.mark.parametrize(
    ("column", "rules"),
    [
        ("tanala_points", TANALAS),
        ("classic_points", CLASSIC),
        ("all_need_two_points", Rules(all_need_two_sequences=True)),
    ],
)
def test_every_home_case(column, rules):
    for row in case_rows("home.tsv"):
        cards, wild = parse_cards(row["cards"]), parse_wild(row["wild"])
        best = best_arrangement(cards, wild, rules)
        assert best.points == int(row[column]), row
        assert best.count == least_count(cards, wild, rules)
        assert sorted(flatten(best.grouping)) == sorted(cards)
        assert not rules.tanala or best.valid == (row["tanala_valid"] == "yes"), row


@pytest.mark.parametrize(
    ("cards", "valid"),
    [
        ("2S 3S 4S 5H 5H 5H 9C 9C 9C KD KD KD JK", True),
        ("2S 2S 2S 5H 5H 5H 9C 9C 9C KD KD KD JK", False),
    ],
)
def test_a_spare_joker_needs_a_group_other_than_a_tanala(cards, valid):
    assert best_arrangement(parse_cards(cards), 7, TANALAS).valid is valid


def test_a_pure_sequence_shows_the_joker_at_the_deal_to_its_holder_alone():
    match = dealt(NO_PURE, WINNING, rules=HOME)
    blind, seeing = view_of(match, 0), view_of(match, 1)
    assert (blind.turned, blind.wild, seeing.wild) == (None, None, 7)
    assert blind.seen == seeing.seen == (1,)


def test_the_look_comes_after_the_discard_and_lasts():
    match = apply(dealt(NO_PURE, WINNING, table="7C 6H 5C KH", rules=HOME), OPEN)
    assert view_of(match, 0).wild is None
    assert view_of(apply(match, Discard(named(match, "4H"))), 0).wild is None
    match = apply(passes(apply(match, Discard(named(match, "9H")))), CLOSED)
    assert view_of(apply(match, Discard(named(match, "4H"))), 0).wild == 7


@pytest.mark.parametrize(("run", "sees"), [("6H 7H 8H", True), ("6H JK 8H", False)])
def test_in_earning_the_look_every_card_but_a_printed_joker_is_itself(run, sees):
    rules = replace(HOME, wild_in_pure=False)
    match = dealt(f"{run} AS AS 4S 4S 9C 9C QC QC 2D 2D", "", rules=rules)
    assert (0 in match.deal.seen) is sees


@pytest.mark.parametrize(("turned", "ending"), [("7C", Ending.DECLARED), ("8C", Ending.WRONG)])
def test_a_declaration_is_judged_with_the_true_wild_rank(turned, ending):
    match = apply(dealt(NO_PURE, "", "", table=f"{turned} 6H", rules=HOME), OPEN)
    assert winning_move(view_of(match, 0)) is None
    match = apply(match, Declare(named(match, "9H")))
    assert match.deal.outcomes[0].ending is ending
    assert (view_of(match, 0).wild is None) == (ending is Ending.WRONG)


def test_a_win_that_the_unseen_joker_could_spoil_is_not_offered():
    def win(rules):
        cards = "4H 5H 9S 10S JK QS 2D 2C 2S 3C 3S 3D 9H"
        return winning_move(view_of(apply(dealt(cards, "", table="7C 6H", rules=rules), OPEN), 0))

    assert win(HOME) and not win(replace(HOME, wild_in_pure=False))


@pytest.mark.parametrize("as_grouped", [False, True])
def test_a_loser_who_has_not_seen_pays_for_wild_cards_and_then_sees(as_grouped):
    def loses(rules):
        return declares(dealt(WINNING, NO_PURE, rules=replace(rules, judged_as_grouped=as_grouped)))

    closed = loses(HOME)
    assert (loses(CLASSIC).scores[1], closed.scores[1]) == (62, 69)
    assert view_of(closed, 1).wild == 7


def test_under_a_closed_joker_only_printed_jokers_die():
    def taking(card):
        rules = replace(HOME, discarded_joker_is_dead=True)
        match = apply(dealt("7D JK 2S 3S 4S", "9H 10H JH", rules=rules), CLOSED)
        return check(apply(match, Discard(named(match, card))), OPEN)

    assert (taking("7D"), taking("JK")) == (None, Refusal.DEAD_JOKER)


def test_a_card_just_taken_and_its_twin_stay_but_may_go_face_down():
    match = apply(dealt(WINNING, "", table="7C KD", rules=HOME), OPEN)
    twins = [card for card in hand(match) if str(card) == "KD"]
    assert [check(match, Discard(card)) for card in twins] == [Refusal.THROW_BACK] * 2
    assert apply(match, Declare(twins[1])).deal.winner == 0
    match = apply(passes(apply(match, Discard(hand(match)[0]))), CLOSED)
    assert match.phase is Phase.DISCARD and check(match, Discard(twins[1])) is None


@pytest.mark.parametrize(
    ("limit", "first_drop", "ceiling"),
    [(101, 20, 79), (200, 20, 178), (201, 25, 174), (250, 25, 223), (501, 25, 474)],
)
def test_a_pool_of_any_size(limit, first_drop, ceiling):
    pool = Format.pool(limit)
    assert [CLASSIC.drop_cost(pool, drawn) for drawn in (False, True)] == [
        first_drop,
        2 * first_drop,
    ]
    assert (CLASSIC.rejoin_ceiling(pool), pool.puts_out(limit - 1)) == (ceiling, False)
    assert pool.puts_out(limit) and pool == f"pool{limit}"
    assert pickle.loads(pickle.dumps(pool)) is pool is Format(f"pool{limit}")


@pytest.mark.parametrize("name", ["pool100", "pool502", "pool0250", "pool", 250])
def test_other_pools_are_refused(name):
    with pytest.raises(ValueError, match="not a valid Format"):
        Format(name)
