"""Build this system's installer in FOLDER/dist: python -m tools.installers [FOLDER]

It needs the `app` extra, and on Windows `makensis`.
"""

import argparse
import sys
from pathlib import Path

from tools.build_app import build_app
from tools.installers.debian import debian_package
from tools.installers.macos import disk_image
from tools.installers.windows import setup_program
from tools.project import ROOT

PACKERS = {"linux": debian_package, "win32": setup_program, "darwin": disk_image}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.installers", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT, metavar="FOLDER")
    folder = parser.parse_args().folder.resolve()
    build_app(folder)
    installer = PACKERS[sys.platform](folder)
    print(f"{installer}: {installer.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
