"""Entries in order: numbers, or with `of` any other kind."""

import re
from dataclasses import replace
from functools import lru_cache
from itertools import accumulate

from examsmith.answers import commas
from examsmith.answers.kind import CORRECT, Kind, separator
from examsmith.answers.kinds.vector import samples, wrong_length
from examsmith.answers.numeric import Numeric
from examsmith.answers.reading import ReadError, ambiguous
from examsmith.answers.registry import kind_named
from examsmith.answers.rule import Rule
from examsmith.answers.sizes import each_size, one_size
from examsmith.answers.spelling import says_nothing, tidy, unbracketed
from examsmith.answers.terms import Array, Both, Number, Term, entries_of
from examsmith.answers.verdict import Verdict
from examsmith.maths.notation import Style
from examsmith.maths.values import Value

_BRACKETED = ("steps", "ordering", "selection", "words")
"""Kinds that are typed with commas and no brackets, and so need some as entries."""
_SLASHED = re.compile(r"-?[\d.,]+(?:(?:%/|%? / )-?[\d.,]+)+%?")
_LONE_VECTOR = re.compile(r"\([^()]*;[^()]*\);")
_ABOUT = r"\approx "
_DEPTHS = dict.fromkeys("([{", 1) | dict.fromkeys(")]}", -1)


@lru_cache(256)
def entry_kind(rule: Rule) -> tuple[Kind, Rule]:
    entry_rule = replace(rule, kind=rule.of or "number", of=None)
    return kind_named(entry_rule.kind), entry_rule


def shown_together(forms: list[list[str]]) -> tuple[str, list[str]]:
    """A sign and each entry's LaTeX. If one entry has only decimals, a single ≈ leads them all."""
    if not any(entry[0].startswith(_ABOUT) for entry in forms):
        return "", [" ".join(entry) for entry in forms]
    return _ABOUT, [entry[-1].removeprefix(_ABOUT) for entry in forms]


