"""Taking in the hand-ins of a link or of a whole chat, a few at a time."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace

from omino.formats.decoding import excerpt
from omino.formats.errors import FormatError
from omino.formats.hand_in import MAX_NAME, is_hand_in, name_in_cut_link, parse_hand_in
from omino.formats.link_finder import find_links
from omino.text import Catalogue
from omino.view.core.app import App, bind
from omino.view.core.effects import Later
from omino.view.storage.merging import merge_value
from omino.view.storage.store import Outcome
from omino.view.workshop.sets.classroom.records import HAND_INS, Received

MAX_LINKS = 500
_STEP_LENGTH = 5000  # The characters of the links that one step reads.
_MOST_NAMED = 10


@dataclass(frozen=True)
class Receipt:
    """What became of each link."""

    taken: tuple[tuple[str, Outcome], ...] = ()  # With the id of its set.
    cut: tuple[str, ...] = ()  # The pupil's name, as far as it can be read.

    @property
    def sets(self) -> list[str]:
        """The one with the most hand-ins comes first."""
        return [id for id, _ in Counter(id for id, _ in self.taken).most_common()]

    def summary(self, t: Catalogue, set_id: str) -> str:
        here = Counter(outcome for id, outcome in self.taken if id == set_id)
        counts = {
            "table.added": here[Outcome.ADDED],
            "table.updated": here[Outcome.UPDATED],
            "table.present": here[Outcome.PRESENT],
            "table.elsewhere": len(self.taken) - here.total(),
        }
        return " ".join(t(key, count=count) for key, count in counts.items() if count)

    def cut_words(self, t: Catalogue) -> str:
        names = ", ".join(name or t("table.no_name") for name in self.cut[:_MOST_NAMED])
        return t("table.cut", n=len(self.cut), names=names + "…" * (len(self.cut) > _MOST_NAMED))


def hand_in_links(text: str) -> list[str]:
    """Each once. A reply that quotes the start of a link is no cut link."""
    found = {link.fragment: link.is_whole for link in find_links(text) if is_hand_in(link.fragment)}
    whole = " ".join(link for link, is_whole in found.items() if is_whole)
    if len(found) > MAX_LINKS:
        return list(found)
    return [link for link, is_whole in found.items() if is_whole or link not in whole]


def receive(app: App, links: list[str], then: Callable[[App, Receipt], App]) -> App:
    return _step(app, tuple(links), Receipt(), then)


def _step(
    app: App, links: tuple[str, ...], receipt: Receipt, then: Callable[[App, Receipt], App]
) -> App:
    length = 0
    while links and length < _STEP_LENGTH:
        app, receipt = _take(app, links[0], receipt)
        length, links = length + len(links[0]), links[1:]
    if not links:
        return then(app, receipt)
    # On a channel of its own, or a second paste would cancel the rest of this one.
    return app.do(Later(f"hand-ins:{links[0]}", bind(_step, links, receipt, then)))


def _take(app: App, link: str, receipt: Receipt) -> tuple[App, Receipt]:
    try:
        received = Received(link, parse_hand_in(link), app.clock.epoch_ms)
    except FormatError:
        return app, replace(receipt, cut=(*receipt.cut, excerpt(name_in_cut_link(link), MAX_NAME)))
    app, outcome = merge_value(app, HAND_INS, received.id, received)
    return app, replace(receipt, taken=(*receipt.taken, (received.hand_in.set_id, outcome)))
