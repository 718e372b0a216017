import pytest

from game.storage.saved_match import write_match


def test_check_passes_a_whole_match_and_fails_a_cut_one(run_rummy, tmp_path, in_progress):
    path = tmp_path / "match.json"
    write_match(path, in_progress[0])
    assert run_rummy("replay", path, "--check") == (
        0,
        "Whole and legal: 0 finished deals, 7 actions\n",
        "",
    )
    assert "no finished deal" in run_rummy("replay", path)[2]
    path.write_bytes(path.read_bytes()[:-40])
    status, _, err = run_rummy("replay", path, "--check")
    assert status == 2 and "cut short" in err


@pytest.mark.parametrize(
    ("words", "cause"),
    [(("--players", 7), "2 to 6"), (("--seed", "x"), "'x' is not a number"), (("fly",), "'fly'")],
)
def test_bad_arguments_open_no_window(run_rummy, words, cause):
    status, _, err = run_rummy(*words)
    assert (status, err.count("\n")) == (2, 1)
    assert cause in err
