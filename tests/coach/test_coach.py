import pickle
import re
from random import Random

import pytest
from msgspec.structs import replace

from game.analysis.value.grading import INACCURACY_FROM, Grade
from game.coach import advice
from game.coach.advice import appraise, hint
from game.coach.needed_cards import needed_cards
from game.coach.reasons.dropping import why_drop
from game.coach.reasons.faults import fault_of_declaration
from game.coach.reasons.keeping import why_keep
from game.coach.reasons.leads import lead_needed_to_take
from game.coach.reasons.leaving import why_leave
from game.coach.reasons.position import position_of
from game.coach.reasons.taking import reasons_to_take, why_take
from game.coach.reasons.throwing import why_throw
from game.coach.review.mistake_kinds import mistake_kind_of
from game.coach.values import Fact, Reason, cards_named, moments_of
from game.engine.actions import Declare, Discard, Draw, Drop, Pile, Show
from game.engine.cards import without
from game.engine.match import apply, view_of
from game.engine.rules import CLUB, MAX_POINTS, Format
from game.engine.view import Did, Event, Phase, Status
from game.words.coach.advice import reasons_text
from tests.analysis.positions import (
    HOPELESS,
    NAMES,
    ONE_AWAY,
    after_rival_took,
    card,
    played_positions,
    view_with,
)
from tests.support import swap_hidden_cards
from tools.bots.ranked_moves import rank_moves

POOL_OF_SIX = {"statuses": (Status.PLAYING,) * 6, "format": Format.POOL_101, "scores": (0,) * 6}
NO_PURE = "3H 5H 9S 9D 9C KS KD JK 2C 6D QH 8S JC"


def hinted(*cards, **changes):
    view = view_with(*cards, **changes)
    return reasons_text(hint(view).reasons, view, NAMES)


def told(view, move, names=NAMES):
    return reasons_text(appraise(view, move).reasons, view, names)


def test_swapping_hidden_cards_changes_no_hint_and_no_verdict():
    for match in played_positions()[::5]:
        real = view_of(match, match.turn)
        other = view_of(swap_hidden_cards(match, match.turn, Random(1)), match.turn)
        move = rank_moves(real)[-1].move
        assert (hint(real), needed_cards(real)) == (hint(other), needed_cards(other))
        assert appraise(real, move) == appraise(other, move)


def test_taking_is_planned_on_the_view_that_taking_really_gives():
    match = next(match for match in played_positions() if match.phase is Phase.DRAW)
    after = view_of(apply(match, Draw(Pile.OPEN)), match.turn)
    assert position_of(view_of(match, match.turn)).after_taking.view == after


def test_the_hint_is_graded_best_and_every_fault_has_a_kind():
    for match in played_positions()[::9]:
        view = view_of(match, match.turn)
        assert appraise(view, hint(view).move).grade is Grade.BEST
        for entry in rank_moves(view):
            verdict = appraise(view, entry.move)
            assert not verdict.is_fault or mistake_kind_of(verdict)
    assert pickle.loads(pickle.dumps(verdict)) == verdict


def test_hints_name_cards_and_groups():
    assert hinted(ONE_AWAY, "4C") == "Take 4♣: then you can declare."
    assert hinted(ONE_AWAY, "5D").startswith("Draw from the deck: you are one card from winning")
    assert "with A♣, 4♣ or a joker, among others" in hinted(ONE_AWAY, "5D")
    assert hinted(f"{ONE_AWAY} 4C").startswith("Declare with 8♥ face down")
    lone_king = "3H 4H 5H 9C 10C JC 2D 3D 4D 5D 5S 6S 6H KS"
    assert hinted(lone_king).startswith("Throw K♠: it joins nothing, and costs 10 points.")
    assert hinted("4H 5H 6H 9S 10S JS KD KC KH 2C 3C 9D 9D 8D").startswith("Throw 9♦: you hold")


def test_the_pure_sequence_comes_first():
    assert "You have no pure sequence yet: " in hinted(NO_PURE, "AD")
    assert hinted(NO_PURE, "4H").startswith("Take 4♥: with 3♥ 5♥ it makes your pure sequence.")


