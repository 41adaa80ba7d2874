"""Joining, dealing, leaving and ending."""

from functools import partial

from discord import ButtonStyle

from bot.controls import Action, TableButton
from bot.game import lobby, play, presence, upkeep
from bot.handlers.visit import Rejected, Visit
from bot.screens.screen import button, notice
from bot.wording.names import mention
from storage.records import Game


async def join(visit: Visit, game: Game) -> None:
    await visit.show_hand(
        await visit.tables.change(game.id, partial(lobby.join, person=visit.person))
    )


async def deal(visit: Visit, game: Game, after: int | None = None) -> None:
    """The click gets no message of its own: hands arrive below the new table."""
    visit.require_permissions()
    if after is None:
        await visit.tables.change(game.id, partial(play.first_deal, person=visit.person))
    else:
        await visit.tables.change(
            game.id, partial(play.next_deal, person=visit.person, after=after)
        )


async def leave(visit: Visit) -> None:
    game = visit.attend(await visit.my_table())
    if game.practice:
        await _confirm_end(visit, game)
    else:
        step = partial(presence.leave, person=visit.person)
        await _left(visit, await visit.tables.change(game.id, step))


async def leave_lobby(visit: Visit, game: Game) -> None:
    step = partial(presence.leave_lobby, person=visit.person)
    await _left(visit, await visit.tables.change(game.id, step))


async def _left(visit: Visit, game: Game) -> None:
    if game.rounds:
        await visit.show_hand(game)
    else:
        await visit.say("left-lobby")
        await visit.clear_hand(game, visit.person.id)


async def kick(visit: Visit, user_id: int) -> None:
    game = await visit.table_here()
    if visit.is_bot(user_id):
        raise Rejected("kicked-computer")
    step = partial(presence.kick, person=visit.person, user_id=user_id)
    game = await visit.tables.change(game.id, step)
    await visit.say("kicked", name=mention(user_id), phase=_phase(game))
    if not game.rounds:
        await visit.clear_hand(game, user_id)


async def come_back(visit: Visit, game: Game) -> None:
    visit.require_permissions()
    step = partial(presence.come_back, person=visit.person)
    await visit.show_hand(await visit.tables.change(game.id, step))


async def take_over(visit: Visit, game: Game, seat: int) -> None:
    step = partial(presence.take_over, person=visit.person, index=seat)
    await visit.tables.change(game.id, step)
    await visit.say("took-over")


async def bring_down(visit: Visit) -> None:
    game = visit.attend(await visit.nearest_table())
    if game.practice:
        await visit.show_hand(game)
        return
    visit.require_permissions()
    await visit.tables.change(game.id, upkeep.bring_down)
    await visit.say("brought-down")


async def offer_to_end(visit: Visit) -> None:
    await _confirm_end(visit, visit.attend(await visit.nearest_table()))


async def _confirm_end(visit: Visit, game: Game) -> None:
    presence.end(game, visit.tables.moment(), visit.person)  # Tried on a copy, to refuse early.
    screen = notice(visit.words("end-confirm", phase=_phase(game))).buttons(
        button(visit.words("button-end"), TableButton(Action.END, game.id), ButtonStyle.danger),
        button(visit.words("button-keep"), TableButton(Action.KEEP, game.id)),
    )
    await visit.reply.send(screen)


async def end(visit: Visit, game: Game) -> None:
    await visit.tables.change(game.id, partial(presence.end, person=visit.person))
    await visit.reply.update(notice(visit.words("end-done", phase=_phase(game))))


async def keep(visit: Visit) -> None:
    await visit.reply.update(notice(visit.words("end-kept")))


def _phase(game: Game) -> str:
    return "practice" if game.practice else "play" if game.rounds else "lobby"
