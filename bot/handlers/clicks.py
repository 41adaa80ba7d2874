"""Routes each click by its ``custom_id``, so that every button outlives a restart."""

from typing import assert_never

from bot.controls import (
    Action,
    BoardPage,
    NewPractice,
    Pick,
    RulesMenu,
    Setting,
    TableButton,
    decode,
)
from bot.handlers import asking, opening, pages, seating, setup
from bot.handlers.visit import Rejected, Visit


async def click(visit: Visit) -> None:
    data: dict[str, object] = dict(visit.interaction.data or {})
    values = data.get("values")
    chosen = str(values[0]) if isinstance(values, list) and values else ""
    match control := decode(str(data.get("custom_id"))):
        case TableButton():
            await _table_button(visit, control)
        case Pick():
            await asking.pick(visit, control)
        case Setting():
            await setup.change(visit, control, control.value or chosen)
        case BoardPage():
            await pages.leaderboard(visit, control.board, control.page)
        case RulesMenu():
            await pages.turn_page(visit, control, chosen)
        case NewPractice():
            await opening.new_practice(visit, control)
        case None:
            raise Rejected("unknown-control")
        case _:
            assert_never(control)


async def _table_button(visit: Visit, control: TableButton) -> None:
    game = await visit.table(control.table)
    match control.action:
        case Action.JOIN:
            await seating.join(visit, game)
        case Action.LEAVE:
            await seating.leave(visit, game)
        case Action.DEAL:
            await seating.deal(visit, game)
        case Action.NEXT_DEAL:
            await seating.deal(visit, game, after=control.number)
        case Action.HOUSE_RULES | Action.COMPUTERS | Action.OPTIONS:
            await setup.open_dialog(visit, game, control.action)
        case Action.HAND:
            await visit.show_hand(game)
        case Action.RULES:
            await pages.table_rules(visit, game)
        case Action.BACK:
            await seating.come_back(visit, game)
        case Action.TAKE_OVER:
            await seating.take_over(visit, game, control.number)
        case Action.REMATCH:
            await opening.rematch(visit, game)
        case Action.END:
            await seating.end(visit, game)
        case Action.KEEP:
            await seating.keep(visit)
        case _:
            assert_never(control.action)
