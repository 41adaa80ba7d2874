"""What a tournament shows its channel: the lobby, the standings, and tables' lines."""

from collections.abc import Collection
from itertools import accumulate

from bot.features.tournament import night_screens, ranking
from bot.features.tournament.controls import TournamentAction as Action
from bot.features.tournament.parts import control, names_in
from bot.features.tournament.steps import entry, nights, rounds
from bot.features.tournament.steps.pairing import final_size
from bot.games.gofish.screens.house_rules import headline, terms
from bot.ui import GOLD, SEA, Button, PlainText, PublicScreen, button, mention, person_name, small
from bot.wording.voice import Voice, exact_time
from storage.model import Heat, Pause, Status, Tournament
from storage.model.nights import FIRST_PLACE

FULL_NAMES = 24
"""With more players than this, the standings have short names."""
ROOM_FOR_NAMES = 64
"""Characters. With more, a lobby with a time and a champion would be taller than a phone."""


def board(voice: Voice, tournament: Tournament, defending: str | None = None) -> PublicScreen:
    """The one message that is edited from the lobby to the end. ``defending`` is a name."""

    def offer(action: Action, wanted: object = True) -> Button | None:
        number = tournament.round if action is Action.NEXT_ROUND else 0
        return control(voice, tournament, action, number) if wanted else None

    screen = PublicScreen(SEA if tournament.champion is None else GOLD)
    screen.text(voice("tournament-title"), small(f"{headline(voice)} · {terms(voice)}"))
    if tournament.in_lobby:
        screen.text(night_screens.when(voice, tournament))
        screen.text(voice("tournament-pitch", rounds=tournament.rounds))
        night_screens.add_length(screen, voice, tournament)
        _add_entrants(screen.rule(), voice, tournament)
        if defending is not None:
            screen.text(voice("night-defending", name=person_name(voice.words, defending)))
        scoring = voice("tournament-scoring", points=FIRST_PLACE)
        has_room = len(_names_that_fit(voice, tournament)) == len(tournament.playing)
        screen.rule().text(small(scoring) if has_room else None, small(stage(voice, tournament)))
        screen.buttons(
            offer(Action.CHECK_IN if tournament.checking_in else Action.JOIN),
            offer(Action.LEAVE),
            offer(Action.START, may_start(tournament)),
        )
        return screen.buttons(offer(Action.SCORING), offer(Action.MANAGE))

    if ranked := ranking.has_begun(tournament):
        names = names_in(voice, tournament, short=len(tournament.listed) > FULL_NAMES)
        ranking.add_leaders(screen.rule(), voice, tournament, names)
    screen.rule().text(stage(voice, tournament))
    if tournament.closed:
        screen.text(*ranking.final_result(voice, tournament, names_in(voice, tournament)))
        return screen.buttons(offer(Action.SCORING, tournament.heats))
    if tournament.between_rounds:
        screen.buttons(offer(Action.JOIN), offer(Action.LEAVE), offer(Action.NEXT_ROUND))
        return screen.buttons(offer(Action.SCORING), offer(Action.MANAGE))
    screen.text(*_tables(voice, tournament, named=not ranked or bool(tournament.final)))
    screen.text(held_up := trouble(voice, tournament))
    return screen.buttons(
        offer(Action.RESUME, held_up),
        offer(Action.MINE),
        offer(Action.OWN_TABLE, _some_miss_the_final(tournament)),
        offer(Action.JOIN, not tournament.final),
        offer(Action.SCORING),
        offer(Action.MANAGE),
    )


def may_start(tournament: Tournament) -> bool:
    return tournament.in_lobby and (not tournament.upcoming or nights.is_everyone_here(tournament))


def table_call(
    voice: Voice, tournament: Tournament, heat: Heat, quiet: Collection[int]
) -> PlainText:
    """The line that a table's thread hangs off. It pings its players, but for the ``quiet``."""
    names = names_in(voice, tournament)
    user_ids = {player: tournament.entrants[player].user_id for player in heat.players}
    called = {p: u for p, u in user_ids.items() if p in tournament.playing and u not in quiet}
    players = (
        mention(called[p], names.bare[p]) if p in called else names.text(p) for p in heat.players
    )

    heading = voice("tournament-call-heading", table=table_name(voice, tournament, heat))
    key = "tournament-call.moved" if heat.thread_id else "tournament-call"
    lines, offer = [heading, voice(key, names=voice.listed(players))], None
    if _some_miss_the_final(tournament):
        lines.append(voice("own-table"))
        offer = control(voice, tournament, Action.OWN_TABLE)
    return PlainText("\n".join(lines), list(called.values()), button=offer)


