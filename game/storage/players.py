"""The players of this computer. The data folder is the first player's, and holds the others'."""

import secrets
import unicodedata
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.storage.files import Unreadable, file_stamp, read_bytes, write_atomically
from game.storage.folder import SET_ASIDE, SETTINGS, dated_name
from game.storage.settings import Settings
from game.storage.settings_file import read_settings

PLAYERS, LAST_PLAYER = "players", "last.txt"
MAX_NOTE_BYTES = 1000


class Member(NamedTuple):
    """A player of this computer."""

    folder: Path
    name: str
    """The name as it was typed, which may be empty or the same as another player's."""
    portrait: int


def member_of(folder: Path, settings: Settings) -> Member:
    return Member(folder, settings.name.strip(), settings.portrait)


def player_folders(root: Path) -> list[Path]:
    """Every player's folder, the oldest first."""
    try:
        return [root, *sorted(path for path in (root / PLAYERS).iterdir() if path.is_dir())]
    except OSError:
        return [root]


def settings_in(folder: Path) -> Settings:
    """A player's settings, or the usual ones if theirs cannot be read."""
    try:
        return read_settings(folder / SETTINGS)[0].settings
    except Unreadable:
        return Settings()


def list_members(root: Path) -> list[Member]:
    return [member_of(folder, settings_in(folder)) for folder in player_folders(root)]


def distinct_names(members: Sequence[Member], unnamed: str = "Player {number}") -> list[str]:
    return told_apart([member.name for member in members], unnamed)


def told_apart(typed_names: Sequence[str], unnamed: str) -> list[str]:
    """A name for each person that no other has: a second Asha is "Asha (2)"."""
    names, taken, times = [], set[str](), Counter[str]()
    for number, given in enumerate(typed_names, start=1):
        name = typed = given or unnamed.format(number=number)
        while _folded(name) in taken:
            times[_folded(typed)] += 1
            name = f"{typed} ({times[_folded(typed)] + 1})"
        taken.add(_folded(name))
        names.append(name)
    return names


def member_named(members: Sequence[Member], name: str) -> Member | None:
    """The player with that distinct name, in any letter case and spacing."""
    named = zip(distinct_names(members), members, strict=True)
    return next((member for known, member in named if _folded(known) == _folded(name)), None)


def new_player_folder(root: Path) -> Path:
    """A folder that sorts after the others. Nothing that was typed goes into its name."""
    return root / PLAYERS / dated_name(Path(secrets.token_hex(2)))


def last_player_folder(root: Path) -> Path:
    """The folder of whoever played last, or the first player's if that is not known."""
    with suppress(Unreadable):
        file_stamp(root / PLAYERS / LAST_PLAYER)  # This refuses a pipe, which could block the read.
        noted = read_bytes(root / PLAYERS / LAST_PLAYER, MAX_NOTE_BYTES).strip()
        others = player_folders(root)[1:]
        return next((folder for folder in others if _name_in_bytes(folder) == noted), root)
    return root


def note_last_player(root: Path, folder: Path) -> None:
    with suppress(OSError):  # Without the note, the game only opens as another player.
        write_atomically(root / PLAYERS / LAST_PLAYER, _name_in_bytes(folder) * (folder != root))


def set_player_aside(root: Path, folder: Path) -> Path:
    """Move a player's folder into the set-aside folder, and return its path. Raises OSError."""
    (root / SET_ASIDE).mkdir(exist_ok=True)
    return folder.rename(root / SET_ASIDE / f"player-{folder.name}")


def _name_in_bytes(folder: Path) -> bytes:
    return bytes(Path(folder.name))


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", " ".join(name.split())).casefold()
