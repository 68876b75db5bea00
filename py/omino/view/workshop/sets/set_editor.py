"""One own set: its title, its order, and the ways to hand it out. Each change is kept at once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from omino.rules.puzzle import Puzzle
from omino.rules.puzzle_set import MAX_SET_PUZZLES, PuzzleSet
from omino.text import Message
from omino.view.core.app import App, Screen, bind
from omino.view.core.effects import Focus, Reveal
from omino.view.core.markup import Child, Node, h
from omino.view.core.routes import Route
from omino.view.sharing.set_share_screen import share_set
from omino.view.storage.bin import to_bin
from omino.view.widgets.controls import button, field, icon_button
from omino.view.widgets.notices import notify, refuse
from omino.view.widgets.thumbnail import puzzle_thumbnail
from omino.view.workshop.export_screen import export_set
from omino.view.workshop.play_and_share import title_of
from omino.view.workshop.sets.picker import SetPicker
from omino.view.workshop.sets.records import (
    BINNED_SET_PUZZLES,
    OWN_SETS,
    TakenOut,
    is_set_stored,
    keep_copy,
    keep_edited,
    why_too_large,
)
from omino.view.workshop.sets.sources import without_repeats

_ADD = "set-add"
_TITLE_LETTERS = 80


@dataclass(frozen=True)
class SetEditor(Screen):
    id: str

    def title(self, app: App) -> str:
        return app.t("set_editor.title")

    def body(self, app: App) -> Child:
        t, own = app.t, OWN_SETS.get(app, self.id)
        if own is None:
            return h("p", t("set_editor.gone"))
        name = h(
            "input",
            type="text",
            value=own.title,
            placeholder=t("course.untitled"),
            maxlength=str(_TITLE_LETTERS),
            id="set-title",
            on_input=partial(_rename, id=self.id),
        )
        room = MAX_SET_PUZZLES - len(own.puzzles)
        pick = bind(App.show, SetPicker(partial(_add, id=self.id), room)) if room else None
        rows = (self._row(app, own, index) for index in range(len(own.puzzles)))
        return h(
            "div",
            field(t("set_editor.name"), name),
            h("small", t("set_editor.kept"))
            if is_set_stored(app, self.id)
            else h("small", t("my_sets.unsaved"), class_="bad"),
            h(
                "div",
                button(t("projector.title"), bind(Route.SHOW_ON_BOARD, own), symbol="fit"),
                button(t("table.title"), bind(Route.CLASS_TABLE, own.id), symbol="list"),
                class_="row set-uses",
            ),
            h("ol", rows, class_="set-puzzles"),
            button(t("set_editor.add"), pick, symbol="plus", id=_ADD),
            class_="stack tight",
        )

    def footer(self, app: App) -> Child:
        t, own = app.t, OWN_SETS.get(app, self.id)
        if own is None:
            return None
        return (
            button(t("workshop.play"), bind(Route.PLAY_SET, own)),
            button(t("mine.print"), bind(export_set, own)),
            button(t("page.share"), bind(share_own_set, self.id), "primary"),
        )

    def _row(self, app: App, own: PuzzleSet, index: int) -> Node:
        t, puzzle, number = app.t, own.puzzles[index], index + 1
        facts = [t("workshop.count", n=puzzle.piece_count)]
        if puzzle.marks:
            facts.append(t("import.marks", n=len(puzzle.marks)))
        name = title_of(t, puzzle) if puzzle.title else t("course.puzzle", number=number)
        up = bind(_move, self.id, index, -1) if index > 0 else None
        down = bind(_move, self.id, index, 1) if number < len(own.puzzles) else None
        remove = bind(_remove, self.id, index) if len(own.puzzles) > 1 else None
        return h(
            "li",
            puzzle_thumbnail(puzzle),
            h("span", h("strong", name), h("small", " · ".join(facts)), class_="saved-words"),
            icon_button("up", t("set_editor.up", title=name), up, id=_mover(index, -1)),
            icon_button("down", t("set_editor.down", title=name), down, id=_mover(index, 1)),
            icon_button("trash", t("set_editor.remove", title=name), remove),
        )


def edit_set(app: App, id: str) -> App:
    """Whatever lies over an open editor closes: it is about the set that was there."""
    while app.screen(SetEditor) and not isinstance(app.screens[-1], SetEditor):
        app = app.close()
    return app.show(SetEditor(id))


def keep_and_edit(app: App, puzzle_set: PuzzleSet) -> App:
    return edit_set(*keep_copy(app, puzzle_set))


def pick_new_set(app: App) -> App:
    return app.show(SetPicker(_start))


def share_own_set(app: App, id: str) -> App:
    own = OWN_SETS.get(app, id)
    return share_set(app, own, partial(_keep_switches, id=id)) if own else app


def _keep_switches(app: App, shared: PuzzleSet, id: str) -> App:
    own = OWN_SETS.get(app, id) or shared  # Another tab may have deleted it.
    own = replace(own, has_hints=shared.has_hints, has_clock=shared.has_clock)
    return share_own_set(keep_edited(app, id, own), id)


def _start(app: App, picked: PuzzleSet) -> App:
    puzzles = tuple(without_repeats(picked.puzzles))
    app = keep_and_edit(app, replace(picked, puzzles=puzzles))
    return _told_of_repeats(app, len(picked.puzzles) - len(puzzles))


def _add(app: App, picked: PuzzleSet, id: str) -> App:
    own = OWN_SETS.get(app, id)
    if own is None:
        return _start(app, picked)
    new = tuple(without_repeats(picked.puzzles, beside=own.puzzles))
    app = _with_puzzles(app, id, own, own.puzzles + new).do(Focus(_ADD), Reveal(_ADD))
    return _told_of_repeats(app, len(picked.puzzles) - len(new))


def _told_of_repeats(app: App, count: int) -> App:
    return notify(app, Message("set_editor.repeats", count=count)) if count else app


def _rename(app: App, title: str, id: str) -> App:
    own = OWN_SETS.get(app, id)
    whole = title.encode(errors="replace").decode()  # A set file cannot hold half of an emoji.
    return keep_edited(app, id, replace(own, title=whole)) if own else app


def _move(app: App, id: str, index: int, step: int) -> App:
    """The focus goes along, so that the same key moves the puzzle further."""
    own, to = OWN_SETS.get(app, id), index + step
    if own is None or max(index, to) >= len(own.puzzles):
        return app
    puzzles = list(own.puzzles)
    puzzles.insert(to, puzzles.pop(index))
    app = _with_puzzles(app, id, own, puzzles).do(Focus(_mover(to, step)))
    return app.say(app.t("set_editor.moved", number=to + 1, count=len(puzzles)))


def _mover(index: int, step: int) -> str:
    return f"set-{'up' if step < 0 else 'down'}-{index + 1}"


def _remove(app: App, id: str, index: int) -> App:
    own = OWN_SETS.get(app, id)
    if own is None or len(own.puzzles) <= max(index, 1):
        return app
    puzzles = list(own.puzzles)
    taken = TakenOut(puzzles.pop(index), index + 1, own.title)
    app = to_bin(app, BINNED_SET_PUZZLES, taken, bind(_with_puzzles, id, own, puzzles), id)
    return app.do(Focus(_ADD)) if index == len(puzzles) else app


def _with_puzzles(app: App, id: str, own: PuzzleSet, puzzles: Sequence[Puzzle]) -> App:
    if len(puzzles) > len(own.puzzles) and (why := why_too_large(puzzles)):
        return refuse(app, why)
    return keep_edited(app, id, replace(own, puzzles=tuple(puzzles)))
