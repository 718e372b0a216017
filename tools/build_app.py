"""Build a double-clickable app in dist/: python -m tools.build_app

It needs the `app` extra, and builds for the system that it runs on.
"""

from pathlib import Path

import pygame
import PyInstaller.__main__

ROOT = Path(__file__).parent.parent
NAME = "Indian Rummy"


def main():
    work = ROOT / "build"
    work.mkdir(exist_ok=True)
    icon = work / "icon.png"
    pygame.image.save(pygame.image.load_sized_svg(ROOT / "assets/icons/app.svg", (512, 512)), icon)
    PyInstaller.__main__.run(
        [
            str(ROOT / "main.py"),
            *("--name", NAME, "--windowed", "--noconfirm", "--icon", str(icon)),
            *("--distpath", str(ROOT / "dist"), "--workpath", str(work), "--specpath", str(work)),
            # Commands and data are loaded by name, which PyInstaller cannot follow.
            *("--paths", str(ROOT), "--collect-submodules", "game"),
            *("--collect-all", "assets", "--collect-all", "fontpkg_poppins"),
            # Linux programs carry no icon; this one is for a desktop launcher.
            *("--add-data", f"{icon}:."),
        ]
    )


if __name__ == "__main__":
    main()
