import sys
from dataclasses import asdict
from typing import Any

import click

from examsmith.cli.shared import echo_json, json_option


# An answer such as -3 must not be taken for an option.
@click.command("check", context_settings={"ignore_unknown_options": True})
@click.argument("key")
@click.argument("response")
@click.option("--kind", default="number", show_default=True, help="The answer kind.")
@click.option("--decimals", type=int, help="Right within one unit of this decimal place.")
@click.option("--significant", type=int, help="Right within one unit of this significant digit.")
@click.option("--exact", is_flag=True, default=None, help="Only the exact value is right.")
@click.option("--unit/--any-length", default=None, help="Whether a direction needs length 1.")
@click.option("--period", type=int, help="Angles this many degrees apart are the same.")
@click.option("--free-ends", is_flag=True, default=None, help="An interval may be open or closed.")
@click.option("--of", metavar="KIND", help="The kind of a list's entries.")
@click.option("--variables", metavar="X,...", help="An expression's variables.")
@click.option("--positive", metavar="X,...", help="Those of them that are positive.")
@click.option("--decimal-mark", type=click.Choice([".", ","]))
@json_option
def command(key: str, response: str, as_json: bool, **options: Any) -> None:
    """Judge one answer, and show how it was read."""
    from examsmith.answers.check import check

    for name in ("variables", "positive"):
        options[name] = options[name] and options[name].replace(",", " ").split()
    verdict = check(response, key=key, **{k: v for k, v in options.items() if v is not None})
    if as_json:
        echo_json(asdict(verdict))
    else:
        click.echo(f"{verdict.status}: {verdict.message}")
        if verdict.read_as:
            click.echo(f"read as: {verdict.read_as}")
    sys.exit(0 if verdict.credit == 1 else 1)
