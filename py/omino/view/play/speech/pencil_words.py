"""Strokes, notes and the trial in words."""

from collections.abc import Iterator

from omino.rules.puzzle import in_order
from omino.text import Catalogue
from omino.view.core.play_state import Play
from omino.view.core.reports import Moved
from omino.view.play.pencil.captions import stroke_caption, trial_caption
from omino.view.play.speech.words import cells_words, piece_name

_MOST_NAMED = 4


def stroke_words(t: Catalogue, play: Play) -> Iterator[str]:
    """What the tray's dimming shows."""
    found, caption = play.stroke, stroke_caption(play)
    if found and caption:
        yield t(caption) if found.refusal else f"{t(caption)}."
        if found.piece is not None:
            yield t("say.stroke_is", piece=play.names[found.piece])
        elif 0 < len(found.stacks) <= _MOST_NAMED:
            yield t("say.stroke_could", pieces=", ".join(play.names[n] for n in found.stacks))


def change_words(t: Catalogue, play: Play, moved: Moved) -> Iterator[str]:
    old, new = moved.before, moved.after
    gone = [note for note in old.notes - new.notes if not any(note <= each for each in new.notes)]
    for note in in_order(gone)[:_MOST_NAMED]:
        if note <= new.empty:
            yield t("say.note_gone", cells=cells_words(t, play, note))
    for note in in_order(new.notes - old.notes)[:_MOST_NAMED]:
        yield t("say.note", cells=cells_words(t, play, note))
    if new.trial and not old.trial:
        yield t("say.trial_on")
    elif old.trial and not (new.trial or new.is_won):
        yield t("say.trial_kept" if new.placed & old.on_trial else "say.trial_over")
    elif new.trial and new.on_trial != old.on_trial:
        yield f"{t(trial_caption(play))}."


def note_lines(t: Catalogue, play: Play) -> list[str]:
    return [t("say.note", cells=cells_words(t, play, n)) for n in in_order(play.position.notes)]


def trial_lines(t: Catalogue, play: Play) -> list[str]:
    lines = [
        t("say.set_down", piece=piece_name(play, cells), cells=cells_words(t, play, cells))
        for cells in in_order(play.position.on_trial)
    ]
    return [t("say.trial_on"), *lines] if play.position.trial else []
