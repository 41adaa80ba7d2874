"""The command for a long run."""

import asyncio
import shutil
import tempfile
import time
from pathlib import Path

import typer
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from tests.process.monkey import coverage
from tests.process.monkey.checks import CHECKS
from tests.process.monkey.run import Outcome, release_for, run
from tests.process.monkey.sender import How

FINDINGS_SHOWN = 10


def main(steps: int = 5000, seed: int = 1) -> None:
    """Send the bot anything from anyone on a loopback Discord, finish every game, and audit it."""
    console, folder = Console(highlight=False), Path(tempfile.mkdtemp(prefix="gofish-monkey-"))
    console.print(f"The database and the log are in {folder}, and stay if a check fails.")
    console.print(f"It starts on the database that release {release_for(seed)} made.")
    began = time.monotonic()
    with Progress(console=console) as bars:
        bar = bars.add_task("Steps", total=steps)
        outcome = asyncio.run(run(seed, steps, folder, lambda: bars.advance(bar)))
    figures = {"seconds": round(time.monotonic() - began), **coverage.depth(outcome)}
    console.print(_uses(outcome))
    for name, figure in figures.items():
        console.print(f"{figure:>9,}  {name}")
    failed = False
    for check in CHECKS:
        findings = list(check(outcome))
        verdict = f"[red]{len(findings)} wrong" if findings else "[green]ok"
        console.print(f"{check.__name__.replace('_', ' ')}: {verdict}")
        for finding in findings[:FINDINGS_SHOWN]:
            console.print(f"  {finding}", markup=False, soft_wrap=True)
        failed |= bool(findings)
    if failed:
        raise typer.Exit(1)
    shutil.rmtree(folder)


def _uses(outcome: Outcome) -> Table:
    table = Table("Command or control", "Sent", "Old", "Forged", "Accepted", box=None)
    for name, use in coverage.uses(outcome).items():
        old, forged = use.sent[How.ON_AN_OLD_VERSION], use.sent[How.FORGED]
        table.add_row(name, *map(str, (use.sent.total(), old, forged, use.accepted)))
    return table


if __name__ == "__main__":
    typer.run(main)
