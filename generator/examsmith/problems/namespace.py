"""Which names an expression may read at a point in a problem file, and why not the others."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from examsmith.errors import InputError, Place, did_you_mean
from examsmith.maths.expression import Expression, parse
from examsmith.maths.mathml import Macros, to_mathml
from examsmith.maths.vocabulary import Vocabulary
from examsmith.problems.yamlfile import place_of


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
        defined = self.visible.union(self.barred)
        expression = parse(text, self.vocabulary, defined=defined, place=place)
        for name in sorted(expression.names - self.visible):
            undefined = "is not defined", did_you_mean(name, self.visible, _guess(name))
            reason, fix = self.barred.get(name, undefined)
            raise InputError(f'{self.owner} uses "{name}", which {reason}.', place, fix)
        if expression.draws and not self.may_draw:
            fix = 'Draw it under "given", where students see it.'
            raise InputError(f"{self.owner} draws a random value.", place, fix)
        return expression

    def optional(self, text: str | None) -> Expression | None:
        return None if text is None else self.expression(text)

    def check_latex(self, latex: str, place: Place | None) -> None:
        try:
            to_mathml(latex, macros=self.macros)
        except InputError as error:
            raise InputError(error.cause, place, error.fix) from None


def _guess(name: str) -> str:
    if name == "e":
        return "Write exp(x) for e to a power."
    return 'Define it under "given" or "steps", or put it in quotes if it is a word.'
