"""The review of a deal in words, and the kinds of mistake."""

from collections.abc import Sequence

from game.analysis.value.grading import Grade
from game.coach.review.mistake_kinds import MistakeKind
from game.coach.values import Feeding, Hindsight, Luck, Verdict
from game.engine.actions import Drop
from game.message import later
from game.words.cards import card_text, cards_text, wild_text
from game.words.catalogue import say, say_count, sentences

TELLING_SURPLUS = 1
"""Draws are lucky or unlucky if this many more or fewer helped than would on average."""
_GRADES = {
    Grade.BEST: later("best"),
    Grade.FINE: later("fine"),
    Grade.INACCURACY: later("slip"),
    Grade.MISTAKE: later("mistake"),
}
GRADE_LABELS = {
    Grade.BEST: later("Best"),
    Grade.FINE: later("Fine"),
    Grade.INACCURACY: later("Slip"),
    Grade.MISTAKE: later("Mistake"),
}
MISTAKE_NAMES = {
    MistakeKind.BREAKING_A_GROUP: later("Throwing from a finished group"),
    MistakeKind.THROWING_A_JOKER: later("Throwing a joker"),
    MistakeKind.THROWING_A_USEFUL_CARD: later("Throwing a useful card"),
    MistakeKind.KEEPING_POINTS: later("Keeping costly cards"),
    MistakeKind.HELPING_A_RIVAL: later("Throwing what a rival wants"),
    MistakeKind.PASSING_UP_A_CARD: later("Leaving a good open card"),
    MistakeKind.WASTING_A_DRAW: later("Taking a poor open card"),
    MistakeKind.DROPPING: later("Dropping a playable hand"),
    MistakeKind.DECLARING: later("Declaring at the wrong time"),
    MistakeKind.SHOWING: later("Showing a badly grouped hand"),
}


def grade_name(grade: Grade) -> str:
    return say(_GRADES[grade])


def loss_text(verdict: Verdict) -> str:
    """How many points worse than the best a move was, or "" if that rounds to zero.

    A drop gets no figure, since it gives up winnings too, and so can lose more than it costs.
    """
    if not round(verdict.loss) or verdict.move == Drop():
        return ""
    return say_count("About {count} point worse", "About {count} points worse", round(verdict.loss))


def hindsight_texts(hindsight: Hindsight, names: Sequence[str]) -> list[str]:
    """The paragraphs of "Looking back"."""
    feeding = [feeding_text(hindsight.feeding, names)] if hindsight.feeding else []
    return [*feeding, luck_text(hindsight.luck)]


def luck_text(luck: Luck) -> str:
    dealt = say_count(
        "You were dealt a hand {count} card from winning; the best rival hand was {rival} away.",
        "You were dealt a hand {count} cards from winning; the best rival hand was {rival} away.",
        luck.dealt_distance,
        rival=luck.nearest_rival_distance,
    )
    surplus = luck.helped - luck.expected_to_help
    verdict = ""
    if abs(surplus) >= TELLING_SURPLUS:
        is_good = surplus > 0
        verdict = (
            say("For this hand, that is good luck.")
            if is_good
            else say("For this hand, that is bad luck.")
        )
    count = say(
        "None of your {draws} draws from the deck brought you nearer to winning.",
        draws=luck.blind_draws,
    )
    if luck.helped:
        count = say(
            "Of your {draws} draws from the deck, {helped} brought you nearer to winning.",
            helped=luck.helped,
            draws=luck.blind_draws,
        )
    draws = sentences(count, verdict)
    joker = luck.closed_wild is not None and say(
        "That counts the closed joker ({wild}), which you had not yet seen.",
        wild=wild_text(luck.closed_wild),
    )
    is_telling = luck.blind_draws > 1 and (luck.helped > 0 or round(luck.expected_to_help) > 0)
    return sentences(dealt, joker, is_telling and draws)


def feeding_text(feeding: Feeding, names: Sequence[str]) -> str:
    """Which of the player's discards a rival took, and whether the table had warned of it."""
    name, cards = names[feeding.rival], ", ".join(map(card_text, feeding.taken))
    if len(feeding.taken) == 2:
        first, second = map(card_text, feeding.taken)
        cards = say("{first} and then your {second}", first=first, second=second)
    took = say("{name} took your {cards}.", name=name, cards=cards)
    if feeding.won_with_it and len(feeding.taken) == 1:
        took = say("{name} took your {cards}, and won with it.", name=name, cards=cards)
    elif feeding.won_with_it:
        took = say("{name} took your {cards}, and won with the last.", name=name, cards=cards)
    fields = {"name": name, "taken": cards_text(feeding.warning), "card": card_text(feeding.thrown)}
    blame = say("You could not have foreseen that.")
    if feeding.safer is not None:
        safer = card_text(feeding.safer)
        blame = say(
            "By turn {turn}, {name} had taken {taken}, so {safer} was safer than {card}.",
            turn=feeding.turn,
            safer=safer,
            **fields,
        )
    elif feeding.warning:
        blame = say(
            "{card} was a risk once {name} had taken {taken}, but you had no safer card to spare.",
            **fields,
        )
    return sentences(took, blame)


def missed_drop_text(turn: int, hint: str) -> str:
    return say(
        "In turn {turn}, a drop was better. “{hint}”",
        turn=turn,
        hint=hint,
    )


def play_text(turns: Sequence[int], decisions: int) -> str:
    """Sum up how a deal was played. `turns` has the turn of each fault, the worst first."""
    if not decisions:
        return say("The deal ended before your first turn.")
    if not turns:
        return say("I see no clear mistake in your play.")
    if len({*turns}) == 1:
        return say("You could have done better in turn {turn}.", turn=turns[0])
    return say("Some moves cost you points. The worst was in turn {turn}.", turn=turns[0])


def trend_text(counts: Sequence[int]) -> str:
    """Say whether mistakes are getting fewer, given their count in each deal, oldest first."""
    half = len(counts) // 2
    if half < 3:
        return say("Play a few more deals to see a trend.")
    earlier, lately = sum(counts[-2 * half : -half]), sum(counts[-half:])
    fields = {"deals": half, "earlier": earlier, "lately": lately}
    if lately < earlier:
        return say(
            "Fewer mistakes: {lately} in your last {deals} deals, {earlier} in the {deals} before.",
            **fields,
        )
    if lately > earlier:
        return say(
            "More mistakes: {lately} in your last {deals} deals, {earlier} in the {deals} before.",
            **fields,
        )
    return say("Steady: {lately} in your last {deals} deals, as before.", **fields)
