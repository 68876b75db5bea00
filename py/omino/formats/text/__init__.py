"""Puzzles drawn in text or in a spreadsheet. `reader` states the rule for reading one."""

from omino.formats.text.markup import without_markup
from omino.formats.text.reader import read_drawing
from omino.formats.text.writer import format_grid, format_text

__all__ = ["format_grid", "format_text", "read_drawing", "without_markup"]
