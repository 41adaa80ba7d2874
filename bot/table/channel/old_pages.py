"""Puts right a message that still looks live, with the token of a tap on it."""

import logging
from collections.abc import Iterable

import discord

from bot.table.controls import Action, TableButton
from bot.table.screens import channel
from bot.transport.components import controls_in
from bot.transport.errors import SEND_ERRORS, describe
from bot.transport.reply import Reply
from bot.transport.tokens import PublicMessage
from bot.ui import PublicScreen
from bot.wording import Voice
from storage.model import Closure, TableView

log = logging.getLogger(__name__)

Buttons = dict[Action, TableButton]


async def shrink(voice: Voice, table: TableView, message: PublicMessage, reply: Reply) -> None:
    """Shrink a message that no token reached when it was replaced."""
    if not _needs_shrinking(_buttons_of(table, reply.tapped_components)):
        return
    try:
        # It may have been edited since the tap, and tell more of the story than the tap says.
        current = await reply.interaction.original_response()
        if _needs_shrinking(buttons := _buttons_of(table, current.components)):
            await message.edit(_shrunk(voice, table, buttons), {})
    except SEND_ERRORS as error:
        log.info("An old message of table %d was not shrunk: %s", table.id, describe(error))


async def retire(voice: Voice, table: TableView, message: PublicMessage, reply: Reply) -> None:
    """Say on a message that its table has closed.

    With the table's ``Post`` gone, nothing says which part of the story it told, so it tells none.
    """
    buttons = _buttons_of(table, reply.tapped_components)
    if not buttons or Action.REMATCH in buttons or Action.STANDINGS in buttons:
        return
    try:
        await message.edit(channel.page(voice, table, table.version).screen, {})
    except SEND_ERRORS as error:
        log.info("An old message of table %d was not closed: %s", table.id, describe(error))


def _needs_shrinking(buttons: Buttons) -> bool:
    is_only_a_call = buttons.keys() == {Action.HAND}
    return is_only_a_call or (Action.MENU in buttons and Action.REMATCH not in buttons)


def _shrunk(voice: Voice, table: TableView, buttons: Buttons) -> PublicScreen:
    """Its Menu says which part of the story it tells."""
    if (menu := buttons.get(Action.MENU)) is None:  # It is a call that never became the table.
        return channel.shrunk(voice, table, 0, 0)
    unseen = table.closed in (Closure.EXPIRED, Closure.NEVER_SHOWN)
    draw = channel.closed_unseen if unseen else channel.shrunk
    return draw(voice, table, menu.argument, menu.version)


def _buttons_of(table: TableView, components: Iterable[discord.Component]) -> Buttons:
    """A forged tap can name one table and come from the message of another."""
    buttons = controls_in(components, TableButton)
    return {each.action: each for each in buttons if each.table == table.id}
