"""One part of a long run, in a process of its own, and what it counted and found."""

import asyncio
import gc
import json
import shutil
import tempfile
import time
import traceback
from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass
from pathlib import Path

import typer

from testkit.referee.audit import CHECKS, Evidence
from tests.process.chaos.figures import figures_of
from tests.process.chaos.run import Outcome, Plan, Progress, run_chaos
from tests.process.chaos.transcript import write_record, write_transcripts

PROGRESS_EVERY = 30


@dataclass(frozen=True)
class Report:
    figures: dict[str, int]
    findings: dict[str, list[str]]
    """By the name of the check."""


def run_part(plan: Plan) -> Report:
    gc.set_threshold(100_000)  # Nearly all that a run makes is kept, so collections find little.
    folder = Path(tempfile.mkdtemp(prefix="gofish-chaos-"))
    typer.echo(f"Seed {plan.seed}: the database and logs are in {folder}, and stay if it fails.")
    try:
        outcome = asyncio.run(run_chaos(plan, folder, _progress_of(plan)))
        typer.echo(f"Seed {plan.seed}: the games were over after {outcome.seconds:.0f} s.")
        report = judge(outcome, folder)
    except Exception:  # The other parts' reports are still worth having.
        traceback.print_exc()
        return Report({}, {"every part ran to its end": ["see its traceback above"]})
    if failed := [check for check, found in report.findings.items() if found]:
        typer.echo(f"Seed {plan.seed} failed {', '.join(failed)}. See {folder / 'report.json'}.")
    else:
        typer.echo(f"Seed {plan.seed} is clean, with {report.figures['moves']:,} moves.")
        shutil.rmtree(folder)
    return report


def judge(outcome: Outcome, folder: Path) -> Report:
    """If anything is wrong, all that is known goes into the folder."""
    evidence = outcome.evidence
    findings = {c.__name__.replace("_", " "): _findings_of(c, evidence) for c in CHECKS}
    report = Report({"kills": outcome.kills, **figures_of(evidence)}, findings)
    if any(findings.values()):
        written = json.dumps(asdict(report), indent=1, ensure_ascii=False)
        (folder / "report.json").write_text(written, encoding="utf-8")
        write_transcripts(evidence.discord, folder)
        write_record(evidence, folder)
    return report


def _findings_of(check: Callable[[Evidence], Iterable[str]], evidence: Evidence) -> list[str]:
    """A check that meets what it cannot read has failed, and the others still run."""
    found = list[str]()
    try:
        found.extend(check(evidence))
    except Exception:
        found.append(traceback.format_exc())
    return found


def _progress_of(plan: Plan) -> Progress:
    began = shown_at = time.monotonic()

    def show(kills: int, moves: int) -> None:
        nonlocal shown_at
        if (now := time.monotonic()) - shown_at > PROGRESS_EVERY:
            shown_at = now
            typer.echo(f"Seed {plan.seed}: {kills:,} kills, {moves:,} moves, {now - began:.0f} s")

    return show
