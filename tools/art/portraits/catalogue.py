"""Every portrait, in every mood."""

from tools.art.portraits.characters import CHARACTERS, coach
from tools.art.portraits.lotus import lotus
from tools.art.portraits.moods import Mood
from tools.art.portraits.people import PEOPLE
from tools.art.portraits.sitter import posed


def portraits() -> dict[str, str]:
    sitters = {describe.__name__: describe() for describe in CHARACTERS}
    sitters |= {f"you{number}": describe() for number, describe in enumerate(PEOPLE, start=1)}
    drawn = {"coach": posed(coach(), Mood.CALM)}
    for mood in Mood:
        drawn[f"you{mood.value}"] = lotus(mood)
        drawn |= {f"{name}{mood.value}": posed(sitter, mood) for name, sitter in sitters.items()}
    return drawn
