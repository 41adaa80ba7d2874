"""How a deal ended, and the score sheet of a match."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

from bot.art import result_picture
from bot.games.gofish.controls import Details
from bot.games.gofish.highlights import Highlight, highlights
from bot.games.gofish.screens import seats
from bot.table.screens.status import score_sheet
from bot.ui import Button, Names, Screen, button, control_id, small
from bot.wording import Voice
from engine import Match, View
from engine.events import Ended, Finish
from storage.model import Happening, PlayedDeal, Table
from storage.model.nights import points, scores_at


def add_result(screen: Screen, voice: Voice, table: Table[View], played: PlayedDeal[View]) -> None:
    """The winner, the picture and one line. The rest is left to ``details``."""
    view, players = played.deal, table.players_of(played)
    names, match = Names(voice.words, players), table.match_after(played.number)
    ended = view.events[-1]
    assert isinstance(ended, Ended)

    screen.text(
        f"### {deal_winners(voice, table, played, names.bold)}",
        None if ended.finish is Finish.ALL_BOOKS else voice(f"finish-{ended.finish}"),
    )
    art = seats.seat_art(voice, table, played)
    draw = partial(result_picture, art, view.rules.book_size, seats.card_words(voice))
    alt = [
        deal_winners(voice, table, played, names.plain),
        *_standings(voice, table, played, names.plain),
    ]
    instead = small(" · ".join(_standings(voice, table, played, names.bold)))
    screen.picture("result", draw, " · ".join(alt), instead)
    if table.tournament_id:
        screen.text(*_places(voice, table, played, names))
        return
    # Why the seat with the most books has not won matters more than any highlight.
    upset = set(seats.winners_of(table, played)) != set(view.winners) or not _credited(played)
    credit = _credit(voice, table, played) if upset else []
    screen.text(*(credit or _highlights(voice, table, played))[:1])
    if match:
        screen.rule()
        if match.winners:
            screen.text(f"## {_match_winners(voice, played, match, names.bold)}")
            if {s for s, r in enumerate(played.results) if r.match_won} - set(match.winners):
                screen.text(small(voice("result-match-credit")))
        screen.text(*score_sheet(voice, names, match))


def details(
    voice: Voice, table: Table[View], played: PlayedDeal[View], hidden: Collection[int] = ()
) -> Screen:
    """Each player's books, every highlight, and the ratings of those who are not ``hidden``."""
    names = Names(voice.words, table.players_of(played))
    screen = Screen().text(f"### {deal_winners(voice, table, played, names.bold)}")
    screen.text(*_standings(voice, table, played, names.bold))
    for lines in (
        _highlights(voice, table, played),
        [*_changes(voice, names, played, hidden), *_credit(voice, table, played)],
    ):
        if lines:
            screen.rule().text(*lines)
    earlier = button(voice("button-earlier"), Details(table.id, played.number - 1))
    return screen.buttons(earlier if played.number > 1 else None)


def _standings(
    voice: Voice, table: Table[View], played: PlayedDeal[View], name: Callable[[int], str]
) -> list[str]:
    view, winners = played.deal, seats.winners_of(table, played)
    ranked = sorted(range(view.players), key=lambda s: (s not in winners, -len(view.books[s])))
    return [f"{name(seat)} {seats.books_of(voice, view, seat)}" for seat in ranked]


def _credited(played: PlayedDeal[View]) -> list[int]:
    return [seat for seat, result in enumerate(played.results) if result.won]


def winners_line(voice: Voice, table: Table[View]) -> str:
    """Who won a finished table: its match, or else its one deal."""
    played, match = table.deals[-1], table.match_after(len(table.deals))
    name = Names(voice.words, table.players_of(played)).bold
    if match:
        return _match_winners(voice, played, match, name)
    return deal_winners(voice, table, played, name)


def _places(voice: Voice, table: Table[View], played: PlayedDeal[View], names: Names) -> list[str]:
    """Each player's place and tournament points, best first, and why any of them got fewer."""
    scores = scores_at(table, played.results)
    earned, lines, notes = points(scores), [], []
    for seat in sorted(range(len(scores)), key=lambda seat: scores[seat].finish, reverse=True):
        score, name = scores[seat], names.bold(seat)
        place = 1 + sum(other.finish > score.finish for other in scores)
        gained = voice("night-points", points=earned[seat])
        key = "night-place.forfeited" if score.forfeited else "night-place"
        lines.append(voice(key, place=place, name=name, points=gained))
        if not score.forfeited and score.books < len(played.deal.books[seat]):
            notes.append(voice("result-credited", name=name, books=voice.books(score.books)))
    return [*lines, *map(small, notes or _highlights(voice, table, played)[:1])]


