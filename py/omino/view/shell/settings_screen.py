"""The settings screen."""

from dataclasses import dataclass, replace
from typing import Any

from omino.text import catalogue, languages
from omino.view.core.app import App, Screen
from omino.view.core.markup import Child, h
from omino.view.widgets.controls import choice, switch


def open_settings(app: App) -> App:
    return app.show(SettingsScreen())


def _set(app: App, **change: Any) -> App:
    return replace(app, settings=replace(app.settings, **change))


@dataclass(frozen=True)
class SettingsScreen(Screen):
    def title(self, app: App) -> str:
        return app.t("page.settings")

    def body(self, app: App) -> Child:
        t, now = app.t, app.settings
        tongues: list[tuple[str, Child]] = [("", t("settings.automatic"))]
        tongues += [
            (code, h("span", catalogue(code)("language.name"), lang=code)) for code in languages()
        ]
        themes = (
            ("", t("settings.automatic")),
            ("light", t("settings.light")),
            ("dark", t("settings.dark")),
        )
        sound = "settings.sound_and_vibration" if app.device.vibrates else "settings.sound"
        return h(
            "div",
            choice(
                "language",
                t("settings.language"),
                tongues,
                now.language,
                lambda a, v: _set(a, language=v),
            ),
            choice("theme", t("settings.theme"), themes, now.theme, lambda a, v: _set(a, theme=v)),
            switch(t(sound), now.sound, lambda a, on: _set(a, sound=on)),
            switch(t("settings.timer"), now.timer, lambda a, on: _set(a, timer=on)),
            switch(t("settings.labels"), now.labels, lambda a, on: _set(a, labels=on)),
            switch(
                t("settings.live"),
                now.live_check,
                lambda a, on: _set(a, live_check=on),
                t("settings.live_note"),
            ),
            class_="stack",
        )
