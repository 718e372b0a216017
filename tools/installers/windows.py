"""Packs the Windows app as a set-up program. NSIS does this on Linux as well as on Windows."""

import subprocess
from pathlib import Path

from game import __version__
from tools.installers import NAME, PACKAGE


def setup_program(folder: Path) -> Path:
    program = folder / "dist" / f"{PACKAGE}-{__version__}-setup.exe"
    values = {
        "NAME": NAME,
        "VERSION": __version__,
        "APP": folder / "dist" / NAME,
        "ICON": folder / "build" / "icon.ico",
        "PROGRAM": program,
    }
    defined = (f"-D{name}={value}" for name, value in values.items())
    subprocess.run(["makensis", "-V2", *defined, Path(__file__).with_name("setup.nsi")], check=True)
    return program
