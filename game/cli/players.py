"""Finds the player whom `--player` names."""

from pathlib import Path

from game.cli.errors import BadInput
from game.storage.folder import user_folder
from game.storage.players import distinct_names, last_player_folder, list_members, member_named


def folder_of_player(name: str | None) -> Path:
    """The named player's folder, or with no name that of whoever played last."""
    if name is None:
        return last_player_folder(user_folder())
    members = list_members(user_folder())
    if member := member_named(members, name):
        return member.folder
    known = ", ".join(map(repr, distinct_names(members)))
    raise BadInput(f"no player is called {name[:40]!r}; the players are {known}")
