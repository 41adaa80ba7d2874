"""One interaction: who it is from, where, and how to answer it."""

from collections.abc import Iterable
from contextlib import ExitStack, suppress

import discord
from discord.abc import GuildChannel

from bot.transport import install
from bot.transport.reply import Reply
from bot.transport.services import Services
from bot.ui import Control, notice
from bot.wording import Refusal
from bot.wording.catalogue import Value, Words
from storage import tables
from storage.db.errors import StorageError
from storage.model import Location, Person, Preferences


class BaseContext:
    def __init__(self, services: Services, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.services = services
        self.database = services.database
        self.preferences = services.preferences
        self.channel_id = interaction.channel_id or 0
        self.location = _location_of(interaction)
        self._has_commands = self.location.has_bot or interaction.message is None
        self._preferred_language: str | None = None
        self._admin_language: str | None = None
        self._table_language: str | None = None
        self.reply = Reply(interaction, services.chat, services.backlog)
        granted = interaction.permissions
        moderator = granted.administrator or granted.manage_guild or granted.manage_messages
        self.person = Person(interaction.user.id, interaction.user.display_name, moderator)
        self.control: Control | None = None
        """The button or menu that was used. The dispatcher sets it."""
        self.exits = ExitStack()
        """It is closed once the interaction has been answered."""

    @property
    def chosen(self) -> str:
        """The value that was chosen in a menu. It is empty for a button."""
        values = dict(self.interaction.data or {}).get("values")
        return str(values[0]) if isinstance(values, list) and values else ""

    @property
    def typed(self) -> dict[str, str]:
        """What was typed in a form, by the ``custom_id`` of each field."""
        labels = dict(self.interaction.data or {}).get("components")
        fields = (each.get("component", {}) for each in labels) if isinstance(labels, list) else ()
        return {field.get("custom_id"): str(field.get("value") or "").strip() for field in fields}

    @property
    def may_have_threads(self) -> bool:
        return self.location.has_bot and isinstance(self.interaction.channel, discord.TextChannel)

    @property
    def locale(self) -> str:
        """That of private answers, once ``use_chosen_language`` has run."""
        chosen = self._admin_language if self._table_language is None else self._table_language
        client = self.interaction.locale.value
        return self.services.catalogue.private_locale(self._preferred_language, client, chosen)

    @property
    def words(self) -> Words:
        return self.services.catalogue.words(self.locale, commands=self._has_commands)

    async def use_chosen_language(self) -> None:
        with suppress(StorageError):  # The answer may be to say just that.
            self._preferred_language = (await self.my_preferences()).language
            self._admin_language = await self.services.languages.of(self.location.server_id)
            self._table_language = await self._language_at_table()
        await self.services.catalogue.load(self.locale)

    async def _language_at_table(self) -> str | None:
        return await self.database.read(tables.language_at_seat, self.channel_id, self.person.id)

    @property
    def channel_locale(self) -> str:
        """For what is posted to everyone, where neither an admin nor a host has chosen."""
        guild, given = self.interaction.guild, self.interaction.guild_locale
        # Discord says en-US for any server but a community.
        is_real = given is not discord.Locale.american_english or (
            guild is not None and "COMMUNITY" in guild.features
        )
        own = self._preferred_language or self.interaction.locale.value
        return given.value if given and is_real else own

    async def channel_words(self) -> Words:
        """The admin's choice, or else those of the channel's latest table, or of a new one."""
        locale = (
            await self.services.languages.of(self.location.server_id)
            or await self.database.read(tables.last_locale, self.community_id(), self.channel_id)
            or self.channel_locale
        )
        await self.services.catalogue.load(locale)
        return self.services.catalogue.words(locale, commands=self.location.has_bot)

    async def my_preferences(self) -> Preferences:
        return await self.preferences.of(self.person.id)

    def is_bot(self, user_id: int) -> bool:
        bot = self.interaction.client.user
        return bot is not None and bot.id == user_id

    def community_id(self) -> int:
        if self.location.community_id is None:
            raise Refusal("needs-a-server")
        return self.location.community_id

    def missing_permissions(self, wanted: Iterable[str]) -> str | None:
        """The names, as Discord shows them, of those that the bot lacks here."""
        missing = self._lacking(wanted)
        return self.words.series(self.words(f"permission-{name}") for name in missing) or None

    def require_unlocked(self) -> None:
        """In a locked thread nobody can tap a button, even where the bot may post."""
        channel = self.interaction.channel
        if isinstance(channel, discord.Thread) and channel.locked:
            raise Refusal("thread-locked")

    def require_permissions(self, *, with_pictures: bool = False) -> None:
        """Raise ``Refusal`` with the reason, if the bot cannot run a table here."""
        self.require_unlocked()
        if not self.location.has_bot:
            return
        in_thread = isinstance(self.interaction.channel, discord.Thread)
        needed = install.TO_POST_IN_THREADS if in_thread else install.TO_POST
        wanted = (*needed, *install.FOR_PICTURES) if with_pictures else needed
        if missing := self.missing_permissions(wanted):
            raise Refusal("needs-permissions", missing=missing)

    async def say(self, key: str, **values: Value) -> None:
        await self.reply.send(notice(self.words(key, **values)))

    async def refuse(self, refusal: Refusal) -> None:
        await self.say(refusal.key, **refusal.values)

    def _lacking(self, permissions: Iterable[str]) -> list[str]:
        granted = self.interaction.app_permissions
        return [p for p in permissions if not (granted.administrator or getattr(granted, p))]


def _location_of(interaction: discord.Interaction) -> Location:
    guild_id, channel_id = interaction.guild_id, interaction.channel_id
    if guild_id is not None:
        return Location(guild_id, channel_id, interaction.client.get_guild(guild_id) is not None)
    if interaction.context.private_channel and channel_id:
        return Location.group_chat(channel_id)
    return Location(None, channel_id)


def can_view(channel: object, viewer: discord.Member | discord.Role) -> bool:
    """``False`` for a private thread, because the bot cannot tell who is in one."""
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
    return isinstance(channel, GuildChannel) and channel.permissions_for(viewer).view_channel
