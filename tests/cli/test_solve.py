import io
import json
import subprocess
import sys
import tracemalloc
from pathlib import Path
from random import Random

import pytest

from game.cli.hands import batch_hands
from game.engine.cards import total_points
from game.engine.notation import parse_cards, parse_wild
from game.engine.rules import MAX_POINTS
from tools.samples.cases import case_rows

RULES = Path(__file__).parents[2] / "docs" / "rules.md"
HAND = "4H 5H 6H 9S 10S 7D QS KD KC KH 2C 3C JK"
LINES = f"7 | {HAND}\nA | 2D 3D 4D 9H 10H JH 6S 6D 6C QS 8C 3S 2H\n"


def test_json_for_a_hand(run_rummy):
    status, out, _ = run_rummy("solve", "--wild", 7, *HAND.replace("JK", "8H").split(), "--json")
    assert status == 0
    assert json.loads(out) == {
        "valid": False,
        "points": 13,
        "distance": 1,
        "groups": [
            {"kind": "pure", "cards": ["4H", "5H", "6H"]},
            {"kind": "impure", "cards": ["9S", "10S", "7D", "QS"]},
            {"kind": "set", "cards": ["KH", "KC", "KD"]},
            {"kind": "loose", "cards": ["8H", "2C", "3C"]},
        ],
    }


def test_text_for_a_hand(run_rummy):
    assert run_rummy("solve", "--wild", 7, HAND)[1].startswith("Sevens wild: valid, 0 points")


@pytest.mark.parametrize(
    "typed",
    [
        HAND.lower(),
        "4 5 6 hearts, 9 10 spades, 7 of diamonds, queen of Spades, KD KC KH, 2, 3 clubs joker",
        "456h 910s 7d Qs KdKcKh 23c jk",
        "4♥5♥6♥ 9♠10♠7♦Q♠ K♦K♣K♥ 2♣3♣JK",
        "♥4♥5♥6 ♠910 ♦7 ♠Q ♦K♣K♥K ♣23 JK",
        "4 5 6♥ 9 10 ♠ 7D QS KD KC KH 2 3 JK clubs",
        HAND.translate(str.maketrans("0123456789", "०१२३४५६७८९")),
        "🂴🂵🂶 🂩🂪🃇🂭 🃎🃞🂾 🃒 🃓\ufe0f 🃟",
        HAND.replace(" ", ",  "),
        HAND.replace("10S", "TS").replace("JK", "joker"),
        HAND.replace("10S", "♠10").replace("H", "♥\ufe0f"),
        HAND.replace("H", "❤\ufe0f").replace("JK", "🃏"),
        "4H 5H 6H | 9S 10S 7D QS / KD KC KH · 2C 3C JK",
        "4H 5H 6H|9S 10S 7D QS/KD KC KH·2C 3C JK",
    ],
)
def test_every_way_of_typing_gives_the_same(run_rummy, typed):
    assert run_rummy("solve", "--wild", 7, typed) == run_rummy("solve", "--wild", 7, HAND)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("--wild", 7, HAND[:-3]), "has 12"),
        (("--wild", 7, HAND.replace("6H", "6")), "'6' has no suit"),
        (("--wild", 7, HAND.replace("JK", "4")), "'4' has no suit"),
        (("--wild", 7, HAND.replace("QS", "11S")), "unknown card '11S'"),
        (("--wild", 7, HAND.replace("QS", "🂬")), "unknown card '🂬'"),
        (("--wild", 7, HAND.replace("4H 5H 6H", "4 5 6 harts")), "unknown card 'harts'"),
        (("--wild", 7, f"{HAND} hearts"), "unknown card 'hearts'"),
        (("--wild", 7, HAND.replace("QS", "1X")), "unknown card '1X'"),
        (("--wild", 7, HAND.replace("5H 6H 9S", "4H 4H 4H")), "fourth copy of 4H"),
        (("--wild", 7, "JK " * 7 + HAND[:15] + " QS"), "too many printed jokers"),
        ((HAND,), "wild rank is missing"),
        (("--wild", "14", HAND), "unknown wild rank '14'"),
        (("--wild", 7, HAND, "--rules", "pub"), "'pub' is not one of"),
        (("--batch", "nowhere.txt"), "cannot read nowhere.txt: no such file"),
        (("--batch", "."), "cannot read ."),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(run_rummy, words, cause):
    status, out, err = run_rummy("solve", *words, "--json")
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (f"{LINES}\n7 | 4H\n".encode(), "line 4: a hand has 13 cards"),
        (f"{LINES}{HAND}".encode(), "line 3: the wild rank is missing"),
        (f"{LINES},{HAND.replace(' ', ',')}".encode(), "has 12 besides the wild 4H"),
        (f"{LINES}7,,,".encode(), "line 3: a hand has 13 cards, and this one has 0"),
        (LINES.encode() + b"7 | \xff\xfe\x80", "line 3 is not UTF-8"),
        (b" " * 20_000_001, "larger than the limit of 20 MB"),
    ],
    ids=["short", "no wild", "no wild cell", "no cards", "not text", "too large"],
)
def test_a_bad_batch_names_its_line(run_rummy, tmp_path, data, cause):
    (tmp_path / "hands").write_bytes(data)
    status, out, err = run_rummy("solve", "--batch", tmp_path / "hands")
    assert (status, out) == (2, "")
    assert cause in err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("ending", ["\r\n", "\r", "\n\n \t\n"])