def deal_winners(
    voice: Voice, table: Table[View], played: PlayedDeal[View], name: Callable[[int], str]
) -> str:
    if table.tournament_id:
        return _winners(voice, played, "result-won", seats.winners_of(table, played), (), name)
    key = "result-won" if voice.options.play_to is None else "result-deal-won"
    credited = _credited(played)
    stood_in = {move.seat for move in played.moves if move.by_computer}
    return _winners(
        voice, played, key, credited, [s for s in played.deal.winners if s in stood_in], name
    )


def _match_winners(
    voice: Voice, played: PlayedDeal[View], match: Match, name: Callable[[int], str]
) -> str:
    credited = [seat for seat, result in enumerate(played.results) if result.match_won]
    return _winners(voice, played, "result-match-won", credited, match.winners, name)


def _winners(
    voice: Voice,
    played: PlayedDeal[View],
    key: str,
    credited: Sequence[int],
    on_the_table: Sequence[int],
    name: Callable[[int], str],
) -> str:
    """If nobody is credited with the win, it is named as that of whoever stood in for them."""
    named = [*map(name, credited)] or [voice("name-stand-in", name=name(s)) for s in on_the_table]
    names = voice.listed(named) if named else ""
    return voice(key, names=names, count=len(named), deal=played.number)


def _highlights(voice: Voice, table: Table[View], played: PlayedDeal[View]) -> list[str]:
    names = Names(voice.words, table.players_of(played), marked=False, short=True)
    return [highlight_line(voice, each, names.bold) for each in highlights(played)]


def highlight_line(voice: Voice, highlight: Highlight, name: Callable[[int], str]) -> str:
    feat, seat, figure, ask = highlight
    about = {"from": name(ask.target), "ranks": voice.many(ask.rank)} if ask else {}
    books = voice.books(figure)
    return voice(f"highlight-{feat}", name=name(seat), count=figure, books=books, **about)


def _changes(
    voice: Voice, names: Names, played: PlayedDeal[View], hidden: Collection[int]
) -> Iterator[str]:
    """What the deal did to each person's rating or, if it is not rated, to their place."""
    rated, figures = any(result.rating for result in played.results), []
    for seat, result in enumerate(played.results):
        if (change := result.rating or result.place) and result.player.user_id not in hidden:
            step = 0 if change.before is None else change.after - change.before
            way = "level" if not step else "up" if (step > 0) == rated else "down"
            key, name = "change-rating.one" if rated else "change-place.one", names.bold(seat)
            figures.append(voice(key, name=name, now=change.after, step=abs(step), way=way))
    if figures:
        board = voice(f"board-{next(r.board for r in played.results if r.board)}")
        key = "change-rating" if rated else "change-place"
        yield voice(key, board=board, figures=" · ".join(figures))


def _credit(voice: Voice, table: Table[View], played: PlayedDeal[View]) -> list[str]:
    """A line for each person who gave up, or whose books a computer made."""
    names, lines = Names(voice.words, table.players_of(played), short=True), []
    gave_up = {note.seat for note in table.notes_in(played, Happening.GAVE_UP)}
    winners_first = sorted(
        enumerate(played.results), key=lambda it: it[0] not in played.deal.winners
    )
    for seat, result in winners_first:
        name, helped = names.bold(seat), result.books < len(played.deal.books[seat])
        if seat in gave_up:
            lines.append(voice("result-gave-up", name=name))
        elif result.forfeited:
            lines.append(voice("result-finished-for", name=name))
        if helped and (result.board or not result.kicked):
            lines.append(voice("result-credited", name=name, books=voice.books(result.books)))
    return lines


def result_buttons(voice: Voice, table: Table[View]) -> list[Button]:
    """The buttons for the last deal, once it is over."""
    if not (table.deals and table.deals[-1].score):
        return []
    return [
        button(voice("button-review"), control_id("review", table.id, len(table.deals), 0, "")),
        button(voice("button-details"), Details(table.id, len(table.deals))),
    ]
