"""Chooses the numbers of an attempt: new to the student, and apt to show a habit of theirs."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from random import Random

from examsmith.drill.catalogue import Catalogue
from examsmith.drill.exercise import digest, parts_showing
from examsmith.drill.tickets import Ticket
from examsmith.problems.variant import Variant

_SEEDS = range(100_000, 1_000_000)
_TRIES_FOR_NEW, _TRIES_FOR_HABIT = 8, 60


def fresh(catalogue: Catalogue, ticket: Ticket, seen: Collection[str], chance: Random) -> Ticket:
    """The ticket with a seed. A problem with few variants may have to repeat one."""
    for seeded in _seeded(ticket, _TRIES_FOR_NEW, chance):
        exercise = catalogue.exercise(seeded)
        if exercise.variant.parts and exercise.digest not in seen:
            break
    return seeded


def catching(
    catalogue: Catalogue, ticket: Ticket, mistake: str, seen: Collection[str], chance: Random
) -> Ticket | None:
    """A ticket on which this mistake would show, if one is found."""
    steps = {each.step for each in catalogue.mistakes(ticket) if each.id == mistake}
    sample = catalogue.variant(ticket)
    if (printed := _printed_parts(sample)) and steps <= _steps_of(sample, printed):
        # The faded form does that step for the student, so ask for its first half instead.
        ticket = Ticket(ticket.problem, parts=printed)
    repeat = None
    for seeded in _seeded(ticket, _TRIES_FOR_HABIT, chance):
        variant = catalogue.variant(seeded)
        if parts_showing(variant, mistake):
            if repeat or digest(variant) not in seen:
                return seeded
            repeat = seeded
    return repeat


def _seeded(ticket: Ticket, count: int, chance: Random) -> Iterator[Ticket]:
    return (replace(ticket, seed=chance.choice(_SEEDS)) for _ in range(count))


def _printed_parts(variant: Variant) -> tuple[str, ...]:
    return tuple(part.name for part in variant.parts if part.name not in variant.asked)


def _steps_of(variant: Variant, parts: tuple[str, ...]) -> set[str]:
    return {step.name for name in parts for step in variant.chains[name]}
