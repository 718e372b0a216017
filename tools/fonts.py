"""Cut the Tamil and Telugu weights out of Noto's variable fonts: python -m tools.fonts

pygame opens a variable font at its default weight alone, so each weight needs a file of its own.
"""

from importlib.resources import files
from io import BytesIO

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

from tools.project import ROOT

FOLDER = ROOT / "assets" / "fonts"
WEIGHTS = {"Regular": 400, "Medium": 500, "SemiBold": 600, "Bold": 700}
WIDTHS = {"Tamil": 80, "Telugu": 94}
"""In percent. Tamil runs long."""
BLOCKS = {"Tamil": range(0xB80, 0xC00), "Telugu": range(0xC00, 0xC80)}
SHARED = " .\u200c\u200d\u25cc"
"""Lettering measures with the first two, and shaping needs the joiners and the dotted circle."""


def cut(script: str, weight: str) -> TTFont:
    source = files(f"fontpkg_noto_sans_{script.lower()}") / f"files/NotoSans{script}[wdth,wght].ttf"
    font = TTFont(BytesIO(source.read_bytes()), recalcTimestamp=False)
    font = instantiateVariableFont(font, {"wght": WEIGHTS[weight], "wdth": WIDTHS[script]})
    options = subset.Options(layout_features=["*"], name_IDs=["*"], notdef_outline=True)
    cutter = subset.Subsetter(options)
    cutter.populate(unicodes=BLOCKS[script], text=SHARED)
    cutter.subset(font)
    return font


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for script in WIDTHS:
        licence = files(f"fontpkg_noto_sans_{script.lower()}") / "LICENSE"
        (FOLDER / f"{script}-LICENSE.txt").write_bytes(licence.read_bytes())
        for weight in WEIGHTS:
            cut(script, weight).save(FOLDER / f"{script}-{weight}.ttf")


if __name__ == "__main__":
    main()
