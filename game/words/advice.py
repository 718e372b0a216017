"""The coach's hints and verdicts in words: one whole sentence for each reason."""

from collections.abc import Callable, Sequence

from game.coach.values import Fact, Hint, Reason, Verdict
from game.engine.actions import Declare, Discard, Draw, Move, Pile
from game.engine.cards import Card
from game.engine.groups import Kind, Lack
from game.engine.view import View
from game.message import later
from game.words.cards import card_text
from game.words.catalogue import say, say_count

Fields = dict[str, object]

_PLAIN = {
    Fact.TAKE_TO_DECLARE: later("Take {card}: you can then declare."),
    Fact.TAKE_FOR_PROSPECTS: later(
        "Take {card}: holding it in place of {other_card} is worth more than a blind draw."
    ),
    Fact.TAKE_AS_DROP_PUTS_OUT: later("Take {card}: a drop of {cost} puts you out of the pool."),
    Fact.DRAW_WITH_VALID_HAND: later(
        "Draw from the closed deck: your hand is valid, so you can declare whatever comes."
    ),
    Fact.DRAW_AS_JOKER_IS_DEAD: later(
        "Draw from the closed deck: a discarded joker cannot be taken."
    ),
    Fact.DRAW_TO_DECLARE: later("Draw from the closed deck: you can then declare."),
    Fact.DRAW_AS_DROP_PUTS_OUT: later(
        "Draw from the closed deck: a drop of {cost} puts you out of the pool."
    ),
    Fact.DECLARE_VALID_HAND: later(
        "Declare with {card} face down: the other thirteen cards make a valid hand."
    ),
    Fact.THROW_AS_OTHERS_SET_BACK: later("Throw {card}: any other discard sets you back."),
    Fact.THROW_SPARE_JOKER: later("Throw {card}: your hand can spare a joker."),
    Fact.THROW_TWIN: later("Throw {card}: you hold another."),
    Fact.THROW_LONE_CARD: later("Throw {card}: it costs {cost} and joins nothing."),
    Fact.THROW_FOR_PROSPECTS: later("Throw {card}: the slower hand has the better prospects."),
    Fact.THROW_FOR_MOST_OUTS: later("Throw {card}: that keeps the most draws useful."),
    Fact.THROW_UNNEEDED_CARD: later(
        "Throw {card}: it costs {cost}, and you are just as close without it."
    ),
    Fact.THROW_AS_END_IS_NEAR: later(
        "Throw {card}: someone may declare soon, and this leaves a count of only {points}."
    ),
    Fact.KEEP_AS_RIVAL_TOOK: later("Keep {other_card}: {name} took {taken}."),
    Fact.KEEP_FROM_RIVAL: later("Keep {other_card}: it is more likely to help {name}."),
    Fact.THROW_NO_JOKER: later(
        "Throw {card}: {other_card} is a joker, which costs nothing and can fill any gap."
    ),
    Fact.THROW_SAFER_AS_RIVAL_TOOK: later(
        "Throw {card}: it is safer than {other_card}, as {name} took {taken}."
    ),
    Fact.THROW_FEWER_POINTS: later(
        "Throw {card}: that leaves a count of {points}, not {other_points}."
    ),
    Fact.THROW_SAFER: later("Throw {card}: {other_card} is more likely to help {name}."),
    Fact.THROW_COSTLIER: later("Throw {card}: it would cost more than {other_card} if left loose."),
    Fact.THROW_LESS_USEFUL: later(
        "Throw {card}: {other_card} is worth more to your hand over the next few draws."
    ),
    Fact.AS_GOOD: later("As good as the coach's choice."),
    Fact.THROW_INSTEAD: later("Throw {card} instead."),
    Fact.DECLARE_INSTEAD: later("Declare with {card} face down instead."),
    Fact.DECLARE_REGROUPED: later("Declare with {card} face down after regrouping."),
}


def hint_text(hint: Hint, names: Sequence[str]) -> str:
    return " ".join(_sentence(reason, names) for reason in hint.reasons)


def verdict_text(verdict: Verdict, names: Sequence[str]) -> str:
    return " ".join(_sentence(reason, names) for reason in verdict.reasons)


def instruction(move: Move, view: View) -> str:
    """A draw, drop, discard or declaration as an instruction."""
    match move:
        case Draw(Pile.OPEN):
            return say("Take {card}", card=_named(view.open_pile[-1]))
        case Draw():
            return say("Draw from the closed deck")
        case Discard(card):
            return say("Throw {card}", card=_named(card))
        case Declare(card):
            return say("Declare with {card} face down", card=_named(card))
    return say("Drop for {cost}", cost=view.drop_cost)


