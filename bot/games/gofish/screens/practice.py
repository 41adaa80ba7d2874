"""What is special to a practice game's hand: its title, and its result with the ways on."""

from functools import partial
from itertools import pairwise

from discord import ButtonStyle

from bot.art import result_picture
from bot.games.gofish.highlights import Feat, highlights
from bot.games.gofish.options import preset_of
from bot.games.gofish.screens import seats
from bot.games.gofish.screens.house_rules import headline
from bot.games.gofish.screens.result import add_result, deal_winners, result_buttons
from bot.ui import Names, Screen, button, control_id, small
from bot.wording import Voice
from engine import Preset, View
from engine.computer import Level
from storage.model import Table

WINS_TO_MOVE_UP = 2
_NEXT_LEVEL = dict(pairwise(Level))
_MARKS = {Feat.RUN: "✅", Feat.LUCKY_DRAWS: "🍀"}
"""The highlights that can be told without words, by repeating a mark."""


def title(voice: Voice, table: Table[View]) -> str | None:
    """A new game states its goal until the player's first ask."""
    if table.is_replay:
        return small(voice("replay-title"))
    if not table.practice or not all(move.by_computer for move in table.deals[-1].moves):
        return None
    if voice.deck == "creatures":
        return voice("practice-goal.pictures")
    level = voice(f"level-{table.seats[-1].level}")
    return f"{voice('practice-title', game=headline(voice), level=level)}\n{voice('practice-goal')}"


def add_ending(screen: Screen, voice: Voice, table: Table[View]) -> Screen:
    pictures, played = voice.deck == "creatures", table.deals[-1]
    if pictures:
        _add_result_in_pictures(screen, voice, table)
    else:
        add_result(screen, voice, table, played)

    level, *rest = same_again(table)
    label, control = voice("button-play-again"), control_id("practice", level, *rest)
    if table.copied_asks is not None:
        screen.text(small(voice("replay-unscored")))
        label = voice("button-try-again")
        # All at once, quicker players' asks come between the copied ones and the player's first.
        askers = [move.seat for move in played.moves]
        control = control_id("replay", table.id, 1, askers.index(0, table.copied_asks) + 1, None)
    ways_on = [button(label, control, ButtonStyle.primary, emoji="🔁" if pictures else None)]

    wins, won = table.earlier_wins + 1, played.results[0].won and not table.is_replay
    if won and wins >= WINS_TO_MOVE_UP and (harder := _NEXT_LEVEL.get(level)):
        if not pictures:
            screen.text(voice("practice-wins", count=wins, level=voice(f"level-{level}")))
        label = voice("button-next-level", level=voice(f"level-{harder}"))
        control = control_id("practice", harder, *rest)
        ways_on.append(button(label, control, ButtonStyle.success, emoji="💪"))
    return screen.buttons(*ways_on, *result_buttons(voice, table))


def same_again(table: Table[View]) -> tuple[Level, Preset, int, int]:
    """The fields of the control that deals another practice game like this one."""
    level, preset = table.seats[-1].level, preset_of(table.options)
    return level or Level.REGULAR, preset or Preset.STANDARD, table.id, len(table.seats) - 1


def _add_result_in_pictures(screen: Screen, voice: Voice, table: Table[View]) -> None:
    """For a player who may not read yet, and knows the computers by their tokens."""
    played, names = table.deals[-1], Names(voice.words, table.seats)
    view = played.deal

    def who(seat: int) -> str:
        return voice("practice-you") if seat == view.seat else seats.token(voice, seat) or ""

    mine = view.seat in seats.winners_of(table, played)
    outcome = voice("practice-you-win") if mine else deal_winners(voice, table, played, who)
    screen.text(f"## {outcome}")
    art = seats.seat_art(voice, table, played)
    draw = partial(result_picture, art, view.rules.book_size, seats.card_words(voice))
    books = list(enumerate(map(len, view.books)))
    alt = " · ".join(f"{names.plain(seat)} {voice.books(count)}" for seat, count in books)
    # The picture has names, so the tokens' scores are given below it.
    screen.picture("result", draw, alt).text(" · ".join(f"{who(seat)} {n}" for seat, n in books))
    if best := next((each for each in highlights(played) if each.feat in _MARKS), None):
        screen.text(f"{who(best.seat)} {_MARKS[best.feat] * best.figure}")
