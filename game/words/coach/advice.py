"""The coach's hints and verdicts in words: one whole sentence for each reason."""

from collections.abc import Iterable, Sequence

from game.coach.values import Estimate, Fact, Plan, Reason
from game.engine.actions import Declare, Discard, Draw, Move, Pile, Show
from game.engine.cards import Card, Cards
from game.engine.groups import Kind, kind_of, stand_ins
from game.engine.view import View
from game.message import later
from game.words.cards import card_text, cards_text
from game.words.catalogue import say, say_count, sentences

COACH = later("Leela")

_SENTENCES = {
    Fact.TAKE_TO_WIN: later("Take {card}: then you can declare."),
    Fact.TAKE_JOKER: later("Take {card}: a joker fills any gap and costs no points."),
    Fact.TAKE_FOR_FIRST_PURE: later("Take {card}: it makes {cards}, the pure sequence you need."),
    Fact.TAKE_FOR_SEQUENCE: later("Take {card}: it makes the sequence {cards}."),
    Fact.TAKE_FOR_SET: later("Take {card}: it makes the set {cards}."),
    Fact.TAKE_TO_LENGTHEN: later("Take {card}: it fits with {cards}."),
    Fact.TAKE_TO_FREE_JOKER: later("Take {card}: it makes {cards}, and frees a joker."),
    Fact.TAKE_FOR_NEAR_GROUP: later("Take {card}: {cards} then needs only {wanted}."),
    Fact.TAKE_FOR_POINTS: later("Take {card} in place of {other}: it costs fewer points."),
    Fact.TAKE_ABOUT_EQUAL: later("Take {card}, though the deck is about as good."),
    Fact.TAKE_BY_ESTIMATE: later("Take {card}: it is of more use to you than {other}."),
    Fact.DRAW_THEN_DECLARE: later("Draw from the deck, then declare: your hand is ready."),
    Fact.LEAVE_DEAD_JOKER: later("Draw from the deck: a joker that was thrown cannot be taken."),
    Fact.LEAVE_TWIN: later("Draw from the deck: you already hold {card}."),
    Fact.LEAVE_LONER: later("Draw from the deck: {card} joins nothing."),
    Fact.LEAVE_PARTNER_IN_USE: later(
        "Draw from the deck: {card} wants {other}, which you need for {others}."
    ),
    Fact.LEAVE_ONLY_NEAR_GROUP: later(
        "Draw from the deck: {card} with {other} is still one card short."
    ),
    Fact.LEAVE_ONLY_LENGTHENS: later("Draw from the deck: {card} would only make {cards} longer."),
    Fact.LEAVE_SET: later("Draw from the deck: {card} with {cards} is a set, not a sequence."),
    Fact.LEAVE_NO_NEARER: later("Draw from the deck: {card} brings you no nearer to winning."),
    Fact.LEAVE_ABOUT_EQUAL: later("Draw from the deck, though {card} is about as good."),
    Fact.LEAVE_BY_ESTIMATE: later("Draw from the deck: you can hope for better than {card}."),
    Fact.DECLARE: later("Declare with {card} face down: the other thirteen cards win."),
    Fact.THROW_JOKER: later("Throw {card}: just now, your other cards matter more than a joker."),
    Fact.THROW_TO_REGROUP: later("Throw {card}: break up {cards} to make {others}."),
    Fact.THROW_FROM_IDLE_GROUP: later("Throw {card}: {cards} saves you no points yet."),
    Fact.THROW_FROM_GROUP_FOR_NEAR_GROUP: later("Throw {card}: break up {cards} to keep {others}."),
    Fact.THROW_EXTRA: later("Throw {card}: {cards} is complete without it."),
    Fact.THROW_TWIN: later("Throw {card}: you hold another."),
    Fact.THROW_LONER: later("Throw {card}: it joins nothing."),
    Fact.THROW_COSTLY_LONER: later("Throw {card}: it joins nothing, and costs {points} points."),
    Fact.THROW_PARTNER_IN_USE: later("Throw {card}: you need its partner {other} for {others}."),
    Fact.THROW_DEAD_NEAR_GROUP: later(
        "Throw {card}: {cards} needs {wanted}, and none is left to draw."
    ),
    Fact.THROW_PARTNER_HAS_BETTER: later(
        "Throw {card}: its partner {other} does better in {others}."
    ),
    Fact.THROW_PAIR: later("Throw {card}: {cards} can only make a set, not a sequence."),
    Fact.THROW_ONE_OUT_NEAR_GROUP: later("Throw {card}: {cards} can wait only for {wanted}."),
    Fact.THROW_COSTLY_NEAR_GROUP: later(
        "Throw {card}: {cards} costs more points to hold than {others}."
    ),
    Fact.THROW_FOR_POINTS: later("Throw {card}: that leaves the fewest points in your hand."),
    Fact.THROW_AS_OTHERS_SET_BACK: later("Throw {card}: any other card would set you back."),
    Fact.THROW_ABOUT_EQUAL: later("Throw {card}, though {other} is about as good."),
    Fact.THROW_BY_ESTIMATE: later("Throw {card}: it is the card you will miss least."),
    Fact.NEED_PURE: later("You need a pure sequence first: {wanted} would make one with {cards}."),
    Fact.NEED_PURE_NONE_NEAR: later(
        "You need a pure sequence first, and no one draw can make it yet."
    ),
    Fact.NEED_SECOND: later("You need a second sequence: {wanted} would make one with {cards}."),
    Fact.WINS_WITH: later("You can win with {wanted}."),
    Fact.WINS_WITH_MORE: later("You can win with {wanted}, among other cards."),
    Fact.KEEP_NEAR_GROUP: later("Keep {cards} for {wanted}."),
    Fact.HOLD_BACK: later("{name} took {wanted}, so hold {card} back."),
    Fact.OR_DROP: later("Better still, drop for {points}: this hand will likely cost more."),
    Fact.DROP_IS_SOUND: later("A drop for {points} is sound here."),
    Fact.AS_GOOD: later("Your move is as good as mine."),
    Fact.NEARLY_AS_GOOD: later("Your move is nearly as good as mine."),
    Fact.PASSES_UP_CARD: later("Drawing from the deck passes up {card}."),
    Fact.WASTES_DRAW: later("Taking {card} wastes your draw."),
    Fact.PLAYS_ON: later("Playing this hand will likely cost more than a drop for {points}."),
    Fact.DROPS: later("A drop costs {points}, and this hand will likely do better."),
    Fact.DROPS_OUT: later("A drop for {points} puts you out of the pool."),
    Fact.PASSES_UP_WIN: later("Throwing {card} passes up a win."),
    Fact.LOSES_JOKER: later("Throwing {card} gives away a joker, which fills any gap."),
    Fact.BREAKS_ONLY_PURE: later("Throwing {card} breaks {cards}, your only pure sequence."),
    Fact.BREAKS_GROUP: later("Throwing {card} breaks {cards}."),
    Fact.SHORTENS_GROUP: later("Throwing {card} takes it out of {cards}, where it is safe."),
    Fact.BREAKS_PURE_NEAR_GROUP: later(
        "Throwing {card} gives up {cards}, a hope of a pure sequence."
    ),
    Fact.BREAKS_NEAR_GROUP: later("Throwing {card} gives up {cards}, which needs only {wanted}."),
    Fact.HELPS_RIVAL: later("{name} took {wanted}, so {card} is a risky card to throw."),
    Fact.KEEPS_POINTS: later("Throwing {card} leaves you with {other}, which costs more points."),
    Fact.LOSES_USEFUL_CARD: later("{card} is of more use to this hand than {other}."),
    Fact.DECLARES_WITHOUT_PURE: later("Declaring costs {points}: there is no pure sequence."),
    Fact.DECLARES_WITHOUT_SECOND: later("Declaring costs {points}: there is no second sequence."),
    Fact.DECLARES_WITH_LOOSE: later("Declaring costs {points}: {cards} would be left over."),
    Fact.DECLARES_BADLY_GROUPED: later("Declaring so costs {points}: regroup the cards first."),
    Fact.DECLARES_UNSEEN: later("Declaring risks {points} on a joker that you have not seen."),
    Fact.SHOWS_BADLY_GROUPED: later("Regrouped to show {cards}, the hand costs {points} less."),
}


