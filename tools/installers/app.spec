"""PyInstaller's recipe for the app. `python -m tools.build_app` runs it."""

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_dynamic_libs, collect_submodules

from game import __version__
from tools.installers import NAME, contents, licences
from tools.project import ROOT, font_packages, requirements

build = Path(workpath).parent
fonts = font_packages(requirements())
icon = str(contents.write_icon(build))
found = Analysis(
    [str(ROOT / "main.py")],
    pathex=[str(ROOT)],
    # Commands, fonts and the speech library are loaded by name, which PyInstaller cannot follow.
    hiddenimports=[*collect_submodules("game"), "assets", *fonts, "_cffi_backend"],
    datas=[each for package in ("assets", *fonts) for each in collect_data_files(package)],
    binaries=collect_dynamic_libs("prism", search_patterns=["*.so", "*.pyd", "*.dll", "*.dylib"]),
    excludes=contents.UNUSED_MODULES,
)
binaries = contents.stripped([each for each in found.binaries if contents.is_used(each[0])], build)
datas = [each for each in found.datas if contents.is_used(each[0])]
datas += licences.gather(found.pure, binaries, build)
program = EXE(
    PYZ(found.pure), found.scripts, exclude_binaries=True, name=NAME, console=False, icon=icon
)
app = COLLECT(program, binaries, datas, name=NAME)
if sys.platform == "darwin":
    BUNDLE(app, name=f"{NAME}.app", icon=icon, version=__version__)
