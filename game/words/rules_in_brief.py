"""The rules in force in a few short sentences, for a player who already knows rummy."""

from collections.abc import Callable, Sequence
from typing import Literal

from game.engine.rules import CLASSIC, LEAST_LOSS, Format, Rules
from game.words.catalogue import say, say_count, sentences


def rules_in_brief(
    rules: Rules, format: Format, players: int, left_out: Sequence[str] = ()
) -> list[str]:
    """A sentence for the sets, the drops and each rule that differs from Classic, weightiest first.

    `left_out` names fields of Rules. A rule that has no effect on this match is not mentioned.
    """
    said: dict[str, str | Literal[False]] = {
        "sets_need_two_sequences": not rules.all_need_two_sequences and _sets_text(rules),
        "all_need_two_sequences": rules.all_need_two_sequences
        and say("Without two sequences, a loser pays for every card."),
        "dropping": _drops_text(rules, format, players),
        "tanala": rules.tanala and _tanala_text(rules),
        "closed_joker": rules.closed_joker and say("Closed joker."),
        "judged_as_grouped": rules.judged_as_grouped and say("Your own grouping is scored."),
        "wild_in_pure": not rules.wild_in_pure and say("No wild card in a pure sequence."),
        "discarded_joker_is_dead": rules.discarded_joker_is_dead and _dead_jokers_text(rules),
        "no_throw_back": rules.no_throw_back and say("No throwing back."),
        "rejoining": rules.allows_rejoining(format, players) and say("One rejoin."),
        "decks": rules.decks != CLASSIC.decks and say("Three decks."),
        "jokers_per_deck": rules.jokers_per_deck != CLASSIC.jokers_per_deck
        and say("{jokers} printed jokers.", jokers=rules.decks * rules.jokers_per_deck),
        "no_turn_pays_half": rules.no_turn_pays_half and say("A loser with no turn pays half."),
        "valid_loser_pays": rules.valid_loser_pays
        and say("A complete hand that loses pays {points}.", points=LEAST_LOSS),
        "long_sets": rules.long_sets and say("Jokers can make sets of five."),
    }
    return [text for field, text in said.items() if text and field not in left_out]


def as_many_as_fit(brief: Sequence[str], fits: Callable[[str], bool]) -> str:
    """Join the sentences. If they do not all fit, the last ones give way to a count of them."""
    text = sentences(*brief)
    for kept in reversed(range(1, len(brief))):
        if fits(text):
            break
        more = say_count("And {count} more rule.", "And {count} more rules.", len(brief) - kept)
        text = sentences(*brief[:kept], more)
    return text


def _sets_text(rules: Rules) -> str:
    if rules.sets_need_two_sequences:
        return say("Without two sequences, a loser pays for sets too.")
    return say(
        "With a pure sequence, a loser pays nothing for sets, even without a second sequence."
    )


def _drops_text(rules: Rules, format: Format, players: int) -> str:
    if not rules.allows_drops(format, players):
        return say("No dropping.")
    first, later = (rules.drop_cost(format, has_drawn) for has_drawn in (False, True))
    return say("First drop {first}, later drop {later}.", first=first, later=later)


def _tanala_text(rules: Rules) -> str:
    if rules.has_tanalas:
        return say("Tanalas count as pure.")
    return say("Two decks cannot make a tanala.")


def _dead_jokers_text(rules: Rules) -> str:
    if rules.closed_joker:
        return say("Discarded printed jokers are dead.")
    return say("Discarded jokers are dead.")
