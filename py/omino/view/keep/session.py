from omino.view.app import App


def restore(app: App) -> App:
    return app


def follow(before: App, after: App) -> App:
    return after
