"""Which names an expression may read at a point in a problem file, and why not the others."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from examsmith.errors import InputError, Place, did_you_mean
from examsmith.maths.expression import Expression, parse
from examsmith.maths.mathml import Macros, to_mathml
from examsmith.maths.spelling import has_decimal_comma
from examsmith.maths.vocabulary import Vocabulary
from examsmith.problems.yamlfile import place_of

MAX_FORMULA = 2000
"""The LaTeX parser recurses without a limit of its own, and would overflow its stack."""
HOLE_LATEX = "{{}}"
"""Stands for an inserted value while a formula is checked."""


@dataclass(frozen=True)
class Namespace:
    vocabulary: Vocabulary
    macros: Macros
    visible: frozenset[str]
    barred: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    """For names that exist but cannot be read here: the reason and the fix."""
    owner: str = "The text"
    may_draw: bool = False

    def showing(self, *names: str) -> "Namespace":
        return replace(self, visible=self.visible.union(names))

    def barring(self, names: set[str], reason: str, fix: str) -> "Namespace":
        barred = {**self.barred, **dict.fromkeys(names, (reason, fix))}
        return replace(self, visible=self.visible - names, barred=barred)

    def expression(self, text: str, place: Place | None = None) -> Expression:
        place = place or place_of(text)
        if has_decimal_comma(text):
            raise InputError(
                f'A comma in "{text.strip()[:80]}" could be part of a number.',
                place,
                "In expressions, write 0.5 and 1000; in a list, put a space after every comma.",
            )
        defined = self.visible.union(self.barred)
        expression = parse(text, self.vocabulary, defined=defined, place=place)
        if name := min(expression.names - self.visible, default=None):
            reason, fix = self.barred.get(name) or ("is not defined", self._name_meant(name))
            raise InputError(f'{self.owner} uses "{name}", which {reason}.', place, fix)
        if expression.draws and not self.may_draw:
            fix = 'Only the "value" of a given may: draw it in a given of its own.'
            raise InputError(f"{self.owner} draws a random value.", place, fix)
        return expression

    def optional(self, text: str | None) -> Expression | None:
        return None if text is None else self.expression(text)

    def check_latex(self, latex: str, place: Place | None) -> None:
        if len(latex) > MAX_FORMULA:
            cause = f"A formula may have at most {MAX_FORMULA:,} characters."
            raise InputError(cause, place, "Split it in two.")
        try:
            to_mathml(latex, macros=self.macros)
        except InputError as error:
            raise InputError(error.cause.replace(HOLE_LATEX, "…"), place, error.fix) from None

    def _name_meant(self, name: str) -> str:
        if name == "e":
            return "Write exp(x) for e to a power."
        if name in self.vocabulary:
            return f"It is a function: write {name}(...)."
        if same_letters := sorted(seen for seen in self.visible if seen.lower() == name.lower()):
            return f'Did you mean "{same_letters[0]}"?'
        fix = f"""Define it under "given" or "steps". A word is "{name}", or '"{name}"' alone."""
        return did_you_mean(name, self.visible, fix)
