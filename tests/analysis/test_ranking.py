from random import Random
from statistics import fmean

import pytest
from msgspec.structs import replace

from game.analysis.beliefs.memory import cards_seen_by
from game.analysis.beliefs.outs import live_outs
from game.analysis.candidate_groups import face_slot
from game.analysis.exact import counts, packing, target_hands
from game.analysis.network import trained_model
from game.analysis.value.decision import analyse_hands, decision_for, decisions_from
from game.analysis.value.discard_facts import discard_facts
from game.analysis.value.endings import expected_endings, losing_ending
from game.analysis.value.grading import FINE_FROM, INACCURACY_FROM, MISTAKE_FROM, Grade, grade_of
from game.analysis.value.ranking import ranked_move_for, ranked_moves_from
from game.engine.actions import Declare, Discard, Draw, Drop, Pile
from game.engine.legality import refusal
from game.engine.match import view_of
from game.engine.rules import CLASSIC, CLUB, Format
from game.engine.view import Did, Event, Status
from tests.analysis.positions import (
    HOPELESS,
    ONE_AWAY,
    after_rival_took,
    card,
    played_positions,
    view_with,
)
from tools.bots.ranked_moves import loss_of, rank_moves

SIX_SEATS = {"statuses": (Status.PLAYING,) * 6, "format": Format.POOL_101}


def test_every_draw_drop_and_discard_is_ranked_best_first_and_all_are_legal():
    for match in played_positions():
        view = view_of(match, match.turn)
        ranked = rank_moves(view)
        assert not any(refusal(view, entry.move) for entry in ranked)
        values = [entry.value for entry in ranked]
        assert values == sorted(values, reverse=True)
        if view.drawn:
            thrown = [entry.move.card.face for entry in ranked if isinstance(entry.move, Discard)]
            assert sorted(thrown) == sorted({held.face for held in view.hand})
        else:
            moves = {Draw(Pile.CLOSED), Draw(Pile.OPEN), Drop()}
            assert {entry.move for entry in ranked} == {m for m in moves if not refusal(view, m)}


def test_caches_stay_bounded():
    for match in played_positions():
        rank_moves(view_of(match, match.turn))
    for cached in (
        packing._cached_packing,
        target_hands.nearest_targets,
        counts.points_after_discards,
    ):
        assert cached.cache_info().misses > packing.HANDS_CACHED == cached.cache_info().currsize


def test_declaring_beats_every_discard_and_a_wrong_declaration_loses_most():
    ranked = rank_moves(view_with(f"{ONE_AWAY} 4C"))
    assert ranked[0].move == Declare(card("8H"))
    assert 0 < loss_of(ranked, Discard(card("8H"))) < loss_of(ranked, Declare(card("5H")))


def test_twins_lose_the_same():
    view = view_with(f"{HOPELESS} 3C")
    ranked = rank_moves(view)
    assert loss_of(ranked, Discard(view.hand[0])) == loss_of(ranked, Discard(view.hand[1]))


def test_throwing_a_joker_is_a_mistake():
    ranked = rank_moves(view_with(f"{HOPELESS} JK"))
    assert grade_of(loss_of(ranked, Discard(card("JK")))) is Grade.MISTAKE


def test_a_dead_joker_is_not_offered():
    view = view_with(ONE_AWAY, "JK", rules=CLUB)
    assert rank_moves(view)[0].move == Draw(Pile.OPEN)
    later = after_rival_took(view, "2S")
    assert Draw(Pile.OPEN) not in [entry.move for entry in rank_moves(later)]


def test_a_hopeless_hand_drops_unless_the_drop_would_end_its_pool():
    assert rank_moves(view_with(HOPELESS, scores=(0,) * 6, **SIX_SEATS))[0].move == Drop()
    assert rank_moves(view_with(HOPELESS, scores=(85,) * 6, **SIX_SEATS))[-1].move == Drop()
    assert rank_moves(view_with(ONE_AWAY, scores=(0,) * 6, **SIX_SEATS))[-1].move == Drop()


