"""Reads the givens that a user supplies, from Python, an exam file or the command line."""

from collections.abc import Mapping

from examsmith.errors import InputError, MathsError, did_you_mean
from examsmith.maths.expression import parse
from examsmith.maths.spelling import has_decimal_comma
from examsmith.maths.tree import MAX_ENTRIES
from examsmith.maths.values import Value, exact, size
from examsmith.problems import yamlfile
from examsmith.problems.problem import Problem
from examsmith.problems.yamlfile import place_of

_DEEPEST = 4


def read_supplied(problem: Problem, supplied: Mapping[str, object]) -> dict[str, Value]:
    """Exact values. Text is an expression if it reads as one, and otherwise a word or words."""
    values = {}
    items = {given.name: given.items for given in problem.givens}
    for name, thing in supplied.items():
        if name not in problem.suppliable:
            names = [given.name for given in problem.givens if not given.hidden]
            fix = did_you_mean(name, problem.suppliable, f"Its givens are {', '.join(names)}.")
            raise InputError(f'{problem.id} has no given "{name}".', place_of(name), fix)
        if items.get(name):
            if not isinstance(thing, str) or thing not in items[name]:
                fix = f"Choose from {', '.join(items[name])}."
                raise InputError(f'"{thing}" is not a known {name}.', place_of(name), fix)
            values[str(name)] = str(thing)
            continue
        try:
            values[str(name)] = value = _read(problem, thing, _DEEPEST)
            if size(value, MAX_ENTRIES) > MAX_ENTRIES:
                raise MathsError(f"It may hold at most {MAX_ENTRIES:,} entries.")
        except InputError as error:
            raise InputError(f'Given "{name}": {error.cause}', place_of(name), error.fix) from None
    return values


def _read(problem: Problem, thing: object, depth: int) -> Value:
    if isinstance(thing, list | tuple):
        if not depth:
            raise MathsError(f"Lists may nest at most {_DEEPEST} deep.")
        entries = tuple(_read(problem, entry, depth - 1) for entry in thing)
        # Among other words, "pi" and "true" are words too.
        is_words = all(isinstance(entry, str) for entry in thing) and str in map(type, entries)
        return tuple(str(entry).strip() for entry in thing) if is_words else entries
    if not isinstance(thing, str):
        return exact(thing)
    text = thing.strip()
    if text.count(",") == 1 and not text.startswith("(") and has_decimal_comma(text):
        fix = "Write a decimal with a point, thousands with no comma, and a list in [brackets]."
        raise MathsError(f'"{text}" could be one number or two.', fix=fix)
    try:
        expression = parse(text)
    except MathsError:
        if not any(map(str.isalpha, text)) or text[0].isdigit():
            raise
    else:
        if expression.names <= set(problem.source.variables) and not expression.draws:
            return expression.evaluate(problem.constants)
    if text.startswith(("[", "(")) or ("," in text and depth == _DEEPEST):
        inside = text[1:-1] if text.startswith(("[", "(")) else text
        return _read(problem, yamlfile.load(f"[{inside}]", "given"), depth)
    return str(text)
