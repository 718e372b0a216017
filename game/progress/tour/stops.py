"""The Tour's stops and their matches. `python -m tools.tour` measures how hard each is."""

from typing import NamedTuple

from game.engine.rules import CLASSIC, CLUB, HOME, Format, Rules
from game.message import Message, later
from game.progress.tour.goals import TOP_TWO, WIN, Goal, GoalKind

POINTS_DEALS = 4
"""How many deals a Tour match of Points lasts, since that format has no end of its own."""


class Round(NamedTuple):
    id: str
    """The round's id is stored in saved matches, so it must never change."""
    name: Message
    format: Format
    rules: Rules
    rivals: tuple[str, ...]
    """The ids of the opponents. The first of them speaks the greeting."""
    goals: tuple[Goal, Goal, Goal]
    """The goals for the three stars: the finishing place needed, then two for good play."""
    greeting: Message
    introduction: Message
    """A sentence that tells the player the round's format and rules."""
    introduced: tuple[str, ...] = ()
    """The fields of Rules that the introduction explains, so the greeting need not repeat them."""


class Stop(NamedTuple):
    id: str
    """The stop's id, which also names its picture, its scenery and its card back."""
    name: Message
    hosts: tuple[str, ...]
    praise: Message
    comfort: Message
    farewell: Message
    rounds: tuple[Round, Round, Round]


