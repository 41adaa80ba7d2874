"""What it costs to be in servers that chat, where nobody is playing."""

import time
from dataclasses import dataclass

from testkit.loopback import Channel
from tools.benchmark.bench import Bench
from tools.benchmark.chatter import Chatter
from tools.benchmark.figures import Figure, InvalidRun
from tools.benchmark.process import Process
from tools.benchmark.release import BASELINE

RATE = 2000
SERVERS, CHANNELS_EACH, PEOPLE_EACH = 100, 5, 20
TURNS = 3


@dataclass
class Listener:
    bot: Process
    channel: Channel
    chatter: Chatter
    seconds: float = 0
    cpu: float = 0

    @property
    def share(self) -> float:
        return self.cpu / self.seconds

    async def listen(self, seconds: float) -> None:
        frames = self.chatter.prepare(RATE, seconds)
        cpu, began = self.bot.cpu, time.monotonic()
        await self.chatter.send(frames, seconds)
        self.seconds += time.monotonic() - began
        await self.bot.until_idle()
        self.cpu += self.bot.cpu - cpu

    async def check(self) -> None:
        """Events come in order, so an answer on the same connection shows that all were read."""
        gateway = self.bot.discord.gateway
        asked = await self.channel.guild.members[0].run(self.channel, "gofish help")
        if not asked.callback or gateway.resumes or gateway.identifies > 1:
            raise InvalidRun("the bot did not take in all of the chat")


async def chat(bench: Bench) -> list[Figure]:
    """The share of a core that 2,000 messages a second take, in channels with no table."""
    async with bench.bot() as bot, bench.release() as release:
        bench.stage("starting the bots")
        new = await _join(bot)
        old = await _join(release) if release else None
        listeners = [new, *([old] if old else [])]
        step = bench.stage("chatting", TURNS)
        async with bench.profiling(bot):
            for _ in range(TURNS):
                for listener in listeners:
                    await listener.listen(bench.size.chat_seconds)
                step()
        for listener in listeners:
            await listener.check()
    heard = new.chatter
    figures = [
        Figure("The bot's share of a core", 100 * new.share, "%", at_most=20),
        Figure("messages a second that it was sent", heard.sent / new.seconds),
        Figure("CPU for each", 10**6 * new.cpu / heard.sent, "µs"),
        Figure("bytes of JSON in each", heard.json_bytes / heard.sent),
        Figure("bytes of each as it was sent", heard.wire_bytes / heard.sent),
    ]
    if old:
        figures += [
            Figure(f"{BASELINE}'s share of a core", 100 * old.share, "%"),
            Figure("messages a second that it asked for", old.chatter.sent / old.seconds),
        ]
    return figures


async def _join(bot: Process) -> Listener:
    channels = []
    for _ in range(SERVERS):
        guild = bot.discord.add_guild()
        channels += [guild.add_channel() for _ in range(CHANNELS_EACH)]
        for number in range(PEOPLE_EACH):
            guild.add_member(f"Talker {number}")
    await bot.start()
    await bot.until_ready()
    return Listener(bot, channels[0], Chatter(bot.discord, channels))
