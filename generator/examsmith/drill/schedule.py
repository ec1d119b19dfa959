"""When each problem comes back, in what form, and in what order."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random

from fsrs import Card, Rating, Scheduler

from examsmith.drill.records import Standing
from examsmith.problems.shelf import Entry

FORMS = ("worked", "faded", "find-the-error", "bare")
SUCCESS, STRUGGLE = 0.8, 0.5
REST = 3
"""How many other problems come before the same one again, where there are that many."""
_LATER_LEVELS = {"exam": 1, "interleaved": 2}
# A problem takes minutes, where a flash card takes seconds, so one short step is enough.
_STEP = (timedelta(minutes=10),)
_SCHEDULER = Scheduler(learning_steps=_STEP, relearning_steps=_STEP, enable_fuzzing=False)


def rung(ladder: Sequence[str], form: str) -> int:
    """The position of this form, or of the next with less help that the ladder has."""
    return next(at for at, own in enumerate(ladder) if FORMS.index(own) >= FORMS.index(form))


def after_reading(standing: Standing | None, ladder: Sequence[str], now: float) -> Standing:
    """A worked example says nothing about memory, so it only opens the next form."""
    standing = standing or Standing(ladder[0], 0, now)
    return replace(standing, form=ladder[1], due=now) if standing.form == "worked" else standing


def after_solving(
    standing: Standing | None, ladder: Sequence[str], form: str, score: float, now: float
) -> Standing:
    """Help comes off after a success, and returns after a struggle.

    >>> [after_solving(Standing("faded", 0, 0), FORMS, "faded", s, 0).form for s in (1, 0.6, 0)]
    ['find-the-error', 'faded', 'worked']
    """
    standing = standing or Standing(ladder[0], 0, now)
    reached, tried = rung(ladder, standing.form), ladder.index(form)
    strength = score * (tried + 1) / len(ladder)
    if score >= SUCCESS:
        following, strength = max(reached, tried + 1), max(strength, standing.strength)
    else:
        following = tried if score >= STRUGGLE else max(min(reached, tried - 1), 0)
    # Only unaided success lets a problem leave the short step for days.
    is_good = score >= SUCCESS and form == "bare"
    rating = Rating.Good if is_good else Rating.Hard if score >= STRUGGLE else Rating.Again
    card = Card.from_json(standing.card) if standing.card else Card(card_id=0)
    moment = datetime.fromtimestamp(now, UTC)
    card, _ = _SCHEDULER.review_card(card, rating, max(moment, card.last_review or moment))
    form = ladder[min(following, len(ladder) - 1)]
    return Standing(form, strength, card.due.timestamp(), card.to_json())


def mastery(standing: Standing | None, now: float) -> float:
    """From 0 to 1. It fades as the chance of remembering does."""
    if not standing or not standing.card:
        return 0
    card, moment = Card.from_json(standing.card), datetime.fromtimestamp(now, UTC)
    return standing.strength * _SCHEDULER.get_card_retrievability(card, moment)


def in_order(
    entries: Sequence[Entry],
    standings: Mapping[str, Standing],
    habits: Collection[str],
    recent: Sequence[Entry],
    now: float,
    chance: Random,
) -> list[tuple[Entry, str]]:
    """The problems to set next, best first, each with the reason.

    `habits` are the problems where the student keeps making a mistake, and `recent` those last set,
    latest first.
    """
    resting = [entry.id for entry in recent[:REST]]
    topics = [entry.topic for entry in recent[:2]]

    def reason(entry: Entry) -> str:
        if entry.id not in standings:
            return "new"
        return "due" if standings[entry.id].due <= now else "early"

    def place(entry: Entry) -> tuple[float, ...]:
        standing = standings.get(entry.id)
        return (
            REST - resting.index(entry.id) if entry.id in resting else 0,
            topics.count(entry.topic) == 2,
            0 if entry.id in habits else ("due", "new", "early").index(reason(entry)),
            topics[:1] == [entry.topic],
            entry.id not in habits,
            standing.due if standing else _LATER_LEVELS.get(entry.level, 0),
            chance.random(),
        )

    return [(entry, reason(entry)) for entry in sorted(entries, key=place)]
