"""The functions that expressions may call, and the decorators that declare them."""

import inspect
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from types import ModuleType
from typing import Any, TypeAlias, TypeVar

from sympy import Expr, Integer

from examsmith.errors import MathsError
from examsmith.maths.values import Matrix, Value, Vector, describe, exact, is_matrix, is_vector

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


@dataclass(frozen=True)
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

    def call(self, arguments: list[Value], named: dict[str, Value], stream: Random | None) -> Value:
        parameters = self.signature.parameters
        # A starred parameter takes the remaining arguments as they are.
        for index, parameter in zip(range(len(arguments)), parameters.values(), strict=False):
            arguments[index] = self._accept(parameter, arguments[index])
        for name, value in named.items():
            named[name] = self._accept(parameters[name], value)
        try:
            return exact(self.run(*[stream] * self.draws, *arguments, **named))
        except MathsError:
            raise
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError) as error:
            given = ", ".join(describe(exact(value)) for value in (*arguments, *named.values()))
            raise MathsError(f"{self.name}() cannot work on {given or 'this'}: {error}.") from error

    def _accept(self, parameter: inspect.Parameter, value: Value) -> Value:
        if expected := _EXPECTED.get(parameter.annotation):
            wanted, fits = expected
            if not fits(value):
                raise MathsError(
                    f'{self.name}() needs {wanted} as "{parameter.name}", not {describe(value)}.'
                )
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
