"""What a hand says while it is not awaited: its plans or, all at once, its sealed ask."""

from typing import cast

from bot.games.gofish.controls import ClearPlans
from bot.games.gofish.screens.asking import Choice, rest_of_the_choice
from bot.games.gofish.screens.seats import called
from bot.table.steps import plans
from bot.ui import Button, Screen, button, small
from bot.wording import Voice
from engine import Ask, View
from storage.model import Plan, Table


def add_waiting(
    screen: Screen, voice: Voice, table: Table[View], choice: Choice, more: Button | None
) -> None:
    played = table.deals[-1]
    view, mine = played.deal, played.plans_of(played.deal.seat)
    assert view.seat is not None
    unfinished = rest_of_the_choice(voice, table, choice)
    if view.is_out(view.seat):
        screen.text(voice("hand-out"))
    elif table.at_once:
        screen.text(unfinished or voice("plan-sealed", **_about(voice, table, mine[0])))
    elif mine:
        asks = [voice("plan-ask", **_about(voice, table, plan)) for plan in mine]
        key = "plan.due" if plans.due(table) else "plan"
        clear = button(voice("button-clear"), ClearPlans(table.id, played.number))
        line = voice(key, asks=voice.words.series(asks))
        line = small(line) if voice.deck == "families" and len(mine) > 1 else line
        if more:  # With a row there anyway, the plans can have the screen's whole width.
            screen.text(line, unfinished).buttons(more, clear)
            return
        screen.beside(line, clear).text(unfinished)
    else:
        waiting = voice("hand-waiting", name=called(voice, table, table.awaited[0]))
        can_plan = view.hand and voice.deck != "creatures"
        screen.text(unfinished or (f"{waiting} {voice('plan-hint')}" if can_plan else waiting))
    screen.buttons(more)


def dropped(voice: Voice, table: Table[View]) -> list[str]:
    """A line for each plan that could not be played."""
    return [
        voice("plan-dropped", why=plan.dropped.value, **_about(voice, table, plan))
        for plan in table.deals[-1].plans
        if plan.dropped
    ]


def _about(voice: Voice, table: Table[View], plan: Plan) -> dict[str, str]:
    ask = cast(Ask, plan.action)
    name = called(voice, table, ask.target)
    return {"name": name, "wanted": voice.wanted(ask), "ranks": voice.kind(ask.rank)}
