"""Keeps `App.stored` and the browser's storage alike, in both directions."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

from js import URL, Object, location, window
from pyodide.ffi import JsException

from omino.browser.adapters import Host, carry_out, listen
from omino.browser.safe_storage import SafeStorage, StorageFault
from omino.view.core.app import App
from omino.view.storage.health import Health, storage_changed
from omino.view.storage.store import TAB_ONLY, Persist, Write


class _WebStorage:
    def __init__(self, name: str) -> None:
        self._name = name

    def entries(self) -> dict[str, str]:
        """In bulk: a call for each of thousands of records would hold up the first frame."""
        with self._opened() as storage:
            return dict(Object.entries(storage).to_py())

    def get(self, name: str) -> str | None:
        with self._opened() as storage:
            text = storage.getItem(name)
            return text if isinstance(text, str) else None

    def set(self, name: str, text: str | None) -> None:
        with self._opened() as storage:
            if text is None:
                storage.removeItem(name)
            else:
                storage.setItem(name, text)

    @contextmanager
    def _opened(self) -> Iterator[Any]:
        """Where storage is forbidden, merely naming it throws, or gives null."""
        try:
            yield getattr(window, self._name)
        except (JsException, AttributeError) as error:
            raise StorageFault(full="quota" in str(error).lower()) from error


def read_all() -> dict[str, str]:
    shared, own = _storages()
    return shared.records() | own.records()


def start(host: Host) -> None:
    shared, _ = _storages()

    def reload(name: object) -> None:
        shared.reload(name if isinstance(name, str) else None)
        _tell(host)

    listen(window, "storage", lambda event: reload(event.key))
    # A page that was frozen, or kept for the Back button, has missed those events.
    listen(window, "pageshow", lambda _: reload(None))
    listen(window.document, "resume", lambda _: reload(None))
    _tell(host)


@carry_out.register
def _write(effect: Write, host: Host) -> None:
    shared, own = _storages()
    had_news = _has_news(host.app)
    (own if effect.key.startswith(TAB_ONLY) else shared).write(effect)
    if not had_news:  # Or else the telling is queued already.
        _tell(host)


@carry_out.register
def _persist(effect: Persist, host: Host) -> None:
    _ask_to_persist()


@cache
def _ask_to_persist() -> None:
    """Once a visit: Firefox asks the player, and Chrome may agree only to a site in regular use."""
    with suppress(JsException, AttributeError):  # It exists only on a secure origin.
        window.navigator.storage.persist().catch(lambda _: None)


@cache
def _storages() -> tuple[SafeStorage, SafeStorage]:
    """The folder names this copy of the site. No path holds a `#`, so no two copies overlap."""
    prefix = f"omino:{URL.new('.', location.href).pathname}#"
    shared = SafeStorage(
        _WebStorage("localStorage"), prefix, lambda key: not key.startswith(TAB_ONLY)
    )
    own = SafeStorage(_WebStorage("sessionStorage"), prefix, lambda key: key.startswith(TAB_ONLY))
    return shared, own


def _has_news(app: App) -> bool:
    shared, own = _storages()
    return shared.has_news or own.has_news or shared.health != app.part(Health)


def _tell(host: Host) -> None:
    """The host runs it after the present action, whose other writes have yet to be made."""
    if _has_news(host.app):
        host.run(_take_news)


def _take_news(app: App) -> App:
    shared, own = _storages()
    refused = shared.take_refused() | own.take_refused()
    return storage_changed(app, read_all(), shared.health, refused)
