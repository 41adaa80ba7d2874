"""What ``/gofish tournament`` and a tournament's buttons do."""

from dataclasses import replace
from functools import partial
from typing import assert_never

import discord
from discord import app_commands
from discord.app_commands import Range

from bot.features.tournament import dialogs, own_table, pages, setting_up
from bot.features.tournament.controls import TournamentAction as Action
from bot.features.tournament.controls import TournamentButton
from bot.features.tournament.lookup import named_by, service_of
from bot.features.tournament.ranking import StandingsPage
from bot.features.tournament.runner import TournamentRunner
from bot.features.tournament.steps import entry, heats, latecomers, nights, setup
from bot.features.tournament.steps.rounds import end, next_round, start
from bot.games.gofish.handlers.commands import CLOCKS, PRESETS
from bot.games.gofish.options import with_at_once, with_preset
from bot.table.context import Context
from bot.transport import install
from bot.ui import notice, person_name, read_number
from bot.wording import Refusal, Voice
from bot.wording.voice import clock_time
from engine import Preset
from storage import guilds, tournament_posts
from storage.model import Closure, TableState, Tournament
from storage.tournament_posts import STANDINGS


@app_commands.choices(preset=PRESETS)
@app_commands.choices(turn_time=[each for each in CLOCKS if each.value])
async def open_lobby(
    context: Context,
    preset: str | None = None,
    rounds: Range[int, 1, entry.MOST_ROUNDS] = entry.USUAL_ROUNDS,
    turn_time: int | None = None,
    starts: str | None = None,
    time_zone: str | None = None,
    repeat: bool = False,
) -> None:
    """What is left out comes from the server's defaults."""
    guild_id, service = context.location.server_id, service_of(context)
    if guild_id is None:
        raise Refusal("tournament-needs-a-server")
    if not context.location.has_bot:
        raise Refusal("tournament-needs-the-bot")
    if not context.may_have_threads:
        raise Refusal("tournament-needs-a-channel")
    if repeat and not context.person.moderator:
        raise Refusal("repeat-moderators-only")
    if starts is None and (repeat or time_zone):
        raise Refusal("repeat-needs-a-time")
    if starts is None and (old := await service.in_the_way_of(context.channel_id, None)):
        await show(context, old, context.words("tournament-exists"))
        return
    _require_permissions(context)
    server = await context.database.read(guilds.load, guild_id)
    options = replace(server.defaults, turn_time=turn_time or server.defaults.turn_time)
    wanted = entry.new_tournament(
        context.tables.moment(),
        context.person,
        guild_id=guild_id,
        channel_id=context.channel_id,
        locale=context.channel_locale,
        options=with_preset(options, Preset(preset)) if preset else options,
        rounds=rounds,
    )
    if starts is not None:
        known = await setting_up.server_zone(context)
        when = await setting_up.read_time(context, starts, time_zone, known)
        about = (context.tables.moment(), context.person, when.starts_at, when.zone)
        wanted = nights.set_time(wanted, *about, weekly=repeat)
        if when.zone != known:
            await setting_up.remember_zone(context, when.zone)
    if (tournament := await service.open(wanted)).id != wanted.id:
        key = "night-exists" if wanted.schedule else "tournament-exists"
        await show(context, tournament, context.words(key))
        return
    # Only the first post shows for sure whether the bot may post here.
    await context.wait_for(context.listener(TournamentRunner), tournament.id)
    if (await service.get(tournament.id)).closed is Closure.NEVER_SHOWN:
        await context.say("tournament-closed-never-shown")
    elif tournament.schedule:
        voice = Voice(context.words, tournament.options)
        await context.reply.send(notice(dialogs.time_set(voice, tournament)))
    else:
        await context.say("tournament-opened")


async def click(context: Context, control: TournamentButton) -> None:
    service, person = service_of(context), context.person
    tournament = await named_by(context, control.tournament)
    rename = partial(entry.rename, person=person)
    if rename(tournament, context.tables.moment()) is not tournament:
        tournament = await service.change(tournament.id, rename)
    voice = Voice(context.words, tournament.options)
    match control.action:
        case Action.JOIN | Action.CHECK_IN | Action.TAKE_SEAT:
            await _join(context, tournament, control.action)
        case Action.OWN_TABLE:
            await own_table.open_or_join(context, tournament)
        case Action.ALL_AT_ONCE | Action.TAKE_TURNS:  # The lobby shows the change.
            edit = partial(with_at_once, on=control.action is Action.ALL_AT_ONCE)
            await service.change(tournament.id, partial(setup.configure, person=person, edit=edit))
        case Action.RULES:
            await setting_up.show_rules(context, tournament)
        case Action.SET_TIME:
            await setting_up.ask_for_time(context, tournament)
        case Action.STOP_REPEATING:
            await service.change(tournament.id, partial(nights.stop_repeating, person=person))
            await context.reply.update(notice(voice("night-stopped")))
        case Action.LEAVE:
            await leave(context, tournament)
        case Action.START | Action.NEXT_ROUND:
            await _draw(context, tournament, control)
        case Action.MINE | Action.STANDINGS:
            await _show(context, tournament, with_standings=control.action is Action.STANDINGS)
        case Action.SCORING:
            await context.reply.update(pages.scoring_page(voice, tournament))
        case Action.RESUME:
            entry.require_open(tournament)
            _require_permissions(context)
            await service.resume(tournament.id)
            await context.reply.update(notice(voice("tournament-resumed")))
        case Action.MANAGE:
            entry.require_official(tournament, person)
            if tournament.in_lobby:
                await setting_up.show_lobby_page(context, tournament)
            else:
                await context.reply.update(pages.manage_page(voice, tournament))
        case Action.ASK_TO_END:
            await offer_to_end(context, tournament)
        case Action.END:
            await service.change(tournament.id, partial(end, person=person))
            await context.reply.update(notice(voice("tournament-closed-ended")))
        case Action.ASK_TO_END_TABLE:
            await _offer_to_end_table(context, tournament, read_number(context.chosen))
        case Action.END_TABLE:
            step = partial(heats.cut_short, person=person, table_id=control.argument)
            await service.change(tournament.id, step)
            await context.reply.update(notice(voice("tournament-end.table-done")))
        case Action.KEEP:
            entry.require_open(tournament)
            await context.reply.update(notice(voice("tournament-end.kept")))
        case _:
            assert_never(control.action)


