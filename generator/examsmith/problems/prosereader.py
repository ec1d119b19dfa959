"""Reads an author's text into `Prose`, checking its commands, names and formulas."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, islice

from examsmith.errors import InputError, Place, did_you_mean
from examsmith.maths import spans, tree
from examsmith.maths.expression import Expression
from examsmith.maths.insertion import Surroundings
from examsmith.problems.namespace import HOLE_LATEX, Namespace
from examsmith.problems.prose import Either, Filling, Hole, Inserted, Prose, Repeated, Table
from examsmith.problems.yamlfile import place_of

MAX_WRITTEN = 20_000
MAX_NESTING = 8
MAX_BRACES = 30
_ARGUMENTS = {
    "val": (1, 1),
    "dec": (1, 1),
    "working": (1, 1),
    "if": (2, 3),
    "each": (2, 3),
    "table": (2, 50),
}
"""The fewest and the most that each command takes."""
_COMMAND = re.compile(r"\\([a-zA-Z]+)|\\.", re.DOTALL)
_BRACE = re.compile(r"\\.|[{}]", re.DOTALL)
_DEEPER = {"{": 1, "}": -1}
_STRAY = re.compile(
    r"""(?<!`) (`++) .+? \1
      | \\ (?P<command> [a-zA-Z]{2,} ) | (?P<fence> \\[(\[] ) | \\.
      | (?P<image> !\[ [^\[\]]* \]\( [^()]* \) )
      | \{\{ \s* (?P<name> \w+ ) \s* \}\}""",
    re.VERBOSE | re.DOTALL,
)
_MARK = "\ue000"
"""Keeps a command's place while the formulas are found."""
_FENCES = {"text": "", "inline": "$", "display": "$$"}


@dataclass(frozen=True)
class _Command:
    name: str
    arguments: list[str]
    place: Place | None


@dataclass(frozen=True)
class _CheckedOnceFilled(Hole):
    """A formula whose branches may fit together only for some values."""

    formula: Prose
    fence: str
    names: Namespace = field(compare=False)
    place: Place | None

    def fill(self, filling: Filling, written: list[str]) -> None:
        start = len(written)
        self.formula.write(filling, written)
        latex = "".join(written[start:]).removeprefix(self.fence).removesuffix(self.fence)
        self.names.check_latex(latex, self.place)


def compile_prose(text: str, names: Namespace, *, is_formula: bool = False) -> Prose:
    place = place_of(text)
    if len(text) > MAX_WRITTEN:
        raise InputError(f"A text may have at most {MAX_WRITTEN:,} characters.", place)
    depths = accumulate(_DEEPER.get(brace, 0) for brace in _BRACE.findall(text))
    if max(depths, default=0) > MAX_BRACES:
        raise InputError(f"Braces may nest at most {MAX_BRACES} deep.", place, "Close each one.")
    if _MARK in text:
        raise InputError("The text holds the private character U+E000.", place, "Remove it.")
    return _compile(text, names, place, is_formula, depth=0)


def _compile(
    text: str, names: Namespace, place: Place | None, is_formula: bool, depth: int
) -> Prose:
    if depth > MAX_NESTING:
        raise InputError(f"Commands may nest at most {MAX_NESTING} deep.", place)
    skeleton, commands = _cut_commands(text, place)
    pieces: list[str | Hole] = []
    read: set[str] = set()
    remaining = iter(commands)
    for span in [spans.Span("inline", skeleton, 0)] if is_formula else _split(skeleton, place):
        here = _below(place, skeleton[: span.start])
        is_whole_formula = span.mode != "text" and not (is_formula and depth)  # Not a branch.
        if span.mode == "text":
            _check_text(span.content, names, here)
        elif is_whole_formula:
            names.check_latex(span.content.replace(_MARK, HOLE_LATEX), here)
        fence = "" if is_formula else _FENCES[span.mode]
        first, *rest = span.content.split(_MARK)
        own: list[str | Hole] = [fence + first]
        inside = list(islice(remaining, len(rest)))
        for command, around, literal in zip(inside, _surroundings(span), rest, strict=True):
            hole, hole_names = _hole(command, names, around, depth + 1)
            own += [hole, literal]
            read |= hole_names
        own = [piece for piece in (*own, fence) if piece]
        if is_whole_formula and any(_has_fragment(command, names) for command in inside):
            own = [_CheckedOnceFilled(Prose(tuple(own)), fence, names, here)]
        pieces += own
    return Prose(tuple(pieces), frozenset(read))


def _has_fragment(command: _Command, names: Namespace) -> bool:
    """Whether one of its texts, such as a lone bracket, is no formula by itself."""
    for text in command.arguments[1:]:
        skeleton, inner = _cut_commands(text, None)
        try:
            names.check_latex(skeleton.replace(_MARK, HOLE_LATEX), None)
        except InputError:
            return True
        if any(_has_fragment(each, names) for each in inner):
            return True
    return False


def _split(skeleton: str, place: Place | None) -> list[spans.Span]:
    try:
        return spans.split(skeleton)
    except InputError as error:
        raise InputError(error.cause.replace(_MARK, "…"), place, error.fix) from None


def _surroundings(span: spans.Span) -> Iterator[Surroundings | None]:
    if span.mode == "text":
        yield from [None] * span.content.count(_MARK)
        return
    shown = span.content.replace(_MARK, "#")
    for mark in re.finditer(_MARK, span.content):
        yield Surroundings.between(shown[: mark.start()], shown[mark.end() :])


def _check_text(text: str, names: Namespace, place: Place | None) -> None:
    """Refuse the habits of other systems, which would be printed just as they stand."""
    for stray in _STRAY.finditer(text):
        if stray["command"]:
            markdown = "Put LaTeX between $ signs; outside them, write Markdown, such as **bold**."
            fix = did_you_mean(stray[0].lower(), [rf"\{name}" for name in _ARGUMENTS], markdown)
        elif stray["fence"]:
            fix = "Put a formula between $ signs, or between $$ to display it."
        elif stray["image"]:
            fix = 'Add a picture under "figures".'
        elif stray["name"] in names.visible:
            fix = rf"Write \val{{{stray['name']}}}."
        else:
            continue
        here = _below(place, text[: stray.start()])
        raise InputError(f'"{stray[0]}" means nothing in the text outside a formula.', here, fix)


def _hole(
    command: _Command, names: Namespace, around: Surroundings | None, depth: int
) -> tuple[Hole, frozenset[str]]:
    """The hole, and the names that it reads."""
    first, *texts = command.arguments
    if command.name == "each":
        expression, local = _loop(first, names, command.place)
    else:
        expression, local = names.expression(first, command.place), []
    inner = names.showing(*local)
    prose = [_compile(text, inner, command.place, bool(around), depth) for text in texts]
    read = expression.names.union(*(part.names.difference(local) for part in prose))
    optional = prose[1] if len(prose) > 1 else Prose()
    match command.name:
        case "table":
            return Table(expression, tuple(prose)), read
        case "each":
            return Repeated(expression, prose[0], optional), read
        case "if":
            return Either(expression, prose[0], optional), read
    return Inserted(command.name, expression, around), read


def _loop(head: str, names: Namespace, place: Place | None) -> tuple[Expression, list[str]]:
    """The loop as a comprehension, and the names that it binds."""
    if re.search(r"\bin\b", head):
        loop = names.expression(f"[0 for {head}]", place)
        if isinstance(loop.tree, tree.Comprehension):
            return loop, [name for level in loop.tree.loops for name in level.names]
    raise InputError(f'Cannot repeat over "{head}".', place, r"Write \each{x in list}{…}.")


def _cut_commands(text: str, place: Place | None) -> tuple[str, list[_Command]]:
    """The text with a mark in place of each command, and the commands."""
    skeleton, commands, position = [], [], 0
    for match in _COMMAND.finditer(text):
        if match[1] not in _ARGUMENTS or match.start() < position:
            continue
        here = _below(place, text[: match.start()])
        fewest, most = _ARGUMENTS[match[1]]
        arguments = list(islice(_groups(text, match.end()), most))
        if len(arguments) < fewest:
            fix = f"Write {match[0]}{'{…}' * fewest}, with no space before a brace."
            raise InputError(f"{match[0]} lacks a brace.", here, fix)
        skeleton += [text[position : match.start()], _MARK]
        position = match.end() + sum(len(argument) + 2 for argument in arguments)
        commands.append(_Command(match[1], arguments, here))
    return "".join([*skeleton, text[position:]]), commands


def _groups(text: str, start: int) -> Iterator[str]:
    """The contents of the brace groups that follow one another from here."""
    depth = 0
    for brace in _BRACE.finditer(text, start):
        if depth == 0 and (brace.start() != start or brace[0] != "{"):
            return
        depth += _DEEPER.get(brace[0], 0)
        if depth == 0:
            yield text[start + 1 : brace.start()]
            start = brace.end()


def _below(place: Place | None, earlier: str) -> Place | None:
    return Place(place.file, place.line + earlier.count("\n")) if place and place.line else place
