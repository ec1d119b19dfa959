"""Marks a whole class, and writes each student's feedback page on the way."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from examsmith.answers.verdict import Verdict
from examsmith.exams.drawing import Progress
from examsmith.exams.grading.decisions import Decisions
from examsmith.exams.grading.feedback import FOLDER, Feedback, marked_problem
from examsmith.exams.grading.lookalikes import Lookalikes
from examsmith.exams.grading.marks import Mark, Marker, Result, Sitting
from examsmith.exams.grading.scripts import Layouts, Remark, Script
from examsmith.exams.outputs import Staging, digest
from examsmith.exams.record import Record
from examsmith.exams.stock import Stock
from examsmith.exams.workers import Workers
from examsmith.render.documents import Setting

SCRIPTS_PER_WORKER = 100
"""Starting a worker costs about as much as this many."""
_BATCH = 40
_LONGEST_NAME = 50


@dataclass(frozen=True)
class Examiner:
    """What every script of a class shares. Without `staging`, no feedback is written."""

    marker: Marker
    setting: Setting
    staging: Staging | None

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
            results[handle] = Result(handle, sitting.script, done.marks)
            marked.pages |= done.pages
            changed.update(done.changed_slots)
            is_confirmed = self.decisions.paper_of(handle, counting[handle])
            if not is_confirmed and (found := lookalikes.find(results[handle])):
                again.append(replace(sitting, lookalikes=found))
            progress("Grading", len(results), len(sittings))
        for sitting, done in self._run(again, pages):
            results[sitting.handle] = Result(sitting.handle, sitting.script, done.marks)
            marked.pages |= done.pages
        marked.results = list(results.values())
        marked.remarks += [Remark("note", _solution_changed(slot)) for slot in sorted(changed)]
        return marked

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
        batches = (
            [(sitting, pages.get(sitting.handle)) for sitting in sittings[start : start + _BATCH]]
            for start in range(0, len(sittings), _BATCH)
        )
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
    marker, staging = examiner.marker, examiner.staging
    sittings = [sitting for sitting, _ in batch]
    stocks = [list(sitting.variants) for sitting in sittings]
    places = sorted(
        (slot, seat, number)
        for seat, sitting in enumerate(sittings)
        for number, (slot, _) in enumerate(sitting.script.placed, 1)
    )
    variants = {(s, n): marker.bank.variant(slot, stocks[s][n - 1]) for slot, s, n in places}
    marks = {(s, n): marker.mark_problem(sittings[s], n, each) for (s, n), each in variants.items()}
    told = {
        (s, n): marked_problem(sittings[s].script, n, variant, marks[s, n])
        for (s, n), variant in variants.items()
        if staging and batch[s][1]
    }
    done = []
    for seat, (sitting, name) in enumerate(batch):
        own = {(seat, n): slot for n, (slot, _) in enumerate(sitting.script.placed, 1)}
        result = Result(sitting.handle, sitting.script, [m for place in own for m in marks[place]])
        pages = {}
        if name and staging:
            page = examiner.feedback.page(result, [told[place] for place in own])
            pages[name] = staging.write(name, page.encode())
        changed = [slot for place, slot in own.items() if not variants[place].is_intact]
        done.append(_Done(list(map(_lightened, result.marks)), pages, changed))
    return done


def _lightened(mark: Mark) -> Mark:
    """Without the wording that only the feedback page needs, which would fill the memory."""
    if mark.reason or mark.decision:
        return mark
    verdict = mark.verdict
    bare = _bare_verdict(verdict.status, verdict.credit, verdict.code, "", verdict.mistakes)
    return Mark(mark.part, bare, mark.out_of, mark.points)


_bare_verdict = lru_cache(1024)(Verdict)


def _solution_changed(slot: str) -> str:
    return (
        f"The course's Python no longer gives the printed keys of {slot}. The printed keys stand, "
        "and answers that may follow from earlier ones are in review."
    )
