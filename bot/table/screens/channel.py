"""The public message. It is live while it is a table's latest, then shrinks to its story."""

from dataclasses import dataclass
from itertools import pairwise

from bot.table.controls import Action, TableButton
from bot.table.game import game_of
from bot.table.screens import status
from bot.table.screens.lobby import add_lobby
from bot.table.screens.seats import mentions, namesakes
from bot.table.screens.status import score_sheet, table_button
from bot.table.screens.story import Line, handovers, lines, texts
from bot.table.steps import turn_clock
from bot.ui import Button, Names
from bot.ui.screen import GOLD, SEA, TEXT_LENGTH, PublicScreen, Screen, button, small
from bot.wording.voice import Voice, deadline_time
from storage.model import AnyView, Closure, PlayedDeal, Presence, TableView

PAGE_LENGTH = 3400
"""The most characters of story in one message, which is most of a long deal."""


@dataclass(frozen=True, slots=True)
class Page:
    screen: PublicScreen
    upto: int
    """The last version that it shows. Short of the table's, another page has to follow."""


def page(voice: Voice, table: TableView, since: int) -> Page:
    """The live message, with as much as fits of the story after version ``since``.

    A result ends its page. A page always gets past ``since``, even if one line overfills it.
    """
    following = pairwise(table.deals)
    upto = next((b.started - 1 for a, b in following if a.latest > since), table.version)
    told = [] if table.in_lobby else lines(voice, table, since, upto)
    foot = _foot(voice, table, since, upto)
    room = min(PAGE_LENGTH, TEXT_LENGTH - foot.without_pictures().length)
    if _length(told) > room and told[0].version < told[-1].version:
        upto = _last_that_fits(told)
        told, foot = (
            [line for line in told if line.version <= upto],
            _foot(voice, table, since, upto),
        )
    return Page(foot.text_above(*texts(told, live=foot.accent != GOLD)), upto)


def shrunk(voice: Voice, table: TableView, since: int, upto: int) -> PublicScreen:
    """What stays in the channel: the lines of story, and a result if they lead to one."""
    screen = _story(voice, table, since, upto)
    return screen if screen.items else screen.text(small(voice("table-moved")))


def closed_unseen(voice: Voice, table: TableView, since: int, upto: int) -> PublicScreen:
    """A message of a table that closed while no token could say so, with the way to a new one."""
    why = (
        voice("closed-lost")
        if table.closed is Closure.NEVER_SHOWN
        else status.closure(voice, table)
    )
    screen = _story(voice, table, since, upto).rule().text(why)
    screen.accent = screen.accent or SEA
    return screen.buttons(
        table_button(voice, table, Action.REMATCH),
        *game_of(table).result_buttons(voice, table),
        table_button(voice, table, Action.MENU, upto, since),
    )


def opening(voice: Voice, table: TableView, since: int) -> PublicScreen:
    """A new message for the moment before its story is added."""
    menu = table_button(voice, table, Action.MENU, since, since)
    return PublicScreen().text(small(voice("table-coming"))).buttons(menu)


def blocked(voice: Voice, table: TableView, since: int, upto: int) -> PublicScreen:
    """The last message, with a pause that needs no permission to show: no upload, no new post."""
    screen = PublicScreen().text(*texts(lines(voice, table, since, upto), live=False))
    screen.rule().text(status.pause(voice, table))
    return screen.buttons(table_button(voice, table, Action.BACK, upto))


def _story(voice: Voice, table: TableView, since: int, upto: int) -> PublicScreen:
    told, played = lines(voice, table, since, upto), _ended_between(table, since, upto)
    if played is None:
        return PublicScreen(accent=None).text(*texts(told, live=False))
    screen = PublicScreen(GOLD).text_above(*texts(told, live=False))
    game_of(table).add_result(screen, voice, table, played)
    return screen


def _length(told: list[Line]) -> int:
    return sum(len(small(line.text)) + 1 for line in told)


def _last_that_fits(told: list[Line]) -> int:
    """The latest lines are held back, so that the next page has news above its foot."""
    upto, length = told[0].version, 0
    for line, after in pairwise(told):
        length += _length([line])
        if length <= PAGE_LENGTH and line.version < after.version:
            upto = line.version
    return upto


