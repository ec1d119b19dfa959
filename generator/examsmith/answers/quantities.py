"""Units, ratios and multiples: `42 pixels`, `40:1`, `50 times`.

Only listed words are passed over: any other could change the value, as "dozen" and "kB" do.
"""

import re

from examsmith.answers.reading import ReadError, ambiguous
from examsmith.answers.rule import Rule

_NOUNS = """component dimension dim feature variable parameter pixel number value row column point
sample observation image step iteration term unit direction eigenvalue eigenvector vector source
factor coefficient element item pc record float integer weight score operation multiplication
addition product channel sensor microphone signal mixture solution permutation way case class
cluster group layer token word line photo picture face frame student customer person trial epoch
attribute measurement reading bileşen boyut tane adet piksel sayı satır sütun örnek değer"""
_PLURALS = "entries axes matrices classes people"
_MEASURES = """byte bit nat second sec minute min hour hr day week month year metre meter centimetre
centimeter gram kilogram litre liter mile volt watt dollar euro lira bayt saniye dakika saat gün"""
_SYMBOLS = "m cm mm km g kg s h px Hz V"

_NOUN = rf"(?i:(?:{'|'.join(_NOUNS.split())})s?|{'|'.join(_PLURALS.split())})"
_MEASURE = rf"(?:(?i:(?:{'|'.join(_MEASURES.split())})s?)|{'|'.join(_SYMBOLS.split())})"
_ADJECTIVE = r"(?i:principal|independent|square|free|stored|distinct|data) "
_ENDING = re.compile(r"(?<=[\d)}\]]) ([^\W\d](?:[^\W\d]|[ /]|\^\{?[23]\}?)*)$")
# These two are slow to compile and seldom needed, so that is left to their first use.
_COUNTED = rf"(?:{_ADJECTIVE})?{_NOUN}(?: per {_NOUN}| in total)?"
_MEASURED = rf"(?:{_ADJECTIVE})?{_MEASURE}(?:\^\{{?[23]\}}?)?(?:(?:/| per )(?:{_MEASURE}|{_NOUN}))?"
_LETTERS = re.compile(r"[^\W\d]+")
_WITHOUT_MEASURES = {"angle", "expression"}
"""There, minutes are part of a degree and m is a variable."""

_AMOUNT = r"\d+(?:[.,]\d+)?"
_LINK_START = r"(?:^|(?<=[=≈~])|(?<=\D:))\s*"
_LINK_END = r"(?=\s*(?:$|[=≈~]))"
_RATIO = re.compile(rf"{_LINK_START}({_AMOUNT})( ?):\2({_AMOUNT}){_LINK_END}")
_CLOCK = re.compile(r"(?:[01]?\d|2[0-4]):[0-5]\d|\d+:0\d+")
_MULTIPLE = re.compile(rf"(?<=\d)(?: ?×| (?i:times|kat)|[- ]?fold){_LINK_END}")
_MAY_BE_RATIO = re.compile(r"\d ?[:×]|\d[- ]?[tTkf]")


def without_unit(text: str, rule: Rule) -> str:
    """The things counted at the end of the text are passed over, there and after any number.

    >>> without_unit("3 rows, 2 rows", Rule("list")), without_unit("3 m", Rule(variables=("m",)))
    ('3, 2', '3 m')
    """
    if text[-1:] in ")]" or not (ending := _ENDING.search(text)):
        return text
    unit = ending[1]
    may_be_measured = _WITHOUT_MEASURES.isdisjoint((rule.kind, rule.of))
    if not {name.lower() for name in rule.variables}.isdisjoint(_LETTERS.findall(unit.lower())):
        return text
    if may_be_measured and re.fullmatch(_MEASURED, unit):
        # 42 hours must not pass for 42 minutes.
        raise ReadError(f'I cannot check the unit "{unit}", so give the number alone.', "unit")
    if not re.fullmatch(_COUNTED, unit):
        return text
    return re.sub(rf"(?<=[\d)}}\]]) {re.escape(unit)}(?=$|[,;\n]| [=≈+])", "", text)


def without_ratios(text: str) -> str:
    """
    >>> without_ratios("120:3 = 40 times")
    '(120)/(3) = 40'
    """
    if not _MAY_BE_RATIO.search(text):
        return text
    return _RATIO.sub(_quotient, _MULTIPLE.sub("", text))


def _quotient(ratio: re.Match[str]) -> str:
    top, _, bottom = ratio.groups()
    advice = "Type a fraction or a number."
    if _CLOCK.fullmatch(ratio[0].strip()):
        raise ambiguous(f"{top}/{bottom}", "a time", advice)
    if top == "1" != bottom:  # A scale of 1:8 and a factor of 8 are said of the same thing.
        raise ambiguous(f"1/{bottom}", f"a factor of {bottom}", advice)
    return f"({top})/({bottom})"
