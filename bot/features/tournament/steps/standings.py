"""The standings, their tie-breaks and the champion."""

from collections import Counter
from dataclasses import dataclass

from bot.features.tournament.steps.pairing import final_size
from storage.model import Score, Status, Tournament
from storage.model.nights import points


@dataclass(frozen=True, slots=True)
class Standing:
    entrant: int
    points: int
    weighted_books: int
    """Each book times the players at its table, since a bigger table leaves fewer for each."""


def standings(tournament: Tournament) -> list[Standing]:
    """Best first, from the rounds before the final. No two people are level."""
    earned, books = Counter[int](), Counter[int]()
    for heat in tournament.heats:
        if heat.scores and heat is not tournament.final:
            for player, score, won in zip(
                heat.players, heat.scores, points(heat.scores), strict=True
            ):
                earned[player] += won
                books[player] += score.books * len(heat.players)
    ranked = sorted(
        tournament.listed, key=lambda e: (-earned[e], -books[e], tournament.entrants[e].lot)
    )
    return [Standing(entrant, earned[entrant], books[entrant]) for entrant in ranked]


def finalists(tournament: Tournament) -> list[int]:
    """The leaders among those who are still in."""
    playing = tournament.playing
    leaders = [row.entrant for row in standings(tournament) if row.entrant in playing]
    return leaders[: final_size(len(playing))]


def final_order(tournament: Tournament) -> list[tuple[int, Score]]:
    """How the final finished, with equals in the order of the standings. Empty until then."""
    final = tournament.final
    if final is None or not final.scores:
        return []
    scores = dict(zip(final.players, final.scores, strict=True))
    seeded = [(r.entrant, scores[r.entrant]) for r in standings(tournament) if r.entrant in scores]
    return sorted(seeded, key=lambda each: each[1].finish, reverse=True)


def contenders(tournament: Tournament) -> list[tuple[int, Score]]:
    """``final_order``, less those who forfeited or have been removed."""
    return [
        (entrant, score)
        for entrant, score in final_order(tournament)
        if not score.forfeited and tournament.entrants[entrant].status is not Status.REMOVED
    ]


def champion(tournament: Tournament) -> int | None:
    """The winner of the final or, if it has none, the leader. Someone who stayed comes first."""
    if finishers := contenders(tournament):
        return finishers[0][0]
    scored = [row.entrant for row in standings(tournament) if row.points]
    order = sorted(scored, key=lambda entrant: entrant not in tournament.playing)
    return next((e for e in order if tournament.entrants[e].status is not Status.REMOVED), None)
