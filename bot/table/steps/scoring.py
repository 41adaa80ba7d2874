"""When a deal or a match counts, in any game. The game says what each seat made in a deal."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.table.steps.step import with_deal
from storage.model import Closure, Happening, Result, Table, TableState


def played_out(table: TableState) -> TableState:
    """Score the last deal, and close the table unless its match goes on."""
    played = replace(table.deals[-1], score=table.game.score(table.deals[-1].deal))
    table = with_deal(table, played)
    match, results = table.match_after(played.number), table.game.results(table)
    if table.is_replay:
        results = tuple(replace(result, board=None) for result in results)
    if match and match.winners:
        winners = leaders(_contenders(table, results))
        results = tuple(replace(r, match_won=seat in winners) for seat, r in enumerate(results))
    table = with_deal(table, replace(played, results=results))
    return replace(table, closed=Closure.FINISHED) if match is None or match.winners else table


def as_it_stands(table: TableState) -> TableState:
    """Score a deal between people that is being cut short, if it is decided or was given up.

    An undecided one counts only for those who lead it and those who gave up.
    """
    if not table.deals or table.deals[-1].results or not table.has_rivals:
        return table
    results, decided = table.game.results(table), table.game.is_decided(table)
    if not any(result.won for result in results) or not (decided or _was_given_up(table, results)):
        return table
    results = tuple(
        replace(r, cut_short=True, board=r.board if decided or r.won or r.forfeited else None)
        for r in results
    )
    return with_deal(table, replace(table.deals[-1], results=results))


def concede_match(table: TableState, seat: int) -> TableState:
    """If that seat is behind, the match is a loss for it and a win for whoever leads."""
    scored = [played for played in table.deals if played.results]
    if table.options.play_to is None or not scored:
        return table
    last, loser = scored[-1], table.seats[seat].user_id
    has_played = any(result.player.user_id == loser for result in last.results)
    if not has_played or not (table.has_rivals or table.barred):
        return table
    latest = table.deals[-1].results or table.game.results(table)
    winners, mine = leaders(_contenders(table, latest)), _own_points(table, latest, seat)
    if not winners or mine >= _own_points(table, latest, min(winners)):
        return table
    won = {loser: False}
    for each in winners:  # A computer may lead on the points of someone who was just kicked.
        before = last.results[each].player.user_id
        if winner := latest[each].player.user_id or (before if before in table.barred else None):
            won[winner] = True
    results = tuple(replace(r, match_won=won.get(r.player.user_id)) for r in last.results)
    return with_deal(table, replace(last, results=results))


def leaders(points: Mapping[int, int]) -> set[int]:
    most = max(points.values(), default=0)
    return {seat for seat, count in points.items() if count == most > 0}


def was_kicked(table: Table[object], index: int) -> bool:
    """Someone who had left already was not put out by the kick."""
    presence = (Happening.LEFT, Happening.CAME_BACK, Happening.KICKED)
    notes = [
        n.what
        for n in table.notes
        if n.seat == index and n.what in presence and n.version > table.deals[-1].started
    ]
    return notes[-1:] == [Happening.KICKED] and notes[-2:-1] != [Happening.LEFT]


def _was_given_up(table: TableState, results: Sequence[Result]) -> bool:
    """Leaving counts once all the leader's rivals have, from behind. Others may still catch up."""
    if table.notes_in(table.deals[-1], Happening.GAVE_UP):
        return True
    lead = max(result.points for result in results if result.won)
    rivals = [result for result in results if result.player.user_id and not result.won]
    all_left = all(result.forfeited and result.points < lead for result in rivals)
    return bool(rivals) and all_left and not table.tournament_id


def _contenders(table: TableState, latest: Sequence[Result]) -> dict[int, int]:
    """The seats that can still win the match, each with its holder's own points."""
    gave_up = set[int | None]()
    for note in table.notes:
        if note.what is Happening.GAVE_UP:
            *_, played = (each for each in table.deals if each.started < note.version)
            gave_up.add(table.players_of(played)[note.seat or 0].user_id)
    return {
        seat: _own_points(table, latest, seat)
        for seat, result in enumerate(latest)
        if not result.forfeited and result.player.user_id not in gave_up
    }


def _own_points(table: TableState, latest: Sequence[Result], seat: int) -> int:
    """A person's in the whole match, at any seat. A computer has all of its seat's."""
    holder = latest[seat].player.user_id
    return sum(
        result.points
        for results in (*(played.results for played in table.deals[:-1]), latest)
        for index, result in enumerate(results)
        if (result.player.user_id == holder if holder else index == seat)
    )
