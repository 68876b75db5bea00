"""The page's longest task on very large inputs, each beside a smaller one, in Chromium's trace."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from zlib import crc32

from omino.formats.backup import format_backup
from omino.formats.hand_in import Attempt, HandIn, Standing, format_hand_in, puzzle_key
from omino.formats.link import format_link
from omino.formats.puzzle_file import puzzle_to_data
from omino.formats.set_file import format_set
from omino.formats.set_id import rules_checksum
from omino.formats.set_link import format_set_link
from omino.rules.puzzle_set import PuzzleSet
from omino.view.workshop.sets.sources import without_repeats
from tests.bench import Figure
from tests.browser import harness
from tests.browser.player import python
from tests.many import compact_file, game_records, many_shapes
from tests.saved_games import generated
from tools.project import SOURCE

LONGEST_MS = 200

# Each is repeated to the size wanted, after a head.
REFUSED = {
    "short lines of dots": (b"", b"..\n"),
    "short lines of dots, CRLF": (b"", b".\r\n"),
    "short lines of marks": (b"", b"#.#\n"),
    "one line of marks": (b"", b"#."),
    "blank lines": (b"#", b"\n"),
    "prose": (b"", b"Some words of a letter, and more of them.\n"),
    "Russian prose": (b"", "Несколько слов из письма.\n".encode()),
    "a spreadsheet": (b"", b"a,b,c,d,e,f,g,h,12,13\n"),
    "tags": (b"", b"<b>[code]&nbsp;"),
    "JSON of empty lists": (b'{"board":[', b"[],"),
    "JSON of strings": (b'{"board":[', b'"#",'),
}
_PRELUDE = """
from dataclasses import replace
from omino.rules.position import Move
from omino.view.core.routes import Route
from omino.view.play.saved.games import in_progress, resume

def move(app):
    game = app.play.game
    cells = min(game.puzzle.solution - game.position.placed, key=min)
    history = game.history.after(Move(placed=frozenset([cells])))
    return app.with_play(replace(app.play, game=replace(game, history=history)))
