"""What an exercise tells the player to do: with the mouse, and for one who plays by ear."""

from typing import NamedTuple

from game.message import Message, later


class Task(NamedTuple):
    by_mouse: Message
    by_ear: Message


def add_to_group(card: str, cards: str) -> Task:
    return Task(
        later("Drag {card} on top of {cards}.", card=card, cards=cards),
        later("Move {card} to the group with {cards}.", card=card, cards=cards),
    )


def start_a_group(card: str, cards: str) -> Task:
    return Task(
        later("Drag {card} to New group. Then drag {cards} on top of it.", card=card, cards=cards),
        later("Start a new group with {card}. Then move {cards} to it.", card=card, cards=cards),
    )


def discard(card: str) -> Task:
    return Task(
        later("Drag {card} to the open pile.", card=card), later("Discard {card}.", card=card)
    )


PICK_IT = Task(later("Click it."), later("Choose it."))
PICK_A_HEART = Task(later("Click any heart in your hand."), later("Choose any heart in your hand."))
PICK_IN_THE_GROUP = Task(later("Click a card in it."), later("Choose a card in it."))
TAKE_IT = Task(later("Click it on the open pile."), later("Take it."))
DRAW = Task(later("Click the closed deck."), later("Draw a card."))
DISCARD_IT = Task(later("Drag it to the open pile."), later("Discard it."))
DECLARE = Task(
    later("Drag the card left over to Declare, beside the open pile."),
    later("Declare with the card left over."),
)
MOVE_THE_JOKER = Task(
    later("Drag the joker to where it saves the most points."),
    later("Move the joker to where it saves the most points."),
)
GROUP_THE_HAND = Task(
    later("Drag your cards into groups, to leave the fewest points."),
    later("Put your cards into groups, to leave the fewest points."),
)
GROUP_BY_RAISING = Task(
    later("Click 4♥, 5♥ and 6♥: each one goes up. A second click puts one back. Then press Group."),
    later("Go to 4♥, 5♥ and 6♥, and press Space on each. Then press G."),
)
MOVE_BY_RAISING = Task(
    later("Click K♠ and K♦. Then click the label under K♣, where it says Move here."),
    later(
        "Go to K♠ and K♦, and press Space on each. Then press the number of the group "
        "that holds K♣."
    ),
)
