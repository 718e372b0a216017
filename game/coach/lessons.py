"""The four lessons."""

from functools import cache

from game.coach.staging import worked_example, your_turn
from game.coach.tasks import Choose, Lesson, MakeGroup, MakeMove, Option, PointAtFlaw, Task
from game.engine.groups import Kind
from game.message import later


@cache
def lessons() -> tuple[Lesson, ...]:
    return (
        Lesson("groups", later("Groups"), later("Sequences, sets, jokers and aces"), _groups()),
        Lesson(
            "deal", later("A whole deal"), later("Draw, discard, declare and count"), _whole_deal()
        ),
        Lesson(
            "wrong", later("Spot the wrong declaration"), later("Four slips that cost 80"), _slips()
        ),
        Lesson("strategy", later("Strategy"), later("Seven habits of good players"), _strategy()),
    )


def _groups() -> tuple[Task, ...]:
    return (
        MakeGroup(
            stage=your_turn("4H 9S KD 5H JS KC 6H 7D 2C KH 8C JK 2D", "7C", "QD"),
            prompt=later(
                "You win by putting all 13 cards into groups. A pure sequence is three or more "
                "cards of one suit in a row. Drag 4♥ to New group, then drag 5♥ and 6♥ onto it."
            ),
            kind=Kind.PURE,
            holding="4H 5H 6H",
            praise=later("A pure sequence. Every winning hand needs one."),
        ),
        MakeGroup(
            prompt=later(
                "A set is three or four cards of one rank, with no suit twice. Make a set of "
                "kings. You can also click each card, then click New group."
            ),
            kind=Kind.SET,
            holding="KD KC KH",
            praise=later("A set. Cards in groups cost nothing: see your points fall."),
        ),
        MakeGroup(
            prompt=later(
                "The card in the purple frame is a seven, so all sevens are wild: they are "
                "jokers, and stand for any card. Make a sequence of 9♠ and J♠, with 7♦ for the ten."
            ),
            kind=Kind.IMPURE,
            holding="9S JS",
            praise=later(
                "A sequence with a joker is impure. It serves as your second sequence, but never "
                "as the pure one."
            ),
        ),
        MakeGroup(
            prompt=later(
                "A printed joker works just like a wild card, and jokers fill sets too. Complete a "
                "set of twos."
            ),
            kind=Kind.SET,
            holding="2C 2D",
            praise=later(
                "Only 8♣ is loose. To win, all 13 cards must be in groups, with two sequences, one "
                "of them pure."
            ),
        ),
        MakeGroup(
            stage=your_turn("6D AC QH 9S 4D 2H 3C KH JS 5D 2C AH 8C", "5S", "10D"),
            prompt=later(
                "A new hand, and now fives are wild. A wild card in its own place is just itself. "
                "Make a pure sequence in diamonds."
            ),
            kind=Kind.PURE,
            holding="4D 5D 6D",
            praise=later("5♦ stands for 5♦, so the sequence is pure."),
        ),
        MakeGroup(
            prompt=later(
                "An ace can be low, before the two. Make a sequence that starts with an ace."
            ),
            kind=Kind.PURE,
            holding="AC 2C 3C",
            praise=later("Ace, two, three."),
        ),
        MakeGroup(
            prompt=later("An ace can also be high, after the king. Make a sequence with A♥."),
            kind=Kind.PURE,
            holding="QH KH AH",
            praise=later(
                "Queen, king, ace. No sequence wraps round, so K♥ A♥ 2♥ would be no group."
            ),
        ),
    )


