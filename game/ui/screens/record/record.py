"""Opens the player's record at one of its tabs."""

from functools import partial

from game.ui.scene import Host
from game.ui.screens.record.history import HistoryPage
from game.ui.screens.record.mistakes import MistakesPage
from game.ui.screens.record.statistics import StatisticsPage
from game.ui.screens.record.trophies import TrophiesPage

TABS = {tab.name: tab for tab in (StatisticsPage, MistakesPage, HistoryPage, TrophiesPage)}


def open_record(app: Host, tab: str = StatisticsPage.name) -> None:
    app.open(TABS[tab](app, partial(open_record, app)))
