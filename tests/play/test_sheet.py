from functools import cache

import pytest
from msgspec.structs import replace

from game.engine.rules import Format, Rules
from game.engine.view import Phase
from game.play.score_sheet import RowKind, sheet_rows
from game.words.results.score_sheet import cell_words
from tests.engine.positions import all_drop, dealt, next_deal
from tests.support import random_play

BETWEEN_DEALS = (Phase.DEAL, Phase.REJOIN, Phase.OVER)


@cache
def between_deals(format):
    """States of random matches, up to a dozen deals into each."""
    states = []
    for number in range(20):
        for _, match in random_play(number, 2 + number % 5, Rules(rejoining=True), format, 0.5):
            if len(match.results) > 12:
                break
            if match.phase in BETWEEN_DEALS:
                states.append(match)
    return states


@pytest.mark.parametrize(
    "format", [Format.POOL_101, Format.POOL_201, Format.POINTS, Format.DEALS_2]
)
def test_the_figures_of_every_column_add_up_to_each_score_on_the_way(format):
    for match in between_deals(format):
        sums = [0] * len(match.scores)
        for row in sheet_rows(match):
            for seat in range(len(sums)):
                sums[seat] += int(cell_words(row, seat, match)[0] or 0)
            assert tuple(sums) == row.scores
        assert tuple(sums) == match.scores


@pytest.mark.parametrize("format", [Format.POOL_101, Format.POOL_201])
def test_going_out_and_rejoining_have_rows_of_their_own(format):
    assert any(match.rejoined for match in between_deals(format))
    for match in between_deals(format):
        rows = sheet_rows(match)
        for seat, is_in in enumerate(match.still_in):
            marks = [r.kind for r in rows if r.kind is not RowKind.DEAL and seat in r.changes]
            back = [RowKind.OUT, RowKind.REJOIN] if seat in match.rejoined else []
            assert marks == back + ([] if is_in else [RowKind.OUT])


@pytest.mark.parametrize(("chips", "out"), [((220, 280, 220), [[2]]), ((220, 300, 200), [])])
def test_in_deals_a_seat_is_out_only_if_a_tie_break_goes_on_without_it(chips, out):
    match = next_deal(all_drop(dealt("", "", "", format=Format.DEALS_2)))
    rows = sheet_rows(all_drop(replace(match, scores=chips)))
    assert [[*row.changes] for row in rows if row.kind is RowKind.OUT] == out
