"""Deals one slot's variants to papers: alike in effort, checked, and different while they last."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from heapq import heapify, heappop, heappush
from statistics import median_low

from examsmith.exams.freezing import freeze, frozen_rules, read, written
from examsmith.exams.record import Plan, Slot, Terms
from examsmith.exams.stock import FrozenVariant, Stock
from examsmith.exams.streams import stream
from examsmith.problems.attempt import AlreadyDealtError
from examsmith.problems.course import Course
from examsmith.problems.crosscheck import crosscheck
from examsmith.problems.draw import Drawer
from examsmith.problems.timelimit import within_limit
from examsmith.problems.variant import Variant
from examsmith.problems.verify import check_key

EFFORT_BAND = 0.25
"""How far a variant's effort may lie from the median, as a share of it."""
_LEAST_BAND = 4
_PILOT = 9
_PATIENCE = 500
"""Draws in a row without new answers, after which a problem is taken to have run out."""
_SUBSTANTIAL = 3
"""Commas in a value that two problems would not share by coincidence."""


@dataclass(frozen=True)
class Deal:
    """A slot to deal to some new papers, and what it holds already."""

    seed: str
    name: str
    plan: Plan
    papers: list[str]
    earlier: Slot | None
    uses: list[int]


def deal(course: Course, task: Deal) -> tuple[Slot, list[int]]:
    """The slot with its new variants, and which of them each new paper gets."""
    dealer = Dealer(course, task)
    return dealer.slot, [dealer.deal(paper) for paper in task.papers]


class Dealer:
    def __init__(self, course: Course, task: Deal) -> None:
        self._seed, self._name, plan = task.seed, task.name, task.plan
        drawer = plan.request.drawer(course.compile(plan.id, plan.source))
        terms = task.earlier.terms if task.earlier else self._agree_terms(drawer)
        variants = task.earlier.variants if task.earlier else Stock()
        self.slot = Slot.model_construct(plan=plan, terms=terms, variants=variants)
        self._taken = {variant["fingerprint"] for variant in variants}
        self._drawer = replace(drawer, settled=read(terms.settled), dealt=self._taken)
        self._by_use = [(uses, index) for index, uses in enumerate(task.uses)]
        heapify(self._by_use)
        self._has_run_out = False

    def deal(self, paper: str, suits: Callable[[FrozenVariant], bool] = lambda _: True) -> int:
        variants = self.slot.variants
        if not self._has_run_out and (fresh := self._fresh(paper, suits)):
            variants.append(fresh)
            self._taken.add(fresh["fingerprint"])
            heappush(self._by_use, (1, len(variants) - 1))
            return len(variants) - 1
        self._has_run_out = True
        passed = [heappop(self._by_use)]
        while not suits(variants[passed[-1][1]]) and self._by_use and len(passed) < _PILOT:
            passed.append(heappop(self._by_use))
        uses, index = passed.pop()
        for entry in (*passed, (uses + 1, index)):
            heappush(self._by_use, entry)
        return index

    def _fresh(self, paper: str, suits: Callable[[FrozenVariant], bool]) -> FrozenVariant | None:
        chance, terms = stream(self._seed, "variant", paper, self._name), self.slot.terms
        least, most = terms.effort
        misses = 0
        while misses < _PATIENCE or not self.slot.variants:
            misses += 1
            try:
                variant = self._drawer.draw(chance)
            except AlreadyDealtError:
                continue
            if variant.fingerprint in self._taken or _names(variant) != list(terms.points):
                continue
            if least <= variant.effort <= most:
                frozen = within_limit(variant.problem, "solve", partial(_checked, variant, terms))
                if suits(frozen):
                    return frozen
        return None

    def _agree_terms(self, drawer: Drawer) -> Terms:
        chance = stream(self._seed, "terms", self._name)
        drawer = drawer.settle(chance)
        pilot = [drawer.draw(chance) for _ in range(1 if drawer.has_own_numbers else _PILOT)]
        middle = median_low(variant.effort for variant in pilot)
        typical = next(variant for variant in pilot if variant.effort == middle)
        crosscheck(typical)
        check_key(typical)
        slack = max(round(EFFORT_BAND * middle), _LEAST_BAND)
        return Terms(
            settled=written(drawer.settled),
            effort=(middle - slack, middle + slack),
            points={part.name: part.points for part in typical.parts},
            rules=frozen_rules(typical),
        )


def numbers_of(slot: Slot, variant: FrozenVariant) -> set[str]:
    """What no other problem on the same paper should have too."""
    fixed = (*slot.terms.settled, *slot.plan.request.given)
    drawn: Iterable[str] = (text for name, text in variant["given"].items() if name not in fixed)
    family = slot.plan.source.find_errors_in or slot.plan.id
    candidates = (*drawn, variant["fingerprint"])
    shared = {text for text in candidates if text.count(",") >= _SUBSTANTIAL}
    return shared | {f"{family} {variant['fingerprint']}"}


def _checked(variant: Variant, terms: Terms) -> FrozenVariant:
    crosscheck(variant)
    return freeze(variant, terms)


def _names(variant: Variant) -> list[str]:
    return [part.name for part in variant.parts]
