"""Packs the macOS app as a disk image, beside a link to Applications to drag it to."""

import platform
import shutil
import subprocess
from pathlib import Path

from game import __version__
from tools.installers import NAME, PACKAGE


def disk_image(folder: Path) -> Path:
    root, app = folder / "build" / "image", f"{NAME}.app"
    shutil.rmtree(root, ignore_errors=True)
    subprocess.run(["ditto", folder / "dist" / app, root / app], check=True)
    (root / "Applications").symlink_to("/Applications")
    image = folder / "dist" / f"{PACKAGE}-{__version__}-{platform.machine()}.dmg"
    options = "-volname", NAME, "-srcfolder", root, "-format", "UDZO", "-ov"
    subprocess.run(["hdiutil", "create", *options, image], check=True)
    return image
