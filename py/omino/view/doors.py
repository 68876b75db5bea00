"""The ways into each screen. A screen is imported when first opened, which keeps start-up short."""

from omino.view.app import App
from omino.view.way import Way


def way_of(origin: str) -> Way:
    kind = origin.partition(":")[0]
    if kind == "random":
        from omino.view.random.way import RandomWay

        return RandomWay()
    if kind == "daily":
        from omino.view.ways.daily_way import DailyWay

        return DailyWay()
    from omino.view.ways.kinds import WAYS

    return WAYS.get(kind) or Way()


def open_chooser(app: App) -> App:
    from omino.view.ways.chooser import open_chooser

    return open_chooser(app)


def open_daily(app: App) -> App:
    from omino.view.ways.daily import open_daily

    return open_daily(app)


def open_random(app: App) -> App:
    from omino.view.random.dialog import open_random

    return open_random(app)


def open_watch(app: App) -> App:
    from omino.view.watch.screen import open_watch

    return open_watch(app)


def open_workshop(app: App) -> App:
    from omino.view.workshop.screen import open_workshop

    return open_workshop(app)


def open_my_puzzles(app: App) -> App:
    from omino.view.workshop.shelf import open_my_puzzles

    return open_my_puzzles(app)


def open_export(app: App) -> App:
    from omino.view.workshop.export import open_export

    return open_export(app)


def open_games(app: App) -> App:
    from omino.view.keep.games import open_games

    return open_games(app)


def open_share(app: App) -> App:
    from omino.view.keep.share import open_share

    return open_share(app)


def open_data(app: App) -> App:
    from omino.view.keep.data import open_data

    return open_data(app)
