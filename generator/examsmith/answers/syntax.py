"""Parses terminals with the grammar in `answer.lark`."""

from functools import cache
from typing import TYPE_CHECKING, Any, TypeAlias

from examsmith.answers.reading import ReadError
from examsmith.answers.tokens import Item

if TYPE_CHECKING:
    from lark import Lark

Node: TypeAlias = Any
"""A lark tree: `data` names the rule, and `children` holds nodes and `Item`s."""


def parse(terminals: list[Item]) -> Node:
    from lark import UnexpectedToken

    try:
        return _parser().parse(terminals)  # type: ignore[arg-type]
    except UnexpectedToken as error:
        if isinstance(error.token, Item):
            raise ReadError(f'I did not expect "{error.token.text}" there.') from None
        raise ReadError("The answer stops short.") from None


@cache
def _parser() -> "Lark":
    """Built at first use, since most commands never read an answer."""
    from lark import Lark
    from lark.lexer import Lexer

    class Ready(Lexer):
        def __init__(self, configuration: object) -> None:
            pass

        def lex(self, terminals: Any) -> Any:  # type: ignore[override]
            return terminals

    return Lark.open("answer.lark", rel_to=__file__, parser="lalr", lexer=Ready)
