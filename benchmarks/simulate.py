"""Sits a built exam as a class would, and writes their answers with the marks that they deserve.

    python benchmarks/simulate.py out/midterm responses.csv expected.csv --seed 1

Students make named mistakes and slips of arithmetic and carry them forward. They flip signs, round,
reuse their rounded answers, leave blanks, and type untidily. The marks come from what each student
did, compared in floating point: nothing here reads an answer or calls the marker. A student avoids
any slip whose mark is a matter of judgement, such as one that lands close to the key.
"""

import argparse
import re
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
from sympy import Rational

from examsmith.answers.judge import write
from examsmith.errors import MathsError
from examsmith.exams.freezing import Bank
from examsmith.exams.people import Student
from examsmith.exams.record import read_record
from examsmith.exams.sheets import csv_bytes
from examsmith.maths.values import floats, is_number, leaves, map_numbers, shape
from examsmith.problems import planting
from examsmith.problems.solve import solve

ROUNDED_KINDS = ("number", "vector", "direction", "list", "matrix")
UNREADABLE = ("see my sheet", "(2, 3", "1/2 or 1/3")


@dataclass(frozen=True)
class Habits:
    slips: float
    """The chance of a fresh slip in each part."""
    blanks: float = 0.04
    scribbles: float = 0.01
    """The chance that a problem's last answer cannot be read."""
    rounds: bool = False


