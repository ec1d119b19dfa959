"""The sentences that a paper makes from its language file, as plain text."""

import re
from collections.abc import Iterable

from examsmith.answers.registry import kind_of_entries
from examsmith.answers.rule import Rule
from examsmith.errors import InputError, did_you_mean
from examsmith.problems.text import PartText, Slip
from examsmith.render.documents import Setting

PLACEHOLDER = re.compile(r"\{(\w+)\}")
_FEW_VARIABLES = 4


def say(key: str, setting: Setting, /, **values: object) -> str:
    """A fixed phrase with its placeholders filled. `KEY_one`, if there is one, serves for n = 1."""
    if values.get("n") == 1 and f"{key}_one" in setting.words:
        key += "_one"
    if key not in setting.words:
        raise InputError(
            f'The language file has no "{key}".', fix=did_you_mean(key, setting.words, "Add it.")
        )

    def fill(match: re.Match[str]) -> str:
        value = values.get(match[1], match[0])
        return number(value, setting) if isinstance(value, float) else str(value)

    return PLACEHOLDER.sub(fill, setting.words[key])


def number(value: float, setting: Setting) -> str:
    return f"{round(value, 3):g}".replace(".", setting.decimal_mark)


def letter(index: int) -> str:
    """A, B, ... for 0, 1, ..., and AA after Z."""
    return (letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


def slips_note(slips: Iterable[Slip]) -> str:
    """
    >>> slips_note([Slip("48", "Not divided", ""), Slip("2", "Wrong total.", "")])
    '48: Not divided; 2: Wrong total.'
    """
    return "; ".join([f"{slip.answer}: {slip.title.removesuffix('.')}" for slip in slips]) + "."


def rounding_rule(setting: Setting) -> str:
    return say("rounding", setting, precision=_decimals(setting.decimals, setting))


def precision_note(part: PartText, setting: Setting) -> str:
    """What the part's rule wants of an answer: its form, and how closely."""
    return rule_note(part.rule, setting)


def rule_note(rule: Rule, setting: Setting) -> str:
    precision = _precision(rule, setting)
    keys = [_entry_note(rule.of or rule.kind, rule)]
    if rule.of:
        plural = f"{keys[0]}_many"
        order = "note_in_order" if rule.kind == "list" else "note_any_order"
        keys = [order, plural if plural in setting.words else keys[0]]
    if rule.free_ends:
        keys.append("note_free_ends")
    variables = ", ".join(rule.variables)
    return "; ".join(
        say(key, setting, precision=precision, variables=variables)
        for key in keys
        if key in setting.words
    )


def _entry_note(kind: str, rule: Rule) -> str:
    # A note of its own would give away that an eigenspace holds more than one direction.
    if kind in ("direction", "eigenspace"):
        return "note_direction" if rule.unit else "note_any_multiple"
    if kind == "expression" and rule.variables:
        return "note_formula" if len(rule.variables) <= _FEW_VARIABLES else "note_any_formula"
    return f"note_{kind}"


def _precision(rule: Rule, setting: Setting) -> str:
    if rule.exact:
        return say("precision_exact", setting)
    if rule.significant is not None:
        rounded = say("precision_significant", setting, n=rule.significant)
    else:
        usual = kind_of_entries(rule).decimals
        rounded = _decimals(usual if rule.decimals is None else rule.decimals, setting)
    return say("precision_either", setting, precision=rounded)


def _decimals(places: int, setting: Setting) -> str:
    return say("precision_decimals" if places else "precision_whole", setting, n=places)
