"""The game in a real window, with its real worker and disk, driven from inside."""

import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from random import Random

import psutil
import pygame

from game.bots.roster import think
from game.engine.view import Phase
from game.play.worker import Worker
from game.storage.folder import CURRENT
from game.storage.history import load_history
from game.storage.saved_match import SavedMatch, read_match, write_match
from game.storage.store import Store
from game.ui.launch import keep_frames_even
from tools.benchmark.launch import seconds_to_first_screen, with_children
from tools.harness.driver import FRAME, Driver
from tools.samples.matches import fill_history, long_record, new_record

DEALS, RESIZES, STORED_MATCHES = 500, 100, 5000
LONG_MATCH_DEALS = 1000
FULL_HD, FOUR_K = (1920, 1080), (3840, 2160)


@contextmanager
def running(size, preload=lambda home: None, **settings):
    keep_frames_even()
    with tempfile.TemporaryDirectory() as home:
        preload(Path(home))
        with Driver(Path(home), size, Worker(), Store(Path(home)), **settings) as game:
            game.app.worker.warm_up()
            time.sleep(1)
            game.frame(*pygame.event.get())
            game.wait(0.5)
            assert game.app.window.pixels == size
            yield game


def play_on(game, rng):
    """Do whatever the game waits for the player to do."""
    if game.live.match.phase is Phase.OVER:
        game.sit(new_record(rng.randrange(10**6), players=6))
    elif game.live.deal_over:
        game.way_on()
    elif game.live.my_turn and not game.table.confirmation.is_busy:
        game.table.confirmation.play_when_saved(
            think("minscore", game.live.view, rng).move, game.live.play
        )


def megabytes():
    return sum(process.memory_info().rss for process in with_children(psutil.Process())) / 1e6


def memory():
    figures, rng, deals = {}, Random(0), set()
    with running(FULL_HD, animation="off") as game:
        game.sit(new_record(0, players=6))
        for mark in (DEALS // 5, DEALS // 2, DEALS):
            while len(deals) < mark:
                deals.add((game.live.recorder.saved.id, len(game.live.match.results)))
                play_on(game, rng)
                game.frame(seconds=5)
                time.sleep(0.001)
            figures[f"MB after {mark} deals at 1080p"] = megabytes()
        game.sit(new_record(0, players=6))
        for done in range(1, RESIZES + 1):
            last = done % (RESIZES // 2) == 0
            game.resize(FULL_HD if last else (rng.randint(960, 1920), rng.randint(600, 1080)))
            game.frame(*pygame.event.get())
            game.wait(0.5)
            if last:
                figures[f"MB after {done} resizes more"] = megabytes()
    return figures


def history():
    figures = {}

    def store_matches(home):
        fill_history(home, STORED_MATCHES)
        start = time.perf_counter()
        while load_history(home).unread:
            pass
        figures["s to rebuild a lost index of 5,000 matches"] = time.perf_counter() - start
        figures["s from launch to the title screen, 5,000 matches"] = seconds_to_first_screen(home)

    with running(FULL_HD, store_matches) as game:
        for page in ("History", "Statistics", "The Tour", "Daily deal", "Trophies"):
            start = time.perf_counter()
            game.go(page)
            while game.scene.is_waiting:
                time.sleep(FRAME)
                game.frame()
            figures[f"s to open {page} with 5,000 matches"] = time.perf_counter() - start
            game.button("Back")
    return figures


def long_match():
    figures = {}

    def store(home):
        write_match(home / CURRENT, SavedMatch(record=long_record(LONG_MATCH_DEALS)))
        figures["s from launch to the title screen, 1,000 deals"] = seconds_to_first_screen(home)
        start = time.perf_counter()
        read_match(home / CURRENT)
        figures["s more until Continue has the match"] = time.perf_counter() - start

    with running(FULL_HD, store) as game:
        start = time.perf_counter()
        game.go("history")
        while game.scene.is_waiting:
            time.sleep(FRAME)
            game.frame()
        game.button("review-1")
        figures["s to open History, then a review"] = time.perf_counter() - start
        start = time.perf_counter()
        for _ in range(10):
            game.button("next-deal")
        figures["s for ten page clicks in a review"] = time.perf_counter() - start
    return figures
