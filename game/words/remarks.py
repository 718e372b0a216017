"""What the characters say. A remark depends on a public event alone, so it gives nothing away."""

from enum import Enum, auto
from random import Random

from game.engine.view import Did, Event


class Occasion(Enum):
    I_TOOK = auto()
    I_DROPPED = auto()
    I_DECLARED = auto()
    THEY_TOOK = auto()
    THEY_DROPPED = auto()
    THEY_DECLARED = auto()


_OCCASIONS = {
    (True, Did.TOOK): (Occasion.I_TOOK, 0.15),
    (True, Did.DROPPED): (Occasion.I_DROPPED, 0.5),
    (True, Did.DECLARED): (Occasion.I_DECLARED, 0.6),
    (False, Did.TOOK): (Occasion.THEY_TOOK, 0.04),
    (False, Did.DROPPED): (Occasion.THEY_DROPPED, 0.1),
    (False, Did.DECLARED): (Occasion.THEY_DECLARED, 0.15),
}
"""By whether the move was the speaker's own: the occasion, and the chance of speaking."""

# A line for each occasion, in the order above; bars separate the choices.
_LINES = {
    "gopal": (
        "Most kind of you.|I shall give it a home.",
        "I retire with dignity.",
        "A royal finish!|As in the old days.",
        "Help yourself, do.|Take good care of it.",
        "Leaving so soon?",
        "Handsomely done.|And I was just settling in.",
    ),
    "hema": (
        "Ooh, mine!|One for the collection!",
        "Next one, then!",
        "I did it? I did it!|Look, look!",
        "Oh, you collect those too?|Good find!",
        "Aww, stay!",
        "Already?|Teach me that!",
    ),
    "bo": (
        "I'll have that.|Now we're playing.",
        "Tell no one.",
        "Never in doubt!|That's why I stay in.",
        "You don't scare me.|Take it. I'm staying.",
        "Where's your courage?|I'd have played that.",
        "Deal again. Now.|No regrets!",
    ),
    "dev": (
        "Mine!|Why wait for the deck?|Too slow!",
        "Nothing here to grab.",
        "Built from your leftovers!|Snapped it up!",
        "Hey, that's my pile!|Leave some for me.",
        "More for me.",
        "One more grab and I had it.|Robbed!",
    ),
    "chitra": (
        "A sure thing, thank you.|Better safe.",
        "I can wait.|Cheap at the price.",
        "Patience pays.|Slow and steady.",
        "Hm. That worries me.|Careful, now.",
        "Very sensible.",
        "I had a feeling.|Well played.",
    ),
    "farid": (
        "A bargain.|Waste not.",
        "Cutting my losses.",
        "Not a point spent.|Paid in full.",
        "That was going spare.|No charge.",
        "A sound saving.",
        "Let's see the bill.|What do I owe?",
    ),
    "ada": (
        "Thank you.|You let that one slip.",
        "I've seen enough.",
        "I was watching.|It all adds up.",
        "Noted.|I saw that.|Interesting choice.",
        "I thought you might.",
        "So that was the plan.|I'll remember that.",
    ),
    "esha": (
        "Read nothing into it.|Just this once.",
        "You'll never know.",
        "Surprise.|You never saw it coming.",
        "How revealing.|Now we all know.",
        "Keeping secrets too?",
        "Quietly done.|Hm.",
    ),
    "jas": (
        "That will do.|Much obliged.",
        "Another time.",
        "There we are.|All in good time.",
        "No hurry.|As you like.",
        "No shame in that.",
        "Nicely played.|So it goes.",
    ),
    "meera": (
        "The odds say yes.|Precisely.",
        "The numbers say no.",
        "As calculated.|Thirteen, in order.",
        "That changes the odds.|I'll allow for that.",
        "A fair price, perhaps.",
        "Well earned.|Good. Again.",
    ),
}
REMARKS = {
    character: {occasion: line.split("|") for occasion, line in zip(Occasion, lines, strict=True)}
    for character, lines in _LINES.items()
}


def remark(character_id: str, event: Event, seat: int, rng: Random) -> str | None:
    """What the character at `seat` says about an event: usually nothing."""
    cue = _OCCASIONS.get((event.seat == seat, event.did))
    if cue is None or character_id not in REMARKS:
        return None
    occasion, chance = cue
    return rng.choice(REMARKS[character_id][occasion]) if rng.random() < chance else None
