"""Turns Poppins and Marcellus letters into outlines."""

from functools import cache
from importlib.resources import files
from io import BytesIO

from fontTools.pens.boundsPen import BoundsPen
from fontTools.pens.recordingPen import RecordingPen
from fontTools.pens.svgPathPen import SVGPathPen
from fontTools.pens.transformPen import TransformPen
from fontTools.ttLib import TTFont

from tools.art.svg import number, shape

CAP_HEIGHT = 700  # In font units, as is the gap.
LETTER_GAP = 70


@cache
def _font(family: str, weight: str) -> TTFont:
    file = files(f"fontpkg_{family.lower()}") / "files" / f"{family}-{weight}.ttf"
    return TTFont(BytesIO(file.read_bytes()))


def _typeset(text: str, font: TTFont, gap: float) -> tuple[RecordingPen, float]:
    """The outlines, set by their ink from x = 0 and not by their side bearings, and their width."""
    glyphs, outlines, left = font.getGlyphSet(), RecordingPen(), 0.0
    for letter in text:
        glyph, ink = glyphs[font.getBestCmap()[ord(letter)]], BoundsPen(glyphs)
        glyph.draw(ink)
        ink_left, _, ink_right, _ = ink.bounds
        glyph.draw(TransformPen(outlines, (1, 0, 0, 1, left - ink_left, 0)))
        left += ink_right - ink_left + gap
    return outlines, left - gap


def lettering(
    text: str,
    centre: float,
    baseline: float,
    height: float,
    colour: str,
    max_width: float = 52,
    weight: str = "SemiBold",
) -> str:
    """Centred capitals of the given height, condensed if they would be too wide."""
    outlines, width = _typeset(text, _font("Poppins", weight), LETTER_GAP)
    scale_y = height / CAP_HEIGHT
    scale_x = min(scale_y, max_width / width)
    left = centre - width * scale_x / 2
    return shape(_path(outlines, (scale_x, 0, 0, -scale_y, left, baseline)), colour)


def serif_outline(text: str, baseline: float, height: float, gap: float) -> str:
    """The path of Marcellus capitals, centred on x = 0, with a gap between their inks."""
    font = _font("Marcellus", "Regular")
    scale = height / font["OS/2"].sCapHeight
    outlines, width = _typeset(text, font, gap / scale)
    return _path(outlines, (scale, 0, 0, -scale, -width * scale / 2, baseline))


def _path(outlines: RecordingPen, matrix: tuple[float, ...]) -> str:
    path = SVGPathPen(None, ntos=number)
    outlines.replay(TransformPen(path, matrix))
    return path.getCommands()
