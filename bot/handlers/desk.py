"""The front desk: every interaction comes through here, and every one gets an answer."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress

import discord
from cachetools import FIFOCache
from discord.app_commands import Choice

from bot.clock import Clock
from bot.delivery.reply import DEFER_AFTER
from bot.game.denial import Denied
from bot.handlers.visit import Parts, Rejected, Visit
from bot.rate_limit import RateLimit
from bot.screens.denial import denial
from engine import Refused
from storage.errors import StorageError, Unconfirmed, UnreadableTable

log = logging.getLogger(__name__)

REMEMBERED_INTERACTIONS = 20_000
"""Several minutes' worth at the highest rate. After that, the record stops a repeated ask."""


class Desk:
    def __init__(
        self,
        parts: Parts,
        clock: Clock,
        rate_limit: float,
        prepare: Callable[[int | None], Awaitable[None]],
    ) -> None:
        """``prepare`` is given the server's id before each handler runs."""
        self._parts = parts
        self._prepare = prepare
        self._seen = FIFOCache[int, None](REMEMBERED_INTERACTIONS)
        self._actions = RateLimit(rate_limit, clock)
        self._keystrokes = RateLimit(rate_limit, clock)
        self._in_flight: set[asyncio.Task[object]] = set()
        self._closing = False

    async def serve(
        self, interaction: discord.Interaction, handler: Callable[[Visit], Awaitable[None]]
    ) -> None:
        if interaction.id in self._seen:  # Discord may deliver any event twice.
            return
        self._seen[interaction.id] = None

        async def handle(visit: Visit) -> None:
            await self._prepare(interaction.guild_id)
            await handler(visit)

        with ExitStack() as exits:
            if task := asyncio.current_task():
                self._in_flight.add(task)
                exits.callback(self._in_flight.discard, task)
            visit = Visit(self._parts, interaction, exits)
            async with visit.reply.in_time():
                if self._closing:
                    await visit.say("restarting")
                elif not self._actions.allows(visit.person.id):
                    await visit.say("too-fast")
                else:
                    await _answer(visit, handle)

    async def suggest(
        self,
        interaction: discord.Interaction,
        handler: Callable[[Visit], Awaitable[list[Choice[str]]]],
    ) -> list[Choice[str]]:
        """Suggestions cannot be deferred or refused, so any trouble gives none."""
        if self._closing or not self._keystrokes.allows(interaction.user.id):
            return []
        trouble = (Denied, Rejected, StorageError, UnreadableTable, TimeoutError)
        with ExitStack() as exits, suppress(*trouble):
            async with asyncio.timeout(DEFER_AFTER):
                return await handler(Visit(self._parts, interaction, exits))
        return []

    async def close(self, patience: float) -> None:
        self._closing = True
        if self._in_flight:
            await asyncio.wait(self._in_flight, timeout=patience)


async def _answer(visit: Visit, handler: Callable[[Visit], Awaitable[None]]) -> None:
    try:
        await handler(visit)
    except Denied as denied:
        await visit.reply.send(denial(visit.words, denied))
    except Refused as refusal:
        await visit.reply.send(denial(visit.words, Denied(refusal.reason)))
    except Rejected as rejected:
        await visit.say(rejected.key, **rejected.values)
    except UnreadableTable as error:
        log.error("An interaction was refused: %s", error)
        await visit.say("table-unreadable")
    except Unconfirmed as error:
        log.error("The database did not confirm an interaction (%s)", error)
        await visit.say("storage-unconfirmed")
    except StorageError as error:
        log.error("The database refused an interaction (%s)", error)
        await visit.say("storage-trouble", trouble=error.trouble.value)
    except Exception:
        log.exception("An interaction failed")
        await visit.say("unexpected-error")
