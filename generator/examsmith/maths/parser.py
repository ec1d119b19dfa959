"""Reads an expression: a small subset of Python's syntax, turned into our own tree.

Only the constructs matched here exist, so an expression cannot reach attributes, files or code.
"""

import ast
import keyword
import re
import warnings
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

import sympy

from examsmith.errors import MathsError
from examsmith.maths import spelling, tree
from examsmith.maths.scalars import fraction
from examsmith.maths.values import Value
from examsmith.maths.vocabulary import Function, Vocabulary

MAX_LENGTH = 20_000
MAX_DEPTH = 60
MAX_DIGITS = 2000
MAX_EXPONENT = 300

CONSTANTS: Mapping[str, Value] = {
    "pi": sympy.pi,
    "π": sympy.pi,
    "oo": sympy.oo,
    "true": True,
    "false": False,
    "True": True,
    "False": False,
}
GRAMMAR_WORDS = frozenset({"and", "or", "not", "if", "else", "for", "in"})
_TOKEN = re.compile(
    rf"""{spelling.QUOTED}
      | (?P<word> [^\W\d]\w* )
      | (?P<number> (?:\d+\.?\d*|\.\d+) (?:[eE](?P<exponent>[-+]?\d+))? ) (?P<stuck>[^\W\d]\w*)?
      | \^""",
    re.VERBOSE,
)
_OPERATORS = {
    ast.Add: "+",
    ast.Sub: "-",
    ast.Mult: "*",
    ast.MatMult: "*",
    ast.Div: "/",
    ast.Pow: "^",
    ast.Mod: "%",
}
_RELATIONS = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
    ast.In: "in",
    ast.NotIn: "not in",
}


