"""How wide a formula will be, and where a long one may wrap, judged from its LaTeX alone."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, pairwise

_TOKEN = re.compile(
    r"\\(?:begin|end)\{[^}]*\}|\\\\(?:\[[^]]*\])?|\\[a-zA-Z]+|\\.|[\d.]+|\S", re.DOTALL
)
_SIGNS = r"+ - \pm \mp \cdot \times \cup \cap"
_RELATIONS = r"= < > \approx \le \ge \leq \geq \ne \neq \in \to \sim \Rightarrow \iff \implies"
_OPERATORS = frozenset(f"{_SIGNS} {_RELATIONS}".split())
_FUNCTIONS = r"\log \det \exp \max \min \sin \cos \tan \sum \prod \lim"
_STYLES = r"""\text \textbf \textit \mathrm \mathbf \mathsf \mathbb \mathcal \boldsymbol \bar \hat
\tilde \vec \overline \operatorname \displaystyle \textstyle"""
_EMS = (
    dict.fromkeys(_OPERATORS, 1.3)
    | dict.fromkeys(_STYLES.split(), 0.0)
    | dict.fromkeys(_FUNCTIONS.split(), 1.7)
    | dict.fromkeys("()[],;", 0.42)
    | {r"\left": 0.3, r"\right": 0.3, r"\sqrt": 0.9, r"\quad": 1.0, r"\qquad": 2.0}
)
_STACKED = frozenset((r"\frac", r"\tfrac", r"\dfrac", r"\binom"))
# These hold to the end of their group, so nothing after them can be cut off.
_SWITCH = re.compile(r"\\(?:color|\w+style|middle|rm|bf|it|newcommand|def)(?![a-zA-Z])|(?<!\\)%")
_WIDEST_CHARACTER = 0.7
_LONE_SYMBOL = 3
_DIGITS = re.compile("[0-9]+")
_ZEROS = bytes.maketrans(b"123456789", b"000000000")


@lru_cache(4096)
def width(latex: str) -> float:
    r"""About how many ems a formula takes.

    >>> width("1 + 2"), width(r"\frac{1 + 2}{3}")
    (2.3, 2.6)
    """
    return _width(_shape(latex))


def is_wider(latex: str, ems: float) -> bool:
    return len(latex) * _WIDEST_CHARACTER > ems and width(latex) > ems


def chunks(latex: str, ems: float) -> list[str]:
    """A formula cut into terms if it is wider than this. Each is a whole formula.

    >>> chunks("a = (1 + 2) - 3", 5)
    ['a', '{}= (1 + 2)', '{}- 3']
    """
    if not is_wider(latex, ems) or _SWITCH.search(latex):
        return [latex]
    # Cutting keeps the digits in their order, so they can be put back.
    numbers = iter(_DIGITS.findall(latex))
    return [
        chunk.format(*islice(numbers, count)) for chunk, count in _blank_chunks(_shape(latex), ems)
    ]


@lru_cache(1024)
def _blank_chunks(shape: str, ems: float) -> tuple[tuple[str, int], ...]:
    found = []
    for term in _cut(shape, inside_brackets=False):
        if is_wider(term, ems):
            found += _cut(_with_loose_brackets(term), inside_brackets=True)
        else:
            found.append(term)
    # After a comma, a minus is a sign and not a subtraction.
    whole = [
        trimmed(term) if before.endswith(r"\,") else _continued(term)
        for before, term in pairwise((r"\,", *found))
    ]
    return tuple(_DIGITS.subn("{}", each.replace("{", "{{").replace("}", "}}")) for each in whole)


@lru_cache(512)
def wrapped(pieces: tuple[str, ...], room: float, longest: float) -> tuple[str, ...]:
    """An equation as one formula if it fits the room, and otherwise in terms up to the longest.

    >>> wrapped(("s", "= 1 + 2", "= 3"), 9, 9), wrapped(("s", "= 1 + 2", "= 3"), 5, 9)
    (('s = 1 + 2 = 3',), ('s = 1 + 2', '{}= 3'))
    """
    if sum(map(width, pieces)) <= room:
        whole = trimmed(" ".join(pieces))
        return (whole,) if whole else ()
    return tuple([chunk for piece in following_on(pieces) for chunk in chunks(piece, longest)])


def following_on(pieces: Sequence[str]) -> list[str]:
    """The pieces of an equation as whole formulas. A lone symbol stays with what it equals.

    >>> following_on(["s", "= 1 + 2", "= 3"])
    ['s = 1 + 2', '{}= 3']
    """
    if len(pieces) > 1 and width(pieces[0]) < _LONE_SYMBOL:
        pieces = [f"{trimmed(pieces[0])} {pieces[1]}", *pieces[2:]]
    return [*map(trimmed, pieces[:1]), *map(_continued, pieces[1:])]


@lru_cache(2048)
def _continued(latex: str) -> str:
    """A formula that carries on from another, so that its opening sign keeps its spacing."""
    first = _TOKEN.search(latex)
    return "{}" * bool(first and first[0] in _OPERATORS) + trimmed(latex)


@lru_cache(2048)
def trimmed(latex: str) -> str:
    """On one line, without comments or outer spaces, either of which would hide a closing `$`."""
    if "%" in latex:
        latex = re.sub(r"(\\.)|%.*", r"\1", latex)
    latex = " ".join(latex.split())
    return f"{latex} {{}}" if latex.endswith("\\") else latex


def _shape(latex: str) -> str:
    """Every digit is as wide as a zero, so papers that differ only in numbers share the work."""
    return latex.encode().translate(_ZEROS).decode()


@lru_cache(8192)
def _width(shape: str) -> float:
    return round(_group(iter(_TOKEN.findall(shape))), 1)


def _group(tokens: Iterator[str]) -> float:
    columns, column, cell = [0.0], 0, 0.0
    for token in tokens:
        if token in _EMS:
            cell += _EMS[token]
        elif token == "}" or token[:5] == r"\end{":
            break
        elif token == "&" or token[:2] == "\\\\":
            columns[column] = max(columns[column], cell)
            column, cell = (column + 1, 1.0) if token == "&" else (0, 0.0)
            columns.append(0.0)
        else:
            cell += _atom(token, tokens)
    return sum(columns) + max(0.0, cell - columns[column])


def _atom(token: str, tokens: Iterator[str]) -> float:
    if token in _EMS:
        return _EMS[token]
    if token[:1] in "0.":
        return 0.5 * len(token) - 0.22 * token.count(".")
    if token == "{":
        return _group(tokens)
    if token in _STACKED:
        return 0.3 + max(_atom(next(tokens, ""), tokens), _atom(next(tokens, ""), tokens))
    if token in ("^", "_"):
        return 0.75 * _atom(next(tokens, ""), tokens)
    if token.startswith(r"\begin{"):
        return 1.4 + _group(tokens)
    return 0.8 if token.isupper() else 0.6


def _nesting(token: str) -> int:
    if token in ("{", r"\left") or token.startswith(r"\begin{"):
        return 1
    return -1 if token in ("}", r"\right") or token.startswith(r"\end{") else 0


def _cut(latex: str, inside_brackets: bool) -> list[str]:
    """Before each operator and after each comma that stands between two operands."""
    found, start, depth, brackets, previous = [], 0, 0, 0, ""
    for match in _TOKEN.finditer(latex):
        token = match[0]
        if not depth and (inside_brackets or not brackets):
            is_bare = latex[: match.start()].strip() in ("", "{}")
            follows_operand = not (is_bare or previous in _OPERATORS or previous in "^_([,;")
            follows_matrix = previous.startswith(r"\end{") and token.startswith(r"\begin{")
            if (
                previous in (",", ";")
                or (follows_operand and token in _OPERATORS)
                or follows_matrix
            ):
                found.append(latex[start : match.start()] + r"\," * (previous in (",", ";")))
                start = match.start()
        depth += _nesting(token)
        brackets = max(0, brackets + (token in "([") - (token in ")]"))
        previous = token
    return [*found, latex[start:]]


def _with_loose_brackets(latex: str) -> str:
    r"""Outer `\left` and `\right` at a fixed size, so that a line can end between them."""
    if r"\begin" in latex or re.search(r"\\(?:left|right)\s*\.", latex):
        return latex
    depth = 0

    def loosen(match: re.Match[str]) -> str:
        nonlocal depth
        before, depth = depth, depth + _nesting(match[0])
        fixed = {r"\left": r"\biggl", r"\right": r"\biggr"}
        return match[0] if before and depth else fixed.get(match[0], match[0])

    return _TOKEN.sub(loosen, latex)
