import multiprocessing
import os
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from unittest.mock import Mock

import psutil
import pytest

from game.play.worker import Worker, WorkerFailed
from tools.harness.desktop import wait_until


def test_thinking_happens_in_another_process_which_is_replaced_if_it_dies():
    with closing(Worker()) as worker:
        first = worker.run(os.getpid).result()
        psutil.Process(first).kill()
        assert len({os.getpid(), first, worker.run(os.getpid).result()}) == 3


def test_a_worker_that_hangs_is_replaced_and_asked_again():
    with closing(Worker()) as worker:
        first = worker.run(os.getpid).result()
        psutil.Process(first).suspend()
        assert worker.submit(os.getpid, patience=0.5).result(60) != first


def test_a_worker_that_hangs_does_not_hold_up_quitting():
    worker = Worker()
    worker.run(os.getpid).result()
    hung = worker.submit(partial(time.sleep, 3600), patience=3600)
    wait_until(hung.running)
    worker.close()
    assert isinstance(hung.exception(), WorkerFailed)


def test_a_worker_that_is_still_starting_does_not_hold_up_quitting():
    worker, before = Worker(), multiprocessing.active_children()
    asked = worker.run(len, bytes(10**6))
    wait_until(lambda: set(multiprocessing.active_children()) - set(before), pause=0.001)
    worker.close()
    assert asked.done()


def test_an_error_in_the_worker_comes_back_with_its_cause():
    with closing(Worker()) as worker, pytest.raises(WorkerFailed, match="invalid literal"):
        worker.run(int, "x").result()


def test_the_worker_ends_when_the_game_is_killed():
    script = (
        "import os; from game.play.worker import Worker; worker = Worker(); "
        "print(worker.run(os.getpid).result(), flush=True); input()"
    )
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", script], **pipes) as parent:
        worker = psutil.Process(int(parent.stdout.readline()))
        parent.kill()

    def has_ended():
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    assert wait_until(has_ended)


@pytest.fixture
def alarms(monkeypatch):
    """The timers that the worker sets. None goes off by itself."""
    timers = []

    def timer(seconds, _):
        timers.append(Mock(seconds=seconds))
        return timers[-1]

    monkeypatch.setattr("game.play.worker.threading.Timer", timer)
    return timers


def test_each_try_is_more_patient_and_leaves_no_alarm_set(alarms):
    with closing(Worker()) as worker, pytest.raises(WorkerFailed, match="no answer"):
        worker.submit(partial(os._exit, 1), patience=2).result()
    assert [(alarm.seconds, alarm.cancel.called) for alarm in alarms] == [
        (2, True),
        (6, True),
        (18, True),
    ]
