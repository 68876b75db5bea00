"""The puzzles that open the default set. Each brings one lesson, and cannot be solved without it.

They are written like the Journey's. A set knows them by their rules, so they never change.
"""

from omino.puzzles.journey import read_stop

_RECORDS = {
    "first.move": "1 move slide 000 aabbc abbbc aaccc",
    "first.turn": "1 turn turn 111 aaaab cccab ccbbb",
    "first.flip": "1 flip flip 111 aaaab cabbb ccccb",
    "first.mark": "1 mark flip 1212 Aaabb CcaAB CdDdb Ccddb",
}
FIRST_STEPS = tuple(read_stop(n, " ".join(each)) for n, each in enumerate(_RECORDS.items(), 1))
