"""Jinja's sandbox, for the templates that a course brings, and without its cost for our own."""

from collections.abc import Callable
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.runtime import BlockReference, Context, Macro
from jinja2.sandbox import SandboxedEnvironment
from markupsafe import Markup

from examsmith.problems.shelf import BUILT_IN


def as_markup(text: str) -> Markup:
    return str.__new__(Markup, text)  # Three times as fast as Markup(text).


class _Compiler(CodeGenerator):
    """In a built-in template `a.b` is a plain attribute, so a mapping needs `a["b"]`."""

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:  # noqa: N802
        names_a_block = isinstance(node.node, nodes.Name) and node.node.name == "self"
        if self._is_built_in and not names_a_block:
            self.visit(node.node, frame)
            self.write(f".{node.attr}")
        else:
            super().visit_Getattr(node, frame)

    @cached_property
    def _is_built_in(self) -> bool:
        return Path(self.filename or "").is_relative_to(BUILT_IN / "templates")


class Sandbox(SandboxedEnvironment):
    """Whatever a macro or a block returns is finished markup, in any format."""

    code_generator_class = _Compiler

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        if type(function) not in (Reused, Macro, BlockReference):
            return super().call(context, function, *args, **kwargs)
        kwargs.pop("_loop_vars", None)
        kwargs.pop("_block_vars", None)
        if type(function) is Reused:
            return function.written(*args, **kwargs)
        return as_markup(function(*args, **kwargs))


class Reused:
    """An imported macro that writes only once for arguments that come up on paper after paper."""

    def __init__(self, macro: Callable[..., str]) -> None:
        remember = lru_cache(512, typed=True)
        self.written = remember(lambda *args, **kwargs: as_markup(macro(*args, **kwargs)))

    @staticmethod
    @lru_cache(64)
    def of(macro: Macro) -> "Reused":
        return Reused(macro)
