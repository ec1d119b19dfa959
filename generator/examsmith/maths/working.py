r"""Prints an expression as a line of working: in symbols, or with a variant's numbers put in.

>>> from examsmith.maths.expression import parse, read_value
>>> formula = parse("det(A) - b^2").tree
>>> scope = {"A": read_value("[[5, -2], [2, 1]]"), "b": read_value("-3")}
>>> print(InSymbols(scope).write(formula))
\det A - b^{2}
>>> print(WithNumbers(scope).write(formula))
5 \cdot 1 - (-2) \cdot 2 - (-3)^{2}
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache, reduce

from examsmith.maths import layout, tree
from examsmith.maths.expression import parse
from examsmith.maths.layout import Piece
from examsmith.maths.notation import Style, default_symbol
from examsmith.maths.printer import DEFAULT_STYLE
from examsmith.maths.values import Value, exact, is_matrix
from examsmith.maths.vocabulary import Function


class NoNotationError(Exception):
    """The expression has no form that a reader would recognise as a formula."""


@dataclass(frozen=True)
class Symbol:
    whole: str
    entry: str = ""
    """The symbol that takes a subscript, where that is not the whole's."""


class _Writer:
    def __init__(self, scope: tree.Scope, style: Style = DEFAULT_STYLE) -> None:
        self.scope, self.style = scope, style

    def write(self, node: tree.Node) -> str:
        return self.piece(node).latex

    def piece(self, node: tree.Node) -> Piece:
        match node:
            case tree.Name() | tree.Index():
                return self.named(node)
            case tree.Operation():
                return self._operation(node)
            case tree.Literal():
                return _literal(node, self.style)
            case tree.ListOf(items=items):
                return layout.listed([self.piece(item) for item in items], self.style)
            case tree.Negative(operand=operand):
                return layout.negative(self.piece(operand))
            case tree.Comparison(relations=relations, operands=operands):
                return layout.related(relations, [self.piece(operand) for operand in operands])
            case tree.Conditional():
                return self.piece(node.branch(self.scope))
            case tree.Call(function=function, arguments=arguments) if function.name == "vec":
                return self.piece(tree.ListOf(arguments))
        return self.particular(node)

    def _operation(self, node: tree.Operation) -> Piece:
        left, right = self.piece(node.left), node.right
        if node.operator == "-" and isinstance(right, tree.Name) and right.name == "ddof":
            return self._less_ddof(left, right)
        return layout.OPERATIONS[node.operator](left, self.piece(right))

    def _less_ddof(self, count: Piece, ddof: tree.Name) -> Piece:
        """Readers know n and n - 1, but neither n - 0 nor the name."""
        lost = ddof.evaluate(self.scope)
        return layout.OPERATIONS["-"](count, layout.of_value(lost, self.style)) if lost else count

    def named(self, node: tree.Name | tree.Index) -> Piece:
        return self.particular(node)

    def particular(self, node: tree.Node) -> Piece:
        raise NotImplementedError

    def noted(self, call: tree.Call) -> Piece:
        arguments = [self.piece(argument) for argument in call.arguments]
        if call.function.name in ("min", "max") and len(arguments) > 1:
            arguments = [layout.listed(arguments, self.style)]
        return layout.in_notation(call.function.notation, arguments)


class InSymbols(_Writer):
    """The general formula."""

    def __init__(
        self,
        scope: tree.Scope,
        style: Style = DEFAULT_STYLE,
        symbols: Mapping[str, Symbol] | None = None,
    ) -> None:
        super().__init__(scope, style)
        self.symbols = symbols or {}

    def particular(self, node: tree.Node) -> Piece:
        match node:
            case tree.Name(name=name):
                return layout.of_symbol(self._symbol(name).whole)
            case tree.Index(target=tree.Name(name=name), positions=positions):
                return self._entry(self._symbol(name), positions)
            case tree.Call(function=function) if function.notation:
                return self.noted(node)
        raise NoNotationError

    def _symbol(self, name: str) -> Symbol:
        return self.symbols.get(name) or Symbol(default_symbol(name))

    def _entry(self, symbol: Symbol, positions: tuple[tree.Node | tree.Stretch, ...]) -> Piece:
        indices = [self.write(place) for place in positions if isinstance(place, tree.Node)]
        if len(indices) < len(positions):
            raise NoNotationError
        index = ("" if all(len(index) == 1 for index in indices) else ",").join(indices)
        base = symbol.entry or symbol.whole
        is_bare = "_" not in base and layout.of_symbol(base).binds == layout.ATOM
        return Piece(f"{base if is_bare else f'({base})'}_{{{index}}}")


