"""MathML as Unicode text. Fractions stay on the line; only matrices and cases take several."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element, fromstring

from rich.cells import cell_len

from examsmith.errors import InputError
from examsmith.maths.mathml import Macros, to_mathml
from examsmith.render import mathtree
from examsmith.render.mathtree import APPLY_FUNCTION, NO_BRACKET, style_of, unsupported

_RAISED = dict(zip("0123456789+−=()niTk∘′″⊤*", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁿⁱᵀᵏ°′″ᵀ*", strict=True))
_LOWERED = dict(zip("0123456789+−=()ijkmnstx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ᵢⱼₖₘₙₛₜₓ", strict=True))
_ACCENTS = {"\u0332": "\u0305", **mathtree.COMBINING}
_TALL = {"(": "⎛⎜⎝", ")": "⎞⎟⎠", "[": "⎡⎢⎣", "]": "⎤⎥⎦", "{": "⎧⎨⎩", "}": "⎫⎬⎭", "|": "│││"}
_UNSPACED = frozenset("()[]{}|‖⟨⟩⌊⌋⌈⌉/!.′″∘…")
_LARGE = frozenset("∑∏∫⋃⋂")
_SCRIPTS = "".join((*_RAISED.values(), *_LOWERED.values()))
_OPEN_ENDED = re.compile(r"[√^_][\w.]+$")
_SIMPLE = re.compile(
    rf"√?(?:\d+(?:[.,]\d+)?|[^\W\d][\u0300-\u036f]?|\([^()]*\)|‖[^‖]*‖|\|[^|]*\|)[{_SCRIPTS}]*"
)


@dataclass(frozen=True)
class Block:
    """Lines of equal width, one of which stands level with the text around them."""

    lines: tuple[str, ...]
    baseline: int = 0

    @property
    def width(self) -> int:
        return cell_len(self.lines[0])

    @property
    def flat(self) -> str:
        return "; ".join(line.strip() for line in self.lines)


def word(text: str) -> Block:
    return Block((text,))


def beside(blocks: Iterable[Block]) -> Block:
    row = list(blocks) or [word("")]
    above = max(block.baseline for block in row)
    below = max(len(block.lines) - block.baseline for block in row)
    lines = [
        "".join(
            block.lines[at]
            if 0 <= (at := level + block.baseline) < len(block.lines)
            else " " * block.width
            for block in row
        )
        for level in range(-above, below)
    ]
    return Block(tuple(lines), above)


def grid(rows: Sequence[Sequence[Block]], aligns: Sequence[str], gaps: Sequence[str]) -> Block:
    """Cells in columns. `gaps` holds what follows each column."""
    widths = [max(row[i].width for row in rows if i < len(row)) for i in range(len(aligns))]
    lines: list[str] = []
    for row in rows:
        cells: list[Block] = []
        for index, (width, align) in enumerate(zip(widths, aligns, strict=True)):
            cell = row[index] if index < len(row) else word("")
            spare = width - cell.width
            before = {"left": 0, "center": spare // 2, "right": spare}[align]
            cells += word(" " * before), cell, word(" " * (spare - before) + gaps[index])
        lines += beside(cells).lines
    return Block(tuple(lines), (len(lines) - 1) // 2)


def formula_block(latex: str, macros: Macros = ()) -> Block:
    r"""
    >>> print(formula_block(r"\lambda_1^2 = \frac{a + 1}{2\sqrt{5}}").flat)
    λ₁² = (a + 1)/(2√5)
    """
    tree = fromstring(to_mathml(latex, display=True, macros=macros))
    try:
        return _row(tree)
    except InputError as error:
        raise mathtree.in_formula(error, latex) from None


def _write(element: Element) -> Block:
    if element.tag not in _ELEMENTS:
        raise unsupported(f"the MathML element <{element.tag}>")
    return _ELEMENTS[element.tag](element)


def _row(row: Element) -> Block:
    if brackets := mathtree.brackets_of(row):
        return _bracketed(_sequence(row[1:-1]), *brackets)
    return _sequence(list(row))


def _sequence(elements: Sequence[Element]) -> Block:
    blocks: list[Block] = []
    for index, element in enumerate(elements):
        block = _write(element)
        if element.tag == "mfrac" and _is_crowded(elements[:index], elements[index + 1 :]):
            block = _grouped(block)
        if index == 0 and element.text in ("−", "+", "±"):
            block = word(element.text)
        if block.width:
            blocks += (
                [each for each in _spaced(blocks[-1], block) if each.width] if blocks else [block]
            )
    return beside(blocks)


def _spaced(before: Block, block: Block) -> list[Block]:
    """With one space before it, if it has any or would otherwise run on."""
    end, is_tall = before.lines[before.baseline], len(block.lines) > 1
    if end.endswith(" "):
        return [block if is_tall else word(block.lines[0].lstrip(" "))]
    runs_on = _OPEN_ENDED.search(end) and block.flat[:1].isalnum() and block.lines[0][0] != " "
    return [word(" "), block] if runs_on or (is_tall and end[-1:] not in "([") else [block]


def _is_crowded(before: Sequence[Element], after: Sequence[Element]) -> bool:
    """Whether a fraction written as `a/b` could be misread here, as `1/2x` can."""
    left, right = (
        next((each for each in side if not each.get("width", "").startswith("0.")), None)
        for side in (reversed(before), after)
    )
    return _is_factor(left, "/" + APPLY_FUNCTION) or _is_factor(right, "/!([")


def _is_factor(neighbour: Element | None, signs: str) -> bool:
    if neighbour is None or neighbour.tag in ("mtext", "mspace"):
        return False
    if neighbour.tag == "mo":
        return (neighbour.text or " ") in signs
    return bool(len(neighbour) or neighbour.text)


def _bracketed(inside: Block, left: str, right: str) -> Block:
    def bracket(sign: str) -> Block:
        height = len(inside.lines)
        if height == 1 or not sign:
            return word(sign)
        top, middle, bottom = list(_TALL.get(sign, sign * 3))
        return Block((top, *middle * (height - 2), bottom), inside.baseline)

    gap = word(" " * (len(inside.lines) > 1))
    return beside((bracket(left), gap, inside, gap, bracket(right)))


def _grouped(block: Block) -> Block:
    """In brackets, unless it plainly is one thing."""
    return block if _SIMPLE.fullmatch(block.flat) else _bracketed(block, "(", ")")


def _operator(element: Element) -> Block:
    sign = (element.text or "").strip(NO_BRACKET)
    if sign == APPLY_FUNCTION:
        return word(" " * bool(element.get("lspace")))
    if sign in (",", ";"):
        return word(sign + " " * (not mathtree.is_tight(element)))
    if not sign or sign in _UNSPACED | _LARGE or mathtree.is_tight(element):
        return word(sign)
    return word(f"{' ' * (element.get('lspace') != '0')}{sign} ".replace("⋅", "·"))


def _space(element: Element) -> Block:
    ems = re.fullmatch(r"([\d.]+)em", element.get("width", ""))
    return word(" " * (max(1, round(2 * float(ems[1]))) if ems else bool(element.get("width"))))


def _fraction(element: Element) -> Block:
    top, bottom = map(_write, element)
    if element.get("linethickness") == "0":
        return grid([[top], [bottom]], ["center"], [""])
    if not re.fullmatch(r"[\w√.]+", top.flat):
        top = _grouped(top)
    return beside((top, word("/"), _grouped(bottom)))


def _script(element: Element, mark: str) -> str:
    text, small = _write(element).flat, _RAISED if mark == "^" else _LOWERED
    signs = text.replace(" ", "").replace("𝖳", "T")
    if all(sign in small for sign in signs):
        return "".join(small[sign] for sign in signs)
    return mark + (text if text.isalnum() else f"({text})")


def _scripts(element: Element) -> Block:
    base = _write(element[0])
    if element.get("accent") == "true" or element.get("accentunder") == "true":
        accent = _ACCENTS.get(sign := element[1].text or "", sign)
        if element.tag == "munder" or not "\u0300" <= accent <= "\u20ff":
            return _grouped(base) if sign != "\u0332" else word("\u0332".join(base.flat) + sign)
        return word("".join(letter + accent for letter in base.flat))
    marks = "_^" if len(element) == 3 else "_" if element.tag in ("msub", "munder") else "^"
    if element[0].tag == "mfrac" or (element[0].tag == "mrow" and " " in base.flat):
        base = base if mathtree.brackets_of(element[0]) else _grouped(base)
    text = "".join(_script(script, mark) for script, mark in zip(element[1:], marks, strict=True))
    gap = " " * (base.flat in _LARGE or base.lines[0].endswith(" "))
    if len(base.lines) == 1:
        return word(base.lines[0].rstrip() + text + gap)
    level = 0 if marks == "^" else len(base.lines) - 1
    lines = (text if at == level else " " * cell_len(text) for at in range(len(base.lines)))
    return beside((base, Block(tuple(lines), base.baseline)))


def _prescripts(element: Element) -> Block:
    base, *scripts = element
    split = next((i for i, s in enumerate(scripts) if s.tag == "mprescripts"), len(scripts))
    after, before = (
        word("".join(_script(script, "_^"[index % 2]) for index, script in enumerate(side)))
        for side in (scripts[:split], scripts[split + 1 :])
    )
    return beside((before, _write(base), after))


def _root(element: Element) -> Block:
    if element.tag == "msqrt":
        inside = _row(element)
        has_power = inside.flat[-1:] in _RAISED.values()
        return beside((word("√"), _bracketed(inside, "(", ")") if has_power else _grouped(inside)))
    return beside((word(_script(element[1], "^") + "√"), _grouped(_write(element[0]))))


def _enclosure(element: Element) -> Block:
    inside = _row(element)
    if element.get("notation") == "box":
        return inside
    return Block(
        tuple(re.sub(r"\S", "\\g<0>\u0336", line) for line in inside.lines), inside.baseline
    )


def _table(table: Element) -> Block:
    rows = [row for row in table if any(len(cell) for cell in row)] or list(table)
    styles = [style_of(cell) for cell in max(rows, key=len)]
    gaps = [
        " │ "
        if "border-right" in style
        else ""
        if style.get("padding-right") == "0" and style.get("text-align") == "right"
        else "  "
        for style in styles[:-1]
    ]
    aligns = [style.get("text-align", "right") for style in styles]
    return grid([[_row(cell) for cell in row] for row in rows], aligns, [*gaps, ""])


def _text(element: Element) -> Block:
    text = "".join(element.itertext()).replace("\xa0", " ").replace("\ufe00", "")
    return word(text.replace("‘‘", "“").replace("’’", "”"))


_ELEMENTS: dict[str, Callable[[Element], Block]] = {
    "mo": _operator,
    "mspace": _space,
    "mfrac": _fraction,
    "mphantom": lambda element: word(" " * _row(element).width),
    "menclose": _enclosure,
    "mmultiscripts": _prescripts,
    "mtable": _table,
    **dict.fromkeys(("mrow", "mstyle", "mpadded"), _row),
    **dict.fromkeys(("mi", "mn", "mtext"), _text),
    **dict.fromkeys(("msqrt", "mroot"), _root),
    **dict.fromkeys(("msub", "msup", "msubsup", "munder", "mover", "munderover"), _scripts),
}
