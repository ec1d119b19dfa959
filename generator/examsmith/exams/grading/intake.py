"""Turns rows that name a student or a paper code into scripts."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from examsmith.exams.grading.scripts import Intake, Remark, Script
from examsmith.exams.matching import Match, Policy, Reason, Seat, match
from examsmith.exams.people import Submission, name_key
from examsmith.exams.record import Record


def take_in(
    record: Record, submissions: Sequence[Submission], keep: Policy, notes: Sequence[str] = ()
) -> Intake:
    """One script for each person. `notes` are those of reading the files."""
    repeated: list[Match] = []

    def postpone(claim: Match) -> float:
        """Which attempt is best can change with each review and regrade, so all are kept."""
        repeated.append(claim)
        return 0

    seats = [Seat(seat["code"], seat["student"]) for seat in record.seats]
    matching = match(submissions, seats, keep, postpone)
    spare = {id(row.submission) for row in matching.set_aside if row.reason is Reason.REPEAT}
    people = set(map(_person, matching.chosen))
    rivals = {
        id(c.submission): c for c in repeated if id(c.submission) in spare and _person(c) in people
    }
    attempts: dict[Hashable, list[Script]] = {}
    for claim in rivals.values():
        attempts.setdefault(_person(claim), []).append(_script(record, claim))

    scripts = [
        replace(_script(record, claim), other_attempts=tuple(attempts.get(_person(claim), ())))
        for claim in matching.chosen
    ]
    remarks = [
        Remark(row.reason, row.message, str(row.submission.student), str(row.submission.place))
        for row in matching.set_aside
        if id(row.submission) not in rivals
    ]
    remarks += [
        Remark("missing", f"{one} handed in nothing.", str(one)) for one in matching.missing
    ]
    remarks += [Remark("note", note) for note in (*notes, *matching.notes)]
    return Intake(tuple(scripts), tuple(remarks))


def _person(claim: Match) -> Hashable:
    student = claim.student
    is_only_a_name = student.id == student.name
    return (name_key(student.name), claim.code) if is_only_a_name else student.id.casefold()


def _script(record: Record, claim: Match) -> Script:
    row, placed = claim.submission, tuple(record.placed(claim.code))
    answers = {label: text for label, text in row.answers.items() if text.strip()}
    return Script(
        claim.student, placed, answers, claim.code, str(row.place), row.damaged, claim.conflict
    )
