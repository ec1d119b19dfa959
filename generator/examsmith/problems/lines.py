"""Writes one step as a line of working: its symbol, formula, numbers and result."""

import re
from contextlib import suppress
from functools import lru_cache

from examsmith.answers.judge import show
from examsmith.errors import MathsError
from examsmith.maths import layout, printer, tree
from examsmith.maths.values import is_number
from examsmith.maths.working import InSymbols, NoNotationError, WithNumbers
from examsmith.problems.parts import rule_for
from examsmith.problems.problem import Mistake, Problem, Step
from examsmith.problems.prose import Filling

_WIDEST = 78
_LONGEST_SUM = 220
_OWN_NOTATION = {"angle", "interval", "set"}


class Working:
    """Where a `mistake` is planted at the step, its expression is the one printed."""

    def __init__(
        self, problem: Problem, step: Step, filling: Filling, mistake: Mistake | None = None
    ) -> None:
        self.problem, self.step, self._filling, self._mistake = problem, step, filling, mistake
        self._expression = mistake.value if mistake else step.value
        self._value = first = filling.scope[step.name]
        while isinstance(first, tuple) and first:
            first = first[0]
        self._is_numeric = is_number(first) and not step.options

    def in_full(self) -> tuple[str, ...]:
        return self._equation(self._formula(), *self._numbers(), result=True)

    def in_symbols(self) -> tuple[str, ...]:
        return self._equation(self._formula(), result=False)

    def with_numbers(self, *, result: bool) -> tuple[str, ...]:
        return self._equation(*self._numbers(), result=result)

    def result_only(self) -> tuple[str, ...]:
        return self._equation(result=True)

    def _equation(self, *sides: str, result: bool) -> tuple[str, ...]:
        if not self._is_numeric:
            return tuple(filter(None, sides))
        symbol = self.problem.symbols[self.step.name].whole
        ending = self._result() if result else ()
        pieces, said = [], [_bare(symbol), *[_bare(piece.partition(" ")[2]) for piece in ending]]
        for side in sides:
            if side and (bare := _bare(side)) not in said:
                pieces.append(side if side.startswith(r"\approx") else f"= {side}")
                said.append(bare)
        pieces += ending
        return (f"{symbol} {pieces[0]}", *pieces[1:]) if pieces else ()

    def _formula(self) -> str:
        if self.step.formula is not None:
            return self.step.formula.fill(self._filling)
        node = self._expression.tree
        while isinstance(node, tree.Conditional):
            node = node.branch(self._filling.scope)
        if self._is_numeric and (fixed := _fixed_formula(self.problem, node)) is not None:
            return fixed
        try:
            writer = InSymbols(self._filling.scope, self.problem.style, self.problem.symbols)
            return writer.write(node) if self._is_numeric else ""
        except NoNotationError:
            return ""

    def _numbers(self) -> list[str]:
        working = self._mistake.working if self._mistake else self.step.working
        if self._mistake and working is None and self.step.working == ():
            return []
        if working is not None:
            return [piece.fill(self._filling) for piece in working]
        if not self._is_numeric:
            return []
        piece = WithNumbers(self._filling.scope, self.problem.style).piece(self._expression.tree)
        can_wrap = piece.binds == layout.SUM and not piece.is_array
        limit = _LONGEST_SUM if can_wrap else _WIDEST
        if len(piece.latex) > limit and layout.width(piece.latex) > limit:
            return []
        return [rf"\approx {piece.latex}" if piece.is_rounded else piece.latex]

    def _result(self) -> tuple[str, ...]:
        value, rule, style = self._value, self.step.rule, self.problem.style
        if rule.significant or rule.kind in _OWN_NOTATION or rule.of in _OWN_NOTATION:
            with suppress(MathsError):  # A planted value need not suit the kind.
                prose = show(value, rule_for(self.step, value), style)
                prose = re.sub(r"\$([,;]) \$", r"\1\\ ", prose)
                if (latex := prose.strip("$")) != prose and "$" not in latex:
                    return (latex if latex.startswith(r"\approx") else f"= {latex}",)
        return printer.result_pieces(value, style, rule.decimals)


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
