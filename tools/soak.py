"""Play deals under random house rules, checking the engine at every action.

python -m tools.soak --deals 100000
"""

import argparse
from collections import Counter
from itertools import count
from random import Random

from tqdm import tqdm

from game.bots.roster import think
from game.engine.actions import Shuffle
from game.engine.cards import HAND_SIZE, flatten
from game.engine.dealer import chance_action
from game.engine.match import apply, hands_shown_to, new_match, next_to_move, view_of
from game.engine.rules import MAX_POINTS, MAX_TURNS, Format
from game.engine.scoring import Ending
from game.engine.view import Phase, Status
from tools.samples.at_random import random_format, random_move, random_players, random_rules

LONGEST_POINTS_MATCH = 5
SKILFUL_SHARE = 0.2
"""Random play almost never declares validly, so in this share of deals a bot plays instead."""


def check_invariants(match):
    deal = match.deal
    if deal is None:
        return
    face_down = [deal.face_down] if deal.face_down else []
    cards = [*flatten(deal.hands), deal.turned, *deal.closed, *deal.open_pile, *face_down]
    assert tuple(sorted(cards)) == match.rules.pack, "a card is lost or doubled"
    for seat, hand in enumerate(deal.hands):
        holding_extra = deal.phase is Phase.DISCARD and seat == deal.turn
        dealt_in = deal.statuses[seat] is not Status.ABSENT
        assert len(hand) == HAND_SIZE * dealt_in + holding_extra
    assert deal.turns <= MAX_TURNS
    assert all(0 <= points <= MAX_POINTS for points in deal.points)
    if deal.phase is Phase.DRAW:
        assert deal.closed and deal.open_pile and deal.statuses[deal.turn] is Status.PLAYING
    if deal.winner is not None:
        won = deal.outcomes[deal.winner]
        assert won.points == 0 and (won.hand.valid or won.ending is Ending.LAST_IN)
    if match.format.limit:
        assert match.still_in == tuple(score < match.format.limit for score in match.scores)
    else:
        assert sum(match.scores) == match.format.starting_score * len(match.scores)
    assert (match.phase is Phase.OVER) == (sum(match.still_in) == 1)


def check_whose_turn(match, people):
    """The table turns to the person who is to move, and shows no hands while one has a move."""
    due = next_to_move(match, people)
    assert due == match.turn or match.turn not in people
    if due is not None and match.phase is not Phase.REJOIN:
        assert hands_shown_to(match, *people) is None


def play_checked(number):
    """One match, at a table and under rules that the number picks."""
    rng = Random(number)
    bots = tuple(player.bot for player in random_players(rng))
    people = [seat for seat, bot in enumerate(bots) if bot is None]
    match = new_match(len(bots), random_rules(rng), random_format(rng), bots)
    while match.phase is not Phase.OVER:
        if match.format is Format.POINTS and len(match.results) == LONGEST_POINTS_MATCH:
            break
        action = chance_action(match, number)
        if isinstance(action, Shuffle):
            skilful = rng.random() < SKILFUL_SHARE
            rashness = rng.choices((0, 0.1, 0.3), (1, 20, 30))[0]
        elif action is None:
            view = view_of(match, match.turn)
            by_bot = skilful and rng.random() > 0.02
            action = (
                think("minscore", view, rng).move if by_bot else random_move(view, rng, rashness)
            )
        match = apply(match, action)
        check_whose_turn(match, people)
        check_invariants(match)
    return match


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=100_000)
    wanted, endings, deals = parser.parse_args().deals, Counter(), 0
    with tqdm(total=wanted, unit="deal", disable=None) as bar:
        for number in count():
            results = play_checked(number).results
            endings.update(o.ending.value for result in results for o in result.deal.outcomes if o)
            deals += len(results)
            bar.update(len(results))
            if deals >= wanted:
                break
    print(f"{deals} deals in {number + 1} matches, no invariant broken. Hands: {dict(endings)}")


if __name__ == "__main__":
    main()
