r"""Prose with holes: Markdown and $LaTeX$, into which a variant's values are set.

\val{x}  \dec{x}  \working{x}     the value, its decimals, or its working
\if{test}{this}{otherwise}        \each{x in list}{this}{between}
\table{matrix}{heading}{label of each row}...
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import cast

from examsmith.errors import CheckError, InputError, MathsError, Place
from examsmith.maths import layout, printer, spans, tree
from examsmith.maths.expression import Expression
from examsmith.maths.insertion import Surroundings
from examsmith.maths.notation import Style
from examsmith.maths.values import Value, describe, is_matrix, is_number, leaves
from examsmith.maths.working import WithNumbers
from examsmith.problems.namespace import Namespace
from examsmith.problems.yamlfile import place_of

_COMMAND = re.compile(r"\\(val|dec|working|if|each|table)(?![a-zA-Z])|\\.", re.DOTALL)
_ARGUMENTS = {"if": (2, 3), "each": (2, 3), "table": (2, 50)}
_HOLE = "\ue000"
_WIDEST_TABLE = 10
_MAX_NESTING = 8


@dataclass(frozen=True)
class Filling:
    scope: tree.Scope
    style: Style
    words: Mapping[str, str]
    exact: bool = False
    """Never round: the student works from these very numbers."""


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
class _Inserted(Hole):
    command: str
    expression: Expression
    surroundings: Surroundings | None
    """None outside a formula."""

    def fill(self, filling: Filling, written: list[str]) -> None:
        value = self.expression.evaluate(filling.scope)
        if self.surroundings:
            self.surroundings.insert(self._piece(value, filling), written)
        elif isinstance(value, Passage):
            written.append(value.prose.fill(filling))
        elif self.command == "working" or any(map(is_number, leaves(value))):
            written.append(f"${self._piece(value, filling).latex}$")
        else:
            written.append(", ".join(_word(word, filling) for word in leaves(value)))

    def _piece(self, value: Value, filling: Filling) -> layout.Piece:
        if self.command == "dec":
            return layout.of_symbol(printer.rounded_latex(value, filling.style))
        if self.command == "val":
            return layout.of_value(value, filling.style, filling.exact)
        if value is False:
            raise CheckError(f"This claim is false: {self.expression.text}.", self.expression.place)
        return WithNumbers(filling.scope, filling.style).piece(self.expression.tree)


@dataclass(frozen=True)
class _Either(Hole):
    condition: Expression
    then: Prose
    otherwise: Prose

    def fill(self, filling: Filling, written: list[str]) -> None:
        chosen = self.then if self.condition.holds(filling.scope) else self.otherwise
        chosen.write(filling, written)


@dataclass(frozen=True)
class _Repeated(Hole):
    loop: Expression
    body: Prose
    between: Prose

    def fill(self, filling: Filling, written: list[str]) -> None:
        self.loop.evaluate(filling.scope)  # So that a fault in the loop is reported with its line.
        rounds = cast(tree.Comprehension, self.loop.tree).rounds(filling.scope)
        for index, scope in enumerate(rounds):
            if index:
                self.between.write(filling, written)
            self.body.write(Filling(scope, filling.style, filling.words, filling.exact), written)


@dataclass(frozen=True)
class _Table(Hole):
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


def _cell(entry: Value, filling: Filling) -> str:
    if isinstance(entry, int):
        return str(entry)
    return layout.of_value(entry, filling.style, filling.exact).latex


def _word(word: str | bool, filling: Filling) -> str:
    if isinstance(word, bool):
        return filling.words["true" if word else "false"]
    return spans.as_markdown(word)


def compile_prose(text: str, names: Namespace, *, is_formula: bool = False) -> Prose:
    return _compile(text, names, place_of(text), is_formula, depth=0)


def _compile(
    text: str, names: Namespace, place: Place | None, is_formula: bool, depth: int
) -> Prose:
    if depth > _MAX_NESTING or _HOLE in text:
        raise InputError(
            f"Text may nest {_MAX_NESTING} deep, and hold no private characters.", place
        )
    skeleton, commands = _cut_commands(text, place)
    try:
        found = [spans.Span("inline", skeleton, 0)] if is_formula else spans.split(skeleton)
    except InputError as error:
        raise InputError(error.cause.replace(_HOLE, "…"), place, error.fix) from None
    pieces: list[str | Hole] = []
    read: set[str] = set()
    remaining = iter(commands)
    for span in found:
        in_formula = span.mode != "text"
        if in_formula and not (is_formula and depth):
            here = _below(place, skeleton[: span.start])
            names.check_latex(span.content.replace(_HOLE, "{{}}"), here)
        fence = "" if is_formula else {"text": "", "inline": "$", "display": "$$"}[span.mode]
        literals = span.content.split(_HOLE)
        pieces.append(fence + literals[0])
        for index in range(1, len(literals)):
            before, after = "#".join(literals[:index]), "#".join(literals[index:])
            around = Surroundings.between(before, after) if in_formula else None
            hole, hole_names = _hole(next(remaining), names, around, depth + 1)
            pieces += [hole, literals[index]]
            read |= hole_names
        pieces.append(fence)
    return Prose(tuple(piece for piece in pieces if piece), frozenset(read))


@dataclass(frozen=True)
class _Command:
    name: str
    arguments: list[str]
    place: Place | None


def _hole(
    command: _Command, names: Namespace, around: Surroundings | None, depth: int
) -> tuple[Hole, frozenset[str]]:
    first, *texts = command.arguments
    local: tuple[str, ...] = ()
    if command.name == "each":
        expression = names.expression(f"[0 for {first}]", command.place)
        loops = cast(tree.Comprehension, expression.tree).loops
        local = tuple(name for loop in loops for name in loop.names)
    else:
        expression = names.expression(first, command.place)
    inner = names.showing(*local)
    prose = [_compile(text, inner, command.place, bool(around), depth) for text in texts]
    read = expression.names.union(*(part.names.difference(local) for part in prose))
    if command.name == "table":
        return _Table(expression, tuple(prose)), read
    if prose:
        repeated_or_either = _Repeated if command.name == "each" else _Either
        return repeated_or_either(expression, *[*prose, Prose()][:2]), read
    return _Inserted(command.name, expression, around), read


def _cut_commands(text: str, place: Place | None) -> tuple[str, list[_Command]]:
    """The text with a mark in place of each command, and the commands."""
    skeleton, commands, position = [], [], 0
    for match in _COMMAND.finditer(text):
        if not match[1] or match.start() < position:
            continue
        here = _below(place, text[: match.start()])
        fewest, most = _ARGUMENTS.get(match[1], (1, 1))
        arguments = [
            group for _, group in zip(range(most), _groups(text, match.end()), strict=False)
        ]
        if len(arguments) < fewest:
            example = rf"\{match[1]}" + "{…}" * fewest
            raise InputError(rf"\{match[1]} lacks a brace.", here, f"Write {example}.")
        skeleton += [text[position : match.start()], _HOLE]
        position = match.end() + sum(len(argument) + 2 for argument in arguments)
        commands.append(_Command(match[1], arguments, here))
    return "".join([*skeleton, text[position:]]), commands


def _groups(text: str, start: int) -> Iterator[str]:
    """The contents of the brace groups that follow one another from here."""
    depth = 0
    for brace in re.compile(r"\\.|[{}]", re.DOTALL).finditer(text, start):
        if depth == 0 and (brace.start() != start or brace[0] != "{"):
            return
        depth += {"{": 1, "}": -1}.get(brace[0], 0)
        if depth == 0:
            yield text[start + 1 : brace.start()]
            start = brace.end()


def _below(place: Place | None, earlier: str) -> Place | None:
    return Place(place.file, place.line + earlier.count("\n")) if place and place.line else place