class WithNumbers(_Writer):
    """The formula with the numbers put in, and its functions spelt out as by hand."""

    def named(self, node: tree.Name | tree.Index) -> Piece:
        return layout.of_value(node.evaluate(self.scope), self.style)

    def particular(self, node: tree.Node) -> Piece:
        match node:
            case tree.Comprehension():
                return layout.listed(self._entries(node), self.style)
            case tree.Call(function=function, arguments=(entries,)) if function.name in _FOLDS:
                return self._folded(node, entries)
            case tree.Call(function=function) if function.by_hand:
                return self._by_hand(node)
            case tree.Call(function=function) if self._reads_well(node):
                return self.noted(node)
        return layout.of_value(node.evaluate(self.scope), self.style)

    def _reads_well(self, call: tree.Call) -> bool:
        """Whether the notation fits these arguments: a root of a number, but not of a list."""
        if "#" not in call.function.notation or call.function.name == "transpose":
            return False
        takes_lists = call.function.name in ("min", "max")
        return takes_lists or not isinstance(call.evaluate(self.scope), tuple)

    def _entries(self, node: tree.Node) -> list[Piece]:
        match node:
            case tree.Comprehension(item=item):
                return [
                    WithNumbers(inner, self.style).piece(item) for inner in node.rounds(self.scope)
                ]
            case tree.ListOf(items=items):
                return [self.piece(item) for item in items]
        return [layout.of_value(entry, self.style) for entry in node.evaluate(self.scope)]

    def _folded(self, call: tree.Call, entries: tree.Node) -> Piece:
        fold = _FOLDS[call.function.name]
        is_spelt_out = isinstance(entries, tree.Comprehension | tree.ListOf)
        if not is_spelt_out and is_matrix(value := entries.evaluate(self.scope)):
            columns = [self._entries(tree.Literal(column)) for column in zip(*value, strict=True)]
            return layout.listed([reduce(fold, column) for column in columns], self.style)
        if pieces := self._entries(entries):
            return reduce(fold, pieces)
        return layout.of_value(call.evaluate(self.scope), self.style)

    def _by_hand(self, call: tree.Call) -> Piece:
        parameters = call.function.signature.parameters
        nodes = (*zip(parameters, call.arguments, strict=False), *call.named)
        arguments = tuple([(name, node.evaluate(self.scope)) for name, node in nodes])
        return _worked_by_hand(call.function, arguments, self.style)


_FOLDS = {"sum": layout.term_added, "product": layout.OPERATIONS["*"]}


@lru_cache(1024)
def _literal(node: tree.Literal, style: Style) -> Piece:
    return layout.of_value(node.value, style._replace(fractions=not node.is_decimal))


@lru_cache(4096)
def _worked_by_hand(
    function: Function, arguments: tuple[tuple[str, Value], ...], style: Style
) -> Piece:
    spelt_out, defaults = _spelt_out(function)
    return WithNumbers(defaults | dict(arguments), style).piece(spelt_out)


@cache
def _spelt_out(function: Function) -> tuple[tree.Node, dict[str, Value]]:
    parameters = function.signature.parameters
    defaults = {
        name: exact(p.default) for name, p in parameters.items() if p.default is not p.empty
    }
    return parse(function.by_hand, defined=parameters).tree, defaults
