"""Kicking a player and ending a game, and the questions that say what either would cost."""

from dataclasses import replace

from discord import ButtonStyle

from bot.table.context import Context
from bot.table.controls import Action, TableButton
from bot.table.screens.status import phase, practice_button
from bot.table.steps import presence
from bot.table.steps.refusal import Cause, TableRefusal
from bot.ui import button, notice, person_name, read_number
from bot.wording import Refusal
from storage.model import Happening, TableState


async def kick(context: Context, table: TableState, user_id: int, name: str) -> None:
    """A kick that would count as giving up is made only by the button that confirms it."""
    if context.is_bot(user_id):
        raise Refusal("kicked-computer")
    words, name = context.words, person_name(context.words, name)
    tried = presence.kick(_draft(table), context.tables.moment(), context.person, user_id)
    if _gave_up(tried) and not context.argument:
        confirm = TableButton(Action.KICK, table.id, argument=user_id)
        await _ask(context, words("kick-gives-up", name=name), "button-remove", confirm)
        return
    table = await context.change(table, presence.kick, user_id)
    answer = context.reply.update if context.argument else context.reply.send
    await answer(notice(words("kicked", name=name, phase=phase(table))))


async def kick_chosen(context: Context, table: TableState) -> None:
    if (user_id := context.argument or read_number(context.chosen)) is None:
        raise Refusal("unknown-control")
    seat = table.seat_of(user_id)
    await kick(context, table, user_id, "" if seat is None else table.seats[seat].name)


async def offer_to_end(context: Context, table: TableState) -> None:
    ended = presence.end(_draft(table), context.tables.moment(), context.person)
    warnings = []
    if table.awaited and ended.deals[-1].results:
        counts = "end-decided" if table.game.is_decided(table) else "end-forfeited"
        warnings.append("end-gives-up" if _gave_up(ended) else counts)
    elif table.awaited and not table.practice:
        warnings.append("closed-unscored")
    if _conceded(ended):
        warnings.append("end-gives-up-match")
    question = [context.words("end-confirm", phase=phase(table)), *map(context.words, warnings)]
    await confirm_end(context, table, " ".join(question), stakes=_stakes(ended))


async def confirm_end(context: Context, table: TableState, question: str, stakes: int = 0) -> None:
    await _ask(context, question, "button-end", TableButton(Action.END, table.id, argument=stakes))


async def end(context: Context, table: TableState) -> None:
    """If more is at stake now than the question said, it is asked again."""
    ended = presence.end(_draft(table), context.tables.moment(), context.person)
    if _stakes(ended) > context.argument:
        await offer_to_end(context, table)
        return
    await context.change(table, presence.end)
    done = notice(context.words("end-done", phase=phase(table)))
    await context.reply.update(
        done.buttons(practice_button(context.words) if table.practice else None)
    )


async def keep(context: Context, table: TableState) -> None:
    if table.closed:
        screen = await context.refusal_screen(TableRefusal(Cause.TABLE_CLOSED, table))
    else:
        screen = notice(context.words("kick-kept" if context.argument else "end-kept"))
    await context.reply.update(screen)


async def _ask(context: Context, question: str, label: str, confirm: TableButton) -> None:
    keep = TableButton(Action.KEEP, confirm.table, argument=int(confirm.action is Action.KICK))
    screen = notice(question).buttons(
        button(context.words(label), confirm, ButtonStyle.danger),
        button(context.words("button-keep"), keep),
    )
    await context.reply.send(screen)


def _draft(table: TableState) -> TableState:
    """For a step that is not saved. It refuses whoever may not take it, and shows what it costs."""
    return replace(table, version=table.version + 1)


def _gave_up(draft: TableState) -> bool:
    return any(n.what is Happening.GAVE_UP and n.version == draft.version for n in draft.notes)


def _conceded(draft: TableState) -> bool:
    return any(r.match_won is False for played in draft.deals[-2:] for r in played.results)


def _stakes(draft: TableState) -> int:
    """How many of these an ending does: score the deal, lose it, and lose the match."""
    scored = any(r.cut_short for played in draft.deals[-1:] for r in played.results)
    return scored + _gave_up(draft) + _conceded(draft)
