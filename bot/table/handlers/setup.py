"""The host's dialogs in the lobby, and the page of a table's rules."""

from bot.table.context import Context
from bot.table.controls import Action, Setting
from bot.table.game import game_of
from bot.table.screens.refusal import refusal_text
from bot.table.screens.setup import ADD_COMPUTER, LANGUAGE, REMOVE_COMPUTER, computers
from bot.table.steps import lobby
from bot.table.steps.host import as_host
from bot.table.steps.refusal import TableRefusal, require_lobby
from bot.ui import Screen
from bot.wording import Refusal
from engine.computer import Level
from engine.refusal import Reason
from storage.model import TableState, view_of


async def show_rules(context: Context, table: TableState) -> None:
    await context.reply.send(game_of(table).rules_page(context.voice(table), view_of(table)))


async def open_dialog(context: Context, table: TableState, which: Action) -> None:
    """Anyone but the host is shown the table's rules in place of the rules dialog."""
    require_lobby(table)
    if which is Action.HOUSE_RULES and table.seat_of(context.person.id) != table.host:
        await show_rules(context, table)
    else:
        await context.reply.send(_dialog(context, await context.change(table, as_host), which))


async def change(context: Context, setting: Setting) -> None:
    table, why = await context.visit(await context.table(setting.table or 0)), None
    try:
        table = await _changed(context, table, setting.name, setting.value or context.chosen)
    except TableRefusal as refusal:
        if not isinstance(refusal.cause, Reason):
            raise
        why = refusal_text(context.words, refusal)
    await context.speak_at(table)
    # Redraw after a refusal too, or a menu would go on showing the refused choice.
    await context.reply.update(_dialog(context, table, setting.name))
    if why:
        await context.say("rules-refused", why=why)


async def _changed(context: Context, table: TableState, name: str, value: str) -> TableState:
    if name == ADD_COMPUTER and value in tuple(Level):
        return await context.change(table, lobby.add_computer, Level(value))
    if name == REMOVE_COMPUTER:
        return await context.change(table, lobby.remove_computer, value)
    if name == LANGUAGE and value in context.words.languages:
        return await context.change(table, lobby.set_language, value)
    if edit := game_of(table).edit_for(name, value):
        return await context.change(table, lobby.configure, edit)
    raise Refusal("unknown-control")


def _dialog(context: Context, table: TableState, name: str) -> Screen:
    if name in (Action.COMPUTERS, ADD_COMPUTER, REMOVE_COMPUTER):
        return computers(context.voice(table), view_of(table))
    return game_of(table).dialog(context.voice(table), view_of(table), name)