def _sentence(reason: Reason, names: Sequence[str]) -> str:
    fields: Fields = {
        "card": _named(reason.card),
        "other_card": _named(reason.other_card),
        "other_distance": reason.other_hand.distance,
        "outs": reason.hand.outs,
        "other_outs": reason.other_hand.outs,
        "points": reason.hand.points,
        "other_points": reason.other_hand.points,
        "cost": reason.cost,
        "name": "" if reason.rival is None else names[reason.rival],
        "taken": _named(reason.rival_took),
    }
    if reason.fact in _PLAIN:
        return say(_PLAIN[reason.fact], **fields)
    return _WITH_VARIANTS.get(reason.fact, _with_count)(reason, fields)


def _named(card: Card | None) -> str:
    if card is None:
        return ""
    return card_text(card) if card.rank else say("the joker")


def _with_count(reason: Reason, fields: Fields) -> str:
    hand = reason.hand
    match reason.fact:
        case Fact.TAKE_AS_DROP_COSTS_MORE:
            return say_count(
                "Take {card}: at {count} card from valid, playing on is cheaper than a drop.",
                "Take {card}: at {count} cards from valid, playing on is cheaper than a drop.",
                hand.distance,
                **fields,
            )
        case Fact.DRAW_AS_DROP_COSTS_MORE:
            return say_count(
                "Draw from the closed deck: at {count} card from valid, playing on is cheaper "
                "than a drop.",
                "Draw from the closed deck: at {count} cards from valid, playing on is cheaper "
                "than a drop.",
                hand.distance,
                **fields,
            )
        case Fact.DRAW_AS_OPEN_HELPS_LESS:
            return say_count(
                "Draw from the closed deck: {other_card} helps, but less than a blind draw, with "
                "{count} unseen card to hope for.",
                "Draw from the closed deck: {other_card} helps, but less than a blind draw, with "
                "{count} unseen cards to hope for.",
                hand.outs,
                **fields,
            )
        case Fact.DRAW_AS_OPEN_IS_NO_HELP:
            return say_count(
                "Draw from the closed deck: {other_card} brings you no closer, and {count} unseen "
                "card would.",
                "Draw from the closed deck: {other_card} brings you no closer, and {count} unseen "
                "cards would.",
                hand.outs,
                **fields,
            )
        case Fact.THROW_FOR_FEWEST_POINTS:
            return say_count(
                "Throw {card}: that leaves just {count} point in hand.",
                "Throw {card}: that leaves just {count} points in hand.",
                hand.points,
                **fields,
            )
        case Fact.OUTS_LEFT:
            return say_count(
                "{count} unseen card then brings you closer.",
                "{count} unseen cards then bring you closer.",
                hand.outs,
                **fields,
            )
        case Fact.THROW_CLOSER:
            return say_count(
                "Throw {card}: that leaves you {count} card from valid, and throwing {other_card} "
                "leaves {other_distance}.",
                "Throw {card}: that leaves you {count} cards from valid, and throwing "
                "{other_card} leaves {other_distance}.",
                hand.distance,
                **fields,
            )
        case Fact.THROW_MORE_OUTS:
            return say_count(
                "Throw {card}: that leaves {count} unseen card to bring you closer, not "
                "{other_outs}.",
                "Throw {card}: that leaves {count} unseen cards to bring you closer, not "
                "{other_outs}.",
                hand.outs,
                **fields,
            )
        case Fact.THROW_MORE_OUTS_FEWER_POINTS:
            return say_count(
                "Throw {card}: that leaves {count} unseen card to bring you closer, not "
                "{other_outs}, and a count of {points}, not {other_points}.",
                "Throw {card}: that leaves {count} unseen cards to bring you closer, not "
                "{other_outs}, and a count of {points}, not {other_points}.",
                hand.outs,
                **fields,
            )
    raise ValueError(f"no sentence for {reason.fact}")


def _take_for_distance(reason: Reason, fields: Fields) -> str:
    if reason.is_joker:
        return say_count(
            "Take {card}: it is a joker and brings you to {count} card from valid.",
            "Take {card}: it is a joker and brings you to {count} cards from valid.",
            reason.hand.distance,
            **fields,
        )
    if reason.fits is Kind.PURE:
        return say_count(
            "Take {card}: it fits a pure sequence and brings you to {count} card from valid.",
            "Take {card}: it fits a pure sequence and brings you to {count} cards from valid.",
            reason.hand.distance,
            **fields,
        )
    if reason.fits is Kind.IMPURE:
        return say_count(
            "Take {card}: it fits a sequence and brings you to {count} card from valid.",
            "Take {card}: it fits a sequence and brings you to {count} cards from valid.",
            reason.hand.distance,
            **fields,
        )
    if reason.fits is Kind.SET:
        return say_count(
            "Take {card}: it fits a set and brings you to {count} card from valid.",
            "Take {card}: it fits a set and brings you to {count} cards from valid.",
            reason.hand.distance,
            **fields,
        )
    return say_count(
        "Take {card}: it brings you to {count} card from valid.",
        "Take {card}: it brings you to {count} cards from valid.",
        reason.hand.distance,
        **fields,
    )


