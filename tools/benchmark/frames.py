"""What a frame costs in a drag, the deal, the showdown and the review, at a table of six."""

import time
from collections import defaultdict
from collections.abc import Iterator
from math import sin
from random import Random
from statistics import median, quantiles

import pygame
from msgspec.structs import replace
from pygame import Vector2

from game.engine.actions import Declare
from game.engine.record import Record, replay
from game.ui.screens.review.review import Review
from game.ui.table.input import commands
from tools.benchmark.window import FOUR_K, FULL_HD, play_on, running
from tools.harness.driver import Driver
from tools.samples.matches import long_record

DRAG_SECONDS, SCRUB_SECONDS, DEALS_ENDED = 25, 10, 4
SECONDS_TO_DRAW_AHEAD = 6
"""Less than a deal takes, and enough for the thread that draws the faces."""
Cost = tuple[float, float]
"""Milliseconds of the drawing thread's CPU time, and of wall time."""


def timed_frame(game: Driver, rate: int, *events: pygame.Event) -> Cost:
    """One frame, and then a sleep until the next is due on a screen of `rate` hertz."""
    wall, cpu = time.perf_counter(), time.thread_time()
    game.app.frame([*pygame.event.get(), *events], 1 / rate)
    cpu, wall = time.thread_time() - cpu, time.perf_counter() - wall
    time.sleep(max(1 / rate - wall, 0))
    return cpu * 1000, wall * 1000


def drags(game: Driver, record: Record, rate: int) -> Iterator[Cost]:
    """To and fro across the hand, while five bots play."""
    rng, frames = Random(0), 0
    game.sit(record)
    time.sleep(SECONDS_TO_DRAW_AHEAD)
    while frames < DRAG_SECONDS * rate:
        live, hand = game.live, game.table.layout.hand
        if live.my_turn or live.deal_over:
            game.release()
            play_on(game, rng)
            timed_frame(game, rate)
        elif not game.state.drag:
            game.table.do(commands.arrange(game.state))
            game.carry(game.spot(rng.choice(live.hand.cards)), hand.center, steps=1)
        else:
            frames += 1
            at = Vector2(hand.centerx + 480 * sin(1.5 * frames / rate), hand.centery - 40)
            pos = tuple(map(round, at * game.app.window.scale))
            yield timed_frame(
                game, rate, pygame.Event(pygame.MOUSEMOTION, pos=pos, buttons=(1, 0, 0))
            )


def moments(game: Driver, record: Record, rate: int) -> Iterator[tuple[str, Cost]]:
    """The record's last declarations, each with the deal that follows."""
    declarations = [at for at, action in enumerate(record.actions) if isinstance(action, Declare)]
    for at in declarations[-DEALS_ENDED:]:
        game.sit(replace(record, actions=record.actions[:at]), script=[record.actions[at]])
        time.sleep(SECONDS_TO_DRAW_AHEAD)
        if game.live.my_turn:
            game.live.play(record.actions[at])
        while not game.state.showdown:
            cost = timed_frame(game, rate)
        yield "the showdown", cost
        while game.table.moment_player.is_playing:
            yield "the showdown", timed_frame(game, rate)
        game.way_on()
        while game.table.moment_player.is_playing:
            yield "the deal", timed_frame(game, rate)


def scrubbing(game: Driver, record: Record, rate: int) -> Iterator[Cost]:
    """To and fro along the timeline of the last deal's review."""
    board = replay(record).scoreboard
    game.app.go_home()
    game.app.open(Review(game.app, record, board, len(board.results) - 1))
    while game.scene.is_waiting:
        timed_frame(game, rate)
    time.sleep(SECONDS_TO_DRAW_AHEAD)
    track = game.controls["step"].rect
    game.press(track.center)
    for frame in range(SCRUB_SECONDS * rate):
        at = Vector2(track.centerx + track.w / 2 * sin(2 * frame / rate), track.centery)
        pos = tuple(map(round, at * game.app.window.scale))
        yield timed_frame(game, rate, pygame.Event(pygame.MOUSEMOTION, pos=pos, buttons=(1, 0, 0)))
    game.release()


def bare_frame(game: Driver) -> Cost:
    window, costs = game.app.window, []
    picture = window.surface.copy()
    for _ in range(60):
        wall, cpu = time.perf_counter(), time.thread_time()
        window.repaint_all()
        window.show([(picture, (0, 0))])
        costs.append((time.thread_time() - cpu, time.perf_counter() - wall))
    cpu_times, wall_times = zip(*costs, strict=True)
    return median(cpu_times) * 1000, median(wall_times) * 1000


def measure() -> dict[str, float]:
    short, long = long_record(6, players=6), long_record(99, players=6)
    runs = {
        "1080p": (FULL_HD, short, 60),
        "1080p at 144 Hz": (FULL_HD, short, 144),
        "4K": (FOUR_K, short, 60),
        "1080p, deal 100": (FULL_HD, long, 60),
    }
    figures = {}
    for name, (size, record, rate) in runs.items():
        costs: dict[str, list[Cost]] = defaultdict(list)
        with running(size, bot_pace="brisk") as game:
            costs["a drag"] += drags(game, record, rate)
            for moment, cost in moments(game, record, rate):
                costs[moment].append(cost)
            costs["scrubbing"] += scrubbing(game, record, rate)
            bare = bare_frame(game)
        for what, frames in costs.items():
            for clock, times in zip(("CPU", "wall"), zip(*frames, strict=True), strict=True):
                label = f"ms {clock} a frame of {what}, {name}"
                figures[f"{label}, median"] = median(times)
                figures[f"{label}, 99th percentile"] = quantiles(times, n=100)[98]
        for clock, taken in zip(("CPU", "wall"), bare, strict=True):
            figures[f"ms {clock} for a bare blit and flip of the whole window, {name}"] = taken
    return figures
