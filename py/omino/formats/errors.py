"""The one error that every reader raises."""

from collections.abc import Iterator
from contextlib import contextmanager

from omino.rules.errors import RuleError
from omino.text import Message, catalogue


class FormatError(ValueError):
    """Bad input. `message` names the cause in any language; `str()` gives it in English."""

    def __init__(self, key: str, /, **values: object) -> None:
        super().__init__(key)
        self.message = Message(key, **values)

    def __str__(self) -> str:
        return catalogue()(self.message)


class NewerVersion(FormatError):
    """A later Omino wrote this, and it may be sound."""


class ForeignCalendar(FormatError):
    """Someone else's calendar puzzle. Omino has its own to offer."""


@contextmanager
def rules_checked() -> Iterator[None]:
    """Inside, what the rules refuse is bad input."""
    try:
        yield
    except RuleError as error:
        raise FormatError(error.key, **error.details) from error
