"""A folder that holds Wine's drive C, a Windows Python and whatever is made with them."""

import getpass
import os
import subprocess
import sys
import threading
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from tools.installers import NAME, PACKAGE
from tools.project import ROOT


class Failed(Exception):
    """A step went wrong, for the reason given."""


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@dataclass(frozen=True)
class Box:
    folder: Path
    display: str

    @property
    def python_home(self) -> Path:
        return self.folder / "winpy"

    @property
    def prefix(self) -> Path:
        return self.folder / "prefix"

    @property
    def app_data(self) -> Path:
        return self.prefix / "drive_c" / "users" / getpass.getuser() / "AppData"

    @property
    def app(self) -> Path:
        """The program, where the set-up program installs it."""
        return self.app_data / "Local" / "Programs" / NAME / f"{NAME}.exe"

    @property
    def data(self) -> Path:
        """The folder in which the installed game keeps the player's data."""
        return self.app_data / "Local" / PACKAGE

    @property
    def variables(self) -> dict[str, str]:
        """A Windows with no Python on its path, like a player's."""
        return {
            "DISPLAY": self.display,
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(self.prefix),
            "WINEDEBUG": "-all",
            # NumPy needs the real ucrtbase.dll. The others would open dialogs or add to menus.
            "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
        }

    def python(self, *arguments: str) -> None:
        home = self.python_home
        self.run(
            *("wine", str(home / "python.exe"), "-u", *arguments),
            WINEPATH=f"{windows_path(home)};{windows_path(home / 'Library' / 'bin')}",
            # Bytecode holds its source's path, so Linux must not find this beside the source.
            PYTHONPYCACHEPREFIX=windows_path(self.folder / "bytecode"),
        )

    def run(self, *command: str, **variables: str) -> None:
        """Every stream is a pipe, since Python cannot start under Wine on one that is a file."""
        process = subprocess.Popen(
            command,
            cwd=ROOT,
            env=os.environ | self.variables | variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            bufsize=0,
        )
        assert process.stdin
        process.stdin.close()
        # Wine's services inherit the pipe and outlive the command, so its end is not waited for.
        echo = threading.Thread(target=_echo, args=(process.stdout,), daemon=True)
        echo.start()
        status = process.wait()
        echo.join(0.5)
        if status:
            raise Failed(f"`{' '.join(command)}` ended with status {status}")


def _echo(pipe: IO[bytes]) -> None:
    with pipe:
        while chunk := pipe.read(4096):
            os.write(sys.stdout.fileno(), chunk)
