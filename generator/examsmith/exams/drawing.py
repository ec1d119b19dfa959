"""Draws an exam into its record: seats, layouts and a variant in every slot of every new paper."""

import secrets
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeAlias

from examsmith.errors import InputError
from examsmith.exams.blueprint import Blueprint
from examsmith.exams.changes import carry_over
from examsmith.exams.dealing import Deal, Dealer, deal, numbers_of
from examsmith.exams.examfile import Heading
from examsmith.exams.freezing import Bank, course_reference
from examsmith.exams.record import RECORD, VERSION, Placed, Record, Slot, read_record
from examsmith.exams.stock import FrozenVariant
from examsmith.exams.workers import Workers
from examsmith.problems.course import Course

Progress: TypeAlias = Callable[[str, int, int], None]
"""Told the stage, how much of it is done, and how much there is."""


def open_record(blueprint: Blueprint, folder: Path, seed: str | None) -> Record:
    """The folder's record, brought up to date with the files; or else a new and empty one."""
    exam, course = blueprint.exam, blueprint.course
    if (folder / RECORD).exists():
        record = read_record(folder)
        if seed not in (None, record.seed):
            fix = "Leave out --seed to keep its papers, or build into a new folder with --out."
            raise InputError(f"{folder} holds an exam drawn from another seed.", fix=fix)
        carry_over(record, Bank.of(record, folder), blueprint)
    else:
        record = Record.model_construct(
            version=VERSION,
            seed=secrets.token_hex(16) if seed is None else seed,
            **dict.fromkeys(("course", "conventions", "cover", "headings")),
            formats=[],
            slots={},
            papers={},
            seats=[],
        )
    record.course, record.conventions = course_reference(course, folder), course.conventions
    record.cover = exam.cover
    record.headings = [
        Heading(title=s.title, introduction=s.introduction) for s in exam.all_sections
    ]
    return record


def deal_papers(
    record: Record, blueprint: Blueprint, workers: Workers[Course], progress: Progress
) -> list[str]:
    """Fill every empty paper. Returns notes for the instructor."""
    new = {code: paper for code, paper in record.papers.items() if not paper["sections"]}
    layouts = {
        code: blueprint.layout(record.seed, paper["drawn_for"]) for code, paper in new.items()
    }
    takers: dict[str, list[str]] = defaultdict(list)
    for code, layout in layouts.items():
        for name in (name for section in layout for name in section):
            takers[name].append(code)
    uses = _uses(record)
    tasks = [
        _deal(record, blueprint, name, [new[code]["drawn_for"] for code in codes], uses)
        for name, codes in takers.items()
    ]
    dealt: dict[str, dict[str, int]] = {}
    for task, (slot, indices) in zip(tasks, workers.map(deal, tasks), strict=True):
        record.slots[task.name] = slot
        dealt[task.name] = dict(zip(takers[task.name], indices, strict=True))
        progress("Drawing", len(dealt), len(tasks))
    for code, layout in layouts.items():
        new[code]["sections"] = [[(name, dealt[name][code]) for name in names] for names in layout]
    _separate(record, blueprint, list(new))
    return _repeats(record)


def _uses(record: Record) -> Counter[Placed]:
    return Counter(placed for code in record.papers for placed in record.placed(code))


def _deal(
    record: Record, blueprint: Blueprint, name: str, papers: list[str], uses: Counter[Placed]
) -> Deal:
    slot = record.slots.get(name)
    counts = [uses[name, index] for index in range(len(slot.variants) if slot else 0)]
    return Deal(record.seed, name, blueprint.plans[name], papers, slot, counts)


def _separate(record: Record, blueprint: Blueprint, codes: list[str]) -> None:
    """Deal again where two problems on one paper came out with the same numbers."""
    dealers: dict[str, Dealer] = {}
    for code in codes:
        paper, chosen, taken = record.papers[code], dict(record.placed(code)), set[str]()
        for name in sorted(chosen):
            slot = record.slots[name]
            suits = partial(_shares_nothing, taken, slot)
            if not suits(slot.variants[chosen[name]]):
                if name not in dealers:
                    dealers[name] = Dealer(
                        blueprint.course, _deal(record, blueprint, name, [], _uses(record))
                    )
                chosen[name] = dealers[name].deal(paper["drawn_for"], suits)
            taken |= numbers_of(slot, slot.variants[chosen[name]])
        paper["sections"] = [[(name, chosen[name]) for name, _ in s] for s in paper["sections"]]


def _shares_nothing(taken: set[str], slot: Slot, variant: FrozenVariant) -> bool:
    return taken.isdisjoint(numbers_of(slot, variant))


def _repeats(record: Record) -> list[str]:
    shared: dict[str, list[int]] = defaultdict(list)
    for (name, _), count in _uses(record).items():
        shared[name].append(count)
    return [
        f"{name} ran out of different answers: {len(counts)} set(s) are spread over "
        f"{sum(counts)} papers, at most {max(counts)} papers to a set."
        for name, counts in shared.items()
        if max(counts) > 1 and not record.slots[name].plan.request.given
    ]
