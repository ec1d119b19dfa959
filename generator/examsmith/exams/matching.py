"""Decides whose each submission is, and which paper it answers."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from examsmith.exams.claims import Match, Reason, SetAside, answered
from examsmith.exams.codes import is_valid, normalise
from examsmith.exams.people import (
    Directory,
    Student,
    Submission,
    differ,
    is_destroyed_id,
)
from examsmith.exams.repeats import Policy, by_preference, choose

_ALIKE = 0.75  # one character of six wrong, missing or swapped


@dataclass(frozen=True)
class Seat:
    """One printed paper. A spare, or one printed without a roster, has no student."""

    code: str
    student: Student | None = None


@dataclass(frozen=True)
class Matching:
    chosen: tuple[Match, ...]
    """One for each person: in the order of the seats, then those not on the roster."""
    set_aside: tuple[SetAside, ...]
    missing: tuple[Student, ...]
    notes: tuple[str, ...]
    """Matches that were not plain, and rows that were merged."""


def match(
    submissions: Sequence[Submission],
    seats: Sequence[Seat],
    policy: Policy = "last",
    score: Callable[[Match], float] | None = None,
) -> Matching:
    """Choose one submission for each person. `score` is called for "best", on repeats only."""
    if policy == "best" and score is None:
        raise ValueError('The policy "best" needs a score function.')
    room = _Room(seats)
    claims = [_unusable(submission) or room.claim(submission) for submission in submissions]
    set_aside = [claim for claim in claims if isinstance(claim, SetAside)]
    people = room.people([claim for claim in claims if isinstance(claim, Match)])
    unnamed = Counter(seat.code for seat in seats if seat.student is None)
    chosen = []
    for own in filter(None, people.values()):
        kept, others = choose(by_preference(own, policy, score), policy, room.notes)
        if kept.student.id:
            chosen.append(kept)
            set_aside += others
        else:  # Nothing shows that rows with only a shared code are one person's.
            is_crowded = len(others) >= max(unnamed[kept.code], 1)
            doubt = f"Several rows give paper {kept.code} and no student." if is_crowded else ""
            rows = [kept.submission, *(other.submission for other in others)]
            chosen += [Match(row, kept.code, kept.student, kept.conflict or doubt) for row in rows]
    missing = tuple(student for student in room.codes_of if not people[student])
    return Matching(room.flag_rivals(chosen), tuple(set_aside), missing, tuple(room.notes))


def _unusable(submission: Submission) -> SetAside | None:
    who = str(submission.student) or submission.paper or "this row"
    if not submission.finished:
        return SetAside(submission, Reason.UNFINISHED, f"The attempt of {who} is unfinished.")
    # An empty attempt with a time was handed in; an untouched row of a workbook was not.
    if not (answered(submission) or submission.submitted or submission.attempt):
        return SetAside(submission, Reason.BLANK, f"No answers were entered for {who}.")
    return None


class _Room:
    """Who was given which paper."""

    def __init__(self, seats: Sequence[Seat]) -> None:
        self.notes: list[str] = []
        self.codes = {normalise(seat.code): seat.code for seat in seats}
        self.codes_of: dict[Student, list[str]] = {}
        self.holders: dict[str, list[Student | None]] = {}
        for seat in seats:
            self.holders.setdefault(seat.code, []).append(seat.student)
            if seat.student:
                self.codes_of.setdefault(seat.student, []).append(seat.code)
        self.unnamed = {seat.code for seat in seats if not seat.student}
        self.directory = Directory(self.codes_of)

    def owner(self, code: str) -> Student | None:
        return self.holders[code][0] if len(self.holders[code]) == 1 else None

    def claim(self, submission: Submission) -> Match | SetAside:
        found = self.directory.find(submission.student)
        code = self.codes.get(normalise(submission.paper))
        if not found.students:
            return self._stranger(submission, code)
        student, conflict = found.students[0], ""
        if len(found.students) > 1:
            conflict = f"The row fits both {' and '.join(map(str, found.students))}."
            holders = [one for one in found.students if code in self.codes_of[one]]
            if len(holders) != 1:
                return SetAside(submission, Reason.UNKNOWN_STUDENT, conflict)
            student = holders[0]
        own = self.codes_of[student]
        if found.doubtful and code not in own:
            conflict = found.remark
        elif found.remark:
            self.notes.append(f"{submission.place}: {found.remark}")

        if code is None:
            if len(own) > 1 or is_valid(submission.paper):
                return _bad_code(submission)
            code = own[0]
            conflict = self._check_miscopy(submission, student, code) or conflict
        elif code in self.unnamed and code not in own:
            self.notes.append(f"{submission.place}: {student} used the spare paper {code}.")
        elif code not in own:
            conflict = f"{student} was given paper {own[0]}, but the row says {code}."
        return Match(submission, code, student, conflict)

    def _check_miscopy(self, submission: Submission, student: Student, code: str) -> str:
        if not (typed := normalise(submission.paper)):
            return ""
        remark = f'"{submission.paper}" is not a paper code; {student} was given {code}.'
        if SequenceMatcher(a=typed[:20], b=normalise(code)).ratio() < _ALIKE:
            return remark
        self.notes.append(f"{submission.place}: {remark}")
        return ""

    def _stranger(self, submission: Submission, code: str | None) -> Match | SetAside:
        typed = submission.student
        destroyed = is_destroyed_id(typed.id)
        if not normalise(submission.paper) and len(self.codes) == 1 and self.unnamed:
            (code,) = self.unnamed
        if code and (code in self.unnamed or self.owner(code)):
            lost = f'A spreadsheet turned the id into "{typed.id}".' if destroyed else ""
            student = replace(typed, id="") if destroyed else typed
            return Match(submission, code, student.with_id(), lost)
        if destroyed:
            message = f'A spreadsheet turned the id into "{typed.id}", which fits nobody.'
            return SetAside(submission, Reason.DESTROYED_ID, message)
        if not code and (submission.paper or not self.codes_of):
            return _bad_code(submission)
        message = f"{str(typed) or 'A row with no id or name'} fits no one student on the roster."
        return SetAside(submission, Reason.UNKNOWN_STUDENT, message)

    def people(self, claims: Sequence[Match]) -> dict[Hashable, list[Match]]:
        """Each person's claims. A personal paper is its owner's unless two people hand it in."""
        people: dict[Hashable, list[Match]] = {student: [] for student in self.codes_of}
        claimants: dict[str, set[Hashable]] = {}
        for claim in claims:
            if claim.student.id:
                claimants.setdefault(claim.code, set()).add(self._person(claim))
        for claim in claims:
            owner, place = self.owner(claim.code), claim.submission.place
            if owner and claim.student not in self.codes_of:
                remark = f"Paper {claim.code} is that of {owner}; the row says {claim.student}."
                if not claim.student.id:
                    self.notes += [f"{place}: {claim.conflict}"] if claim.conflict else []
                    claim = Match(claim.submission, claim.code, owner)
                elif len(claimants[claim.code]) == 1:
                    conflict = remark if differ(claim.student, owner) else ""
                    self.notes += [] if conflict else [f"{place}: {remark}"]
                    claim = Match(claim.submission, claim.code, owner, conflict)
            people.setdefault(self._person(claim), []).append(claim)
        return people

    def _person(self, claim: Match) -> Hashable:
        return claim.student if claim.student in self.codes_of else claim.person

    def flag_rivals(self, chosen: Sequence[Match]) -> tuple[Match, ...]:
        counts = Counter(one.code for one in chosen)
        flagged = []
        for one in chosen:
            if counts[one.code] > 1 and (owner := self.owner(one.code)):
                rivalry = f"{counts[one.code]} people handed in paper {one.code}, that of {owner}."
                one = replace(one, conflict=f"{one.conflict} {rivalry}".strip())
            flagged.append(one)
        return tuple(flagged)


def _bad_code(submission: Submission) -> SetAside:
    typed = submission.paper
    if not typed:
        return SetAside(submission, Reason.UNKNOWN_CODE, "The row gives no paper code.")
    if is_valid(typed):
        return SetAside(submission, Reason.UNKNOWN_CODE, f'This exam has no paper "{typed}".')
    return SetAside(submission, Reason.MISCOPIED_CODE, f'The paper code "{typed}" is miscopied.')
