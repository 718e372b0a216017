"""Writes every drawing into the assets folder."""

from tools.art.catalogue import drawings
from tools.project import ROOT

ASSETS = ROOT / "assets"


def main() -> None:
    for name, svg in drawings().items():
        file = ASSETS / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(svg, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