def test_a_pickup_makes_its_neighbours_riskier_to_throw():
    def gift(taken):
        seen = decision_for(after_rival_took(view_with(f"{HOPELESS} 3C"), taken))
        return next(option.gift for option in seen.options if option.thrown == card("4S"))

    assert gift("5S") > gift("KD")


def test_outs_count_only_the_copies_not_seen():
    view = view_with(ONE_AWAY, "4C")
    away, outs = live_outs(view, view.hand)
    assert away == 1
    assert (outs[card("AC")], outs[card("4C")], outs[card("7C")], outs[card("JK")]) == (2, 1, 1, 2)
    assert live_outs(after_rival_took(view, "AC"), view.hand).outs[card("AC")] == 1


def test_a_card_taken_is_remembered_until_it_is_thrown_again():
    held = after_rival_took(view_with(ONE_AWAY), "9D")
    assert cards_seen_by(held).unseen[face_slot(card("9D"))] == 1
    thrown = replace(held, events=(*held.events, Event(1, Did.DISCARDED, card("9D"))))
    assert (
        cards_seen_by(held).public_moves[1].holds,
        cards_seen_by(thrown).public_moves[1].holds,
    ) == (
        [card("9D")],
        [],
    )


@pytest.mark.parametrize(
    ("loss", "grade"),
    [
        (0, Grade.BEST),
        (FINE_FROM, Grade.FINE),
        (INACCURACY_FROM - 0.01, Grade.FINE),
        (INACCURACY_FROM, Grade.INACCURACY),
        (MISTAKE_FROM, Grade.MISTAKE),
    ],
)
def test_grades(loss, grade):
    assert grade_of(loss) is grade


def test_a_gift_lowers_the_value_of_its_discard():
    view = view_with(f"{HOPELESS} 3C")
    seen = decision_for(view)
    worst = min(seen.options, key=lambda option: option.value)
    dearer = tuple(replace(o, gift=o.gift + 5) if o is worst else o for o in seen.options)
    before, after = (
        ranked_move_for(ranked_moves_from(view, each), Discard(worst.thrown)).value
        for each in (seen, replace(seen, options=dearer))
    )
    assert after == pytest.approx(before - 5)


def test_of_twins_the_one_received_last_is_thrown():
    view = view_with(f"{HOPELESS} 4S")
    assert Discard(view.drawn) in [entry.move for entry in rank_moves(view)]


def test_a_bonus_for_winning_favours_nearer_hands_and_leaves_the_drop_alone():
    view = view_with(ONE_AWAY, "4C")
    plain, keen = decision_for(view), decision_for(view, win_bonus=80)
    assert keen.declaring > plain.declaring + 5
    assert keen.closed == pytest.approx(plain.closed, abs=0.01)


def test_a_certain_threat_loses_the_hand_as_it_stands():
    model = trained_model()
    seen = analyse_hands([view_with(HOPELESS)], model, discard_facts)
    certain = seen.beliefs._replace(threat=seen.beliefs.threat**0)
    kept = expected_endings(seen.inputs, certain, seen.hands, model.hand).kept
    assert kept == pytest.approx(losing_ending(seen.hands.counts.clip(max=80)))


def test_views_analysed_together_get_what_each_gets_alone():
    views = [view_of(match, match.turn) for match in played_positions()[::7]]
    together = decisions_from(
        analyse_hands(views, trained_model(), discard_facts), [0] * len(views)
    )
    assert together == [*map(decision_for, views)]


def test_a_poor_hand_costs_less_against_beginners_than_against_experts():
    hands = [tuple(Random(seed).sample(CLASSIC.pack, 13)) for seed in range(90)]

    def worst_third(*rivals):
        table = {"statuses": (Status.PLAYING,) * 3, "scores": (0,) * 3, "bots": (None, *rivals)}
        view = view_with(HOPELESS, "KD", format=Format.POOL_101, **table)
        ranked = (rank_moves(replace(view, hand=hand)) for hand in hands)
        played = [max(each.value for each in moves if each.move != Drop()) for moves in ranked]
        return fmean(sorted(played)[:30])

    assert worst_third("gopal", "hema") > worst_third("meera", "ada") + 2
