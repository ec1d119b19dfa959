"""The `examsmith` command. Each subcommand is a module here that defines `command`."""

import gc
import io
import os
import re
import sys
from importlib import import_module
from typing import Any

import click

from examsmith.errors import ExamsmithError, did_you_mean

COMMANDS = (
    "list",
    "show",
    "verify",
    "build",
    "export",
    "check",
    "grade",
    "regrade",
    "drill",
    "serve",
    "progress",
    "new",
    "functions",
    "schema",
)
GC_THRESHOLD = 1_000_000
"""Exact values are many and small and form no cycles, so frequent collection only costs time."""


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"examsmith.cli.{cmd_name}").command
        # Left to itself, click cuts a summary off where the line ends.
        command.short_help = re.split(r"(?<=\.)\s", command.help or "")[0]
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not ctx.resilient_parsing:
            ctx.fail(f'There is no command "{args[0]}". {did_you_mean(args[0], COMMANDS)}'.strip())
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except ExamsmithError as error:
            click.echo(error, err=True)
            ctx.exit(error.exit_status)
        except BrokenPipeError:
            raise  # click ends quietly when the reader of a pipe has left.
        except OSError as error:
            click.echo(f"{error.filename or 'examsmith'}: {error.strerror or error}.", err=True)
            ctx.exit(ExamsmithError.exit_status)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="examsmith")
def cli() -> None:
    """Build exams with fresh numbers and worked keys, mark them, and practise."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    # Our matrices are tiny, and idle BLAS threads would burn time in every process.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # Finding them is slow.
    gc.set_threshold(GC_THRESHOLD)
    try:
        cli(prog_name="examsmith")
    finally:
        gc.freeze()  # Spares a last collection of everything, just before the process ends.
