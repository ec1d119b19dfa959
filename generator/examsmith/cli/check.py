import sys
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from examsmith.answers.registry import KINDS
from examsmith.cli.shared import echo_json, json_option, pairs
from examsmith.errors import InputError


# An answer such as -3 must not be taken for an option.
@click.command("check", context_settings={"ignore_unknown_options": True})
@click.argument("key", metavar="KEY|DIR")
@click.argument("response")
@click.option(
    "--paper",
    metavar="CODE",
    help="Judge against this paper or variant of DIR, a build or an export.",
)
@click.option("--part", help="The part of that paper, such as 1b.")
@click.option(
    "--after",
    multiple=True,
    metavar="PART=ANSWER",
    help="An earlier answer on that paper, from which this one may follow.",
)
@click.option("--kind", metavar="KIND", help=f"One of {', '.join(KINDS)}. Default: number.")
@click.option("--decimals", type=int, help="Right within one unit of this decimal place.")
@click.option("--significant", type=int, help="Right within one unit of this significant digit.")
@click.option("--exact", is_flag=True, default=None, help="Only the exact value is right.")
@click.option("--unit/--any-length", default=None, help="Whether a direction needs length 1.")
@click.option("--period", type=int, help="Angles this many degrees apart are the same.")
@click.option("--free-ends", is_flag=True, default=None, help="An interval may be open or closed.")
@click.option("--of", metavar="KIND", help="The kind of a list's entries.")
@click.option("--variables", metavar="X,...", help="An expression's variables.")
@click.option("--positive", metavar="X,...", help="Those of them that are positive.")
@click.option("--decimal-mark", type=click.Choice([".", ","]), help="Settles what 1,250 means.")
@json_option
def command(
    key: str,
    response: str,
    paper: str | None,
    part: str | None,
    after: tuple[str, ...],
    as_json: bool,
    **options: Any,
) -> None:
    """Judge one answer against a key or a part of a built paper, and show how it was read."""
    options = {name: value for name, value in options.items() if value is not None}
    if paper or part or after:
        from examsmith.exams.grading.single import check_part
        from examsmith.lms.export.folders import exam_folder

        if not (paper and part) or options:
            fix = "Write: examsmith check DIR RESPONSE --paper CODE --part 1b"
            raise InputError(
                "A built paper needs a code and a part, and sets its own rules.", fix=fix
            )
        folder = exam_folder(Path(key))
        verdict = check_part(folder, paper, part, response, pairs("--after", after))
    else:
        from examsmith.answers.check import check

        verdict = check(response, key=key, **options)
    if as_json:
        echo_json(asdict(verdict))
    else:
        click.echo(": ".join(filter(None, (verdict.status, verdict.message))))
        if verdict.read_as:
            click.echo(f"read as: {verdict.read_as}")
    sys.exit(0 if verdict.credit == 1 else 1)
