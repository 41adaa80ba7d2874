"""Deals played through the table service, unannounced, for tests about what comes after them."""

import sqlite3
from contextlib import closing
from dataclasses import replace
from functools import partial

from bot.games.gofish.game import GO_FISH
from bot.table.steps import lobby, play
from storage import posts
from storage.model import Options, Person, Seat


async def finished_deal(world, *people, computers=(), channel=None, winner=0, **options):
    """One whole deal, in which seat ``winner`` sees every hand and the others are unlucky."""
    tables = world.bot.tables
    players = [Person(person.id, person.name) for person in people]
    game = lobby.new_table(
        tables.moment(),
        players[0],
        game=GO_FISH,
        community_id=world.guild.id,
        channel_id=(channel or world.channel).id,
        locale="en-US",
        options=Options(**options),
        computers=computers,
    )
    game = replace(game, seats=(*game.seats, *(Seat(p.name, p.id) for p in players[1:])))
    listeners, tables.listeners = tables.listeners, []
    await tables.open(game, lambda _: False)
    await tables.change(game.id, play.deal)
    game = await tables.change(game.id, partial(play_out, winner=winner))
    await tables.close_channel(game.channel_id)
    await world.bot.database.write(posts.finish, game.id)
    tables.listeners = listeners
    return game


def play_out(game, moment, winner, until=lambda deal: False):
    while game.turn is not None and not until(game.deals[-1].deal):
        if not game.waiting_for:
            game = play.computer_moves(game, moment)
            continue
        asker, deal = game.waiting_for[0], game.deals[-1].deal
        seat, legal = game.seats[asker], deal.view(asker).legal_asks()
        catches = [ask for ask in legal if any(map(ask.matches, deal.hands[ask.target]))]
        misses = [ask for ask in legal if ask not in catches]
        ask = moment.rng.choice((catches if asker == winner or not deal.pile else misses) or legal)
        person = Person(seat.user_id, seat.name)
        game = play.move(game, moment, person, ask.seat, ask, moment.rng.getrandbits(60))
    return game


def rows(world, sql):
    with closing(sqlite3.connect(world.bot.database.url.database)) as connection:
        return connection.execute(sql).fetchall()
