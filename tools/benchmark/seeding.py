"""Clubs, and tables that are already in play when the bot starts."""

import time
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import asdict, replace
from functools import partial
from random import Random

from sqlalchemy import Connection, insert

from bot.games.gofish.play import go_fish
from storage import posts, schema
from storage.db.upgrade import upgrade
from storage.db.urls import sqlite_url
from storage.model import Call, Calls, Post, Preferences, Seat, TableState
from storage.saving import save
from testkit.loopback.components import Kind
from testkit.loopback.messages import V2, Draft
from tools.benchmark.bench import Bench
from tools.benchmark.club import NAMES, Club
from tools.benchmark.database import deal_in, engine_for
from tools.benchmark.games import course_of_a_deal
from tools.benchmark.process import Process
from tools.benchmark.traffic import choose_ahead, each

TABLES_A_SERVER = 10
DIFFERENT_DEALS = 50


def create_clubs(bot: Process, count: int, names: Sequence[str] = NAMES) -> list[Club]:
    discord, clubs = bot.discord, []
    for number in range(count):
        guild = discord.guilds[-1] if number % TABLES_A_SERVER else discord.add_guild()
        dealt = partial(deal_in, bot.database)
        clubs.append(Club(discord, guild.add_channel(), names, dealt, number))
    return clubs


async def choose_calls(bot: Process, clubs: Sequence[Club], calls: Calls) -> None:
    """Store that preference for all of their people, before the bot starts."""
    await upgrade(sqlite_url(bot.database))
    chosen = asdict(Preferences(calls=calls))
    rows = [chosen | {"user_id": person.id} for club in clubs for person in club.people]
    with engine_for(bot.database).begin() as connection:
        connection.execute(insert(schema.preferences), rows)


def just_changed(game: TableState, _number: int = 0) -> TableState:
    now = time.time()
    assert game.wake_at is not None
    wake_at = now + game.wake_at - game.updated_at
    return replace(game, updated_at=now, waiting_since=now, wake_at=wake_at)


async def seed_tables(
    bench: Bench,
    bot: Process,
    count: int,
    set_times: Callable[[TableState, int], TableState] = just_changed,
) -> list[Club]:
    """Give each of that many clubs a stored table, at a random point of its deal."""
    rng = Random(0)
    games = (rng.choice(course_of_a_deal(n % DIFFERENT_DEALS)[1:-1]) for n in range(count))
    return await store_tables(bench, bot, [set_times(game, n) for n, game in enumerate(games)])


async def store_tables(bench: Bench, bot: Process, games: Sequence[TableState]) -> list[Club]:
    """A club for each of the games, which all have the same names in their seats."""
    await upgrade(sqlite_url(bot.database))
    clubs = create_clubs(bot, len(games), [seat.name for seat in games[0].seats])
    rng, step = Random(0), bench.stage("storing tables", len(games))
    with engine_for(bot.database).begin() as connection:
        for club, game in zip(clubs, games, strict=True):
            _seat(connection, club, replace(game, id=rng.getrandbits(60)))
            step()
    choose_ahead(clubs)
    return clubs


async def start_with_tables(
    bench: Bench,
    bot: Process,
    count: int,
    look_at_hands: Callable[[Club], Awaitable[None]],
    calls: Calls | None = None,
) -> list[Club]:
    """Start the bot on tables in play, with each of them and their players in its memory."""
    clubs = await seed_tables(bench, bot, count)
    if calls:
        await choose_calls(bot, clubs, calls)
    bench.stage("starting the bot")
    await bot.start()
    await bot.until_ready()
    step = bench.stage("looking at hands", count)

    async def arrive(club: Club) -> None:
        await look_at_hands(club)
        step()

    await each(clubs, arrive)
    await bot.until_idle()
    return clubs


def played_by(club: Club, game: TableState) -> TableState:
    """The game in the club's channel, with its people in the seats and in every result."""
    ids = {person.name: person.id for person in club.people}

    def taken(seat: Seat) -> Seat:
        return replace(seat, user_id=ids[seat.name])

    deals = tuple(
        replace(played, results=tuple(replace(r, player=taken(r.player)) for r in played.results))
        for played in game.deals
    )
    place = club.channel
    seats = tuple(map(taken, game.seats))
    return replace(game, community_id=place.guild.id, channel_id=place.id, seats=seats, deals=deals)


def _seat(connection: Connection, club: Club, game: TableState) -> None:
    """Store the game as the club's. Its channel tells the last ask, and its call has been made."""
    channel, discord = club.channel, club.channel.guild.discord
    game = played_by(club, game)
    message = channel.post(discord.bot, _last_post(game))
    discord.versions.clear()
    save(connection, None, game)
    post = Post(message.id, game.version - 1, game.version, 1, call=Call(game.version))
    posts.save(connection, game.id, post)
    club.copy = go_fish(game).deals[-1].deal
    club.audience.has_read(message)


def _last_post(game: TableState) -> Draft:
    custom_id = f"gf:table:hand:{game.id}:{game.version}:0"
    button = {"type": Kind.BUTTON, "style": 1, "label": "My hand", "custom_id": custom_id}
    story = {"type": Kind.TEXT, "content": "**Ada** asked **Bram** for sevens. Go fish!"}
    row = {"type": Kind.ROW, "components": [button]}
    return Draft({"flags": V2, "components": [story, row]}, {})
