"""Marks a whole class, and writes each student's feedback page on the way."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from operator import attrgetter

from examsmith.answers.verdict import Verdict
from examsmith.exams.drawing import Progress
from examsmith.exams.grading.decisions import Decisions
from examsmith.exams.grading.feedback import FOLDER, Feedback, MarkedProblem, marked_problems
from examsmith.exams.grading.lookalikes import Lookalikes
from examsmith.exams.grading.marks import Answered, Mark, Marker, Result, Sitting
from examsmith.exams.grading.scripts import Layouts, Remark, Script
from examsmith.exams.outputs import Staging, digest
from examsmith.exams.record import Record
from examsmith.exams.stock import FrozenVariant, Stock
from examsmith.exams.workers import Workers
from examsmith.render.documents import Setting

SCRIPTS_PER_WORKER = 100
"""Starting a worker costs about as much as this many."""
_BATCH = 40
_LONGEST_NAME = 50


@dataclass(frozen=True)
class Examiner:
    """What every script of a class shares."""

    marker: Marker
    setting: Setting
    staging: Staging

    def __reduce__(self) -> tuple[type["Examiner"], tuple[object, ...]]:
        return Examiner, (self.marker, self.setting, self.staging)

    @cached_property
    def feedback(self) -> Feedback:
        return Feedback(self.setting)


@dataclass
class Marked:
    results: list[Result] = field(default_factory=list)
    remarks: list[Remark] = field(default_factory=list)
    pages: dict[str, str] = field(default_factory=dict)
    """The digest of each staged feedback page."""


@dataclass
class _Underway:
    """A script whose problems are marked in any order."""

    sitting: Sitting
    marks: dict[int, list[Mark]] = field(default_factory=dict)
    told: list[MarkedProblem] = field(default_factory=list)
    changed_slots: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class _Done:
    marks: list[Mark]
    pages: dict[str, str]
    changed_slots: list[str]
    """Those whose steps no longer give the frozen keys."""


class ClassMarking:
    def __init__(self, record: Record, decisions: Decisions, workers: Workers[Examiner]) -> None:
        self.record, self.decisions, self.workers = record, decisions, workers
        self.layouts = Layouts(record)
        self._bare_marks: dict[tuple[object, ...], Mark] = {}

    def mark(self, scripts: Mapping[str, Script], progress: Progress) -> Marked:
        marked = Marked()
        counting = self._best_attempts(scripts, marked.remarks)
        pages = dict(zip(counting, page_names(counting), strict=True))
        lookalikes = Lookalikes(self.record, self.workers.shared.marker.bank, self.layouts)
        results: dict[str, Result] = {}
        again, changed = [], set()
        sittings = [self._sitting(handle, script) for handle, script in counting.items()]
        for sitting, done in self._run(sittings, pages):
            handle = sitting.handle
            results[handle] = self._kept(sitting, done)
            marked.pages |= done.pages
            changed.update(done.changed_slots)
            is_confirmed = self.decisions.paper_of(handle, counting[handle])
            if not is_confirmed and (found := lookalikes.find(results[handle])):
                again.append(replace(sitting, lookalikes=found))
            progress("Grading", len(results), len(sittings))
        for sitting, done in self._run(again, pages):
            results[sitting.handle] = self._kept(sitting, done)
            marked.pages |= done.pages
        marked.results = list(results.values())
        marked.remarks += [Remark("note", _solution_changed(slot)) for slot in sorted(changed)]
        return marked

    def _kept(self, sitting: Sitting, done: _Done) -> Result:
        return Result(sitting.handle, sitting.script, list(map(self._lightened, done.marks)))

    def _lightened(self, mark: Mark) -> Mark:
        """Without the wording that only its feedback page needs, many students share one mark."""
        part, verdict, out_of, points, decision, reason = mark
        if reason or decision:
            return mark
        outcome = verdict.status, verdict.credit, verdict.code, "", verdict.mistakes
        key = part.slot, part.label, outcome, out_of, points
        if (bare := self._bare_marks.get(key)) is None:
            bare = self._bare_marks[key] = Mark(part, Verdict(*outcome), out_of, points)
        return bare

    def _best_attempts(
        self, scripts: Mapping[str, Script], remarks: list[Remark]
    ) -> dict[str, Script]:
        """An answer in review counts as right here, so that the best attempt cannot be missed."""
        entered = [(h, one) for h, s in scripts.items() if s.other_attempts for one in attempts(s)]
        sittings = [self._sitting(handle, script) for handle, script in entered]
        best: dict[str, tuple[float, Script]] = {}
        for (handle, script), (_, done) in zip(entered, self._run(sittings, {}), strict=True):
            score = sum(mark.out_of if mark.points is None else mark.points for mark in done.marks)
            if handle not in best or score > best[handle][0]:
                best[handle] = score, script
        for _, script in best.values():
            message = f"{script.student} handed in more than once; {script.place} is the best."
            remarks += [
                Remark("repeat", message, str(other.student), other.place)
                for other in script.other_attempts
            ]
        return {**scripts, **{handle: script for handle, (_, script) in best.items()}}

    def _sitting(self, handle: str, script: Script) -> Sitting:
        script = as_decided(self.record, self.decisions, self.layouts, handle, script)
        parts = tuple(self.layouts.of(script.placed).values())
        variants = Stock(self.record.slots[slot].variants.lines[i] for slot, i in script.placed)
        return Sitting(handle, script, parts, variants, self.decisions.answers.get(handle, ()))

    def _run(
        self, sittings: Sequence[Sitting], pages: Mapping[str, str]
    ) -> Iterator[tuple[Sitting, _Done]]:
        paged = [(sitting, pages.get(sitting.handle)) for sitting in sittings]
        batches = self.workers.batches(paged, _BATCH)
        done = (one for batch in self.workers.map(_mark_batch, batches) for one in batch)
        return zip(sittings, done, strict=True)


def attempts(script: Script) -> list[Script]:
    """Each of a student's attempts, with the rest as its others."""
    each = [replace(script, other_attempts=()), *script.other_attempts]
    return [replace(one, other_attempts=tuple(o for o in each if o is not one)) for one in each]


