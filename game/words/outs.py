"""What the outs panel says."""

from game.engine.cards import Card
from game.words.cards import card_text
from game.words.catalogue import say, say_count


def outs_heading(distance: int, unseen: int, thrown: Card | None) -> tuple[str, str]:
    """A title, and the line under it."""
    if not distance:
        return say("Valid"), say("Ready to declare")
    title = say_count("{count} card from a valid hand", "{count} cards from a valid hand", distance)
    if thrown is None:
        return title, say_count(
            "{count} unseen card would help, a dot each",
            "{count} unseen cards would help, a dot each",
            unseen,
        )
    return title, say_count(
        "Without {card}, {count} unseen card would help",
        "Without {card}, {count} unseen cards would help",
        unseen,
        card=card_text(thrown),
    )
