"""Fetch the licences that wheels leave out: python -m tools.installers.native_licences FOLDER

The wheels of pygame-ce and prismatoid carry C libraries without their notices. Most are in
pygame-ce's source archive, and the rest in Debian's packages, so this runs on Debian or Ubuntu.
A build on another system needs the FOLDER that it makes, as build/native-licences.
"""

import argparse
import shutil
import subprocess
import tempfile
from importlib.metadata import version
from pathlib import Path

FOLDER = "native-licences"
FROM_PYGAME = {
    "SDL": "sdl2",
    "SDL_image": "sdl2_image",
    "SDL_mixer": "sdl2_mixer",
    "SDL_gfx": "sdl_gfx",
    "FLAC": "FLAC",
    "FluidSynth": "fluidsynth",
    "FreeType": "freetype",
    "libjpeg": "jpeg",
    "libpng": "png",
    "libtiff": "tiff",
    "mpg123": "mpg123",
    "Ogg Vorbis": "ogg-vorbis",
    "Opus": "opus",
    "opusfile": "opusfile",
    "PortMidi": "portmidi",
    "WebP": "webp",
    "zlib": "zlib",
}
FROM_DEBIAN = {
    "SDL_ttf": "libsdl2-ttf-2.0-0",
    "Brotli": "libbrotli1",
    "Expat": "libexpat1",
    "GLib": "libglib2.0-data",
    "glibmm": "libglibmm-2.68-1",
    "HarfBuzz": "libharfbuzz0b",
    "libffi": "libffi8",
    "libselinux": "libselinux1",
    "libsigc++": "libsigc++-3.0-0",
    "libsndfile": "libsndfile1",
    "libxmp": "libxmp4",
    "PCRE2": "libpcre2-8-0",
    "util-linux": "libmount1",
    "WavPack": "libwavpack1",
}
SHARED_TEXTS = Path("/usr/share/common-licenses")
"""Debian's notices point to these in place of quoting the long licences."""
LONG_LICENCES = ("LGPL-2", "LGPL-2.1", "LGPL-3", "GPL-3")


def fetch(folder: Path) -> None:
    if not shutil.which("apt-get"):
        raise SystemExit(f"{folder} is missing. {__doc__}")
    with tempfile.TemporaryDirectory() as work:
        texts = _from_pygame(Path(work) / "pygame") | _from_debian(Path(work))
    texts |= {name: (SHARED_TEXTS / name).read_bytes() for name in LONG_LICENCES}
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in texts.items():
        (folder / f"{name}.txt").write_bytes(text)


def _from_pygame(work: Path) -> dict[str, bytes]:
    from unearth import PackageFinder  # Only the `app` extra has it, and the tests do without.

    finder = PackageFinder(no_binary=[":all:"])
    archive = finder.find_best_match(f"pygame-ce=={version('pygame-ce')}").best
    texts = finder.download_and_unpack(archive.link, work) / "docs" / "licenses"
    return {
        name: (texts / f"LICENSE.{file}.txt").read_bytes() for name, file in FROM_PYGAME.items()
    }


def _from_debian(work: Path) -> dict[str, bytes]:
    subprocess.run(["apt-get", "-qq", "download", *FROM_DEBIAN.values()], cwd=work, check=True)
    for package in work.glob("*.deb"):
        subprocess.run(["dpkg-deb", "--extract", package, work], check=True)
    notices = work / "usr" / "share" / "doc"
    texts = {
        name: (notices / each / "copyright").read_bytes() for name, each in FROM_DEBIAN.items()
    }
    # Debian writes an empty line as a lone full stop.
    return {name: text.replace(b"\n .\n", b"\n\n") for name, text in texts.items()}


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    fetch(parser.parse_args().folder)
