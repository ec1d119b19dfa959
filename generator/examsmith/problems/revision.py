"""The mistake ledger and the formula card, derived from problems' steps."""

from collections.abc import Iterable
from random import Random

from examsmith.maths.spans import as_markdown
from examsmith.problems.draw import draw
from examsmith.problems.lines import Working
from examsmith.problems.problem import Mistake, Problem
from examsmith.problems.solve import Shortcut, solve
from examsmith.problems.telling import Teller, equation_prose
from examsmith.problems.text import FormulaGroup, LedgerEntry, Line
from examsmith.problems.variant import Variant

_EXAMPLES = 24


def ledger(problems: Iterable[Problem], stream: Random) -> dict[str, LedgerEntry]:
    """An entry for each mistake, by id, shown on numbers drawn for the purpose."""
    entries: dict[str, LedgerEntry] = {}
    for problem in problems:
        ids = {mistake.id for mistake in problem.mistakes.values()}
        for _ in range(_EXAMPLES):
            if ids <= entries.keys():
                break
            variant = draw(problem, stream)
            for name, outcomes in variant.outcomes.items():
                for outcome in (o for o in outcomes if o.mistake.id not in entries):
                    entries[outcome.mistake.id] = ledger_entry(variant, name, outcome.mistake)
    return entries


def ledger_entry(variant: Variant, part: str, mistake: Mistake) -> LedgerEntry:
    filling = variant.problem.filling(variant.scope)
    return LedgerEntry(
        title=as_markdown(mistake.title),
        tempts=mistake.tempts.fill(filling),
        why=mistake.why.fill(filling),
        wrong=mistake.wrong.fill(filling) or _line(variant, part, mistake, is_made=True),
        right=mistake.right.fill(filling) or _line(variant, part, mistake, is_made=False),
    )


def formula_card(variants: Iterable[Variant]) -> list[FormulaGroup]:
    """Each general formula once, under the first problem that uses it.

    The variants are the exam's own, since what is drawn once for it can decide which formula holds.
    """
    groups, seen = [], set()
    for variant in variants:
        problem, lines = variant.problem, []
        for step in (step for chain in variant.chains.values() for step in chain if step.show):
            pieces = Working(problem, step, problem.filling(variant.scope)).in_symbols()
            has_numbers = step.formula and not step.formula.names.isdisjoint(problem.steps)
            if pieces and pieces not in seen and not has_numbers:
                seen.add(pieces)
                lines.append(Line(as_markdown(step.title), pieces))
        if lines:
            groups.append(FormulaGroup(problem.title, tuple(lines)))
    return groups


def _line(variant: Variant, part: str, mistake: Mistake, *, is_made: bool) -> str:
    """The first printed line that the mistake changes, with it or without it."""
    problem, chain = variant.problem, variant.chains[part]
    erring = solve(problem, {}, {mistake.step: mistake.value}, Shortcut(variant.scope, part))
    scope = erring if is_made else variant.scope
    for step in chain:
        if step.show and erring.get(step.name) != variant.scope[step.name]:
            is_here = is_made and step.name == mistake.step
            working = Working(problem, step, problem.filling(scope), mistake if is_here else None)
            is_bare = is_here and not mistake.plant
            pieces = working.result_only() if is_bare else working.with_numbers(result=True)
            if pieces:
                return equation_prose(pieces)
    teller, step = Teller(variant), variant.steps[part]
    answer = (
        variant.option_prose(part, scope[part])
        if step.rule.kind == "choice"
        else teller.answer(part, scope[part])
    )
    return f"{as_markdown(step.title)}: {answer}"
