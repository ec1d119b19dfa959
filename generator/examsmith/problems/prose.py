r"""Prose with holes: Markdown and $LaTeX$, into which a variant's values are set.

\val{x}  \dec{x}  \working{x}     the value, its decimals, or its working
\if{test}{this}{otherwise}        \each{x in list}{this}{between}
\table{matrix}{heading}{label of each row}...
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, cast

from examsmith.errors import CheckError, InputError, MathsError
from examsmith.maths import layout, printer, spans, tree
from examsmith.maths.expression import Expression
from examsmith.maths.insertion import Surroundings
from examsmith.maths.notation import Style
from examsmith.maths.values import Value, describe, is_matrix, is_number, leaves
from examsmith.maths.working import WithNumbers

MAX_LENGTH = 100_000
_WIDEST_TABLE = 10


class Filling(NamedTuple):
    scope: tree.Scope
    style: Style
    words: Mapping[str, str]
    exact: bool = False
    """Never round: the student works from these very numbers."""
    within: tuple["Passage", ...] = ()
    """The story fields that are being inserted, outermost first."""


class Hole(ABC):
    @abstractmethod
    def fill(self, filling: Filling, written: list[str]) -> None: ...


@dataclass(frozen=True)
class Prose:
    pieces: tuple[str | Hole, ...] = ()
    names: frozenset[str] = frozenset()

    def __bool__(self) -> bool:
        return bool(self.pieces)

    def fill(self, filling: Filling) -> str:
        if self._fixed is not None:
            return self._fixed
        written: list[str] = []
        self.write(filling, written)
        return "".join(written).strip()

    @cached_property
    def _fixed(self) -> str | None:
        texts = [piece for piece in self.pieces if isinstance(piece, str)]
        return "".join(texts).strip() if len(texts) == len(self.pieces) else None

    def write(self, filling: Filling, written: list[str]) -> None:
        for piece in self.pieces:
            if isinstance(piece, str):
                written.append(piece)
            else:
                piece.fill(filling, written)


class Passage(str):
    """A story's field: a word to expressions, and prose of its own when it is inserted."""

    prose = Prose()


@dataclass(frozen=True)
class Inserted(Hole):
    command: str
    expression: Expression
    surroundings: Surroundings | None
    """None outside a formula."""

    def fill(self, filling: Filling, written: list[str]) -> None:
        value = self.expression.evaluate(filling.scope)
        if self.surroundings:
            self.surroundings.insert(self._piece(value, filling), written)
        elif isinstance(value, Passage):
            written.append(self._passage(value, filling))
        elif self.command == "working" or any(map(is_number, leaves(value))):
            written.append(f"${self._piece(value, filling).latex}$")
        else:
            written.append(", ".join(_word(word, filling) for word in leaves(value)))

    def _passage(self, passage: Passage, filling: Filling) -> str:
        if not passage.prose.names:
            return passage.prose.fill(filling)
        if any(passage is outer for outer in filling.within):
            cause = f'"{self.expression.text}" is inserted into itself.'
            raise InputError(cause, self.expression.place, "Write one of the fields out in words.")
        text = passage.prose.fill(filling._replace(within=(*filling.within, passage)))
        _check_length(len(text), self.expression)
        return text

    def _piece(self, value: Value, filling: Filling) -> layout.Piece:
        if self.command == "dec":
            return layout.of_symbol(printer.rounded_latex(value, filling.style))
        if self.command == "val":
            return layout.of_value(value, filling.style, filling.exact)
        if value is False:
            raise CheckError(f"This claim is false: {self.expression.text}.", self.expression.place)
        return WithNumbers(filling.scope, filling.style).piece(self.expression.tree)


@dataclass(frozen=True)
class Either(Hole):
    condition: Expression
    then: Prose
    otherwise: Prose

    def fill(self, filling: Filling, written: list[str]) -> None:
        chosen = self.then if self.condition.holds(filling.scope) else self.otherwise
        chosen.write(filling, written)


@dataclass(frozen=True)
class Repeated(Hole):
    loop: Expression
    body: Prose
    between: Prose

    def fill(self, filling: Filling, written: list[str]) -> None:
        self.loop.evaluate(filling.scope)  # So that a fault in the loop is reported with its line.
        rounds = cast(tree.Comprehension, self.loop.tree).rounds(filling.scope)
        length = 0
        for index, scope in enumerate(rounds):
            start = len(written)
            if index:
                self.between.write(filling, written)
            inner = Filling(scope, filling.style, filling.words, filling.exact, filling.within)
            self.body.write(inner, written)
            length += sum(map(len, written[start:]))
            _check_length(length, self.loop)


@dataclass(frozen=True)
class Table(Hole):
    rows: Expression
    labels: tuple[Prose, ...]

    def fill(self, filling: Filling, written: list[str]) -> None:
        rows = self.rows.evaluate(filling.scope)
        if not is_matrix(rows) or len(rows) >= len(self.labels):
            cause = f"A table needs a matrix and a label for each row, but has {describe(rows)}."
            raise MathsError(cause, self.rows.place, r"Write \table{[a, b]}{heading}{a}{b}.")
        numbered = [range(1, len(rows[0]) + 1), *rows]
        cells = [
            [label.fill(filling), *(f"${_cell(entry, filling)}$" for entry in row)]
            for label, row in zip(self.labels, numbered, strict=False)
        ]
        if len(cells[0]) > _WIDEST_TABLE + 1:
            cells = [list(column) for column in zip(*cells, strict=True)]
        cells.insert(1, [":--", *["--:"] * (len(cells[0]) - 1)])
        written.append("\n".join(f"| {' | '.join(row)} |" for row in cells))


def _check_length(length: int, source: Expression) -> None:
    if length > MAX_LENGTH:
        cause = f"The text grows past the limit of {MAX_LENGTH:,} characters."
        raise InputError(cause, source.place, "Repeat or insert less.")


def _cell(entry: Value, filling: Filling) -> str:
    if isinstance(entry, int):
        return str(entry)
    return layout.of_value(entry, filling.style, filling.exact).latex


def _word(word: str | bool, filling: Filling) -> str:
    if isinstance(word, bool):
        return filling.words["true" if word else "false"]
    return spans.as_markdown(word)