def table_name(voice: Voice, tournament: Tournament, heat: Heat) -> str:
    if heat is tournament.final:
        return voice("tournament-table.final")
    return voice("tournament-table", round=heat.round, number=heat.number)


def stage(voice: Voice, tournament: Tournament) -> str:
    """What is happening, or what everyone is waiting for."""
    if tournament.champion is not None:
        return voice("tournament-over", name=names_in(voice, tournament).bold(tournament.champion))
    if scheduled := night_screens.stage(voice, tournament):
        return scheduled
    if tournament.closed:
        return voice(f"tournament-closed-{tournament.closed}")
    if tournament.in_lobby:
        return voice(
            "tournament-lobby", lacking=max(0, entry.FEWEST_PLAYERS - len(tournament.playing))
        )
    if tournament.final:
        return voice("tournament-round.final")
    if not tournament.between_rounds:
        return voice("tournament-round", round=tournament.round, rounds=tournament.rounds)
    when = exact_time(tournament.wake_at or 0)
    if not rounds.has_enough_for_a_table(tournament):
        return voice("tournament-break.too-few", when=when)
    if tournament.round < tournament.rounds:
        return voice("tournament-break", round=tournament.round + 1, when=when)
    return voice("tournament-break.final", count=final_size(len(tournament.playing)), when=when)


def signed_up(voice: Voice, tournament: Tournament, *, short: bool = False) -> list[str]:
    """Their names, with a mark for each who has checked in."""
    names, here = names_in(voice, tournament, short=short), tournament.checked_in
    return [
        voice("night-here", name=names.text(player)) if player in here else names.text(player)
        for player in tournament.playing
    ]


def trouble(voice: Voice, tournament: Tournament) -> str | None:
    """Why a table cannot open or go on, if one cannot."""
    pauses = [tournament.pause, *(heat.pause for heat in tournament.unfinished)]
    why = next((pause for pause in pauses if pause not in (None, Pause.THREAD_GONE)), None)
    return why and voice(f"tournament-pause-{why}")


def _some_miss_the_final(tournament: Tournament) -> bool:
    return tournament.final is not None and len(tournament.listed) > len(tournament.final.players)


def _names_that_fit(voice: Voice, tournament: Tournament) -> list[str]:
    """Everyone's in full, or else as many short ones as there is room for."""
    if len(voice.words.series(in_full := signed_up(voice, tournament))) <= ROOM_FOR_NAMES:
        return in_full
    names = signed_up(voice, tournament, short=True)
    used = accumulate(len(f"{name}, ") for name in names)
    return names[: sum(each <= ROOM_FOR_NAMES for each in used)]


def _add_entrants(screen: PublicScreen, voice: Voice, tournament: Tournament) -> None:
    count, host = len(tournament.playing), tournament.host
    heading = voice("lobby-players", count=count, most=entry.MOST_PLAYERS)
    if len(names := _names_that_fit(voice, tournament)) == count:
        screen.text(heading, voice.words.series(names))
    else:
        everyone = button(voice("night-standings.all"), ranking.StandingsPage(tournament.id))
        screen.text(heading).beside(small(voice.words.series([*names, "…"])), everyone)
    if host is not None and tournament.entrants[host].status is not Status.REMOVED:
        name = names_in(voice, tournament, short=True).bold(host)
        screen.text(small(voice("tournament-host", name=name)))


def _tables(voice: Voice, tournament: Tournament, *, named: bool) -> list[str]:
    """Below the standings there is room to say who is at each only in the final."""
    names, lines = names_in(voice, tournament, short=True), []
    for heat in tournament.latest_heats:
        linked = heat.thread_id and heat.pause is not Pause.THREAD_GONE
        table = f"<#{heat.thread_id}>" if linked else table_name(voice, tournament, heat)
        lines.append(voice("tournament-table-row", table=table, state=_state(heat)))
        if named:
            lines.append(small(voice.words.series(map(names.text, heat.players))))
    return lines


def _state(heat: Heat) -> str:
    if heat.scores or heat.cut_short:
        return "ended" if heat.cut_short else "finished"
    return "opening" if heat.needs_thread else "paused" if heat.pause else "playing"
