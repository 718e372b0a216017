import pytest
from msgspec.structs import asdict

from game.coach.advice import hint
from game.coach.practice.staging import EXPERTS, Stock, worked_example, your_turn
from game.engine.actions import Draw, Drop, Pile
from game.engine.match import view_of
from game.engine.rules import CLUB, HOME
from game.play.seating import new_saved_match
from game.progress.daily import new_daily_match, today
from game.storage.help_levels import GUIDED, REGULAR, UNAIDED, contest_help, help_in, level_of
from game.storage.settings import Settings, Setup
from game.ui.launch import greet_a_newcomer
from game.ui.screens.navigation import take_seat
from game.ui.table.tips import TIMES_GIVEN
from tools.samples.matches import first_to_reach

THREE_GROUPS = "4H 5H 6H | 9S 10S JS QS | 2C 3C 4C"
LAID_WIN = your_turn(f"{THREE_GROUPS} | KD KC KH | 8D", "7C", "JD", "KH")
UNLAID_WIN = your_turn(f"{THREE_GROUPS} | KD KC | 8D KH", "7C", "JD", "KH")
NEW_PURE = your_turn("5S 7S 8S KS | 2H 9H QH | 3C 5C JC | KD 9D 2D | 6S", "4D", "JD", "6S")
TOOLS = "sort", "arrange", "undo", "hint", "declare", "discard", "drop", "outs", "discards"


def sit(game, stage, help):
    game.app.change_settings(**asdict(help))
    game.stage(stage)


def has_won(game):
    return game.live.match.deal.winner == 0


def test_a_player_who_already_has_settings_keeps_the_help_that_they_had():
    assert level_of(help_in(Settings())) == "guided"
    assert level_of(help_in(Settings(guard_joker=False))) == ""


@pytest.mark.parametrize(
    ("help", "stage", "is_gold"),
    [
        (GUIDED, LAID_WIN, True),
        (GUIDED, UNLAID_WIN, True),
        (REGULAR, LAID_WIN, True),
        (REGULAR, UNLAID_WIN, False),
        (UNAIDED, LAID_WIN, False),
    ],
)
def test_declare_finds_the_spare_card_only_when_it_is_gold(game, help, stage, is_gold):
    sit(game, stage, help)
    assert ("press Declare" in game.text) == is_gold
    game.button("declare")
    assert has_won(game) == is_gold


@pytest.mark.parametrize("help", [GUIDED, REGULAR, UNAIDED])
def test_the_rules_judge_a_declaration_the_same_at_every_level(game, help):
    sit(game, UNLAID_WIN, help)
    game.drag(game.spot("8D"), game.table.layout.slot.center)
    assert ("These groups do not win" in game.text) == (help == REGULAR)
    if help == REGULAR:
        game.button("go-on")
    assert has_won(game)


def test_under_club_rules_a_gold_declare_lays_the_win_out(game):
    stock = Stock(CLUB)
    groups = stock.take_groups(f"{THREE_GROUPS} | KD KC | 8D KH")
    *dealt, drawn = (card for group in groups for card in group)
    players, table = LAID_WIN.record.players, [*stock.take("7C JD"), drawn]
    game.sit(stock.record(players, (dealt, ()), table, moves=[Draw(Pile.CLOSED)]), groups, ())
    game.button("declare")
    assert has_won(game) and game.hand.startswith(THREE_GROUPS)


def test_declare_keeps_a_finished_set_though_one_of_its_cards_is_raised(game):
    laid = "8S 8H 8D 8C | 4H 5H 6H | 9C 10C JK | QS QH | 2D 7D"
    game.stage(your_turn(laid, "7C", "JD", "8C"))
    game.click(game.spot("8C"))
    game.button("declare")
    assert has_won(game) and game.hand.startswith("8S 8H 8D 8C | 4H 5H 6H")


@pytest.mark.parametrize(
    ("second", "lack"), [("3H JK 5H", "Not every card is in"), ("3H 9D 5H", "no second sequence")]
)
def test_the_guard_names_what_the_ticks_say_is_lacking(game, second, lack):
    laid = f"10C JC QC | {second} | KS KH KD | AS AD 6C 8S | 2D"
    game.stage(your_turn(laid, "7C", "JD", "2D"))
    game.drag(game.spot("2D"), game.table.layout.slot.center)
    assert lack in game.text


