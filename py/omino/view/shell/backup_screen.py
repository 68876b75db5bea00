"""The dialog that saves all data to a file, and merges such a file in."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace

from omino.formats.backup import MAX_BACKUP_BYTES, format_backup, parse_backup
from omino.formats.errors import FormatError
from omino.text import Message
from omino.view.core.app import App, Offer, Screen, bind
from omino.view.core.effects import Focus, Later
from omino.view.core.file_effects import ChooseFile, Download
from omino.view.core.markup import Child, Node, h
from omino.view.core.routes import Route
from omino.view.shell.bin_screen import bin_kinds
from omino.view.storage.audit import delete_unreadable, is_newer, unreadable
from omino.view.storage.health import Health, Trouble
from omino.view.storage.merging import Merged, merge_records, records_to_export
from omino.view.storage.migrations import migrate, migrated
from omino.view.storage.slices import slices, when_read
from omino.view.storage.store import Outcome
from omino.view.widgets.controls import button, progress
from omino.view.widgets.notices import notify

_REPORT = "backup-report"
_KEEP = "backup-unreadable"
_MERGING = "backup:merging"
_UNSTORED = "data.unstored"
_LINES = {
    Outcome.ADDED: "data.added",
    Outcome.UPDATED: "data.updated",
    Outcome.PRESENT: "data.present",
    Outcome.WON: "data.won_since",
}
_SKIPPED = {Outcome.NEWER: "data.skipped_newer", Outcome.DAMAGED: "data.skipped_damaged"}


@dataclass(frozen=True)
class BackupImport:
    """It goes on if the dialog is closed."""

    fraction: float | None = None  # None while there is none.


@dataclass(frozen=True)
class BackupScreen(Screen):
    report: tuple[Message, ...] = ()  # A headline, and its details.
    failed: bool = False
    confirming: bool = False
    is_reading: bool = False  # It is not yet known which records are unreadable.

    def title(self, app: App) -> str:
        return app.t("data.title")

    def body(self, app: App) -> Child:
        t = app.t
        return h(
            "div",
            _trouble(app),
            h("p", t("data.intro")),
            h("p", t("data.may_be_cleared")),
            _task(button(t("data.export"), _export, symbol="download"), t("data.export_note")),
            _import_task(app),
            self._report(app),
            _bin_task(app),
            not self.is_reading and self._unreadable(app),
            class_="stack",
        )

    def _report(self, app: App) -> Child:
        if not self.report:
            return None
        headline, *details = map(app.t, self.report)
        return h(
            "div",
            h("strong", headline, class_="bad" if self.failed else "good"),
            (h("p", line) for line in details),
            id=_REPORT,
            tabindex=-1,
            class_="card",
        )

    def _unreadable(self, app: App) -> Child:
        t, keys = app.t, unreadable(app)
        if not keys:
            return None
        newer = sum(is_newer(app, key, app.stored[key]) for key in keys)
        label = t("data.keep" if self.confirming else "data.delete")
        return h(
            "div",
            h("h3", t("data.unreadable")),
            newer > 0 and h("p", t("data.newer", n=newer)),
            len(keys) > newer and h("p", t("data.damaged", n=len(keys) - newer)),
            h("p", t("data.sure" if self.confirming else "data.untouched"), class_="muted"),
            h(
                "div",
                button(label, bind(_ask, not self.confirming), id=_KEEP),
                self.confirming and button(t("data.delete_for_good"), _delete, "danger"),
                class_="row",
            ),
            class_="card backup-card",
        )


def open_backup(app: App) -> App:
    """A tab that still runs an earlier release may have stored more since start-up."""
    return when_read(migrate(app).show(BackupScreen(is_reading=True)), "backup:reading", _all_read)


def _all_read(app: App) -> App:
    screen = app.screen(BackupScreen)
    return app.show(replace(screen, is_reading=False)) if screen else app


def import_file(app: App, _name: str, file: bytes) -> App:
    """Each record is stored as it is merged. After a break, the same file adds what is missing."""
    try:
        parts = tuple(slices(sorted(migrated(app, parse_backup(file)).items())))
    except FormatError as error:
        return _reported(app, Message("data.refused"), error.message, failed=True)
    app = app.with_part(BackupImport(0)).show(BackupScreen(is_reading=True))
    start = bind(when_read, _MERGING, bind(_merge_slice, parts, 0, ()))
    if len(parts) > 1:
        return app.say(app.t("data.merging")).do(Later(_MERGING, start))
    return start(app)


def _merge_slice(
    app: App, parts: tuple[dict[str, str], ...], index: int, merged: tuple[Merged, ...]
) -> App:
    app, more = merge_records(app, parts[index] if parts else {})
    done, merged = index + 1, (*merged, *more)
    if done < len(parts):
        go_on = bind(_merge_slice, parts, done, merged)
    else:  # In a turn of its own, by when the browser has said what it would not store.
        go_on = bind(when_read, _MERGING, bind(_finish, merged))
    return app.with_part(BackupImport(done / max(len(parts), 1))).do(Later(_MERGING, go_on))


def _finish(app: App, merged: tuple[Merged, ...]) -> App:
    app, (report, failed) = app.with_part(BackupImport()), _summary(app, merged)
    show = bind(_reported, *report, failed=failed)
    if app.screen(BackupScreen):
        return show(app)
    return notify(app, report[0], Offer(Message("keep.details"), show))


def _trouble(app: App) -> Child:
    t, trouble = app.t, app.part(Health).trouble
    return trouble is not None and h(
        "div",
        h("strong", t(trouble.value), class_="bad"),
        h("p", t("data.blocked" if trouble is Trouble.BLOCKED else "data.full")),
        trouble is Trouble.FULL and h("div", button(t("games.title"), Route.GAMES), class_="row"),
        class_="card backup-card",
    )


def _import_task(app: App) -> Node:
    t, fraction = app.t, app.part(BackupImport).fraction
    if fraction is None:
        return _task(button(t("data.import"), _choose_file, symbol="upload"), t("data.import_note"))
    return _task(progress(t("data.import"), fraction), t("data.merging"))


def _bin_task(app: App) -> Node:
    t, count = app.t, sum(len(kind.ids(app)) for kind in bin_kinds(app))
    note = t("data.bin_note", n=count) if count else t("bin.none")
    return _task(button(t("bin.title"), Route.BIN, symbol="trash", id="open-bin"), note)


def _task(control: Node, note: str) -> Node:
    return h("div", control, h("small", note), class_="stack tight")


def _export(app: App) -> App:
    name = f"omino-backup-{app.clock.today}.json"
    return app.do(Download(name, format_backup(records_to_export(app)), "application/json"))


def _choose_file(app: App) -> App:
    return app.do(ChooseFile(".json,application/json", import_file, MAX_BACKUP_BYTES))


def _summary(app: App, merged: Iterable[Merged]) -> tuple[list[Message], bool]:
    """The report, and whether the import has failed."""
    unsaved = app.part(Health).unsaved
    lines: dict[str, Counter[str]] = {line: Counter() for line in (_UNSTORED, *_LINES.values())}
    skipped: Counter[str] = Counter()
    for counted_as, outcome, keys in merged:
        if outcome in _SKIPPED:
            skipped[_SKIPPED[outcome]] += 1
        else:
            lines[_LINES[outcome] if unsaved.isdisjoint(keys) else _UNSTORED][counted_as] += 1
    is_new = lines["data.added"] or lines["data.updated"]
    failed = bool(lines[_UNSTORED])
    report = [Message("data.failed" if failed else "data.merged" if is_new else "data.nothing_new")]
    for line, counts in lines.items():
        if things := [app.t(thing, n=n) for thing, n in counts.most_common() if thing]:
            report.append(Message(line, things=", ".join(things)))
    report += (Message(line, count=n) for line, n in skipped.items())
    return [*report, Message("data.keep_file")] if failed else report, failed


def _reported(app: App, *report: Message, failed: bool = False) -> App:
    app = app.show(BackupScreen(report, failed)).say(" ".join(map(app.t, report)))
    return app.do(Focus(_REPORT))


def _ask(app: App, confirming: bool) -> App:
    app = app.show(BackupScreen(confirming=confirming))
    return app.say(app.t("data.sure")) if confirming else app


def _delete(app: App) -> App:
    return _reported(delete_unreadable(app), Message("data.deleted"))
