"""What each channel went through, and what was stored, for finding the cause of a failed check."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from storage.model import TableState
from testkit.loopback import Interaction, Loopback
from testkit.loopback.accounts import time_of
from testkit.loopback.wire import Request
from testkit.referee.audit import Evidence


def write_transcripts(discord: Loopback, folder: Path) -> None:
    """Two files for each channel: its requests and its interactions, each in their order."""
    files = defaultdict[str, list[str]](list)
    causes = {version.id: each for each in discord.interactions.values() for version in each.shown}
    for request in discord.requests:
        if request.channel:
            files[f"channel-{request.channel.id}"].append(_request(request, causes))
    for sent in discord.interactions.values():
        about = f"{_interaction(sent)}: {', '.join(map(str, sent.requests)) or 'no answer'}"
        files[f"channel-{sent.channel.id}-interactions"].append(about)
    for name, lines in files.items():
        (folder / f"{name}.txt").write_text("\n".join(lines), encoding="utf-8")


def write_record(evidence: Evidence, folder: Path) -> None:
    """It can be read without the PostgreSQL server, and has erased people's names back."""
    lines = [line for game in evidence.games for line in _table(game)]
    lines += map(str, (*evidence.tournaments, *evidence.diary.outages))
    for each in evidence.diary.erasures:
        lines.append(f"{each.person.name} {each.person.id} erased at {_clock(each.confirmed_at)}")
    (folder / "record.txt").write_text("\n".join(lines), encoding="utf-8")


def _request(request: Request, causes: dict[int, Interaction]) -> str:
    line = f"{request}{' with a fault' * bool(request.fault)}"
    if (shown := request.shown) is None:
        return line
    message, buttons = shown.message, [button.custom_id for button in shown.buttons]
    line += f" at {_clock(time_of(shown.id))}: message {message.id}"
    line += f" for {shown.audience or 'everyone'}{', later deleted' * message.deleted}"
    line += f", pinging {set(message.pinged)}" if message.pinged else ""
    line += f", by {_interaction(causes[shown.id])}" if shown.id in causes else ""
    return f"{line}\n    {shown.text!r}\n    {buttons}"


def _interaction(sent: Interaction) -> str:
    what = sent.data.get("custom_id") or (sent.data.get("name"), sent.data.get("options"))
    return f"{sent.id} from {sent.person.name} {sent.person.id} {what}"


def _table(game: TableState) -> Iterator[str]:
    yield f"{game.game.name} {game.id} in channel {game.channel_id}, closed {game.closed}"
    yield from (f"    {part}" for part in (game.options, *game.seats, *game.notes))
    for played in game.deals:
        yield f"    deal {played.number} from version {played.started}"
        yield from (f"        {m} {a}" for m, a in zip(played.moves, played.actions, strict=True))
        yield from (f"        {result}" for result in played.results)


def _clock(time: float) -> str:
    """In the machine's zone, like the bot's log."""
    return f"{datetime.fromtimestamp(time, UTC).astimezone():%H:%M:%S.%f}"[:-3]