def test_a_second_copy_is_not_said_to_make_the_group_that_is_already_there():
    view = view_with("QC KC AC JC 7D 2H 3H 4H 5S 5D 5H 9D KS", "QC")
    position = position_of(view)
    reason = why_take(view, position.plan(), position.plan_after(Draw(Pile.OPEN)))
    assert "KC" not in map(str, reason.cards) or len(reason.cards) > 3


def test_a_drop_is_the_hint_and_her_way_to_play_on_is_never_a_fault():
    view = view_with(HOPELESS, **POOL_OF_SIX)
    given = hint(view)
    assert hinted(HOPELESS, **POOL_OF_SIX) == (
        "Drop for 20: you have no pure sequence and no joker. "
        "One of your 5 rivals may win first, and this hand would pay 80."
    )
    playing_on = appraise(view, given.playing_on.move)
    assert (given.move, appraise(view, Drop()).grade) == (Drop(), Grade.BEST)
    assert playing_on.grade is Grade.FINE and playing_on.missed_drop == given.reasons
    assert hint(view_with(ONE_AWAY, "5D", **POOL_OF_SIX)).playing_on is None


def test_a_drop_that_was_a_close_call_names_the_risk_of_playing_on(monkeypatch):
    monkeypatch.setattr(advice, "MIN_DROP_SAVING", MAX_POINTS)
    assert told(view_with(HOPELESS, **POOL_OF_SIX), Drop()) == (
        "With no pure sequence, a drop for 20 is sound. "
        "One of your 5 rivals may win first, and this hand would pay 80."
    )


def test_a_poor_hand_that_she_plays_on_says_why_it_is_not_dropped():
    behind = {"format": Format.DEALS_2, "deal_number": 2, "scores": (80, 240, 160)}
    assert "drop" in hinted(HOPELESS, statuses=(Status.PLAYING,) * 3, **behind)
    assert "drop" not in hinted(ONE_AWAY, "5D")


def test_a_wrong_drop_is_told_what_the_hand_had():
    view = view_with(ONE_AWAY, "9D", **POOL_OF_SIX)
    assert "already has a pure sequence, 4♥ 5♥ 6♥" in told(view, Drop())


def test_a_card_that_makes_the_second_sequence_is_taken_for_that():
    hand = "9H 10H JH 3S 4H 7D KC QS 9C 6C 2D AH 9S"
    assert hinted(hand, "4S").startswith("Take 4♠: with 3♠ and your joker it makes your second")


def test_a_card_has_one_use_in_a_hint():
    text = hinted("2C 2D 3D 9S 9H 9C KS KH 5C 7S JH QD 8D", "2H")
    assert not ("2♦ it makes a set" in text and "2♦ 3♦ needs" in text)


def test_a_pairing_that_nobody_would_try_is_not_explained():
    hand = "8D 9D 10D 3H 4H 5H KS KH KD 2S 3S 5C 4C 9C"
    assert hinted(hand).startswith("Throw 9♣: it joins nothing")


def test_a_card_is_left_if_using_it_would_break_a_group():
    hand = "QS QH QD 3H 4H 5H 6C 7C 8C KS 2D 2S 3D"
    assert hinted(hand, "JS").startswith("Draw from the deck: using J♠ would break Q♠ Q♥ Q♦")


def test_a_verdict_never_says_what_the_hand_needed_before_the_move():
    view = view_with("9H 10H JH 3S 4H 4D 7D KC QS 9C 6C 2D AH", "5C")
    assert "second sequence yet" not in told(view, Draw(Pile.OPEN)) + told(view, Draw(Pile.CLOSED))


def test_the_details_rank_the_moves_as_their_heading_says():
    for match in played_positions()[::7]:
        given = hint(view_of(match, match.turn))
        points = [each.points for each in given.estimates]
        assert points == sorted(points, reverse=True)
        assert given.move in (each.move for each in given.estimates)


def test_the_details_list_a_discard_that_the_hint_calls_about_as_good():
    hints = [hint(view_of(match, match.turn)) for match in played_positions()]
    level = [(each, why) for each in hints for why in each.reasons if why.fact is Fact.IS_LEVEL]
    assert level
    for given, why in level:
        assert why.card.face in [each.move.card.face for each in given.estimates]


