"""Entries in any order, in which repeats count. It may be empty."""

from examsmith.answers.closeness import can_pair
from examsmith.answers.kind import right_if
from examsmith.answers.kinds.list import List, entry_kind, shown_together
from examsmith.answers.kinds.vector import wrong_length
from examsmith.answers.numeric import Numeric
from examsmith.answers.rule import Rule
from examsmith.answers.terms import Term, members_of
from examsmith.answers.verdict import Verdict
from examsmith.maths.notation import Style
from examsmith.maths.values import Value


class Set(List):
    noun = "a set"

    def members(self, entries: tuple[Term, ...], kind: Numeric) -> tuple[Term, ...]:
        """3 ± √5 is two members."""
        return tuple(x for entry in entries for x in members_of(entry))

    def compare(self, value: Value, key: Value, rule: Rule) -> Verdict:
        if value and key and len(value) != len(key):
            return wrong_length(len(value))
        kind, each = entry_kind(rule)
        return right_if(can_pair(value, key, lambda a, b: kind.compare(a, b, each).credit == 1))

    def joined(self, entries: list[str], rule: Rule) -> str:
        return f"{{{super().joined(entries, rule)}}}" if entries else "none"

    def latex(self, value: Value, rule: Rule, in_decimals: bool = False) -> str:
        return _in_braces(super().latex(value, rule, in_decimals)) if value else r"\varnothing"

    def show(self, key: Value, rule: Rule, style: Style) -> str:
        kind, each = entry_kind(rule)
        if not key or not isinstance(kind, Numeric) or each.kind == "eigenspace":
            return super().show(key, rule, style)
        between = r";\ " if style.decimal_mark == "," else r",\ "
        sign, entries = shown_together([kind.forms(entry, each, style) for entry in key])
        return f"${sign}{_in_braces(between.join(entries))}$"


def _in_braces(inside: str) -> str:
    return rf"\left\{{{inside}\right\}}"


KIND = Set()
