"""What the host's controls for a lobby do, and reading the time that someone has typed."""

import asyncio
from dataclasses import dataclass
from functools import partial

from discord.app_commands import Choice

from bot.features.tournament import dialogs, pages, typed_time, zones
from bot.features.tournament.controls import NewTime, TournamentSetting
from bot.features.tournament.lookup import named_by, service_of
from bot.features.tournament.steps import entry, nights, setup
from bot.games.gofish.options import edit_for, is_rule
from bot.table.context import Context
from bot.table.screens.setup import LANGUAGE
from bot.transport.command_sync import LONGEST_TEXT
from bot.transport.dispatcher import Choices
from bot.ui import notice
from bot.wording import Refusal, Voice
from engine.refusal import Refused
from storage import time_zones
from storage.model import Tournament


@dataclass(frozen=True, slots=True)
class When:
    starts_at: float
    zone: str | None


async def read_time(context: Context, starts: str, place: str | None, known: str | None) -> When:
    """``known`` is the zone to use if no ``place`` was typed."""
    own, now = context.words.language, context.tables.moment().now
    languages = list(dict.fromkeys((own, "en", *context.words.languages)))
    zone = await asyncio.to_thread(zones.find, place, own) if place else known
    return When(await asyncio.to_thread(typed_time.read, starts, now, zone, languages), zone)


async def server_zone(context: Context) -> str | None:
    return await context.database.read(time_zones.load, context.community_id())


async def remember_zone(context: Context, zone: str | None) -> None:
    """Only a moderator changes a known zone, so that a guest abroad cannot mislead other hosts."""
    if zone and (context.person.moderator or await server_zone(context) is None):
        await context.database.write(time_zones.save, context.community_id(), zone)


async def suggest_zones(context: Context, typed: str) -> Choices:
    known = await server_zone(context)
    found = await asyncio.to_thread(zones.suggest, typed, context.words.language, known)
    return [Choice(name=place.label, value=place.zone) for place in found]


async def show_lobby_page(context: Context, tournament: Tournament) -> None:
    admins = await context.services.languages.of(tournament.guild_id)
    locale = tournament.host_language or admins or tournament.locale
    voice = Voice(context.words, tournament.options)
    await context.reply.update(dialogs.lobby_page(voice, tournament, locale))


async def show_rules(context: Context, tournament: Tournament) -> None:
    voice = Voice(context.words, tournament.options)
    may_change = tournament.in_lobby and entry.is_official(tournament, context.person)
    await context.reply.send(
        dialogs.rules_page(voice, tournament) if may_change else pages.rules_page(voice)
    )


async def change(context: Context, setting: TournamentSetting) -> None:
    tournament, why = await named_by(context, setting.tournament), None
    name, value, person = setting.name, setting.value or context.chosen, context.person
    if name == LANGUAGE and value in context.words.languages:
        step = partial(setup.set_language, person=person, locale=value)
    elif (is_rule(name) or name == "turn_time") and (edit := edit_for(name, value)):
        step = partial(setup.configure, person=person, edit=edit)
    else:
        raise Refusal("unknown-control")
    try:
        tournament = await service_of(context).change(tournament.id, step)
    except Refused as refused:
        why = context.words(f"refused-{refused.reason}")
    # Redraw after a refusal too, or a menu would go on showing the refused choice.
    if is_rule(name):
        voice = Voice(context.words, tournament.options)
        await context.reply.update(dialogs.rules_page(voice, tournament))
    else:
        await show_lobby_page(context, tournament)
    if why:
        await context.say("rules-refused", why=why)


async def ask_for_time(context: Context, tournament: Tournament) -> None:
    entry.require_official_in_lobby(tournament, context.person)
    voice, zone = Voice(context.words, tournament.options), await _zone_of(context, tournament)
    if not await context.reply.show_form(dialogs.time_form(voice, tournament, zone)):
        await context.say("night-form.too-slow")


async def set_time(context: Context, form: NewTime) -> None:
    tournament, typed = await named_by(context, form.tournament), context.typed
    entry.require_official_in_lobby(tournament, context.person)
    if any(len(text) > LONGEST_TEXT for text in typed.values()):
        raise Refusal("too-long", most=LONGEST_TEXT)
    known = await _zone_of(context, tournament)
    when = await read_time(context, typed.get(dialogs.STARTS, ""), typed.get(dialogs.ZONE), known)
    if await service_of(context).in_the_way_of(
        tournament.channel_id, when.starts_at, moving=tournament.id
    ):
        raise Refusal("night-exists")
    step = partial(nights.set_time, person=context.person, starts_at=when.starts_at, zone=when.zone)
    tournament = await service_of(context).change(tournament.id, step)
    if when.zone != known:
        await remember_zone(context, when.zone)
    voice = Voice(context.words, tournament.options)
    await context.reply.update(notice(dialogs.time_set(voice, tournament)))


async def _zone_of(context: Context, tournament: Tournament) -> str | None:
    return (tournament.schedule and tournament.schedule.zone) or await server_zone(context)
