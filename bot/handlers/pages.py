"""Pages that change nothing: help, the rules and the leaderboard."""

from bot.controls import RulesMenu
from bot.handlers.visit import Visit
from bot.screens import guide
from bot.screens.guide import Topic
from bot.screens.leaderboard import leaderboard as leaderboard_screen
from storage import leaderboard as queries
from storage.records import Board, Game, sight


async def show_help(visit: Visit) -> None:
    await visit.reply.send(guide.help_page(visit.words))


async def rules(visit: Visit, topic: Topic) -> None:
    await visit.reply.send(guide.rules_page(visit.words, topic))


async def table_rules(visit: Visit, game: Game) -> None:
    await visit.reply.send(guide.rules_page(visit.words, Topic.THIS_TABLE, sight(game)))


async def turn_page(visit: Visit, control: RulesMenu, value: str) -> None:
    table = sight(await visit.table(control.table)) if control.table else None
    topic = Topic(value) if value in tuple(Topic) else Topic.BASICS
    await visit.reply.update(guide.rules_page(visit.words, topic, table))


async def leaderboard(visit: Visit, board: Board | None, number: int = 1) -> None:
    guild_id = visit.guild_id()
    in_use = await visit.database.read(queries.boards_in_use, guild_id)
    shown = board or next(iter(in_use), Board.STANDARD)
    page = await visit.database.read(queries.page, guild_id, shown, number, visit.person.id)
    instead = board is None and shown is not Board.STANDARD
    await visit.reply.update(leaderboard_screen(visit.words, page, in_use, instead=instead))
