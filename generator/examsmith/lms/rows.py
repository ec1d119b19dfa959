"""One row of a class table, and the text that its cells stand for."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from examsmith.exams.sheets import unguard

_INVISIBLE = re.compile("[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060\x00-\x08\x0e-\x1f\x7f]")
_UNBREAKABLE_SPACE = re.compile("[\u00a0\u202f]")
_QUOTED_FORMULA = re.compile(r'="([^"]*)"')  # how some exports protect leading zeros


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    """The row's number in a workbook, or the line on which it starts in a text file."""
    raw: Sequence[str]

    def __getitem__(self, column: int) -> str:
        """The tidied text of a cell. A short row is empty past its end."""
        return tidy(self.raw_cell(column))

    def raw_cell(self, column: int) -> str:
        return self.raw[column] if column < len(self.raw) else ""

    @property
    def first(self) -> str:
        """The first cell that holds anything."""
        return next(filter(None, map(tidy, self.raw)), "")

    @property
    def cells(self) -> tuple[str, ...]:
        return tuple(tidy(cell) for cell in self.raw)


def tidy(text: str) -> str:
    """Text without the padding, invisible marks and guards that it picked up on its way.

    >>> tidy(" '-2/3 "), tidy('="007"')
    ('-2/3', '007')
    """
    if not (text.isascii() and text.isprintable()):
        text = _UNBREAKABLE_SPACE.sub(" ", _INVISIBLE.sub("", text)).replace("\r\n", "\n")
        text = unicodedata.normalize("NFC", text)
    text = text.strip()
    if not text.startswith(("=", "'")):
        return text
    quoted = _QUOTED_FORMULA.fullmatch(text)
    return (quoted[1] if quoted else unguard(text)).strip()
