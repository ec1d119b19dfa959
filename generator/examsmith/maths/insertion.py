"""Sets a value into an author's formula so that it reads rightly beside its neighbours."""

import re
from dataclasses import dataclass

from examsmith.maths import layout
from examsmith.maths.notation import GREEK

_LETTER = (
    rf"[a-zA-Z]|\\(?:{'|'.join(sorted(GREEK))}|sqrt|log|ln|sin|cos|tan|hat|bar|mathbf)(?![a-z])"
)
_TAKES_GROUP = re.compile(
    r"(?:[\^_]|\\(?:sqrt|bar|hat|overline)|\\(?:[td]?frac|binom)\s*(?:#|\{[^{}]*\})?)$"
)
_ENDS_WITH_FACTOR = re.compile(r"(?:(?<![\\a-zA-Z])[a-zA-Z]|[)/]|\\(?:cdot|times|div|log|ln|pm))$")
_ENDS_WITH_NUMBER = re.compile(r"(?<![\^_])[\d#]$")
_IN_SUBSCRIPT = re.compile(r"_\{[^{}]*$")
_STARTS_WITH_LETTER = re.compile(_LETTER)
_STARTS_WITH_FACTOR = re.compile(rf"{_LETTER}|[(#/]|\\(?:cdot|times|div|left\(|begin)(?![a-z])")


@dataclass(frozen=True)
class Surroundings:
    r"""What stands on either side of a hole. In the texts given, "#" marks another hole.

    >>> written = ["x^2 + "]
    >>> Surroundings.between("x^2 + ", "x").insert(layout.Piece("-1"), written)
    >>> "".join(written) + "x"
    'x^2 - x'
    """

    is_argument: bool
    after_number: bool
    after_factor: bool
    before_power: bool
    before_letter: bool
    before_factor: bool

    @classmethod
    def between(cls, before: str, after: str) -> "Surroundings":
        before, after = before.rstrip(), after.lstrip()
        return cls(
            is_argument=bool(_TAKES_GROUP.search(before)),
            after_number=bool(
                _ENDS_WITH_NUMBER.search(before) and not _IN_SUBSCRIPT.search(before)
            ),
            after_factor=bool(_ENDS_WITH_FACTOR.search(before)),
            before_power=after.startswith(("^", "!")),
            before_letter=bool(_STARTS_WITH_LETTER.match(after)),
            before_factor=bool(_STARTS_WITH_FACTOR.match(after)),
        )

    def insert(self, piece: layout.Piece, written: list[str]) -> None:
        # What precedes it may have been written by a loop or a branch, so it is looked at now.
        previous = written[-1] if written else ""
        sign = previous.rstrip()[-1:]
        text = self._bracketed(piece, is_subtracted=sign == "-")
        if self.before_letter and text in ("1", "-1") and not self.after_number:
            text = text.removesuffix("1")
            if not text and previous.endswith("$"):
                text = "{}"  # A formula may not start with the space that could follow.
        if sign == "+" and text.startswith("-"):
            previous = written[-1] = previous.rstrip().removesuffix("+")
            text = f"- {text[1:]}"
        if self.after_number and not (self.is_argument or piece.is_array):
            text = rf"\cdot {text}"
        # Letters that touched could spell another command.
        if self.before_letter and text[-1:].isalpha():
            text = f"{text} "
        if previous[-1:].isalpha() and not self.is_argument:
            text = f" {text}"
        written.append(text)

    def _bracketed(self, piece: layout.Piece, *, is_subtracted: bool) -> str:
        if self.is_argument:
            return f"{{{piece.latex}}}"
        if self.before_power:
            return piece.at_least(layout.ATOM)
        is_split = self.before_factor and piece.binds < layout.PRODUCT
        if is_split or is_subtracted or self.after_factor or self.after_number:
            return piece.at_least(layout.PRODUCT)
        return piece.latex