def test_a_batch_as_editors_save_it(run_rummy, tmp_path, monkeypatch, encoding, ending):
    (tmp_path / "hands").write_bytes(LINES.replace("\n", ending).encode(encoding))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(LINES.encode())))
    clean = run_rummy("solve", "--batch", "-", "--json")
    assert clean[1].count("\n") == 2
    assert run_rummy("solve", "--batch", tmp_path / "hands", "--json") == clean


@pytest.mark.parametrize(
    "row",
    [
        f"7,{HAND}",
        f"7\t{HAND}".replace(" ", "\t"),
        f"7;{HAND};;".replace(" ", ";"),
        f'"7","{HAND}"'.replace(" ", '","'),
        f'"7 | {HAND}",,'.replace(" ", ", "),
        f',"",7,,{HAND.replace(" 9S", " | 9S")}',
        f',,,\r\n"";""\r\n7,{HAND}\r\n\t\t',
    ],
)
def test_a_batch_as_spreadsheets_save_it(run_rummy, tmp_path, row):
    (tmp_path / "hands").write_bytes(f"{row}\r\n".encode("utf-8-sig"))
    assert run_rummy("solve", "--batch", tmp_path / "hands") == run_rummy("solve", "--wild=7", HAND)


def test_a_batch_keeps_no_hands_in_memory(tmp_path, monkeypatch):
    data = LINES.encode() * 3000
    (tmp_path / "hands").write_bytes(data)
    monkeypatch.setattr("game.cli.hands.MAX_BATCH_BYTES", len(data))  # a read reserves so much
    tracemalloc.start()
    count = sum(1 for _ in batch_hands(str(tmp_path / "hands")))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert count == 6000
    assert peak < 3 * len(data)


def test_the_example_of_the_rules_as_it_is_printed(run_rummy):
    printed = RULES.read_text(encoding="utf-8").split("and you hold\n")[1].splitlines()[0]
    assert "43 points, distance 2" in run_rummy("solve", "--wild", 7, *printed.split())[1]


def test_a_group_that_is_charged_is_loose(run_rummy):
    out = run_rummy("solve", "--wild", 5, "2H 4H 7H 9H JH KH 5S 5C 5D 5D JK JK 5S")[1]
    heading, loose = out.splitlines()
    assert "42 points" in heading
    assert loose.split()[::14] == ["Loose", "(42)"]


@pytest.mark.parametrize(("rules", "column"), [("classic", "points"), ("club", "club_points")])
def test_the_loose_cards_add_up_to_the_points(run_rummy, tmp_path, rules, column):
    rows = case_rows("hands.tsv")
    (tmp_path / "hands").write_text("".join(f"{row['wild']}|{row['cards']}\n" for row in rows))
    out = run_rummy("solve", "--batch", tmp_path / "hands", "--rules", rules, "--json")[1]
    for row, line in zip(rows, out.splitlines(), strict=True):
        groups = json.loads(line)["groups"]
        loose = " ".join(card for g in groups if g["kind"] == "loose" for card in g["cards"])
        count = total_points(parse_cards(loose), parse_wild(row["wild"]))
        assert min(count, MAX_POINTS) == int(row[column]), row
        assert sorted(card for g in groups for card in g["cards"]) == sorted(row["cards"].split())


def test_club_rules_are_used_when_asked_for(run_rummy):
    row = next(row for row in case_rows("hands.tsv") if row["points"] != row["club_points"])
    out = run_rummy("solve", "--wild", row["wild"], row["cards"], "--rules", "club", "--json")[1]
    assert json.loads(out)["points"] == int(row["club_points"])


def test_mangled_cards_are_solved_or_refused_but_never_crash(run_rummy):
    rng, statuses = Random(0), set()
    for _ in range(400):
        typed = list(HAND)
        for _ in range(rng.randint(1, 3)):
            typed[rng.randrange(len(typed))] = rng.choice("019AJKHS ,|{}%♥²ßİ\n\0\udc80")
        status, _, err = run_rummy("solve", "--wild", rng.choice("7Aa{"), "".join(typed))
        assert err.count("\n") == (status == 2)
        statuses.add(status)
    assert statuses == {0, 2}


def test_only_the_window_loads_pygame():
    script = (
        "import sys; from game.cli.main import main; import game.cli.replay, game.cli.review, "
        f"game.cli.arena; main(['solve', '--wild', '7', '{HAND}']); print('pygame' in sys.modules)"
    )
    ran = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert ran.stdout.endswith("False\n")


def test_a_second_sequence_that_the_cheapest_grouping_gives_up_is_not_called_missing(run_rummy):
    _, out, _ = run_rummy("solve", "--wild", "7", "6H 7H 8H KS AS 2S 9C 9C 9D QH QD QS JK")
    assert "(needs every card in a group), 25 points" in out and "gives up a second sequence" in out
    _, out, _ = run_rummy("solve", "--wild", "7", "6H 7H 8H KS AD 2S 9C 9C 9D QH QD QS 4C")
    assert "(needs a second sequence)" in out and "gives up" not in out
