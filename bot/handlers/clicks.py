"""Routes each click by its ``custom_id``, so that every button outlives a restart."""

from typing import assert_never

from bot.controls import (
    Action,
    Admin,
    BoardPage,
    NewPractice,
    Pick,
    Preference,
    Privacy,
    Review,
    ReviewMenu,
    RulesMenu,
    Setting,
    StatsPage,
    TableButton,
    decode,
)
from bot.handlers import admin, asking, opening, pages, personal, review, scores, seating, setup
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
        case Setting(table=int(table_id)):
            await setup.change(
                visit, await visit.table(table_id), control.name, control.value or chosen
            )
        case Setting():
            await admin.change_default(visit, control, control.value or chosen)
        case Admin():
            await admin.step(visit, control, chosen)
        case BoardPage():
            await scores.turn_page(visit, control, chosen)
        case StatsPage():
            await scores.stats(visit, control.user, control.board)
        case Review():
            await review.show(visit, control)
        case ReviewMenu():
            await review.choose(visit, chosen)
        case Preference():
            await personal.set_preference(visit, control)
        case Privacy():
            await personal.privacy(visit, control.step)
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
            await seating.leave_lobby(visit, game)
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
        case Action.GIVE_UP:
            await opening.offer_new_practice(visit, game, "practice-give-up")
        case _:
            assert_never(control.action)
