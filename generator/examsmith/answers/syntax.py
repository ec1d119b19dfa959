"""Parses terminals with the grammar in `answer.lark`."""

from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from examsmith.answers.reading import ReadError, past_limit
from examsmith.answers.tokens import Item

if TYPE_CHECKING:
    from lark import Lark

MAX_DEPTH = 120
"""Each + or * in a row is one level, so this is also how many terms a sum may have."""


class Node:
    """A rule of the grammar, with the nodes and items that it matched."""

    __slots__ = ("children", "data")

    def __init__(self, data: str, children: list[Any]) -> None:
        self.data, self.children = data, children


class _Outline(NamedTuple):
    """A tree with the positions of its items in place of the items."""

    data: str
    children: "tuple[_Outline | int, ...]"


def parse(terminals: list[Item]) -> Node:
    """The tree depends only on the terminals' types, so (3, -2) and (0.6, -0.8) share a parse."""
    outline = _outline(tuple([item.type for item in terminals]))
    if isinstance(outline, _Outline):
        return _filled(outline, terminals)
    if outline == len(terminals):
        raise ReadError("The answer stops short.")
    raise ReadError(f'I did not expect "{terminals[outline].text}" there.')


def _filled(outline: _Outline, terminals: list[Item]) -> Node:
    children = [
        terminals[child] if isinstance(child, int) else _filled(child, terminals)
        for child in outline.children
    ]
    return Node(outline.data, children)


@lru_cache(1024)
def _outline(types: tuple[str, ...]) -> _Outline | int:
    """The tree, or the position at which the grammar gives up."""
    from lark import Token, UnexpectedToken

    parser = _parser().parse_interactive("")
    for position, name in enumerate((*types, "$END")):
        try:
            tree = parser.feed_token(Token(name, "", position))
        except UnexpectedToken:
            return position
    return _outlined(tree, 0)


def _outlined(tree: Any, depth: int) -> _Outline:
    if depth > MAX_DEPTH:
        raise past_limit("long a calculation")
    children = [
        _outlined(child, depth + 1) if hasattr(child, "data") else child.start_pos
        for child in tree.children
    ]
    return _Outline(str(tree.data), tuple(children))


@cache
def _parser() -> "Lark":
    """Built at first use, since most commands never read an answer."""
    from lark import Lark

    return Lark.open("answer.lark", rel_to=__file__, start="rows", parser="lalr", lexer="basic")
