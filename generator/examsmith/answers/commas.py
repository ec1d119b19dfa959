"""Decides what a comma between two digits is: a decimal mark, a thousands mark or a separator."""

import re
from collections.abc import Callable

from examsmith.answers.reading import ReadError, ambiguous
from examsmith.maths.values import Value, leaves, shape

_TIGHT = re.compile(r"(?<=\d),(?=\d)")
_NUMERAL = re.compile(r"(?<![\d.])\d+(?:[.,]\d+)+")
_GROUPED = {mark: re.compile(rf"[1-9]\d{{0,2}}(?:\{mark}\d{{3}})+") for mark in ".,"}
_SPACE_GROUPED = re.compile(r"(?<![\w.,^/])[1-9]\d{0,2}(?:[ ']\d{3})+(?![\d/])")
_SURELY_DECIMAL = re.compile(r"-0,\d|(?<![\d.,])\d+,0\d+(?![.\d])|^\W*0,\d{2,},0,\d{2,}\W*$")
_SPACED_COMMA = re.compile(r"[^\s)\]}>]\s*,\s")
_LOOSE_COMMA = re.compile(r",\s+")
_BARE_SEPARATOR = re.compile(r"\D,\S|,[^\d\s]")
_PAIR = re.compile(r"[(\[{]-?\d+,\d+[)\]}]")
_NESTED = re.compile(r"\[\s*\[")
_SEPARATE = "Put a space after each comma between entries, or ; between decimals."
_ALONE = re.compile(
    r"(?:^|(?<=[=≈~:;(\[])|(?<=, ))\s*-?(?P<numeral>[1-9]\d{0,2}[.,]\d{3})"
    r"(?=[)\]]?$|\s*[=≈~;]|, )"
)
_CALCULATION = re.compile(r"[\w)*/^+-] ?[(\[]")

Links = tuple[Value, ...]


def with_points(text: str, mark: str | None) -> str:
    """Text that holds one number, with decimal points and no grouping.

    >>> [with_points(text, None) for text in ("0,857", "1,250.5", "1.250,5", "12 500")]
    ['0.857', '1250.5', '1250.5', '12500']
    """
    if mark != "," and _PAIR.fullmatch(text):
        return text
    text = _SPACE_GROUPED.sub(lambda digits: re.sub("[ ']", "", digits[0]), text)
    mark_in_use = _mark_in_use(text) if "," in text or mark == "," else None
    return _NUMERAL.sub(lambda numeral: _plain(numeral[0], mark, mark_in_use), text)


def ungrouped(text: str, mark: str | None, *, many: bool = False) -> str:
    """Text that holds whole numbers, without the thousands marks that can be nothing else.

    Four digits ending in 000 are left: 2,000 is also how a spreadsheet shows 2 to three places.
    So is a number inside a calculation, since 1,500 * 2 is whole either way.

    >>> [ungrouped(text, None) for text in ("n = 1,350", "126,000", "2,000", "1,500 * 2")]
    ['n = 1350', '126000', '2,000', '1,500 * 2']
    """
    thousands = "." if mark == "," else ","
    if thousands not in text or _mark_in_use(text) == thousands:
        return text

    def whole(match: re.Match[str]) -> str:
        head, _, tail = match["numeral"].partition(thousands)
        is_bracketed = text[: match.start()].endswith(("(", "[", ", "))
        may_be_two = thousands == "," and ";" not in text and not tail.startswith("0")
        if not tail or (len(head) == 1 and tail == "000") or (many and may_be_two):
            return match[0]
        if is_bracketed and (not many or _CALCULATION.search(text)):
            return match[0]
        return match[0].replace(thousands, "")

    return _ALONE.sub(whole, text)


def read_entries(
    text: str, mark: str | None, read: Callable[[str], Links], *, may_be_single: bool
) -> Links:
    """Read text with several entries, whose commas may separate them or be decimal marks.

    Both are tried. Usually only one gives a value of the kind: `(0,6; 0,8)` is no vector unless its
    commas are decimal, and `1,2,3` is no number.
    """
    if not _TIGHT.search(text):
        return read(text)
    try:
        if _SURELY_DECIMAL.search(text):
            raise ReadError(f"I cannot tell the commas apart. {_SEPARATE}", "ambiguous")
        apart = read(text)
    except ReadError as error:
        return _read_decimals(text, mark, read, error)
    if mark == "." or (mark is None and not _SPACED_COMMA.search(text)):
        return apart
    if "." in text or _BARE_SEPARATOR.search(text):
        return apart
    try:
        joined = read(_TIGHT.sub(".", text))
    except ReadError:
        return apart
    if len(list(leaves(joined[0]))) == 1 and not may_be_single:
        return apart
    if not _SPACED_COMMA.search(text) and "," in _TIGHT.sub("", text):
        return apart  # [[1,2], [3,4]]
    if _reads_as_decimals(text, mark):
        return _read_decimals(text, mark, read, ReadError(_SEPARATE))
    raise ambiguous(_TIGHT.sub(", ", text), _TIGHT.sub(".", text), _SEPARATE)


def _reads_as_decimals(text: str, mark: str | None) -> bool:
    """For text that is a value of its kind either way."""
    if _SPACED_COMMA.search(text):
        return mark == "," or all(map(_TIGHT.search, _LOOSE_COMMA.split(text)))
    return bool(_NESTED.search(text)) or (";" in text and len(_TIGHT.findall(text)) == 1)


def _read_decimals(
    text: str, mark: str | None, read: Callable[[str], Links], otherwise: ReadError
) -> Links:
    # Semicolons between entries are the habit of those who write decimal commas.
    in_use = "," if ";" in text and "." not in text else _mark_in_use(text)
    plain = _NUMERAL.sub(
        lambda numeral: _plain(numeral[0], mark, in_use) if "," in numeral[0] else numeral[0], text
    )
    if _TIGHT.search(plain):
        raise otherwise
    try:
        links = read(plain)
    except ReadError:
        raise otherwise from None
    if len(_TIGHT.findall(text)) > 1 and len(list(leaves(links[0]))) == 1:
        raise otherwise  # (12,000,150) is no list of one.
    if mark != "," and shape(links[0])[1:] == (1,):
        raise otherwise  # [1,2; 3] lacks an entry, far more likely than it is a column.
    return links


def _mark_in_use(text: str) -> str | None:
    """The decimal mark, if some number in the text can be read in only one way."""
    for numeral in _NUMERAL.findall(text):
        last = "," if numeral.rfind(",") > numeral.rfind(".") else "."
        if numeral.count(last) == 1 and not _GROUPED[last].fullmatch(numeral):
            return last
    return None


def _plain(numeral: str, mark: str | None, mark_in_use: str | None) -> str:
    last = "," if numeral.rfind(",") > numeral.rfind(".") else "."
    other = "." if last == "," else ","
    whole, _, fraction = numeral.rpartition(last)
    if other in whole:
        is_grouped = _GROUPED[other].fullmatch(whole)
        return f"{whole.replace(other, '')}.{fraction}" if is_grouped else numeral
    decimal, grouped = f"{whole}.{fraction}", numeral.replace(last, "")
    if not _GROUPED[last].fullmatch(numeral):
        return numeral if last in whole else decimal
    if last in whole:
        return grouped
    if last == ".":
        # Calculators print points everywhere, so a course's comma does not make this a thousand.
        if mark != "," or mark_in_use == ".":
            return decimal
    elif settled := mark or mark_in_use:
        return decimal if settled == "," else grouped
    shown = f"{whole}{mark or '.'}{fraction}"
    raise ambiguous(shown, grouped, "Type the one that you mean.")
