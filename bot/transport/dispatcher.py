"""Runs the handler of each interaction, and makes sure that it gets an answer."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Mapping
from contextlib import suppress
from typing import Any, Generic, TypeVar

import discord
from cachetools import FIFOCache
from discord.app_commands import Choice

from bot.runtime.clock import Clock
from bot.runtime.rate_limit import RateLimit
from bot.transport.context import BaseContext
from bot.transport.double_tap import RecentTaps, Tap
from bot.transport.reply import DEFER_AFTER
from bot.ui.controls import Control, decode
from bot.wording import Refusal
from engine.refusal import Refused
from storage.db.errors import StorageError, Unconfirmed, UnreadableTable

log = logging.getLogger(__name__)

REMEMBERED_INTERACTIONS = 20_000
"""How many ids are kept to recognise an event delivered twice: minutes' worth at peak load."""


C = TypeVar("C", bound=BaseContext)
Choices = list[Choice[str]]
Clicks = Mapping[type[Control], Callable[[C, Any], Awaitable[None]]]
"""The handler of each kind of control. It is given the control."""


class Dispatcher(Generic[C]):
    def __init__(
        self,
        new_context: Callable[[discord.Interaction], C],
        clicks: Clicks[C],
        clock: Clock,
        rate_limit: float,
        prepare: Callable[[int | None], Awaitable[None]],
    ) -> None:
        """``prepare`` is given the server's id before each handler runs."""
        self._new_context = new_context
        self._clicks = clicks
        self._prepare = prepare
        self._seen = FIFOCache[int, None](REMEMBERED_INTERACTIONS)
        self._actions = RateLimit(rate_limit, clock)
        self._keystrokes = RateLimit(rate_limit, clock)
        self._taps = RecentTaps()
        self._in_flight: set[asyncio.Task[object]] = set()
        self._closing = self._silent = False

    async def click(self, interaction: discord.Interaction) -> None:
        """Clicks are routed by their ``custom_id``, so that every button outlives a restart."""
        control = decode(str(dict(interaction.data or {}).get("custom_id")), *self._clicks)

        async def handle(context: C) -> None:
            if control is None:
                raise Refusal("unknown-control")
            await self._clicks[type(control)](context, control)

        await self.serve(interaction, handle, control, is_move=bool(control and control.is_move))

    async def serve(
        self,
        interaction: discord.Interaction,
        handler: Callable[[C], Awaitable[None]],
        control: Control | None = None,
        *,
        is_move: bool = False,
    ) -> None:
        if self._silent or interaction.id in self._seen:  # Discord may deliver any event twice.
            return
        self._seen[interaction.id] = None
        context = self._new_context(interaction)
        context.control = control
        with context.exits:
            if task := asyncio.current_task():
                self._in_flight.add(task)
                context.exits.callback(self._in_flight.discard, task)
            async with context.reply.in_time():
                if self._closing or not self._actions.allows(context.person.id):
                    await context.use_chosen_language()
                    await context.say("restarting" if self._closing else "too-fast")
                elif not self._is_second_half_of_a_tap(context):
                    if context.reply.tapped_in_public:
                        # Answered this way, the tap's token can edit the table for 15 minutes.
                        await context.reply.acknowledge()
                    await _answer(context, self._handle(context, handler), is_move=is_move)

    def suggester(
        self, handler: Callable[[C, str], Awaitable[Choices]]
    ) -> Callable[[discord.Interaction, str], Coroutine[None, None, Choices]]:
        async def suggest(interaction: discord.Interaction, typed: str) -> Choices:
            """Suggestions cannot be deferred or refused, so an error gives none."""
            if self._closing or not self._keystrokes.allows(interaction.user.id):
                return []
            with suppress(Refusal, StorageError, UnreadableTable, TimeoutError):
                async with asyncio.timeout(DEFER_AFTER):
                    context = self._new_context(interaction)
                    await context.use_chosen_language()
                    return await handler(context, typed)
            return []

        return suggest

    async def close(self, grace: float) -> None:
        self._closing = True
        if self._in_flight:
            await asyncio.wait(self._in_flight, timeout=grace)

    async def fall_silent(self, grace: float) -> None:
        """Stop even refusing, since a request that outlives the client's session would raise."""
        self._silent = True
        await self.close(grace)

    async def _handle(self, context: C, handler: Callable[[C], Awaitable[None]]) -> None:
        await context.use_chosen_language()
        await self._prepare(context.interaction.guild_id)
        if community_id := context.location.community_id:
            with suppress(StorageError):  # The next interaction tries again.
                await context.services.names.update(community_id, context.person)
        await handler(context)

    def _is_second_half_of_a_tap(self, context: C) -> bool:
        interaction, message = context.interaction, context.interaction.message
        if message is None or {"values", "components"} & dict(interaction.data or {}).keys():
            return False
        tap = Tap(interaction.id, message.id, context.control, not message.flags.ephemeral)
        return self._taps.is_second_half(interaction.user.id, tap)


async def _answer(context: BaseContext, handling: Awaitable[None], *, is_move: bool) -> None:
    try:
        await handling
    except Refusal as refusal:
        await context.refuse(refusal)
    except Refused as refused:
        await context.say(f"refused-{refused.reason}")
    except UnreadableTable as error:
        log.error("An interaction was refused: %s", error)
        await context.refuse(Refusal("table-unreadable"))
    except Unconfirmed as error:
        log.error("The database did not confirm an interaction (%s)", error)
        await context.say("storage-unconfirmed")
    except StorageError as error:
        log.error("The database refused an interaction (%s)", error)
        what = "move" if is_move else "other"
        await context.say("storage-trouble", what=what, trouble=error.trouble.value)
    except Exception:
        log.exception("An interaction failed")
        await context.say("unexpected-error")
