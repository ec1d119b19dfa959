"""The errors that users see. Anything else that is raised is a fault of ours."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


@dataclass(frozen=True)
class Place:
    """Where in a user's file something stands."""

    file: str
    line: int | None = None

    def __str__(self) -> str:
        return self.file if self.line is None else f"{self.file}:{self.line}"


class ExamsmithError(Exception):
    """A failure with a message for whoever can mend it: the cause, then the likely fix.

    >>> print(InputError('"tr" is not defined.', Place("a.yaml", 3), fix="Define it."))
    a.yaml:3: "tr" is not defined. Define it.
    """

    exit_status = 2

    def __init__(self, cause: str, place: Place | None = None, fix: str = "") -> None:
        super().__init__(cause, place, fix)
        self.cause, self.place, self.fix = cause, place, fix

    def __str__(self) -> str:
        message = f"{self.cause} {self.fix}".strip()
        return f"{self.place}: {message}" if self.place else message


class InputError(ExamsmithError, ValueError):
    """A file, option or argument cannot be used as it is."""


class CheckError(ExamsmithError):
    """A key failed verification, so nothing may be printed from it."""

    exit_status = 1


class MathsError(InputError):
    """An expression has no value for these numbers, or cannot be read."""


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A fix that names the closest known word.

    >>> did_you_mean("trase", ["trace", "det"])
    'Did you mean "trace"?'
    """
    closest = get_close_matches(word, list(known), n=1)
    return f'Did you mean "{closest[0]}"?' if closest else otherwise
