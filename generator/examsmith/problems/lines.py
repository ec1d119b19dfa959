"""Writes one step as a line of working: its symbol, formula, numbers and result."""

import re
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache

from examsmith.answers.judge import show
from examsmith.errors import MathsError
from examsmith.maths import layout, printer, tree
from examsmith.maths.expression import Expression
from examsmith.maths.values import Value, is_number
from examsmith.maths.working import InSymbols, NoNotationError, WithNumbers
from examsmith.problems.parts import rule_for
from examsmith.problems.problem import Mistake, Problem, Step
from examsmith.problems.prose import Prose

_WIDEST = 78
_LONGEST_SUM = 220
_OWN_NOTATION = {"angle", "interval", "set"}


@dataclass(frozen=True)
class Working:
    problem: Problem
    step: Step
    scope: tree.Scope
    mistake: Mistake | None = None
    """Planted at this step, so that its expression is the one printed."""

    def in_full(self) -> tuple[str, ...]:
        return self._equation(self._formula(), *self._numbers(), result=True)

    def in_symbols(self) -> tuple[str, ...]:
        return self._equation(self._formula(), result=False)

    def with_numbers(self, *, result: bool) -> tuple[str, ...]:
        return self._equation(*self._numbers(), result=result)

    def result_only(self) -> tuple[str, ...]:
        return self._equation(result=True)

    @property
    def _is_numeric(self) -> bool:
        first = self.scope[self.step.name]
        while isinstance(first, tuple) and first:
            first = first[0]
        return is_number(first) and not self.step.options

    @property
    def _expression(self) -> Expression:
        return self.mistake.value if self.mistake else self.step.value

    def _equation(self, *sides: str, result: bool) -> tuple[str, ...]:
        if not self._is_numeric:
            return tuple(filter(None, sides))
        symbol = self.problem.symbols[self.step.name].whole
        ending = self._result() if result else ()
        pieces, said = [], [symbol, *[piece.partition(" ")[2] for piece in ending]]
        for side in filter(None, sides):
            if _bare(side) not in map(_bare, said):
                pieces.append(side if side.startswith(r"\approx") else f"= {side}")
                said.append(side)
        pieces += ending
        return (f"{symbol} {pieces[0]}", *pieces[1:]) if pieces else ()

    def _formula(self) -> str:
        if self.step.formula is not None:
            return self._filled(self.step.formula)
        node = self._expression.tree
        while isinstance(node, tree.Conditional):
            node = node.branch(self.scope)
        if self._is_numeric and (fixed := _fixed_formula(self.problem, node)) is not None:
            return fixed
        try:
            writer = InSymbols(self.scope, self.problem.style, self.problem.symbols)
            return writer.write(node) if self._is_numeric else ""
        except NoNotationError:
            return ""

    def _numbers(self) -> list[str]:
        working = self.mistake.working if self.mistake else self.step.working
        if self.mistake and working is None and self.step.working == ():
            return []
        if working is not None:
            return [self._filled(piece) for piece in working]
        if not self._is_numeric:
            return []
        piece = WithNumbers(self.scope, self.problem.style).piece(self._expression.tree)
        can_wrap = piece.binds == layout.SUM and not piece.is_array
        limit = _LONGEST_SUM if can_wrap else _WIDEST
        if len(piece.latex) > limit and layout.width(piece.latex) > limit:
            return []
        return [rf"\approx {piece.latex}" if piece.is_rounded else piece.latex]

    def _result(self) -> tuple[str, ...]:
        value: Value = self.scope[self.step.name]
        rule, style = self.step.rule, self.problem.style
        if rule.significant or {rule.kind, rule.of} & _OWN_NOTATION:
            with suppress(MathsError):  # A planted value need not suit the kind.
                prose = show(value, rule_for(self.step, value), style)
                prose = re.sub(r"\$([,;]) \$", r"\1\\ ", prose)
                if (latex := prose.strip("$")) != prose and "$" not in latex:
                    return (latex if latex.startswith(r"\approx") else f"= {latex}",)
        return printer.result_pieces(value, style, rule.decimals)

    def _filled(self, prose: Prose) -> str:
        return prose.fill(self.problem.filling(self.scope))


@lru_cache(1024)
def _fixed_formula(problem: Problem, node: tree.Node) -> str | None:
    """The formula, unless it depends on the variant through a condition inside it."""
    try:
        return InSymbols(problem.constants, problem.style, problem.symbols).write(node)
    except NoNotationError:
        return ""
    except MathsError:
        return None


@lru_cache(4096)
def _bare(latex: str) -> str:
    return (
        latex.removeprefix(r"\approx").replace(r"\left", "").replace(r"\right", "").replace(" ", "")
    )
