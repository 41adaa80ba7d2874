"""Help, and every command as a button, for chats where most players have no slash commands."""

from discord import ButtonStyle, SelectOption

from bot.games.oldmaid.screens.pages import offer_button
from bot.table.controls import Action, TableButton
from bot.table.game import game_of
from bot.table.screens.my_games import MyGames
from bot.table.screens.status import practice_button
from bot.table.screens.way_on import new_table_button
from bot.ui import Button, Control, Names, control_id, person_name
from bot.ui.screen import PublicScreen, Screen, button, link, notice, small
from bot.wording import Voice, Words
from engine import Preset
from storage.model import Board, TableView


class HelpPage(Control, code="help"):
    pass


class ReportProblem(Control, code="report"):
    pass


class NewTable(Control, code="new-table"):
    """It does what ``/gofish start`` does, with at most that option."""

    preset: Preset | None = None


def hello(words: Words) -> PublicScreen:
    return (
        PublicScreen().text(words("hello")).buttons(new_table_button(words), practice_button(words))
    )


def help_page(
    words: Words, server_link: str | None, user_link: str | None, policy: str | None = None
) -> Screen:
    """With no ``policy`` to link to, the privacy page says what is kept."""
    rules = button(words("button-rules"), control_id("rules"))
    links = {"button-add-to-server": server_link, "button-add-to-account": user_link}
    screen = Screen(accent=None)  # In a box, it would not fit a phone.
    screen.text(words("help"), small(words("help.group-chats")) if user_link else None)
    screen.buttons(practice_button(words), rules, offer_button(words))
    screen.buttons(*(link(words(key), url) for key, url in links.items() if url))
    return screen.buttons(
        link(words("button-privacy-policy"), policy)
        if policy
        else button(words("button-privacy"), control_id("privacy", "show")),
        button(words("button-report-problem"), ReportProblem()),
    )


def report_page(words: Words, invite: str | None, owner_id: int, owner_name: str) -> Screen:
    """A mention of the owner would show as an unknown user to most, so it links to them."""
    owner = f"{person_name(words, owner_name)} (<https://discord.com/users/{owner_id}>)"
    return notice(words("report-problem", contact=f"<{invite}>" if invite else owner))


def menu(voice: Voice, table: TableView, user_id: int, *, moderator: bool) -> Screen:
    def at_table(action: Action, style: ButtonStyle = ButtonStyle.secondary) -> Button:
        return button(voice(f"button-{action}"), TableButton(action, table.id), style)

    screen, game = Screen().text(voice("menu-title")), game_of(table)
    screen.buttons(
        button(voice("button-my-games"), MyGames()),
        at_table(Action.RULES),
        button(voice("button-leaderboard"), game.leaderboard) if game.leaderboard else None,
        button(voice("button-stats"), control_id("stats", user_id, Board.STANDARD)),
        button(voice("button-review"), control_id("reviews")) if game.has_reviews else None,
        button(voice("button-preferences"), control_id("preferences")),
        button(voice("button-privacy"), control_id("privacy", "show")),
    )
    screen.buttons(
        practice_button(voice.words, table),
        button(voice("button-puzzle"), control_id("puzzle")),
        offer_button(voice.words),
    )
    if table.closed:
        return screen
    seat = table.seat_of(user_id)
    playing = seat is not None and not table.seats[seat].vacant
    screen.rule().buttons(
        at_table(Action.REPOST),
        at_table(Action.QUIT) if playing else None,
        # Any player may try, since that is how one takes over from an idle host.
        at_table(Action.ASK_TO_END, ButtonStyle.danger) if playing or moderator else None,
    )
    names = Names(voice.words, table.seats)
    others = [
        SelectOption(label=names.plain(index), value=str(other.user_id))
        for index, other in enumerate(table.seats)
        if index != seat and other.user_id and not other.erased and not table.bars(other.user_id)
    ]
    if others and (moderator or (playing and seat == table.host)):
        screen.menu(TableButton(Action.KICK, table.id), voice("button-kick"), others)
    return screen
