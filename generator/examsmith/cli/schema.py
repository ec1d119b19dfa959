import click

from examsmith.cli.shared import FILE_KINDS


@click.command("schema")
@click.argument("kind", type=FILE_KINDS)
def command(kind: str) -> None:
    """Print the JSON Schema of a kind of file, for completion in editors."""
    from examsmith.exams.editor_schema import json_schema

    click.echo(json_schema(kind), nl=False)
