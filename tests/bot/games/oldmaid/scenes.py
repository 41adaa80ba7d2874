"""Old Maid tables played without Discord or a database."""

from dataclasses import replace
from functools import partial
from random import Random

from bot.games.oldmaid import play
from bot.games.oldmaid.game import OLD_MAID
from bot.games.oldmaid.screens.hand import hand
from bot.table.steps import lobby
from bot.table.steps.play import deal
from bot.table.steps.step import Moment, with_deal
from engine.cards import read_cards
from storage.model import Options, Person, Preferences, view_of
from tests.bot.scenes import FIRST_ID, NAMES, person, sent, step, voice


def opened(players, names=NAMES):
    host, *guests = (Person(FIRST_ID + n, name) for n, name in enumerate(names[:players]))
    place = {"game": OLD_MAID, "community_id": 1, "channel_id": 2, "locale": "en-US"}
    table = lobby.new_table(Moment(0, Random(0)), host, options=Options(turn_time=180), **place)
    for guest in guests:
        table = step(table, partial(lobby.join, person=guest))
    return table


def dealt(players, seed, names=NAMES):
    return step(opened(players, names), deal, Random(seed))


def deal_of(table):
    return table.deals[-1].deal


def changed(table, **parts):
    return with_deal(table, replace(table.deals[-1], deal=replace(deal_of(table), **parts)))


def holding(*hands, queens_down=True, names=NAMES):
    """Ada is to take a card from the last of them."""
    queens = (read_cards("Q♠ Q♥"),) if queens_down else ()
    return changed(
        dealt(len(hands), 1, names),
        dealer=len(hands) - 1,
        hands=tuple(map(read_cards, hands)),
        dealt_pairs=(queens, *[()] * (len(hands) - 1)),
    )


def taken(table, position):
    at, taker = (1, len(table.deals[-1].moves)), person(table, table.turn)
    made = {"position": position, "interaction_id": table.version, "at": at}
    return step(table, partial(play.take, person=taker, **made))


def teased(table, seat, position):
    made = {"position": position, "hand_changed_at": deal_of(table).view(seat).hand_changed_at}
    return step(table, partial(play.tease, person=person(table, seat), **made))


def playing(table, rng):
    """The table now, and after each turn until the game ends."""
    yield table
    while table.turn is not None:
        table = taken(table, rng.choice(deal_of(table).view(table.turn).legal_takes()).position)
        yield table


def hand_of(table, seat, **preferences):
    view, user_id = view_of(table, seat), table.seats[seat].user_id
    return sent(hand(voice(table.options), view, user_id, Preferences(**preferences), None))
