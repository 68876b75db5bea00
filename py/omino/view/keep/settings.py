"""Settings are stored one to a record, so that two tabs can each change their own."""

from dataclasses import asdict, replace

from omino.formats.record import require
from omino.view.app import App, Settings
from omino.view.keep.store import Kind, keep_mine

_THEMES = ("", "light", "dark")


def _setting(data: object) -> object:
    require(isinstance(data, str | int))
    return data


SETTINGS = Kind("settings", _setting, merge=keep_mine)


def restore_settings(app: App) -> App:
    settings = asdict(app.settings)
    for name, default in settings.items():
        value = SETTINGS.get(app, name)
        if type(value) is type(default) and (name != "theme" or value in _THEMES):
            settings[name] = value
    return replace(app, settings=Settings(**settings))


def save_settings(app: App, before: Settings) -> App:
    for name, value in asdict(app.settings).items():
        if value != getattr(before, name):
            app = SETTINGS.put(app, name, value)
    return app
