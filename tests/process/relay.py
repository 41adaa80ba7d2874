"""A connection to PostgreSQL that can break at the worst moment."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from sqlalchemy import URL


class Relay:
    def __init__(self, server: URL) -> None:
        self.lose_commit_of: bytes | None = None
        """Once, the commit that follows this statement is passed on, and its answer is not."""
        self._server = server

    @asynccontextmanager
    async def listening(self) -> AsyncIterator[URL]:
        async with await asyncio.start_server(self._serve, "127.0.0.1") as listener:
            port = listener.sockets[0].getsockname()[1]
            yield self._server.set(host="127.0.0.1", port=port).difference_update_query(["host"])

    async def _connect(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        port = self._server.port or 5432
        if folder := self._server.query.get("host"):
            return await asyncio.open_unix_connection(f"{folder}/.s.PGSQL.{port}")
        return await asyncio.open_connection(self._server.host, port)

    async def _serve(self, from_bot: asyncio.StreamReader, to_bot: asyncio.StreamWriter) -> None:
        from_server, to_server = await self._connect()
        sent, losing = bytearray(), False

        async def requests() -> None:
            nonlocal losing
            while data := await from_bot.read(2**16):
                sent.extend(data)
                if self.lose_commit_of and self.lose_commit_of in sent and b"COMMIT;" in data:
                    self.lose_commit_of, losing = None, True
                to_server.write(data)
            to_server.close()

        async def answers() -> None:
            while (data := await from_server.read(2**16)) and not losing:
                to_bot.write(data)
            to_bot.close()

        with suppress(ConnectionError):
            await asyncio.gather(requests(), answers())
        to_bot.close()
        to_server.close()
