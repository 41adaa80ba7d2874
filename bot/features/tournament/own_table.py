"""An ordinary table, for those who miss the final or whose night did not take place."""

from contextlib import suppress

from bot.games.gofish.controls import NewThread
from bot.games.gofish.game import GO_FISH
from bot.games.gofish.options import preset_of
from bot.table.context import Context
from bot.table.handlers import opening, seating
from bot.wording import Refusal
from storage import tables
from storage.db.errors import UnreadableTable
from storage.model import MOST_SEATS, TableState, Tournament


async def open_or_join(context: Context, tournament: Tournament) -> None:
    """The first to tap opens a lobby with the tournament's rules. The others join it by tapping."""
    me, options = context.person.id, tournament.options
    if tournament.heat_of(me) and tournament.entrant_of(me) in tournament.playing:
        raise Refusal("own-table.finalist")
    in_thread = NewThread(preset_of(options), turn_time=options.turn_time)
    request = opening.TableRequest(GO_FISH, lambda _: options, 0, in_thread)
    if (here := await context.channel_table()) and _will_do(here, request, me):
        await seating.join(context, await context.visit(here))
        return
    threads = (tournament.guild_id, context.channel_id)
    for table_id in await context.database.read(tables.open_in_threads, *threads):
        with suppress(UnreadableTable):
            if _will_do(table := await context.tables.get(table_id), request, me):
                await context.say("thread-has-room", thread=f"<#{table.channel_id}>")
                return
    await opening.start(context, request)


def _will_do(table: TableState, request: opening.TableRequest, user_id: int) -> bool:
    has_room = len(table.seats) < MOST_SEATS and not table.friend and not table.bars(user_id)
    return table.in_lobby and table.game is request.game and has_room
