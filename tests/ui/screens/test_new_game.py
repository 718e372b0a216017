"""Setting up a match: the drop costs, the pool's limit and the rules in brief."""

from game.engine.rules import CLASSIC, Format, Rules
from game.storage.settings import Setup
from game.ui.screens.rules.rules import RulesPage


def open_new_game(game, **setup):
    game.app.change_settings(setup=Setup(**setup))
    game.button("new-game")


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
    game.button("new-game")
    assert game.control("format-pool201").is_on and game.control("pool-limit").value == ""


def test_emptying_the_box_gives_up_the_custom_limit(game):
    open_new_game(game, format=Format.pool(250))
    game.button("pool-limit")
    for _ in "250":
        game.key("backspace")
    assert game.control("format-pool101").is_on
