"""One interaction, with all that a handler needs to serve it."""

from contextlib import ExitStack
from dataclasses import dataclass

import discord

from bot.delivery.courier import Courier, Mailbox
from bot.delivery.reply import Reply
from bot.game.denial import Cause, Denied, require_seat
from bot.game.service import Tables
from bot.game.step import Person
from bot.preferences import PreferenceBook
from bot.screens.asking import Choice
from bot.screens.hand import hand
from bot.screens.screen import notice
from bot.wording.catalogue import Catalogue, Value
from bot.wording.voice import Voice
from storage.database import Database
from storage.errors import StorageError
from storage.people import Preferences
from storage.records import Game, sight

_NEEDED = ("view_channel", "send_messages", "attach_files")
_NEEDED_IN_THREADS = ("view_channel", "send_messages_in_threads", "attach_files")
INVITE_PERMISSIONS = discord.Permissions(**dict.fromkeys(_NEEDED + _NEEDED_IN_THREADS, True))


@dataclass(frozen=True, slots=True)
class Parts:
    database: Database
    tables: Tables
    courier: Courier
    catalogue: Catalogue
    preferences: PreferenceBook


class Rejected(Exception):
    """Input that cannot be used, with the key of the line that says why."""

    def __init__(self, key: str, **values: Value) -> None:
        super().__init__(key)
        self.key = key
        self.values = values


class Visit:
    def __init__(self, parts: Parts, interaction: discord.Interaction, exits: ExitStack) -> None:
        self.interaction = interaction
        self.database = parts.database
        self.tables = parts.tables
        self.preferences = parts.preferences
        self.words = parts.catalogue.words(interaction.locale.value)
        self.reply = Reply(interaction)
        granted = interaction.permissions
        moderator = granted.administrator or granted.manage_guild or granted.manage_messages
        self.person = Person(interaction.user.id, interaction.user.display_name, moderator)
        self._courier = parts.courier
        self._exits = exits
        self._mailboxes: dict[int, Mailbox] = {}

    def voice(self, game: Game) -> Voice:
        return Voice(self.words, game.options)

    async def likes(self) -> Preferences:
        return await self.preferences.of(self.person.id)

    def is_bot(self, user_id: int) -> bool:
        bot = self.interaction.client.user
        return bot is not None and bot.id == user_id

    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Rejected("needs-a-server")
        return self.interaction.guild_id

    async def table(self, table_id: int) -> Game:
        """The table that a control names, which must be where the control was used."""
        game = await self.tables.get(table_id)
        if game.practice:
            mine = game.seat_of(self.person.id) is not None
            belongs = mine and game.guild_id == self.interaction.guild_id
        else:
            belongs = game.channel_id == self.interaction.channel_id
        if not belongs:
            raise Denied(Cause.NOT_YOUR_BUTTON)
        return self.attend(game)

    async def table_here(self) -> Game:
        self.guild_id()
        game = await self.tables.in_channel(self.interaction.channel_id or 0)
        if game is None:
            raise Denied(Cause.NO_TABLE)
        return self.attend(game)

    async def nearest_table(self) -> Game:
        """The channel's table or, if it has none, the person's practice game."""
        game = await self.tables.in_channel(self.interaction.channel_id or 0)
        return game or await self.my_table()

    async def my_table(self) -> Game:
        """The channel's table or, for someone who is not playing at it, their practice game."""
        game = await self.tables.in_channel(self.interaction.channel_id or 0)
        if game is None or game.seat_of(self.person.id) is None:
            game = await self.tables.practice_of(self.interaction.guild_id, self.person.id) or game
        if game is None:
            raise Denied(Cause.NO_TABLE)
        return game

    def attend(self, game: Game) -> Game:
        """Tell the courier of this visit, and hand it the token once the visit is answered."""
        if game.id not in self._mailboxes:
            mailbox = self._exits.enter_context(self._courier.visiting(game.id, self.person.id))
            self._mailboxes[game.id] = mailbox
            self._exits.callback(self._leave_token, mailbox)
        return game

    def require_permissions(self) -> None:
        """Refuse now, by name, what Discord would refuse the publisher later."""
        channel, granted = self.interaction.channel, self.interaction.app_permissions
        in_thread = isinstance(channel, discord.Thread)
        needed = _NEEDED_IN_THREADS if in_thread else _NEEDED
        if granted.administrator:
            return
        if missing := [name for name in needed if not getattr(granted, name)]:
            named = ", ".join(self.words(f"permission-{name}") for name in missing)
            raise Rejected("needs-permissions", missing=named, count=len(missing))
        if isinstance(channel, discord.Thread) and channel.locked and not granted.manage_threads:
            raise Rejected("thread-locked")

    async def say(self, key: str, **values: Value) -> None:
        await self.reply.send(notice(self.words(key, **values)))

    async def show_hand(
        self,
        game: Game,
        notice: str | None = None,
        choice: Choice | None = None,
    ) -> None:
        seat = require_seat(game, self.person.id)
        table = sight(self.attend(game), seat)
        try:
            likes = await self.likes()
        except StorageError:  # To refuse now would deny a move that has been made.
            likes = Preferences()
        screen = hand(self.voice(game), table, seat, likes, notice, choice)
        if message := await self.reply.update(screen):
            mailbox = self._mailboxes[game.id]
            mailbox.holds(message, table, seat)
            if game.version > mailbox.answered:
                mailbox.answered, mailbox.answered_at = game.version, self.tables.moment().now

    def had_seen(self, game: Game, version: int) -> bool:
        """Whether an answer as new as that version had reached the person when they sent this."""
        mailbox = self._mailboxes[self.attend(game).id]
        sent_by = self.interaction.created_at.timestamp() + 0.001  # Discord rounds it down.
        return mailbox.answered >= version and mailbox.answered_at < sent_by

    async def clear_hand(self, game: Game, user_id: int) -> None:
        """Remove the person's last private screen for this table."""
        with self._courier.visiting(game.id, user_id) as mailbox:
            mailbox.discard()
            await mailbox.take_out_litter()

    def _leave_token(self, mailbox: Mailbox) -> None:
        if self.reply.acknowledged:
            mailbox.keep_token_of(self.interaction)
