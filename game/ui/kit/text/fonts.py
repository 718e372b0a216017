"""The font for a script, at a size in pixels and a weight."""

from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from pathlib import Path

from pygame import Font
from pygame.font import get_fonts, match_font

from game.ui.kit.text.scripts import LATIN
from game.ui.kit.theme import LARGE_PRINT, SERIF

DIGITS, RARE_LETTERS = "digits", "rare"
"""Two pseudo-scripts: digits within serif text, and letters that Poppins or Marcellus lacks."""
_DIGIT_SCALE = 0.94
"""Serif text takes Poppins's digits, scaled to match, as Marcellus's 1 and 0 look like I and O."""
BUNDLED_FONTS = {"Taml": "Tamil", "Telu": "Telugu"}
"""The scripts that have fonts in assets/fonts."""
_SYSTEM_FONTS = {
    "Beng": "Noto Sans Bengali,Lohit Bengali,Bangla Sangam MN",
    "Guru": "Noto Sans Gurmukhi,Lohit Gurmukhi,Gurmukhi Sangam MN",
    "Gujr": "Noto Sans Gujarati,Lohit Gujarati,Gujarati Sangam MN",
    "Orya": "Noto Sans Oriya,Lohit Odia,Oriya Sangam MN",
    "Knda": "Noto Sans Kannada,Lohit Kannada,Kannada Sangam MN",
    "Mlym": "Noto Sans Malayalam,Lohit Malayalam,Malayalam Sangam MN",
}
"""System fonts to try for a player's name in another Indian script. Windows uses Nirmala UI."""


@lru_cache(maxsize=96)
def font(size: int, weight: str, script: str) -> Font:
    if weight == LARGE_PRINT:
        return font(size, "Medium", script)
    if script == DIGITS:
        return font(round(size * _DIGIT_SCALE), "Regular", LATIN)
    if weight == SERIF and script != LATIN:
        return font(size, "Regular" if script == RARE_LETTERS else "Medium", script)
    opened = Font(BytesIO(font_file(weight, script)), max(size, 1))
    opened.set_script(LATIN if script == RARE_LETTERS else script)
    has_one_weight = script == RARE_LETTERS or script in _SYSTEM_FONTS
    opened.bold = has_one_weight and weight.endswith("Bold")
    return opened


def has_letters(text: str, weight: str) -> bool:
    """Whether the Latin font of this weight has every character of the text."""
    return text.isascii() or all(_has_letter(char, weight) for char in text)


@cache
def _has_letter(char: str, weight: str) -> bool:
    """Whether the font has the character. SDL gives a missing one the same metrics as U+FFFF."""
    own, missing = font(200, weight, LATIN).metrics(f"{char}\uffff")
    return char.isspace() or own != missing


def font_file(weight: str, script: str) -> bytes:
    if script in BUNDLED_FONTS:
        return _font_bytes("assets", f"fonts/{BUNDLED_FONTS[script]}-{weight}.ttf")
    if script in _SYSTEM_FONTS and (found := _system_font(script)):
        return found
    if script == RARE_LETTERS:
        return _font_bytes("fontpkg_noto_sans", "files/NotoSans[wdth,wght].ttf")
    if weight == SERIF:
        return _font_bytes("fontpkg_marcellus", "files/Marcellus-Regular.ttf")
    return _font_bytes("fontpkg_poppins", f"files/Poppins-{weight}.ttf")


@cache
def _font_bytes(package: str, name: str) -> bytes:
    return (files(package) / name).read_bytes()


@cache
def scan_system_fonts() -> Future[list[str]]:
    """Start listing the system's fonts on another thread, since that takes many frames."""
    return ThreadPoolExecutor(1, "font-scan").submit(get_fonts)


@cache
def _system_font(script: str) -> bytes | None:
    scan_system_fonts().result()
    path = match_font(f"{_SYSTEM_FONTS[script]},Nirmala UI")
    return Path(path).read_bytes() if path else None
