"""The calendar puzzle: a board for each date, played and collected like the other boards."""
