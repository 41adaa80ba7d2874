"""Preferences and privacy."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, suppress
from typing import assert_never

from bot.features.account import screens
from bot.features.account.download import download
from bot.features.account.screens import (
    Alerts,
    CallsMenu,
    LanguageMenu,
    Preference,
    PreferencesPage,
    Privacy,
    PrivacyStep,
)
from bot.table.context import Context
from bot.table.download import id_text, time_text, where
from bot.table.feature import Feature
from bot.table.game import Entry
from bot.transport import contact
from bot.transport.commands import Command
from bot.ui import notice
from bot.ui.languages import chosen_language
from bot.wording import Refusal
from storage import alerts, erasures, schema
from storage.db.errors import StorageError, UnreadableTable
from storage.model import Calls
from storage.people import deleting, rows_of


async def show_preferences(context: Context) -> None:
    here, read = context.location.community_id, context.database.read
    alerted = None if here is None else await read(alerts.is_on, here, context.person.id)
    preferences = await context.my_preferences()
    await context.reply.update(screens.preferences_page(context.words, preferences, alerted))


async def set_alerts(context: Context, control: Alerts) -> None:
    await context.database.write(
        alerts.switch, context.community_id(), context.person.id, context.channel_id, control.on
    )
    if control.in_preferences:
        await show_preferences(context)
    else:
        await context.reply.update(screens.alerts_changed(context.words, on=control.on))


async def set_calls(context: Context, _: CallsMenu) -> None:
    if context.chosen not in tuple(Calls):
        raise Refusal("unknown-control")
    await context.preferences.set(context.person.id, "calls", Calls(context.chosen))
    await show_preferences(context)


async def set_language(context: Context, _: LanguageMenu) -> None:
    language = chosen_language(context.words, context.chosen)
    await context.preferences.set(context.person.id, "language", language)
    await context.use_chosen_language()
    await show_preferences(context)
    await _redraw_hand(context)


async def set_preference(context: Context, control: Preference) -> None:
    if control.name not in (*screens.SWITCHES, screens.HIDDEN):
        raise Refusal("unknown-control")
    await context.preferences.set(context.person.id, control.name, control.on)
    if control.name == screens.HIDDEN:
        await context.services.board_news.tell(context.person.id)
        await show_privacy(context)
    else:
        await show_preferences(context)
    await _redraw_hand(context)


async def show_privacy(context: Context) -> None:
    preferences = await context.my_preferences()
    policy = contact.privacy_policy(context.interaction.client)
    await context.reply.update(screens.privacy_page(context.words, preferences, policy))


async def privacy(context: Context, control: Privacy) -> None:
    match control.step:
        case PrivacyStep.SHOW:
            await show_privacy(context)
        case PrivacyStep.DOWNLOAD:
            await download(context)
        case PrivacyStep.ASK_TO_ERASE:
            await context.reply.update(screens.confirm_erasure(context.words))
        case PrivacyStep.ERASE:
            await _erase(context)
            await context.reply.update(notice(context.words("erase-done")))
        case _:
            assert_never(control.step)


async def _redraw_hand(context: Context) -> None:
    with suppress(StorageError, UnreadableTable):  # The preference is saved either way.
        table = await context.my_table()
        if table and (session := context.parts.sessions.find(table, context.person.id)):
            session.redraw()
            context.parts.hands.follow(table)


async def _erase(context: Context) -> None:
    erasures = [erasure for feature in context.parts.features for erasure in feature.erase]
    async with AsyncExitStack() as listeners:
        for listener in context.parts.listeners:
            await listeners.enter_async_context(listener.erasing(context.person))
        await context.tables.erase(context.person, erasures)
    context.preferences.reset(context.person.id)
    context.services.names.forget(context.person.id)


async def _entries(context: Context) -> AsyncIterator[tuple[str, Entry]]:
    read, me = context.database.read, context.person.id
    for row in await read(rows_of, schema.preferences, me):
        yield "preferences", {name: value for name, value in row.items() if name != "user_id"}
    for row in await read(rows_of, schema.alerts, me):
        told = time_text(row["told_at"]) if row["told_at"] else None
        asked = {"asked_in_channel_id": id_text(row["channel_id"]), "last_told": told}
        yield "told_when_a_table_opens", {**where(row["guild_id"]), **asked}


FEATURE = Feature[Context](
    commands=[
        Command("gofish preferences", show_preferences),
        Command("gofish privacy", show_privacy),
    ],
    clicks={
        PreferencesPage: lambda context, _: show_preferences(context),
        Preference: set_preference,
        Alerts: set_alerts,
        CallsMenu: set_calls,
        LanguageMenu: set_language,
        Privacy: privacy,
    },
    download=_entries,
    erase=[deleting(schema.preferences), deleting(schema.alerts), erasures.record],
)
