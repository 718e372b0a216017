"""The tables of test cases, which the benchmark times too."""

import csv

from tools.project import ROOT

CASES = ROOT / "tests" / "cases"


def case_rows(name: str) -> list[dict[str, str]]:
    with (CASES / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))
