"""Build a double-clickable app in FOLDER/dist: python -m tools.build_app [FOLDER]

It needs the `app` extra, and builds for the system that it runs on.
"""

import argparse
from pathlib import Path

import PyInstaller.__main__

from tools.project import ROOT


def build_app(folder: Path) -> None:
    spec = ROOT / "tools" / "installers" / "app.spec"
    places = "--distpath", str(folder / "dist"), "--workpath", str(folder / "build")
    PyInstaller.__main__.run([str(spec), "--noconfirm", *places])


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.build_app", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT, metavar="FOLDER")
    build_app(parser.parse_args().folder.resolve())


if __name__ == "__main__":
    main()
