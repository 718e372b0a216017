"""Packs the Linux app as a .deb, with a desktop entry and an icon."""

import platform
import shutil
import subprocess
from pathlib import Path

from game import __version__
from tools.installers import NAME, PACKAGE
from tools.project import ROOT

DESKTOP_ENTRY = f"""[Desktop Entry]
Type=Application
Name={NAME}
Name[hi]=इंडियन रमी
Name[ta]=இந்திய ரம்மி
Name[te]=ఇండియన్ రమ్మీ
Comment=13-card rummy against varied rivals, with a coach
Exec=rummy
Icon={PACKAGE}
Categories=Game;CardGame;
StartupWMClass=rummy
"""
CONTROL = f"""Package: {PACKAGE}
Version: {__version__}
Architecture: {{architecture}}
Maintainer: The {NAME} project
Installed-Size: {{kilobytes}}
Depends: libc6 (>= {{libc}}), libstdc++6, libgcc-s1, zlib1g, libx11-6, libxext6
Recommends: libpulse0 | libasound2, libxcursor1, libxrandr2, speech-dispatcher
Section: games
Priority: optional
Description: 13-card Indian rummy, offline
 Play against ten rivals or your family, with a coach, in four languages.
"""


def debian_package(folder: Path) -> Path:
    root = folder / "build" / "debian"
    shutil.rmtree(root, ignore_errors=True)
    shutil.copytree(folder / "dist" / NAME, root / "opt" / PACKAGE, symlinks=True)
    share, app = root / "usr" / "share", Path("/opt", PACKAGE)
    _made_room(root / "usr" / "bin" / "rummy").symlink_to(app / NAME)
    licences = _made_room(share / "doc" / PACKAGE / "licences")
    licences.symlink_to(app / "_internal" / "assets" / "licences")
    _made_room(share / "applications" / f"{PACKAGE}.desktop").write_text(DESKTOP_ENTRY, "utf-8")
    icons = share / "icons" / "hicolor"
    shutil.copy(ROOT / "assets/icons/app.svg", _made_room(icons / f"scalable/apps/{PACKAGE}.svg"))
    shutil.copy(folder / "build/icon.png", _made_room(icons / f"512x512/apps/{PACKAGE}.png"))
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    kilobytes = sum(each.lstat().st_size for each in root.rglob("*")) // 1024
    # The app runs on no older glibc than it was built on.
    fields = {"architecture": architecture, "kilobytes": kilobytes, "libc": platform.libc_ver()[1]}
    _made_room(root / "DEBIAN" / "control").write_text(CONTROL.format(**fields), "utf-8")
    for each in (root, *root.rglob("*")):  # Whatever the builder's umask, only root may write.
        if not each.is_symlink():
            each.chmod(0o755 if each.is_dir() or each.name == NAME else 0o644)
    package = folder / "dist" / f"{PACKAGE}_{__version__}_{architecture}.deb"
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "--build", root, package], check=True)
    return package


def _made_room(path: Path) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
