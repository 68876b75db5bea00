import pytest

from omino.formats.errors import FormatError
from omino.formats.readers import read_puzzle_or_set
from omino.rules.cells import from_drawing
from omino.rules.shape import Shape

CONF = """[General]
PossibleSolutions=2

[Board]
Polygon="0,0 | 4,0 | 4,2 | 3,2 | 3,3 | 0,3 | 0,0"
## X X X
[Block1]
Polygon="0,0 | 3,0 | 3,1 | 0,1 | 0,0"
StartPos="-4,2"
[Block2]
Polygon="1,0 | 2,0 | 2,2 | 0,2 | 0,1 | 1,1 | 1,0"
[Block3]
Polygon="0,0 | 0,3 | 1,3 | 1,0 | 0,0"
[Barrier1]
Polygon="0,0 | 2,0 | 2,1 | 0,1 | 0,0"
StartPos="1,1"
"""


def test_polygons_become_a_board_with_holes_and_pieces():
    reading = read_puzzle_or_set(CONF)
    assert reading.puzzle.board == from_drawing(["####", "#..#", "###."])
    assert [(s.shape, s.copies) for s in reading.puzzle.stacks] == [
        (Shape.drawn("###"), 2),
        (Shape.drawn(".#", "##"), 1),
    ]
    assert reading.puzzle.use_all
    assert reading.notes[0].values == {"n": 2}


@pytest.mark.parametrize(("value", "use_all"), [("true", False), ("false", True)])
def test_not_all_pieces_needed_allows_spare_pieces(value, use_all):
    conf = CONF.replace("[General]", f"[General]\nNotAllPiecesNeeded={value}")
    assert read_puzzle_or_set(conf).puzzle.use_all is use_all


@pytest.mark.parametrize(
    "saved",
    [
        CONF.replace("\n", " \r\n").encode("utf-16"),
        ("; Моё поле\n" + CONF).encode("utf-8-sig"),
        "A ring\n" + CONF.replace("\n", "\n\n    "),
        CONF.replace('"', "").replace("=", " = ").lower(),
    ],
    ids=["utf-16", "a comment", "title and indentation", "no quotes"],
)
def test_an_untidy_file_reads_the_same(saved):
    assert read_puzzle_or_set(saved).puzzle == read_puzzle_or_set(CONF).puzzle


@pytest.mark.parametrize(
    ("old", "new", "key", "line"),
    [
        ("4,2 | 3,2", "4,2 | 3,1", "conf.slanted", 5),
        ("4,0", "4.5,0", "conf.point", 5),
        ("4,0 | 4,2", "99999,0 | 99999,2", "conf.too_large", 5),
        ("3,0 | 3,1", "13,0 | 13,1", "conf.cells", 8),
        ('StartPos="1,1"', "", "conf.missing", 14),
        ("[Block3]", "[Block2]", "conf.twice", 12),
        ("[Block3]", "[Blok3]", "conf.section", 12),
        ("## X X X", "X X X", "conf.line", 6),
        ("PossibleSolutions=2", "NotAllPiecesNeeded=perhaps", "conf.flag", 2),
        ("PossibleSolutions=2", "Freestyle=true", "conf.freestyle", None),
        ("[Board]", "[Block9]", "conf.no_board", None),
    ],
)
def test_a_fault_is_named_with_its_line(old, new, key, line):
    with pytest.raises(FormatError) as caught:
        read_puzzle_or_set(CONF.replace(old, new))
    assert (caught.value.message.key, caught.value.message.values.get("line")) == (key, line)
