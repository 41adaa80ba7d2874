"""Checking a channel against the tournaments that were played to their end in it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from storage.model import Closure, TableState, Tournament
from testkit.loopback import Channel, Message
from testkit.referee.reading import is_table_line
from testkit.referee.record import go_fish_deals
from testkit.referee.scores import own_books


def is_board(message: Message) -> bool:
    return message.text.startswith("## 🏆 Go Fish tournament")


def boards(channel: Channel) -> list[Message]:
    return list(filter(is_board, channel.messages))


def champion_posts(channel: Channel) -> list[Message]:
    return [message for message in channel.messages if "Champion:" in message.text]


def table_lines(channel: Channel) -> list[Message]:
    return list(filter(is_table_line, channel.messages))


def faults_of(
    channel: Channel, tournaments: Sequence[Tournament], games: Sequence[TableState]
) -> Iterator[str]:
    heats = [heat for tournament in tournaments for heat in tournament.heats]
    lines = Counter(line.id for line in table_lines(channel))
    if lines != Counter(thread.id for thread in channel.threads):
        yield f"channel {channel.id} does not have one line for each thread"
    threads = Counter(thread.id for thread in channel.threads if not thread.deleted)
    if threads != Counter(heat.thread_id for heat in heats):
        yield f"channel {channel.id} has {len(threads)} threads for {len(heats)} tables"
    if len(boards(channel)) != len(tournaments):
        yield f"channel {channel.id} does not show each tournament once"
    champions = [t.entrants[t.champion].name for t in tournaments if t.champion is not None]
    named = [post.text.split("**")[1] for post in champion_posts(channel)]
    if named != champions:
        yield f"channel {channel.id} names {named} as champions, not {champions}"
    for tournament in tournaments:
        yield from _faults_in_the_record(tournament, games)


def _scores(game: TableState) -> Iterator[tuple[int, bool | None]]:
    """Books, and whether it is a win. One who never asked has to be there when the deal ends.

    Of a table that was ended, only the books are compared.
    """
    for _, played in go_fish_deals([game]):
        if game.closed is not Closure.FINISHED:
            yield from ((own.books, None) for own in own_books(game, played))
            continue
        anyone_asked = any(result.asks for result in played.results)
        for seat, result in zip(game.seats, played.results, strict=True):
            came = result.asks > 0 or (seat.present and anyone_asked)
            yield (
                result.books,
                result.won and came and seat.user_id is not None and not result.kicked,
            )


def _faults_in_the_record(tournament: Tournament, games: Sequence[TableState]) -> Iterator[str]:
    """A night that never started is for ``nights`` to judge."""
    never_started = tournament.closed and tournament.schedule and not tournament.heats
    if tournament.closed not in (Closure.FINISHED, Closure.DESERTED) and not never_started:
        yield f"tournament {tournament.id} did not finish: closed {tournament.closed}"
    played = {game.id: list(_scores(game)) for game in games if game.tournament_id == tournament.id}
    counted = {
        heat.table_id: [(s.books, None if heat.cut_short else s.won) for s in heat.scores]
        for heat in tournament.heats
    }
    if counted != played:
        yield f"tournament {tournament.id} counts {counted}, but its tables have {played}"
