"""What the characters say. A remark depends on a public event alone, so it gives nothing away."""

from enum import Enum, auto
from random import Random

from game.engine.view import Did, Event
from game.message import later
from game.words.catalogue import say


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

# The choices for each occasion, in the order above.
_LINES = {
    "gopal": (
        [later("Most kind of you."), later("I shall give it a home.")],
        [later("I retire with dignity.")],
        [later("A royal finish!"), later("As in the old days.")],
        [later("Help yourself, do."), later("Take good care of it.")],
        [later("Leaving so soon?")],
        [later("Handsomely done."), later("And I was just settling in.")],
    ),
    "hema": (
        [later("Ooh, mine!"), later("One for the collection!")],
        [later("Next one, then!")],
        [later("I did it? I did it!"), later("Look, look!")],
        [later("Oh, you collect those too?"), later("Good find!")],
        [later("Aww, stay!")],
        [later("Already?"), later("Teach me that!")],
    ),
    "bo": (
        [later("I'll have that."), later("Now we're playing.")],
        [later("Tell no one.")],
        [later("Never in doubt!"), later("That's why I stay in.")],
        [later("You don't scare me."), later("Take it. I'm staying.")],
        [later("Where's your courage?"), later("I'd have played that.")],
        [later("Deal again. Now."), later("No regrets!")],
    ),
    "dev": (
        [later("Mine!"), later("Why wait for the deck?"), later("Too slow!")],
        [later("Nothing here to grab.")],
        [later("Built from your leftovers!"), later("Snapped it up!")],
        [later("Hey, that's my pile!"), later("Leave some for me.")],
        [later("More for me.")],
        [later("One more grab and I had it."), later("Robbed!")],
    ),
    "chitra": (
        [later("A sure thing, thank you."), later("Better safe.")],
        [later("I can wait."), later("Cheap at the price.")],
        [later("Patience pays."), later("Slow and steady.")],
        [later("Hm. That worries me."), later("Careful, now.")],
        [later("Very sensible.")],
        [later("I had a feeling."), later("Well played.")],
    ),
    "farid": (
        [later("A bargain."), later("Waste not.")],
        [later("Cutting my losses.")],
        [later("Not a point spent."), later("Paid in full.")],
        [later("That was going spare."), later("No charge.")],
        [later("A sound saving.")],
        [later("Let's see the bill."), later("What do I owe?")],
    ),
    "ada": (
        [later("Thank you."), later("You let that one slip.")],
        [later("I've seen enough.")],
        [later("I was watching."), later("It all adds up.")],
        [later("Noted."), later("I saw that."), later("Interesting choice.")],
        [later("I thought you might.")],
        [later("So that was the plan."), later("I'll remember that.")],
    ),
    "esha": (
        [later("Read nothing into it."), later("Just this once.")],
        [later("You'll never know.")],
        [later("Surprise."), later("You never saw it coming.")],
        [later("How revealing."), later("Now we all know.")],
        [later("Keeping secrets too?")],
        [later("Quietly done."), later("Hm.")],
    ),
    "jas": (
        [later("That will do."), later("Much obliged.")],
        [later("Another time.")],
        [later("There we are."), later("All in good time.")],
        [later("No hurry."), later("As you like.")],
        [later("No shame in that.")],
        [later("Nicely played."), later("So it goes.")],
    ),
    "meera": (
        [later("The odds say yes."), later("Precisely.")],
        [later("The numbers say no.")],
        [later("As calculated."), later("Thirteen, in order.")],
        [later("That changes the odds."), later("I'll allow for that.")],
        [later("A fair price, perhaps.")],
        [later("Well earned."), later("Good. Again.")],
    ),
}
REMARKS = {
    character: dict(zip(Occasion, lines, strict=True)) for character, lines in _LINES.items()
}


def remark(character_id: str, event: Event, seat: int, rng: Random) -> str | None:
    """What the character at `seat` says about an event: usually nothing."""
    cue = _OCCASIONS.get((event.seat == seat, event.did))
    if cue is None or character_id not in REMARKS:
        return None
    occasion, chance = cue
    return say(rng.choice(REMARKS[character_id][occasion])) if rng.random() < chance else None
