"""The code that reproduces a variant: its problem, its form and the seed of its numbers."""

import re
import shlex
from dataclasses import dataclass
from typing import Self

from examsmith.errors import InputError
from examsmith.problems.request import Request

_CODE = re.compile(
    r"""(?P<problem>.+) : (?P<form>bare|worked|faded|find-the-error|multiple-choice)
        : (?P<seed>-?[0-9]{1,40})
        (?: :errors=(?P<errors>[0-2](?:-[12])?) )?
        (?: :hints=(?P<hints>[1-4]) )?
        (?: :parts=(?P<parts>[\w,]+) )?""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Ticket:
    """
    >>> ticket = Ticket.read(" algebra/roots:faded:42 ")
    >>> ticket.code, ticket.command
    ('algebra/roots:faded:42', 'examsmith show algebra/roots --seed 42 --form faded --key')
    """

    problem: str
    form: str = "bare"
    seed: int = 0
    errors: str = ""
    hints: int = 0
    parts: tuple[str, ...] = ()

    @classmethod
    def read(cls, code: str) -> Self:
        found = _CODE.fullmatch(code.strip())
        if not found:
            fix = "Copy all of it. A code looks like topic/name:bare:123456."
            raise InputError(f'"{code.strip()[:80]}" is not the code of a variant.', fix=fix)
        parts = tuple(filter(None, (found["parts"] or "").split(",")))
        seed, hints = int(found["seed"]), int(found["hints"] or 0)
        return cls(found["problem"], found["form"], seed, found["errors"] or "", hints, parts)

    @classmethod
    def asking_for(cls, request: Request, problem: str, seed: int = 0) -> Self:
        """Without the request's givens. Written reasons need a grader, so the answers are asked."""
        form = "bare" if request.form == "reasons" else request.form
        return cls(problem, form, seed, request.errors or "", request.hints, request.parts)

    @property
    def code(self) -> str:
        options = (f"{name}={value}" for name, value in self._options.items())
        return ":".join((self.problem, self.form, str(self.seed), *options))

    @property
    def command(self) -> str:
        """What prints this variant's key for a teacher."""
        options = {"seed": self.seed, "form": self.form, **self._options}
        words = (word for name, value in options.items() for word in (f"--{name}", str(value)))
        return shlex.join(("examsmith", "show", self.problem, *words, "--key"))

    @property
    def request(self) -> Request:
        return Request.of({"form": self.form, **self._options, "parts": self.parts})

    @property
    def _options(self) -> dict[str, object]:
        options = {"errors": self.errors, "hints": self.hints, "parts": ",".join(self.parts)}
        return {name: value for name, value in options.items() if value}
