"""Decides what each space and line break means, and hands the grammar its terminals."""

from enum import Enum, auto

from examsmith.answers.labels import with_labels
from examsmith.answers.reading import ReadError
from examsmith.answers.tokens import Item, ends_operand, scan, starts_operand

_BREAKS = ("_SEPARATOR", "_ROW")
_CLOSE, _OPEN_BAR, _CLOSE_BAR = Item("_CLOSE", ")"), Item("_OPEN_BAR", "|"), Item("_CLOSE_BAR", "|")


class Spaces(Enum):
    JOIN = auto()
    """`2 √3` is a product, and `3 -2` a difference."""
    SEPARATE = auto()
    """Both are two entries, as in MATLAB, unless commas do the separating."""
    SEPARATE_SIGNS = auto()
    """Only the second is."""


def terminals(text: str, spaces: Spaces, variables: tuple[str, ...] = ()) -> list[Item]:
    """
    >>> [item.type for item in terminals("3 -2 - 1", Spaces.SEPARATE)]
    ['NUMBER', '_SEPARATOR', 'SIGN', 'NUMBER', 'SIGN', 'NUMBER']
    """
    return _level(scan(text, variables), spaces)[0]


def _level(items: list[Item], spaces: Spaces) -> tuple[list[Item], bool]:
    """The terminals of one level of brackets, and whether it holds several entries."""
    if len(items) == 1 and items[0].type == "NUMBER":
        return items, False
    items = _with_line_breaks(items)
    if any(item.type == "_EQUALS" for item in items):
        items = with_labels(items)
    while items and items[-1].type in _BREAKS:
        items = items[:-1]
    separators = {item.text for item in items if item.type in _BREAKS}
    if "," in separators and not separators.isdisjoint("&\t"):
        raise ReadError("The entries are separated in two different ways.")
    inner = {
        index: _level(item.items, _spaces_inside(items, index, spaces))
        for index, item in enumerate(items)
        if item.items is not None
    }
    arrays = {index for index, (_, is_array) in inner.items() if is_array}
    if arrays or not separators <= {";", "\n"}:
        spaces = Spaces.JOIN

    found: list[Item] = []
    skipped = 0
    for index, item in enumerate(items):
        if index < skipped:
            continue
        if index and ends_operand(items[index - 1]):
            if {index - 1, index} <= arrays or _separates(items, index, spaces):
                found.append(Item("_SEPARATOR", " "))
                separators.add(" ")
            elif _ends_mixed_number(items, index):
                found += [Item("JOIN", " "), Item("_FRACTION", "/"), item]
                found += [Item("JOIN", ""), items[index + 2]]
                skipped = index + 3
                continue
            elif starts_operand(item):
                found.append(Item("JOIN", item.space))
        found += _group(item, inner[index][0]) if index in inner else [_terminal(items, index)]
    return found, bool(separators or arrays)


def _group(group: Item, inside: list[Item]) -> list[Item]:
    if group.text == "|":
        return [_OPEN_BAR, *inside, _CLOSE_BAR]
    return [Item("OPEN", group.text), *inside, _CLOSE]


def _terminal(items: list[Item], index: int) -> Item:
    item = items[index]
    if item.type == "FUNCTION":
        if any(after.type == "GROUP" and after.text != "|" for after in items[index + 1 :][:1]):
            return Item("CALL", item.text)
    elif item.type == "WORD":
        while index and not items[index].space and items[index - 1].text.isalpha():
            index -= 1  # "error" was cut after its e, which could have been the constant.
            item = Item("WORD", items[index].text + item.text)
        raise ReadError(f'I do not know what "{item.text}" means here.', "unknown-name")
    return item


def _spaces_inside(items: list[Item], index: int, spaces: Spaces) -> Spaces:
    """An argument, an exponent and the halves of a fraction are each one number."""
    before = items[index - 1] if index else items[index]
    is_argument = before.type == "FUNCTION" and before.text not in ("diag", "cbind", "transpose")
    in_fraction = any(item.type == "_FRACTION" for item in items[max(index - 2, 0) : index])
    is_single = is_argument or in_fraction or before.type == "_POWER" or items[index].text == "|"
    return Spaces.JOIN if is_single else spaces


def _with_line_breaks(items: list[Item]) -> list[Item]:
    """A line break or a tab between two values separates them; elsewhere it is only space."""
    found: list[Item] = []
    for item in items:
        breaks = "\n" in item.space or "\t" in item.space
        starts = breaks and (starts_operand(item) or item.type == "SIGN")
        if starts and found and ends_operand(found[-1]):
            found.append(Item("_ROW", "\n") if "\n" in item.space else Item("_SEPARATOR", "\t"))
        found.append(item)
    return found


def _separates(items: list[Item], index: int, spaces: Spaces) -> bool:
    item = items[index]
    if spaces is Spaces.JOIN or not item.space:
        return False
    if item.type == "SIGN":
        return item.text in "+-" and index + 1 < len(items) and not items[index + 1].space
    return spaces is Spaces.SEPARATE and starts_operand(item)


def _ends_mixed_number(items: list[Item], index: int) -> bool:
    """Whether the fraction of `1 1/2` starts here."""
    if items[index].type != "NUMBER" or index + 2 >= len(items):
        return False
    whole, top, over, bottom, *after = items[index - 1 : index + 4]
    before = items[max(index - 2, 0) : index - 1]
    return (
        over.type == "_OVER"
        and (whole.text + top.text + bottom.text).isdecimal()
        and int(top.text) < int(bottom.text)
        and not any(item.type in ("_POWER", "FUNCTION", "_OVER") for item in before)
        and not any(starts_operand(item) or item.type == "_POWER" for item in after)
    )
