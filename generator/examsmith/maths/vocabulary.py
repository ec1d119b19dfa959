"""The functions that expressions may call, and the decorators that declare them."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from types import ModuleType
from typing import Any, TypeAlias, TypeVar

from sympy import Expr, Integer
from sympy.polys.polyerrors import BasePolynomialError

from examsmith.errors import MathsError
from examsmith.maths.values import Matrix, Value, Vector, describe, exact, is_matrix, is_vector

_MISUSE = (
    *(ArithmeticError, AttributeError, LookupError, TypeError, ValueError),
    *(NotImplementedError, BasePolynomialError),
)
"""What Python and SymPy raise for arguments that a function was not made for."""

Declared = TypeVar("Declared", bound=Callable[..., Any])
_MARK = "__examsmith_function__"
_LARGEST_COUNT = 10**9
_EXPECTED: dict[object, tuple[str, Callable[[Value], bool]]] = {
    int: ("a whole number", lambda v: isinstance(v, Integer) and abs(v.p) <= _LARGEST_COUNT),
    bool: ("true or false", lambda v: isinstance(v, bool)),
    str: ("a word", lambda v: isinstance(v, str)),
    Expr: ("a number", lambda v: isinstance(v, Expr)),
    Vector: ("a list of numbers", is_vector),
    Matrix: ("a matrix", is_matrix),
    tuple[Value, ...]: ("a list", lambda v: isinstance(v, tuple)),
}


@dataclass(frozen=True, eq=False)
class Function:
    name: str
    run: Callable[..., Any]
    draws: bool = False
    notation: str = ""
    """LaTeX for the general formula, with #1, #2 for the arguments."""
    by_hand: str = ""
    """An expression in the parameters that spells the calculation out, for the working."""

    @cached_property
    def signature(self) -> inspect.Signature:
        """As a problem file sees it: without a sampler's random stream."""
        whole = inspect.signature(self.run, eval_str=True)
        return whole.replace(parameters=list(whole.parameters.values())[self.draws :])

    @cached_property
    def _demands(self) -> dict[int | str, inspect.Parameter]:
        """The parameters whose arguments are checked, by position and by name."""
        parameters = enumerate(self.signature.parameters.values())
        checked = [(index, p) for index, p in parameters if p.annotation in _EXPECTED]
        return {key: parameter for index, parameter in checked for key in (index, parameter.name)}

    @cached_property
    def _positional_tests(self) -> list[tuple[int, Callable[[Value], bool], bool]]:
        positional = (
            (key, p.annotation) for key, p in self._demands.items() if isinstance(key, int)
        )
        return [(index, _EXPECTED[wanted][1], wanted is int) for index, wanted in positional]

    def call(self, arguments: list[Value], named: dict[str, Value], stream: Random | None) -> Value:
        for index, fits, is_count in self._positional_tests:
            if index < len(arguments) and (is_count or not fits(arguments[index])):
                arguments[index] = self._accept(index, arguments[index])
        for name in named.keys() & self._demands.keys() if named else ():
            named[name] = self._accept(name, named[name])
        if self.draws:
            arguments.insert(0, stream)
        try:
            return exact(self.run(*arguments, **named))
        except MathsError:
            raise
        except _MISUSE as error:
            values = (*arguments[self.draws :], *named.values())
            given = ", ".join(describe(exact(value)) for value in values)
            raise MathsError(f"{self.name}() cannot work on {given or 'this'}: {error}.") from error

    def _accept(self, key: int | str, value: Value) -> Value:
        parameter = self._demands[key]
        wanted, fits = _EXPECTED[parameter.annotation]
        if not fits(value):
            cause = f'{self.name}() needs {wanted} as "{parameter.name}", not {describe(value)}.'
            raise MathsError(cause)
        return value.p if parameter.annotation is int else value


Vocabulary: TypeAlias = Mapping[str, Function]


def function(
    name: str = "", *, notation: str = "", by_hand: str = ""
) -> Callable[[Declared], Declared]:
    """Let expressions call this. Arguments annotated `int`, `Expr`, `Vector` or `Matrix` are
    checked, and the result is made exact."""

    def declare(run: Declared) -> Declared:
        setattr(run, _MARK, Function(name or run.__name__, run, False, notation, by_hand))
        return run

    return declare


def sampler(run: Declared) -> Declared:
    """Let givens call this. Its first parameter is the variant's own random stream."""
    setattr(run, _MARK, Function(run.__name__, run, draws=True))
    return run


def declared_in(modules: Iterable[ModuleType]) -> dict[str, Function]:
    found = (getattr(member, _MARK, None) for module in modules for member in vars(module).values())
    return {entry.name: entry for entry in found if isinstance(entry, Function)}
