"""Installs, upgrades and uninstalls the Windows app with its set-up program, and checks each."""

import shutil
from pathlib import Path

from tools.harness.desktop import wait_until
from tools.installers import NAME
from tools.wine.box import Box, Failed


def install(box: Box) -> None:
    program = next((box.folder / "dist").glob("*-setup.exe"), None)
    if program is None:
        raise Failed("the set-up program is missing; run the build step")
    box.run("wine", str(program), "/S")
    if not (box.app.exists() and _start_menu_entry(box).exists()):
        raise Failed("the set-up program left no app, or no entry in the Start menu")
    shutil.copy(box.python_home / "ucrtbase.dll", box.app.parent)  # Windows has its own.


def upgrade(box: Box) -> None:
    """Install over the app, which has a file that the new version lacks."""
    data, outdated = _players_data(box), box.app.parent / "_internal" / "outdated.dll"
    outdated.touch()
    install(box)
    if outdated.exists() or _players_data(box) != data:
        raise Failed("the upgrade kept an old file, or changed the player's data")


def uninstall(box: Box) -> None:
    data = _players_data(box)
    (box.app.parent / "ucrtbase.dll").unlink()
    box.run("wine", str(box.app.with_name("Uninstall.exe")), "/S")
    wait_until(lambda: not box.app.parent.exists())  # It runs on from a copy of itself.
    if _start_menu_entry(box).exists() or _players_data(box) != data:
        raise Failed("the uninstaller left the Start menu's entry, or changed the player's data")


def _start_menu_entry(box: Box) -> Path:
    return box.app_data / "Roaming/Microsoft/Windows/Start Menu/Programs" / f"{NAME}.lnk"


def _players_data(box: Box) -> dict[Path, bytes]:
    files = {each: each.read_bytes() for each in box.data.rglob("*") if each.is_file()}
    if not files:
        raise Failed(f"{box.data} holds nothing to check; run the play step")
    return files