_VERANDAH = Stop(
    "verandah",
    later("The Verandah"),
    ("gopal", "hema"),
    later("Well played, child. Have some more tea."),
    later("The cards were unkind. Sit, sit. We have all afternoon."),
    later("You have outgrown our verandah. Take the night train, and write to us."),
    (
        Round(
            "verandah-1",
            later("A hand before tea"),
            Format.DEALS_2,
            CLASSIC,
            ("gopal",),
            (WIN, Goal(GoalKind.ALWAYS_PURE), Goal(GoalKind.WINS, 2)),
            later("Come in out of the sun. Forty years I have played on this verandah."),
            later(
                "Two deals, with no dropping. You each start with 160 chips, and the loser pays "
                "the winner a chip for each point. So here, the higher score wins."
            ),
            ("dropping",),
        ),
        Round(
            "verandah-2",
            later("Hema joins in"),
            Format.DEALS_3,
            CLASSIC,
            ("hema", "gopal"),
            (TOP_TWO, Goal(GoalKind.WINS, 2), Goal(GoalKind.SMALL_LOSSES, 30)),
            later("Homework is done! Deal me in. I am very good at sets."),
            later("Three deals at a table of three, where a poor hand can be dropped."),
        ),
        Round(
            "verandah-3",
            later("Last one in"),
            Format.POOL_101,
            CLASSIC,
            ("hema",),
            (WIN, Goal(GoalKind.ALWAYS_PURE), Goal(GoalKind.QUICK_WIN, 7)),
            later("Grandfather is asleep. Now we play a proper pool."),
            later("A pool: points add up, and whoever reaches 101 is out."),
        ),
    ),
)
_TRAIN = Stop(
    "train",
    later("The Night Train"),
    ("bo", "dev"),
    later("Ha! I did not see that coming. Good hand."),
    later("It is a long night. Shuffle up again."),
    later("This is your stop. Ask at the jetty for Chitra's boat."),
    (
        Round(
            "train-1",
            later("Before the lights go out"),
            Format.POINTS,
            CLASSIC,
            ("bo",),
            (WIN, Goal(GoalKind.BIG_WIN, 50), Goal(GoalKind.WINS, 3)),
            later("A suitcase makes a fine table. I warn you, I never drop."),
            later("Points: each deal is settled by itself. Be ahead after four deals."),
        ),
        Round(
            "train-2",
            later("Dev's rules"),
            Format.POOL_101,
            Rules(closed_joker=True),
            ("dev",),
            (WIN, Goal(GoalKind.FIRST_LOOKS, 2), Goal(GoalKind.SMALL_LOSSES, 40)),
            later("At my house nobody gets to see the joker for free."),
            later("The joker lies face down, and you see it once you hold a pure sequence."),
            ("closed_joker",),
        ),
        Round(
            "train-3",
            later("The last stop"),
            Format.POOL_101,
            CLASSIC,
            ("bo", "dev", "gopal"),
            (TOP_TWO, Goal(GoalKind.WINS_RUNNING), Goal(GoalKind.ALWAYS_PURE)),
            later("Look who was in the next carriage! Four of us, then."),
            later("A pool of four. Someone declares sooner here, so keep your points low."),
        ),
    ),
)
_HOUSEBOAT = Stop(
    "houseboat",
    later("The Houseboat"),
    ("chitra", "farid"),
    later("Patient and neat. That is how it is done."),
    later("The river is in no hurry, and nor are we."),
    later("We have nothing left to teach you. Farid will sign you in at his club."),
    (
        Round(
            "houseboat-1",
            later("Three of a kind"),
            Format.DEALS_3,
            Rules(decks=3, tanala=True),
            ("farid",),
            (WIN, Goal(GoalKind.SMALL_LOSSES, 30), Goal(GoalKind.QUICK_WIN, 6)),
            later("I found a third deck in the galley. It would be a waste not to use it."),
            later("With three decks, three identical cards are a tanala: a pure sequence."),
            ("decks", "tanala"),
        ),
        Round(
            "houseboat-2",
            later("As we play at home"),
            Format.pool(121),
            HOME,
            ("chitra",),
            (WIN, Goal(GoalKind.FIRST_LOOKS, 3), Goal(GoalKind.ALWAYS_PURE)),
            later("My mother's rules, and my mother's limit. Do not ask me why 121."),
            later("Home rules: a closed joker, and no throwing back the card that you took."),
            ("closed_joker", "no_throw_back"),
        ),
        Round(
            "houseboat-3",
            later("Lamps on the water"),
            Format.POOL_101,
            Rules(rejoining=True),
            ("chitra", "farid", "dev"),
            (TOP_TWO, Goal(GoalKind.WINS, 2), Goal(GoalKind.SMALL_LOSSES, 40)),
            later("Whoever falls overboard may climb back. Once."),
            later("A player who is out may rejoin once, while nobody is near the limit."),
            ("rejoining",),
        ),
    ),
)
_CLUB = Stop(
    "club",
    later("The Pink City Club"),
    ("ada", "farid"),
    later("I watched every card, and still you did it. Bravo."),
    later("You told me a little too much with your discards."),
    later("The committee is impressed. Esha expects you for Diwali."),
    (
        Round(
            "club-1",
            later("The members' table"),
            Format.DEALS_3,
            CLUB,
            ("ada",),
            (WIN, Goal(GoalKind.ALWAYS_PURE), Goal(GoalKind.WINS, 3)),
            later("Welcome to the club. We are strict here, and proud of it."),
            later("Club rules: hands are judged as you group them, and a thrown joker is dead."),
            ("judged_as_grouped", "discarded_joker_is_dead"),
        ),
        Round(
            "club-2",
            later("Afternoon stakes"),
            Format.POINTS,
            CLUB,
            ("farid", "ada"),
            (WIN, Goal(GoalKind.SMALL_LOSSES, 30), Goal(GoalKind.BIG_WIN, 70)),
            later("Small losses, my friend. That is the whole of my secret."),
            later("Four deals of Points. Under Club rules, sets are free only with two sequences."),
            ("sets_need_two_sequences",),
        ),
        Round(
            "club-3",
            later("The club cup"),
            Format.POOL_201,
            CLUB,
            ("ada",),
            (WIN, Goal(GoalKind.WINS_RUNNING), Goal(GoalKind.QUICK_WIN, 4)),
            later("I have held this cup for six years. Do try."),
            later("A long pool, to 201, in which a drop costs 25, or 50 after your first draw."),
            ("dropping",),
        ),
    ),
)
_DIWALI = Stop(
    "diwali",
    later("Diwali Night"),
    ("esha", "jas"),
    later("Now that deserves a rocket. Have a sweet!"),
    later("Nobody goes home early on Diwali. Again?"),
    later("A letter has come for you from the palace. Meera does not invite just anyone."),
    (
        Round(
            "diwali-1",
            later("The whole family"),
            Format.POOL_101,
            Rules(decks=3, jokers_per_deck=2),
            ("esha", "jas", "chitra", "bo", "hema"),
            (TOP_TWO, Goal(GoalKind.BIG_WIN, 150), Goal(GoalKind.ALWAYS_PURE)),
            later("Everyone has come! Find a cushion, and mind the lamps."),
            later("Six seats, three decks and six printed jokers: deals end quickly."),
            ("decks", "jokers_per_deck"),
        ),
        Round(
            "diwali-2",
            later("Auntie's rule"),
            Format.DEALS_3,
            Rules(all_need_two_sequences=True, wild_in_pure=False),
            ("esha", "jas"),
            (WIN, Goal(GoalKind.SMALL_LOSSES, 40), Goal(GoalKind.WINS_RUNNING)),
            later("Auntie says that one sequence is no better than none. We do not argue."),
            later("Nothing is free without two sequences, and a pure one holds no wild card."),
            ("all_need_two_sequences", "wild_in_pure"),
        ),
        Round(
            "diwali-3",
            later("Till the lamps burn down"),
            Format.DEALS_6,
            CLASSIC,
            ("jas",),
            (WIN, Goal(GoalKind.WINS, 4), Goal(GoalKind.SMALL_LOSSES, 40)),
            later("The others are asleep. Six deals, you and I. I shall be counting."),
            later("Six deals between two, with no dropping: every hand is played out."),
            ("dropping",),
        ),
    ),
)
_PALACE = Stop(
    "palace",
    later("The Championship"),
    ("meera",),
    later("Yes. You belong in this hall."),
    later("Everyone here has lost at this table. The good ones came back."),
    later("The hall is yours, champion. I shall want it back next year."),
    (
        Round(
            "palace-1",
            later("The heats"),
            Format.POOL_101,
            CLUB,
            ("meera", "jas", "esha", "ada", "chitra"),
            (TOP_TWO, Goal(GoalKind.WINS, 3), Goal(GoalKind.SMALL_LOSSES, 40)),
            later("Six came, and two go through. Let us see what the road has taught you."),
            later("A pool of six under Club rules, with one rejoin each."),
            ("rejoining",),
        ),
        Round(
            "palace-2",
            later("The semi-final"),
            Format.DEALS_6,
            CLUB,
            ("jas", "meera"),
            (WIN, Goal(GoalKind.ALWAYS_PURE), Goal(GoalKind.QUICK_WIN, 3)),
            later("We meet again. She has not lost a semi-final in nine years."),
            later("Six deals at a table of three, under Club rules."),
        ),
        Round(
            "palace-3",
            later("The final"),
            Format.POOL_201,
            CLASSIC,
            ("meera",),
            (WIN, Goal(GoalKind.WINS_RUNNING), Goal(GoalKind.SMALL_LOSSES, 50)),
            later("No tricks tonight: the plain game, and long enough for luck to tire."),
            later("Pool 201 under Classic rules, against the champion."),
        ),
    ),
)

STOPS = (_VERANDAH, _TRAIN, _HOUSEBOAT, _CLUB, _DIWALI, _PALACE)
ROUNDS = tuple(round for stop in STOPS for round in stop.rounds)
