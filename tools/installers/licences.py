"""Gathers the licence of everything that the app bundles. One that is unknown stops the build."""

import re
import shutil
import sys
import sysconfig
from collections.abc import Iterable, Sequence
from importlib.metadata import distribution, packages_distributions
from pathlib import Path, PurePath

from tools.installers import native_licences
from tools.installers.contents import Entry

LICENCE_FILE = re.compile(r"(?i)(^|/)(licenses/|(licen[cs]e|copying|notice|lgpl)[^/]*$)")
LIBRARIES = {
    "sdl2_image": "SDL_image",
    "sdl2_mixer": "SDL_mixer",
    "sdl2_ttf": "SDL_ttf",
    "sdl2": "SDL",
    "brotli": "Brotli",
    "expat": "Expat",
    "ffi": "libffi",
    "flac": "FLAC",
    "fluidsynth": "FluidSynth",
    "freetype": "FreeType",
    "glibmm|giomm": "glibmm",
    "glib|gio|gobject|gmodule|gthread": "GLib",
    "harfbuzz": "HarfBuzz",
    "jpeg": "libjpeg",
    "mount|blkid": "util-linux",
    "mpg123": "mpg123",
    "ogg|vorbis": "Ogg Vorbis",
    "opusfile": "opusfile",
    "opus": "Opus",
    "pcre2": "PCRE2",
    "png": "libpng",
    "portmidi": "PortMidi",
    "selinux": "libselinux",
    "sigc": "libsigc++",
    "sndfile": "libsndfile",
    "tiff": "libtiff",
    "wavpack": "WavPack",
    "webp|sharpyuv": "WebP",
    "xmp": "libxmp",
    "z\\b|zlib": "zlib",
}
"""The start of each C library's file name, less "lib", and the notice that covers it."""
COVERED_BY_THEIR_PACKAGE = "python|scipy_openblas|gfortran|quadmath|gcc_s|prism"
MICROSOFTS_RUNTIME = "vcruntime|msvcp|ucrtbase|api-ms-win"
"""Microsoft lets any program carry these, and Python's licence for Windows says so."""
BUILT_IN = ("SDL_gfx", "HarfBuzz", "FreeType", "Expat", "zlib", *native_licences.LONG_LICENCES)
"""These may be compiled into other libraries, or are pointed to by other notices."""


class UnknownLicence(Exception):
    pass


def gather(modules: Sequence[Entry], binaries: Sequence[Entry], build: Path) -> list[Entry]:
    """Write a file for each part of the app, and return the entries that bundle them."""
    native, folder = build / native_licences.FOLDER, build / "licences"
    if not native.exists():
        native_licences.fetch(native)
    libraries = [name for name, _, kind in binaries if kind == "BINARY"]
    notices = {*BUILT_IN, *notices_for(libraries)}
    texts = {name: (native / f"{name}.txt").read_bytes() for name in notices}
    texts["Python"] = _pythons_licence()
    # PyInstaller's own loader is the program that starts the game.
    for package in {"pyinstaller", *_packages_of([*modules, *binaries])}:
        texts[distribution(package).name] = licence_of(package)
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text.decode(errors="replace"), "utf-8", newline="")
    return [
        (str(Path("assets", "licences", each.name)), str(each), "DATA") for each in folder.iterdir()
    ]


def notices_for(libraries: Iterable[str]) -> set[str]:
    notices = set()
    for library in libraries:
        name = PurePath(library).name.lower().removeprefix("lib")
        known = [notice for start, notice in LIBRARIES.items() if re.match(start, name)]
        if not (known or re.match(f"_?({COVERED_BY_THEIR_PACKAGE}|{MICROSOFTS_RUNTIME})", name)):
            raise UnknownLicence(f"no licence is known for {library}: add it, or leave it out")
        notices.update(known[:1])
    return notices


def licence_of(package: str) -> bytes:
    files = [each for each in distribution(package).files or () if LICENCE_FILE.search(str(each))]
    texts = dict.fromkeys(each.read_binary() for each in sorted(files, key=lambda f: len(f.parts)))
    if not texts:
        raise UnknownLicence(f"{package} comes with no licence file")
    return b"\n\n".join(texts)


def _packages_of(entries: Iterable[Entry]) -> set[str]:
    owners = packages_distributions()
    tops = {
        re.split(r"[./\\]", name)[0] for name, source, _ in entries if "site-packages" in source
    }
    return {package for top in tops for package in owners.get(top, ())}


def _pythons_licence() -> bytes:
    homes = Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)
    return next(each for home in homes for each in home.glob("LICENSE*.txt")).read_bytes()
