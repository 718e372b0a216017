"""What the app leaves out of all that PyInstaller finds, and its icon."""

import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import pygame
from PIL import Image

from tools.project import ROOT

Entry = tuple[str, str, str]
"""PyInstaller's record of a file: its name in the app, its source and its kind."""

UNUSED_MODULES = [
    *("readline", "curses", "tkinter", "pdb", "pydoc", "doctest", "unittest", "setuptools"),
    *("ssl", "_hashlib", "sqlite3", "bz2", "lzma", "_uuid", "psutil", "pycparser"),
    *("numpy.testing", "numpy.f2py", "pygame.freetype", "pygame._freetype", "pygame.ftfont"),
]
_UNUSED_FILES = re.compile(
    r"Italic|Poppins-(Black|Extra|Light|Thin)|freesansbold|\.pot$"
    # Every Linux has these, and the .deb depends on them.
    r"|^lib(stdc\+\+|gcc_s|z)\.so"
    # pygame's hook adds this second copy on Windows, which ctypes would load beside the first.
    r"|^SDL2\.dll$"
)


def is_used(name: str) -> bool:
    return not _UNUSED_FILES.search(name)


def stripped(binaries: Sequence[Entry], build: Path) -> list[Entry]:
    """Python's own libraries without their debug symbols. A wheel's would not survive `strip`."""
    result = []
    for name, source, kind in binaries:
        if sys.platform == "linux" and re.search("^libpython|lib-dynload", name):
            copy = build / "stripped" / Path(name).name
            copy.parent.mkdir(exist_ok=True)
            subprocess.run(["strip", "--strip-unneeded", "-o", copy, source], check=True)
            source = str(copy)
        result.append((name, source, kind))
    return result


def write_icon(build: Path) -> Path:
    """Write icon.png and icon.ico, and return the one that this system's programs carry."""
    picture = pygame.image.load_sized_svg(ROOT / "assets" / "icons" / "app.svg", (512, 512))
    pygame.image.save(picture, build / "icon.png")
    Image.open(build / "icon.png").save(build / "icon.ico")
    return build / ("icon.ico" if sys.platform == "win32" else "icon.png")
