"""The dialog that hands a set to a class: by a link, a QR code or a file."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from omino.formats.link import MAX_LENGTH
from omino.formats.set_file import format_set
from omino.formats.set_link import format_set_link
from omino.rules.puzzle_set import PuzzleSet
from omino.view.core.app import App, Screen, bind
from omino.view.core.file_effects import Download
from omino.view.core.markup import Child, h
from omino.view.sharing.links import Share, text_to_copy
from omino.view.sharing.qr_screen import is_long, qr_button
from omino.view.widgets.controls import button, switch
from omino.view.widgets.names import set_title

KeepSwitches = Callable[[App, PuzzleSet], App]


@dataclass(frozen=True)
class SetShareScreen(Screen):
    puzzle_set: PuzzleSet
    link: str
    keep: KeepSwitches

    def title(self, app: App) -> str:
        return app.t("set_share.title")

    def body(self, app: App) -> Child:
        t, shared = app.t, self.puzzle_set
        switches = (
            switch(t("set_share.hints"), shared.has_hints, self._set_hints),
            switch(t("set_share.clock"), shared.has_clock, self._set_clock),
        )
        if is_long(self.link):
            words = h("p", t("set_share.long"), class_="bad")
            return h("div", words, h("div", switches), class_="stack")
        return h(
            "div",
            h("p", t("set_share.note")),
            h("div", switches),
            text_to_copy(t("share.link"), self.link, "share-link"),
            button(t("set_share.file"), self._download, "quiet", symbol="download"),
            class_="stack",
        )

    def footer(self, app: App) -> Child:
        t, share = app.t, Share(self.link, is_link=True)
        copy = button(t("share.copy"), bind(App.do, replace(share, sheet=False)))
        if is_long(self.link):
            file = button(t("set_share.file"), self._download, "primary", symbol="download")
            return len(self.link) <= MAX_LENGTH and copy, file
        return (
            qr_button(app, set_title(t, self.puzzle_set), self.link),
            copy,
            button(t("share.send"), bind(App.do, share), "primary", symbol="share"),
        )

    def _set_hints(self, app: App, is_on: bool) -> App:
        return self._changed(app, replace(self.puzzle_set, has_hints=is_on))

    def _set_clock(self, app: App, is_on: bool) -> App:
        return self._changed(app, replace(self.puzzle_set, has_clock=is_on))

    def _changed(self, app: App, puzzle_set: PuzzleSet) -> App:
        return self.keep(app, puzzle_set)

    def _download(self, app: App) -> App:
        """It goes to pupils, so like the link it holds no solution."""
        unsolved = tuple(replace(puzzle, solution=None) for puzzle in self.puzzle_set.puzzles)
        name = "-".join(re.findall(r"\w+", self.puzzle_set.title))[:60] or "omino-set"
        content = format_set(replace(self.puzzle_set, puzzles=unsolved))
        return app.do(Download(f"{name}.json", content + "\n"))


def share_set(app: App, puzzle_set: PuzzleSet, keep: KeepSwitches) -> App:
    """`keep` is given the set whenever its author changes a switch, and shares it again."""
    link = f"{app.device.url}#{format_set_link(puzzle_set)}"
    return app.show(SetShareScreen(puzzle_set, link, keep))
