"""The three levels of help. Each is a value for every one of the settings that give help."""

from msgspec import Struct
from msgspec.structs import asdict, replace

from game.storage.settings import GoldDeclare, Settings


class Help(Struct, frozen=True, kw_only=True):
    """The help that a table gives. Each field is the setting of the same name."""

    group_labels: bool = False
    hand_summary: bool = False
    """Whether the two requirements and the points in hand are shown."""
    tips: bool = False
    points_out: bool = False
    """Whether the table tells of a pure sequence or a win that the player has not laid out."""
    gold_declare: GoldDeclare = "never"
    guard_declaration: bool = False
    guard_joker: bool = False
    guard_missed_win: bool = False
    guard_show: bool = False
    aids: bool = False
    """Whether Arrange, Hint, Cards I need and the tutor may be used."""
    rivals_cards: bool = False
    """Whether the table remembers what each rival took, and lists the discards."""


UNAIDED = Help()
REGULAR = Help(
    group_labels=True,
    hand_summary=True,
    gold_declare="laid",
    guard_declaration=True,
    guard_joker=True,
    aids=True,
    rivals_cards=True,
)
GUIDED = replace(
    REGULAR,
    tips=True,
    points_out=True,
    gold_declare="cards",
    guard_missed_win=True,
    guard_show=True,
)
HELP_LEVELS = {"guided": GUIDED, "regular": REGULAR, "unaided": UNAIDED}


def help_in(settings: Settings) -> Help:
    return Help(**{name: getattr(settings, name) for name in Help.__struct_fields__})


def level_of(help: Help) -> str:
    """The name of the level that gives just this help, or "" for the player's own mix."""
    return next((name for name, level in HELP_LEVELS.items() if level == help), "")


def contest_help(help: Help) -> Help:
    """The help that is left where results are compared: at most Regular, without its aids."""
    most = replace(REGULAR, aids=False)
    barred = {name: False for name, is_allowed in asdict(most).items() if not is_allowed}
    gold = "never" if help.gold_declare == "never" else most.gold_declare
    return replace(help, gold_declare=gold, **barred)
