"""Pages that change nothing: help and the rules."""

from bot.controls import RulesMenu
from bot.handlers.visit import Visit
from bot.screens import guide
from bot.screens.guide import Topic
from storage.records import Game, sight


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
