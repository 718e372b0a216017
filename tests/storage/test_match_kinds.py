from datetime import date

import pytest

from game.storage.match_kinds import DailyDeal, FreePlay, TourMatch, UnknownKind, parse_match_kind

DAY = date(2026, 3, 10)


@pytest.mark.parametrize(
    ("text", "kind", "allows_help", "shows_number"),
    [
        ("", FreePlay(), True, True),
        ("tour/verandah-1", TourMatch("verandah-1"), True, False),
        ("daily/2026-03-10", DailyDeal(DAY), False, False),
        ("past-daily/2026-03-10", DailyDeal(DAY, begun_on_its_day=False), False, False),
        ("daily/soon", UnknownKind("daily/soon"), True, False),
    ],
)
def test_a_kind_is_stored_as_the_text_of_earlier_releases(text, kind, allows_help, shows_number):
    assert (parse_match_kind(text), kind.occasion) == (kind, text)
    assert (not kind.is_contest, kind.shows_number) == (allows_help, shows_number)
