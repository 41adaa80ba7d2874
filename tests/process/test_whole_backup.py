"""``gofish backup``, ``restore`` and ``copy-db`` carry every column of every table.

The rows are made from the schema, so a later format's records are covered as soon as they exist.
"""

from contextlib import aclosing
from datetime import date
from zlib import crc32

import pytest
from sqlalchemy import JSON, BigInteger, Boolean, Date, Double, Integer, Text, insert

from storage.db.database import Database
from storage.db.upgrade import upgrade
from storage.db.urls import sqlite_url
from storage.schema import metadata, posts
from tests.process.commands import gofish
from tests.storage.db.test_transfer import rows_of

VALUES = {
    BigInteger: lambda number: 2**62 + number,
    Integer: lambda number: number,
    Double: lambda number: 1_800_000_000 + number / 7,
    Boolean: lambda number: bool(number % 2),
    Text: lambda number: f"Bräm 🐟 {number}",
    Date: lambda number: date.fromordinal(700_000 + number % 100_000),
    JSON: lambda number: {"🐟": [number, None]},
}


def value(column, row):
    """Each column has its own, unless it refers to another."""
    for key in column.foreign_keys:
        return value(key.column, row)
    return VALUES[type(column.type)](crc32(str(column).encode()) % 2**30 + row)


def fill(connection, tables):
    for table in tables:
        rows = [{column.name: value(column, row) for column in table.c} for row in range(2)]
        connection.execute(insert(table), rows)


async def filled(url, tables):
    await upgrade(url)
    async with aclosing(Database(url)) as database:
        await database.write(fill, tables)
    rows = await rows_of(url)
    assert all(rows[table.name] for table in tables)
    return rows


async def run(bot, url, *arguments):
    bot.env["GOFISH_DATABASE_URL"] = url.render_as_string(hide_password=False)
    status, said = await gofish(bot, *arguments)
    assert status == 0, said


@pytest.fixture(params=["sqlite", "postgres"])
def url(request, bot):
    if request.param == "postgres":
        return request.getfixturevalue("postgres")
    return sqlite_url(bot.database)


async def test_a_backup_of_either_database_restores_every_record(bot, url):
    # A restore has each table with a post shown anew, which changes the rows of both.
    before = await filled(url, [table for table in metadata.sorted_tables if table is not posts])
    await run(bot, url, "backup", "backup.db")
    async with aclosing(Database(url)) as database:
        await database.write(empty)
    await run(bot, url, "restore", "backup.db", "--force")
    assert await rows_of(url) == before


def empty(connection):
    for table in reversed(metadata.sorted_tables):
        connection.execute(table.delete())


async def test_a_move_to_postgresql_carries_every_record(bot, postgres):
    source = sqlite_url(bot.database)
    before = await filled(source, metadata.sorted_tables)
    await run(bot, source, "copy-db", postgres.render_as_string(hide_password=False))
    assert await rows_of(postgres) == before
