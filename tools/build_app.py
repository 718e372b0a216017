"""Build a double-clickable app in FOLDER/dist: python -m tools.build_app [FOLDER]

It needs the `app` extra, and builds for the system that it runs on.
"""

import argparse
from pathlib import Path

import pygame
import PyInstaller.__main__

from tools.project import ROOT, font_packages, requirements

NAME = "Indian Rummy"


def main():
    parser = argparse.ArgumentParser(prog="python -m tools.build_app", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT, metavar="FOLDER")
    folder = parser.parse_args().folder.resolve()
    work, dist = folder / "build", folder / "dist"
    work.mkdir(parents=True, exist_ok=True)
    icon = work / "icon.png"
    pygame.image.save(pygame.image.load_sized_svg(ROOT / "assets/icons/app.svg", (512, 512)), icon)
    PyInstaller.__main__.run(
        [
            str(ROOT / "main.py"),
            *("--name", NAME, "--windowed", "--noconfirm", "--icon", str(icon)),
            *("--distpath", str(dist), "--workpath", str(work), "--specpath", str(work)),
            # Commands and data are loaded by name, which PyInstaller cannot follow.
            *("--paths", str(ROOT), "--collect-submodules", "game"),
            *(f"--collect-all={name}" for name in ("assets", *font_packages(requirements()))),
            # Linux programs carry no icon; this one is for a desktop launcher.
            *("--add-data", f"{icon}:."),
        ]
    )
    drop_second_sdl(dist / NAME / "_internal")


def drop_second_sdl(libraries):
    """pygame's hook adds a copy on Windows, which ctypes would load beside the one in use."""
    if (libraries / "pygame" / "SDL2.dll").exists():
        (libraries / "SDL2.dll").unlink(missing_ok=True)


if __name__ == "__main__":
    main()
