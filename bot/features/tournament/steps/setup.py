"""What the host can change in the lobby, and how long the night should then take."""

from dataclasses import replace

from bot.features.tournament.steps import entry, pairing, rounds
from bot.games.gofish import length
from bot.games.gofish.options import checked
from bot.table.steps.choices import OptionsEdit
from bot.table.steps.step import Moment
from bot.wording import Refusal
from engine import Rules
from storage.model import Person, Tournament

SETTLING_IN = 1
"""Minutes in each round for people to find their threads, and for the slowest table to finish."""
ROUNDED_TO = 5


def configure(
    tournament: Tournament, moment: Moment, person: Person, edit: OptionsEdit
) -> Tournament:
    entry.require_official_in_lobby(tournament, person)
    options = checked(edit(tournament.options))
    if options.play_to or not options.turn_time:
        raise Refusal("unknown-control")
    return replace(tournament, options=options)


def set_language(tournament: Tournament, moment: Moment, person: Person, locale: str) -> Tournament:
    entry.require_official_in_lobby(tournament, person)
    return replace(tournament, locale=locale, host_language=locale)


def minutes(tournament: Tournament, rules: Rules) -> int:
    """For people who are paying attention."""
    players = max(len(tournament.playing), entry.FEWEST_PLAYERS)
    sizes = [min(pairing.table_sizes(players))] * tournament.rounds + [pairing.final_size(players)]
    playing = sum(length.minutes(rules, size, 0) + SETTLING_IN for size in sizes)
    total = playing + tournament.rounds * rounds.BREAK / 60
    return ROUNDED_TO * max(1, round(total / ROUNDED_TO))
