from itertools import count

from omino.jobs import Runner, timed_steps
from omino.protocol import wire
from omino.protocol.solving import Count, Solve, Verdict
from omino.protocol.steps import Progress, finished
from omino.puzzles.classics import CLASSICS
from omino.view.core import job_queue
from omino.view.core.effects import Ask
from tests.drawn import drawn_puzzle

HARD = Count(next(board.puzzle for board in CLASSICS if board.id == "12x18"), seconds=10**6)
EASY = Solve(drawn_puzzle("AAAB ABBB"))


def awaited(coroutine):
    """Without an event loop: the browser tests may have one running in this process."""
    return finished(coroutine.__await__())


def test_a_job_that_runs_out_of_time_is_never_impossible_and_gives_no_count():
    answer = finished(timed_steps(Count(HARD.puzzle, seconds=3), count().__next__))
    assert answer.verdict is not Verdict.IMPOSSIBLE
    assert (answer.all, answer.distinct) == (None, None)


def test_the_runner_reports_progress_stops_when_cancelled_and_takes_the_next_job():
    reports = []

    def post(text):
        reports.append(wire.decode(text))
        runner.cancel(1)

    runner = Runner(post, count().__next__)
    assert awaited(runner.run(1, wire.encode(HARD))) == ""
    assert [type(report) for report in reports] == [Progress]
    assert wire.decode(awaited(runner.run(2, wire.encode(EASY)))).verdict is Verdict.SOLVED


def test_a_cancel_that_overtakes_its_job_stops_it_and_a_late_one_stops_no_other():
    runner = Runner(print, lambda: 0)
    waiting = runner.run(1, wire.encode(EASY))
    runner.cancel(1)
    assert awaited(waiting) == ""
    runner.cancel(1)
    assert wire.decode(awaited(runner.run(2, wire.encode(EASY)))).verdict is Verdict.SOLVED


def test_newer_questions_go_first_and_background_work_last():
    order = ()
    for channel, background in (("hint", False), ("next", True), ("count", False), ("hint", False)):
        order = job_queue.added(order, Ask(channel, HARD, print, background=background))
    assert [ask.channel for ask in order] == ["hint", "count", "next"]
