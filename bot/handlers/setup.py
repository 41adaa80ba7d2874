"""The host's dialogs in the lobby."""

from collections.abc import Callable
from functools import partial

from bot.choices import edit_for, is_rule
from bot.controls import Action
from bot.game import lobby
from bot.game.denial import Denied, require_lobby
from bot.game.host import as_host
from bot.game.step import Step
from bot.handlers import pages
from bot.handlers.visit import Rejected, Visit
from bot.screens import setup
from bot.screens.denial import denial_text
from bot.screens.screen import Screen
from bot.wording.voice import Voice
from engine import Reason
from engine.computer import Level
from storage.records import Game, Sight, sight

Dialog = Callable[[Voice, Sight], Screen]

_DIALOGS: dict[Action, Dialog] = {
    Action.HOUSE_RULES: setup.house_rules,
    Action.COMPUTERS: setup.computers,
    Action.OPTIONS: setup.options,
}


async def open_dialog(visit: Visit, game: Game, which: Action) -> None:
    """Anyone but the host is shown the table's rules in place of the rules dialog."""
    require_lobby(game)
    if which is Action.HOUSE_RULES and game.seat_of(visit.person.id) != game.host:
        try:
            as_host(game, visit.tables.moment(), visit.person)
        except Denied:
            await pages.table_rules(visit, game)
            return
    game = await visit.tables.change(game.id, partial(as_host, person=visit.person))
    await visit.reply.send(_DIALOGS[which](visit.voice(game), sight(game)))


async def change(visit: Visit, game: Game, name: str, value: str) -> None:
    step, dialog = _step(visit, name, value)
    why = None
    try:
        game = await visit.tables.change(game.id, step)
    except Denied as denied:
        if not isinstance(denied.cause, Reason):
            raise
        why = denial_text(visit.words, denied)  # Drawn again, so that a menu drops the choice.
    await visit.reply.update(dialog(visit.voice(game), sight(game)))
    if why:
        await visit.say("rules-refused", why=why)


def _step(visit: Visit, name: str, value: str) -> tuple[Step, Dialog]:
    person = visit.person
    if name == setup.ADD_COMPUTER and value in tuple(Level):
        return partial(lobby.add_computer, person=person, level=Level(value)), setup.computers
    if name == setup.REMOVE_COMPUTER:
        return partial(lobby.remove_computer, person=person, name=value), setup.computers
    if edit := edit_for(name, value):
        dialog = setup.house_rules if is_rule(name) else setup.options
        return partial(lobby.configure, person=person, edit=edit), dialog
    raise Rejected("unknown-control")