@pytest.mark.parametrize("help", [GUIDED, REGULAR])
def test_only_guided_asks_before_a_win_is_thrown_away(game, help):
    sit(game, UNLAID_WIN, help)
    game.drag(game.spot("8D"), game.table.layout.open.center)
    assert ("You can declare now" in game.text) == (help == GUIDED)


@pytest.mark.parametrize("help", [GUIDED, REGULAR])
def test_only_guided_points_out_a_pure_sequence_on_the_draw_that_makes_it(game, help):
    sit(game, NEW_PURE, help)
    assert ("You hold a pure sequence: 5♠ 6♠ 7♠ 8♠" in game.text) == (help == GUIDED)
    assert ("adopt" in game.controls) == (help == GUIDED)
    if help == GUIDED:
        game.button("adopt")
        assert game.hand == "5S 6S 7S 8S | KS | 2H 9H QH | 3C 5C JC | KD 9D 2D"
        assert "adopt" not in game.controls


@pytest.mark.parametrize(("kings", "is_shown"), [("KD KC KH", False), ("KD | KC KH", True)])
def test_a_hint_shows_a_group_that_the_player_has_not_made(game, kings, is_shown):
    sit(
        game,
        your_turn(f"4H 5H 6H | 9S 10S JS | {kings} | 2C 3C | 4D 5D QD", "7C", "JD", "5D"),
        REGULAR,
    )
    game.go("hint", "go-on")
    game.settle()
    assert "Throw Q♦" in game.text and ("adopt" in game.controls) == is_shown
    game.key("y")
    assert len(game.state.reading.finished) == 3 and "Throw Q♦" in game.text


def test_a_hint_throws_the_twin_that_is_in_no_group(game):
    game.stage(your_turn("KD | 4H 5H 6H | 9S 10S JS | KS KH KD | 2C 3C | 4D 5D", "7C", "JD", "5D"))
    game.button("hint")
    game.settle()
    assert game.state.chosen == game.live.hand.groups[0] and "adopt" not in game.controls


def test_cards_i_need_lists_cards_even_when_no_group_is_one_short(game):
    game.stage(your_turn("4H 5H 6H | 9S 10S JS QS | KS KH KD KC | 2C 8D", "7C", "JD"))
    game.button("outs")
    game.settle()
    assert "2 cards from winning" in game.text and "Any of these helps" in game.text


def test_unaided_shows_no_verdict_and_dims_the_aids_where_they_were(example):
    example.wait_for_turn()
    places = {name: example.controls[name].rect for name in TOOLS}
    example.app.change_settings(**asdict(UNAIDED), outs_panel=True, tutor=True)
    example.settle()
    assert {name: example.controls[name].rect for name in TOOLS} == places
    assert not any(word in example.text for word in ("sequence", "Loose", "in hand", "winning"))
    hand = example.hand
    for name in ("arrange", "hint", "outs", "discards"):
        example.button(name)
        assert example.controls[name].is_disabled and "see Help in Settings" in example.text
    assert (example.hand, example.live.is_helped) == (hand, False)


@pytest.mark.parametrize("help", [REGULAR, UNAIDED])
def test_unaided_shows_only_a_rivals_last_discard(game, help):
    sit(
        game, your_turn("4H 5H 6H 9S 10S JS QS KS KH KD KC 2C 8D", "7C", "JD", ada_threw="3S"), help
    )
    assert "threw" in game.text and ("holds" in game.text) == (help == REGULAR)


def test_a_daily_deal_is_at_most_regular_without_its_aids_and_no_button_moves(example):
    places = {name: example.controls[name].rect for name in TOOLS}
    take_seat(example.app, new_daily_match(today(), "You"))
    example.key("escape")
    example.wait(1)
    assert {name: example.controls[name].rect for name in TOOLS} == places
    help = example.state.help
    assert (help.gold_declare, help.aids, help.points_out, help.guard_missed_win) == (
        "laid",
        0,
        0,
        0,
    )
    assert help.group_labels and contest_help(UNAIDED) == UNAIDED
    example.button("arrange")
    assert "Others play the same cards" in example.text


@pytest.mark.parametrize(("help", "times"), [(GUIDED, TIMES_GIVEN), (REGULAR, 0)])
def test_a_tip_is_given_a_few_times_and_then_never_again(game, help, times):
    given = 0
    for _ in range(TIMES_GIVEN + 1):
        sit(game, NEW_PURE, help)
        game.key("a")
        given += "Every winning hand needs one" in game.text
    assert given == times


