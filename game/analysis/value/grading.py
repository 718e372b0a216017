"""Grades for a decision, by the estimated points it gave away."""

from enum import StrEnum


class Grade(StrEnum):
    BEST = "best"
    FINE = "fine"
    INACCURACY = "inaccuracy"
    MISTAKE = "mistake"


FINE_FROM = 0.1
# Estimation error could explain a loss below 3.5 points; a mistake is twice that (docs/coach.md).
INACCURACY_FROM = 3.5
MISTAKE_FROM = 7.0


def grade_of(loss: float) -> Grade:
    if loss >= MISTAKE_FROM:
        return Grade.MISTAKE
    if loss >= INACCURACY_FROM:
        return Grade.INACCURACY
    return Grade.FINE if loss >= FINE_FROM else Grade.BEST
