"""What one person is shown of a tournament: where they stand, the scoring, the host's controls."""

from discord import SelectOption

from bot.features.tournament import night_screens, ranking
from bot.features.tournament.controls import TournamentAction as Action
from bot.features.tournament.controls import TournamentButton
from bot.features.tournament.parts import control, names_in
from bot.features.tournament.screens import (
    may_start,
    signed_up,
    stage,
    table_name,
    trouble,
)
from bot.features.tournament.steps import entry, latecomers
from bot.features.tournament.steps.standings import standings
from bot.games.gofish.screens.house_rules import differences, headline
from bot.ui import Button
from bot.ui.screen import Screen, link, notice, small
from bot.wording import Voice
from storage.model import Heat, Location, Person, Score, Status, Tournament
from storage.model.nights import FIRST_PLACE, points


def my_page(
    voice: Voice,
    tournament: Tournament,
    person: Person,
    standings_id: int | None,
    top_line: str | None = None,
    *,
    with_standings: bool = False,
) -> Screen:
    """``standings_id`` is that of the tournament's message, if there is one to link to."""
    entrant, heat = tournament.entrant_of(person.id), tournament.heat_of(person.id)
    screen = Screen().text(top_line)
    if with_standings and ranking.has_begun(tournament):
        names = names_in(voice, tournament, short=len(tournament.listed) > ranking.ON_ONE_PAGE)
        ranking.add_page(screen, voice, tournament, names, person.id)
        screen.rule()
    screen.text(stage(voice, tournament), _my_place(voice, tournament, entrant))
    if tournament.closed:
        return screen
    held_up = trouble(voice, tournament)
    screen.text(_my_status(voice, tournament, person, heat), held_up)

    playing = entrant in tournament.playing
    may_join = not playing and entry.bar_to_joining(tournament, person.id) is None
    may_sit = not may_join and latecomers.may_sit(tournament, person.id)
    may_check_in = playing and tournament.checking_in and entrant not in tournament.checked_in
    screen.text(small(voice("late-waiting")) if may_sit else None)
    may_leave = playing and (heat is not None or tournament.final is None)
    screen.buttons(_link(voice, tournament, heat, standings_id))
    official = entry.is_official(tournament, person)
    return screen.buttons(
        control(voice, tournament, Action.START) if official and may_start(tournament) else None,
        control(voice, tournament, Action.CHECK_IN) if may_check_in else None,
        control(voice, tournament, Action.TAKE_SEAT) if may_sit else None,
        control(voice, tournament, Action.JOIN) if may_join else None,
        control(voice, tournament, Action.LEAVE) if may_leave else None,
        control(voice, tournament, Action.RESUME) if held_up else None,
        control(voice, tournament, Action.NEXT_ROUND, tournament.round)
        if official and tournament.between_rounds
        else None,
    )


def standings_page(voice: Voice, tournament: Tournament, person: Person, page: int) -> Screen:
    if not ranking.has_begun(tournament):
        names = voice.words.series(signed_up(voice, tournament, short=True))
        return Screen().text(names, stage(voice, tournament))
    screen = Screen()
    ranking.add_page(screen, voice, tournament, names_in(voice, tournament), person.id, page)
    return screen.text(_my_place(voice, tournament, tournament.entrant_of(person.id)))


def scoring_page(voice: Voice, tournament: Tournament) -> Screen:
    screen = Screen().text(voice("tournament-scoring-title", game=headline(voice)))
    screen.text(voice("tournament-scoring", points=FIRST_PLACE))
    for size in (3, 4, 5):
        by_place = map(str, points([Score(books) for books in range(size, 0, -1)]))
        screen.text(voice("night-scoring-table", players=size, points=voice.words.series(by_place)))
    screen.rule().text(
        small(f"{voice('tournament-scoring.ties')} {voice('tournament-scoring.brackets')}"),
        small(voice("tournament-scoring.absence")),
    )
    return screen.buttons(control(voice, tournament, Action.RULES) if differences(voice) else None)


def rules_page(voice: Voice) -> Screen:
    """For those who cannot change them."""
    changed = differences(voice)
    return Screen().text(
        f"**{headline(voice)}**", voice("how-differs") if changed else None, *changed
    )


def manage_page(voice: Voice, tournament: Tournament) -> Screen:
    screen = Screen().text(voice("tournament-manage"), small(voice("tournament-manage.kick")))
    names = names_in(voice, tournament, short=True)
    tables = [
        SelectOption(
            label=table_name(voice, tournament, heat),
            description=voice.words.series(map(names.plain, heat.players)),
            value=str(heat.table_id),
        )
        for heat in tournament.unfinished
    ]
    if tables:
        menu = TournamentButton(Action.ASK_TO_END_TABLE, tournament.id)
        screen.menu(menu, voice(f"tournament-button-{menu.action}"), tables)
    return screen.buttons(
        control(voice, tournament, Action.STOP_REPEATING) if tournament.weekly else None,
        control(voice, tournament, Action.ASK_TO_END),
    )


def confirm_end(voice: Voice, tournament: Tournament) -> Screen:
    question = "tournament-end.lobby" if tournament.in_lobby else "tournament-end"
    screen = notice(voice(question)).text(voice("night-end-weekly") if tournament.weekly else None)
    return screen.buttons(
        control(voice, tournament, Action.END), control(voice, tournament, Action.KEEP)
    )


def confirm_end_table(voice: Voice, tournament: Tournament, heat: Heat) -> Screen:
    question = voice("tournament-end.table", table=table_name(voice, tournament, heat))
    return notice(question).buttons(
        control(voice, tournament, Action.END_TABLE, heat.table_id),
        control(voice, tournament, Action.KEEP),
    )


def _link(
    voice: Voice, tournament: Tournament, heat: Heat | None, standings_id: int | None
) -> Button:
    if heat and not heat.needs_thread and heat.thread_id:
        label, url = (
            voice("tournament-link.table"),
            Location(tournament.guild_id, heat.thread_id).link,
        )
    else:
        channel = Location(tournament.guild_id, tournament.channel_id).link
        label, url = voice("tournament-link"), f"{channel}{standings_id or ''}"
    return link(label, url.rstrip("/"))


def _my_place(voice: Voice, tournament: Tournament, entrant: int | None) -> str | None:
    is_finalist = tournament.final and entrant in tournament.final.players
    if is_finalist or not any(heat.scores and entrant in heat.players for heat in tournament.heats):
        return None
    rows = standings(tournament)
    place, row = next((n, row) for n, row in enumerate(rows, 1) if row.entrant == entrant)
    return voice("tournament-my-place", place=place, count=len(rows), points=row.points)


def _my_status(voice: Voice, tournament: Tournament, person: Person, heat: Heat | None) -> str:
    if (entrant := tournament.entrant_of(person.id)) is None:
        return voice(
            "refused-tournament-barred" if tournament.bars(person.id) else "tournament-me.watching"
        )
    if (status := tournament.entrants[entrant].status) is Status.REMOVED:
        return voice("refused-tournament-barred")
    if status is Status.OUT:
        return voice(
            "tournament-me.out" if entrant in tournament.listed else "tournament-me.watching"
        )
    if tournament.upcoming:
        return night_screens.my_status(voice, tournament, entrant)
    if heat is None and tournament.round < tournament.rounds:
        return voice("tournament-me")
    if heat is None:
        return voice(
            "tournament-me.not-in-final" if tournament.final else "tournament-me.before-final"
        )
    if heat.needs_thread or heat.thread_id is None:
        return voice("tournament-me.opening", table=table_name(voice, tournament, heat))
    return voice("tournament-me.seated", table=f"<#{heat.thread_id}>")
