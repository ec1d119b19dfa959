"""Turns rows that name a student or a paper code into scripts."""

from collections.abc import Hashable, Sequence
from dataclasses import replace

from examsmith.exams.claims import Match, Reason
from examsmith.exams.grading.scripts import Intake, Remark, Script
from examsmith.exams.matching import Seat, match
from examsmith.exams.people import Submission
from examsmith.exams.record import Record
from examsmith.exams.repeats import Policy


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
    people = {claim.person for claim in matching.chosen}
    rivals = {
        id(c.submission): c for c in repeated if id(c.submission) in spare and c.person in people
    }
    attempts: dict[Hashable, list[Script]] = {}
    for claim in rivals.values():
        attempts.setdefault(claim.person, []).append(_script(record, claim))

    scripts = [
        replace(_script(record, claim), other_attempts=tuple(attempts.get(claim.person, ())))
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


def _script(record: Record, claim: Match) -> Script:
    row, placed = claim.submission, tuple(record.placed(claim.code))
    answers = {label: text for label, text in row.answers.items() if text.strip()}
    return Script(
        claim.student, placed, answers, claim.code, str(row.place), row.damaged, claim.conflict
    )
