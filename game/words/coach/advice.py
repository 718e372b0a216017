"""The coach's hints and verdicts in words: one whole sentence for each reason."""

from collections.abc import Sequence

from game.coach.values import Estimate, Fact, Plan, Reason
from game.engine.actions import Declare, Discard, Draw, Drop, Move, Pile, Show
from game.engine.cards import Card, Cards
from game.engine.groups import Kind, kind_of, stand_ins
from game.engine.view import Status, View
from game.message import later
from game.words.cards import card_text, cards_text
from game.words.catalogue import say, say_count, sentences

COACH = later("Leela")

_SENTENCES = {
    Fact.TAKE_TO_WIN: later("Take {card}: then you can declare."),
    Fact.TAKE_JOKER: later("Take the joker: it fills any gap and costs no points."),
    Fact.TAKE_WILD: later("Take {card}: it is a joker in this deal, and fills any gap."),
    Fact.TAKE_FOR_FIRST_PURE: later("Take {card}: with {rest} it makes your pure sequence."),
    Fact.TAKE_FOR_SECOND: later("Take {card}: with {rest} it makes your second sequence."),
    Fact.TAKE_FOR_SEQUENCE: later("Take {card}: with {rest} it makes a sequence."),
    Fact.TAKE_FOR_SET: later("Take {card}: with {rest} it makes a set."),
    Fact.TAKE_FOR_SET_TO_SAVE: later(
        "Take {card}: with {rest} it makes a set, which saves their points."
    ),
    Fact.TAKE_TO_LENGTHEN: later("Take {card}: it joins {cards}, so one loose card can go."),
    Fact.TAKE_TO_FREE_CARD: later("Take {card}: it makes {cards}, and frees {other} for {others}."),
    Fact.TAKE_FOR_TWO_GROUPS: later("Take {card}: regroup to make both {cards} and {others}."),
    Fact.TAKE_FOR_ANOTHER_GROUPING: later("Take {card}: by regrouping, you can make {cards}."),
    Fact.TAKE_TO_REGROUP: later(
        "Take {card}: regroup to make {cards}, and you are nearer to winning."
    ),
    Fact.TAKE_FOR_A_WIN: later(
        "Take {card}, then throw {other}: if {wanted} comes, you can make {cards} and win."
    ),
    Fact.TAKE_FOR_A_WIN_BY_REGROUPING: later(
        "Take {card}, then throw {other}: if {wanted} comes, make {others} and {cards} to win."
    ),
    Fact.TAKE_TO_FREE_JOKER: later("Take {card}: it makes {cards}, and frees a joker."),
    Fact.TAKE_FOR_PURE_CHANCE: later(
        "Take {card}: with {rest}, it needs only {wanted} for a pure sequence."
    ),
    Fact.TAKE_FOR_NEAR_GROUP: later(
        "Take {card}: with {rest}, it needs only {wanted} to make a group."
    ),
    Fact.TAKE_FOR_LONG_RUN: later("{wanted} would even make four: {cards}."),
    Fact.ALSO_MAKES_A_SET: later("It also makes a set: {cards}."),
    Fact.TAKE_FOR_POINTS: later("Take {card} in place of {other}: it costs fewer points."),
    Fact.TAKE_BY_ESTIMATE: later("Take {card}: the deck is unlikely to bring better."),
    Fact.DRAW_THEN_DECLARE: later("Draw from the deck, then declare: your hand is ready."),
    Fact.LEAVE_DEAD_JOKER: later("Draw from the deck: a joker that was thrown cannot be taken."),
    Fact.LEAVE_TWIN: later("Draw from the deck: you already hold {card}."),
    Fact.LEAVE_LONER: later("Draw from the deck: {card} joins nothing."),
    Fact.LEAVE_FINISHES_NOTHING: later("Draw from the deck: {card} finishes no group."),
    Fact.LEAVE_BREAKS_GROUP: later(
        "Draw from the deck: using {card} would break {cards}, and get you no nearer a win."
    ),
    Fact.LEAVE_ONLY_LENGTHENS: later("Draw from the deck: {card} would only make {cards} longer."),
    Fact.LEAVE_SET: later("Draw from the deck: {card} makes only a set."),
    Fact.LEAVE_MOVES_JOKER: later("Draw from the deck: {card} finishes no group without a joker."),
    Fact.LEAVE_NEEDS_JOKER: later(
        "Draw from the deck: {card} makes a group only with a joker, and that is not pure."
    ),
    Fact.LEAVE_NOT_PURE: later("Draw from the deck: {card} makes no pure sequence."),
    Fact.LEAVE_PURE_NO_NEARER: later(
        "Draw from the deck: {card} makes a pure sequence, but gets you no nearer a win."
    ),
    Fact.LEAVE_DOES_NOT_WIN: later(
        "Draw from the deck: you are one card from winning, and {card} is not it."
    ),
    Fact.LEAVE_NO_NEARER: later("Draw from the deck: {card} brings you no nearer to winning."),
    Fact.LEAVE_BY_ESTIMATE: later("Draw from the deck: you can hope for better than {card}."),
    Fact.DECLARE: later("Declare with {card} face down: the other thirteen cards win."),
    Fact.THROW_JOKER: later("Throw {card}: just now, your other cards matter more than a joker."),
    Fact.THROW_TO_REGROUP: later("Throw {card}: break up {cards} to make {others}."),
    Fact.THROW_FOR_SECOND: later(
        "Throw {card}: you need the joker for a second sequence, {others}."
    ),
    Fact.THROW_TO_MOVE_JOKER: later("Throw {card}: your joker does better in {others}."),
    Fact.THROW_TO_MOVE_JOKER_TO_WIN: later(
        "Throw {card}: with your joker in {others}, more cards can win for you."
    ),
    Fact.THROW_TO_FREE_JOKER: later(
        "Throw {card}: {cards} is complete without it, and that frees a joker."
    ),
    Fact.THROW_FROM_IDLE_GROUP: later(
        "Throw {card}: {cards} saves no points without a pure sequence."
    ),
    Fact.THROW_FROM_GROUP_TO_WIN: later(
        "Throw {card}: it breaks {cards}, but gives you more ways to win."
    ),
    Fact.THROW_FROM_GROUP: later("Throw {card}: break up {cards} to keep {others}."),
    Fact.THROW_EXTRA: later("Throw {card}: {cards} is complete without it."),
    Fact.THROW_TWIN: later("Throw {card}: you hold two, and one is spare."),
    Fact.THROW_LONER: later("Throw {card}: it joins nothing."),
    Fact.THROW_COSTLY_LONER: later("Throw {card}: it joins nothing, and costs {points} points."),
    Fact.THROW_BEYOND_A_GAP: later(
        "Throw {card}: it is loose, and joins {cards} only if {wanted} comes."
    ),
    Fact.THROW_COSTLY_BEYOND_A_GAP: later(
        "Throw {card}: it costs {points} points, and joins {cards} only if {wanted} comes."
    ),
    Fact.THROW_NEEDS_GROUP_BROKEN: later("Throw {card}: making {others} would break {cards}."),
    Fact.THROW_IDLE: later("Throw {card}: you are building nothing with it."),
    Fact.THROW_COSTLY_IDLE: later(
        "Throw {card}: you are building nothing with it, and it costs {points} points."
    ),
    Fact.THROW_NO_SEQUENCE: later("Throw {card}: it helps no sequence."),
    Fact.THROW_NOT_NEEDED: later("Throw {card}: {cards} has the same chances without it."),
    Fact.THROW_DEAD_NEAR_GROUP: later("Throw {card}: no card is left to finish a group with it."),
    Fact.THROW_DEAD_RUN: later("Throw {card}: {cards} needs {wanted}, and none is left to draw."),
    Fact.THROW_PAIR: later("Throw {card}: with {rest} it can make only a set."),
    Fact.THROW_COSTLY_NEAR_GROUP: later(
        "Throw {card}: if you lose, {cards} costs more than {others}."
    ),
    Fact.THROW_ONE_OUT_NEAR_GROUP: later(
        "Throw {card}: with {rest} it is hard to finish, as only {wanted} or a joker fits."
    ),
    Fact.THROW_COSTLIEST: later("Throw {card}: it is your costliest loose card."),
    Fact.THROW_ONLY_LOOSE: later("Throw {card}: it is your only loose card."),
    Fact.THROW_FOR_MOST_WINS: later("Throw {card}: that leaves you the most cards to win with."),
    Fact.THROW_ABOUT_EQUAL: later(
        "Throw {card}: it is a close choice, and {other} is about as good."
    ),
    Fact.THROW_BY_ESTIMATE: later("Throw {card}: it is the card you will miss least."),
    Fact.IS_SAFER: later("That is safer than {other}, because {name} threw {taken} earlier."),
    Fact.KEEP_AS_RISKIER: later(
        "Keep {card} for now: {name} plays next, and is more likely to want it."
    ),
    Fact.KEEP_FROM_RIVAL: later("Keep {card}: {name} took {taken}, and may want it."),
    Fact.KEEP_TO_WIN: later("Keep {card}: if {wanted} comes, you can make {cards} and win."),
    Fact.KEEP_TO_WIN_BY_REGROUPING: later(
        "Keep {card}: if {wanted} comes, make {others} and {cards} to win."
    ),
    Fact.KEEP_FOR_SEQUENCE: later(
        "Keep {card}: with {rest}, it needs only {wanted} for a sequence."
    ),
    Fact.KEEP_FOR_PURE: later(
        "Keep {card}: with {rest}, it needs only {wanted} for a pure sequence."
    ),
    Fact.KEEP_READY_SET: later("Keep {card}: with {rest} it makes a set."),
    Fact.KEEP_FOR_SET: later("Keep {card}: with {rest} it can still make a set."),
    Fact.KEEP_FOR_ANOTHER_GROUPING: later("Keep {card}: by regrouping, you can make {cards}."),
    Fact.KEEP_TO_JOIN: later("Keep {card}: it joins {cards} if {wanted} comes."),
    Fact.IS_LEVEL: later("Throwing {card} is about as good."),
    Fact.KEEP_CHEAP: later("Keep {card} for now: it costs only {points} points."),
    Fact.DROP_NO_PURE_NO_JOKER: later("Drop for {points}: you have no pure sequence and no joker."),
    Fact.DROP_NO_PURE: later(
        "Drop for {points}: with no pure sequence, every card counts against you."
    ),
    Fact.DROP_ONE_SEQUENCE: later("Drop for {points}: you have only one sequence, and no joker."),
    Fact.DROP_NO_SECOND: later(
        "Drop for {points}: you have only one sequence, and no joker to spare for a second."
    ),
    Fact.DROP_EVEN_WITH_PURE: later(
        "Drop for {points}: {card} makes a pure sequence, but too many other cards are in no group."
    ),
    Fact.DROP_EVEN_WITH: later(
        "Drop for {points}: even with {card}, too many cards are in no group."
    ),
    Fact.DROP_FAR: later("Drop for {points}: too many of your cards are in no group."),
    Fact.MANY_RIVALS: later(
        "One of your {rivals} rivals may win first, and this hand would pay {points}."
    ),
    Fact.ONE_RIVAL: later("Your rival may win first, and this hand would pay {points}."),
    Fact.KEEPS_THE_LEAD: later("You lead the match, so a small loss is safer than a big one."),
    Fact.RIVAL_IS_CLOSE: later("{name} has taken {count} open cards, and may declare soon."),
    Fact.PLAYING_COSTS_MORE: later("Playing on will likely cost more."),
    Fact.DROP_IS_CLOSE: later("A drop for {points} is also fine."),
    Fact.NO_DROP_SHORT_MATCH: later("Do not drop: this match is too short to win the points back."),
    Fact.NO_DROP_BEHIND: later("Do not drop: you are behind, and need to win a deal."),
    Fact.NO_DROP_ONE_RIVAL: later(
        "Do not drop: with only one rival, you have time to mend this hand."
    ),
    Fact.NO_DROP_GROUPS_READY: later(
        "Do not drop: a pure sequence would make your other groups count."
    ),
    Fact.NO_DROP_MANY_CHANCES: later("Do not drop: many cards would give you a pure sequence."),
    Fact.NO_DROP_PUTS_OUT: later("Do not drop: {points} more would put you out of the pool."),
    Fact.NO_DROP_JOKER: later("Do not drop: your joker makes this hand worth playing."),
    Fact.NO_DROP: later("Do not drop: playing on will likely cost less than {points}."),
    Fact.DROP_IS_SOUND_NO_PURE: later("With no pure sequence, a drop for {points} is sound."),
    Fact.DROP_IS_SOUND: later("A drop for {points} is sound here."),
    Fact.NEED_PURE: later("You have no pure sequence yet: {cards} needs {wanted}."),
    Fact.NEED_PURE_PLAIN: later("You still need a pure sequence."),
    Fact.NEED_SECOND: later("You have no second sequence yet: {cards} needs {wanted}."),
    Fact.CAN_MAKE_SECOND: later("You can already make a second sequence: {cards}."),
    Fact.NEED_SECOND_PLAIN: later("You still need a second sequence."),
    Fact.GROUPS_LACK_SECOND: later("Your groups still lack a second sequence."),
    Fact.SEQUENCES_COME_FIRST: later("Two sequences come before any set."),
    Fact.WINS_WITH: later("You can win with {wanted}."),
    Fact.WINS_WITH_MORE: later("You can win with {wanted}, among others."),
    Fact.AS_GOOD: later("Your move is as good as mine."),
    Fact.NEARLY_AS_GOOD: later("Your move is nearly as good as mine."),
    Fact.PASSES_UP_CARD: later("Drawing from the deck misses {card}."),
    Fact.PASSES_UP_WINNING_CARD: later("Drawing from the deck misses a win."),
    Fact.WASTES_DRAW: later("Taking {card} wastes your draw."),
    Fact.DROPS_NEAR_WIN: later("Dropping costs {points}, and this hand is close to winning."),
    Fact.DROPS_PURE: later(
        "Dropping costs {points}, and this hand already has a pure sequence, {cards}."
    ),
    Fact.DROPS_JOKER: later(
        "Dropping costs {points}, and this hand has a joker, and {cards} to start a pure sequence."
    ),
    Fact.DROPS: later("A drop costs {points}, and playing this hand will likely cost less."),
    Fact.DROPS_OUT: later("A drop for {points} puts you out of the pool."),
    Fact.PASSES_UP_WIN: later("Throwing {card} misses a win."),
    Fact.LOSES_JOKER: later("Throwing {card} gives away a joker, which fills any gap."),
    Fact.BREAKS_ONLY_PURE: later("Throwing {card} breaks {cards}, your only pure sequence."),
    Fact.BREAKS_GROUP: later("Throwing {card} breaks {cards}."),
    Fact.SHORTENS_GROUP: later(
        "Throwing {card} takes it out of {cards}, and keeps a loose card instead."
    ),
    Fact.BREAKS_PURE_NEAR_GROUP: later(
        "Throwing {card} gives up {cards}, one card from a pure sequence."
    ),
    Fact.LOSES_WINNING_CARDS: later(
        "Throwing {card} gives up a way to win: {cards}, if {wanted} comes."
    ),
    Fact.LOSES_WIN_BY_REGROUPING: later(
        "Throwing {card} gives up a way to win: if {wanted} comes, make {others} and {cards}."
    ),
    Fact.LOSES_A_LINK: later(
        "Throwing {card} gives up a card that {wanted} would join to {cards}."
    ),
    Fact.BREAKS_NEAR_GROUP: later("Throwing {card} gives up {cards}, which needs only {wanted}."),
    Fact.HELPS_RIVAL: later("{name} had taken {taken}, so {card} is a risky card to throw."),
    Fact.KEEPS_POINTS: later("Throwing {card} leaves you with {other}, which costs more points."),
    Fact.LOSES_USEFUL_CARD: later(
        "It is hard to see, but my estimate favours keeping {card} over {other}."
    ),
    Fact.DECLARES_WITHOUT_PURE: later("Declaring costs {points}: there is no pure sequence."),
    Fact.DECLARES_WITHOUT_SECOND: later("Declaring costs {points}: there is no second sequence."),
    Fact.DECLARES_WITH_LOOSE: later("Declaring costs {points}: {cards} would be left over."),
    Fact.DECLARES_BADLY_GROUPED: later("Declaring so costs {points}: regroup the cards first."),
    Fact.DECLARES_UNSEEN: later("Declaring risks {points} on a joker that you have not seen."),
    Fact.SHOWS_BADLY_GROUPED: later("Regrouped to show {cards}, the hand costs {points} less."),
}