def as_decided(
    record: Record, decisions: Decisions, layouts: Layouts, handle: str, script: Script
) -> Script:
    """The script on the paper that a grader named, or else with all the doubts that it raises."""
    if decided := decisions.paper_of(handle, script):
        placed = tuple(record.placed(decided.paper)) if decided.paper else script.placed
        return replace(script, paper=decided.paper, placed=placed, doubt="")
    parts = layouts.of(script.placed)
    stray = (label for label in script.answers if label not in parts)
    # Graders write a dash or "n/a" under a part that a paper lacks.
    if labels := [label for label in stray if re.search(r"\d", script.answers[label])]:
        doubt = f"The row answers {', '.join(labels)}, which this paper does not have."
        return replace(script, doubt=f"{script.doubt} {doubt}".strip())
    return script


def page_names(scripts: Mapping[str, Script]) -> Iterator[str]:
    """Names that are safe on any system, and differ even where case does not count."""
    seen = set()
    for handle, script in scripts.items():
        who = re.sub(r"[\W_]+", "-", handle.removesuffix(script.paper))[:_LONGEST_NAME].strip("-")
        mark = digest(handle.encode())[:6]
        stem = "-".join(filter(None, (who, script.paper or mark)))
        stem = f"{stem}-{mark}" if stem.casefold() in seen else stem
        seen.add(stem.casefold())
        yield os.fsdecode(f"{FOLDER}/{stem}.html".encode())  # UTF-8, whatever the locale.


def _mark_batch(examiner: Examiner, batch: list[tuple[Sitting, str | None]]) -> list[_Done]:
    """Like work is done together, a problem at a time, which the processor's caches repay."""
    has_pages = any(name for _, name in batch)
    bank = examiner.marker.bank
    scripts = [_Underway(sitting) for sitting, _ in batch]
    by_slot: dict[str, list[tuple[_Underway, int, FrozenVariant]]] = defaultdict(list)
    for script in scripts:
        placed = zip(script.sitting.script.placed, script.sitting.variants, strict=True)
        for number, ((slot, _), frozen) in enumerate(placed, 1):
            by_slot[slot].append((script, number, frozen))
    for slot, entries in by_slot.items():
        problems = [Answered(s.sitting, n, bank.variant(slot, frozen)) for s, n, frozen in entries]
        marks = examiner.marker.mark_together(problems)
        told = marked_problems(problems, marks) if has_pages else []
        for place, (script, number, _) in enumerate(entries):
            script.marks[number] = marks[place]
            script.told += told[place : place + 1]
            if not problems[place].variant.is_intact:
                script.changed_slots.append(slot)
    return [
        _finished(examiner, script, name) for script, (_, name) in zip(scripts, batch, strict=True)
    ]


def _finished(examiner: Examiner, script: _Underway, name: str | None) -> _Done:
    marks, pages = [mark for _, own in sorted(script.marks.items()) for mark in own], {}
    if name:
        result = Result(script.sitting.handle, script.sitting.script, marks)
        page = examiner.feedback.page(result, sorted(script.told, key=attrgetter("number")))
        pages[name] = examiner.staging.write(name, page.encode())
    return _Done(marks, pages, script.changed_slots)


def _solution_changed(slot: str) -> str:
    return (
        f"The course's Python no longer gives the printed keys of {slot}. The printed keys stand, "
        "and answers that may follow from earlier ones are in review."
    )
