"""What pyproject.toml declares, so that no tool keeps a list of its own."""

import re
import tomllib
from collections.abc import Iterable
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def requirements(*extras: str) -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    optional = project["optional-dependencies"]
    return [*project["dependencies"], *(line for extra in extras for line in optional[extra])]


def font_packages(declared: Iterable[str]) -> list[str]:
    """The import names of the fonts among these requirements."""
    names = (re.match(r"fontpkg[-_.][\w.-]+", line.lower()) for line in declared)
    return [re.sub(r"[-.]", "_", name[0]) for name in names if name]
