"""A person's tournaments, for ``/gofish games``. While they are at a table, that is listed."""

from contextlib import suppress

from bot.features.tournament.lookup import service_of
from bot.features.tournament.night_screens import when
from bot.features.tournament.screens import stage, trouble
from bot.features.tournament.steps import entry
from bot.table.context import Context
from bot.table.listing import Listing, Urgency
from bot.table.screens.my_games import open_button
from bot.wording import Refusal, Voice
from storage import tournament_posts, tournaments
from storage.model import Location, Status, Tournament


async def listings(context: Context) -> list[Listing]:
    read, me, found = context.database.read, context.person.id, []
    for tournament_id in reversed(await read(tournaments.entered_by, me, only_open=True)):
        with suppress(Refusal):  # One that cannot be read is closed by its runner.
            tournament = await service_of(context).get(tournament_id)
            if _takes_part(tournament, me):
                posts = await read(tournament_posts.load, tournament_id)
                post = posts.get(tournament_posts.STANDINGS)
                voice = Voice(context.words, tournament.options)
                found.append(_listing(voice, tournament, me, post.message_id if post else None))
    return found


def _takes_part(tournament: Tournament, user_id: int) -> bool:
    """A host need not play."""
    return any(
        each.status is Status.IN or (each.host and each.status is Status.OUT)
        for each in tournament.entrants
        if each.user_id == user_id
    )


def _listing(voice: Voice, tournament: Tournament, user_id: int, post_id: int | None) -> Listing:
    hosting = tournament.entrant_of(user_id) == tournament.host
    if trouble(voice, tournament):
        urgency, state = Urgency.NEEDS_ME if hosting else Urgency.OTHERS, voice("games-held-up")
    elif tournament.upcoming:
        me = tournament.entrant_of(user_id)
        owed = (
            tournament.checking_in and me in tournament.playing and me not in tournament.checked_in
        )
        urgency = Urgency.NEEDS_ME if owed else Urgency.OTHERS
        state = voice("night-me.not-here") if owed else when(voice, tournament) or ""
    elif hosting and tournament.in_lobby and len(tournament.playing) >= entry.FEWEST_PLAYERS:
        urgency, state = Urgency.NEEDS_ME, voice("games-ready-to-start")
    else:
        urgency, state = Urgency.OTHERS, stage(voice, tournament)
    about = f"<#{tournament.channel_id}> · {voice('games-tournament')}"
    there = open_button(voice.words, Location(tournament.guild_id, tournament.channel_id), post_id)
    return Listing(tournament.id, urgency, state, about, there)
