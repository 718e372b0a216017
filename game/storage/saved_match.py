"""The saved-match format, as docs/saved-matches.md describes it."""

import hashlib
from datetime import UTC, datetime
from functools import lru_cache
from pathlib import Path
from typing import Annotated, NamedTuple
from uuid import uuid4

import msgspec
from msgspec import Meta, Struct, field

from game.bots.cast import CHARACTERS
from game.engine.cards import Card, Grouping, flatten, pack
from game.engine.legality import REFUSALS
from game.engine.match import Match
from game.engine.record import BrokenRecord, Record, replay
from game.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from game.engine.scoreboard import Player
from game.hand.grouping import MAX_GROUPS, groups_within
from game.message import later
from game.storage.files import TooLarge, Unreadable, read_json, write_atomically
from game.storage.match_kinds import MatchKind, parse_match_kind

VERSION = 3
MAX_BYTES = 16_000_000
MAX_RATING = 4000
MAX_FRIENDS = 100
_CARD_BY_NAME = {repr(card): card for card in pack(decks=3, jokers_per_deck=2)}
_NAME_BY_CARD = {card: name for name, card in _CARD_BY_NAME.items()}


class NewerFormat(Unreadable):
    """The match was saved by a newer release, so its file must be left unchanged."""

    def __init__(self, version: int) -> None:
        super().__init__(
            later("it was saved by a newer version of the game (format {version})", version=version)
        )


class Entrant(Struct, frozen=True, forbid_unknown_fields=True):
    player: Player
    nets: tuple[int, ...]


@lru_cache(maxsize=128)  # The title screen asks on each drawing.
def entrant_of(record: Record) -> Entrant:
    """The result of the first seat, which is the one that a contest compares."""
    return Entrant(record.players[0], replay(record).changes_for(0))


class DailyRivals(Struct, frozen=True, forbid_unknown_fields=True):
    """The characters' results on a daily deal, stored so that later bots cannot change them."""

    entrants: tuple[Entrant, ...]
    best_play: Record


