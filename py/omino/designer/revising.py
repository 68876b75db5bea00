"""Revising a draft until it has one solution, or the right level, or both.

Each round finds the draft's flaw, shifts the preference against it, and cuts a few pieces again.
Locking pieces as given is the last resort: it is allowed bit by bit as the budget runs down.
"""

from contextlib import suppress
from dataclasses import replace

from omino.designer.budget import Budget
from omino.designer.different import different_draft
from omino.designer.draft import CutPreference, TiledDraft
from omino.designer.levels import effort_range, level_of
from omino.designer.obstacles import Unmet, fitting_shapes
from omino.designer.playtest import SecondSolution, TooLong, effort, find_second_solution
from omino.generator.chance import Chance
from omino.protocol.designing import MOSTLY_GIVEN_CELLS, Obstacle, Recipe
from omino.protocol.steps import Steps
from omino.rules.shape import Moves

_PROOF_STEPS = 40_000
_PATIENCE = 700  # Times the square of the number of pieces: the steps before the first lock.
_MOST_PATIENCE = 120_000
_LOCK_PACE = 8  # Then one more lock is allowed after each such part of the patience.
_LOCKS_WEIGHED = 6
_RUT_STEPS = 120_000
_LOCK_ROUNDS = 16
# By level: how much to favour awkward pieces, and unequal ones.
_FIRST_PREFERENCES = {1: (-3, 20), 2: (0, 8), 3: (0, 12), 4: (1, 16), 5: (2, 20)}


def most_given(recipe: Recipe) -> int:
    if (recipe.size, recipe.cells, recipe.moves) == (5, 60, Moves.ROTATE_FLIP):
        return 2
    return recipe.piece_count * 2 // 3 if recipe.unique else recipe.piece_count // 4


def _first_preference(recipe: Recipe) -> tuple[int, int]:
    if recipe.level is None:
        return 1, 4
    awkward, varied = _FIRST_PREFERENCES[recipe.level]
    return (3, 6 * recipe.level - 22) if recipe.unique else (awkward, varied)


