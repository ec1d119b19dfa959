"""Writes a course's macros out in full, for readers that cannot be told about them."""

import re

from examsmith.errors import InputError
from examsmith.maths.mathml import Macros

_COMMAND = re.compile(r"\\([a-zA-Z]+|.)", re.DOTALL)
_ARGUMENT_TOKEN = re.compile(r"\\[a-zA-Z]+|\\.|\S", re.DOTALL)
_MOST_EXPANSIONS = 1000


def arity(body: str) -> int:
    return max(map(int, re.findall(r"(?<!\\)#(\d)", body)), default=0)


def expand(latex: str, macros: Macros) -> str:
    r"""The formula in standard LaTeX.

    >>> print(expand(r"\norm x + \norm{a_{1}}", (("norm", r"\lVert#1\rVert"),)))
    \lVert x\rVert + \lVert a_{1}\rVert
    """
    if not macros or not any(f"\\{name}" in latex for name, _ in macros):
        return latex
    bodies, position, expansions = dict(macros), 0, 0
    while command := _COMMAND.search(latex, position):
        position = command.end()
        if (body := bodies.get(command[1])) is None:
            continue
        if (expansions := expansions + 1) > _MOST_EXPANSIONS:
            raise InputError(f'The macro "{command[0]}" never ends.', fix="Take it out of itself.")
        pieces = re.split(r"(?<!\\)#(\d)", body)
        arguments = []
        for _ in range(arity(body)):
            argument, position = _argument(latex, position, command[0])
            arguments.append(argument)
        pieces[1::2] = [arguments[int(number) - 1] for number in pieces[1::2]]
        latex = _joined([latex[: command.start()], *pieces, latex[position:]])
        position = command.start()
    return latex


def _argument(latex: str, position: int, command: str) -> tuple[str, int]:
    depth, start = 0, None
    for token in _ARGUMENT_TOKEN.finditer(latex, position):
        depth += (token[0] == "{") - (token[0] == "}")
        if depth == 0:
            return token[0] if start is None else latex[start : token.start()], token.end()
        start = token.end() if start is None else start
    raise InputError(f'The macro "{command}" lacks an argument in ${latex}$.')


def _joined(pieces: list[str]) -> str:
    """A letter straight after a command would lengthen its name."""
    text = ""
    for piece in pieces:
        runs_on = piece[:1].isalpha() and re.search(r"\\[a-zA-Z]+\Z", text)
        text += f" {piece}" if runs_on else piece
    return text