class Candidate:
    """One student working through one variant."""

    def __init__(self, variant, habits, share, chance):
        self.variant, self.habits, self.share, self.chance = variant, habits, share, chance
        self.exact = {}
        """What the student has taken for each step so far, before any rounding."""
        self.written = {}
        self.signs = {}
        flawed = planting.flawed_solution(variant)
        self.printed = flawed.scope if flawed else {}

    def sit(self):
        """For each part, the text typed and the share of its points; None if it needs a grader."""
        if not self.variant.asked:
            return {}
        *earlier, last = self.variant.asked
        answers = {name: self.answer(name) for name in earlier}
        is_scribbled = self.chance.random() < self.habits.scribbles and self.is_rounded(last)
        answers[last] = (
            (self.chance.choice(UNREADABLE), None) if is_scribbled else self.answer(last)
        )
        return answers

    def answer(self, name):
        variant, chance = self.variant, self.chance
        if variant.asked[name].task != "answer" or chance.random() < self.habits.blanks:
            return "", 0
        if name not in variant.problem.steps:
            is_wrong = chance.random() < self.habits.slips
            return ("1, 2, 3, 4, 5", 0) if is_wrong else (variant.typed_keys[name], 1)
        sound = self.reach(self.exact, name)
        slips = self.slips(name, sound) if chance.random() < self.habits.slips else []
        for slip in (*slips, {}):
            value = self.reach(self.exact | slip, name)
            share = self.deserved(name, value, sound, slip)
            if share is not None and (text := self.note(name, slip, value)):
                return text, share
        return "", 0

    def slips(self, name, sound):
        """Those open to the student at this part, in the order in which they are tempted."""
        named = [{m.step: m.value} for m in self.variant.mistakes_in(self.variant.chains[name])]
        named = [slip for slip in named if not slip.keys() & self.exact.keys()]
        self.chance.shuffle(named)
        miscounted = [{name: self.miscount(name, sound)}] if self.is_rounded(name) and sound else []
        return named + miscounted if self.chance.random() < 0.6 else miscounted + named

    def miscount(self, name, value):
        entries = [x for x in leaves(value) if x != 0] or [None]
        wrong = self.chance.choice(entries)
        factor = Rational(self.chance.choice((7, 8, 12, 13)), 10)
        value = map_numbers(lambda x: (x * factor).expand() if x == wrong else x, value)
        return value if self.variant.rules[name].kind != "direction" else as_unit(value)

    def deserved(self, name, value, sound, slip):
        """The share that a careful grader gives, or None where graders could differ."""
        variant = self.variant
        if value is None or variant.as_answer(name, value) is None:
            return None
        keys = [variant.scope[name], self.reach(self.signs, name)]
        if any(self.same(name, value, key) for key in keys):
            return None if slip else 1
        if self.may_pass_for(name, value, [*keys, self.printed.get(name)]):
            return None
        if not self.is_plausible(name, value, slip):
            return None
        if not slip:
            return self.share
        if self.may_pass_for(name, value, self.defensible(name)):
            return None
        credits = {
            mistake.credit
            for mistake in variant.mistakes_before(name)
            for start in (self.exact, {})
            if self.same(name, value, self.reach(start | {mistake.step: mistake.value}, name))
        }
        if variant.rules[name].kind == "direction" and not np.isclose(length(value), 1):
            credits.add(0.5 if self.same(name, as_unit(value), sound) else None)
        is_carried = not any(self.same(name, sound, key) for key in keys)
        if len(credits) > 1 or None in credits or (is_carried and any(credits)):
            return None
        return max(credits, default=0)

    def defensible(self, name):
        """What the part comes to by any route, and with any one earlier slip put right."""
        steps = self.variant.problem.steps
        routes = [{}, *({n: route} for n, step in steps.items() for route in step.also)]
        mended = ({**self.exact, n: self.variant.scope[n]} for n in self.exact)
        return [self.reach(r | start, name) for start in (self.exact, *mended) for r in routes]

    def is_plausible(self, name, value, slip):
        """Whether a student would go on from this value, and not think it too simple."""
        variant, key = self.variant, self.variant.scope[name]
        scope = solve(variant.problem, variant.given, self.exact | slip | {name: value})
        is_named = bool(slip) and all(hasattr(taken, "evaluate") for taken in slip.values())
        if all(entry in (0, 1, -1) for entry in leaves(value)) and self.is_numeric(name):
            return False
        if shape(value) != shape(key) or not planting.is_valid(variant.steps[name], scope):
            return is_named
        if is_named or not self.is_numeric(name):
            return True
        entries, true = (np.round(np.ravel(floats(each)), 3) for each in (value, key))
        has_more_zeros = (entries == 0).sum() > (true == 0).sum()
        is_flat = len(set(entries)) == 1 < len(set(true))
        return not (has_more_zeros or is_flat or set(np.abs(entries)) <= {0, 1})

    def note(self, name, slip, value):
        """Write the answer down, as later parts will use it. Returns its text."""
        variant, rule, shown = self.variant, self.variant.rules[name], value
        if self.habits.rounds and self.is_rounded(name):
            shown = self.reach(self.written | slip, name)
            if not self.may_pass_for(name, shown, [value]):
                return ""
            shown = map_numbers(lambda x: Rational(rounded(x, rule)), shown)
        if rule.kind == "direction" and self.chance.random() < 0.4:
            value, shown = negated(value), negated(shown)
        if rule.kind == "direction" and np.dot(floats(value), floats(variant.scope[name])) < 0:
            self.signs[name] = negated(variant.scope[name])
        self.exact |= slip | {name: value}
        self.written |= slip | {name: shown}
        if self.habits.rounds and self.is_rounded(name):
            return untidy(decimals(shown, rule), rule, self.chance)
        text = write(variant.as_answer(name, shown), rule)
        return untidy(text, rule, self.chance) if self.is_rounded(name) else text

    def reach(self, overrides, name):
        return self.variant.value_with(overrides, name)

    def is_numeric(self, name):
        entries = list(leaves(self.variant.scope[name]))
        is_real = all(is_number(x) and not x.free_symbols and x.is_finite for x in entries)
        return bool(entries) and is_real and not self.variant.steps[name].options

    def is_rounded(self, name):
        rule = self.variant.rules[name]
        is_plain = rule.kind in ROUNDED_KINDS and not rule.of and not rule.exact and rule.unit
        return is_plain and self.is_numeric(name)

    def same(self, name, value, other, within=1e-9):
        if value is None or other is None or shape(value) != shape(other):
            return False
        if not self.is_numeric(name):
            return value == other
        try:
            ours, theirs = np.array(floats(value)), np.array(floats(other))
        except MathsError:
            return False
        rule = self.variant.rules[name]
        signs = (1, -1) if rule.kind == "direction" else (1,)
        least = 0 if rule.significant else within / 2
        return any(np.allclose(sign * ours, theirs, rtol=within, atol=least) for sign in signs)

    def may_pass_for(self, name, value, others):
        """Close to one of them, under either sign that an earlier part may have had."""
        forms = (value, negated(value)) if self.signs else (value,)
        return any(self.same(name, form, other, 0.03) for form in forms for other in others)


