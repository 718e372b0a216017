"""Fuzzes the reader of codes, guided by coverage: python -m tools.people.fuzz --seconds 600

It needs the `fuzz` extra. Half of the inputs get a true checksum, so that they reach the replay.
"""

import argparse
import sys
import tempfile
from pathlib import Path
from random import Random

import atheris

with atheris.instrument_imports(include=["game.progress", "game.engine"]):
    from game.progress.challenges.code import code_of, find_attempts, sealed
    from game.progress.challenges.payload import bits_of

from tools.people.codes import random_attempt

MOST_MEGABYTES, MOST_SECONDS_EACH, SEEDS = 512, 10, 12


def read_one(data: bytes) -> None:
    text = data[1:].decode(errors="surrogateescape")
    if data and data[0] % 2:
        bits = "".join(format(byte, "08b") for byte in data[1:])
        text = sealed(bits[: len(bits) - data[0] // 2 % 8])
    attempts, problem = find_attempts(text)
    assert attempts or problem
    for attempt in attempts:
        assert find_attempts(code_of(attempt)).attempts == (attempt,)


def write_seeds(folder: Path) -> None:
    for number in range(SEEDS):
        attempt = random_attempt(Random(number), "mindist")
        bits = bits_of(attempt)
        spare = -len(bits) % 8
        packed = int(bits + "0" * spare, 2).to_bytes((len(bits) + spare) // 8)
        (folder / f"bits-{number}").write_bytes(bytes([2 * spare + 1]) + packed)
        (folder / f"text-{number}").write_bytes(b"\0Try this: " + code_of(attempt).encode())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=600)
    seconds = parser.parse_args().seconds
    with tempfile.TemporaryDirectory() as corpus:
        write_seeds(Path(corpus))
        limits = f"-rss_limit_mb={MOST_MEGABYTES}", f"-timeout={MOST_SECONDS_EACH}"
        atheris.Setup([sys.argv[0], f"-max_total_time={seconds}", *limits, corpus], read_one)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
