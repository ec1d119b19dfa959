"""The function reference, written from the functions' own signatures and docstrings."""

import inspect

from examsmith.maths.functions import MODULES
from examsmith.maths.vocabulary import Function, Vocabulary

_OPENING = """# Functions

What expressions in [problem files](problem-files.md) can call. `examsmith functions` writes this
page, adding your course's own.
"""
_COURSE = "The course\n\nSamplers and helpers from `solutions/`."


def function_reference(vocabulary: Vocabulary) -> str:
    headings = {module.__name__: inspect.getdoc(module) or "" for module in MODULES}
    rows: dict[str, list[str]] = {heading: [] for heading in (*headings.values(), _COURSE)}
    for _, function in sorted(vocabulary.items()):
        rows[headings.get(function.run.__module__, _COURSE)].append(_row(function))
    sections = (
        "\n".join([f"## {heading}", "", "| Call | Gives |", "|---|---|", *table, ""])
        for heading, table in rows.items()
    )
    return "\n".join([_OPENING, *sections])


def _row(function: Function) -> str:
    parameters = ", ".join(map(_parameter, function.signature.parameters.values()))
    summary = " ".join((inspect.getdoc(function.run) or "").partition("\n\n")[0].split())
    return f"| `{function.name}({parameters})` | {summary.replace('|', '&#124;')} |"


def _parameter(parameter: inspect.Parameter) -> str:
    if parameter.kind is parameter.VAR_POSITIONAL:
        return f"{parameter.name}…"
    if parameter.default is parameter.empty:
        return parameter.name
    if parameter.default in (None, ()):
        return f"[{parameter.name}]"
    return f"{parameter.name}={str(parameter.default).lower()}"