def reasons_text(reasons: Sequence[Reason], view: View, names: Sequence[str]) -> str:
    said = [_reason_sentence(reason, view, names) for reason in reasons]
    if len(said) > 1 and reasons[1].fact.is_advice and not reasons[0].fact.is_advice:
        # The player has already moved, so the hint is quoted to keep it from reading as an order.
        return sentences(said[0], say("My move: “{hint}”", hint=sentences(*said[1:])))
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


def estimate_rows(estimates: Sequence[Estimate], view: View) -> tuple[tuple[str, str], ...]:
    """Each move, with how many points it is expected to lose against the first."""
    best = estimates[0].points
    losses = (f"+{best - each.points:.1f}" for each in estimates[1:])
    # A drop can cost more than its own price, since it gives up any winnings too.
    moves = (
        say("Drop, with no chance to win")
        if each.move == Drop() and best - each.points > view.drop_cost
        else hinted_move_text(each.move, view)
        for each in estimates
    )
    return tuple(zip(moves, (say("best"), *losses), strict=True))


def distance_text(distance: int) -> str:
    if not distance:
        return say("Ready to declare")
    return say_count("{count} card from winning", "{count} cards from winning", distance)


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
        rest=_companions_text(reason, view),
        wanted=_alternatives_text(reason.wanted),
        taken=cards_text(reason.wanted),
        other=_card_in_sentence(reason.other),
        others=_group_text(reason.others, view),
        points=reason.points,
        count=reason.count,
        rivals=view.statuses.count(Status.PLAYING) - 1,
        name="" if reason.rival is None else names[reason.rival],
    )