class List(Numeric):
    noun = "a list"
    depth = 1
    may_be_single = True

    def read(self, text: str, rule: Rule) -> tuple[Value, ...]:
        kind, each = entry_kind(rule)
        if says_nothing(tidy(text)) and not (rule.of in _BRACKETED and text == "(none)"):
            return ((),)
        if isinstance(kind, Numeric):
            return super().read(text, rule)
        text = tidy(text)
        if len(pieces := _pieces(text)) == 1 and len(inner := _pieces(unbracketed(text))) > 1:
            try:
                return (tuple(kind.read(piece, each)[0] for piece in inner),)
            except ReadError:
                pass  # The brackets belong to the one entry.
        return (tuple(kind.read(piece, each)[0] for piece in pieces),)

    def read_tidy(self, text: str, rule: Rule) -> tuple[Value, ...]:
        """200 x 50 is the size of a matrix, where a list is asked for."""
        if _SLASHED.fullmatch(text):
            raise ambiguous("a division", "separate entries", "Put ; between entries.")
        mark = rule.decimal_mark
        if mark == "," and rule.of and _LONE_VECTOR.fullmatch(text):
            text = commas.with_points(text, mark)  # As `joined` writes a list of one.
        text = each_size(text, mark) if rule.of == "vector" else one_size(text, mark)
        if rule.of == "integer":
            text = commas.ungrouped(text, mark, many=True)
        return super().read_tidy(text, rule)

    def shape(self, term: Term, rule: Rule) -> Value:
        kind, each = entry_kind(rule)
        assert isinstance(kind, Numeric)
        entries = (term,) if _is_one_entry(term, kind, each) else entries_of(term)
        return tuple([kind.shape(entry, each) for entry in self.members(entries, kind)])

    def members(self, entries: tuple[Term, ...], kind: Numeric) -> tuple[Term, ...]:
        if any(isinstance(entry, Both) for entry in entries):
            raise ReadError("A ± does not say which value comes first.", "hedge")
        return entries

    def take(self, value: Value, rule: Rule) -> Value:
        if not isinstance(value, tuple):
            return None
        kind, each = entry_kind(rule)
        entries = tuple([kind.take(entry, each) for entry in value])
        return None if any(entry is None for entry in entries) else entries

    def as_key(self, value: Value, rule: Rule) -> Value:
        kind, each = entry_kind(rule)
        entries = value if isinstance(value, tuple) else super().as_key(value, rule)
        return tuple(kind.as_key(entry, each) for entry in entries)

    def lone_key(self, value: Value, rule: Rule) -> Value:
        kind, each = entry_kind(rule)
        return tuple(kind.lone_key(entry, each) for entry in value)

    def as_answer(self, value: Value, rule: Rule) -> Value:
        kind, each = entry_kind(rule)
        return tuple([kind.as_answer(entry, each) for entry in value])

    def rule_for(self, key: object, rule: Rule) -> Rule:
        return entry_kind(rule)[0].rule_for(key, rule)

    def compare(self, value: Value, key: Value, rule: Rule) -> Verdict:
        if len(value) != len(key):
            return wrong_length(len(value))
        kind, each = entry_kind(rule)
        worst = CORRECT
        for entry, true in zip(value, key, strict=True):
            verdict = kind.compare(entry, true, each)
            if not (verdict.credit or verdict.needs_review):
                return verdict
            worst = verdict if verdict.credit < worst.credit else worst
        return worst

    def typed(self, value: Value, rule: Rule, in_decimals: bool = False) -> str:
        kind, each = entry_kind(rule)
        return self.joined([kind.typed(entry, each, in_decimals) for entry in value], rule)

    def write(self, key: Value, rule: Rule) -> str:
        kind, each = entry_kind(rule)
        return self.joined([kind.write(entry, each) for entry in key], rule)

    def joined(self, entries: list[str], rule: Rule) -> str:
        if rule.of in _BRACKETED:
            entries = [f"({entry})" for entry in entries]
        # The semicolon says that 2,5 is one entry.
        is_lone_decimal = rule.decimal_mark == "," and len(entries) == 1 and "," in entries[0]
        return separator(rule).join(entries) + ";" * is_lone_decimal or "none"

    def latex(self, value: Value, rule: Rule, in_decimals: bool = False) -> str:
        kind, each = entry_kind(rule)
        between = separator(rule).replace(" ", r"\ ")
        return between.join(kind.latex(entry, each, in_decimals) for entry in value)

    def show(self, key: Value, rule: Rule, style: Style) -> str:
        kind, each = entry_kind(rule)
        if key and each.kind == "number":
            return super().show(key, each, style)
        between = (
            "; " if style.decimal_mark == "," or isinstance(key[:1] and key[0], tuple) else ", "
        )
        if isinstance(kind, Numeric) and each.kind != "eigenspace":
            sign, entries = shown_together([kind.forms(entry, each, style) for entry in key])
            pieces = (f"${sign * (not place)}{entry}$" for place, entry in enumerate(entries))
            return between.join(pieces) or "none"
        return between.join(kind.show(entry, each, style) for entry in key) or "none"

    def example(self, rule: Rule, shape: tuple[int, ...]) -> str:
        """Always of two entries, or three numbers: how many there are can be part of the answer."""
        kind, each = entry_kind(rule)
        if each.kind == "number":
            return self.typed(samples(3), rule)
        return self.joined([kind.example(each, shape[1:]).partition(" or ")[0]] * 2, rule)


def _is_one_entry(term: Term, kind: Numeric, rule: Rule) -> bool:
    """Whether a list of vectors or matrices has only one, and no brackets of its own."""
    if not kind.depth or not isinstance(term, Array):
        return False
    if all(isinstance(entry, Number) for entry in term.entries):
        return True
    return rule.kind in ("matrix", "unmixing") and all(map(_is_plain_row, term.entries))


def _is_plain_row(term: Term) -> bool:
    if not isinstance(term, Array) or term.boxed:
        return False
    return all(isinstance(entry, Number) and not entry.boxed for entry in term.entries)


def _pieces(text: str) -> list[str]:
    """The text between separators that stand outside all brackets."""
    depths = list(accumulate(_DEPTHS.get(character, 0) for character in text))
    for marks in (";\n", ",", "\t "):
        cuts = [i for i, character in enumerate(text) if character in marks and not depths[i]]
        if cuts and (marks != "\t " or text.replace(" ", "").isalpha()):
            ends = zip([-1, *cuts], [*cuts, len(text)], strict=True)
            return [piece for start, end in ends if (piece := text[start + 1 : end].strip())]
    return [text]


KIND = List()
