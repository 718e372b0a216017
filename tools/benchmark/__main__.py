"""Print every speed and memory figure: python -m tools.benchmark [PART...]

It needs Xvfb and xdotool, and an otherwise idle machine.
"""

import argparse
import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor

from tools.benchmark import PARTS, measure
from tools.harness.desktop import virtual_screen


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or PARTS
    with virtual_screen((3840, 2160)) as display:
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed game has its bytecode
        os.environ.update(
            DISPLAY=display,
            SDL_VIDEODRIVER="x11",
            SDL_AUDIODRIVER="dummy",
            SDL_FRAMEBUFFER_ACCELERATION="0",
            PYGAME_HIDE_SUPPORT_PROMPT="1",
            OPENBLAS_NUM_THREADS="1",
        )
        for part in parts:  # each in a new process, so that none warms another's caches
            with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process:
                for label, figure in process.submit(measure, part).result().items():
                    print(f"{figure:9.3f}  {label}", flush=True)


if __name__ == "__main__":
    main()
