"""Putting the floor through what the real bot has just done, on the same Discord."""

import asyncio
import pickle
import time
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace
from pathlib import Path

from testkit.loopback import Interaction, Message, Route
from tools.benchmark.club import PATIENCE
from tools.benchmark.figures import InvalidRun
from tools.benchmark.floor import Script, ScriptedRequest
from tools.benchmark.process import Process
from tools.benchmark.server import Exchange, Tap, Trace


class FloorProcess(Process):
    @property
    def script(self) -> Path:
        return self.folder / "script.pickle"

    async def flat_out(self, recorded: Trace) -> Trace:
        """Channel after channel, each tap comes as soon as the last has been dealt with."""
        by_channel = defaultdict[int, list[Tap]](list)
        for tap in recorded.taps:
            by_channel[tap.interaction.channel.id].append(tap)

        async def play(taps: list[Tap]) -> None:
            for tap in taps:
                await finish(tap, trace.latest[self._repeat(tap).token])

        async def finish(tap: Tap, again: Tap) -> None:
            def done() -> bool:
                return len(again.exchanges) >= len(tap.exchanges)

            if not await self.discord.until_in(tap.interaction.channel, done, PATIENCE):
                raise InvalidRun(f"the floor stalled:\n{self.output[-2000:]}")

        async with self._replaying(recorded) as trace:
            for taps in by_channel.values():
                await play(taps)
        return trace

    async def on_time(self, recorded: Trace) -> Trace:
        """Each tap comes at the moment that it came to the real bot."""
        async with self._replaying(recorded) as trace:
            shift = time.monotonic() - recorded.taps[0].at
            for tap in recorded.taps:
                await asyncio.sleep(tap.at + shift - time.monotonic())
                self._repeat(tap)
        return trace

    @asynccontextmanager
    async def _replaying(self, recorded: Trace) -> AsyncIterator[Trace]:
        with self.discord.tracing() as trace:
            yield trace
            await self.until_idle()
        if trace.requests != recorded.requests:
            difference = (recorded.requests - trace.requests) + (trace.requests - recorded.requests)
            raise InvalidRun(f"the floor's requests differ by {difference}:\n{self.output[-2000:]}")

    def _repeat(self, tap: Tap) -> Interaction:
        was = tap.interaction
        updated = (made.before for made in tap.exchanges if made.route is Route.CALLBACK)
        clicked = next(updated, None) or was.clicked
        again = Interaction(was.person, was.channel, was.action, was.data, clicked)
        # The floor keeps no old tokens, so this one must reach the messages that they did.
        again.followups += [exchange.message for exchange in tap.exchanges if exchange.message]
        self.discord.dispatch(again)
        return again

    def _launcher(self) -> Sequence[str | Path]:
        return ["-m", "tools.benchmark.floor", self.script]


@asynccontextmanager
async def floor_in_place_of(
    bot: Process, warm_up: Trace, measured: Trace
) -> AsyncIterator[FloorProcess]:
    """Stop the bot, and give a floor that has had the same warm-up and is ready for the rest."""
    await bot.kill()
    bot.discord.watchers.clear()
    floor = FloorProcess(bot.discord, bot.folder)
    taps = [*warm_up.taps, *measured.taps]
    for tap in taps:
        tap.exchanges[:] = map(_on_a_copy, tap.exchanges)
    floor.script.write_bytes(pickle.dumps(_script(taps)))
    async with floor:
        await floor.until_ready()
        await floor.flat_out(warm_up)
        yield floor


def _script(taps: Sequence[Tap]) -> Script:
    script: Script = defaultdict(deque)
    for tap in taps:
        answer_first = sorted(tap.exchanges, key=lambda made: made.route is not Route.CALLBACK)
        script[tap.interaction.channel.id].append([_scripted(tap, made) for made in answer_first])
    return script


def _scripted(tap: Tap, made: Exchange) -> ScriptedRequest:
    files = made.after.files if made.after else ()
    return ScriptedRequest(
        route=made.route,
        callback=tap.interaction.callback if made.route is Route.CALLBACK else None,
        channel_id=made.channel.id,
        message_id=made.message.id if made.message else 0,
        content=made.after.content if made.after else "",
        components=made.after.components if made.after else [],
        uploads={file.filename: file.size for file in made.uploads},
        kept={file.filename: file.id for file in files if file not in made.uploads},
    )


def _on_a_copy(made: Exchange) -> Exchange:
    """Aim an edit or a deletion at its own copy of the message, as that stood at the time.

    The attachments that it keeps are then there, in whatever order the floor's requests arrive.
    """
    if not (made.message and made.before):
        return made
    copy = Message(made.channel, made.message.author, made.message.audience)
    copy.versions.append(replace(made.before, message=copy))
    made.channel.posted[copy.id] = copy
    return replace(made, message=copy, before=copy.latest)
