"""What came of reading an answer: its value, or the reason that it has none."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property

from examsmith.answers.registry import kind_named
from examsmith.answers.rule import Rule
from examsmith.maths.values import Value


@dataclass(frozen=True)
class Reading:
    links: tuple[Value, ...]
    """Everything that the answer claims, as in `6/7 = 0.857`, the most exact first."""
    rule: Rule
    in_decimals: bool = False
    """Whether decimals were typed, so that they are shown back as decimals."""
    source: str = field(default="", compare=False)
    """What was typed, in plain characters."""

    @property
    def value(self) -> Value:
        return self.links[0]

    @cached_property
    def text(self) -> str:
        """How the answer was understood, in plain text."""
        return self._spelt(kind_named(self.rule.kind).typed)

    @cached_property
    def latex(self) -> str:
        """The same for a live preview, without dollar signs."""
        return self._spelt(kind_named(self.rule.kind).latex)

    def _spelt(self, spell: Callable[[Value, Rule, bool], str]) -> str:
        links = [spell(link, self.rule, self.in_decimals) for link in self.links]
        return " = ".join(dict.fromkeys(links))


class ReadError(Exception):
    """Text that is no answer of its kind. Callers of `read` see it as an unreadable verdict."""

    def __init__(self, message: str, code: str = "syntax") -> None:
        super().__init__(message)
        self.message, self.code = message, code


def ambiguous(first: str, second: str, advice: str) -> ReadError:
    return ReadError(f"This could mean {first} or {second}. {advice}", "ambiguous")


def hedged() -> ReadError:
    return ReadError("This gives more than one answer, or only a bound on one.", "hedge")


def past_limit(what: str) -> ReadError:
    return ReadError(f"This is too {what} to check.", "past-limit")
