"""The parts of the build and of the Wine script that need neither PyInstaller nor Wine."""

from importlib.resources import files

import pytest

from game.engine.view import Phase
from game.storage.saved_match import SavedMatch, write_match
from tools.project import font_packages, requirements
from tools.samples.matches import new_record, played_until
from tools.wine import __main__ as wine
from tools.wine.box import Failed
from tools.wine.play import verdict


def test_fonts_are_picked_from_the_requirements():
    declared = ["fontpkg-poppins==4.4", "fonttools", "fontpkg>=0.2", "FontPkg_Noto-Sans-Tamil >=2"]
    assert font_packages(declared) == ["fontpkg_poppins", "fontpkg_noto_sans_tamil"]


def test_every_font_that_the_build_collects_holds_font_files():
    fonts = font_packages(requirements())
    assert "fontpkg_poppins" in fonts
    for font in fonts:
        assert any((files(font) / "files").iterdir()), font


def test_only_a_finished_match_with_no_error_logged_passes(home, in_progress):
    write_match(home / "current.json", in_progress[0])
    with pytest.raises(Failed, match="not over"):
        verdict(home)
    record = played_until(new_record(1), lambda match: match.phase is Phase.OVER)
    write_match(home / "current.json", SavedMatch(record=record))
    assert f"{len(record.actions)} actions" in verdict(home)
    (home / "logs").mkdir()
    (home / "logs" / "error.log").touch()
    with pytest.raises(Failed, match="logged an error"):
        verdict(home)


def test_a_missing_program_is_named(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("shutil.which", lambda program: program != "xdotool")
    with pytest.raises(SystemExit):
        wine.main([str(tmp_path)])
    assert "the program xdotool is missing" in capsys.readouterr().err


@pytest.mark.parametrize(("failing", "reached"), [("test", True), ("build", False)])
def test_a_failed_step_fails_the_run(failing, reached, monkeypatch, capsys):
    def fail(box):
        raise Failed("on purpose")

    monkeypatch.setattr(wine, "STEPS", {failing: fail, "play": lambda box: None})
    assert wine.run_steps(None, [failing, "play"]) == 1
    assert ("play: passed" in capsys.readouterr().out) == reached
