"""What the channel is told of a night's time and length, its check-in, and its calling off."""

from collections.abc import Collection
from dataclasses import replace

from bot.features.tournament.controls import TournamentAction as Action
from bot.features.tournament.parts import control, names_in
from bot.features.tournament.steps import entry, nights, setup
from bot.table.steps.lifecycle import DAY
from bot.ui import PlainText, Screen, mention, small
from bot.wording.voice import Voice, clock_time
from storage.model import Phase, Schedule, Tournament


def when(voice: Voice, tournament: Tournament) -> str | None:
    if tournament.schedule is None:
        return None
    key = "night-when.weekly" if tournament.weekly else "night-when"
    return voice(key, when=day_and_time(tournament.schedule.starts_at))


def day_and_time(time: float) -> str:
    """Discord shows it with its weekday, in each reader's own time zone."""
    return f"<t:{int(time)}:F>"


def add_length(screen: Screen, voice: Voice, tournament: Tournament) -> None:
    rules = tournament.options.rules
    if (tournament.options.turn_time or 0) >= DAY:
        screen.text(small(voice("night-length.days")))
    elif rules.pass_to_asked or rules.book_turn:  # All at once would drop these rules.
        screen.text(small(voice("night-length.fixed", minutes=setup.minutes(tournament, rules))))
    else:
        turns, once = (
            setup.minutes(tournament, replace(rules, at_once=on)) for on in (False, True)
        )
        other_way = Action.TAKE_TURNS if rules.at_once else Action.ALL_AT_ONCE
        lengths = small(voice("night-length", turns=turns, once=once))
        screen.beside(lengths, control(voice, tournament, other_way))


def stage(voice: Voice, tournament: Tournament) -> str | None:
    """``None`` unless the night is still to come, or did not take place."""
    if (schedule := tournament.schedule) is None:
        return None
    if tournament.called_off:
        return _why_not(voice, schedule)
    if not tournament.upcoming:
        return None
    if schedule.phase is Phase.WAITING:
        return voice("night-stage.waiting")
    if schedule.phase is Phase.CHECK_IN:
        here = len(tournament.checked_in)
        return voice("night-stage.check-in", when=clock_time(schedule.seats_at), count=here)
    return voice("night-stage", when=clock_time(schedule.starts_at, far_off=True))


def my_status(voice: Voice, tournament: Tournament, entrant: int) -> str:
    if not tournament.checking_in:
        return voice("night-me")
    return voice("night-me.here" if entrant in tournament.checked_in else "night-me.not-here")


def check_in_call(voice: Voice, tournament: Tournament, quiet: Collection[int]) -> PlainText:
    """It pings those who have yet to check in, but for the ``quiet``."""
    assert tournament.schedule
    names, here = names_in(voice, tournament, short=True), tournament.checked_in
    asked = {p: tournament.entrants[p].user_id for p in tournament.playing if p not in here}
    called = {player: user_id for player, user_id in asked.items() if user_id not in quiet}
    people = (mention(called[p], names.bare[p]) if p in called else names.text(p) for p in asked)
    line = voice("night-check-in", when=clock_time(tournament.schedule.seats_at))
    check_in = control(voice, tournament, Action.CHECK_IN)
    return PlainText(f"{line}\n{voice.words.series(people)}", [*called.values()], button=check_in)


def called_off(voice: Voice, tournament: Tournament) -> PlainText:
    assert tournament.schedule
    names, lines = names_in(voice, tournament, short=True), [_why_not(voice, tournament.schedule)]
    if tournament.schedule.phase is Phase.TOO_FEW and tournament.checked_in:
        here = voice.listed(map(names.text, tournament.checked_in))
        lines.append(voice("night-off.table", names=here))
    if tournament.schedule.misses >= nights.MOST_MISSES:
        lines.append(voice("night-off.for-good"))
    return PlainText("\n".join(lines), button=control(voice, tournament, Action.OWN_TABLE))


def _why_not(voice: Voice, schedule: Schedule) -> str:
    if schedule.phase is Phase.TOO_FEW:
        return voice("night-off.too-few", fewest=entry.FEWEST_PLAYERS)
    key = "night-off.missed" if schedule.phase is Phase.MISSED else "night-off.crowded-out"
    return voice(key, when=clock_time(schedule.starts_at, far_off=True))
