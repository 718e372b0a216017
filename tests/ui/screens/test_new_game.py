"""Setting up a match: the drop costs, the pool's limit and the rules in brief."""

from msgspec.structs import replace

from game.engine.rules import CLASSIC, CLUB, HOME, Format, Rules
from game.progress.tour.stops import ROUNDS
from game.storage.settings import Setup
from game.ui.screens.rules.rules import RulesPage
from game.ui.screens.tour.greeting import Greeting
from tools.harness.text_faults import faults


def open_new_game(game, **setup):
    game.app.change_settings(setup=Setup(**setup))
    game.go("new-game")


def costs(game):
    rules = game.app.settings.setup.rules
    return rules.first_drop, rules.later_drop


def test_the_drop_sliders_start_at_the_usual_costs_and_push_each_other(game):
    def point_at(name, cost):
        track = game.control(name).rect
        game.click((track.x + track.w * (cost - 10) / 70, track.centery))

    open_new_game(game, format=Format.POOL_201)
    game.button("house-rules")
    game.button("about-turns")
    assert "first-drop" not in game.controls
    game.button("own-drop-costs")
    assert costs(game) == (25, 50)
    point_at("first-drop", 34)
    assert costs(game) == (35, 50)
    point_at("first-drop", 61)
    game.key("right")
    assert costs(game) == (61, 61)
    point_at("later-drop", 11)
    game.key("left")
    assert costs(game) == (10, 10)
    game.button("own-drop-costs")
    assert game.app.settings.setup.rules == CLASSIC
    game.button("dropping")
    assert "own-drop-costs" not in game.controls


def test_the_rules_page_gives_the_costs_in_force(game):
    page = RulesPage(game.app, Rules(first_drop=45, rejoining=True), Format.POOL_101)
    text = " ".join(section.text for section in page.sections)
    assert "45 points before your first draw, 45 later" in text and "none is above 54" in text
    game.app.open(page)
    game.frame()
    game.scroll(200)
    game.settle()
    assert "45 First drop" in game.text and "45 Later drop" in game.text


def test_a_custom_limit_is_in_its_box_again_and_pool_201_stays(game):
    open_new_game(game, format=Format.pool(250))
    assert game.control("pool-limit").value == "250"
    assert not any(each.is_on for name, each in game.controls.items() if name.startswith("format"))
    game.button("format-pool201")
    game.button("back")
    game.go("new-game")
    assert game.control("format-pool201").is_on and game.control("pool-limit").value == ""


def test_emptying_the_box_gives_up_the_custom_limit(game):
    open_new_game(game, format=Format.pool(250))
    game.button("pool-limit")
    for _ in "250":
        game.key("backspace")
    assert game.control("format-pool101").is_on


def test_home_says_that_two_decks_make_no_tanala_and_offers_a_third(game):
    open_new_game(game)
    assert "without a second sequence" in game.text and "three-decks" not in game.controls
    game.button("rules-home")
    assert "Two decks cannot make a tanala" in game.text
    game.button("three-decks")
    assert game.app.settings.setup.rules == replace(HOME, decks=3)
    assert "Tanalas count as pure" in game.text and "three-decks" not in game.controls


def test_only_an_unusual_mix_of_rules_is_cut_short(game):
    open_new_game(game, rules=HOME)
    assert "No throwing back" in game.text
    game.key("escape")
    open_new_game(game, rules=CLUB)
    assert "sets of five" in game.text and "more rule" not in game.text
    mix = replace(CLUB, closed_joker=True, tanala=True, no_throw_back=True, wild_in_pure=False)
    game.scene.change(rules=mix)
    game.lay_out_anew()
    assert "Closed joker" in game.text and "more rules" in game.text and not [*faults(game)]


def test_the_tours_greeting_says_the_rules(game):
    game.app.open(Greeting(game.app, ROUNDS[2], None))
    game.frame()
    assert "without a second sequence" in game.text and "First drop 20" in game.text
