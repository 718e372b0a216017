"""The font for a script, at a size in pixels and a weight."""

from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO

from pygame import Font

from game.ui.kit.theme import SERIF
from game.ui.kit.writing import LATIN

DIGITS = "digits"
"""In place of a script. Marcellus's 1 and 0 read as I and O, so Poppins lends it digits."""
_DIGIT_SIZE = 0.94
"""Which makes them as tall as Marcellus's capitals."""
_NOTO_FONTS = {
    "Taml": ("fontpkg_noto_sans_tamil", "NotoSansTamil[wdth,wght].ttf", 80),
    "Telu": ("fontpkg_noto_sans_telugu", "NotoSansTelugu[wdth,wght].ttf", 94),
}
"""For the scripts that Poppins lacks, each with its width in percent. Tamil runs long."""
_WEIGHTS = {"Regular": 400, "Medium": 500, "SemiBold": 600, "Bold": 700}


@lru_cache(maxsize=96)
def font(size: int, weight: str, script: str) -> Font:
    if script == DIGITS:
        return font(round(size * _DIGIT_SIZE), "Regular", LATIN)
    if weight == SERIF and script != LATIN:
        return font(size, "Medium", script)
    opened = Font(BytesIO(font_file(weight, script)), max(size, 1))
    opened.set_script(script)
    return opened


@cache
def font_file(weight: str, script: str) -> bytes:
    if script in _NOTO_FONTS:
        package, name, width = _NOTO_FONTS[script]
        return _instance(_read(package, name), _WEIGHTS[weight], width)
    if weight == SERIF:
        return _read("fontpkg_marcellus", "Marcellus-Regular.ttf")
    return _read("fontpkg_poppins", f"Poppins-{weight}.ttf")


def _read(package: str, name: str) -> bytes:
    return (files(package) / "files" / name).read_bytes()


def _instance(variable_font: bytes, weight: int, width: int) -> bytes:
    """pygame opens a variable font at its default weight alone, so HarfBuzz cuts out the others."""
    import uharfbuzz  # English and Hindi start without it

    face, wanted = uharfbuzz.Face(variable_font), uharfbuzz.SubsetInput()
    wanted.keep_everything()
    wanted.pin_axis_location(face, "wght", weight)
    wanted.pin_axis_location(face, "wdth", width)
    return bytes(uharfbuzz.subset(face, wanted).blob.data)
