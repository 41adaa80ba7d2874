"""Keeps a tournament's channel up to date: its standings, a thread for each table, its champion.

Like the tables' publisher, it compares the record with what has been posted and makes one update.
"""

import logging
from dataclasses import dataclass, replace
from functools import partial
from hashlib import blake2b

import discord

from bot.features.tournament import champion, night_screens, screens
from bot.features.tournament.best_moment import best_moment
from bot.features.tournament.controls import TournamentAction, TournamentButton
from bot.features.tournament.service import TournamentService, TournamentStep
from bot.features.tournament.steps import rounds
from bot.transport import errors
from bot.transport.channel_route import ChannelRoute, Matches
from bot.transport.components import controls_in
from bot.transport.services import Services
from bot.transport.tokens import NotEdited
from bot.ui import PlainText, PublicScreen
from bot.ui.controls import encode
from bot.wording import Voice
from storage import nights, tournament_posts
from storage.model import Closure, Heat, Pause, Tournament, TournamentPost
from storage.tournament_posts import CALLED_OFF, CHAMPION, CHECK_IN, STANDINGS

log = logging.getLogger(__name__)

PING = "ping"
INVITATION = "invitation"
REPLACEMENTS = 3
"""How often a table's line is replaced unasked, since another bot may be deleting each one."""


