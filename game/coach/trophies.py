"""Loads the trophies won, including Flawless, which needs the coach to review deals."""

import time
from pathlib import Path

from game.analysis.value.grading import Grade
from game.coach.review.stored_deals import deals_in, faults_in, is_reviewed
from game.progress.trophies import FLAWLESS_TURNS, EarnedTrophy, WonTrophies, trophies_in
from game.storage.history import READING_SECONDS, MatchesInMemory, load_history, load_matches


def load_trophies(folder: Path, in_memory: MatchesInMemory) -> WonTrophies:
    matches, unread = load_matches(folder, in_memory)
    flawless, unreviewed = (None, 0) if unread else _first_flawless(folder)
    trophies = trophies_in(matches) | ({"flawless": flawless} if flawless else {})
    return WonTrophies(trophies, unread + unreviewed)


def _first_flawless(folder: Path) -> tuple[EarnedTrophy | None, int]:
    """The first long deal won without help or mistake, and a count of the work still to do."""
    history, deadline = load_history(folder), time.monotonic() + READING_SECONDS
    candidates = (
        deal
        for entry in reversed(history.entries)
        for deal, summary in deals_in(folder, entry)
        if summary.won and summary.turns >= FLAWLESS_TURNS and not summary.helped
    )
    for deal in candidates:
        if not is_reviewed(deal) and time.monotonic() > deadline:
            return None, history.unread + 1
        faults = faults_in(deal)
        if faults is not None and all(fault.grade is not Grade.MISTAKE for fault in faults):
            return EarnedTrophy(deal.match_id, deal.ended), 0
    return None, history.unread
