"""What the status line says of a stroke and of a trial."""

from omino.text import Message
from omino.view.core.play_state import Play


def stroke_caption(play: Play) -> Message | None:
    found = play.stroke
    if found is None or found.refusal:
        return found and found.refusal
    sizes = {play.puzzle.stacks[stack].shape.size for stack in found.stacks}
    if len(sizes) > 1:
        return Message("trace.cells", n=len(found.cells))
    return Message("trace.cells_of", count=len(found.cells), n=sizes.pop())


def trial_caption(play: Play) -> Message:
    count = len(play.position.on_trial)
    return Message("trial.count", n=count) if count else Message("trial.empty")
