"""What follows when someone joins a lobby: a deal, or word to a host who is away."""

from dataclasses import replace

from bot.table.steps import lobby, play
from bot.table.steps.lifecycle import DAY
from bot.table.steps.step import Moment
from storage.model import Person, TableState


def arrive(table: TableState, moment: Moment, person: Person, *, host_away: bool) -> TableState:
    """Once the invited friend is in, the join that gives the rules enough players also deals."""
    table = lobby.join(table, moment, person)
    friend_is_in = table.friend and not table.expected_friend
    if friend_is_in and not table.pause and lobby.has_the_right_number(table, len(table.seats)):
        if host_away and not table.unhurried:  # A short clock would cost them the game.
            table = replace(table, options=replace(table.options, turn_time=DAY))
        return play.deal(table, moment)
    if host_away and not table.host_away:
        return replace(table, host_away=True, ping_version=table.version)
    return table
