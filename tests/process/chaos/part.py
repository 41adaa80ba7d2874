"""One part of a long run, in a process of its own, and what it counted and found."""

import asyncio
import gc
import shutil
import tempfile
import time
import traceback
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import typer

from testkit.features import moves_of
from testkit.referee.audit import CHECKS, answered
from testkit.referee.reading import calls_in, is_invitation
from tests.process.chaos.run import Outcome, Plan, Progress, run_chaos
from tests.process.chaos.transcript import write_transcripts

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
        findings = {c.__name__.replace("_", " "): list(c(outcome.evidence)) for c in CHECKS}
    except Exception:  # The other parts' reports are still worth having.
        traceback.print_exc()
        return Report({}, {"every part ran to its end": ["see its traceback above"]})
    if any(findings.values()):
        write_transcripts(outcome.evidence.discord, folder)
    else:
        shutil.rmtree(folder)
    return Report(_figures(outcome), findings)


def _progress_of(plan: Plan) -> Progress:
    began = shown_at = time.monotonic()

    def show(kills: int, asks: int) -> None:
        nonlocal shown_at
        if (now := time.monotonic()) - shown_at > PROGRESS_EVERY:
            shown_at = now
            typer.echo(f"Seed {plan.seed}: {kills:,} kills, {asks:,} asks, {now - began:.0f} s")

    return show


def _figures(outcome: Outcome) -> dict[str, int]:
    evidence = outcome.evidence
    discord = evidence.discord
    deals = [played for game in evidence.games for played in game.deals]
    moves = [move for played in deals for move in played.moves]
    notes = Counter(note.what for game in evidence.games for note in game.notes)
    calls = [call for channel in discord.channels.values() for call in calls_in(channel)]
    threads = {channel.id for channel in discord.channels.values() if channel.parent}
    return {
        "kills": outcome.kills,
        "games": len(evidence.games),
        "games in group chats": sum(not game.has_bot for game in evidence.games),
        "asks in group chats": sum(
            len(moves_of(game)) for game in evidence.games if not game.has_bot
        ),
        "games in threads": sum(game.channel_id in threads for game in evidence.games),
        "tournaments": len(evidence.tournaments),
        "games in tournaments": sum(game.tournament_id is not None for game in evidence.games),
        "matches": sum(game.options.play_to is not None for game in evidence.games),
        "deals": len(deals),
        "asks": len(moves),
        "asks by people": sum(not move.by_computer for move in moves),
        "games all at once": sum(game.at_once for game in evidence.games),
        "asks sealed or planned": sum(move.planned_at is not None for move in moves),
        "asks confirmed to the player": len(answered(evidence)),
        "calls": len(calls),
        "calls to a rematch": sum(map(is_invitation, calls)),
        "interactions": len(discord.interactions),
        "requests": len(discord.requests),
        "requests struck by a fault": sum(bool(request.fault) for request in discord.requests),
        "versions of messages": len(discord.versions),
        "gateway resumes": discord.gateway.resumes,
        **{f"seats: {what.replace('_', ' ')}": n for what, n in notes.items() if what != "opened"},
        **dict(sorted(evidence.diary.counts.items())),
    }