def test_the_closed_joker_turns_over_with_the_sequence_that_earned_it(game):
    stock = Stock(HOME)
    groups = stock.take_groups("5S 7S KS | 2H 9H QH | 3C 5C JC | KD 9D 2D 4D | 6S")
    *dealt, drawn = (card for group in groups for card in group)
    players, table = worked_example().record.players[:2], [*stock.take("10C JD"), drawn]
    game.sit(stock.record(players, (dealt, ()), table, moves=[Draw(Pile.CLOSED)]), groups, ())
    game.drag(game.spot("KS"), game.table.layout.open.center)
    assert "Your pure sequence 5♠ 6♠ 7♠ shows you the joker: Tens wild" in game.text
    assert sorted(map(str, game.state.highlighted)) == ["5S", "6S", "7S"]


@pytest.mark.parametrize(("answer", "level"), [("a-little", "guided"), ("i-play", "regular")])
def test_the_first_launch_sets_the_level_by_whether_the_player_knows_rummy(game, answer, level):
    greet_a_newcomer(game.app)
    game.key("return")
    game.button(answer)
    assert level_of(help_in(game.app.settings)) == level


def test_one_who_knows_rummy_chooses_rivals_and_where_the_tour_begins(game):
    greet_a_newcomer(game.app)
    game.key("return")
    for name in ("i-play", "rivals-master", "tour-start-2", "done"):
        game.button(name)
    game.settle()
    assert game.app.settings.setup.opponents == ("jas", "meera") and "The Houseboat" in game.text
    game.button("tour")
    game.settle()
    assert "houseboat-1" in game.controls and "houseboat-2" not in game.controls
    game.button("verandah")
    assert "verandah-3" in game.controls


@pytest.mark.parametrize(
    ("at_first", "later", "counts"),
    [(UNAIDED, UNAIDED, True), (UNAIDED, REGULAR, False), (REGULAR, UNAIDED, False)],
)
def test_a_match_is_unaided_only_if_help_was_never_on(game, at_first, later, counts):
    game.app.change_settings(**asdict(at_first))
    take_seat(game.app, new_saved_match(Setup(), "You", 1000, 18))
    for help in (later, UNAIDED):
        game.app.change_settings(**asdict(help))
        game.wait(0.1)
    assert game.live.recorder.saved.unaided == counts


def test_at_regular_a_spare_card_that_spoils_a_group_must_be_singled_out(game):
    sit(
        game,
        your_turn("4S 6S 7S 8S | 4H 5H 6H | KD KC KH KS | 2C 3C 4C", "9C", "JD", "4C"),
        REGULAR,
    )
    assert "press Declare" not in game.text
    game.click(game.spot("4S"))
    assert "With 4♠ face down, your groups win" in game.text


@pytest.mark.parametrize(("share", "declares"), [(0.15, False), (0.5, True)])
def test_a_discard_that_overshoots_the_open_pile_is_no_declaration(game, share, declares):
    sit(game, NEW_PURE, UNAIDED)
    slot = game.table.layout.slot
    game.drag(game.spot("6S"), (slot.left + share * slot.w, slot.centery))
    assert game.live.deal_over == declares != ("or on Declare to declare" in game.text)


def test_a_click_on_a_label_leaves_the_card_that_the_hint_raised_where_it_is(game):
    game.stage(NEW_PURE)
    game.key("a")
    game.button("hint")
    game.settle()
    hand, zone = game.hand, game.state.hand_layout(game.table.layout).zones[0]
    game.click(zone.label.center)
    assert (game.hand, game.state.chosen) == (hand, game.live.hand.groups[0])


def test_groups_that_need_the_open_card_are_adopted_by_taking_it(game):
    game.stage(your_turn("JS QS KS | AH 2H 3H | 7D JK 9D | 5H 7H | 3D 8C", "JC", "4H"))
    game.button("hint")
    game.settle()
    assert "Take 4♥ and group like this" in game.text
    game.button("adopt")
    assert game.hand == "JS QS KS | AH 2H 3H 4H 5H | 7D JK 9D | 7H | 3D 8C"


