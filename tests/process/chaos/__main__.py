"""The command for a long run."""

import math
import multiprocessing
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from typing import Annotated

import typer

from tests.process.chaos.part import run_part
from tests.process.chaos.run import Plan

FINDINGS_SHOWN = 10


def main(
    kills: Annotated[int, typer.Option(min=1, help="At least this many SIGKILLs.")] = 300,
    moves: Annotated[int, typer.Option(help="At least this many moves, of either game.")] = 20_000,
    tables: Annotated[int, typer.Option(help="How many are played at once in a part.")] = 20,
    postgres: Annotated[
        bool, typer.Option(help="Run two shards on a PostgreSQL server, and crash that too.")
    ] = False,
    parts: Annotated[
        int, typer.Option(min=1, help="Share the kills and moves among this many runs.")
    ] = 1,
    side_by_side: Annotated[int, typer.Option(min=1, help="How many parts run at a time.")] = 2,
    minutes: Annotated[
        float,
        typer.Option(help="Stop a part short after this long, and play out its games."),
    ] = math.inf,
    seed: Annotated[int, typer.Option(help="Of the first part. The others count on.")] = 1,
) -> None:
    """Play both games on a loopback Discord through faults and kills, then audit it."""
    began, share = time.monotonic(), (math.ceil(kills / parts), math.ceil(moves / parts))
    plans = [Plan(seed + number, tables, *share, postgres, 60 * minutes) for number in range(parts)]
    spawn = multiprocessing.get_context("spawn")
    with ProcessPoolExecutor(min(parts, side_by_side), spawn, max_tasks_per_child=1) as pool:
        reports = list(pool.map(run_part, plans))
    figures = Counter({"seconds": round(time.monotonic() - began)})
    findings = defaultdict[str, list[str]](list)
    for plan, report in zip(plans, reports, strict=True):
        figures.update(report.figures)
        for check, found in report.findings.items():
            findings[check] += [f"seed {plan.seed}: {finding}" for finding in found]
    for name, figure in figures.items():
        typer.echo(f"{figure:>9,}  {name}")
    for check, found in findings.items():
        verdict = typer.style(f"{len(found)} wrong", "red") if found else typer.style("ok", "green")
        typer.echo("\n  ".join([f"{check}: {verdict}", *found[:FINDINGS_SHOWN]]))
    if any(findings.values()):
        raise typer.Exit(1)


if __name__ == "__main__":
    typer.run(main)
