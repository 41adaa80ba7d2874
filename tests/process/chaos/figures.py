"""What a run played, counted from its record and its messages."""

from collections import Counter

from storage.model import Closure, TableState
from testkit.features import moves_of
from testkit.referee import takes
from testkit.referee.audit import Evidence, answered
from testkit.referee.reading import (
    calls_in,
    invites_to_a_tournament,
    is_check_in_call,
    is_invitation,
)
from testkit.referee.record import is_old_maid


def figures_of(evidence: Evidence) -> dict[str, int]:
    discord = evidence.discord
    notes = Counter(note.what for game in evidence.games for note in game.notes)
    return {
        **_games(evidence),
        **_moves(evidence),
        **_tournaments(evidence),
        **_calls(evidence),
        "interactions": len(discord.interactions),
        "requests": len(discord.requests),
        "requests struck by a fault": sum(bool(request.fault) for request in discord.requests),
        "versions of messages": len(discord.versions),
        "gateway resumes": discord.gateway.resumes,
        **{f"seats: {what.replace('_', ' ')}": n for what, n in notes.items() if what != "opened"},
        **dict(sorted(evidence.diary.counts.items())),
    }


def _games(evidence: Evidence) -> dict[str, int]:
    games = evidence.games
    threads = {channel.id for channel in evidence.discord.channels.values() if channel.parent}
    return {
        "games": len(games),
        "games all at once": sum(game.at_once for game in games),
        "games of Old Maid": sum(map(is_old_maid, games)),
        "games in group chats": sum(not game.has_bot for game in games),
        "games in threads": sum(game.channel_id in threads for game in games),
        "games in tournaments": sum(game.tournament_id is not None for game in games),
        "games ended early": sum(game.closed is Closure.ENDED for game in games),
        "matches": sum(game.options.play_to is not None for game in games),
        "deals": sum(len(game.deals) for game in games),
    }


def _moves(evidence: Evidence) -> dict[str, int]:
    def ahead(game: TableState) -> int:
        return sum(move.planned_at is not None for move in moves_of(game))

    games = evidence.games
    moves = [move for game in games for move in moves_of(game)]
    confirmed = len(answered(evidence)) + len(takes.answered(evidence.discord))
    return {
        "moves": len(moves),
        "moves by people": sum(not move.by_computer for move in moves),
        "moves confirmed to the player": confirmed,
        "moves in group chats": sum(len(moves_of(game)) for game in games if not game.has_bot),
        "moves of Old Maid": sum(len(moves_of(game)) for game in games if is_old_maid(game)),
        "sealed asks played": sum(ahead(game) for game in games if game.at_once),
        "plans played": sum(ahead(game) for game in games if not game.at_once),
    }


def _tournaments(evidence: Evidence) -> dict[str, int]:
    nights = [each for each in evidence.tournaments if each.schedule]
    phases = Counter(night.schedule.phase for night in nights)
    return {
        "tournaments": len(evidence.tournaments) - len(nights),
        "nights": len(nights),
        "nights that followed last week's": sum(night.schedule.repeated for night in nights),
        "nights started": phases["started"],
        "nights with a champion": sum(night.champion is not None for night in nights),
        "nights with too few players": phases["too_few"],
        "nights missed": phases["missed"],
        "nights ended": sum(night.closed is Closure.ENDED for night in nights),
    }


def _calls(evidence: Evidence) -> dict[str, int]:
    channels = evidence.discord.channels.values()
    calls = [call for channel in channels for call in calls_in(channel)]
    pings = [post for channel in channels for post in channel.posted.values() if post.pinged]
    lobbies = [call.text for call in calls if is_invitation(call)]
    return {
        "calls": len(calls),
        "calls to a friend": sum("has invited you" in text for text in lobbies),
        "calls to a new table": sum("has opened" in text for text in lobbies),
        "calls to a rematch": sum("rematch" in text for text in lobbies),
        "calls to a new tournament": sum(map(invites_to_a_tournament, pings)),
        "calls to check in": sum(map(is_check_in_call, pings)),
    }