def _card_in_sentence(card: Card | None) -> str:
    if card is None:
        return ""
    return card_text(card) if card.rank else say("the joker")


def _group_text(cards: Cards, view: View) -> str:
    """The cards as text. A wild card that stands for another card is called a joker."""
    jokers = _stand_ins_in(cards, view)
    return " ".join(say("joker") if card in jokers else card_text(card) for card in cards)


def _companions_text(reason: Reason, view: View) -> str:
    """The cards that the reason's card would make a group with."""
    jokers = _stand_ins_in(reason.cards, view)
    others = [card for card in reason.cards if card not in jokers]
    if same := [card for card in others if reason.card and card.face == reason.card.face]:
        others.remove(same[0])
    if not others:
        return say("your jokers")
    if not jokers:
        return cards_text(others)
    return say_count(
        "{cards} and your joker",
        "{cards} and {count} jokers",
        len(jokers),
        cards=cards_text(others),
    )


def _stand_ins_in(cards: Cards, view: View) -> Cards:
    is_group = kind_of(cards, view.wild, view.rules) is not Kind.LOOSE
    return stand_ins(cards, view.wild, view.rules) if is_group else ()


def _alternatives_text(faces: Cards) -> str:
    *some, last = [card_text(face) if face.rank else say("a joker") for face in faces] or [""]
    return say("{cards} or {card}", cards=", ".join(some), card=last) if some else last
