"""How numbers are spelt: once as LaTeX, once as text that can be typed and read back."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import NamedTuple, Self

import sympy
from sympy import Add, Expr, Mul, Rational, S

from examsmith.maths import scalars
from examsmith.maths.digits import leading_place, round_decimals
from examsmith.maths.remembering import remembered

_GREEK = """alpha beta gamma delta epsilon zeta eta theta kappa lambda mu nu xi pi rho sigma tau phi
chi psi omega Gamma Delta Theta Lambda Pi Sigma Phi Psi Omega"""
GREEK = frozenset(_GREEK.split())
_LOG_TWO, _LOG_PI = sympy.log(2), sympy.log(sympy.pi)
_SHORT_DECIMAL = 4
_LONGEST_DECIMAL = 30


class Style(NamedTuple):
    """A course's and a problem's taste in numbers."""

    decimal_mark: str = "."
    decimals: int = 3
    fractions: bool = False
    """Print 3/5 even though 0.6 is as short."""


def decimal_places(number: Rational) -> int | None:
    """How many places write this number in full, or None if it repeats."""
    return _places_for(number.q)


@lru_cache(1024)
def _places_for(denominator: int) -> int | None:
    return next((n for n in range(_LONGEST_DECIMAL + 1) if 10**n % denominator == 0), None)


def ends_within(number: Expr, places: int) -> bool:
    return bool(number.is_Rational and 10**places % number.q == 0)


def default_symbol(name: str) -> str:
    r"""LaTeX for a name.

    >>> print(default_symbol("lambda1"), default_symbol("u"), default_symbol("mean_error"))
    \lambda_{1} u \text{mean error}
    """
    stem = name.rstrip("0123456789")
    index, stem = name[len(stem) :], stem.rstrip("_")
    if stem in GREEK:
        stem = f"\\{stem}"
    elif len(stem) > 1:
        stem = rf"\text{{{stem.replace('_', ' ')}}}"
    return f"{stem}_{{{index}}}" if index else stem


@dataclass(frozen=True, eq=False)
class Typed:
    """Spells a number in plain text. `Latex` changes the marks and keeps the layout."""

    style: Style

    @classmethod
    @cache
    def of(cls, style: Style) -> Self:
        """Shared, so that what it has spelt is remembered."""
        return cls(style)

    def number(self, value: Expr) -> str:
        return str(value.p) if value.is_Integer else _spell(value, self)

    def to_places(self, value: Expr, places: int) -> str:
        """Rounded, unless it ends sooner."""
        return str(value.p) if value.is_Integer else _spell_rounded(value, self, places)

    def decimal(self, value: Rational, places: int) -> str:
        whole, rest = divmod(abs(value.p) * 10**places // value.q, 10**places)
        digits = f"{whole}{self.point()}{rest:0{places}}" if places else str(whole)
        return f"-{digits}" if value.p < 0 else digits

    def rounded(self, value: Expr, places: int) -> str:
        """To so many places, or to three digits where those places would hide the number."""
        if places and leading_place(value) < -2:
            places = max(places, 2 - leading_place(value))
        return self.decimal(round_decimals(value, places), places)

    def point(self) -> str:
        return self.style.decimal_mark

    def fraction(self, top: list[str], bottom: list[str]) -> str:
        below = self.product(bottom)
        return f"{self.product(top)}/{self.brackets(below) if len(bottom) > 1 else below}"

    def product(self, factors: list[str]) -> str:
        return "*".join(factors) or "1"

    def brackets(self, inside: str) -> str:
        return f"({inside})"

    def root(self, inside: str) -> str:
        return f"sqrt({inside})"

    def power(self, base: str, exponent: str) -> str:
        return f"{base}^{exponent if exponent.isalnum() else self.brackets(exponent)}"

    def call(self, name: str, arguments: tuple[Expr, ...]) -> str:
        return f"{name}({', '.join(map(self.number, arguments))})"

    def name(self, name: str) -> str:
        return name

    def sum(self, value: Expr) -> str:
        terms = _in_reading_order(value)
        text = self.number(terms[0])
        for term in map(self.number, terms[1:]):
            text += f" - {term[1:]}" if term.startswith("-") else f" + {term}"
        return text

    def rational(self, value: Rational) -> str:
        places = decimal_places(value)
        if places == 0 or (places and self._prefers_decimal(value, places)):
            return self.decimal(value, places)
        return _sign(value) + self.fraction([str(abs(value.p))], [str(value.q)])

    def _prefers_decimal(self, value: Rational, places: int) -> bool:
        if len(str(value.q)) >= max(places, 3):
            return True
        return not self.style.fractions and places <= _SHORT_DECIMAL

    def term(self, value: Expr) -> str:
        coefficient, rest = value.as_coeff_Mul(rational=True)
        above, below, denominator = [], [], coefficient.q
        for factor in sorted(Mul.make_args(rest), key=_factor_rank):
            base, exponent = factor.as_base_exp()
            if exponent == S.Half and base.is_Integer and denominator % base.p == 0:
                denominator //= base.p  # 2/√5, not 2√5/5
                below.append(factor)
            elif factor.is_Pow and exponent.is_Rational and exponent.p < 0:
                below.append(base**-exponent)
            else:
                above.append(factor)
        top, bottom = self._factors(above), self._factors(below)
        top[:0] = [str(abs(coefficient.p))] * (abs(coefficient.p) != 1)
        bottom[:0] = [str(denominator)] * (denominator != 1)
        return _sign(coefficient) + (self.fraction(top, bottom) if bottom else self.product(top))

    def _factors(self, factors: list[Expr]) -> list[str]:
        """With the roots of constants under one sign: √(2π), not √2 √π."""
        roots = [f for f in factors if f.is_Pow and f.exp == S.Half and f.base.is_NumberSymbol]
        roots += [
            f for f in factors if roots and f.is_Pow and f.exp == S.Half and f.base.is_Integer
        ]
        joined = [self.root(self.number(Mul(*(root.base for root in roots))))] if roots else []
        return [*joined, *(self.factor(factor) for factor in factors if factor not in roots)]

    def factor(self, value: Expr) -> str:
        if value.is_Add or value.is_Mul or value.is_Rational:
            text = self.number(value)
            return text if text.isdigit() else self.brackets(text)
        if value.is_Pow:
            if value.exp == S.Half:
                return self.root(self.number(value.base))
            base = self.factor(value.base)
            exponent = self.of(self.style._replace(fractions=True)).number(value.exp)
            return self.power(self.brackets(base) if value.base.is_Pow else base, exponent)
        if value is S.Exp1:
            return self.call("exp", (S.One,))
        if value.is_Function:
            return self.call(type(value).__name__.lower(), value.args)
        return self.name(str(value))


class Latex(Typed):
    def point(self) -> str:
        return "{,}" if self.style.decimal_mark == "," else "."

    def fraction(self, top: list[str], bottom: list[str]) -> str:
        above, below = self.product(top), self.product(bottom)
        if bottom[-1].isdigit() and top and top[-1].startswith((r"\log", "e^")):
            number = top[0] if top[0].isdigit() else "1"
            return self.product([self.fraction([number], bottom), *top[top[0].isdigit() :]])
        return rf"\frac{{{above}}}{{{below}}}"

    def product(self, factors: list[str]) -> str:
        text = factors[0] if factors else "1"
        for factor in factors[1:]:
            text += rf" \cdot {factor}" if factor[0].isdigit() else f" {factor}"
        return text

    def brackets(self, inside: str) -> str:
        tall = r"\frac" in inside or r"\begin" in inside or r"\sum" in inside
        return rf"\left({inside}\right)" if tall else f"({inside})"

    def root(self, inside: str) -> str:
        return rf"\sqrt{{{inside}}}"

    def power(self, base: str, exponent: str) -> str:
        if base.startswith((r"\log", r"\sin", r"\cos", r"\tan", r"\arc", "e^")):
            base = self.brackets(base)
        return f"{base}^{{{exponent}}}"

    def call(self, name: str, arguments: tuple[Expr, ...]) -> str:
        inside = ", ".join(map(self.number, arguments))
        if name == "exp":
            return "e" if inside == "1" else f"e^{{{inside}}}"
        if name == "abs":
            return rf"\left|{inside}\right|"
        command = _COMMANDS.get(name, rf"\operatorname{{{name}}}")
        bare = len(arguments) == 1 and arguments[0].is_Atom and inside.lstrip("\\").isalnum()
        return f"{command} {inside}" if bare else command + self.brackets(inside)

    def name(self, name: str) -> str:
        return r"\infty" if name == "oo" else default_symbol(name)


class Unicode(Typed):
    """For tables and running text, where typesetting would cost more than it gives."""

    def product(self, factors: list[str]) -> str:
        text = factors[0] if factors else "1"
        for factor in factors[1:]:
            text += (
                factor
                if factor[0] in "√π("
                else f"·{factor}"
                if factor[0].isdigit()
                else f" {factor}"
            )
        return text

    def root(self, inside: str) -> str:
        return f"√{inside if inside.isalnum() else self.brackets(inside)}"

    def name(self, name: str) -> str:
        return {"pi": "π", "oo": "∞"}.get(name, name)


_COMMANDS = {name: f"\\{name}" for name in ("log", "sin", "cos", "tan", "sinh", "cosh", "tanh")} | {
    f"a{name}": rf"\arc{name}" for name in ("sin", "cos", "tan")
}


@remembered
def _spell(value: Expr, notation: Typed) -> str:
    if value.is_Rational:
        return notation.rational(value)
    if value is S.NegativeInfinity:
        return "-" + notation.name("oo")
    return notation.sum(value) if value.is_Add else notation.term(value)


@remembered
def _spell_rounded(value: Expr, notation: Typed, places: int) -> str:
    if scalars.has_variable(value) or value is S.Infinity or value is S.NegativeInfinity:
        return notation.number(value)
    if ends_within(value, places):
        return notation.decimal(value, decimal_places(value) or 0)
    return notation.rounded(value, places)


def _sign(value: Rational) -> str:
    return "-" if value.p < 0 else ""


def _factor_rank(factor: Expr) -> tuple[bool, bool, bool, str]:
    is_root = factor.is_Pow and not scalars.has_variable(factor)
    return factor.is_Function, factor.as_base_exp()[0].is_Add, not is_root, _name(factor)


@lru_cache(4096)
def _name(factor: Expr) -> str:
    return str(factor)


def _in_reading_order(value: Expr) -> list[Expr]:
    """Falling powers for a formula; for a number, the rational part and then the rest."""
    if scalars.has_variable(value):
        ordered = list(value.as_ordered_terms())
        is_difference = len(ordered) == 2 and ordered[0].could_extract_minus_sign()
        return (
            ordered[::-1]
            if is_difference and not ordered[1].could_extract_minus_sign()
            else ordered
        )
    terms = dict(term.as_coeff_Mul()[::-1] for term in Add.make_args(value))
    if _LOG_PI in terms and terms.get(_LOG_TWO) == terms[_LOG_PI]:
        del terms[_LOG_TWO]
        terms[sympy.log(2 * sympy.pi)] = terms.pop(_LOG_PI)
    rests = sorted(terms, key=lambda rest: (rest is not S.One, _name(rest)))
    return [scalars.multiply(terms[rest], rest) for rest in rests]
