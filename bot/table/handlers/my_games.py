"""The ``games`` command: all that a person is playing, in every server and chat."""

from asyncio import to_thread
from collections.abc import Iterator, Sequence

from bot.table.context import Context
from bot.table.listing import Listing
from bot.table.screens import my_games as screens
from bot.ui.names import as_text, tidy
from storage import my_games
from storage.model import Pause, TableState, view_of
from storage.my_games import StoredTable


async def show(context: Context, page: int = 0) -> None:
    if listings := await gather(context):
        screen = screens.games_page(context.words, listings, page)
    else:
        may_open = context.location.community_id is not None
        screen = screens.no_games(context.words, may_open_a_table=may_open)
    await context.reply.update(screen)


async def gather(context: Context) -> list[Listing]:
    by_id: dict[int, Listing] = {}
    for listed in filter(None, (feature.listings for feature in context.parts.features)):
        for listing in await listed(context):
            by_id.setdefault(listing.id, listing)
    return list(by_id.values())


async def tables(context: Context) -> list[Listing]:
    """They are read past ``TableService``, whose cache is only for this process's own tables."""
    stored = await context.database.read(my_games.open_tables, context.person.id)
    replayed = await to_thread(lambda: [each.replay(context.parts.games) for each in stored])
    return list(_listings(context, stored, replayed))


def _listings(
    context: Context, stored: Sequence[StoredTable], replayed: Sequence[TableState | None]
) -> Iterator[Listing]:
    me = context.person.id
    for rows, table in zip(stored, replayed, strict=True):
        if table is None:
            if rows.location.channel_id:  # A damaged practice game makes way for the next one.
                place = (rows.tournament_id or rows.id, rows.location, rows.message_id)
                yield screens.damaged_listing(context.words, *place)
            continue
        voice, view = context.voice(table), view_of(table, table.seat_of(me))
        if table.practice:
            yield screens.practice_listing(voice, view, _elsewhere(context, table.community_id))
        elif table.pause is not Pause.THREAD_GONE:  # There would be nothing to link to.
            yield screens.table_listing(voice, view, me, rows.message_id)


def _elsewhere(context: Context, server_id: int | None) -> str | None:
    """Where a practice game can be resumed, unless that is here."""
    if server_id == context.interaction.guild_id:
        return None
    if server_id is None:
        return context.words("games-practice.in-private")
    if server := context.interaction.client.get_guild(server_id):
        return context.words("games-practice.in-server", server=as_text(tidy(server.name)))
    return context.words("games-practice.in-another")
