"""Decides which of one person's submissions counts."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import Literal

from examsmith.exams.claims import Match, Reason, SetAside, answered

Policy = Literal["last", "first", "best"]


def by_preference(
    own: list[Match], policy: Policy, score: Callable[[Match], float] | None
) -> list[Match]:
    """One person's claims, the one that counts first. Each sort keeps the last one's ties."""
    submissions = [claim.submission for claim in own]
    timed = all(one.submitted for one in submissions)
    if timed:
        own = sorted(own, key=lambda claim: claim.submission.submitted or datetime.min)
    one_file = len({one.place.file for one in submissions}) == 1
    if all(one.attempt for one in submissions) and (one_file or not timed):
        own = sorted(own, key=lambda claim: claim.submission.attempt or 0)
    if policy != "first":
        own = own[::-1]
    if policy == "best" and score and len(own) > 1:
        own = sorted(own, key=score, reverse=True)
    return sorted(own, key=lambda claim: not answered(claim.submission))


def choose(own: list[Match], policy: Policy, notes: list[str]) -> tuple[Match, list[SetAside]]:
    """The first claim, with the parts that other files add to it, and the claims left over."""
    kept, others = own[0], []
    files = {kept.submission.place.file}
    for claim in own[1:]:
        ours, theirs = kept.submission, claim.submission
        have, offered = answered(ours), answered(theirs)
        added = {label: text for label, text in offered.items() if label not in have}
        shared = offered.keys() - added.keys()
        entered = not (ours.submitted or theirs.submitted)  # by graders, who may overlap
        agrees = not shared or (entered and all(have[label] == offered[label] for label in shared))
        new_file = theirs.place.file not in files
        files.add(theirs.place.file)
        if added and agrees and new_file and claim.code == kept.code:
            answers = {**theirs.answers, **ours.answers, **added}
            merged = replace(ours, answers=answers, damaged={**theirs.damaged, **ours.damaged})
            kept = replace(kept, submission=merged, conflict=kept.conflict or claim.conflict)
            notes.append(f"{theirs.place}: Merged with {ours.place}, adding {', '.join(added)}.")
            continue
        if added and entered and (new_file or not shared) and not kept.conflict:
            kept = replace(kept, conflict=f"{theirs.place} also answers {', '.join(added)}.")
        why = f"the {policy} counts" if offered else "this one is empty"
        message = f"{kept.student} handed in more than once, and {why}; see {ours.place}."
        others.append(SetAside(theirs, Reason.REPEAT, message))
    return kept, others