def _whole_deal() -> tuple[Task, ...]:
    return (
        MakeMove(
            stage=worked_example(),
            prompt=later(
                "Sevens are wild, and Ada plays first. A turn is a draw, then a discard. When she "
                "throws K♥, take it: click the open pile, or drag the card into your hand."
            ),
            right=("open",),
            wrong={"drop": later("This hand is far too good to drop. Take K♥.")},
            otherwise=later(
                "The closed deck is a gamble. K♥ on the open pile surely completes a set."
            ),
        ),
        MakeGroup(prompt=later("Put K♥ with the other kings."), kind=Kind.SET, holding="KD KC KH"),
        Choose(
            prompt=later(
                "Three groups are made. Suppose you put A♦ face down and declared now, with 2♣ 3♣ "
                "8♥ in no group. What would it cost?"
            ),
            options=(
                Option(
                    "nothing",
                    later("Nothing"),
                    later("Only a hand with all 13 cards in groups wins."),
                ),
                Option(
                    "13-points",
                    later("13 points"),
                    later(
                        "13 is what you pay if someone else declares. Your own wrong declaration "
                        "costs far more."
                    ),
                ),
                Option("80-points", later("80 points")),
            ),
            praise=later("A wrong declaration costs 80 and puts you out of the deal. Wait a turn."),
        ),
        MakeMove(
            prompt=later(
                "End your turn with a discard. Drag the useless card that costs most to the open "
                "pile."
            ),
            right=("discard AD",),
            wrong={"discard 8H": later("8♥ is useless too, but an ace costs 10.")},
            otherwise=later("That card is in a group, or nearly. Look at A♦ and 8♥."),
        ),
        MakeMove(
            prompt=later(
                "Bo and Ada take their turns. Neither throws a card you need, so on your turn draw "
                "from the closed deck."
            ),
            right=("closed",),
            wrong={"drop": later("You are one card from winning. Draw from the closed deck.")},
            otherwise=later("5♦ joins none of your cards. Try the closed deck."),
        ),
        MakeGroup(prompt=later("4♣! Put it where it belongs."), kind=Kind.PURE, holding="2C 3C 4C"),
        MakeMove(
            prompt=later(
                "Thirteen cards are in groups, and one is left over. Drag that one to the Declare "
                "slot."
            ),
            right=("declare 8H",),
            otherwise=later(
                "A discard would let the others play on. Drag 8♥ to Declare, and win now."
            ),
            praise=later("Valid: you score 0. Now the others count their cards."),
            shows_count=True,
        ),
        Choose(
            prompt=later(
                "Ada paid 23, for her loose cards alone. Bo had two sets, yet paid 80. Why?"
            ),
            options=(
                Option(
                    "sets-never-count",
                    later("Sets never count"),
                    later("Ada's set of sixes was free. What had she that Bo lacked?"),
                ),
                Option("no-pure-sequence", later("Bo had no pure sequence")),
                Option(
                    "held-a-joker",
                    later("Bo held a joker"),
                    later("A joker costs nothing. What had Ada that Bo lacked?"),
                ),
            ),
            praise=later("Without a pure sequence every card counts: 96, capped at 80."),
        ),
    )


def _slips() -> tuple[Task, ...]:
    return (
        Choose(
            stage=your_turn("4H 5H 6H 7H | KS KD KC | 8S 8D 8C | 2S 2H 2D", "JC", "9D"),
            hides_verdicts=True,
            prompt=later("Jacks are wild. Every card is in a group. May this hand be declared?"),
            options=(
                Option(
                    "valid",
                    later("Yes, it is valid"),
                    later("It counts no points, but that is not enough. Count the sequences."),
                ),
                Option(
                    "no-pure-sequence",
                    later("No: no pure sequence"),
                    later("4♥ 5♥ 6♥ 7♥ is pure. Look at the other three groups."),
                ),
                Option("one-sequence", later("No: only one sequence")),
            ),
            praise=later(
                "Three sets and one sequence is the commonest slip. You need two sequences."
            ),
        ),
        Choose(
            stage=your_turn("4H JK 6H | 9S 10S JD QS | 3D 3C 3S | AH AC AD", "JC", "8D"),
            hides_verdicts=True,
            prompt=later("Jacks are wild. This hand has two sequences. May it be declared?"),
            options=(
                Option(
                    "valid",
                    later("Yes, it is valid"),
                    later("Look closely at the jack among the spades."),
                ),
                Option("no-pure-sequence", later("No: no pure sequence")),
                Option(
                    "no-set-of-aces",
                    later("No: aces make no set"),
                    later("Aces make a set like any rank. Look at the sequences."),
                ),
            ),
            praise=later("J♦ is a joker standing for J♠, so both sequences are impure."),
        ),
        PointAtFlaw(
            stage=your_turn("5D 6D 7D 8D | QH KH AH | KC AC 2C | 9S 9H JK", "4S", "JD"),
            hides_verdicts=True,
            prompt=later("This declaration is wrong. Click a card in the group that spoils it."),
            praise=later("K♣ A♣ 2♣ wraps round the ace. An ace is high or low, never both."),
        ),
        PointAtFlaw(
            stage=your_turn("AS 2S 3S | 8S 8D 8S | 9C 10C 4H QC | 6H 6D 6C", "4S", "JD"),
            hides_verdicts=True,
            prompt=later(
                "Fours are wild. This declaration is wrong. Click a card in the group that spoils "
                "it."
            ),
            praise=later("8♠ stands twice. The suits of a set must all differ."),
        ),
        MakeMove(
            stage=your_turn("3H 4H 5H 6H | 9C 10C JC | 8S 8D 8S 8H | 6S 6D JK", "2S", "KD", "8S"),
            hides_verdicts=True,
            prompt=later(
                "Now get one right. You have drawn, and can win. Drag the card that must go to the "
                "Declare slot."
            ),
            right=("declare 8S",),
            otherwise=later(
                "Do not discard: this hand can be declared. Which group has a card too many?"
            ),
            praise=later("Valid: two pure sequences and two sets."),
        ),
    )