def _take_for_outs(reason: Reason, fields: Fields) -> str:
    if reason.is_joker:
        return say(
            "Take {card}: it is a joker and raises the unseen cards that help you from "
            "{other_outs} to {outs}.",
            **fields,
        )
    if reason.fits is Kind.PURE:
        return say(
            "Take {card}: it fits a pure sequence and raises the unseen cards that help you from "
            "{other_outs} to {outs}.",
            **fields,
        )
    if reason.fits is Kind.IMPURE:
        return say(
            "Take {card}: it fits a sequence and raises the unseen cards that help you from "
            "{other_outs} to {outs}.",
            **fields,
        )
    if reason.fits is Kind.SET:
        return say(
            "Take {card}: it fits a set and raises the unseen cards that help you from "
            "{other_outs} to {outs}.",
            **fields,
        )
    return say(
        "Take {card}: it raises the unseen cards that help you from {other_outs} to {outs}.",
        **fields,
    )


def _take_for_points(reason: Reason, fields: Fields) -> str:
    if reason.is_joker:
        return say(
            "Take {card}: it is a joker and cuts your count from {other_points} to {points}.",
            **fields,
        )
    if reason.fits is Kind.PURE:
        return say(
            "Take {card}: it fits a pure sequence and cuts your count from {other_points} to "
            "{points}.",
            **fields,
        )
    if reason.fits is Kind.IMPURE:
        return say(
            "Take {card}: it fits a sequence and cuts your count from {other_points} to {points}.",
            **fields,
        )
    if reason.fits is Kind.SET:
        return say(
            "Take {card}: it fits a set and cuts your count from {other_points} to {points}.",
            **fields,
        )
    return say("Take {card}: it cuts your count from {other_points} to {points}.", **fields)


def _drop(reason: Reason, fields: Fields) -> str:
    distance, slight = reason.hand.distance, reason.margin < 1
    margin = say_count("{count} point", "{count} points", round(reason.margin))
    fields = {**fields, "margin": margin}
    if reason.lack and slight:
        return say_count(
            "Drop for {cost}: you are {count} card from valid with no pure sequence, and playing "
            "on is slightly worse.",
            "Drop for {cost}: you are {count} cards from valid with no pure sequence, and playing "
            "on is slightly worse.",
            distance,
            **fields,
        )
    if reason.lack:
        return say_count(
            "Drop for {cost}: you are {count} card from valid with no pure sequence, and playing "
            "on is about {margin} worse.",
            "Drop for {cost}: you are {count} cards from valid with no pure sequence, and playing "
            "on is about {margin} worse.",
            distance,
            **fields,
        )
    if slight:
        return say_count(
            "Drop for {cost}: you are {count} card from valid, and playing on is slightly worse.",
            "Drop for {cost}: you are {count} cards from valid, and playing on is slightly worse.",
            distance,
            **fields,
        )
    return say_count(
        "Drop for {cost}: you are {count} card from valid, and playing on is about {margin} worse.",
        "Drop for {cost}: you are {count} cards from valid, and playing on is about {margin} "
        "worse.",
        distance,
        **fields,
    )


def _wrong_declaration(reason: Reason, fields: Fields) -> str:
    if reason.lack is Lack.PURE_SEQUENCE:
        return say("A wrong declaration costs {cost}: the hand needs a pure sequence.", **fields)
    if reason.lack is Lack.SECOND_SEQUENCE:
        return say("A wrong declaration costs {cost}: the hand needs a second sequence.", **fields)
    return say("A wrong declaration costs {cost}: the hand needs every card in a group.", **fields)


_WITH_VARIANTS: dict[Fact, Callable[[Reason, Fields], str]] = {
    Fact.TAKE_FOR_DISTANCE: _take_for_distance,
    Fact.TAKE_FOR_OUTS: _take_for_outs,
    Fact.TAKE_FOR_POINTS: _take_for_points,
    Fact.DROP_FAR_FROM_VALID: _drop,
    Fact.WRONG_DECLARATION: _wrong_declaration,
}
