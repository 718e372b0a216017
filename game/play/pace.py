"""How long the bots and the dealer pause, so that the person can follow their play."""

from game.engine.view import Phase, View

# Each pair is the seconds of pause at normal pace, and the extra seconds for the hardest choice.
PAUSES = {Phase.DRAW: (0.55, 0.4), Phase.DISCARD: (0.6, 0.6), Phase.RESHUFFLE: (0.7, 0.0)}
PAUSE_AFTER_DEALING = 0.6


def pause_before(view: View, hesitation: float) -> float:
    base, extra = PAUSES.get(view.phase, (0.0, 0.0))
    return base + extra * hesitation + (0 if view.events else PAUSE_AFTER_DEALING)