def _strategy() -> tuple[Task, ...]:
    return (
        MakeGroup(
            stage=your_turn("7H 7S 7C | QS QD QC | 5H 6H | 9D JK JD | 2C KH", "4S", "AD"),
            prompt=later(
                "The pure sequence comes first. Three groups are made here, and yet every card "
                "counts. Break one up to make a pure sequence."
            ),
            kind=Kind.PURE,
            holding="5H 6H 7H",
            praise=later("One set is gone, but now the other groups count."),
        ),
        MakeGroup(
            stage=your_turn("4S 5S 6S JK | JD KD | 8H 8C 8D | 2C 3C | 10H AS", "7C", "5D"),
            prompt=later(
                "Never waste a joker. This one sits in a sequence that is complete without it, and "
                "spoils it too. Move it to where it saves the most points."
            ),
            kind=Kind.IMPURE,
            holding="JD KD",
            praise=later(
                "A pure sequence, a second sequence, and 20 points saved by the joker alone."
            ),
        ),
        MakeMove(
            stage=your_turn(
                "4H 5H 6H | 8C 9C JK | 2S 2D | 6D 7D | 5S 6S | 3C KS", "JD", "AH", "3C"
            ),
            prompt=later(
                "Shed heavy cards. If someone declares, you pay for every loose card. Discard the "
                "one that is useless and costs most."
            ),
            right=("discard KS",),
            wrong={"discard 3C": later("3♣ is useless too, but it costs only 3.")},
            otherwise=later("That card is in a group, or one card from it. Look at the last two."),
            praise=later(
                "Aces, kings, queens and jacks cost 10 each. Alone, they should go early."
            ),
        ),
        MakeMove(
            stage=your_turn(
                "AS 2S 3S | 10H JH QH | KS KC KH | 2H 3H | 2C | 6D 8C", "4C", "7D", "6D", "QC"
            ),
            prompt=later(
                "Watch the open pile. Ada took 7♦: it shows under her name. You have no use for 6♦ "
                "or 8♣. Discard the one that is less likely to help her."
            ),
            right=("discard 8C",),
            wrong={
                "discard 6D": later(
                    "6♦ lies next to the 7♦ that Ada took. It could give her a run."
                )
            },
            otherwise=later("Choose between 6♦ and 8♣."),
            praise=later(
                "Whoever takes a card wants its neighbours and its rank. Hold those back."
            ),
        ),
        MakeMove(
            stage=your_turn(
                "3S 4S 5S | 10H 10S 10D | QC QH JK | 7C 8C | AD 2D | 6S", "KH", "JD", "6S"
            ),
            prompt=later(
                "Keep middle cards. 6♠ extends your sequence, so one of the two pairs must be "
                "broken. Discard from the pair that is harder to complete."
            ),
            right=("discard AD", "discard 2D"),
            wrong=dict.fromkeys(
                ("discard 7C", "discard 8C"),
                later("7♣ 8♣ is completed by 6♣ or 9♣; A♦ 2♦ by 3♦ alone."),
            ),
            otherwise=later("Choose between 7♣ 8♣ and A♦ 2♦."),
            praise=later(
                "Middle cards can grow at both ends, so twice as many cards complete them."
            ),
        ),
        MakeMove(
            stage=your_turn(
                "2H 3H 4H 5H | 5C 6C 7C 8C | 3D 3S 3C | 9S JS JH", "KD", "10S", "JH", "AD"
            ),
            prompt=later(
                "Change your plan. You were waiting for 10♠ between 9♠ and J♠, but Ada took one. "
                "Now you have drawn J♥. Discard for the best chance."
            ),
            right=("discard 9S",),
            wrong={
                "discard JH": later("Only one 10♠ is left. Count the jacks that would make a set.")
            },
            otherwise=later("Choose among 9♠, J♠ and J♥."),
            praise=later("Four unseen jacks complete J♠ J♥, where only one ten completed 9♠ J♠."),
        ),
        MakeMove(
            stage=your_turn("AS 5S 9S | 2H 7H QH QH | 3C 10C KC | 4D JD JD", "6C", "8C"),
            prompt=later(
                "Know when to drop. This hand has no joker, no pure sequence and hardly two cards "
                "that go together. Take the cheapest way out."
            ),
            right=("drop",),
            otherwise=later(
                "Played out, such a hand usually loses, and often pays 80. Drop is at the bottom "
                "left."
            ),
            praise=later(
                "A first drop costs 20. In a pool, check your total first: on 81 or more it puts "
                "you out."
            ),
        ),
    )
