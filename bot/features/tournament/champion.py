"""The champion's podium and ping, and the next lobby's invitation to those who played."""

from collections.abc import Sequence
from functools import partial

from bot.art import Caption, Step, podium_picture
from bot.art.runs import can_draw
from bot.features.tournament.best_moment import BestMoment
from bot.features.tournament.controls import TournamentAction as Action
from bot.features.tournament.parts import control, names_in
from bot.features.tournament.ranking import final_result
from bot.features.tournament.screens import table_name
from bot.features.tournament.steps import standings
from bot.games.gofish.screens.result import highlight_line
from bot.games.gofish.screens.seats import card_words
from bot.ui import GOLD, Names, PlainText, PublicScreen, mention, small
from bot.wording import Voice
from storage.model import Seat, Status, Tournament

PING_MARK = "🏆"
INVITATION_MARK = "🎣"
"""After a crash, these two messages are recognised by how they start, in any language."""


def podium(voice: Voice, tournament: Tournament, best: BestMoment | None = None) -> PublicScreen:
    assert tournament.champion is not None
    names, players = names_in(voice, tournament), len(tournament.listed)
    screen = PublicScreen(GOLD).text(
        voice("tournament-champion", name=names.bold(tournament.champion))
    )

    top = _top_three(voice, tournament)
    # A name that the picture cannot spell is numbered there, and its number is then its place.
    drawn = Names(voice.words, [Seat(tournament.entrants[entrant].name) for entrant in top])
    steps = [
        Step(f"{drawn.bare[index]} {drawn.mark(index)}".strip(), score)
        for index, score in enumerate(top.values())
    ]
    places = (
        voice("night-podium.step", place=place, name=names.plain(entrant), score=score)
        for place, (entrant, score) in enumerate(top.items(), 1)
    )
    heading, caption = voice("night-podium.heading", players=players), _caption(voice, best)
    draw = partial(podium_picture, heading, steps, caption, card_words(voice))
    screen.picture("podium", draw, " ".join((voice("night-podium"), *places)))

    screen.text(voice(f"tournament-won.{_how_won(tournament)}", players=players))
    screen.text(*final_result(voice, tournament, names))
    if best:
        moment = highlight_line(
            voice, best.highlight, Names(voice.words, best.seats, pictured=False).bold
        )
        where = table_name(voice, tournament, best.heat)
        screen.rule().text(small(f"{voice('night-best-moment')} · {where}"), moment)
    return screen.buttons(control(voice, tournament, Action.STANDINGS))


def ping(voice: Voice, tournament: Tournament) -> PlainText:
    """The podium cannot carry it, since a notification shows nothing of such a message."""
    assert tournament.champion is not None
    winner = tournament.entrants[tournament.champion]
    news = voice("night-ping", name=mention(winner.user_id, winner.name))
    return PlainText(f"{PING_MARK} {news}", [winner.user_id])


def invitation(voice: Voice, tournament: Tournament, user_ids: Sequence[int]) -> PlainText:
    text = voice("night-invitation", people=" ".join(map(mention, user_ids)))
    join = control(voice, tournament, Action.JOIN)
    return PlainText(f"{INVITATION_MARK} {text}", user_ids, button=join)


def _top_three(voice: Voice, tournament: Tournament) -> dict[int, str]:
    """Entrants, each with their score. The standings fill the steps that the final does not."""
    top = {entrant: voice.books(score.books) for entrant, score in standings.contenders(tournament)}
    finalists = tournament.final.players if tournament.final else ()
    rows = sorted(standings.standings(tournament), key=lambda r: r.entrant != tournament.champion)
    for row in rows:
        removed = tournament.entrants[row.entrant].status is Status.REMOVED
        if row.entrant == tournament.champion or not (removed or row.entrant in finalists):
            top.setdefault(row.entrant, voice("night-points", points=row.points))
    return dict(list(top.items())[:3])


def _caption(voice: Voice, best: BestMoment | None) -> Caption | None:
    """A sentence with a name missing would make no sense, so it is then left to the text."""
    if best is None:
        return None
    names, ask = Names(voice.words, best.seats, short=True).bare, best.highlight.ask
    named = (best.highlight.seat, ask.target) if ask else (best.highlight.seat,)
    if not all(can_draw(names[seat]) for seat in named):
        return None
    sentence = highlight_line(voice, best.highlight, lambda seat: f"\t{names[seat]}\t")
    return Caption(voice("night-best-moment"), tuple(sentence.split("\t")))


def _how_won(tournament: Tournament) -> str:
    finishes = [score.finish for _, score in standings.contenders(tournament)]
    if tournament.final is None:
        return "no-final"
    if not finishes:
        return "no-finalist"
    if finishes[0] in finishes[1:]:
        return "tie"
    return "as-it-stood" if tournament.final.cut_short else "final"
