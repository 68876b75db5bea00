"""Settings are stored one to a record, so that two tabs can each change their own."""

from dataclasses import asdict, replace
from typing import get_args

from omino.formats.record import require
from omino.view.core.app import App, Settings, ThemeName
from omino.view.storage.store import RecordKind, keep_mine

_THEMES = get_args(ThemeName)


def _setting(data: object) -> object:
    require(isinstance(data, str | int))
    return data


SETTINGS = RecordKind("settings", _setting, merge=keep_mine, counted_as="data.settings")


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
