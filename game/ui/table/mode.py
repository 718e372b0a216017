"""How a match, a lesson, a puzzle or a retried deal configures the table that they all share."""

from collections.abc import Callable, Sequence

from msgspec import Struct

from game.engine.actions import Move
from game.engine.cards import Cards
from game.engine.view import View
from game.storage.help_levels import Help
from game.ui.dialog import Answer
from game.ui.kit.canvas import Canvas


class Options(Struct, frozen=True, kw_only=True):
    """The settings by which a mode says what the table shows and allows right now."""

    heading: str
    subheading: str = ""
    status: str = ""
    """A line to show in place of the usual one about whose turn it is."""
    rejoin_notes: tuple[tuple[int, str], ...] = ()
    """Words for the seats that the deal has just put out of a pool."""
    help: Help
    is_contest: bool = False
    """Whether it is the kind of match, and not the player's settings, that limits the help."""
    is_exercise: bool = False
    """Whether this is a lesson or a puzzle, in which no move is confirmed or made in advance."""
    can_regroup: bool = True
    offers_to_skip_on: bool = False
    """Whether a drop's question also offers to go straight on to the next deal."""
    is_rated: bool = False
    """Whether the coach's help would keep this deal out of the player's rating."""
    hidden_buttons: frozenset[str] = frozenset()
    """The names of the buttons to leave out. "scores" also hides Discards and Cards I need."""
    review: Callable[[int], object] | None = None
    """Opens the review of the finished deal with that index, for the score sheet."""
    match_number: int | None = None
    """The number to show on the score sheet, if it may be shown."""
    highlighted: Cards = ()
    why_no_moves: str = ""
    """The reason for refusing every move now, or "" while moves are wanted."""
    pass_on: Answer | None = None
    """The button that hands the game to another person, in place of those for a move."""
    next_steps: Sequence[Answer] = ()
    """The buttons that replace those of a turn, such as Next deal. The first is the gold one."""


class TableMode:
    """What one use of the table adds to it. A subclass must define `options` and `open_menu`."""

    scenery = ""
    """The name of the picture behind the table, or "" for the one chosen in Settings."""

    def options(self) -> Options:
        raise NotImplementedError

    def open_menu(self) -> None:
        raise NotImplementedError

    def accepts(self, move: Move) -> bool:
        """Whether a legal move may go ahead. A lesson returns False for a wrong answer."""
        return True

    def on_move_made(self, before: View, move: Move) -> None:
        """Called once the player's move has been made."""

    def update(self) -> bool:
        """Called in each frame. Returns whether the table must be drawn again."""
        return False

    def draw_under_cards(self, ui: Canvas) -> None:
        """Draw what the mode adds to the table, beneath the player's hand."""

    def draw_over_cards(self, ui: Canvas) -> None:
        """Draw what the mode adds to the table, on top of everything."""
