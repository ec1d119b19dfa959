import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from examsmith.cli.shared import course_option, echo_json, jobs_option, json_option, progress
from examsmith.problems.shelf import course_folder

if TYPE_CHECKING:
    from examsmith.problems.course import Course
    from examsmith.problems.verify import Report


@click.command("verify")
@click.argument("problems", metavar="[ID|FILE]...", nargs=-1)
@click.option(
    "--variants",
    type=click.IntRange(1, 10**6),
    default=200,
    show_default=True,
    help="How many of each problem.",
)
@click.option("--seed", type=int, default=0, help="Which variants to try.")
@jobs_option
@course_option
@json_option
def command(
    problems: tuple[str, ...],
    variants: int,
    seed: int,
    jobs: int | None,
    course: Path | None,
    as_json: bool,
) -> None:
    """Test problems on many variants: the whole bank, or these ids, topics or files."""
    from examsmith.exams.workers import Workers
    from examsmith.problems.course import Course

    opened = Course(course_folder(course, near=Path(problems[0] if problems else "")))
    tasks = [(name, variants, seed) for name in opened.shelf.expand(problems)]
    reports = []
    worth = min(len(tasks), len(tasks) * variants // 200)
    with progress() as report, Workers(opened, jobs, worth=worth) as workers:
        for found in workers.map(_verify, tasks):
            reports.append(found)
            report("Verifying", len(reports), len(tasks))
    failed = sum(bool(found.failure) for found in reports)
    if as_json:
        echo_json([_as_data(found) for found in reports])
    else:
        click.echo("\n".join(map(_as_text, reports)))
        tried = sum(found.variants for found in reports)
        click.echo(f"{len(reports) - failed} passed, {failed} failed, on {tried:,} variants.")
    sys.exit(1 if failed else 0)


def _verify(course: "Course", task: tuple[str, int, int]) -> "Report":
    from examsmith.problems.verify import verify

    name, variants, seed = task
    return verify(course.find(name), variants, seed)


def _as_data(report: "Report") -> dict[str, Any]:
    return {
        "problem": report.problem,
        "passed": not report.failure,
        "failure": report.failure,
        "variants": report.variants,
        "distinct": len(report.answer_sets),
        "commonest_share": report.commonest_share,
        "blind_share": report.blind_share,
        "effort": dict(zip(("least", "median", "greatest"), report.effort_spread, strict=True)),
        "checked": sorted(report.checked),
        "rejections": report.rejections,
        "studied": report.studied,
        "mistakes": {id: asdict(counts) for id, counts in report.mistakes.items()},
    }


def _as_text(report: "Report") -> str:
    if report.failure:
        return f"{report.problem}: FAILED\n  {report.failure}\n"
    least, median, greatest = report.effort_spread
    unchecked = ", ".join(name for name in report.answers if name not in report.checked)
    lines = [
        f"{report.problem}: ok",
        f"  distinct answer sets  {len(report.answer_sets)} in {report.variants} variants; "
        f"the commonest is {report.commonest_share:.1%}",
        f"  blind guessing earns  {report.blind_share:.0%} of the points",
        f"  effort                {least} to {greatest}, median {median}",
        f"  independent check     {_coverage(bool(report.checked), unchecked)}",
        *(f"  rejected {count:<12} {reason}" for reason, count in report.rejections.items()),
    ]
    if report.mistakes:
        width = max(20, *map(len, report.mistakes))
        lines.append(f"  {'mistake':{width}}   shows  diagnosed  plantable")
        for id, counts in report.mistakes.items():
            shows, named, planted = (count / report.studied for count in asdict(counts).values())
            lines.append(f"  {id:{width}}  {shows:6.0%}  {named:9.0%}  {planted:9.0%}")
    return "\n".join(lines) + "\n"


def _coverage(has_check: bool, unchecked: str) -> str:
    if not has_check:
        return "none"
    return f"agrees; it does not cover {unchecked}" if unchecked else "agrees on every part"