def _foot(voice: Voice, table: TableView, since: int, upto: int) -> PublicScreen:
    """All of a page that comes after its story."""

    def control(action: Action, argument: int = 0) -> Button:
        return table_button(voice, table, action, upto, argument)

    # Where most players have no commands, Menu takes the place of Rules, and has that too.
    menu = None if table.has_bot else control(Action.MENU, since)
    rules = menu or control(Action.RULES)
    screen = PublicScreen(SEA)
    if played := _ended_between(table, since, upto):
        screen.accent = GOLD
        game_of(table).add_result(screen, voice, table, played)
    if upto < table.version:  # Every page needs a button, by which a lost post is recognised.
        return screen.buttons(rules)
    may_return = any(seat.presence in (Presence.AWAY, Presence.LEFT) for seat in table.seats)
    may_resume = table.pause and any(seat.present for seat in table.seats)
    back = control(Action.BACK) if may_return or may_resume else None

    if table.closed:
        if table.closed is not Closure.FINISHED or not played:
            screen.rule().text(status.closure(voice, table))
        if not played and (match := table.match_after(len(table.deals))) and match.scores:
            screen.text(*score_sheet(voice, Names(voice.words, table.seats), match))
        onwards = Action.STANDINGS if table.tournament_id else Action.REMATCH
        return screen.buttons(control(onwards), *game_of(table).result_buttons(voice, table), menu)
    if table.in_lobby:
        add_lobby(screen, voice, table)
        screen.buttons(control(Action.JOIN), control(Action.LEAVE), control(Action.DEAL))
        return screen.buttons(
            control(Action.HOUSE_RULES), control(Action.COMPUTERS), control(Action.OPTIONS), menu
        )
    if table.between_deals:
        screen.text(*_seat_changes(voice, table))
        screen.text(status.pause(voice, table) or small(_next_deal(voice, table)))
        screen.buttons(
            control(Action.NEXT_DEAL, len(table.deals)),
            *game_of(table).result_buttons(voice, table),
            rules,
            back,
        )
        return screen.buttons(*_vacancies(voice, table, upto))
    screen.mentioned = [table.seats[seat].user_id or 0 for seat in table.waiting_for]
    _add_table(screen, voice, table)
    return screen.buttons(control(Action.HAND), rules, back)


def _ended_between(table: TableView, since: int, upto: int) -> PlayedDeal[AnyView] | None:
    return next((r for r in table.deals if r.score and since < r.latest <= upto), None)


def _add_table(screen: Screen, voice: Voice, table: TableView) -> None:
    screen.text(status.pause(voice, table) or _whose_turn(voice, table))
    if chosen := sorted(table.deals[-1].chosen):
        names = Names(voice.words, table.seats, short=True)
        screen.text(small(voice("turn-chosen", names=voice.words.series(map(names.text, chosen)))))
    game_of(table).add_table(screen, voice, table)
    if alike := namesakes(voice, table):
        screen.text(small(alike))
    if (match := table.match_after(len(table.deals))) and match.scores:
        names = Names(voice.words, table.seats)
        totals = voice.words.series(
            f"{names.bold(s)} {total}" for s, total in enumerate(match.totals)
        )
        screen.text(small(voice("match-so-far", total=match.play_to, totals=totals)))


def _whose_turn(voice: Voice, table: TableView) -> str:
    if not table.waiting_for:
        key = "turn-computer" if table.seats[table.awaited[0]].level else "turn-stand-in"
        return voice(key, name=Names(voice.words, table.seats).bold(table.awaited[0]))
    name, people = mentions(voice, table, table.waiting_for), len(table.waiting_for)
    if (deadline := turn_clock.deadline(table)) is None:
        return voice.addressing(people, "turn", name=name)
    key = "turn-warning" if turn_clock.of(table).warned else "turn-timed"
    return voice.addressing(people, key, name=name, when=deadline_time(voice, deadline))


def _next_deal(voice: Voice, table: TableView) -> str:
    if (deadline := turn_clock.deadline(table)) is None:
        return voice("next-deal")
    return voice("next-deal-timed", when=deadline_time(voice, deadline))


def _seat_changes(voice: Voice, table: TableView) -> list[str]:
    names = Names(voice.words, table.seats, short=True)
    gone = [names.bold(n) for n, seat in enumerate(table.seats) if seat.vacant and not seat.level]
    changes = list(handovers(voice, table.players_of(table.deals[-1]), table.seats))
    return [
        *changes,
        voice("seats-free", names=voice.listed(gone), count=len(gone)) if gone else "",
    ]


def _vacancies(voice: Voice, table: TableView, version: int) -> list[Button]:
    names = Names(voice.words, table.seats)
    return [
        button(
            voice("button-take-over", name=names.plain(index)),
            TableButton(Action.TAKE_OVER, table.id, version, index),
        )
        for index, seat in enumerate(table.seats)
        if seat.vacant
    ]