class SavedMatch(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    record: Record
    id: Annotated[str, Meta(pattern="^[0-9a-f]{32}$")] = field(default_factory=lambda: uuid4().hex)
    started: Annotated[datetime, Meta(tz=True)] = field(default_factory=lambda: datetime.now(UTC))
    groups: Annotated[Grouping, Meta(max_length=MAX_GROUPS * MAX_PLAYERS)] = ()
    """Every person's groups, one hand after another. A card shows whose group it is in."""
    helped: tuple[int, ...] = ()
    """The indexes, from 0, of the deals that were played with the coach's help."""
    ended: tuple[int, ...] = ()
    """When each finished deal ended, in Unix seconds. It is empty in a version 1 file."""
    occasion: str = ""
    """The kind of match as text, such as `daily/2026-01-31`. The `kind` property parses it."""
    length: Annotated[int, Meta(ge=0)] = 0
    """The match ends after this many deals, whatever the score. With 0, the format decides."""
    daily_rivals: DailyRivals | None = field(default=None, name="daily_field")
    unaided: bool = False
    """Whether the whole match so far has been played at the Unaided level of help."""
    ratings: tuple[tuple[str, Annotated[int, Meta(ge=0, le=MAX_RATING)]], ...] = ()
    """Each rival's id, and its rating when the match began. Versions 1 and 2 store none."""
    friends: Annotated[tuple[Record, ...], Meta(max_length=MAX_FRIENDS)] = ()
    """How others played the same cards, from the codes that the player has pasted."""

    @property
    def kind(self) -> MatchKind:
        return parse_match_kind(self.occasion)

    @property
    def shows_number(self) -> bool:
        """Whether the match number may show before the end. It lets free play reveal the cards."""
        return self.kind.shows_number and len(self.record.people) < 2

    def continues(self, other: "SavedMatch") -> bool:
        """Whether this is the same match with nothing of `other` lost, so it may replace it."""
        theirs = other.record.actions
        same_play = self.id == other.id and self.record.actions[: len(theirs)] == theirs
        keeps_rivals = other.daily_rivals in (None, self.daily_rivals)
        keeps_help = set(self.helped) >= set(other.helped) and (other.unaided or not self.unaided)
        keeps_friends = all(friend in self.friends for friend in other.friends)
        return same_play and keeps_rivals and keeps_help and keeps_friends

    def deal_times(self, deals: int) -> tuple[int, ...]:
        """When each of the first `deals` deals ended, or the match's start time if unknown."""
        unknown = (int(self.started.timestamp()),) * (deals - len(self.ended))
        return (*self.ended, *unknown)[:deals]


class OpenMatch(NamedTuple):
    """A saved match, together with the state that replaying its actions gives."""

    saved: SavedMatch
    match: Match

    @property
    def is_knocked_out(self) -> bool:
        """Whether people played, and all of them are out."""
        people = self.saved.record.people
        return bool(people) and all(map(self.match.is_knocked_out, people))

    @property
    def is_over(self) -> bool:
        ended_by_knockout = self.saved.kind.ends_when_out and self.is_knocked_out
        return ended_by_knockout or self.match.is_over(self.saved.length)

    @property
    def shows_number(self) -> bool:
        return self.saved.shows_number or self.is_over

    @property
    def can_continue(self) -> bool:
        """Whether this is an unfinished match of people and the game's characters."""
        bots = {player.bot for player in self.saved.record.players}
        return bots - CHARACTERS.keys() == {None} and not self.is_over

    @property
    def progress(self) -> tuple[bool, int]:
        """A key for comparing two versions of one match: the greater has got further."""
        saved = self.saved
        return self.is_over, len(saved.record.actions) + bool(saved.daily_rivals) + len(
            saved.friends
        )


class _VersionHeader(Struct):
    version: Annotated[int, Meta(ge=1)]


class _MatchFile(_VersionHeader, forbid_unknown_fields=True):
    checksum: str
    match: SavedMatch


def write_match(path: Path, saved: SavedMatch) -> None:
    content = _canonical_json(saved)
    file = {"version": VERSION, "checksum": _checksum(content), "match": msgspec.Raw(content)}
    data = msgspec.json.encode(file)
    if len(data) > MAX_BYTES:
        raise TooLarge(MAX_BYTES)
    write_atomically(path, data)


def read_match(path: Path) -> OpenMatch:
    """Read a saved match, and replay it to check that it is legal. Raises Unreadable."""
    return replay_saved(read_saved(path))


def read_saved(path: Path) -> SavedMatch:
    """Read a saved match and check its checksum, without replaying it. Raises Unreadable."""
    content = read_json(path, MAX_BYTES)
    try:
        version = msgspec.convert(content, _VersionHeader).version
        if version > VERSION:
            raise NewerFormat(version)
        file = msgspec.convert(content, _MatchFile, dec_hook=_card_named)
    except msgspec.ValidationError as error:
        raise Unreadable(later("it is not a saved match: {detail}", detail=str(error))) from error
    if len(set(grouped := flatten(file.match.groups))) < len(grouped):
        raise Unreadable(later("a card stands twice in its groups"))
    if file.checksum != _checksum(_canonical_json(content["match"])):
        _replayed(file.match.record)  # An illegal action, if any, is the more useful error.
        raise Unreadable(later("it has been edited: its contents do not match its checksum"))
    return file.match


def replay_saved(saved: SavedMatch) -> OpenMatch:
    """Replay a saved match to find its present state. Raises Unreadable if it is illegal."""
    if saved.daily_rivals:
        _replayed(saved.daily_rivals.best_play)
    for friend in saved.friends:
        _replayed(friend)
    match = _replayed(saved.record)
    hands = match.deal.hands if match.deal else ()
    if any(len(groups_within(saved.groups, hand)) > MAX_GROUPS for hand in hands):
        raise Unreadable(later("a hand has more than {most} groups", most=MAX_GROUPS))
    return OpenMatch(saved, match)


def _replayed(record: Record) -> Match:
    if not MIN_PLAYERS <= len(record.players) <= MAX_PLAYERS:
        why = later(
            "it has {players} players, not {least} to {most}",
            players=len(record.players),
            least=MIN_PLAYERS,
            most=MAX_PLAYERS,
        )
        raise Unreadable(why)
    try:
        return replay(record)
    except BrokenRecord as error:
        number, reason = error.index + 1, REFUSALS[error.reason]
        why = later("action {number} is illegal: {reason}", number=number, reason=reason)
        raise Unreadable(why) from error


def _card_named(_: type, name: object) -> Card:
    if not isinstance(name, str) or name not in _CARD_BY_NAME:
        raise ValueError(f"unknown card {name!r:.20}")
    return _CARD_BY_NAME[name]


def _canonical_json(content: object) -> bytes:
    """The JSON that the checksum covers. It has sorted keys, so a file may be reformatted."""
    return msgspec.json.encode(content, enc_hook=_NAME_BY_CARD.__getitem__, order="sorted")


def _checksum(canonical: bytes) -> str:
    return hashlib.sha256(canonical).hexdigest()