def test_the_hint_and_cards_i_need_take_turns(game):
    game.stage(your_turn("JS QS KS | AH 2H 3H | 7D JK 9D | 5H 7H | 3D 8C", "JC", "4H"))
    for name, is_listed in (("outs", True), ("hint", False), ("outs", True)):
        game.button(name)
        game.settle()
        assert ("Any of these helps" in game.text, "Hide the list" in game.text) == (
            is_listed,
            is_listed,
        )
        assert (game.state.advice is None) == is_listed


@pytest.mark.parametrize(("rest", "is_said"), [("2C 2S 2H", True), ("2C 3C 4C", False)])
def test_a_run_of_six_says_when_it_counts_as_two(game, rest, is_said):
    game.stage(your_turn(f"8D 9D 10D JD QD KD | {rest} | 5S 9H KC AH", "7C", "3D"))
    assert ("counts as two" in game.text) == is_said


def test_a_win_that_splits_a_laid_run_is_shown_with_the_hint(game):
    game.stage(your_turn("5S 5H 5C | 8D 9D 10D JD QD KD | 6S 6D 6C | 4D JD", "3H", "9D", "JD"))
    game.button("hint")
    game.settle()
    game.button("adopt")
    assert game.state.reading.spare_cards


def test_cards_i_need_is_opened_for_one_deal_and_costs_no_other_its_rating(game):
    game.stage(NEW_PURE)
    game.button("outs")
    game.settle()
    assert game.live.is_helped
    game.stage(NEW_PURE)
    game.settle()
    assert not game.live.is_helped and "Cards I need" in game.text


def test_cards_i_need_lists_every_way_to_a_pure_sequence_that_fits(game):
    game.stage(your_turn("6H 6S 6C | 8H 10H | 2S QS | 3D KD 9D | 2C JC KH", "AC", "5D"))
    game.button("outs")
    game.settle()
    assert {"7H", "9H"} <= {*map(str, game.state.outs.first)}
    assert "6D" in map(str, game.state.outs.others) and "For a pure sequence" in game.text


def test_cards_i_need_counts_a_joker_for_the_second_sequence_but_not_the_first(game):
    for pure, is_listed in (("2S 3S 4S", True), ("2S 5S QS", False)):
        game.stage(your_turn(f"{pure} | 8H 10H | 5D 5C | 3D KD 9D 2C JC KH", "AC", "5H"))
        game.button("outs")
        game.settle()
        assert ("JK" in map(str, game.state.outs.first)) == is_listed
        assert "5H" in map(str, game.state.outs.others)


def test_no_group_is_lit_for_a_new_card_while_a_hint_speaks(game):
    game.stage(
        your_turn("5S 6S | 2H 9H QH KS | 3C 5C JC 8S | KD 9D 2D | 7S", "4D", "JD", "7S"), tidy=True
    )
    assert "Click to add 7♠" in game.text
    game.button("hint")
    game.settle()
    assert "Click to add" not in game.text


def test_a_hint_to_drop_lights_drop_alone_and_a_second_press_plays_on(game):
    hand = "AS 5S 9S | 2H 7H QH QH | 3C 10C KC | 4D JD JD"
    game.stage(your_turn(hand, "6C", "8C", rivals=EXPERTS))
    game.button("hint")
    game.settle()
    assert game.state.advice.move == Drop() and "Draw from" not in game.text
    assert "Hint" not in game.text
    game.button("Play on")
    assert "Drop for" not in game.text and "Hint" in game.text and "Details" in game.text


def test_the_details_say_why_she_plays_on_when_a_drop_ranks_first(game):
    def ranks_a_drop_first(match):
        if match.turn != 0 or match.deal.turns >= 6:
            return False
        given = hint(view_of(match, 0))
        return given.estimates[0].move == Drop() != given.move

    game.sit(first_to_reach(ranks_a_drop_first, players=6))
    game.go("hint", "hint")
    assert "A drop saves too little" in game.text and "nearly the best" not in game.text


@pytest.mark.parametrize("aces", ["KD AD | AD", "AD | KD AD"])
def test_a_pure_sequence_is_pointed_out_with_the_twin_that_lies_beside_its_neighbour(game, aces):
    game.stage(your_turn(f"2S 2S 7S | 9S 3H 8H 9H | AC 3C | {aces} | QD | JS", "QS", "KH", "JS"))
    pair = next(group for group in game.live.hand.groups if str(group[0]) == "KD")
    assert {*pair} < {*game.state.highlighted}
