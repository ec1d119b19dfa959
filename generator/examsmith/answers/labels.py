"""Labels, such as `λ1 =`: telling them from working, and putting labelled entries in order."""

import re
from collections.abc import Iterator, Sequence
from typing import TypeVar

from examsmith.answers.reading import ReadError
from examsmith.answers.tokens import BREAKS, ENDS_OPERAND, Item, source_of

_Entry = TypeVar("_Entry")

_IDENTIFIER = re.compile(r"(?!(?i:sqrt|ln|log|exp))[^\W\d]\w*")
_ORDINAL = re.compile(r"\d+(?:st|nd|rd|th)\b")
_ORDINAL_WORDS = ("first", "second", "third", "fourth", "fifth")
_INDEX = re.compile(rf"\d+|{'|'.join(_ORDINAL_WORDS)}")
_DECORATION = re.compile(r"[\s_{}()\[\]]|(?<=\d)(?:st|nd|rd|th)")
_SHARED = re.compile(r"([^\W\d_]+)_\{(\d(?:\+\d)+)\}")
_SEQUENCES = ("xyz", "abcd", ("rows", "columns"), ("rows", "cols"))
_ARITHMETIC = ("SIGN", "_TIMES", "_OVER")


def with_labels(items: list[Item]) -> list[Item]:
    """One level of an answer, with each label and its equals sign made a single token."""
    done: list[Item] = []
    link: list[Item] = []
    for item in items:
        if item.type == "_EQUALS":
            after = done[-1].type if done else "_ROW"
            if after == "LABEL" and _are_siblings(done[-1].text, source_of(link)):
                done[-1] = Item("LABEL", f"{done[-1].text}={source_of(link)}")
            else:
                done += _closed_link(link, item, after)
            link = []
        elif item.type in BREAKS and not (not done and item.text == "," and _is_label(link)):
            done += [*link, item]
            link = []
        else:
            link.append(item)
    return done + link


def _closed_link(link: list[Item], sign: Item, after: str) -> list[Item]:
    if after in BREAKS:
        if _is_label(link):
            return [Item("LABEL", source_of(link))]
    elif (word := next((i for i, item in enumerate(link) if _has_word(item)), None)) is not None:
        follows_value = word and link[word].space and link[word - 1].type in ENDS_OPERAND
        if follows_value and _is_label(link[word:]):
            return [*link[:word], Item("_SEPARATOR", " "), Item("LABEL", source_of(link[word:]))]
        if not any(item.type == "OTHER" for item in link):
            return []  # A formula on the way to the number: p = a/(a + b) = 6/7.
    if not link and after != "_EQUALS":
        return []
    return [*link, Item("UNKNOWN", ":") if sign.text == ":" else sign]


def _are_siblings(earlier: str, label: str) -> bool:
    pair = [_bare(earlier.rpartition("=")[2]), _bare(label)]
    is_indexed = len({_INDEX.sub("#", name) for name in pair}) == 1
    return pair[0] != pair[1] and (is_indexed or set(pair) <= set("xyz"))


def _bare(label: str) -> str:
    return _DECORATION.sub("", label).lower()


def names_in(label: str) -> list[str]:
    """The entries that one value is given for.

    >>> names_in("λ2=λ3"), names_in("λ_{2+3}"), names_in("λ1")
    (['λ2', 'λ3'], ['λ2', 'λ3'], ['λ1'])
    """
    if shared := _SHARED.fullmatch(label):
        return [shared[1] + index for index in shared[2].split("+")]
    return label.split("=")


def _has_word(item: Item) -> bool:
    return item.type == "WORD" or any(map(_has_word, item.items or ()))


def _is_label(link: list[Item]) -> bool:
    """A name for the answer. `2x` and `x + 1` are not: what equals them is not the answer."""
    text = source_of(link)
    if _IDENTIFIER.fullmatch(text) or _ORDINAL.match(text):
        return True
    if not any(map(_has_word, link)) or link[0].type in ("NUMBER", "SIGN"):
        return False
    types = ["", *(item.type for item in link)]
    return "OTHER" not in types and not any(
        kind == "NUMBER" and sign in _ARITHMETIC and before != "_POWER"
        for before, sign, kind in zip(types, types[1:], types[2:], strict=False)
    )


def in_label_order(entries: Sequence[_Entry], labels: Sequence[str]) -> list[_Entry]:
    """
    >>> in_label_order([2, 12], ["λ2", "λ1"]), in_label_order([5, 3], ["y", "x"])
    ([12, 2], [3, 5])
    """
    if not any(labels[1:]):
        labels = labels[0].split(",")
    places = list(_places([_bare(label) for label in labels]))
    if len(places) != len(entries):
        return list(entries)
    first = min(places)
    if first > 1 or sorted(places) != list(range(first, first + len(places))):
        raise ReadError("The labels skip or repeat a number.", "labels")
    return [entries[places.index(first + step)] for step in range(len(places))]


def _places(labels: list[str]) -> Iterator[int]:
    """Where each label stands, if the labels differ only in one number or run like x, y, z."""
    for letters in _SEQUENCES:
        if sorted(labels) == sorted(letters[: len(labels)]):
            yield from map(letters.index, labels)
            return
    if len({_INDEX.sub("#", label) for label in labels}) > 1:
        return
    varying = list(zip(*map(_INDEX.findall, labels), strict=False))
    varying = [column for column in varying if len(set(column)) > 1] or varying[:1]
    if len(varying) == 1:
        places = [int(i) if i.isdecimal() else _ORDINAL_WORDS.index(i) + 1 for i in varying[0]]
        # Long numbers are values or double indices (a11, θ = 45), and say nothing of order.
        if max(places) < 10 or len(places) >= 10:
            yield from places
