"""Recognises what a spreadsheet has made of an answer."""

import re
from typing import NamedTuple

_MONTH = (
    r"(?:jan|ene|gen|feb|f[eé]v|m[aä]r|mrz|mrt|a[pbv]r|ma[yig]|mei|ju[nli]|giu|lug|aug|ago|ao[uû]"
    r"|se[pt]|o[ckut]t|nov|d[eéi][cz]|oca|[sş]ub|nis|haz|tem|a[gğ]u|eyl|eki|kas|ara)"
    r"(?:[eiklmnrstyz]|ch|il|r?uary?|ust|t?ember|ober|a[nt]|ı[ms]|iran|muz|stos|[uü]l|lık)?\.?"
)
_CLOCK = r"\d+:\d\d:\d\d (?:\.\d+)? (?: \s?[AP]M )?"
_DAY = r"(?:0?[1-9]|[12]\d|3[01])"
_DATE = re.compile(
    rf"""(?: \d{{1,4}} [-/. ]+ {_MONTH} (?: [-/., ]+ \d{{2,4}} )?
           | {_MONTH} [-/. ]+ \d{{1,4}} (?: [-/., ]+ \d{{2,4}} )?
           | (?:19|20)\d\d ([-/.]) {_DAY} \1 {_DAY}
           | {_DAY} ([-/.]) {_DAY} \2 (?:19|20)?\d\d
           | \d\d? [月월] \s? \d\d? [日일]
           | 0\d [-/] \d\d | \d\d [-/] 0\d
         ) (?: [ T] \d\d?:\d\d [\d:.+Z]* (?: \s?[AP]M )? )?
       | {_CLOCK}""",
    re.VERBOSE | re.IGNORECASE,
)
_ERROR = re.compile(r"#(?:[¿¡]?[^\W\d][\w/]*[!?]|N/[AD]|NV|#+)|Err:\d+")


class Damage(NamedTuple):
    message: str
    code: str


def spreadsheet_damage(text: str) -> Damage | None:
    if _DATE.fullmatch(text):
        return Damage(
            f'"{text}" is a date or a time. A spreadsheet has probably changed what was typed; '
            "format the cell as text and type it again.",
            "date",
        )
    if _ERROR.fullmatch(text):
        return Damage(f'"{text}" is a spreadsheet\'s error message.', "spreadsheet-error")
    return None
