"""The review, held at the table."""

import pytest
from msgspec.structs import replace

from game.analysis.value.grading import Grade
from game.coach.values import Fact, Reason
from game.engine.actions import Discard, Draw, Pile
from game.engine.record import replay
from game.ui.parts.stepper import stepper_track
from game.ui.screens.review.review import Review
from game.words.cards import card_text
from tools.samples.matches import new_record, played_until


@pytest.fixture
def review(game):
    record = played_until(new_record(3, players=4), lambda match: match.results, "beginner")
    game.app.open(Review(game.app, record, replay(record)))
    game.settle()
    return game.scene


def test_a_mistake_is_staged_with_the_better_card_raised(game, review):
    decisions = review.review.decisions.values()
    fault = next(d for d in decisions if d.verdict.is_fault and isinstance(d.verdict.best, Discard))
    review.go_to(fault.step)
    game.lay_out_anew()
    assert review.state.chosen == (fault.verdict.best.card,)
    assert sorted(review.state.cards) == sorted(fault.view.hand)
    for words in ("Thrown", "Better", f"discarded {card_text(fault.verdict.move.card)}"):
        assert words in game.text


def test_the_rivals_hands_are_shown_only_when_asked_for(game, review):
    assert not [name for name in game.controls if name.startswith("hand-")]
    game.go("all-hands")
    assert [name for name in game.controls if name.startswith("hand-")]


def test_the_large_view_puts_a_verdict_above_the_rivals_hands(game, review):
    fault = next(d for d in review.review.decisions.values() if d.verdict.is_fault)
    review.shows_all_hands = True
    game.app.change_settings(large_view=True)
    review.go_to(fault.step)
    game.lay_out_anew()
    assert "Leela:" in game.text


def test_the_timeline_is_scrubbed_by_dragging_the_wheel_and_the_keys(game, review):
    track = game.controls["step"].rect
    game.carry(track.move(2, 0).midleft, track.center)
    assert abs(review.at - review.last / 2) <= 1
    game.release()
    middle = review.at
    game.scroll(1)
    game.key("right")
    assert review.at == middle + 2
    game.key("home")
    game.key("n")
    assert review.at == next(step for step in review.review.decision_steps if step)


def test_the_timelines_knob_can_be_taken_by_its_outer_half_at_either_end(game, review):
    track = stepper_track(game.controls["step-back"].rect.move_to(w=1))
    middle = game.controls["step"].rect.center
    for key, x in (("home", track.left - 8), ("end", 2 * middle[0] - track.left + 8)):
        game.key(key)
        game.drag((x, middle[1]), middle)
        assert abs(review.at - review.last / 2) <= 1


def test_watching_plays_the_deal_through_to_its_showdown(game, review):
    game.key("home")
    game.go("watch")
    game.wait_for(lambda: review.state.showdown and review.state.showdown.is_over)
    game.frame()
    assert "You: 20 points, now 20 of 101" in game.text and game.control("watch").label == "Watch"


def test_where_only_a_drop_was_better_no_pile_is_tagged_as_better(game, review):
    step, decision = next(iter(review.review.decisions.items()))
    other = Draw(Pile.OPEN if decision.verdict.move == Draw(Pile.CLOSED) else Pile.CLOSED)
    verdict = replace(decision.verdict, best=other, grade=Grade.FINE)
    for missed_drop in ((), (Reason(Fact.DROP_FAR, points=20),)):
        review.review.decisions[step] = decision._replace(
            verdict=replace(verdict, missed_drop=missed_drop)
        )
        review.go_to(step)
        game.lay_out_anew()
        assert ("Better" in game.text) == (not missed_drop)


def test_the_arrow_keys_step_whichever_button_was_clicked_last(game, review):
    game.go("all-hands")
    game.key("home")
    for key, step in (("right", 1), ("right", 2), ("left", 1)):
        game.key(key)
        assert review.at == step


def test_only_the_deals_that_exist_are_offered_and_each_by_its_number(game):
    record = played_until(new_record(3), lambda match: len(match.results) == 2)
    game.app.open(Review(game.app, record, replay(record)))
    game.settle()
    assert "previous-deal" not in game.controls
    game.go("Deal 2")
    assert "next-deal" not in game.controls and game.control("previous-deal").label == "Deal 1"


def test_the_last_step_shows_the_hand_as_it_was_counted(game, review):
    game.key("end")
    assert review.state.groups == review.state.showdown.hands[0].hand.grouping


def test_scrubbing_ends_on_the_picture_that_the_step_has(game, review):
    track = game.controls["step"].rect
    game.press(track.midleft)
    for x in range(int(track.left), int(track.centerx), 9):
        game.move((x, track.centery))
    game.settle()
    scrubbed = game.text.split()
    game.lay_out_anew()
    assert review.at and sorted(game.text.split()) == sorted(scrubbed)
