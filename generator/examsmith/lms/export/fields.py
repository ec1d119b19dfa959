"""The fields that every LMS has in some form: a number, a text, and options.

Each is marked alone, by the first of its answers that matches. Feedback is prose.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, TypeAlias

from examsmith.maths.values import Value


@dataclass(frozen=True)
class Band:
    centre: Decimal
    margin: Decimal
    credit: float = 1
    feedback: str = ""
    formula: Value = None
    """What a student who types this has found, where a formula is asked by its value."""


@dataclass(frozen=True)
class Box:
    bands: tuple[Band, ...]
    """The key first."""


@dataclass(frozen=True)
class Spelling:
    text: str
    credit: float = 1
    feedback: str = ""


@dataclass(frozen=True)
class TextBox:
    spellings: tuple[Spelling, ...]
    """The key first. Case does not count."""
    holds: Literal["text", "number"] = "text"
    """One that stands among numbers looks like them, and is read back like them."""


@dataclass(frozen=True)
class Option:
    prose: str
    value: Value
    """The answer that choosing it gives; None for "none of these"."""
    credit: float = 0
    feedback: str = ""


@dataclass(frozen=True)
class Choice:
    options: tuple[Option, ...]
    style: Literal["one", "several", "menu"] = "one"
    """A menu's options are plain text."""


@dataclass(frozen=True)
class Group:
    entries: tuple["Blanks", ...]
    style: Literal["row", "grid", "stack"] = "row"
    """A grid's entries are its rows."""
    labels: tuple[str, ...] = ()


Field: TypeAlias = Box | TextBox | Choice
Blanks: TypeAlias = Field | Group
"""Where a part is answered: nested as its value is."""


def fields_in(blanks: Blanks) -> Iterator[Field]:
    if isinstance(blanks, Group):
        for entry in blanks.entries:
            yield from fields_in(entry)
    else:
        yield blanks
