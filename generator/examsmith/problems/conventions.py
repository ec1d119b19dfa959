"""A course's conventions, set once in course.yaml and followed everywhere."""

import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from examsmith.maths.mathml import Macros, to_mathml
from examsmith.problems.validation import FileModel, Shorthand, Text, Texts, lowered

_MARKS = {"point": ".", "comma": ","}


def _divisor(text: Any) -> Any:
    return re.sub(r"\s", "", lowered(text)).replace("−", "-") if isinstance(text, str) else text


def _mark(text: Any) -> Any:
    return _MARKS.get(lowered(text), text) if isinstance(text, str) else text


def _as_table(macros: dict[str, str]) -> Macros:
    return tuple((name.lstrip("\\"), str(text)) for name, text in macros.items())


def _readable(macros: dict[str, str]) -> dict[str, str]:
    """Tried here, or a faulty one would be blamed on the first formula of some problem."""
    to_mathml("", macros=_as_table(macros))
    return macros


Page = Annotated[Literal["a4", "letter"], BeforeValidator(lowered)]


class Conventions(FileModel):
    name: Text = ""
    """The course's name, in every header."""
    institution: Text = ""
    instructor: Text = ""
    term: Text = ""
    language: Annotated[str, BeforeValidator(lowered), Field(pattern=r"^[a-z][\w-]*$")] = "en"
    """The file in templates/words that holds the paper's fixed words."""
    page: Page = "a4"
    divisor: Annotated[Literal["n", "n-1"], BeforeValidator(_divisor)] = "n"
    """What a variance's sum of squares is divided by."""
    decimal_mark: Annotated[Literal[".", ","], Shorthand(_mark)] = "."
    decimals: Annotated[int, Field(ge=1, le=8)] = 3
    """The decimal places wanted in answers."""
    off_syllabus: bool = True
    """Set to false to leave off-syllabus problems and items out of pools and practice."""
    macros: Annotated[dict[Text, Text], AfterValidator(_readable)] = {}
    """LaTeX commands of the course's own, with #1, #2 for arguments."""
    python: Texts = ()
    """Files of functions, samplers and checks. No other Python in the course is ever loaded."""

    @property
    def ddof(self) -> int:
        return int(self.divisor == "n-1")

    @property
    def macro_table(self) -> Macros:
        return _as_table(self.macros)
