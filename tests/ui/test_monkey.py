from collections import Counter

from game.ui.kit.painter import Painter
from tools.monkey import sitting


def test_a_slice_of_the_monkey_finds_no_fault_and_finishes_deals(
    home, monkeypatch, nothing_drawn_ahead
):
    monkeypatch.setattr(Painter, "paint", lambda *_: False)  # half the time, and tested elsewhere
    tally = Counter()
    for seed in range(60):
        sitting(home, seed, 600, tally)
        if tally["events"] >= 2400 and tally["deals finished"] >= 2:
            break
    assert tally["deals finished"] >= 2 and tally["moves proved"]
