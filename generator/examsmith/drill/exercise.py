"""A variant as a student meets it: its words, hints, solution and the mistakes that it can show."""

import hashlib
from dataclasses import dataclass
from functools import cache, cached_property

from examsmith.answers.verdict import Status, Verdict
from examsmith.maths.printer import source
from examsmith.maths.spans import as_markdown
from examsmith.problems.problem import Mistake
from examsmith.problems.revision import ledger_entry
from examsmith.problems.telling import Teller
from examsmith.problems.text import LedgerEntry, PartText, ProblemText
from examsmith.problems.variant import Variant

LAST_HINT = 4
"""It is the answer."""
HINT_NAMES = ("The plan", "The formula", "With your numbers", "The answer")
FORM_NAMES = {
    "worked": "Worked example",
    "faded": "Finish the solution",
    "find-the-error": "Find the error",
    "multiple-choice": "Multiple choice",
    "bare": "On your own",
}
_HEADLINES = {
    Status.CORRECT: ("right", "✓", "Correct"),
    Status.FOLLOW_THROUGH: ("nearly", "≈", "Follows through"),
    Status.PARTIAL: ("nearly", "≈", "Nearly"),
    Status.WRONG: ("wrong", "✗", "Not right"),
    Status.BLANK: ("unmarked", "–", "No answer"),
    Status.UNREADABLE: ("unmarked", "?", "Could not read that"),
    Status.REVIEW: ("unmarked", "?", "Could not check that"),
}
_NO_GRADER = {
    "follows-doubtful-answer": "This follows from an earlier answer that makes it trivial or is "
    "not a possible value. In an exam, a grader would decide."
}


@dataclass(frozen=True)
class Feedback:
    """A verdict in the words that every front end uses."""

    tone: str
    """right, nearly, wrong or unmarked."""
    sign: str
    headline: str
    notes: tuple[str, ...]
    """Prose: the named mistakes that would explain the answer, or else the verdict's message."""
    read_as: str


class Exercise:
    def __init__(self, variant: Variant) -> None:
        # A key lists likely wrong answers for graders. A student is told only of their own.
        self.variant, self._teller = variant, Teller(variant, lists_slips=False)
        self.hints = cache(self._teller.hints)
        self.solution = cache(self._teller.solution)

    @property
    def paper(self) -> ProblemText:
        return self._teller.paper

    @cached_property
    def digest(self) -> str:
        return digest(self.variant)

    @cached_property
    def parts(self) -> dict[str, PartText]:
        return {part.name: part for part in self.paper.parts}

    @property
    def key(self) -> ProblemText:
        return self._teller.key

    def answer(self, name: str) -> str:
        return self._teller.answer(name)

    def feedback(self, name: str, verdict: Verdict) -> Feedback:
        filling = self.variant.problem.filling(self.variant.scope)
        notes = [
            f"**{as_markdown(mistake.title)}.** {mistake.why.fill(filling)}"
            for mistake in self._named(name, verdict)
        ]
        notes[1:] = (f"Or: {note}" for note in notes[1:])
        if not notes and verdict.message and verdict.code not in ("correct", "blank"):
            notes = [as_markdown(_NO_GRADER.get(verdict.code, verdict.message))]
        return Feedback(*_HEADLINES[verdict.status], tuple(notes), verdict.read_as)

    def lessons(self, name: str, verdict: Verdict) -> dict[str, LedgerEntry]:
        """A ledger entry, on these numbers, for each mistake that the verdict names."""
        return {m.id: ledger_entry(self.variant, name, m) for m in self._named(name, verdict)}

    def _named(self, name: str, verdict: Verdict) -> list[Mistake]:
        nearest = {mistake.id: mistake for mistake in _possible(self.variant, name)}
        return [nearest[id] for id in verdict.mistakes if id in nearest]


def parts_showing(variant: Variant, id: str) -> list[str]:
    """The asked parts whose answer would give away a student who made this mistake."""
    own = {step.name for name in variant.asked for step in variant.chains.get(name, ())}
    showing = []
    for name in variant.asked:
        if name in variant.known_outcomes:
            outcomes = variant.known_outcomes[name]
        else:
            made = [m for m in _possible(variant, name) if m.id == id and m.step in own]
            outcomes = variant.outcomes_of(made, name)
        if any(outcome.mistake.id == id for outcome in outcomes):
            showing.append(name)
    return showing


def digest(variant: Variant) -> str:
    """Equal for the same numbers and keys. It tells a repeat, and a problem that was edited."""
    values = (*variant.given.values(), *(variant.scope[part.name] for part in variant.parts))
    return hashlib.sha256("\n".join(map(source, values)).encode()).hexdigest()[:16]


def _possible(variant: Variant, name: str) -> list[Mistake]:
    """The part that asks for wrong lines is no step of the problem, so none comes before it."""
    return variant.mistakes_before(name) or variant.mistakes_in([variant.steps[name]])