def negated(value):
    return map_numbers(lambda x: -x, value)


def length(vector):
    return np.linalg.norm(floats(vector))


def as_unit(vector):
    return tuple(Rational(f"{x:.12f}") for x in np.array(floats(vector)) / (length(vector) or 1))


def rounded(number, rule):
    if rule.significant:
        return np.format_float_positional(float(number), rule.significant, fractional=False)
    return f"{float(number):.{3 if rule.decimals is None else rule.decimals}f}"


def decimals(value, rule):
    if not isinstance(value, tuple):
        return rounded(value, rule).removesuffix(".")
    inside = ", ".join(decimals(entry, rule) for entry in value)
    return inside if rule.kind == "list" else f"[{inside}]"


def untidy(text, rule, chance):
    """The same answer as a hurried person might type it."""
    if rule.decimal_mark == ",":
        return text if ";" in text else text.replace(", ", "; ")
    if rule.kind == "matrix" and chance.random() < 0.3:
        text = text.replace("], [", "; ")[1:-1]
    elif rule.kind in ("vector", "direction") and chance.random() < 0.4:
        text = chance.choice(("<{}>", "[{}]^T", "c({})", "np.array([{}])")).format(text[1:-1])
    for pattern, instead in (
        (r"-", "−"),
        (r"sqrt\((\d+)\)", r"√\1"),
        (r"\blog\(", "ln("),
        (r"(?<![\d.])0\.(?=\d)", "."),
        (r"^", "ans = "),
        (r"/", " / "),
        (r"$", " "),
    ):
        if chance.random() < 0.15:
            text = re.sub(pattern, instead, text)
    return text


def simulate(folder, seed=1, slips=0.15, absent=0.02):
    """The rows of a responses file, and those of the grades.csv that it should lead to."""
    record = read_record(folder)
    bank, labels = Bank.of(record, folder), record.labels()
    responses, grades = [], []
    for number, seat in enumerate(record.seats):
        chance, code = Random(f"{seed} {number}"), seat["code"]
        if chance.random() < absent:
            continue
        habits = Habits(slips * chance.triangular(0, 2.5, 0.5), rounds=chance.random() < 0.6)
        answers = {}
        for slot, index in record.placed(code):
            variant = bank.variant(slot, record.slots[slot].variants[index])
            answers[slot] = Candidate(variant, habits, record.cover.follow_through, chance).sit()
        texts, points, out_of = {}, {}, 0
        for number, slot in enumerate(answers, 1):
            for letter, name in record.slots[slot].asked().items():
                label, worth = f"{number}{letter}", record.slots[slot].terms.points[name]
                texts[label], share = answers[slot][name]
                points[label], out_of = share and round(share * worth, 3), out_of + worth
        student = seat["student"] or Student("")
        who, earned = [code, student.id, student.name], list(points.values())
        sums = [round(sum(filter(None, earned)), 3), round(out_of, 3), earned.count(None)]
        responses.append([*who, *(texts.get(label, "") for label in labels)])
        grades.append([*who, *(n and f"{n:g}" for n in (*map(points.get, labels), *sums))])
    Random(seed).shuffle(responses)
    header = ["paper", "student_id", "name", *labels]
    return [header, *responses], [[*header, "total", "out_of", "to_review"], *grades]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path, help="a built exam")
    parser.add_argument("responses", type=Path, help="the answers to write")
    parser.add_argument("expected", type=Path, help="the grades to write")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--slips", type=float, default=0.15, help="the mean chance in each part")
    options = parser.parse_args()
    tables = simulate(options.folder, options.seed, options.slips)
    for path, rows in zip((options.responses, options.expected), tables, strict=True):
        path.write_bytes(csv_bytes(rows))


if __name__ == "__main__":
    main()
