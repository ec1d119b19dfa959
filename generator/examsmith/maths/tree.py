"""The expression tree. Each node evaluates itself in a scope of named values."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from sympy import Expr, Integer

from examsmith.errors import MathsError
from examsmith.maths import arithmetic
from examsmith.maths.values import Value, describe, size
from examsmith.maths.vocabulary import Function

Scope: TypeAlias = Mapping[str, Value]
STREAM = "<stream>"
"""Where a scope keeps the random stream. No expression can spell this name."""
_ROUNDS = "<rounds>"
MAX_ENTRIES = 10_000


class Node:
    def evaluate(self, scope: Scope) -> Value:
        raise NotImplementedError

    def holds(self, scope: Scope) -> bool:
        return as_truth(self.evaluate(scope))


def as_truth(value: Value) -> bool:
    if not isinstance(value, bool):
        raise MathsError(f"A condition must be true or false, not {describe(value)}.")
    return value


@dataclass(frozen=True, eq=False)
class Literal(Node):
    value: Value
    is_decimal: bool = False
    """Whether the author wrote a decimal point, so that the working can."""

    def evaluate(self, scope: Scope) -> Value:
        return self.value


@dataclass(frozen=True, eq=False)
class Name(Node):
    name: str

    def evaluate(self, scope: Scope) -> Value:
        try:
            return scope[self.name]
        except KeyError:
            raise MathsError(
                f'"{self.name}" has no value here.', fix='Its "when" does not hold; test that too.'
            ) from None


@dataclass(frozen=True, eq=False)
class ListOf(Node):
    items: tuple[Node, ...]

    def evaluate(self, scope: Scope) -> Value:
        return _capped(tuple([item.evaluate(scope) for item in self.items]))


@dataclass(frozen=True, eq=False)
class Loop:
    names: tuple[str, ...]
    over: Node
    conditions: tuple[Node, ...]


@dataclass(frozen=True, eq=False)
class Comprehension(Node):
    item: Node
    loops: tuple[Loop, ...]

    def evaluate(self, scope: Scope) -> Value:
        return _capped(tuple(map(self.item.evaluate, self.rounds(scope))))

    def rounds(self, scope: Scope, depth: int = 0) -> Iterator[Scope]:
        """The scope of each item in turn: one object, changed in place, so use it at once."""
        loop = self.loops[depth]
        entries = loop.over.evaluate(scope)
        if not isinstance(entries, tuple):
            raise MathsError(f'"for" needs a list, not {describe(entries)}.')
        rounds = scope.get(_ROUNDS, 1) * len(entries)
        if rounds > MAX_ENTRIES:
            raise MathsError(f"The loops make more than {MAX_ENTRIES:,} rounds.")
        inner = {**scope, _ROUNDS: rounds}
        for entry in entries:
            if len(loop.names) == 1:
                inner[loop.names[0]] = entry
            elif isinstance(entry, tuple) and len(entry) == len(loop.names):
                inner.update(zip(loop.names, entry, strict=True))
            else:
                raise MathsError(f"Cannot split {describe(entry)} into {', '.join(loop.names)}.")
            if loop.conditions and not all(test.holds(inner) for test in loop.conditions):
                continue
            if depth + 1 == len(self.loops):
                yield inner
            else:
                yield from self.rounds(inner, depth + 1)


@dataclass(frozen=True, eq=False)
class Stretch:
    """The entries from one position to another, both included."""

    first: Node | None
    last: Node | None


@dataclass(frozen=True, eq=False)
class Index(Node):
    target: Node
    positions: tuple[Node | Stretch, ...]

    def evaluate(self, scope: Scope) -> Value:
        whole = value = self.target.evaluate(scope)
        for offset in self._offsets:
            if not (type(value) is tuple and 0 <= offset < len(value)):
                return self._pick(whole, self.positions, scope)
            value = value[offset]
        return value

    @cached_property
    def _offsets(self) -> list[int]:
        """Counted from 0, for the usual A[1, 2]; -1 for a position that must be worked out."""
        written = (at.value if isinstance(at, Literal) else None for at in self.positions)
        return [number.p - 1 if isinstance(number, Integer) else -1 for number in written]

    def _pick(self, value: Value, positions: tuple[Node | Stretch, ...], scope: Scope) -> Value:
        for depth, here in enumerate(positions, 1):
            if not isinstance(value, tuple):
                raise MathsError(f"Cannot pick an entry of {describe(value)}.")
            if isinstance(here, Stretch):
                first = _position(here.first, scope, value, slack=1) if here.first else 1
                last = _position(here.last, scope, value, slack=1) if here.last else len(value)
                stretch = value[max(first - 1, 0) : last]
                return tuple([self._pick(entry, positions[depth:], scope) for entry in stretch])
            value = value[_position(here, scope, value) - 1]
        return value


@dataclass(frozen=True, eq=False)
class Call(Node):
    function: Function
    arguments: tuple[Node, ...]
    named: tuple[tuple[str, Node], ...]

    def evaluate(self, scope: Scope) -> Value:
        arguments = [argument.evaluate(scope) for argument in self.arguments]
        named = {name: node.evaluate(scope) for name, node in self.named} if self.named else {}
        result = self.function.call(arguments, named, scope.get(STREAM))
        return _capped(result) if type(result) is tuple else result


@dataclass(frozen=True, eq=False)
class Negative(Node):
    operand: Node

    def evaluate(self, scope: Scope) -> Value:
        return arithmetic.negate(self.operand.evaluate(scope))


@dataclass(frozen=True, eq=False)
class Operation(Node):
    operator: str
    left: Node
    right: Node

    def evaluate(self, scope: Scope) -> Value:
        left, right = self.left.evaluate(scope), self.right.evaluate(scope)
        if isinstance(left, Expr) and isinstance(right, Expr):
            return arithmetic.ON_NUMBERS[self.operator](left, right)
        return arithmetic.OPERATORS[self.operator](left, right)


@dataclass(frozen=True, eq=False)
class Comparison(Node):
    relations: tuple[str, ...]
    operands: tuple[Node, ...]

    def evaluate(self, scope: Scope) -> Value:
        left = self.operands[0].evaluate(scope)
        for holds, operand in self._links:
            right = operand.evaluate(scope)
            if not holds(left, right):
                return False
            left = right
        return True

    @cached_property
    def _links(self) -> list[tuple[Callable[[Value, Value], bool], Node]]:
        tests = map(arithmetic.RELATIONS.__getitem__, self.relations)
        return list(zip(tests, self.operands[1:], strict=True))


@dataclass(frozen=True, eq=False)
class Logic(Node):
    operator: str
    operands: tuple[Node, ...]

    def evaluate(self, scope: Scope) -> Value:
        deciding = self.operator == "or"
        for operand in self.operands:
            if operand.holds(scope) is deciding:
                return self.operator != "and"
        return self.operator == "and"


@dataclass(frozen=True, eq=False)
class Conditional(Node):
    condition: Node
    then: Node
    otherwise: Node

    def branch(self, scope: Scope) -> Node:
        return self.then if self.condition.holds(scope) else self.otherwise

    def evaluate(self, scope: Scope) -> Value:
        return self.branch(scope).evaluate(scope)


def _position(node: Node, scope: Scope, entries: tuple[Value, ...], slack: int = 0) -> int:
    position = node.evaluate(scope)
    if not isinstance(position, Integer):
        raise MathsError(f"A position must be a whole number, not {position}.")
    if not 1 - slack <= position.p <= len(entries) + slack:
        raise MathsError(
            f"There is no entry {position} in {describe(entries)}.", fix="Positions start at 1."
        )
    return int(position.p)


def _capped(entries: tuple[Value, ...]) -> tuple[Value, ...]:
    if size(entries, MAX_ENTRIES) > MAX_ENTRIES:
        raise MathsError(f"A list may hold at most {MAX_ENTRIES:,} entries.")
    return entries
