"""A formula as a tree of MathML elements, for the writers that set it themselves."""

from xml.etree.ElementTree import Element

from examsmith.errors import InputError

APPLY_FUNCTION = "\u2061"
NO_BRACKET = "\u2063"
COMBINING = {
    "ˆ": "\u0302",
    "¯": "\u0304",
    "˜": "\u0303",
    "~": "\u0303",
    "˙": "\u0307",
    "¨": "\u0308",
    "ˇ": "\u030c",
    "˘": "\u0306",
    "´": "\u0301",
    "`": "\u0300",
    "˚": "\u030a",
    "→": "\u20d7",
    "←": "\u20d6",
}
"""Accents as they combine with a letter."""

_BRACKETS = frozenset(("", NO_BRACKET, *"()[]{}|‖⟨⟩⌊⌋⌈⌉⟦⟧"))


def style_of(element: Element) -> dict[str, str]:
    rules = (rule.partition(":") for rule in element.get("style", "").split(";") if rule.strip())
    return {name.strip(): value.strip() for name, _, value in rules}


def is_tight(operator: Element) -> bool:
    """Whether an operator is a sign or a decimal comma, with no space after it."""
    return operator.get("rspace") == "0" and (operator.get("lspace") == "0" or operator.text == ",")


def brackets_of(row: Element) -> tuple[str, str] | None:
    """The two brackets of a row, if they grow to fit what is between them."""
    if len(row) < 2 or not (_grows(row[0]) and _grows(row[-1])):
        return None
    return (row[0].text or "").strip(NO_BRACKET), (row[-1].text or "").strip(NO_BRACKET)


def unsupported(what: str) -> InputError:
    return InputError(f"it needs {what}", fix="Write it in another way.")


def in_formula(error: InputError, latex: str) -> InputError:
    return InputError(f"The formula ${latex}$ cannot be typeset: {error.cause}.", fix=error.fix)


def _grows(element: Element) -> bool:
    if element.tag != "mo" or element.get("stretchy") == "false" or element.get("minsize"):
        return False
    return element.get("stretchy") == "true" or (element.text or "") in _BRACKETS
