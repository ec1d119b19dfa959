"""Gives a parse tree its value, refusing the trees that have two honest readings."""

from functools import reduce
from typing import Any

from sympy import Integer, S, Symbol

from examsmith.answers.allowance import Allowance
from examsmith.answers.arithmetic import Arithmetic, numeral
from examsmith.answers.labels import in_label_order
from examsmith.answers.reading import ReadError, ambiguous, past_limit
from examsmith.answers.syntax import Node
from examsmith.answers.terms import (
    Array,
    Chain,
    Number,
    Term,
    both,
    entries_of,
    links_of,
    map_terms,
    number_of,
    transposed,
)
from examsmith.answers.tokens import Item

_LARGEST_IDENTITY = 20
_CONSTANTS = {"pi": S.Pi, "π": S.Pi, "e": S.Exp1}
_ROOTS = ("√", "sqrt", "cbrt", "root")
_BRACKETS = "Add brackets to show which."


def evaluate(tree: Node, variables: tuple[str, ...], *, angles: bool) -> list[Term]:
    """The values that an answer claims, the most exact first."""
    allowance = Allowance()
    links = links_of(_Evaluator(variables, Arithmetic(allowance, angles))(tree))
    if not variables:
        return links
    return [
        map_terms(lambda x: x._replace(value=allowance.reveal(x.value)), link) for link in links
    ]


class _Evaluator:
    """One method for each rule of the grammar, taking that rule's children."""

    def __init__(self, variables: tuple[str, ...], arithmetic: Arithmetic) -> None:
        self._variables, self._do = variables, arithmetic

    def __call__(self, node: Node) -> Term:
        term: Term = getattr(self, node.data)(*node.children)
        return term

    def rows(self, *rows: Node) -> Term:
        return Array(self._in_order(rows), column=True)

    def row(self, *entries: Node) -> Term:
        terms = self._in_order(entries)
        return Array(terms, column=all(isinstance(x, Number) and x.boxed for x in terms))

    def labelled(self, label: Item, node: Node) -> Term:
        term = self(node)
        if isinstance(term, Array) and "," in label.text:
            return term._replace(entries=tuple(in_label_order(term.entries, [label.text])))
        return term

    def chain(self, *links: Node) -> Term:
        return Chain(tuple(map(self, links)))

    def add(self, left: Node, sign: Item, right: Node) -> Term:
        return self._do.add(self(left), self.signed(sign, right))

    def signed(self, sign: Item, node: Node) -> Term:
        term = self(node)
        if sign.text == "+":
            return term
        opposite = self._do.negate(term)
        if sign.text == "-":
            return opposite
        return both(term, opposite) if sign.text == "±" else both(opposite, term)

    def multiply(self, left: Node, right: Node) -> Term:
        return self._do.multiply(self(left), self(right))

    def divide(self, left: Node, right: Node) -> Term:
        top, below = self(left), _unsigned(right)
        if (last := _last_factor(left)).data == "bare_call" and not _is_root(last):
            name, a, b = last.children[0].text, _sketch(last.children[1]), _sketch(right)
            raise ambiguous(f"{name}({a})/{b}", f"{name}({a}/{b})", _BRACKETS)
        if below.data != "run":
            return self._do.divide(top, self(right))
        first, *others = self._factors(below.children)
        if len(others) == 1 and isinstance(others[0], Array):
            quotient = self._do.multiply(self._do.divide(top, first), others[0])
            return reduce(self._apply_sign, _signs(right), quotient)
        a, b, c = _sketch(left), _sketch(below.children[0]), _sketch(*below.children[2:])
        raise ambiguous(f"({a}/{b})*{c}", f"{a}/({b}*{c})", _BRACKETS)

    def run(self, *children: Any) -> Term:
        return reduce(self._do.multiply, self._factors(list(children)))

    def power(self, base: Node, exponent: Node) -> Term:
        return self._do.power(self(base), self(exponent))

    def call(self, function: Item, argument: Node) -> Term:
        return self._call(function.text, self(argument))

    bare_call = call

    def raised_call(self, function: Item, order: Node, _join: Item, argument: Node) -> Term:
        name, exponent = function.text.lower(), self(order)
        if number_of(exponent).value != -1:
            return self._do.power(self._call(name, self(argument)), exponent)
        if name not in ("sin", "cos", "tan"):
            raise ambiguous(f"1/{name}", f"the inverse of {name}", "Write it another way.")
        return self._call(f"a{name}", self(argument))

    def fraction(self, top: Node, _join: Item, bottom: Node) -> Term:
        return self._do.divide(self(top), self(bottom))

    def absolute(self, inside: Node) -> Term:
        return self._do.call("abs", self(inside))

    def number(self, token: Item) -> Term:
        return numeral(token.text)

    def name(self, token: Item) -> Term:
        if token.text in self._variables:
            return Number(Symbol(token.text))
        if size := token.text.strip("I_{}") if token.text[-1] in "0123456789}" else "":
            return self._call("eye", numeral(size))
        return Number(_CONSTANTS.get(token.text.lower(), S.Infinity))

    def group(self, bracket: Item, inside: Node) -> Term:
        term = self(inside)
        if bracket.text != "[":
            return term
        if isinstance(term, Number):
            return term._replace(boxed=True)
        if isinstance(term, Array) and inside.data == "group" and inside.children[0].text == "[":
            # [[1; 2]] is how one row is written where the comma is the decimal mark.
            is_row = all(isinstance(entry, Number) and not entry.boxed for entry in term.entries)
            return Array(term.entries, term.column and not is_row, boxed=True)
        return term

    def postfix(self, node: Node, mark: Item) -> Term:
        term, sign = self(node), mark.text.lower()
        if sign == "!":
            return self._do.factorial(number_of(term))
        if sign == "%":
            return map_terms(self._percent, term)
        if sign.startswith("rad"):
            return map_terms(lambda number: number._replace(unit="rad"), term)
        if sign.startswith(("°", "de")):
            return map_terms(self._do.in_degrees, term)
        return transposed(term)

    def _percent(self, number: Number) -> Number:
        share = number_of(self._do.divide(number, Number(Integer(100))))
        return share._replace(places=None if number.places is None else number.places + 2)

    def _apply_sign(self, term: Term, sign: str) -> Term:
        if sign not in "+-":
            raise ReadError(f'I did not expect "{sign}" there.')
        return self._do.negate(term) if sign == "-" else term

    def _in_order(self, nodes: tuple[Node, ...]) -> tuple[Term, ...]:
        terms, labels = [self(node) for node in nodes], [_label(node) for node in nodes]
        return tuple(in_label_order(terms, labels) if any(labels) else terms)

    def _call(self, name: str, argument: Term) -> Term:
        name = name.lower()
        if name in ("transpose", "cbind"):
            return transposed(argument)
        if name == "eye":
            size = number_of(argument).value
            if not (size.is_Integer and 0 < size.p <= _LARGEST_IDENTITY):
                raise past_limit("large a matrix")
            return self._do.diagonal((Number(S.One),) * size.p)
        if name == "diag":
            return self._do.diagonal(entries_of(argument))
        return self._do.call(name, argument)

    def _factors(self, children: list[Any]) -> list[Term]:
        """The values of factors that stand side by side, with a join between each two."""
        nodes, tight = children[::2], [False, *(not join.text for join in children[1::2])]
        factors, index = [], 0
        while index < len(nodes):
            node, end = nodes[index], index + 1
            if index and _starts_with_digit(node):
                raise ReadError("I read two numbers with no sign between them.", "shape")
            if node.data == "bare_call" and not _is_root(node):
                while end < len(nodes) and tight[end] and _is_name(nodes[end]):
                    end += 1  # cos 2θ, log 2π
                argument = reduce(
                    self._do.multiply, map(self, [node.children[1], *nodes[index + 1 : end]])
                )
                factors.append(self._call(node.children[0].text, argument))
            elif end < len(nodes) and _is_mixed_number(node, nodes[end]):
                factors.append(self._do.add(self(node), self(nodes[end])))
                end += 1
            else:
                factors.append(self(node))
            if end < len(nodes) and _is_name(nodes[end]):
                _refuse_loose_end(node, nodes[end], tight[end])
            index = end
        return factors