@dataclass
class Parser:
    """Builds one tree, noting the names that it reads and whether it draws."""

    vocabulary: Vocabulary
    defined: Collection[str] = ()
    """The author's names, which win over constants."""
    names: set[str] = field(default_factory=set)
    draws: bool = False
    _stand_ins: dict[str, tree.Literal | str] = field(default_factory=dict)
    _depth: int = 0

    def parse(self, text: str) -> tree.Node:
        if len(text) > MAX_LENGTH:
            raise MathsError(f"An expression may have at most {MAX_LENGTH:,} characters.")
        if not text.strip():
            raise MathsError("The expression is empty.")
        respelt = _TOKEN.sub(self._respell, spelling.as_typed(text))
        try:
            with warnings.catch_warnings(action="ignore"):
                parsed = ast.parse(f"({respelt}\n)", mode="eval")
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            raise spelling.unreadable(text) from None
        return self._node(parsed.body, frozenset())

    def _respell(self, token: re.Match[str]) -> str:
        """Hide from Python what it would misread: numbers, its own keywords, and ^."""
        stand_in = f"__{len(self._stand_ins)}"
        if token["stuck"]:
            raise MathsError(
                f'Cannot read "{token[0]}".', fix=f"Write {token['number']}*{token['stuck']}."
            )
        if number := token["number"]:
            if len(number) > MAX_DIGITS or abs(int(token["exponent"] or 0)) > MAX_EXPONENT:
                raise MathsError(f"The number {number[:20]} is too large to work with.")
            value = fraction(int(number)) if number.isdigit() else sympy.Rational(number)
            self._stand_ins[stand_in] = tree.Literal(value, is_decimal=not number.isdigit())
        elif (word := token["word"]) and word not in GRAMMAR_WORDS:
            if word.isascii() and not keyword.iskeyword(word) and not word.startswith("__"):
                return word
            self._stand_ins[stand_in] = word
        else:
            return "**" if token[0] == "^" else token[0]
        return f" {stand_in} "

    def _word(self, name: str) -> str:
        word = self._stand_ins.get(name, name)
        if not isinstance(word, str):
            raise MathsError("A number stands where a name belongs.", fix="Write * to multiply.")
        return word

    def _node(self, node: ast.expr, local: frozenset[str]) -> tree.Node:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            fix = "Split it into steps, or write a long sum as sum([...])."
            raise MathsError(f"An expression may nest at most {MAX_DEPTH} deep.", fix=fix)
        built = self._build(node, local)
        self._depth -= 1
        return built

    def _nodes(self, nodes: list[ast.expr], local: frozenset[str]) -> tuple[tree.Node, ...]:
        return tuple(self._node(node, local) for node in nodes)

    def _build(self, node: ast.expr, local: frozenset[str]) -> tree.Node:  # noqa: C901
        match node:
            case ast.Name(id=name):
                return self._name(name, local)
            case ast.Constant(value=str(text)):
                return tree.Literal(text)
            case ast.List(elts=items) | ast.Tuple(elts=items):
                return tree.ListOf(self._nodes(items, local))
            case ast.ListComp() | ast.GeneratorExp():
                return self._comprehension(node, local)
            case ast.Subscript(value=target, slice=where):
                places = where.elts if isinstance(where, ast.Tuple) else [where]
                positions = tuple(self._position(place, local) for place in places)
                return tree.Index(self._node(target, local), positions)
            case ast.Call(func=ast.Name(id=name)):
                return self._call(self._word(name), node, local)
            case ast.UnaryOp(op=ast.UAdd(), operand=operand):
                return self._node(operand, local)
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return tree.Negative(self._node(operand, local))
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                return tree.Logic("not", (self._node(operand, local),))
            case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
                return tree.Operation(_OPERATORS[type(op)], *self._nodes([left, right], local))
            case ast.BoolOp(op=op, values=operands):
                return tree.Logic(type(op).__name__.lower(), self._nodes(operands, local))
            case ast.Compare(left=left, ops=ops, comparators=others):
                relations = tuple(_RELATIONS[type(op)] for op in ops)
                return tree.Comparison(relations, self._nodes([left, *others], local))
            case ast.IfExp(test=condition, body=then, orelse=otherwise):
                return tree.Conditional(*self._nodes([condition, then, otherwise], local))
            case ast.Attribute() | ast.Call(func=ast.Attribute()):
                raise MathsError("A name cannot hold a dot.", fix="Call a function: transpose(A).")
            case ast.Call():
                raise MathsError(
                    "Only a function's name can be called.", fix="Write * to multiply."
                )
        raise MathsError(
            "This is not part of the expression language.",
            fix="Use numbers, names, lists, functions and + - * / ^.",
        )

    def _name(self, spelt: str, local: frozenset[str]) -> tree.Node:
        if isinstance(number := self._stand_ins.get(spelt), tree.Literal):
            return number
        name = self._word(spelt)
        if name in local:
            return tree.Name(name)
        if name in CONSTANTS and name not in self.defined:
            return tree.Literal(CONSTANTS[name])
        self.names.add(name)
        return tree.Name(name)

    def _position(self, node: ast.expr, local: frozenset[str]) -> tree.Node | tree.Stretch:
        if not isinstance(node, ast.Slice) or node.step:
            return self._node(node, local)
        first, last = (self._node(end, local) if end else None for end in (node.lower, node.upper))
        return tree.Stretch(first, last)

    def _call(self, name: str, node: ast.Call, local: frozenset[str]) -> tree.Node:
        if name not in self.vocabulary:
            meant = spelling.function_meant(name, self.vocabulary)
            fix = "Write * to multiply." if name in self.defined else meant
            raise MathsError(f'There is no function "{name}".', fix=fix)
        function = self.vocabulary[name]
        named = {self._word(k.arg or "**"): self._node(k.value, local) for k in node.keywords}
        _check_arguments(function, len(node.args), tuple(named))
        self.draws |= function.draws
        return tree.Call(function, self._nodes(node.args, local), tuple(named.items()))

    def _comprehension(
        self, node: ast.ListComp | ast.GeneratorExp, local: frozenset[str]
    ) -> tree.Node:
        loops = []
        for loop in node.generators:
            targets = loop.target.elts if isinstance(loop.target, ast.Tuple) else [loop.target]
            names = tuple(self._word(t.id) for t in targets if isinstance(t, ast.Name))
            if len(names) != len(targets):
                raise MathsError('Only plain names may follow "for".')
            over = self._node(loop.iter, local)
            local = local.union(names)
            loops.append(tree.Loop(names, over, self._nodes(loop.ifs, local)))
        return tree.Comprehension(self._node(node.elt, local), tuple(loops))


@lru_cache(1024)
def _check_arguments(function: Function, count: int, names: tuple[str, ...]) -> None:
    try:
        function.signature.bind(*[None] * count, **dict.fromkeys(names))
    except TypeError as error:
        name, usage = function.name, ", ".join(function.signature.parameters)
        raise MathsError(f"{name}(): {error}.", fix=f"Write {name}({usage}).") from None
