"""How long the others take, so that their play can be followed."""

from game.engine.view import Phase, View

# Seconds at the normal pace: (always, more for the closest of choices).
PAUSES = {Phase.DRAW: (0.55, 0.4), Phase.DISCARD: (0.6, 0.6), Phase.RESHUFFLE: (0.7, 0.0)}
PAUSE_AFTER_DEALING = 0.6


def pause_before(view: View, hesitation: float) -> float:
    always, more = PAUSES.get(view.phase, (0.0, 0.0))
    return always + more * hesitation + (0 if view.events else PAUSE_AFTER_DEALING)
