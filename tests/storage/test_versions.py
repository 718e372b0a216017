"""Which version of a match counts, and what is said of it in brief."""

from contextlib import closing
from datetime import UTC, datetime
from itertools import islice

import pytest
from msgspec.structs import replace

from game.engine.actions import Drop, Rejoin
from game.engine.match import apply
from game.engine.rules import Format, Rules
from game.play.recorder import MatchRecorder
from game.play.simulation.autoplay import autoplay
from game.storage.history import NOTHING_IN_MEMORY, list_history, load_history
from game.storage.match_files import MatchFiles
from game.storage.saved_match import OpenMatch, SavedMatch, read_saved, replay_saved, write_match
from game.storage.store import Store
from game.storage.summary import summarise
from tests.engine.positions import all_drop, dealt
from tests.support import random_play
from tools.harness.stand_ins import SlowQueue
from tools.samples.matches import new_record


@pytest.fixture
def saved(in_progress):
    return in_progress.saved


def cut(saved, actions):
    return replace(saved, record=replace(saved.record, actions=saved.record.actions[:actions]))


def test_a_file_that_has_been_copied_over_is_read_again_before_it_is_replaced(home, saved):
    ours, theirs = MatchFiles(home), MatchFiles(home)
    path = ours.archive(cut(saved, 3))
    theirs.archive(saved)
    ours.archive(cut(saved, 4))
    assert read_saved(path) == saved


def test_a_version_without_the_mark_of_help_does_not_replace_one_with_it(home, saved):
    shelf, helped = MatchFiles(home), replace(saved, helped=(0,))
    path = shelf.archive(helped)
    shelf.archive(saved)
    assert read_saved(path) == helped


def test_a_match_begun_while_the_old_one_is_being_read_stays_the_current_one(home, saved):
    write_match(home / "current.json", saved)
    new = replay_saved(SavedMatch(record=saved.record))
    with closing(Store(home, SlowQueue(lambda: 1))) as store:
        opening = store.opening
        store.save(new)
        store.open_current()
        opening.result()
        assert store.current == new


def test_the_history_follows_a_file_that_changes(home, saved):
    for actions in (3, 5):
        write_match(home / "history" / "match.json", cut(saved, actions))
        (entry,) = load_history(home).entries
        assert entry.summary.progress == (False, actions)


def test_the_list_has_every_match_newest_first(home, saved, monkeypatch):
    monkeypatch.setattr("game.storage.history.READING_SECONDS", 600)
    for day in range(1, 6):
        match = SavedMatch(record=saved.record, started=datetime(2026, 1, day, tzinfo=UTC))
        write_match(home / "history" / f"{day}.json", match)
    listed = list_history(home, NOTHING_IN_MEMORY)
    assert [entry.summary.started.day for entry in listed.entries] == [5, 4, 3, 2, 1]


def test_a_finished_version_counts_before_a_longer_unfinished_one():
    def version(rashness, most):
        actions = tuple(action for action, _ in islice(random_play(1, rashness=rashness), most))
        return replay_saved(SavedMatch(record=replace(new_record(1), actions=actions)))

    assert version(rashness=1, most=40).progress > version(rashness=0, most=41).progress


def test_a_match_that_has_run_its_length_counts_before_a_longer_unfinished_line():
    record = new_record(1, format=Format.POINTS)
    slow = next(so_far for so_far, _ in autoplay(record) if len(so_far.actions) == 6)
    quick = replace(record, actions=(*slow.actions[:2], Drop()))
    over, unfinished = (replay_saved(SavedMatch(record=line, length=1)) for line in (quick, slow))
    assert over.is_over and not unfinished.is_over and over.progress > unfinished.progress


def test_a_player_who_may_still_rejoin_is_not_knocked_out():
    offered = all_drop(replace(dealt("", "", "", rules=Rules(rejoining=True)), scores=(90, 0, 0)))
    saved = SavedMatch(record=new_record(1, 3))
    assert not summarise(OpenMatch(saved, offered)).knocked_out
    assert summarise(OpenMatch(saved, apply(offered, Rejoin(False)))).knocked_out


def test_a_void_deal_is_left_out_of_the_figures():
    match = dealt("", "", "")
    void = apply(replace(match, deal=replace(match.deal, turns=299)), Drop())
    summary = summarise(OpenMatch(SavedMatch(record=new_record(1, 3)), void))
    assert (summary.deals_played, summary.deals) == (1, ())


def test_an_unaided_version_never_replaces_an_aided_one(saved):
    unaided = replace(saved, unaided=True)
    assert saved.continues(unaided) and unaided.continues(cut(unaided, 3))
    assert not unaided.continues(saved) and not unaided.continues(cut(saved, 3))


def test_aid_is_saved_at_once_and_only_the_first_time(home, saved, monkeypatch):
    with closing(Store(home, SlowQueue())) as store:
        recorder = MatchRecorder(replace(saved, unaided=True), store=store)
        recorder.save(saved.groups)
        assert load_history(home).entries[0].summary.unaided
        recorder.note_aided()
        assert read_saved(home / "current.json") == saved
        assert [entry.summary.unaided for entry in load_history(home).entries] == [False]
        monkeypatch.setattr(store, "save", None)
        recorder.note_aided()
