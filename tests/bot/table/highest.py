"""A tiny second game, which shows that a table needs nothing of Go Fish.

Everyone picks one or two in secret, all at once, and the highest wins.
"""

from dataclasses import dataclass, replace

from bot.table.context import Context
from bot.table.feature import Feature
from bot.table.game import Game, Told
from bot.table.handlers import opening
from bot.table.screens.hand import without_cards
from bot.table.steps import play
from bot.table.steps.choices import table_edit
from bot.ui.controls import Control, Number
from bot.ui.screen import Screen, button, notice
from storage.model import Result, Seat


@dataclass(frozen=True)
class View:
    seat: int | None
    picks: tuple[int | None, ...]


@dataclass(frozen=True)
class Deal:
    picks: tuple[int | None, ...]

    def view(self, seat):
        return View(seat, self.picks)

    def play(self, pick):
        seat, number = pick
        return Deal((*self.picks[:seat], number, *self.picks[seat + 1 :]))


class Open(Control, code="highest"):
    computers: Number


class Pick(Control, code="number"):
    table: Number
    number: Number


def results(table):
    seats, picks = table.seats, [pick or 0 for pick in table.deals[-1].deal.picks]
    return tuple(
        Result(Seat(seat.name, seat.user_id, seat.level), None, 0, p == max(picks), 0, 0, 0, None)
        for seat, p in zip(seats, picks, strict=True)
    )


def hand(voice, table, user_id, preferences, top_line):
    if screen := without_cards(Screen().text(top_line), voice, table, user_id):
        return screen
    played = table.deals[-1]
    seat = played.deal.seat
    if picked := next((plan.action[1] for plan in played.plans), played.deal.picks[seat]):
        return notice(f"You picked {picked}")
    return notice("Pick").buttons(*(button(str(n), Pick(table.id, n)) for n in (1, 2)))


def add_result(screen, voice, table, played):
    screen.text(" and ".join(r.player.name for r in played.results if r.won) + " won")


HIGHEST = Game(
    name="highest",
    check_options=lambda options: options,
    check_players=lambda options, players: None,
    start=lambda options, players, previous, rng: Deal((None,) * players),
    play=Deal.play,
    awaited=lambda deal: tuple(seat for seat, pick in enumerate(deal.picks) if pick is None),
    at_once=lambda options: True,
    refusal=lambda view, pick: None,
    is_out=lambda deal, seat: False,
    computer_action=lambda level, view, rng: (view.seat, 1),
    score=lambda deal: deal.picks,
    results=results,
    is_decided=lambda table: False,
    deal_columns=lambda deal: {"rules": {}, "dealer": 0, "deck": ""},
    read_deal=lambda row: Deal((None,) * row["players"]),
    action_columns=lambda pick: {"target": 0, "rank": pick[1]},
    read_action=lambda row: (row["seat"], row["rank"]),
    headline=lambda voice: "Highest",
    introduce=lambda screen, voice, table: screen.text("A game of Highest"),
    rules_page=lambda voice, table: notice("The highest number wins"),
    dialog=lambda voice, table, name: notice("Nothing to choose"),
    edit_for=table_edit,
    tell=lambda voice, table, played: (
        lambda turn: [Told(f"Pick {turn[0]} is in" if turn[0] else "Go")]
    ),
    add_table=lambda screen, voice, table: screen.text(str(table.deals[-1].deal.picks)),
    call_news=lambda voice, table: "Pick a number.",
    hand=hand,
    hand_is_slow=lambda options: False,
    add_result=add_result,
    result_buttons=lambda voice, table: [],
    winners_line=lambda voice, table: "Over",
    download=lambda words, rows: {"picked": [row["rank"] for row in rows.asks[1]]},
)


async def open_table(context: Context, tap: Open):
    def choose(options):
        return replace(options, turn_time=60)

    await opening.start(context, opening.TableRequest(HIGHEST, choose, tap.computers, tap))


async def pick(context: Context, tap: Pick):
    table = await context.visit(await context.table(tap.table))
    seat = table.seat_of(context.person.id)
    made = (seat, (seat, tap.number), context.interaction.id)
    await context.show_hand(await context.change(table, play.move, *made))


FEATURE = Feature(clicks={Open: open_table, Pick: pick})