@pytest.mark.parametrize(("taken", "is_warned"), [("QC", True), ("5D", False)])
def test_she_keeps_a_card_from_the_next_player_only_when_a_pick_up_shows_why(taken, is_warned):
    view = view_with("4H 5H 6H 9S 10S 7D QS 2S 2D 2H 3C 6C 9D KC", "5S")
    view = after_rival_took(view, taken)
    text = reasons_text(hint(view).reasons, view, NAMES)
    assert ("Keep K♣: " in text and "took Q♣" in text) == is_warned != text.startswith("Throw K♣")


def test_a_missed_win_outranks_any_other_fault():
    view = view_with(f"{ONE_AWAY} 4C")
    missed = replace(appraise(view, Discard(card("8H"))), loss=4, grade=Grade.INACCURACY)
    broken = appraise(view_with(f"{ONE_AWAY} JD"), Discard(card("4H")))
    assert moments_of([broken, missed]) == [1, 0] and broken.loss > missed.loss


def test_a_verdict_says_what_is_wrong_before_what_is_better():
    view = view_with("3C 4C 5C 9S 9D 9H 8C 10C JK 2S 2D 6H QS KD")
    assert told(view, Discard(card("3C"))).startswith(
        "Throwing 3♣ breaks 3♣ 4♣ 5♣, your only pure sequence. My move: “Throw "
    )
    assert {*map(str, cards_named(appraise(view, Discard(card("3C"))).reasons))} >= {"3C", "5C"}


def test_a_wild_card_that_stands_for_another_is_called_a_joker():
    view = view_with(f"{ONE_AWAY} JD")
    assert "Q♠" in (text := told(view, Discard(card("QS")))) and "9♠ 10♠ joker Q♠" in text


def test_a_pickup_is_given_as_a_reason_under_the_name_as_typed():
    view = after_rival_took(view_with("4H 5H 6H 9S 10S 7D QS 2S 2D 2H 2C 3C 10D KC", "5S"), "JD")
    assert "{0} %s had taken J♦" in told(view, Discard(card("10D")), ("You", "{0} %s"))


def test_a_wrong_declaration_is_a_mistake_even_when_only_the_grouping_is_wrong():
    view = view_with(f"{ONE_AWAY} JD")
    verdict, worth = appraise(view, Declare(card("JD"))), position_of(view).choice.value
    assert verdict.grade is Grade.MISTAKE
    assert verdict.loss == pytest.approx(MAX_POINTS + worth, abs=0.001)
    assert "would be left over" in told(view, Declare(card("JD")))

    view = view_with(f"{ONE_AWAY} 4C", rules=CLUB)
    verdict = appraise(view, Declare(card("8H"), (without(view.hand, card("8H")),)))
    assert (verdict.grade, verdict.best.card) == (Grade.MISTAKE, card("8H"))
    assert appraise(view, verdict.best).grade is Grade.BEST


def test_a_costly_show_is_graded_by_its_exact_cost():
    events = Event(0, Did.DREW), Event(1, Did.DECLARED)
    view = replace(view_with(ONE_AWAY, rules=CLUB), phase=Phase.DECLARE, events=events)
    verdict = appraise(view, Show((view.hand,)))
    assert (verdict.grade, verdict.loss) == (Grade.MISTAKE, 80 - 13)
    assert told(view, verdict.move) == "Regrouped to show 4♥ 5♥ 6♥, the hand costs 67 less."
    assert appraise(view, verdict.best).loss == 0


def test_a_fatal_drop_is_called_so():
    view = view_with(ONE_AWAY, "9D", **POOL_OF_SIX | {"scores": (85,) * 6})
    verdict = appraise(view, Drop())
    assert (verdict.grade, verdict.best) == (Grade.MISTAKE, Draw(Pile.CLOSED))
    assert "puts you out of the pool" in told(view, Drop())


def test_every_fact_has_a_sentence_of_its_own():
    view, cards = view_with(ONE_AWAY), {"card": card("KS"), "other": card("2H"), "rival": 1}
    sentences = {reasons_text([Reason(fact, **cards)], view, NAMES) for fact in Fact}
    assert len(sentences) == len(Fact)


def test_the_open_card_counts_among_the_cards_needed():
    offered, other = (needed_cards(view_with(ONE_AWAY, face)) for face in ("4C", "5D"))
    assert offered.first == other.first and card("4C") in offered.first


