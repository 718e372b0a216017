"""The rules by which the app's contents and their licences are chosen."""

import subprocess
import sys

import pytest

from tools.installers.contents import UNUSED_MODULES, is_used
from tools.installers.licences import LIBRARIES, UnknownLicence, licence_of, notices_for
from tools.installers.native_licences import FROM_DEBIAN, FROM_PYGAME
from tools.project import ROOT


def test_each_library_gets_its_own_notice_on_every_system():
    found = notices_for(
        [
            "pygame_ce.libs/libSDL2_ttf-2-284e37d6.0.so.0.2500.0",
            "pygame/libopusfile-0.dll",
            "prismatoid.libs/libgiomm-2-3ae7397a.68.so.1.3.0",
            "libpython3.11.so.1.0",
        ]
    )
    assert found == {"SDL_ttf", "opusfile", "glibmm"}
    assert set(LIBRARIES.values()) <= {*FROM_DEBIAN, *FROM_PYGAME}


@pytest.mark.parametrize("library", ["libreadline.so.8", "libzstd.so.1"])
def test_a_library_with_no_known_licence_stops_the_build(library):
    with pytest.raises(UnknownLicence, match=library):
        notices_for([library])


def test_a_licence_is_found_wherever_its_wheel_keeps_it():
    assert b"LESSER GENERAL PUBLIC LICENSE" in licence_of("pygame-ce")
    assert b"NumPy Developers" in licence_of("numpy")


def test_only_the_fonts_that_the_game_draws_with_are_kept():
    kept = [
        each
        for each in ("Bold", "SemiBold", "ExtraBold", "BoldItalic", "Medium", "Thin")
        if is_used(f"Poppins-{each}.ttf")
    ]
    assert kept == ["Bold", "SemiBold", "Medium"]


def test_nothing_that_the_app_loads_needs_a_module_that_is_left_out():
    needed = "prism, numpy, tqdm, regex, game.ui.launch, game.coach.advice, game.cli.arena"
    program = f"import sys; sys.modules.update(dict.fromkeys({UNUSED_MODULES})); import {needed}"
    subprocess.run([sys.executable, "-c", program], check=True, cwd=ROOT)
