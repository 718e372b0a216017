"""Fills the box, keeping what is already there."""

import shutil
import sys

from tools.project import requirements
from tools.wine.box import Box, Failed, windows_path

PYTHON = "3.11"  # 3.12 crashes in Wine 8
# What pytest, tqdm and PyInstaller ask for only on Windows: pip on Linux passes over these.
WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")


def set_up(box: Box) -> None:
    if not (box.python_home / "python.exe").exists():
        _install_python(box)
    box.run("wine", "winecfg", "-v", "win10")  # makes the prefix, if there is none
    _install_packages(box)


def _install_python(box: Box) -> None:
    if not shutil.which("micromamba"):
        raise Failed("the program micromamba is missing; it fetches the Windows Python")
    box.run(
        *("micromamba", "create", "--quiet", "--yes", "--prefix", str(box.python_home)),
        *("--platform", "win-64", "--override-channels", "--channel", "conda-forge"),
        f"python={PYTHON}",
    )
    shutil.rmtree(box.python_home / "lib")  # Wine would confuse it with Lib


def _install_packages(box: Box) -> None:
    """Linux fetches the wheels, so that the host's pip configuration applies."""
    wheels, wanted = box.folder / "wheels", requirements("dev", "app")
    box.run(
        *(sys.executable, "-m", "pip", "download", "-qq", "--dest", str(wheels)),
        *("--platform", "win_amd64", "--python-version", PYTHON, "--only-binary", ":all:"),
        *wanted,
        *WINDOWS_ONLY,
    )
    if not (box.python_home / "Lib" / "site-packages" / "pip").exists():
        box.python("-m", "ensurepip")
    box.python(
        *("-m", "pip", "--isolated", "install", "--quiet", "--upgrade", "--no-compile"),
        *("--no-warn-script-location", "--no-index", "--find-links", windows_path(wheels)),
        *wanted,
    )