def test_a_second_sequence_that_could_be_made_is_never_called_missing():
    view = view_with("2C 3C 4C AS AD 10S JK 3S 3H 3D 6S 6C 6D 2S", turned=card("10C"))
    reason = fault_of_declaration(view, card("2S"))
    assert reason.fact is Fact.DECLARES_WITH_LOOSE and reason.cards


def test_the_only_pure_sequence_is_never_said_to_save_no_points():
    view = view_with("AS 3S 5S 5H 5C 9C 10C QC 10D JD 7S QS AD 2S", turned=card("3C"))
    position = position_of(view)
    (entry,) = (each for each in rank_moves(view) if each.move == Discard(card("2S")))
    assert why_throw(position, entry).fact is not Fact.THROW_FROM_IDLE_GROUP


def test_a_loss_that_only_rounds_up_to_an_inaccuracy_is_fine():
    position, loss = position_of(view_with(ONE_AWAY)), INACCURACY_FROM - 1e-9
    verdict = advice._verdict_against(position, Draw(Pile.OPEN), loss, Reason(Fact.NEARLY_AS_GOOD))
    assert verdict.grade is Grade.FINE


def test_passing_up_an_open_card_that_wins_is_a_fault_however_little_is_at_stake():
    hand = "2H 3H 4H 5H 9S 10S JS QS 7D 7S 8S 3C 9D"
    view = view_with(hand, "KS", format=Format.POOL_101, scores=(0, 95))
    verdict = appraise(view, Draw(Pile.CLOSED))
    assert verdict.loss < INACCURACY_FROM and verdict.grade is Grade.INACCURACY
    assert mistake_kind_of(verdict).name == "PASSING_UP_A_CARD"


def test_two_cards_of_a_suit_are_never_said_to_make_a_set():
    view = view_with("JS QS KS JH QH 2D 3C 6C 7C 3D 5D 7C 7D 4C", turned=card("2H"))
    position = position_of(view)
    reason = why_keep(view, card("5D"), position.plan(card("3C")), position.plan(card("5D")))
    assert reason is None or reason.fact is not Fact.KEEP_FOR_SET


def test_a_wrong_declaration_names_what_is_left_over_once_two_sequences_are_made():
    view = view_with("10C JC 7D 3S 4S 5S 6S 9H JK JH AS AC AD 10S")
    fault = fault_of_declaration(view, card("9H"))
    assert fault.fact is Fact.DECLARES_WITH_LOOSE and fault.cards


def test_the_winning_cards_that_need_no_regrouping_are_the_ones_named():
    text = hinted("10S JS QS KS 7H KC AC 9S 9H 9D 5S 5D 8D", "8C")
    assert text.endswith("You can win with 5♥, 5♣ or a joker, among others.")


def test_a_card_that_is_kept_for_a_win_is_shown_in_the_group_that_it_would_make():
    text = hinted("AD 2D 3D 3C 4C 5C 6C QH KH JK 3S 3H 8S KD")
    assert re.search("Keep K♦: if [QK][♠♣♦] comes, you can make .*K♦.* and win", text)


def test_a_pure_sequence_is_not_said_to_have_room_through_its_wild_card():
    assert "complete without it" not in hinted("7D 8D 9D 10S 10H 7H JS JC JK 2C 4C 5C 3S JD")


def test_a_hand_one_card_from_winning_leaves_a_card_because_it_does_not_win():
    assert "you are one card from winning, and 5♦ is not it" in hinted(ONE_AWAY, "5D")


def test_a_card_that_only_lengthens_a_group_is_not_passed_over_in_silence():
    text = hinted("QH KH AH 3D 4D 7S 6D 8C 9C 2C 6H KC AS", "2D")
    assert "3♦ 4♦ joker 6♦" in text or text.startswith("Take 2♦")


def test_a_card_that_lengthens_a_sequence_to_come_is_taken_for_that():
    view = view_with("9D 10D JD QC KC JH 7H 8H 4S 4C 5D KH AD", "10H", turned=card("JS"))
    position = position_of(view)
    reasons = reasons_to_take(view, position.plan(), position.plan_after(Draw(Pile.OPEN)))
    assert reasons_text(reasons, view, NAMES).endswith("9♥ would even make four: 7♥ 8♥ 9♥ 10♥.")


