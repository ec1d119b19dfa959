"""The size of a matrix, such as 200 x 50, which is two numbers and no product."""

import re

_BY = r"\s*(?:[xX×*]|by)\s*"
_LABEL = r"[^\W\d][^=:]*[=:]\s*|an? "
_HAS_SIZE = re.compile(rf"\d{_BY}\d")
_STRAY_NUMBER = re.compile(r"(?<![\w^{])\d")


def _size(mark: str | None) -> str:
    """Thousands may be grouped, but not where the mark could end a size: 9x25,250x9 is two."""
    marks = " ,." if mark == "," else " ,"
    side = rf"(?:[1-9]\d{{0,2}}(?:[{marks}]\d{{3}})+|\d+)"
    return rf"(?:{side}{_BY}{side}(?!{_BY}\d)|\d+(?:{_BY}\d+)+)(?![\w.^]|[{marks}]0\d\d)"


def _each(mark: str | None) -> str:
    return rf"(?<![\w.]){_size(mark)}"


def _whole(mark: str | None) -> str:
    return rf"(?:{_LABEL})?([(\[{{] ?)?({_size(mark)})(?(1) ?[)\]}}])(?: matrix)?"


def _sides(size: str) -> str:
    return " ".join(re.sub(r"\D", "", side) for side in re.split(_BY, size))


def one_size(text: str, mark: str | None) -> str:
    """Text that is one size as its sides, and other text as it is.

    >>> one_size("X: 12,000 x 50", None), one_size("2 x 3, 4", None)
    ('12000 50', '2 x 3, 4')
    """
    size = _HAS_SIZE.search(text) and re.fullmatch(_whole(mark), text)
    return _sides(size[2]) if size else text


def each_size(text: str, mark: str | None) -> str:
    """
    >>> each_size("9x25,250x9", None)
    '(9 25),(250 9)'
    """
    if not _HAS_SIZE.search(text):
        return text
    return re.sub(_each(mark), lambda size: f"({_sides(size[0])})", text)


def has_only_sizes(text: str, mark: str | None) -> bool:
    if not _HAS_SIZE.search(text):
        return False
    return not _STRAY_NUMBER.search(re.sub(_each(mark), " ", text))
