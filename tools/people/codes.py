"""Round-trips the codes of random challenges: python -m tools.people.codes --challenges 2000"""

import argparse
from random import Random
from statistics import median

from msgspec.structs import replace
from tqdm import tqdm

from game.bots.cast import CHARACTERS
from game.bots.roster import think
from game.engine.dealer import chance_action
from game.engine.match import apply, view_of
from game.engine.record import replay
from game.engine.scoreboard import Player
from game.play.seating import MATCH_NUMBER_LIMIT
from game.progress.challenges.code import DIGITS, code_of, find_attempts
from game.progress.challenges.friends import each_once
from game.progress.contest import DEALS, Attempt, Terms
from tools.samples.at_random import NAMES, random_move, random_rules

SLIP_SHARE, USUAL_MOST = 0.05, 200


def random_attempt(rng: Random, rival_plays: str = "") -> Attempt:
    """A person who plays like `mindist` with a random move now and then, against a character."""
    terms = Terms(rng.randrange(MATCH_NUMBER_LIMIT), random_rules(rng), rng.choice([*CHARACTERS]))
    record = terms.record_for(Player(rng.choice(NAMES), portrait=rng.randrange(9)))
    match, actions = replay(record), []
    while not match.is_over(DEALS):
        if (action := chance_action(match, terms.number)) is None:
            view = view_of(match, match.turn or 0)
            if not view.seat and rng.random() < SLIP_SHARE:
                action = random_move(view, rng)
            else:
                action = think(
                    (rival_plays or terms.rival) if view.seat else "mindist", view, rng
                ).move
        match = apply(match, action)
        actions.append(action)
    return Attempt(replace(record, actions=tuple(actions)))


def check_round_trip(attempt: Attempt) -> str:
    code = code_of(attempt)
    (back,) = find_attempts(code.lower()).attempts
    assert len(each_once([attempt.record, back.record])) == 1, "the name or a move differs"
    assert replace(back.record, actions=()) == replace(attempt.record, actions=())
    points = [[each.deal.points for each in replay(a.record).results] for a in (attempt, back)]
    assert points[0] == points[1], "a deal is scored differently"
    return code


def check_each_change_is_refused(code: str, others: str) -> int:
    changed = (code[:at] + other + code[at + 1 :] for at in range(len(code)) for other in others)
    texts = [text for text in changed if text != code]
    assert not any(find_attempts(text).attempts for text in texts), "a changed code is accepted"
    return len(texts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--challenges", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    args, lengths, changes = parser.parse_args(), [], 0
    rng = Random(args.seed)
    for number in tqdm(range(args.challenges), disable=None):
        code = check_round_trip(random_attempt(rng))
        lengths.append(len(code))
        others = f"{DIGITS}0189 -é" if number % 100 == 0 else rng.choice(DIGITS)
        changes += check_each_change_is_refused(code, others)
    over = sum(length > USUAL_MOST for length in lengths)
    print(f"{len(lengths)} round trips: median {median(lengths):g}, longest {max(lengths)}")
    print(f"{over} over {USUAL_MOST} characters; {changes} changes of one character refused")


if __name__ == "__main__":
    main()