"""
_KEEP_SET = """
from omino.formats.set_file import read_set
from omino.view.workshop.sets.records import OWN_SETS
keep = lambda text: lambda app: OWN_SETS.put(app, "1", read_set(text).puzzle_set)
"""
_DROP = """() => {
    const input = Object.assign(document.createElement("input"), {type: "file", id: "dropped"});
    input.hidden = true;
    input.onchange = () => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(input.files[0]);
        input.remove();
        document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
    };
    document.body.append(input);
}"""
_IS_IDLE = "all(later.ms for _, later in shell._timers._waiting.values())"


def measure(data):
    with harness.visit(os.environ["OMINO_DIST"]) as site:
        for part in (backups, refusals, shapes, worksheets, classes):
            yield from part(site)
    yield from solving()


def backups(site):
    for count in (30, 300, 2400):
        page = _open(site)
        file = _file(format_backup(game_records(count)).encode())
        _run(page, "Route.BACKUP")
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Import a file").click()
        with _traced(page, f"{count:,} games: importing") as figures:
            chooser.value.set_files(file)
            page.wait_for_selector("#backup-report", timeout=120_000)
        assert python(page, "len(in_progress(shell.app))") == count
        yield from figures
        if count != 300:
            yield from _stored(page, f"{count:,} games")
        page.context.close()


def _stored(page, label):
    _settle(_started(harness.reload(page)))
    forget = "from omino.view.play.saved.games import GAMES; GAMES._parsed.clear()"
    python(page, f"{forget}; from omino.view.storage.audit import audit")
    for name, action in {
        "the audit": "audit",
        "the list of games": "Route.GAMES",
        "continuing one": "lambda app: resume(app, in_progress(app, 1)[0])",
        "saving a move": "move",
        "Your data": "Route.BACKUP",
    }.items():
        with _traced(page, f"{label}: {name}") as figures:
            _run(page, action)
        yield from figures
    export = page.get_by_role("button", name="Export to a file").element_handle()
    with _traced(page, f"{label}: exporting") as figures, page.expect_download():
        export.click()
    yield from figures


def refusals(site):
    page = _open(site)
    _drop(page, b"...")
    for name, (head, unit) in REFUSED.items():
        for size in (10_000, 1_000_000):
            _run(page, "lambda app: app.close_all()")
            with _traced(page, f"{size // 1000:,} kB of {name}") as figures:
                _drop(page, (head + unit * (size // len(unit)))[:size])
            yield figures[0]
    page.context.close()


def shapes(site):
    """Each limit from within, and then far past it."""
    inputs = {f"{count:,} shapes": many_shapes(count) for count in (200, 500, 19_000)}
    inputs["A set of 10 puzzles of 12 pieces"] = _set(generated(n, 6, 10, 5) for n in range(10))
    inputs["A set of 100 puzzles of 12 pieces"] = _set(generated(n, 6, 10, 5) for n in range(100))
    inputs["A set of 4 puzzles of 500 shapes"] = _set(_parts(many_shapes(2000), 500))
    inputs["A set of 100 boards of 30x30, 20 shapes each"] = _set(_parts(many_shapes(2000), 20))
    inputs["A set of 100 puzzles of 190 shapes"] = _set(_parts(many_shapes(19_000), 190))
    for label, found in inputs.items():
        page, is_set = _open(site), isinstance(found, PuzzleSet)
        _drop(page, b"...")
        _run(page, "lambda app: app.close_all()")
        file = (format_set(found) if is_set else compact_file(found)).replace(" ", "")
        link = format_set_link(found) if is_set else format_link(found)
        with _traced(page, f"{label}: a file") as figures:
            _drop(page, file.encode())
        yield figures[0]
        _run(page, "lambda app: app.close_all()")
        with _traced(page, f"{label}: a link") as figures:
            page.evaluate("(link) => { location.hash = link }", link)
            page.wait_for_function("!location.hash")
        yield figures[0]
        page.context.close()


def _set(puzzles):
    return PuzzleSet("", tuple(puzzles))


def _parts(puzzle, size):
    """Each board lacks another cell, so that no cache serves two of them."""
    for n, at in enumerate(range(0, len(puzzle.stacks), size)):
        board = puzzle.board - {divmod(n, 30)}
        yield replace(puzzle, board=board, stacks=puzzle.stacks[at : at + size])


def worksheets(site):
    page = _open(site)
    for count in (1, 20, 200):
        files = [puzzle_to_data(generated(seed, 6, 10, 5)) for seed in range(count)]
        python(
            page,
            "import json\n"
            "from omino.formats.puzzle_file import puzzle_from_data\n"
            "from omino.view.workshop.export_screen import export_puzzles\n"
            f"many = list(map(puzzle_from_data, json.loads({json.dumps(files)!r})))",
        )
        with _traced(page, f"The export dialog on {count} puzzles") as figures:
            _run(page, "lambda app: export_puzzles(app.close_all(), many)")
        yield from figures
    page.context.close()


def classes(site):
    """The teacher holds the set, so its puzzles are read too."""
    for pupils, count in ((30, 10), (40, 100)):
        puzzles = tuple(islice(without_repeats(generated(n, 6, 10, 5) for n in range(999)), count))
        own, label = PuzzleSet("Class", puzzles, id="class"), f"{pupils} pupils by {count} puzzles"
        page = _open(site)
        python(page, f"{_KEEP_SET}shell.run(keep({format_set(own)!r}))")
        _settle(page)
        with _traced(page, f"{label}: the chat") as figures:
            _drop(page, _chat(own, pupils).encode())
        yield from figures
        _started(harness.reload(page))
        with _traced(page, f"{label}: the table, on the next visit") as figures:
            _run(page, "lambda app: Route.CLASS_TABLE(app, 'class')")
        assert page.locator("#class-table td[aria-label]").count() == pupils * count
        yield from figures
        with _traced(page, f"{label}: deleting a row") as figures:
            page.click("#class-table tbody tr:first-child button")
        yield from figures
        page.context.close()


def _chat(own, pupils):
    keys = [puzzle_key(rules_checksum(puzzle)) for puzzle in own.puzzles]
    lines = []
    for n in range(pupils):
        attempts = tuple(Attempt(k, Standing((k + n) % 4), (k + n) % 900) for k in keys)
        link = format_hand_in(HandIn(f"Pupil {n}", n, 1, own.id, own.title, attempts))
        lines.append(f"[14:{n:02}] Done: https://example.org/#{link}")
    return "\n".join(lines)


def solving():
    for count in (200, 19_000):
        file, start = compact_file(many_shapes(count)), time.perf_counter()
        subprocess.run(
            [sys.executable, "-m", "omino", "solve", "-", "--seconds", "1"],
            input=file.encode(),
            env=os.environ | {"PYTHONPATH": str(SOURCE)},
            capture_output=True,
            check=True,
        )
        seconds = time.perf_counter() - start
        yield Figure(f"solve --seconds 1 on {count:,} shapes", seconds, "s", at_most=2)


def _open(site):
    return _started(site.open())


def _started(page):
    """While the worker starts, it competes for a core, and doubles the length of any task."""
    python(page, _PRELUDE)
    page.wait_for_selector("body > input[type=file]", state="attached")
    while not python(page, "shell._worker.has_tried.is_set()"):
        page.wait_for_timeout(200)
    page.wait_for_timeout(1500)  # Its warm-up.
    return page


def _file(content):
    """On disk, since Playwright would unpack a buffer in a task of the page."""
    path = Path(_folder().name, f"file-{crc32(content):x}")
    path.write_bytes(content)
    return path


@cache
def _folder():
    return TemporaryDirectory()


def _drop(page, content):
    page.evaluate(_DROP)
    page.set_input_files("#dropped", _file(content))
    page.wait_for_selector("dialog")


def _run(page, action):
    """In a task of the page's own."""
    python(page, f"import asyncio; asyncio.get_event_loop().call_soon(shell.run, {action}); None")
    _settle(page)


def _settle(page):
    page.wait_for_timeout(100)
    while not python(page, _IS_IDLE):
        page.wait_for_timeout(200)


@contextmanager
def _traced(page, label, at_most=LONGEST_MS):
    """Gives a list that is filled at the end: the longest task, and the CPU time of all."""
    browser, figures = page.context.browser, []
    browser.start_tracing(page=page, categories=["disabled-by-default-devtools.timeline"])
    yield figures
    _settle(page)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    names = (e for e in events if e["name"] == "thread_name")
    main = {(e["pid"], e["tid"]) for e in names if e["args"]["name"] == "CrRendererMain"}
    tasks = [e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in main]
    longest = max(task.get("dur", 0) for task in tasks) / 1000
    cpu = [task.get("tdur", 0) / 1000 for task in tasks]
    figures += [
        Figure(f"{label} (CPU {max(cpu):,.0f} ms)", longest, "ms", at_most=at_most),
        Figure("  CPU time of all its tasks", sum(cpu), "ms"),
    ]
