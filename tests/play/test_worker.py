import os
import subprocess
import sys
from contextlib import closing

import psutil

from game.play.worker import Worker
from tools.desktop import wait_until


def answer(job):
    wait_until(job.done)
    return job.result()


def test_thinking_happens_in_another_process_which_is_replaced_if_it_dies():
    with closing(Worker()) as worker:
        first = answer(worker.run(os.getpid))
        psutil.Process(first).kill()
        assert len({os.getpid(), first, answer(worker.run(os.getpid))}) == 3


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