def reasons_text(reasons: Sequence[Reason], view: View, names: Sequence[str]) -> str:
    said = [_reason_sentence(reason, view, names) for reason in reasons]
    if len(said) > 1 and reasons[0].fact in (Fact.AS_GOOD, Fact.NEARLY_AS_GOOD):
        # The player has already moved, so the hint is quoted to keep it from reading as an order.
        return sentences(said[0], say("I would have said: “{hint}”", hint=sentences(*said[1:])))
    return sentences(*said)


def hinted_move_text(move: Move, view: View) -> str:
    match move:
        case Draw(Pile.OPEN):
            return say("Take {card}", card=_card_in_sentence(view.open_pile[-1]))
        case Draw():
            return say("Draw from the deck")
        case Discard(card):
            return say("Throw {card}", card=_card_in_sentence(card))
        case Declare(card):
            return say("Declare with {card} face down", card=_card_in_sentence(card))
        case Show(groups):
            return say("Show {groups}", groups=", ".join(map(cards_text, groups)))
    return say("Drop for {cost}", cost=view.drop_cost)


def estimate_rows(estimates: Iterable[Estimate], view: View) -> tuple[tuple[str, str], ...]:
    return tuple((hinted_move_text(each.move, view), f"{each.points:+.1f}") for each in estimates)


def distance_text(plan: Plan) -> str:
    if not plan.distance:
        return say("Ready to declare")
    return say_count("{count} card from winning", "{count} cards from winning", plan.distance)


def unseen_text(plan: Plan) -> str:
    return say_count(
        "{count} card that you have not seen would bring you nearer.",
        "{count} cards that you have not seen would bring you nearer.",
        sum(plan.outs.values()),
    )


def _reason_sentence(reason: Reason, view: View, names: Sequence[str]) -> str:
    return say(
        _SENTENCES[reason.fact],
        card=_card_in_sentence(reason.card),
        cards=_group_text(reason.cards, view),
        wanted=_alternatives_text(reason.wanted),
        other=_card_in_sentence(reason.other),
        others=_group_text(reason.others, view),
        points=reason.points,
        name="" if reason.rival is None else names[reason.rival],
    )


def _card_in_sentence(card: Card | None) -> str:
    if card is None:
        return ""
    return card_text(card) if card.rank else say("the joker")


def _group_text(cards: Cards, view: View) -> str:
    """The cards as text, with a star after each wild card that stands for another card."""
    is_group = kind_of(cards, view.wild, view.rules) is not Kind.LOOSE
    jokers = stand_ins(cards, view.wild, view.rules) if is_group else ()
    return " ".join(card_text(card) + "*" * bool(card.rank and card in jokers) for card in cards)


def _alternatives_text(faces: Cards) -> str:
    if len(faces) < 2:
        return cards_text(faces)
    *some, last = map(card_text, faces)
    return say("{cards} or {card}", cards=", ".join(some), card=last)
