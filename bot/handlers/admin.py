"""Server settings. Admins can open the command to anyone, so each step checks the permission."""

from dataclasses import replace
from typing import assert_never

from bot.choices import edit_for, is_rule
from bot.controls import Admin, AdminStep, Setting
from bot.game.lobby import checked
from bot.handlers.visit import Rejected, Visit
from bot.screens import setup
from bot.screens.admin import admin_page, confirm_season
from bot.screens.screen import Screen
from bot.wording.voice import Voice
from engine import Refused
from storage import guilds
from storage.guilds import Server


async def step(visit: Visit, control: Admin, value: str = "") -> None:
    guild_id = _managed_guild(visit)
    server = await visit.database.read(guilds.load, guild_id)
    match control.step:
        case AdminStep.SHOW:
            await visit.reply.update(admin_page(visit.words, server))
        case AdminStep.RULES:
            await visit.reply.update(_rules_dialog(visit, server))
        case AdminStep.ROLE:
            await _set_role(visit, guild_id, value)
        case AdminStep.ASK_FOR_SEASON:
            await visit.reply.update(confirm_season(visit.words, server.season))
        case AdminStep.NEW_SEASON:

            def follow(now: Server) -> Server:  # So that a double click starts one season.
                return replace(now, season=now.season + 1) if now.season == control.season else now

            server = await visit.database.write(guilds.change, guild_id, follow)
            await visit.reply.update(admin_page(visit.words, server))
        case _:
            assert_never(control.step)


async def change_default(visit: Visit, control: Setting, value: str) -> None:
    guild_id, edit, why = _managed_guild(visit), edit_for(control.name, value), None
    if edit is None:
        raise Rejected("unknown-control")
    try:
        server = await visit.database.write(
            guilds.change, guild_id, lambda now: replace(now, defaults=checked(edit(now.defaults)))
        )
    except Refused as refusal:
        why = visit.words(f"denied-{refusal.reason}")
        server = await visit.database.read(guilds.load, guild_id)
    rules = is_rule(control.name)
    await visit.reply.update(
        _rules_dialog(visit, server) if rules else admin_page(visit.words, server)
    )
    if why:
        await visit.say("rules-refused", why=why)


async def _set_role(visit: Visit, guild_id: int, value: str) -> None:
    role_id = int(value) if value.isdecimal() else None
    role = (
        visit.interaction.guild.get_role(role_id) if visit.interaction.guild and role_id else None
    )
    if role_id == guild_id:
        raise Rejected("role-everyone")
    server = await visit.database.write(
        guilds.change, guild_id, lambda now: replace(now, role_id=role_id)
    )
    await visit.reply.update(admin_page(visit.words, server))
    if role and not role.mentionable and not visit.interaction.app_permissions.mention_everyone:
        await visit.say("role-not-mentionable", role=role.mention)


def _rules_dialog(visit: Visit, server: Server) -> Screen:
    return setup.house_rules(Voice(visit.words, server.defaults), None)


def _managed_guild(visit: Visit) -> int:
    guild_id, granted = visit.guild_id(), visit.interaction.permissions
    if not (granted.manage_guild or granted.administrator):
        raise Rejected("needs-manage-server")
    return guild_id
