"""Shows that a shared table gives no hidden card away: python -m tools.people.hidden_hands

It plays whole random matches. Each moment is shown twice, the second time with the cards swapped
that are hidden from whoever is looking, and the pixels, the text and the sounds are compared.
"""

import argparse
import sys
import tempfile
import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random

from tools.harness.driver import Driver  # This comes first, since it picks the video driver.

# isort: split
from msgspec.structs import replace

from game.bots.roster import think
from game.engine.actions import Action, Declare, Discard, Move, Show
from game.engine.cards import Card
from game.engine.dealer import chance_action
from game.engine.match import Match, apply, current_deal, next_to_move, onlookers_view, view_of
from game.engine.record import Record, replay
from game.engine.rules import Format
from game.engine.view import Phase
from game.play.live import LiveMatch
from game.play.recorder import MatchRecorder
from game.play.rivals import ScriptedRivals
from game.storage.saved_match import SavedMatch
from game.ui.screens.navigation import table_for
from game.ui.table.input.intents import Ask
from tools.samples.at_random import random_format, random_move, random_players, random_rules
from tools.samples.swapping import with_cards_swapped

SIZES = (960, 600), (1000, 620)
LONGEST_POINTS_MATCH, RANDOM_SHARE, RASHNESS = 2, 0.25, 0.2
Seen = tuple[int, str, tuple[str, ...]]
Visit = Callable[[Driver, Action], Iterator[None]]


def behind_the_curtain(game: Driver, action: Action) -> Iterator[None]:
    """The deal, a rival's move, the menu and a resize, while nobody has claimed the seat."""
    if not game.live.view.events:
        game.table.play_opening()
    for _ in range(3):
        game.frame(seconds=0.9)
        yield
    game.key("escape")
    yield
    game.key("escape")
    game.resize(SIZES[1])
    yield


def while_looking(game: Driver, action: Action) -> Iterator[None]:
    """A person's view of a rival's move or of their own, with every aid, and of passing on."""
    game.live.lift_curtain()
    if game.scene is not game.table:
        game.scene.close()
    game.table.sit_at(game.live)
    for ask in (Ask.WATCH, Ask.OUTS, Ask.HINT, Ask.DISCARDS):
        game.table.do(ask)
        game.frame(seconds=0)
        yield
    if game.scene is not game.table:
        game.scene.close()
    if game.live.my_turn and isinstance(action, Move):
        game.live.play(action)
    for _ in range(2):
        game.frame(seconds=2)
        yield
    if "pass-on" in game.controls:
        game.button("pass-on")
        assert not game.state.cards and game.live.is_curtained
        yield


def seen_on(game: Driver, visit: Visit, record: Record, match: Match, action: Action) -> list[Seen]:
    """All that is shown and heard, from resuming the match at this moment."""
    app, sounds, seen = game.app, list[str](), []
    app.sound = sounds.append
    app.go_home()
    game.move((0, 0))
    game.key("left shift")  # The marks of the keys show in both visits, or in neither.
    game.resize(SIZES[0])
    is_a_rivals = match.turn not in (None, *record.people)
    recorder = MatchRecorder(SavedMatch(record=record), match)
    live = LiveMatch(recorder, ScriptedRivals([action] * is_a_rivals), tidy=lambda: True)
    app.now = round(app.now) + 64.0
    app.open(table_for(app, live))
    game.frame(seconds=0)
    for _ in visit(game, action):
        seen.append((zlib.crc32(app.window.surface.get_buffer()), game.text, tuple(sounds)))
    return seen


def with_hidden_swapped(match: Match, action: Action, looker: int | None, rng: Random) -> Match:
    """The cards that this action shows stay as they are, like those that have been face up."""
    deal = current_deal(match)
    known: set[Card | None] = {*deal.open_pile, *(event.card for event in deal.events)}
    known.add(onlookers_view(match, 0).turned)
    if looker is not None:
        known |= {*deal.hands[looker], deal.turned_for(looker)}
    if looker == deal.turn:
        known |= {*deal.closed[:1], current_deal(apply(match, action)).turned_for(looker)}
    if isinstance(action, Discard | Declare):
        known.add(action.card)
    hidden = [card for card in match.rules.pack if card not in known]
    rng.shuffle(hidden)
    swap = dict(zip(hidden, hidden[1:] + hidden[:1], strict=True))
    return replace(match, deal=with_cards_swapped(deal, swap))


def public_outcome(match: Match, action: Action) -> object:
    """What the rules make known of the hands: who has seen the joker, and how the deal ends."""
    if isinstance(action, Declare | Show) and action.groups:
        mover = current_deal(match).hands[current_deal(match).turn]
        if not {*mover} >= {card for group in action.groups for card in group}:
            return None
    after = apply(match, action)
    return onlookers_view(after, 0), after.results[len(match.results) :]


def moments(number: int) -> Iterator[tuple[Record, Match, Action]]:
    """Each moment of a random match at which a seat is to move in a deal, with its move."""
    rng = Random(number)
    players, rules, format = random_players(rng, 2), random_rules(rng), random_format(rng)
    record = Record(number=number, format=format, rules=rules, players=players)
    match = replay(record)
    while not match.is_over(LONGEST_POINTS_MATCH * (format is Format.POINTS)):
        if (action := chance_action(match, number)) is None:
            view = view_of(match, match.turn or 0)
            is_random = rng.random() < RANDOM_SHARE
            action = (
                random_move(view, rng, RASHNESS) if is_random else think("mindist", view, rng).move
            )
            if match.phase is not Phase.REJOIN:
                yield record, match, action
        match = apply(match, action)


def check_match(game: Driver, number: int, every: int = 1) -> Counter[str]:
    rng, tally = Random(number), Counter[str]()
    for index, (record, match, action) in enumerate(moments(number)):
        looker = next_to_move(match, record.people)
        if index % every or looker is None:
            continue
        visits: list[tuple[Visit, int | None]] = [(while_looking, looker)]
        if sum(match.still_in[seat] for seat in record.people) > 1:
            visits.append((behind_the_curtain, None))
        for visit, seat in visits:
            twin = with_hidden_swapped(match, action, seat, rng)
            is_played = seat is not None or match.turn != looker
            if is_played and public_outcome(twin, action) != public_outcome(match, action):
                tally["moments left out, where the move makes hidden cards public"] += 1
                continue
            real, other = (seen_on(game, visit, record, each, action) for each in (match, twin))
            tally["frames compared"] += len(real)
            if real != other:
                print(f"match {number}, moment {index}: {visit.__name__} differs", file=sys.stderr)
                tally["leaks"] += 1
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    args, tally = parser.parse_args(), Counter[str](leaks=0)
    with tempfile.TemporaryDirectory() as home, Driver(Path(home), SIZES[0], tips=False) as game:
        for number in range(args.seed, args.seed + args.matches):
            tally.update(check_match(game, number))
            print(f"{number}: {dict(tally)}", flush=True)
    return tally["leaks"] > 0


if __name__ == "__main__":
    sys.exit(main())
