"""A student's progress, printed."""

import click

from examsmith.drill.overview import Overview, tally
from examsmith.drill.terminal.screen import Screen

_BAR = 20


def report(overview: Overview, screen: Screen) -> None:
    screen.heading("Mastery", f"Problems finished: {overview.finished}")
    width = max((len(topic.name) for topic in overview.topics), default=0)
    for topic in overview.topics:
        bar = ("█" * round(_BAR * topic.mastery)).ljust(_BAR, "░")
        started = f"{topic.started} of {len(topic.problems)} started"
        click.echo(f"{topic.name:{width}}  {bar} {topic.mastery:4.0%}  {started}")
    if overview.started:
        screen.heading("Reviews")
        width = max(len(row.entry.id) for row in overview.started)
        for row in overview.started:
            click.echo(f"{row.entry.id:{width}}  {row.next_up}")
    if overview.ledger:
        screen.heading("Your mistakes")
    for mistake in overview.ledger:
        entry = mistake.entry
        click.echo(screen.page.prose(f"{entry.title} ({tally(mistake).lower()})"))
        screen.note(entry.why)
        screen.note(entry.wrong and f"Wrong: {entry.wrong}")
        screen.note(entry.right and f"Right: {entry.right}")
    if marked := [sitting for sitting in overview.sittings if sitting.ended]:
        screen.heading("Mock exams")
        for sitting in marked:
            screen.say(f"{sitting.cover.title}: {sitting.earned:g} of {sitting.out_of:g} points")
