"""The expression tree. Each node evaluates itself in a scope of named values."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import TypeAlias

from sympy import Integer

from examsmith.errors import MathsError
from examsmith.maths import arithmetic
from examsmith.maths.values import Value, describe, leaves
from examsmith.maths.vocabulary import Function

Scope: TypeAlias = Mapping[str, Value]
STREAM = "<stream>"
"""Where a scope keeps the random stream. No expression can spell this name."""
_ROUNDS = "<rounds>"
MAX_ENTRIES = 10_000


class Node(ABC):
    @abstractmethod
    def evaluate(self, scope: Scope) -> Value: ...

    def holds(self, scope: Scope) -> bool:
        value = self.evaluate(scope)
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
        return _capped(tuple([self.item.evaluate(inner) for inner in self.rounds(scope)]))

    def rounds(self, scope: Scope, depth: int = 0) -> Iterator[Scope]:
        """The scope of each item in turn."""
        if depth == len(self.loops):
            yield scope
            return
        loop = self.loops[depth]
        entries = loop.over.evaluate(scope)
        if not isinstance(entries, tuple):
            raise MathsError(f'"for" needs a list, not {describe(entries)}.')
        rounds = scope.get(_ROUNDS, 1) * len(entries)
        if rounds > MAX_ENTRIES:
            raise MathsError(f"The loops make more than {MAX_ENTRIES:,} rounds.")
        for entry in entries:
            parts = (entry,) if len(loop.names) == 1 else entry
            if not isinstance(parts, tuple) or len(parts) != len(loop.names):
                raise MathsError(f"Cannot split {describe(entry)} into {', '.join(loop.names)}.")
            inner = {**scope, **dict(zip(loop.names, parts, strict=True)), _ROUNDS: rounds}
            if all(condition.holds(inner) for condition in loop.conditions):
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
        return self._pick(self.target.evaluate(scope), self.positions, scope)

    def _pick(self, value: Value, positions: tuple[Node | Stretch, ...], scope: Scope) -> Value:
        if not positions:
            return value
        if not isinstance(value, tuple):
            raise MathsError(f"Cannot pick an entry of {describe(value)}.")
        here, deeper = positions[0], positions[1:]
        if isinstance(here, Stretch):
            first = _position(here.first, scope, value, slack=1) if here.first else 1
            last = _position(here.last, scope, value, slack=1) if here.last else len(value)
            stretch = value[max(first - 1, 0) : last]
            return tuple([self._pick(entry, deeper, scope) for entry in stretch])
        return self._pick(value[_position(here, scope, value) - 1], deeper, scope)


@dataclass(frozen=True, eq=False)
class Call(Node):
    function: Function
    arguments: tuple[Node, ...]
    named: tuple[tuple[str, Node], ...]

    def evaluate(self, scope: Scope) -> Value:
        result = self.function.call(
            [argument.evaluate(scope) for argument in self.arguments],
            {name: argument.evaluate(scope) for name, argument in self.named},
            scope.get(STREAM),
        )
        return _capped(result) if isinstance(result, tuple) else result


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
        operate = arithmetic.OPERATORS[self.operator]
        return operate(self.left.evaluate(scope), self.right.evaluate(scope))


@dataclass(frozen=True, eq=False)
class Comparison(Node):
    relations: tuple[str, ...]
    operands: tuple[Node, ...]

    def evaluate(self, scope: Scope) -> Value:
        pairs = pairwise(operand.evaluate(scope) for operand in self.operands)
        return all(
            arithmetic.RELATIONS[relation](*pair)
            for relation, pair in zip(self.relations, pairs, strict=True)
        )


@dataclass(frozen=True, eq=False)
class Logic(Node):
    operator: str
    operands: tuple[Node, ...]

    def evaluate(self, scope: Scope) -> Value:
        truths = (operand.holds(scope) for operand in self.operands)
        if self.operator == "not":
            return not next(truths)
        return all(truths) if self.operator == "and" else any(truths)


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
    if next(islice(leaves(entries), MAX_ENTRIES, None), None) is not None:
        raise MathsError(f"A list may hold at most {MAX_ENTRIES:,} entries.")
    return entries