@dataclass
class TournamentPublisher:
    """Made for one update. Each message is known by its subject, as in ``tournament_posts``."""

    services: Services
    tournaments: TournamentService
    tournament: Tournament
    posts: dict[str, TournamentPost]
    shown: dict[int, Tournament]
    """What each tournament's standings show. It is not saved, so a restart redraws them all."""

    def __post_init__(self) -> None:
        self._route = ChannelRoute(self.services, self.tournament.channel_id)
        words = self.services.catalogue.words(self.tournament.locale)
        self._voice = Voice(words, self.tournament.options)

    async def update(self) -> bool:
        """Make one update, and say whether there may be more to do at once."""
        tournament, shown = self.tournament, self.shown.get(self.tournament.id)
        held_up = tournament.closed or tournament.pause
        heat = None if held_up else next((h for h in tournament.heats if h.needs_thread), None)
        schedule = tournament.schedule if tournament.checking_in else None
        check_in = CHECK_IN.format(schedule.check_ins) if schedule else None
        # A new round is shown first. Its tables then all open before the links to them are added.
        if heat and shown and shown.round == tournament.round:
            await self._open_thread(heat)
        elif check_in and check_in not in self.posts:
            await self._take_down_lobby(check_in)
        elif shown != tournament:
            await self._show_standings()
        elif check_in and self._is_owed(check_in) and tournament.checked_in != tournament.playing:
            user_ids = (tournament.entrants[player].user_id for player in tournament.playing)
            quiet = await self.services.preferences.never_called(user_ids)
            await self._announce(
                check_in, night_screens.check_in_call(self._voice, tournament, quiet)
            )
        elif tournament.called_off and self._is_owed(CALLED_OFF):
            await self._announce(CALLED_OFF, night_screens.called_off(self._voice, tournament))
        elif tournament.closed:
            await self._finish()
        else:
            await self._invite()
            return False
        return True

    async def _show_standings(self) -> None:
        tournament, post = self.tournament, self._saved(STANDINGS)
        never_posted = not (post.message_id or post.unconfirmed_after)
        out_of_reach = (Closure.CHANNEL_GONE, Closure.BOT_REMOVED, Closure.NEVER_SHOWN)
        unwanted = tournament.closed in out_of_reach or (
            tournament.closed and never_posted and not tournament.heats
        )
        # Nobody is there to be told if next week's lobby is refused, so it is tried at check-in.
        is_new = tournament.in_lobby and not (tournament.schedule and tournament.schedule.repeated)
        screen, gone = screens.board(self._voice, tournament, await self._defending()), False
        try:
            if not unwanted:
                message_id = await self._post(STANDINGS, screen, partial(self._is_post, STANDINGS))
                if not never_posted:  # One that was found, or known by its nonce, may be older.
                    gone = await self._route.edit(message_id, screen, {}) is NotEdited.GONE
        except discord.HTTPException as error:
            gone = self._rejection(error) == errors.UNKNOWN_MESSAGE
            if error.code == errors.UNKNOWN_CHANNEL:
                await self._change(partial(rounds.close, why=Closure.CHANNEL_GONE))
            elif is_new and not (gone or post.message_id or post.losses):
                await self._change(partial(rounds.close, why=Closure.NEVER_SHOWN))
            # Otherwise the tables play on, and the standings are tried again at the next change.
        if gone:
            await self._forget(STANDINGS)
        else:
            self.shown[tournament.id] = tournament

    async def _take_down_lobby(self, check_in: str) -> None:
        """Chat has buried it, and it is about to become the standings, so it is posted anew."""
        if message_id := self._saved(STANDINGS).message_id:
            await self._route.delete(message_id)
            await self._forget(STANDINGS)
        self.shown.pop(self.tournament.id, None)
        await self._save(check_in, TournamentPost())

    def _is_owed(self, subject: str) -> bool:
        return not (self._saved(subject).message_id or self._saved(subject).losses)

    async def _announce(self, subject: str, line: PlainText) -> None:
        """Post a line that is known by its button. One that Discord refuses is given up."""
        wanted = line.button.target if line.button else ""

        def matches(message: discord.Message) -> bool:
            buttons = controls_in(message.components, TournamentButton)
            return bool(message.content) and wanted in map(encode, buttons)

        try:
            await self._post(subject, line, matches)
        except discord.HTTPException as error:
            self._rejection(error)
            await self._forget(subject)

    async def _open_thread(self, heat: Heat) -> None:
        """A thread has the id of the line that it hangs off, so one line gives one thread."""
        tournament, subject = self.tournament, str(heat.table_id)
        if heat.thread_id and heat.thread_id == self._saved(subject).message_id:
            await self._replace_line(subject)
            return
        user_ids = (tournament.entrants[player].user_id for player in heat.players)
        quiet = await self.services.preferences.never_called(user_ids)
        line = screens.table_call(self._voice, tournament, heat, quiet)
        # A line is recognised by its heading, since its players may change.
        heading, replaced = line.content.splitlines(keepends=True)[0], heat.thread_id or 0
        try:
            thread_id = await self._post(
                subject, line, lambda each: each.id > replaced and each.content.startswith(heading)
            )
            name = screens.table_name(self._voice, tournament, heat)
            await self._route.start_thread(thread_id, name)
        except discord.HTTPException as error:
            if self._rejection(error) == errors.UNKNOWN_MESSAGE:
                await self._replace_line(subject)
            elif error.code == errors.UNKNOWN_CHANNEL:
                await self._change(partial(rounds.close, why=Closure.CHANNEL_GONE))
            else:
                why = Pause.NO_PERMISSION if error.status == 403 else Pause.POST_REFUSED
                await self._change(partial(rounds.pause, why=why))
        else:
            await self.tournaments.seat(tournament.id, heat, thread_id)

    async def _replace_line(self, subject: str) -> None:
        await self._forget(subject)
        if self._saved(subject).losses > REPLACEMENTS:
            await self._change(partial(rounds.pause, why=Pause.POST_REFUSED))

    async def _finish(self) -> None:
        if self.tournament.champion is not None:
            winner = self.tournament.entrants[self.tournament.champion].user_id
            await self.services.board_news.tell(winner)
            await self._ping(winner)
            best = await best_moment(self.services.database, self.tournament)
            screen = champion.podium(self._voice, self.tournament, best)
            try:
                await self._post(CHAMPION, screen, partial(self._is_post, CHAMPION))
            except discord.HTTPException as error:
                self._rejection(error)
                with errors.ignoring_rejection():  # An edit needs no permission to post.
                    await self._route.edit(self._saved(STANDINGS).message_id or 0, screen, {})
        await self.services.database.write(tournament_posts.finish, self.tournament.id)
        self.shown.pop(self.tournament.id, None)

    async def _ping(self, user_id: int) -> None:
        """It goes before the podium, which is to be the tournament's last post."""
        erased = user_id < 0
        if (
            erased
            or CHAMPION in self.posts
            or await self.services.preferences.never_called([user_id])
        ):
            return
        await self._call(PING, champion.ping(self._voice, self.tournament), champion.PING_MARK)

    async def _defending(self) -> str | None:
        if not self.tournament.in_lobby:
            return None
        reigning = await self.services.database.read(nights.reigning, self.tournament.guild_id)
        return reigning[1] if reigning else None

    async def _invite(self) -> None:
        """Ping the last night's players once the lobby is on show, whoever opened it."""
        lobby, post = self.tournament, self._saved(INVITATION)
        if (
            post.message_id
            or post.losses
            or not (lobby.in_lobby and self._saved(STANDINGS).message_id)
        ):
            return
        players = await self.services.database.write(
            nights.claim_invitation, lobby.guild_id, lobby.channel_id, lobby.id
        )
        quiet = await self.services.preferences.never_called(players)
        if invited := [u for u in players if u not in quiet and lobby.entrant_of(u) is None]:
            message = champion.invitation(self._voice, lobby, invited)
            await self._call(INVITATION, message, champion.INVITATION_MARK)
        if not self._saved(INVITATION).message_id:  # Nobody is to be asked, or Discord refused.
            await self._forget(INVITATION)

    async def _call(self, subject: str, message: PlainText, mark: str) -> None:
        """Post a ping once. The tournament does without one that Discord refuses."""
        try:
            await self._post(subject, message, lambda each: each.content.startswith(mark))
        except discord.HTTPException as error:
            self._rejection(error)

    async def _post(self, subject: str, new: PublicScreen | PlainText, matches: Matches) -> int:
        if (post := self._saved(subject)).message_id:
            return post.message_id
        found = await self._route.find_or_begin(
            post.unconfirmed_after,
            matches,
            lambda after: self._save(subject, replace(post, unconfirmed_after=after)),
        )
        name = f"{self.tournament.id}:{subject}:{post.losses}".encode()
        message = found or await self._route.post(new, blake2b(name, digest_size=11).hexdigest())
        await self._save(subject, TournamentPost(message.id, post.losses))
        return message.id

    def _is_post(self, subject: str, message: discord.Message) -> bool:
        """Of the standings and the champion's post, only the latter has a Standings button."""
        buttons = () if message.content else controls_in(message.components, TournamentButton)
        own = [each.action for each in buttons if each.tournament == self.tournament.id]
        return bool(own) and (TournamentAction.STANDINGS in own) == (subject == CHAMPION)

    def _saved(self, subject: str) -> TournamentPost:
        return self.posts.get(subject, TournamentPost())

    async def _forget(self, subject: str) -> None:
        """The message is gone, so the next one on that subject is a new one."""
        await self._save(subject, TournamentPost(losses=self._saved(subject).losses + 1))

    async def _save(self, subject: str, post: TournamentPost) -> None:
        await self.services.database.write(tournament_posts.save, self.tournament.id, subject, post)
        self.posts[subject] = post

    async def _change(self, step: TournamentStep) -> None:
        await self.tournaments.change(self.tournament.id, step)

    def _rejection(self, error: discord.HTTPException) -> int:
        """Log Discord's final no and return its code. An error that may pass is raised."""
        if not errors.is_final(error):
            raise error
        why = errors.describe(error)
        log.warning("Discord refused a post of tournament %d: %s", self.tournament.id, why)
        return error.code
