"""What a tournament shows its channel: the lobby, the standings, tables' lines, the champion."""

from collections import Counter
from collections.abc import Collection
from itertools import groupby

from bot.features.tournament import night_screens
from bot.features.tournament.controls import TournamentAction as Action
from bot.features.tournament.parts import control, names_in
from bot.features.tournament.steps import entry, nights, rounds, standings
from bot.features.tournament.steps.pairing import final_size
from bot.games.gofish.screens.house_rules import headline, terms
from bot.ui import GOLD, SEA, Button, PlainText, PublicScreen, mention, small
from bot.wording.voice import Voice, exact_time
from engine import Ending
from storage.model import Heat, Pause, Status, Tournament

FULL_ROWS = 12
"""The rest of the standings run on in small print, with short names, so that sixty fit."""


def board(voice: Voice, tournament: Tournament) -> PublicScreen:
    """The one message that is edited from the lobby to the end."""

    def offer(action: Action, wanted: object = True) -> Button | None:
        number = tournament.round if action is Action.NEXT_ROUND else 0
        return control(voice, tournament, action, number) if wanted else None

    screen = PublicScreen(SEA if tournament.champion is None else GOLD)
    screen.text(voice("tournament-title"), small(f"{headline(voice)} · {terms(voice)}"))
    if tournament.in_lobby:
        screen.text(night_screens.when(voice, tournament))
        screen.text(voice("tournament-pitch", rounds=tournament.rounds))
        night_screens.add_length(screen, voice, tournament)
        screen.rule().text(*_entrants(voice, tournament))
        screen.rule().text(*map(small, scoring(voice)))
        screen.rule().text(small(stage(voice, tournament)))
        screen.buttons(
            offer(Action.CHECK_IN if tournament.checking_in else Action.JOIN),
            offer(Action.LEAVE),
            offer(Action.START, may_start(tournament)),
        )
        return screen.buttons(offer(Action.SCORING), offer(Action.MANAGE))

    if rows := ranking(voice, tournament):
        screen.rule().text(*rows)
    screen.rule().text(stage(voice, tournament))
    if tournament.closed:
        screen.text(*_final_result(voice, tournament))
        return screen.buttons(offer(Action.SCORING, tournament.heats))
    if tournament.between_rounds:
        screen.buttons(offer(Action.JOIN), offer(Action.LEAVE), offer(Action.NEXT_ROUND))
        return screen.buttons(offer(Action.SCORING), offer(Action.MANAGE))
    screen.text(*_tables(voice, tournament, named=not rows or bool(tournament.final)))
    screen.text(held_up := trouble(voice, tournament))
    if _some_miss_the_final(tournament):
        screen.beside(small(voice("own-table")), control(voice, tournament, Action.OWN_TABLE))
    return screen.buttons(
        offer(Action.RESUME, held_up),
        offer(Action.MINE),
        offer(Action.JOIN, not tournament.final),
        offer(Action.SCORING),
        offer(Action.MANAGE),
    )


def may_start(tournament: Tournament) -> bool:
    return tournament.in_lobby and (not tournament.upcoming or nights.is_everyone_here(tournament))


def champion(voice: Voice, tournament: Tournament) -> PublicScreen:
    assert tournament.champion is not None
    name = names_in(voice, tournament).bold(tournament.champion)
    screen = PublicScreen(GOLD).text(
        voice("tournament-champion", name=name),
        voice(f"tournament-won.{_how_won(tournament)}", players=len(tournament.listed)),
        *_final_result(voice, tournament),
    )
    return screen.buttons(control(voice, tournament, Action.STANDINGS))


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


def scoring(voice: Voice) -> list[str]:
    return [
        voice("tournament-scoring", points=standings.FIRST_PLACE),
        voice("tournament-scoring.ties"),
        voice("tournament-scoring.absence"),
    ]


def ranking(voice: Voice, tournament: Tournament) -> list[str]:
    """The lines of the standings. There are none until a table has finished."""
    if not any(heat.scores for heat in tournament.heats):
        return []
    rows, playing = standings.standings(tournament), tournament.playing
    names = names_in(voice, tournament, short=len(rows) > 2 * FULL_ROWS)
    short = names_in(voice, tournament, short=True)

    def marked(name: str, entrant: int) -> str:
        """From the final on, it no longer matters who is out."""
        unmarked = entrant in playing or tournament.closed or tournament.final
        return name if unmarked else voice("tournament-out", name=name)

    lines = [
        voice("tournament-standings.before-final" if tournament.final else "tournament-standings")
    ]
    level_on = Counter(row.points for row in rows)
    for place, row in enumerate(rows[:FULL_ROWS], 1):
        name = marked(names.bold(row.entrant), row.entrant)
        line = voice("tournament-row", place=place, name=name, points=row.points)
        lines.append(f"{line} ({row.weighted_books})" if level_on[row.points] > 1 else line)
    rest = []
    for points, level in groupby(rows[FULL_ROWS:], lambda row: row.points):
        listed = voice.words.series(marked(short.text(row.entrant), row.entrant) for row in level)
        rest.append(voice("tournament-row.level", points=points, names=listed))
    return [*lines, small(" · ".join(rest))] if rest else lines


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


def trouble(voice: Voice, tournament: Tournament) -> str | None:
    """Why a table cannot open or go on, if one cannot."""
    pauses = [tournament.pause, *(heat.pause for heat in tournament.unfinished)]
    why = next((pause for pause in pauses if pause not in (None, Pause.THREAD_GONE)), None)
    return why and voice(f"tournament-pause-{why}")


def _some_miss_the_final(tournament: Tournament) -> bool:
    return tournament.final is not None and len(tournament.listed) > len(tournament.final.players)


def _entrants(voice: Voice, tournament: Tournament) -> list[str]:
    playing, host = tournament.playing, tournament.host
    names = names_in(voice, tournament, short=len(playing) > FULL_ROWS)
    here = tournament.checked_in
    listed = voice.words.series(
        voice("night-here", name=names.text(p)) if p in here else names.text(p) for p in playing
    )
    lines = [
        voice("lobby-players", count=len(playing), most=entry.MOST_PLAYERS),
        small(listed) if len(playing) > FULL_ROWS else listed,
    ]
    if host is not None and tournament.entrants[host].status is not Status.REMOVED:
        lines.append(small(voice("tournament-host", name=names_in(voice, tournament).bold(host))))
    return lines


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


def _final_result(voice: Voice, tournament: Tournament) -> list[str]:
    names = names_in(voice, tournament)
    results = " · ".join(
        voice(
            "tournament-finalist.forfeited" if score.forfeited else "tournament-finalist",
            name=names.bold(entrant),
            books=voice.books(score.books),
        )
        for entrant, score in standings.final_order(tournament)
    )
    lines = [voice("tournament-final-result", results=results)] if results else []
    if results and tournament.final and tournament.final.cut_short:
        lines.append(voice("tournament-final-cut-short"))
    elif results and tournament.options.rules.ending == Ending.FIRST_OUT:
        lines.append(voice("finish-first-out"))
    return list(map(small, lines))


def _how_won(tournament: Tournament) -> str:
    finishes = [score.finish for _, score in standings.contenders(tournament)]
    if tournament.final is None:
        return "no-final"
    if not finishes:
        return "no-finalist"
    if finishes[0] in finishes[1:]:
        return "tie"
    return "as-it-stood" if tournament.final.cut_short else "final"
