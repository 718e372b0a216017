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
from tools.harness.driver import FRAME, Driver
from tools.samples.matches import long_record

DRAG_FRAMES, SCRUB_FRAMES, DEALS_ENDED = 1500, 600, 4
SECONDS_TO_DRAW_AHEAD = 6
"""Less than a deal takes, and enough for the thread that draws the faces."""
Cost = tuple[float, float]
"""Milliseconds of the drawing thread's CPU time, and of wall time."""


def timed_frame(game: Driver, *events: pygame.Event) -> Cost:
    """One frame, then the rest of a sixtieth of a second."""
    wall, cpu = time.perf_counter(), time.thread_time()
    game.app.frame([*pygame.event.get(), *events], FRAME)
    cpu, wall = time.thread_time() - cpu, time.perf_counter() - wall
    time.sleep(max(FRAME - wall, 0))
    return cpu * 1000, wall * 1000


def drags(game: Driver, record: Record) -> Iterator[Cost]:
    """To and fro across the hand, while five bots play."""
    rng, frames = Random(0), 0
    game.sit(record)
    time.sleep(SECONDS_TO_DRAW_AHEAD)
    while frames < DRAG_FRAMES:
        live, hand = game.live, game.table.layout.hand
        if live.my_turn or live.deal_over:
            game.release()
            play_on(game, rng)
            timed_frame(game)
        elif not game.state.drag:
            game.table.do(commands.arrange(game.state))
            game.carry(game.spot(rng.choice(live.hand.cards)), hand.center, steps=1)
        else:
            frames += 1
            at = Vector2(hand.centerx + 480 * sin(frames / 40), hand.centery - 40)
            pos = tuple(map(round, at * game.app.window.scale))
            yield timed_frame(game, pygame.Event(pygame.MOUSEMOTION, pos=pos, buttons=(1, 0, 0)))


def moments(game: Driver, record: Record) -> Iterator[tuple[str, Cost]]:
    """The record's last declarations, each with the deal that follows."""
    declarations = [at for at, action in enumerate(record.actions) if isinstance(action, Declare)]
    for at in declarations[-DEALS_ENDED:]:
        game.sit(replace(record, actions=record.actions[:at]), script=[record.actions[at]])
        time.sleep(SECONDS_TO_DRAW_AHEAD)
        if game.live.my_turn:
            game.live.play(record.actions[at])
        while not game.state.showdown:
            cost = timed_frame(game)
        yield "the showdown", cost
        while game.table.moment_player.is_playing:
            yield "the showdown", timed_frame(game)
        game.way_on()
        while game.table.moment_player.is_playing:
            yield "the deal", timed_frame(game)


def scrubbing(game: Driver, record: Record) -> Iterator[Cost]:
    """To and fro along the timeline of the last deal's review."""
    board = replay(record).scoreboard
    game.app.go_home()
    game.app.open(Review(game.app, record, board, len(board.results) - 1))
    while game.scene.is_waiting:
        timed_frame(game)
    time.sleep(SECONDS_TO_DRAW_AHEAD)
    track = game.controls["step"].rect
    game.press(track.center)
    for frame in range(SCRUB_FRAMES):
        at = Vector2(track.centerx + track.w / 2 * sin(frame / 30), track.centery)
        pos = tuple(map(round, at * game.app.window.scale))
        yield timed_frame(game, pygame.Event(pygame.MOUSEMOTION, pos=pos, buttons=(1, 0, 0)))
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
    runs = {"1080p": (FULL_HD, short), "4K": (FOUR_K, short), "1080p, deal 100": (FULL_HD, long)}
    figures = {}
    for name, (size, record) in runs.items():
        costs: dict[str, list[Cost]] = defaultdict(list)
        with running(size, bot_pace="brisk") as game:
            costs["a drag"] += drags(game, record)
            for moment, cost in moments(game, record):
                costs[moment].append(cost)
            costs["scrubbing"] += scrubbing(game, record)
            bare = bare_frame(game)
        for what, frames in costs.items():
            for clock, times in zip(("CPU", "wall"), zip(*frames, strict=True), strict=True):
                label = f"ms {clock} a frame of {what}, {name}"
                figures[f"{label}, median"] = median(times)
                figures[f"{label}, 99th percentile"] = quantiles(times, n=100)[98]
        for clock, taken in zip(("CPU", "wall"), bare, strict=True):
            figures[f"ms {clock} for a bare blit and flip of the whole window, {name}"] = taken
    return figures
