"""Keeps the defending champion in a lobby true, since a lobby can stay up for weeks."""

from collections.abc import Callable

from bot.transport.services import Services
from storage import nights


def follow(services: Services, redraw: Callable[[int], None]) -> None:
    async def redraw_lobbies(user_id: int) -> None:
        for lobby_id in await services.database.read(nights.lobbies_where_won, user_id):
            redraw(lobby_id)

    services.board_news.listeners.append(redraw_lobbies)
