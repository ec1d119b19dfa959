"""Decides what each space and line break means, and hands the grammar its terminals."""

from enum import Enum, auto

from examsmith.answers.labels import with_labels
from examsmith.answers.reading import ReadError
from examsmith.answers.tokens import BREAKS, ENDS_OPERAND, STARTS_OPERAND, Item, scan

_ROW_BREAKS = {";", "\n"}
_GAP, _JOIN = Item("_SEPARATOR", " "), Item("JOIN", " ")
_WIDE_GAPS = {"\n": Item("_ROW", "\n"), "\t": Item("_SEPARATOR", "\t")}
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
    ['NUMERAL', '_SEPARATOR', 'SIGN', 'NUMBER', 'SIGN', 'NUMBER']
    """
    return _level(scan(text, variables), spaces)[0]


def _level(items: list[Item], spaces: Spaces) -> tuple[list[Item], bool]:
    """The terminals of one level of brackets, and whether it holds several entries."""
    items, separators = _punctuated(items)
    inner = {
        index: _level(item.items, _spaces_inside(items, index, spaces))
        for index, item in enumerate(items)
        if item.items is not None
    }
    arrays = {index for index in inner if inner[index][1]}
    if arrays or not separators <= _ROW_BREAKS:
        spaces = Spaces.JOIN

    found: list[Item] = []
    skipped, follows_operand = 0, False
    for index, item in enumerate(items):
        if index < skipped:
            continue
        if follows_operand and (item.type in STARTS_OPERAND or item.type == "SIGN"):
            if (index in arrays and index - 1 in arrays) or _separates(items, index, spaces):
                found.append(_GAP)
                separators.add(_GAP.text)
            elif _ends_mixed_number(items, index):
                found += [_JOIN, Item("_FRACTION", "/"), item, _JOIN, items[index + 2]]
                skipped = index + 3
                continue
            elif item.type != "SIGN":
                found.append(Item("JOIN", item.space))
        if index in inner:
            found += _group(item, inner[index][0])
        else:
            found.append(_named(items, index) if item.type in ("FUNCTION", "WORD") else item)
        follows_operand = item.type in ENDS_OPERAND
    return _with_numerals(found), bool(separators or arrays)


def _with_numerals(found: list[Item]) -> list[Item]:
    """Each entry that is one number, with or without a minus, as one terminal."""
    merged: list[Item] = []
    start = 0
    for item in (*found, _GAP):
        if item.type in BREAKS:
            length = len(merged) - start
            is_negative = length == 2 and merged[start].text == "-"
            if (length == 1 or is_negative) and merged[-1].type == "NUMBER":
                merged[start:] = [Item("NUMERAL", "-" * is_negative + merged[-1].text)]
            start = len(merged) + 1
        merged.append(item)
    return merged[:-1]


def _punctuated(items: list[Item]) -> tuple[list[Item], set[str]]:
    """The items with their labels and line breaks made tokens, and the separators among them."""
    found: list[Item] = []
    has_equals = False
    for item in items:
        # A line break or a tab between two values separates them; elsewhere it is only space.
        if item.space not in " " and found and found[-1].type in ENDS_OPERAND:
            starts = item.type in STARTS_OPERAND or item.type == "SIGN"
            if starts and (gap := _WIDE_GAPS.get(item.space.strip(" ")[:1])):
                found.append(gap)
        has_equals = has_equals or item.type == "_EQUALS"
        found.append(item)
    if has_equals:
        found = with_labels(found)
    while found and found[-1].type in BREAKS:
        found.pop()
    separators = {item.text for item in found if item.type in BREAKS}
    if "," in separators and not separators.isdisjoint("&\t"):
        raise ReadError("The entries are separated in two different ways.")
    return found, separators


def _group(group: Item, inside: list[Item]) -> list[Item]:
    if group.text == "|":
        return [_OPEN_BAR, *inside, _CLOSE_BAR]
    return [Item("OPEN", group.text), *inside, _CLOSE]


def _named(items: list[Item], index: int) -> Item:
    item, following = items[index], items[index + 1 : index + 2]
    if item.type == "FUNCTION":
        has_brackets = any(after.type == "GROUP" and after.text != "|" for after in following)
        return Item("CALL", item.text) if has_brackets else item
    word = item.text
    while index and not items[index].space and items[index - 1].text.isalpha():
        index -= 1  # "error" was cut after its e, which could have been the constant.
        word = items[index].text + word
    raise ReadError(f'I do not know what "{word}" means here.', "unknown-name")


def _spaces_inside(items: list[Item], index: int, spaces: Spaces) -> Spaces:
    """An argument, an exponent and the halves of a fraction are each one number."""
    before = items[index - 1] if index else items[index]
    is_argument = before.type == "FUNCTION" and before.text not in ("diag", "cbind", "transpose")
    in_fraction = any(item.type == "_FRACTION" for item in items[max(index - 2, 0) : index])
    is_single = is_argument or in_fraction or before.type == "_POWER" or items[index].text == "|"
    return Spaces.JOIN if is_single else spaces


def _separates(items: list[Item], index: int, spaces: Spaces) -> bool:
    item = items[index]
    if spaces is Spaces.JOIN or not item.space:
        return False
    if item.type == "SIGN":
        return item.text in "+-" and index + 1 < len(items) and not items[index + 1].space
    return spaces is Spaces.SEPARATE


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
        and not any(item.type in STARTS_OPERAND or item.type == "_POWER" for item in after)
    )
