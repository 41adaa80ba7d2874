"""Server settings. Each step checks Manage Server, since admins can let anyone use the command."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import assert_never

from discord import app_commands

from bot.features.admin.screens import Admin, AdminStep, admin_page, confirm_season
from bot.games.gofish.options import checked, edit_for, is_rule
from bot.games.gofish.screens import setup
from bot.table.context import Context
from bot.table.controls import Setting
from bot.table.feature import Feature
from bot.table.handlers.setup import change
from bot.transport import install
from bot.transport.commands import Command
from bot.ui import Screen, button, read_number
from bot.ui.languages import chosen_language
from bot.wording import Refusal, Voice
from engine import Refused
from storage import guilds
from storage.model import Server


@app_commands.default_permissions(manage_guild=True)
@app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
@app_commands.allowed_installs(guilds=True, users=False)
async def settings(context: Context) -> None:
    await step(context, Admin(AdminStep.SHOW))


async def step(context: Context, control: Admin) -> None:
    guild_id = _managed_guild(context)
    server = await context.database.read(guilds.load, guild_id)
    match control.step:
        case AdminStep.SHOW:
            await context.reply.update(admin_page(context.words, server))
        case AdminStep.RULES:
            await context.reply.update(_rules_dialog(context, server))
        case AdminStep.ROLE:
            await _set_role(context)
        case AdminStep.THREADS_ON | AdminStep.THREADS_OFF:
            await _set_threads(context, on=control.step is AdminStep.THREADS_ON)
        case AdminStep.LANGUAGE:
            language = chosen_language(context.words, context.chosen)
            await _save(context, partial(replace, language=language))
        case AdminStep.ASK_FOR_SEASON:
            await context.reply.update(confirm_season(context.words, server.season))
        case AdminStep.NEW_SEASON:
            # The button names the season that it ends, so a double click starts only one.
            start = partial(replace, season=control.season + 1)
            await _save(context, lambda now: start(now) if now.season == control.season else now)
        case _:
            assert_never(control.step)


async def _save(context: Context, edit: Callable[[Server], Server]) -> None:
    server = await context.database.write(guilds.change, context.community_id(), edit)
    context.services.languages.remember(context.community_id(), server.language)
    await context.use_chosen_language()
    await context.reply.update(admin_page(context.words, server))


async def change_default(context: Context, control: Setting) -> None:
    if control.table is not None:
        await change(context, control)
        return
    value = control.value or context.chosen
    guild_id, edit, why = _managed_guild(context), edit_for(control.name, value), None
    if edit is None:
        raise Refusal("unknown-control")
    try:
        server = await context.database.write(
            guilds.change, guild_id, lambda now: replace(now, defaults=checked(edit(now.defaults)))
        )
    except Refused as refusal:
        why = context.words(f"refused-{refusal.reason}")
        server = await context.database.read(guilds.load, guild_id)
    rules = is_rule(control.name)
    await context.reply.update(
        _rules_dialog(context, server) if rules else admin_page(context.words, server)
    )
    if why:
        await context.say("rules-refused", why=why)


async def _set_threads(context: Context, *, on: bool) -> None:
    await _save(context, partial(replace, threads=on))
    if on and not context.location.has_bot:
        await context.say("thread-needs-bot")
    elif on and (missing := context.missing_permissions(install.FOR_THREADS)):
        await context.say("thread-needs-permissions", missing=missing)


async def _set_role(context: Context) -> None:
    role_id, guild = read_number(context.chosen), context.interaction.guild
    if role_id == context.community_id():
        raise Refusal("role-everyone")
    await _save(context, partial(replace, role_id=role_id))
    role = guild.get_role(role_id) if guild and role_id else None
    if role and not role.mentionable and not context.interaction.app_permissions.mention_everyone:
        await context.say("role-not-mentionable", role=role.mention)


def _rules_dialog(context: Context, server: Server) -> Screen:
    done = button(context.words("button-done"), Admin(AdminStep.SHOW))
    return setup.house_rules(Voice(context.words, server.defaults), None).buttons(done)


def _managed_guild(context: Context) -> int:
    guild_id, granted = context.community_id(), context.interaction.permissions
    if not (granted.manage_guild or granted.administrator):
        raise Refusal("needs-manage-server")
    return guild_id


FEATURE = Feature[Context](
    commands=[Command("gofish-admin", settings)], clicks={Admin: step, Setting: change_default}
)
