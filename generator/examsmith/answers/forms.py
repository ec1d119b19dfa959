"""Questions about the form of a parse tree, above all whether it has two honest readings."""

from examsmith.answers.reading import ReadError, ambiguous
from examsmith.answers.syntax import Node
from examsmith.answers.tokens import Item

_ROOTS = ("√", "sqrt", "cbrt", "root")
_BRACKETS = "Add brackets to show which."


def ambiguous_divisor(top: Node, run: Node) -> ReadError:
    """For 1/2x."""
    a, b, c = _sketch(top), _sketch(run.children[0]), _sketch(*run.children[2:])
    return ambiguous(f"({a}/{b})*{c}", f"{a}/({b}*{c})", _BRACKETS)


def refuse_loose_quotient(left: Node, right: Node) -> None:
    """ln 1/2 is as often ln(1/2) as ln(1)/2, while √2/2 has one usual reading."""
    last = _last_factor(left)
    if last.data == "power" and _is_idle_power(*last.children):
        a, b, c = map(_sketch, (*last.children, right))
        raise ambiguous(f"({a}^{b})/{c}", f"{a}^({b}/{c})", _BRACKETS)
    if last.data == "bare_call" and (not is_root(last) or _sketch(last.children[1]) == "1"):
        name, a, b = last.children[0].text, _sketch(last.children[1]), _sketch(right)
        raise ambiguous(f"{name}({a})/{b}", f"{name}({a}/{b})", _BRACKETS)


def _is_idle_power(base: Node, exponent: Node) -> bool:
    """Nobody raises to the power 1, so 2^1/2 may well be a root. But e^-1/2 is ordinary."""
    if unsigned(exponent).data != "number" or _sketch(unsigned(exponent)) != "1":
        return False
    return not signs(exponent) or _sketch(base).lower() not in ("e", "10")


def refuse_loose_end(node: Node, name: Node, is_tight: bool) -> None:
    """A root, function or power without brackets may or may not reach over the next name."""
    if node.data in ("bare_call", "raised_call") and (is_tight or not is_root(node)):
        head, last = node.children[0].text, node.children[-1]
    elif node.data == "power" and is_tight and unsigned(node.children[1]).data != "group":
        base, last = node.children
        if base.data == "name" and base.children[0].text.lower() != "e":
            return  # x^2y is a monomial.
        head = f"{_sketch(base)}^"
    else:
        return
    if last.data != "group":
        a, b = _sketch(last), _sketch(name)
        raise ambiguous(f"{head}({a})*{b}", f"{head}({a}*{b})", _BRACKETS)


def signs(node: Node) -> list[str]:
    found = []
    while node.data == "signed":
        found.append(node.children[0].text)
        node = node.children[1]
    return found


def unsigned(node: Node) -> Node:
    while node.data == "signed":
        node = node.children[1]
    return node


def _last_factor(node: Node) -> Node:
    while node.data in ("signed", "run", "multiply"):
        node = node.children[-1]
    return node


def is_root(call: Node) -> bool:
    return bool(call.children[0].text.lower().startswith(_ROOTS))


def is_name(node: Node) -> bool:
    return bool((node.children[0] if node.data == "power" else node).data == "name")


def starts_with_digit(node: Node) -> bool:
    while node.data in ("power", "postfix"):
        node = node.children[0]
    return bool(node.data == "number")


def _whole_number(node: Node) -> int | None:
    if node.data == "group":
        node = node.children[1]
    text = node.children[0].text if node.data == "number" else ""
    return int(text) if text.isdecimal() else None


def is_mixed_number(whole: Node, part: Node) -> bool:
    while part.data == "postfix":
        part = part.children[0]
    if whole.data != "number" or part.data != "fraction" or _whole_number(whole) is None:
        return False
    top, bottom = _whole_number(part.children[0]), _whole_number(part.children[2])
    return top is not None and bottom is not None and top < bottom


_SKETCHES = {
    "group": "({1})",
    "multiply": "{0}*{1}",
    "divide": "{0}/{1}",
    "fraction": "({0}/{2})",
    "power": "{0}^{1}",
    "absolute": "|{0}|",
    "raised_call": "{0}^{1} {3}",
}


def _sketch(*nodes: Node, depth: int = 0) -> str:
    """Part of a tree as text again, for a message that shows two readings."""
    if depth > 8:
        return "..."
    pieces = []
    for node in nodes:
        if isinstance(node, Item):
            pieces.append(node.text)
            continue
        parts = [_sketch(child, depth=depth + 1) for child in node.children]
        between = ", " if node.data in ("row", "rows") else ""
        pattern = _SKETCHES.get(node.data)
        pieces.append(pattern.format(*parts) if pattern else between.join(parts))
    return "".join(pieces)
