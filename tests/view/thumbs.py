"""The paths that thumbs make through a piece's cells, as (row, col) points."""

import math
from itertools import pairwise

from omino.rules.cells import neighbours


def walk(cells, chance=None):
    """Through every cell, doubling back where the shape branches, and no further than the last."""

    def wander(start):
        seen, path = {start}, [start]

        def visit(cell):
            onward = [each for each in neighbours(cell) if each in cells]
            for each in chance.sample(onward, len(onward)) if chance else onward:
                if each not in seen:
                    seen.add(each)
                    path.append(each)
                    visit(each)
                    if len(seen) < len(cells):
                        path.append(cell)

        visit(start)
        return path

    starts = sorted(cells)
    return min(map(wander, chance.sample(starts, len(starts)) if chance else starts), key=len)


def dense(points, pace=0.05):
    for one, other in pairwise(points):
        steps = max(round(math.dist(one, other) / pace), 1)
        for step in range(steps):
            yield tuple(a + (b - a) * step / steps for a, b in zip(one, other, strict=True))
    yield points[-1]


def rounded(points, reach):
    """Each point is the mean of those within `reach` cells along the path. The ends stay."""
    fine, most = list(dense(points)), round(reach / 0.05)
    spans = (min(most, at, len(fine) - 1 - at) for at in range(len(fine)))
    near = (fine[at - span : at + span + 1] for at, span in enumerate(spans))
    return [tuple(sum(axis) / len(each) for axis in zip(*each, strict=True)) for each in near]


def sampled(points, every, chance):
    return [points[0], *points[chance.randint(1, every) : -1 : every], points[-1]]


def missed(cells, chance, by):
    return [(r + chance.uniform(-by, by), c + chance.uniform(-by, by)) for r, c in cells]


def careful(cells, chance):
    return sampled(rounded(missed(walk(cells, chance), chance, 0.2), 0.3), 3, chance)


def fast(cells, chance):
    """An event every cell or so."""
    path = rounded(missed(walk(cells, chance), chance, 0.15), 0.3)
    return sampled(path, chance.randint(12, 30), chance)


def corners_only(cells, chance):
    path = walk(cells, chance)
    turns = [b for a, b, c in zip(path, path[1:], path[2:], strict=False) if math.dist(a, c) != 2]
    return missed([path[0], *turns, path[-1]], chance, 0.25)


def wobbling(cells, chance):
    """Along the cells' edges, and now and then over them."""
    path, axis, side = list(dense(walk(cells, chance))), chance.randrange(2), chance.choice([-1, 1])
    phase = chance.uniform(0, 6)

    def off(at):
        ease = min(at, len(path) - 1 - at, 8) / 8
        return side * (0.2 + ease * (0.22 + 0.2 * math.sin(phase + at / 2)))

    wobbled = [(r + off(at) * (1 - axis), c + off(at) * axis) for at, (r, c) in enumerate(path)]
    return sampled(wobbled, 2, chance)


def cutting(cells, chance):
    path = rounded(missed(walk(cells, chance), chance, 0.15), chance.uniform(0.5, 1.1))
    return sampled(path, 3, chance)


def diagonal(cells, chance):
    """Straight across one corner, which leaves no sign of the side that was meant."""
    path = walk(cells, chance)
    corners = [
        at for at in range(1, len(path) - 1) if 1 < math.dist(path[at - 1], path[at + 1]) < 2
    ]
    skipped = chance.choice(corners) if corners else None
    kept = [cell for at, cell in enumerate(path) if at != skipped]
    return sampled(list(dense(missed(kept, chance, 0.05))), 3, chance)


THUMBS = (careful, fast, corners_only, wobbling, cutting, diagonal)
