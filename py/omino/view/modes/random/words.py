"""A recipe in words."""

from omino.protocol.designing import Recipe
from omino.text import Catalogue
from omino.view.widgets.grade_choice import grade_name


def described(t: Catalogue, recipe: Recipe, asked: Recipe | None = None) -> str:
    """Beside what was `asked` for, it also says which options were given up."""
    asked = asked or recipe
    given_up = (
        asked.different and not recipe.different and t("random.not_different"),
        asked.unique and not recipe.unique and t("random.not_unique"),
        asked.logic and not recipe.logic and t("random.no_marks"),
    )
    parts = (board_words(t, recipe), *given_up, *option_words(t, recipe))
    return ", ".join(words for words in parts if words)


def board_words(t: Catalogue, recipe: Recipe) -> str:
    return t("random.board", rows=recipe.rows, cols=recipe.cols)


def option_words(t: Catalogue, recipe: Recipe) -> list[str]:
    """The one that tells most comes first."""
    options = (
        recipe.logic and grade_name(t, recipe.logic),
        recipe.unique and t("random.is_unique"),
        recipe.different and t("random.is_different"),
    )
    return [words for words in options if words]
