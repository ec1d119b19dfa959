"""Gives a parse tree its value."""

from functools import reduce
from typing import Any

from sympy import Integer, S, Symbol

from examsmith.answers import forms
from examsmith.answers.allowance import Allowance
from examsmith.answers.arithmetic import Arithmetic, numeral
from examsmith.answers.labels import in_label_order, names_in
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


def evaluate(
    tree: Node, variables: tuple[str, ...], allowance: Allowance, *, angles: bool, many: bool
) -> list[Term]:
    """The values that an answer claims, the most exact first."""
    if many and tree.data == "labelled" and len(names_in(_label(tree))) > 1:
        tree = Node("shared", [tree])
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

    def shared(self, entry: Node) -> Term:
        """Not in the grammar: λ1 = λ2 = 3 alone, where several entries are asked for."""
        terms = self._in_order((entry,))
        return Array(terms) if len(terms) > 1 else terms[0]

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
        top, below = self(left), forms.unsigned(right)
        forms.refuse_loose_quotient(left, right)
        if below.data != "run":
            return self._do.divide(top, self(right))
        first, *others = self._factors(below.children)
        if len(others) == 1 and isinstance(others[0], Array):
            quotient = self._do.multiply(self._do.divide(top, first), others[0])
            return reduce(self._apply_sign, forms.signs(right), quotient)
        raise forms.ambiguous_divisor(left, below)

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
        if all(labels):
            named = [
                (term, name)
                for term, label in zip(terms, labels, strict=True)
                for name in (names_in(label) if _is_one_number(term) else [label])
            ]
            terms, labels = [term for term, _ in named], [name for _, name in named]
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
            if index and forms.starts_with_digit(node):
                raise ReadError("I read two numbers with no sign between them.", "shape")
            if node.data == "bare_call" and not forms.is_root(node):
                while end < len(nodes) and tight[end] and forms.is_name(nodes[end]):
                    end += 1  # cos 2θ, log 2π
                argument = reduce(
                    self._do.multiply, map(self, [node.children[1], *nodes[index + 1 : end]])
                )
                factors.append(self._call(node.children[0].text, argument))
            elif end < len(nodes) and forms.is_mixed_number(node, nodes[end]):
                factors.append(self._do.add(self(node), self(nodes[end])))
                end += 1
            else:
                factors.append(self(node))
            if end < len(nodes) and forms.is_name(nodes[end]):
                forms.refuse_loose_end(node, nodes[end], tight[end])
            index = end
        return factors


def _is_one_number(term: Term) -> bool:
    return isinstance(term.links[0] if isinstance(term, Chain) else term, Number)


def _label(node: Node) -> str:
    if node.data == "row" and not any(map(_label, node.children[1:])):
        node = node.children[0]
    return str(node.children[0].text) if node.data == "labelled" else ""
