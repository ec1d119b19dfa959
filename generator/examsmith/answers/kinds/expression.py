"""A formula, right when it is the same function as the key."""

import re
from dataclasses import replace

from sympy import Float, S, Symbol

from examsmith.answers.closeness import close
from examsmith.answers.kind import CORRECT, WRONG, right_if
from examsmith.answers.numeric import Numeric, is_real, plain_number
from examsmith.answers.reading import ReadError, ambiguous
from examsmith.answers.rule import Rule
from examsmith.answers.sampling import Agreement, agreement
from examsmith.answers.spelling import GREEK_LETTERS, tidy
from examsmith.answers.terms import Term, number_of
from examsmith.answers.tokens import is_built_in
from examsmith.answers.verdict import Status, Verdict
from examsmith.errors import MathsError
from examsmith.maths import printer
from examsmith.maths.notation import Style
from examsmith.maths.values import Value, exact, is_number

_VERDICTS = {
    Agreement.SAME: CORRECT,
    Agreement.DIFFERENT: WRONG,
    Agreement.UNDECIDED: Verdict(
        Status.REVIEW, 0, "undecided", "Whether this is the same function needs a person to decide."
    ),
}
_NAME = re.compile(r"(?<![\d.])[^\W\d]\w*|(?<=\d)(?![eE][-+]?\d)[^\W\d]\w*")
_RATIO = re.compile(r"[^\s:]+( ?):\1\S")
_GREEK_NAMES = {ord(letter): name for name, letter in GREEK_LETTERS.items()}


class Expression(Numeric):
    noun = "an expression"
    has_tolerance = False

    def read(self, text: str, rule: Rule) -> tuple[Value, ...]:
        if ":" in text and _RATIO.match(tidy(text)):
            raise ambiguous("a ratio", "a label", "Type / or = in place of the colon.")
        links = super().read(text, rule)
        if S.Zero in links and any(link.free_symbols for link in links):
            raise ReadError('This is an equation. Leave out the "= 0".', "equation")
        return links

    def shape(self, term: Term, rule: Rule) -> Value:
        number = number_of(term)
        return number.value if number.value.free_symbols and not number.unit else plain_number(term)

    def take(self, value: Value, rule: Rule) -> Value:
        if not is_number(value):
            return None
        foreign = {x: exact(x) for x in value.atoms(Float)}
        foreign |= {x: plain for x in value.free_symbols if x != (plain := Symbol(x.name))}
        value = value.xreplace(foreign)
        return value if value.free_symbols or is_real(value) else None

    def as_key(self, value: Value, rule: Rule) -> Value:
        key = super().as_key(value, rule)
        if strays := sorted({symbol.name for symbol in key.free_symbols} - set(rule.variables)):
            cause = f'The key holds "{strays[0]}", which a student could not type.'
            raise MathsError(cause, fix='List it under "variables".')
        return key

    def rule_for(self, key: object, rule: Rule) -> Rule:
        if rule.variables:
            return rule
        text = tidy(str(key)).rpartition("=")[2].replace(r"\frac", " ").translate(_GREEK_NAMES)
        names = _NAME.findall(re.sub(r"_\{(\d+)\}", r"\1", text))
        variables = {name for name in names if not is_built_in(name)} | set(rule.positive)
        return replace(rule, variables=tuple(sorted(variables)))

    def compare(self, value: Value, key: Value, rule: Rule) -> Verdict:
        if not (value.free_symbols or key.free_symbols):
            return right_if(close(value, key, rule))
        return _VERDICTS[agreement(value, key, rule.positive)]

    def is_legible(self, key: Value) -> bool:
        return True

    def forms(self, key: Value, rule: Rule, style: Style) -> list[str]:
        if key.free_symbols:
            return [printer.latex(key, style)]
        decimals = [form for form in super().forms(key, rule, style) if form.startswith(r"\approx")]
        return [printer.latex(key, style), *decimals]

    def example(self, rule: Rule, shape: tuple[int, ...]) -> str:
        return f"7*{rule.variables[0]}^3 - log(5)/9" if rule.variables else "7*exp(-3) - log(5)/9"


KIND = Expression()