class Reviser:
    def __init__(self, recipe: Recipe, draft: TiledDraft, chance: Chance, budget: Budget) -> None:
        self._recipe, self._draft, self._chance, self._budget = recipe, draft, chance, budget
        count = recipe.piece_count
        # When every shape is needed, no new cut changes the set: only locks can help.
        self._set_is_forced = recipe.different and len(fitting_shapes(recipe)) == count
        self._patience = min(_PATIENCE * count * count, _MOST_PATIENCE)
        self._start = budget.spent - self._patience * self._set_is_forced
        self._copies = 1 if recipe.different else max(2, -(-count // 3))
        self._preference = CutPreference(*_first_preference(recipe), self._copies, recipe.unique)
        self._best, self._best_miss = draft, float("inf")
        self._started_over = budget.spent
        self._efforts: list[int] = []

    def revised(self) -> Steps[TiledDraft]:
        """Raises Unmet."""
        # A raw cut is all lumps. Different pieces come from a search, and may do as they are.
        for _ in range(0 if self._recipe.different and not self._recipe.level else 3):
            yield from self._recut_all()
        if self._recipe.level == 1 and self._recipe.cells >= MOSTLY_GIVEN_CELLS:
            return (yield from self._locked_until_easy())
        while not self._budget.is_spent:
            if self._recipe.unique:
                doubt = yield from find_second_solution(self._draft, _PROOF_STEPS, self._budget)
                if doubt is not None:
                    yield from self._remove(doubt)
                    continue
            if self._recipe.level is None:
                return self._draft
            least, most = sought = effort_range(self._recipe, self._recipe.level)
            found = yield from effort(self._draft, sought, self._budget)
            if least <= found <= most:
                return self._draft
            self._efforts.append(found)
            if self._budget.spent - self._started_over > _RUT_STEPS:
                yield from self._start_over()
                continue
            self._keep_best(max(least / found, found / most))
            yield from self._steer(harder=found < least)
        raise self._unmet()

    def _locked_until_easy(self) -> Steps[TiledDraft]:
        """It cannot fail: with one loose piece there is nothing to take back."""
        draft, sought = self._draft, effort_range(self._recipe, 1)
        while (yield from effort(draft, sought, self._budget)) > sought.most:
            loose = self._chance.shuffled(draft.loose)
            draft.locked += loose[: min(len(draft.pieces) // _LOCK_ROUNDS, len(loose) - 1)]
        return draft

    def _remove(self, doubt: SecondSolution | TooLong) -> Steps[None]:
        """Too long a search needs fewer shapes or pieces; a second solution, other shapes."""
        if isinstance(doubt, TooLong):
            self._shift(awkward=1, varied=-10)
            if not self._lock(self._draft.loose):
                yield from self._recut_all()
            while self._lock(self._draft.loose):
                pass
        elif not self._lock(doubt.moved):
            self._shift(awkward=1, varied=-1 if self._phase else 0)
            yield from self._change(doubt.moved, 3)

    def _steer(self, *, harder: bool) -> Steps[None]:
        # Easy pieces add false trails, and solutions too. With one solution only the first counts.
        awkward = (-1 if harder else 1) if self._recipe.unique else self._chance.below(3) - 1
        self._shift(awkward, varied=4 if harder else -4)
        loose = self._draft.loose
        if (harder and not self._set_is_forced) or not self._lock(loose):
            yield from self._change(loose, 1 + len(loose) // 10)

    def _start_over(self) -> Steps[None]:
        """The preference can drift until the level is out of reach, and the best draft with it."""
        self._started_over, self._best_miss = self._budget.spent, float("inf")
        self._preference = CutPreference(
            *_first_preference(self._recipe), self._copies, self._recipe.unique
        )
        self._draft.locked.clear()
        for _ in range(3):
            yield from self._recut_all()

    def _keep_best(self, miss: float) -> None:
        """Goes back to the nearest draft so far. It ages, or one lucky score would hold us."""
        self._best_miss *= 1.04
        if miss <= self._best_miss:
            self._best, self._best_miss = self._draft.copy(), miss
        else:
            self._draft = self._best.copy()

    def _shift(self, awkward: int, varied: int) -> None:
        preference = self._preference
        self._preference = replace(
            preference,
            awkward=min(max(preference.awkward + awkward, -3), 4 if self._recipe.unique else 2),
            varied=min(max(preference.varied + varied, -30), 40),
            most_copies=self._copies + (0 if self._recipe.different else self._phase // 2),
        )

    @property
    def _phase(self) -> int:
        """0 while our patience lasts, then counting up."""
        beyond = self._budget.spent - self._start - self._patience
        return 0 if beyond < 0 else 1 + beyond * _LOCK_PACE // self._patience

    def _lock(self, numbers: list[int]) -> bool:
        """Locks one of these pieces, if another lock is allowed yet."""
        if len(self._draft.locked) >= min(most_given(self._recipe), self._phase):
            return False
        if self._recipe.level in (1, 2):
            number = min(self._chance.shuffled(numbers)[:_LOCKS_WEIGHED], key=self._freedom)
        elif self._recipe.level == 5:
            number = max(self._chance.shuffled(numbers)[:_LOCKS_WEIGHED], key=self._freedom)
        else:
            number = self._chance.choice(numbers)
        self._draft.locked.append(number)
        return True

    def _freedom(self, number: int) -> int:
        """How many placements would be left with this piece locked too."""
        trial = self._draft.copy()
        trial.locked.append(number)
        return trial.placement_count

    def _change(self, numbers: list[int], times: int) -> Steps[None]:
        """Cuts again around these pieces, and frees a lock so that it can find a better place."""
        draft, chance = self._draft, self._chance
        if self._set_is_forced and chance.below(2):
            # The budget may end here, and then it is not the different set that is missing.
            with suppress(Unmet):
                fresh = different_draft(draft.grid, draft.moves, chance, self._budget)
                self._draft = yield from fresh
            for _ in range(len(draft.locked)):
                self._lock(self._draft.loose)
            return
        if draft.locked:
            del draft.locked[chance.below(len(draft.locked))]
        size = 3 if self._recipe.size == 6 else 4
        for time in range(times):
            yield from self._recut(chance.choice(numbers), size, force=time == 0)

    def _recut_all(self) -> Steps[None]:
        for number in self._draft.loose:
            yield from self._recut(number, 3, force=False)

    def _recut(self, first: int, size: int, *, force: bool) -> Steps[None]:
        group = self._draft.group(first, size, self._chance, self._draft.locked)
        cuts = self._draft.recut(group, self._preference, self._chance, force=force)
        yield from self._budget.spend(10 + 3 * cuts)

    def _unmet(self) -> Unmet:
        if self._recipe.level is None or not self._efforts:
            return Unmet(Obstacle.UNIQUE_NOT_FOUND)
        levels = frozenset(filter(None, (level_of(self._recipe, e) for e in self._efforts)))
        return Unmet(Obstacle.LEVEL_NOT_FOUND, levels, level=self._recipe.level)
