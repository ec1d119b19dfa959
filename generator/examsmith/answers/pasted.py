"""What NumPy, R and MATLAB add to an answer."""

import re

from examsmith.answers.reading import ReadError
from examsmith.answers.spelling import Rewrites


def _r_matrix(match: re.Match[str]) -> str:
    """R fills a matrix by columns unless it is told otherwise."""
    entries = match["entries"].split(",")
    given = [argument.replace(" ", "").rpartition("=") for argument in match["rest"].split(",")[1:]]
    named = {name: value for name, _, value in given if name}
    unnamed = (name for name in ("nrow", "ncol", "byrow") if name not in named)
    named |= dict(zip(unnamed, (value for name, _, value in given if not name), strict=False))
    by_row = named.pop("byrow", "F") in ("T", "TRUE")
    for height in range(len(entries), 0, -1):
        width, spare = divmod(len(entries), height)
        if not spare and named.items() <= {"nrow": str(height), "ncol": str(width)}.items():
            rows = [
                entries[row * width : (row + 1) * width] if by_row else entries[row::height]
                for row in range(height)
            ]
            return "[" + ";".join(" & ".join(row) for row in rows) + "]"
    raise ReadError("The entries do not fill a matrix of that size.", "ragged")


_CODE = Rewrites(
    (r"\b(?:np|numpy|math|sympy|sp|torch)\.(?=[A-Za-z])", ""),
    (r",\s*dtype\s*=\s*\w+", ""),
    (r"\bmatrix\(\s*c\((?P<entries>(?:[^()]|\([^()]*\))+)\)(?P<rest>[^()]*)\)", _r_matrix),
    (r"\b(?:array|asarray|[Mm]atrix|[Vv]ector|tensor|rbind|float\d*|int\d+)\s*(?=\()", ""),
    (r"(?m)^[ \t]*(?:\[,\d+\][ \t]*)+$|^[ \t]*\[\d+,\]", ""),
    (r"(?m)^[ \t]*\[1\](?=[ \t]+-?\d)", ""),
    (r"(?s)(1\.0e[-+]\d+ \*)[ \t]*\n(.*)", r"\1 [\2]"),
    (r"<-(?=\s)", "="),
)
_R_VECTOR = re.compile(r"\bc(?=\((?:[^()]|\([^()]*\))*\)(?!\s*=))")
_WRAPPED_VECTOR = re.compile(r"\[[-+\d.e ]{50,}\n[-+\d.e \n]+\]")
_MAY_BE_CODE = re.compile(r"[a-z\d]\s*\(|[a-z]\.[A-Za-z]|\[,?\d+,?\]|\*\s*\n|<-")


def unwrapped(text: str) -> str:
    """NumPy breaks a long vector over lines, which elsewhere would make it a matrix."""
    return text.replace("\n", " ") if _WRAPPED_VECTOR.fullmatch(text) else text


def without_code(text: str, variables: tuple[str, ...] = ()) -> str:
    """The numbers and brackets in a program's spelling of a value.

    >>> without_code("np.array([1, 2], dtype=float)"), without_code("matrix(c(1,2,3,4), 2)")
    ('([1, 2])', '[1 & 3;2 & 4]')
    """
    if not _MAY_BE_CODE.search(text):
        return text
    text = _CODE.apply(text).strip()
    return text if "c" in variables else _R_VECTOR.sub("", text)
