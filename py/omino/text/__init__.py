"""Everything that people read: one gettext PO file a language, looked up by key."""

from omino.text.catalogue import (
    Catalogue,
    Message,
    catalogue,
    languages,
    preferred_language,
    reread_catalogues,
)

__all__ = [
    "Catalogue",
    "Message",
    "catalogue",
    "languages",
    "preferred_language",
    "reread_catalogues",
]