async def show(context: Context, tournament: Tournament, top_line: str | None = None) -> None:
    """Answer a command, and repost the standings if they have been deleted."""
    runner = context.listener(TournamentRunner)
    runner.redraw(tournament.id)
    await context.wait_for(runner, tournament.id)
    await _show(context, await service_of(context).get(tournament.id), top_line)


async def show_standings(context: Context, table: TableState) -> None:
    """Answer the Standings button of a table's result."""
    if table.tournament_id is None:
        raise Refusal("unknown-control")
    tournament = await service_of(context).get(table.tournament_id)
    await _show(context, tournament, with_standings=True)


async def turn_page(context: Context, control: StandingsPage) -> None:
    tournament = await named_by(context, control.tournament)
    voice = Voice(context.words, tournament.options)
    await context.reply.update(
        pages.standings_page(voice, tournament, context.person, control.page)
    )


async def leave(context: Context, tournament: Tournament) -> None:
    if not tournament.closed and tournament.entrant_of(context.person.id) not in tournament.playing:
        await _show(context, tournament)  # It says that they are not in, and has the way to join.
        return
    step = partial(entry.leave, person=context.person)
    await _show(context, await service_of(context).take_out(tournament.id, step))


async def kick(context: Context, tournament: Tournament, player: discord.User) -> None:
    step = partial(entry.kick, person=context.person, user_id=player.id)
    await service_of(context).take_out(tournament.id, step)
    await context.say("tournament-kicked", name=person_name(context.words, player.display_name))


async def offer_to_end(context: Context, tournament: Tournament) -> None:
    end(tournament, context.tables.moment(), context.person)  # It is not saved, and only refuses.
    voice = Voice(context.words, tournament.options)
    await context.reply.update(pages.confirm_end(voice, tournament))


async def _join(context: Context, tournament: Tournament, action: Action) -> None:
    service, words, lines = service_of(context), context.words, []
    schedule = tournament.schedule if tournament.upcoming else None
    if action is Action.CHECK_IN and schedule and not tournament.checking_in:  # It was put off.
        raise Refusal("night-too-early", when=clock_time(schedule.starts_at, far_off=True))
    if seated := await service.seat_latecomer(tournament.id, context.person):
        tournament = seated
        lines.append(words("late-seated"))
    elif latecomers.needs_a_seat_to_join(tournament, context.person.id):
        lines.append(words("late-no-seat"))
    else:
        tournament = await service.join(tournament.id, context.person)
        if action is Action.TAKE_SEAT and not tournament.heat_of(context.person.id):
            lines.append(words("late-no-seat"))
    if (await context.my_preferences()).hidden:
        lines.append(words("tournament-hidden"))
    await _show(context, tournament, "\n".join(lines))


async def _draw(context: Context, tournament: Tournament, control: TournamentButton) -> None:
    """A tap in the channel gets no answer of its own, since every player is then called."""
    step = (
        partial(start, person=context.person)
        if control.action is Action.START
        else partial(next_round, person=context.person, after=control.argument)
    )
    _require_permissions(context)
    tournament = await service_of(context).change(tournament.id, step)
    if not context.reply.tapped_in_public:
        await _show(context, tournament)


async def _offer_to_end_table(
    context: Context, tournament: Tournament, table_id: int | None
) -> None:
    # The step is not saved. It only refuses someone who may not end that table.
    heats.cut_short(tournament, context.tables.moment(), context.person, table_id or 0)
    heat = next(heat for heat in tournament.unfinished if heat.table_id == table_id)
    voice = Voice(context.words, tournament.options)
    await context.reply.update(pages.confirm_end_table(voice, tournament, heat))


async def _show(
    context: Context,
    tournament: Tournament,
    top_line: str | None = None,
    *,
    with_standings: bool = False,
) -> None:
    post = (await context.database.read(tournament_posts.load, tournament.id)).get(STANDINGS)
    voice, post_id = Voice(context.words, tournament.options), post.message_id if post else None
    about = (voice, tournament, context.person, post_id, top_line)
    await context.reply.update(pages.my_page(*about, with_standings=with_standings))


def _require_permissions(context: Context) -> None:
    # In a thread, what Discord says of Send Messages need not hold for the channel.
    to_post = install.TO_POST if context.may_have_threads else ()
    needed = (*to_post, *install.FOR_PICTURES, *install.FOR_THREADS)
    if missing := context.missing_permissions(needed):
        raise Refusal("tournament-needs-permissions", missing=missing)
