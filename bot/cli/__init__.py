"""The ``gofish`` command."""

import typer

from bot.cli import data, doctor, running

app = typer.Typer(
    help="Go Fish for Discord.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # Its tracebacks can show variables, and so the token.
)
for command in (
    running.run,
    running.demo,
    doctor.doctor,
    data.backup,
    data.restore,
    data.copy_db,
    data.recount,
):
    app.command()(command)