def _refuse_loose_end(node: Node, name: Node, is_tight: bool) -> None:
    """A root, function or power without brackets may or may not reach over the next name."""
    if node.data in ("bare_call", "raised_call") and (is_tight or not _is_root(node)):
        head, last = node.children[0].text, node.children[-1]
    elif node.data == "power" and is_tight and _unsigned(node.children[1]).data != "group":
        base, last = node.children
        if base.data == "name" and base.children[0].text.lower() != "e":
            return  # x^2y is a monomial.
        head = f"{_sketch(base)}^"
    else:
        return
    if last.data != "group":
        a, b = _sketch(last), _sketch(name)
        raise ambiguous(f"{head}({a})*{b}", f"{head}({a}*{b})", _BRACKETS)


def _label(node: Node) -> str:
    if node.data == "row" and not any(map(_label, node.children[1:])):
        node = node.children[0]
    return str(node.children[0].text) if node.data == "labelled" else ""


def _signs(node: Node) -> list[str]:
    signs = []
    while node.data == "signed":
        signs.append(node.children[0].text)
        node = node.children[1]
    return signs


def _unsigned(node: Node) -> Node:
    while node.data == "signed":
        node = node.children[1]
    return node


def _last_factor(node: Node) -> Node:
    while node.data in ("signed", "run", "multiply"):
        node = node.children[-1]
    return node


def _is_root(call: Node) -> bool:
    return bool(call.children[0].text.lower().startswith(_ROOTS))


def _is_name(node: Node) -> bool:
    return bool((node.children[0] if node.data == "power" else node).data == "name")


def _starts_with_digit(node: Node) -> bool:
    while node.data in ("power", "postfix"):
        node = node.children[0]
    return bool(node.data == "number")


def _whole_number(node: Node) -> int | None:
    if node.data == "group":
        node = node.children[1]
    text = node.children[0].text if node.data == "number" else ""
    return int(text) if text.isdecimal() else None


def _is_mixed_number(whole: Node, part: Node) -> bool:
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
