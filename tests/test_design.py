"""The shape of the code, where import-linter cannot see it."""

import ast
from collections import Counter

from game.engine.match import Match
from game.ui.table.controller import Table
from tools.project import ROOT


def test_no_folder_of_code_holds_more_than_sixteen_files():
    files = (path for top in ("game", "tools", "tests") for path in (ROOT / top).rglob("*.py"))
    assert max(Counter(path.parent for path in files).values()) <= 16


def test_nothing_is_assigned_to_a_scene_while_it_is_drawn():
    found = [
        f"{path.name}: {ast.unparse(node)}"
        for path in (ROOT / "game" / "ui").rglob("*.py")
        if path.name != "sprites.py"
        for function in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(function, ast.FunctionDef) and "ui" in [arg.arg for arg in function.args.args]
        for node in ast.walk(function)
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if ast.unparse(node).startswith(("self.", "app.", "state."))
    ]
    assert not found


def test_the_table_is_configured_and_never_subclassed():
    assert not Table.__subclasses__()


def test_a_scoreboard_has_all_of_a_match_but_its_deal_in_play(in_progress):
    board = in_progress.match.scoreboard
    assert [name for name in Match.__struct_fields__ if not hasattr(board, name)] == ["deal"]
