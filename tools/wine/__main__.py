"""Set up Wine in FOLDER, run the tests there, and build, install and play the Windows app."""

import argparse
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from game.storage.files import Unreadable
from tools.harness.desktop import virtual_screen
from tools.installers import native_licences
from tools.installers.windows import setup_program
from tools.wine.box import Box, Failed, windows_path
from tools.wine.install import set_up
from tools.wine.play import play_match
from tools.wine.setup_program import install, uninstall, upgrade

PACKAGE_OF = {
    "wine": "wine",
    "Xvfb": "xvfb",
    "xdotool": "xdotool",
    "import": "imagemagick",
    "makensis": "nsis",
}


def run_tests(box: Box) -> None:
    box.python("-m", "pytest", "-q", "-n", "0", "-p", "no:cacheprovider")


def build_app(box: Box) -> None:
    shutil.rmtree(box.folder / "dist", ignore_errors=True)
    if not (native := box.folder / "build" / native_licences.FOLDER).exists():
        native_licences.fetch(native)
    box.python("-m", "tools.build_app", windows_path(box.folder))
    print(f"The set-up program is {setup_program(box.folder)}")


STEPS: dict[str, Callable[[Box], None]] = {
    "setup": set_up,
    "test": run_tests,
    "build": build_app,
    "install": install,
    "play": play_match,
    "upgrade": upgrade,
    "uninstall": uninstall,
}


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.wine", description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"{', '.join(STEPS)}; or all")
    args = parser.parse_args(argv)
    asked = set(args.steps or STEPS)
    if unknown := asked - set(STEPS):
        parser.error(f"{min(unknown)!r} is not one of {', '.join(STEPS)}")
    for program, package in PACKAGE_OF.items():
        if not shutil.which(program):
            parser.error(f"the program {program} is missing; Debian has it in {package}")
    if asked & {"test", "build"}:
        asked.add("setup")
    args.folder.mkdir(parents=True, exist_ok=True)
    with virtual_screen() as display:
        box = Box(args.folder.resolve(), display)
        return run_steps(box, [name for name in STEPS if name in asked])


def run_steps(box: Box, names: Sequence[str]) -> int:
    outcomes, status = [], 0
    for name in names:
        print(f"== {name}", flush=True)
        start = time.monotonic()
        try:
            STEPS[name](box)
            outcomes.append(f"{name}: passed in {time.monotonic() - start:.0f} s")
        except (Failed, Unreadable, TimeoutError, subprocess.CalledProcessError) as error:
            outcomes.append(f"{name}: FAILED: {error}")
            status = 1
            if name != "test":  # the only step that the next does not need
                break
    print("== summary", *outcomes, sep="\n")
    return status


if __name__ == "__main__":
    sys.exit(main())