def test_a_throw_from_a_group_is_blamed_for_the_pure_sequence_that_it_gives_up():
    view = view_with("3S 4S 2C JK 4C 5C JS JD AD AH JK 4D 7S 8C", turned=card("QS"))
    five = next(each for each in view.hand if each.face == card("5C").face)
    assert told(view, Discard(five)).startswith("Throwing 5♣ gives up 4♣ 5♣, one card from a pure")


def test_a_card_beside_the_spare_fourth_of_a_set_is_not_said_to_join_nothing():
    said = why_thrown("10H 10D 10S 10C JD QH KH AH 2C 3C 4C 5S 6S 8H", "JD")
    assert said.startswith("Throw J♦") and "joins nothing" not in said


def test_she_never_hopes_for_better_than_a_card_that_her_estimate_prefers():
    view = view_with("6H 7H 8H 9S 5C JK 3S 3H 3C 3D 3S 4C 6H", "2C", turned=card("5D"))
    position = position_of(view)
    now, after = position.plan(), position.plan_after(Draw(Pile.OPEN))
    assert why_leave(view, now).fact is Fact.LEAVE_BY_ESTIMATE
    assert lead_needed_to_take(view, now, after) <= 0


def test_a_throw_from_a_finished_group_that_adds_points_is_said_to_break_it():
    view = view_with("6H 7H 8H 6C JK 8C 10C 10H 10S 4D 5D 6D 4H 7S", turned=card("5H"))
    assert told(view, Discard(card("6C"))).startswith("Throwing 6♣ breaks 6♣ joker 8♣.")


def test_a_verdict_on_taking_a_card_for_a_set_says_that_sequences_come_first():
    view = view_with("5S 6S 4D 5D QD KD 9S 9D 10H 10C 2S 4C 8C", "4H")
    assert told(view, Draw(Pile.OPEN)).endswith("Two sequences come before any set.”")


def why_thrown(hand, name, **changes):
    view = view_with(hand, **changes)
    position, thrown = position_of(view), next(c for c in view.hand if c.face == card(name).face)
    return reasons_text([why_throw(position, position.ranked_move(Discard(thrown)))], view, NAMES)


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("8H", "Throw 8♥: it costs 8 points, and joins 4♥ 5♥ 6♥ only if 7♥ comes."),
        ("6C", "Throw 6♣: it is loose, and joins 2♣ 3♣ 4♣ only if 5♣ comes."),
        ("9H", "Throw 9♥: it joins nothing, and costs 9 points."),
        ("4D", "Throw 4♦: making 4♣ 4♥ 4♦ would break 2♣ 3♣ 4♣."),
        ("6D", "Throw 6♦: it joins nothing."),
    ],
)
def test_a_card_that_a_finished_group_could_use_is_not_said_to_join_nothing(name, said):
    assert (
        why_thrown(f"4H 5H 6H 2C 3C 4C JS QS KS AD AH KD QC {name}", name, turned=card("10C"))
        == said
    )


def test_a_card_that_is_taken_for_a_win_is_shown_in_the_group_that_would_win():
    view = view_with("JH QH KH AS AC AD 8S 8H 8C KD AD 9H QC", "JD", turned=card("10C"))
    position = position_of(view)
    reason = why_take(view, position.plan(), position.plan_after(Draw(Pile.OPEN)))
    said = reasons_text([reason], view, NAMES)
    assert re.fullmatch(
        "Take J♦, then throw ..: if Q♦ comes, you can make J♦ Q♦ K♦ A♦ and win.", said
    )


def test_twins_wait_for_a_third_where_it_would_make_a_tanala():
    hand = "4H 5H 6H 9S 10S JS KD KC KH 2C 2C 8D QH"

    def wanted(rules):
        plan = position_of(view_with(hand, rules=rules)).plan()
        return {face for wait in plan.near_groups for face in wait.wanted}

    assert card("2C").face in wanted(replace(CLUB, tanala=True, decks=3))
    assert card("2C").face not in wanted(CLUB)


@pytest.mark.parametrize(
    ("hand", "offered", "turned", "said"),
    [
        ("4H 5H 6H 7H JH 6S KH 4D 5D QC KC 8S AS", "KS", "6D", "you can make K♥ K♣ K♠."),
        ("JH QH KH AD 6S 6S 3H 6H 5H 7C 8H 10S JC", "9H", "6D", "you can make 8♥ 9♥ joker."),
    ],
)
def test_a_card_that_makes_a_group_by_regrouping_is_not_said_to_make_only_a_pair(
    hand, offered, turned, said
):
    view = view_with(hand, offered, turned=card(turned))
    position = position_of(view)
    reasons = reasons_to_take(view, position.plan(), position.plan_after(Draw(Pile.OPEN)))
    assert reasons_text(reasons, view, NAMES).endswith(said)


def test_a_card_that_makes_a_run_with_a_wild_card_as_itself_is_not_said_to_finish_nothing():
    view = view_with("4S 5S 6S 10D JD 6H 4H 4C KS KC 4C 7D 8C", "5H", turned=card("6D"))
    assert why_leave(view, position_of(view).plan()).fact is Fact.LEAVE_BREAKS_GROUP


def test_a_card_whose_neighbour_a_long_set_can_spare_is_not_said_to_make_only_a_set():
    said = why_thrown("10D JD QD AS AH AD AC 4D 5D 9S 10S KS KC 7H", "KC", turned=card("JH"))
    assert "only a set" not in said


def test_a_drop_that_would_end_the_match_is_refused_for_that_reason():
    hand = "8C 9C AD 2D 4D 6D 2H 4C 8C 9H 10S JD QC"
    near_the_limit = POOL_OF_SIX | {"scores": (84, 0, 0, 0, 0, 0), "turned": card("3S")}
    assert "Do not drop: 20 more would put you out of the pool." in hinted(
        hand, "5S", **near_the_limit
    )
    assert "put you out" not in hinted(hand, "5S", **POOL_OF_SIX, turned=card("3S"))


def test_a_second_sequence_that_would_break_the_pure_one_is_not_offered():
    said = hinted("JH QH KH AH 8H 8C 8D 10S 10H 10C 4H 6H 7D QD", turned=card("KS"))
    assert "already make" not in said


def test_a_joker_is_not_named_as_a_winner_if_it_wins_only_by_regrouping():
    assert "win with a joker" not in hinted(
        "7D 8D 9D AC 2C 3C 7C 9C 10C AS 2S AH 2H 3D", turned=card("6S")
    )


def test_a_pair_whose_missing_card_is_gone_says_so():
    gone = tuple(each for each in CLUB.pack if str(each) == "7C")
    said = why_thrown(
        "7S 8S 10S 2C 3C 6C 8C 4S 4H 4D KC KD 2D 6D", "8C", open_pile=gone, turned=card("QH")
    )
    assert "only a set" not in said


def test_a_card_that_would_make_a_sequence_with_a_sets_joker_is_not_said_to_finish_nothing():
    view = view_with("8H 9H 10H AS AD 6S JS JC 6D KH KD 6D 9D", "QH", turned=card("6C"))
    assert why_leave(view, position_of(view).plan()).fact is not Fact.LEAVE_FINISHES_NOTHING


def test_a_twin_that_would_split_a_long_sequence_in_two_is_not_dismissed_as_held_already():
    view = view_with("10S JS QS KS JC AH KC 8D 9D 9H 10H 6S JS", "QS", turned=card("AD"))
    assert why_leave(view, position_of(view).plan()).fact is not Fact.LEAVE_TWIN


def test_a_drop_does_not_pass_over_an_open_card_that_makes_a_pure_sequence_with_a_wild_one():
    view = view_with(
        "3S 4S 10D JD JC 8S KC AS AH 6S 6C 4H 10S", "7S", turned=card("8D"), **POOL_OF_SIX
    )
    weakness, _ = why_drop(view, position_of(view).plan(), Fact.LEAVE_BY_ESTIMATE)
    assert weakness.fact is Fact.DROP_EVEN_WITH_PURE


def test_a_card_that_a_groups_joker_could_finish_is_not_said_to_finish_no_group_at_all():
    view = view_with("AD 2D 3D 6S JK 8S 6H 6C 6D 2H 7H 9C 10D", "8C", turned=card("QS"))
    assert why_leave(view, position_of(view).plan()).fact is Fact.LEAVE_MOVES_JOKER
