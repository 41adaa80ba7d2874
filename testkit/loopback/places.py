"""Servers, channels and threads, and what the bot may do in them."""

from __future__ import annotations

import time

from discord import ChannelType, Permissions

from testkit.loopback import commands, refusals
from testkit.loopback.accounts import Account, timestamp
from testkit.loopback.application import Application
from testkit.loopback.interactions import Interaction
from testkit.loopback.members import Community, Role
from testkit.loopback.messages import Chat, Draft, Message, Version
from testkit.loopback.payload import Json
from testkit.loopback.people import Person
from testkit.loopback.permissions import AS_AN_OUTSIDE_APP, EVERYONE, permissions
from testkit.loopback.refusals import Refuse, require

__all__ = ["EVERYONE", "Channel", "Guild", "World"]


class World(Application):
    """Everything that has been made on this Discord."""

    def __init__(self) -> None:
        super().__init__()
        self.guilds: list[Guild] = []
        self.channels: dict[int, Channel] = {}
        self.interactions: dict[str, Interaction] = {}
        """By token."""
        self.versions: list[Version] = []
        """Every version of every message, in the order shown."""
        self.nonces: dict[str, tuple[Message, float]] = {}
        self.nonce_window = 120.0
        """Seconds for which a nonce is remembered. Discord says only "a few minutes"."""


class Guild(Community):
    discord: World
    members: list[Person]

    def __init__(self, discord: World, name: str, locale: str) -> None:
        super().__init__(discord, locale)
        self.name = name
        self.channels: list[Channel] = []
        self.commands: list[Json] = []
        """The application's commands for this server alone."""
        self.roles: list[Role] = []
        """Lowest first, without @everyone."""
        self.bot_roles: list[Role] = []
        self.joined = 0
        """An id from when the bot was last added. A server that begins with it has had it long."""
        self.system_channel: Channel | None = None
        self.vanity_code: str | None = None
        self.widget_invite: str | None = None
        """With ``None``, the server's widget is off."""

    def add_channel(self, name: str = "cards") -> Channel:
        return Channel(self, name, ChannelType.text)

    def add_voice_channel(self, name: str = "Lounge") -> Channel:
        """Its chat takes commands, but the bot cannot post there until ``admit_bot()``."""
        return Channel(self, name, ChannelType.voice)

    def add_member(
        self,
        name: str | Account,
        *granted: str,
        nick: str | None = None,
        locale: str = "en-US",
    ) -> Person:
        """Add a person, with permissions such as ``"manage_guild"`` beyond everyone's.

        Pass another person's ``account`` for the name to have one person in two servers.
        """
        account = name if isinstance(name, Account) else Account(name)
        allowed = Permissions.all().value if "administrator" in granted else permissions(*granted)
        person = Person(self, account, EVERYONE | allowed, nick, locale, self.discord.interactions)
        self.members.append(person)
        return person

    def add_role(self, name: str, *granted: str) -> Role:
        """It goes above all the others."""
        role = Role(self.discord.new_id(), name, permissions(*granted), len(self.roles) + 1)
        self.roles.append(role)
        event = {"guild_id": str(self.id), "role": role.payload()}
        self.discord.gateway.dispatch("GUILD_ROLE_CREATE", event)
        return role

    def give_bot(self, role: Role) -> None:
        """A bot is told of changes to its own roles, even without the members intent."""
        self.bot_roles.append(role)
        event = self._bot_member() | {"guild_id": str(self.id)}
        self.discord.gateway.dispatch("GUILD_MEMBER_UPDATE", event)

    def bot_may_give(self, role: Role) -> bool:
        manages = any(own.permissions & permissions("manage_roles") for own in self.bot_roles)
        return manages and any(own.position > role.position for own in self.bot_roles)

    def _bot_member(self) -> Json:
        bot, roles = self.discord.bot, [str(role.id) for role in self.bot_roles]
        own = {"user": bot.payload(), "joined_at": timestamp(self.joined), "roles": roles}
        return bot.membership() | own

    def add_command(self, name: str) -> None:
        """Leave a command in this server alone, as an earlier bot with this token might have."""
        specs = [*self.commands, {"name": name, "description": "An earlier bot's command"}]
        owners = {"application_id": self.discord.bot.id, "guild_id": self.id}
        self.commands = commands.synced(self.commands, specs, **owners)

    def remove_bot(self) -> None:
        self.has_bot = False
        self.discord.gateway.dispatch("GUILD_DELETE", {"id": str(self.id)})

    def outage(self) -> None:
        """Report the server unavailable, which uses the same event as a removal."""
        self.discord.gateway.dispatch("GUILD_DELETE", {"id": str(self.id), "unavailable": True})

    def announce(self, *, with_a_system_channel: bool = True) -> None:
        """Bring the server to the bot: when it is added, or after an outage.

        A system channel takes the bot's hello, which so stays out of the channels of a test.
        """
        is_new = not self.has_bot
        if is_new:
            if with_a_system_channel and self.system_channel is None:
                self.system_channel = self.add_channel("welcome")
            self.has_bot, self.joined = True, self.discord.new_id()
        self.send_create(as_a_join=is_new)

    def send_create(self, *, as_a_join: bool) -> None:
        """discord.py tells a join from a return only by the absence of ``unavailable``."""
        payload = self.payload()
        if as_a_join:
            del payload["unavailable"]
        self.discord.gateway.dispatch("GUILD_CREATE", payload)

    def payload(self) -> Json:
        shown = [channel for channel in self.channels if channel.listed]
        return {
            "id": str(self.id),
            "name": self.name,
            "owner_id": str(self.discord.owner.id),
            "preferred_locale": self.locale,
            "features": self.features,
            "unavailable": False,
            "member_count": 1,
            "roles": [
                {"id": str(self.id), "name": "@everyone", "permissions": str(EVERYONE)},
                *(role.payload() for role in self.roles),
            ],
            "members": [self._bot_member()],
            "system_channel_id": self.system_channel and str(self.system_channel.id),
            "vanity_url_code": self.vanity_code,
            "channels": [channel.payload() for channel in shown if not channel.parent],
            "threads": [channel.payload() for channel in shown if channel.parent],
        }


class Channel(Chat):
    """A text channel, a voice channel's chat or, with a parent, a thread."""

    guild: Guild

    def __init__(
        self,
        guild: Guild,
        name: str,
        kind: ChannelType,
        parent: Channel | None = None,
        starter: Message | None = None,
    ) -> None:
        id_ = starter.id if starter else guild.discord.new_id()
        super().__init__(guild, id_, guild.discord.versions)
        self.name = name
        self.kind = kind
        self.parent = parent
        self.invitable = True
        """Whether someone who is no moderator may add people to a private thread."""
        self.admits_bot = kind in (ChannelType.text, ChannelType.public_thread)
        """If not, the channel's routes refuse the bot, whatever ``app_permissions`` say."""
        self._denied = self._granted = self._denied_to_everyone = 0
        guild.channels.append(self)
        guild.discord.channels[self.id] = self
        self._announce("CREATE")

    @property
    def threads(self) -> list[Channel]:
        return [channel for channel in self.guild.channels if channel.parent is self]

    @property
    def app_permissions(self) -> int:
        if not self.guild.has_app:
            return AS_AN_OUTSIDE_APP
        channel = self.parent or self
        return EVERYONE & ~channel._denied_to_everyone & ~channel._denied | channel._granted

    @property
    def listed(self) -> bool:
        """Whether the bot is told of it when it connects."""
        return not (self.deleted or self.archived or self._hidden)

    @property
    def _hidden(self) -> bool:
        return self.kind is ChannelType.private_thread and not self.admits_bot

    def add_thread(self, name: str = "a game") -> Channel:
        return Channel(self.guild, name, ChannelType.public_thread, self)

    def add_private_thread(self, name: str = "just us") -> Channel:
        """The bot is not a member until someone mentions it there, or ``admit_bot()``."""
        return Channel(self.guild, name, ChannelType.private_thread, self)

    def start_thread(self, starter: Message, name: str) -> Channel:
        """A thread that the bot starts from a message. It takes that message's id."""
        if self.kind is not ChannelType.text:
            raise Refuse(refusals.WRONG_CHANNEL_TYPE)
        if not self.bot_may("create_public_threads"):
            raise Refuse(refusals.MISSING_PERMISSIONS)
        if starter.id in self.guild.discord.channels:
            raise Refuse(refusals.THREAD_EXISTS)
        require(1 <= len(name) <= 100, "a name has 1 to 100 characters", "name")
        return Channel(self.guild, name, ChannelType.public_thread, self, starter)

    def admit_bot(self) -> None:
        was_hidden, self.admits_bot = self._hidden, True
        self._announce("CREATE" if was_hidden else "UPDATE")

    def deny(self, *names: str) -> None:
        """Take exactly these permissions from the bot; with none, give them all back.

        Threads have no permissions of their own, so on a thread this changes its channel.
        """
        channel = self.parent or self
        channel._denied = permissions(*names)
        channel._announce("UPDATE")

    def grant(self, *names: str) -> None:
        """Give the bot exactly these permissions beyond everyone's."""
        channel = self.parent or self
        channel._granted = permissions(*names)
        channel._announce("UPDATE")

    def deny_everyone(self, *names: str) -> None:
        """The bot is told of this and held to it. People are not."""
        self._denied_to_everyone = permissions(*names)
        self._announce("UPDATE")

    def lock(self) -> None:
        """Lock a thread and leave it active. Posting in it then takes Manage Threads."""
        assert self.parent, "only a thread can be locked"
        self.locked = True
        self._announce("UPDATE")

    def archive(self, *, locked: bool = False) -> None:
        assert self.parent, "only a thread can be archived"
        self.archived, self.locked = True, locked
        self._announce("UPDATE")

    def reopen(self) -> None:
        self.archived = self.locked = False
        self._announce("UPDATE")

    def delete(self) -> None:
        for channel in self.guild.channels:
            channel.deleted |= self in (channel, channel.parent)
        self._announce("DELETE")

    def bot_may(self, *names: str) -> bool:
        return not permissions(*names) & ~self.app_permissions

    def check_access(self) -> None:
        if self.deleted:
            raise Refuse(refusals.UNKNOWN_CHANNEL)
        if not (self.guild.has_bot and self.admits_bot and self.bot_may("view_channel")):
            raise Refuse(refusals.MISSING_ACCESS)

    def send(self, draft: Draft) -> Message:
        """A post that the bot starts, which unlike an answer needs permissions."""
        discord = self.guild.discord
        needs = ["send_messages_in_threads" if self.parent else "send_messages"]
        if not self.bot_may(*needs, *(["attach_files"] if draft.uploads else [])):
            raise Refuse(refusals.MISSING_PERMISSIONS)
        nonce = str(draft.fields.get("nonce") or "")
        require(len(nonce) <= 25, "a nonce holds 25 characters", "nonce")
        if draft.fields.get("enforce_nonce") and nonce in discord.nonces:
            earlier, used = discord.nonces[nonce]
            if time.monotonic() - used < discord.nonce_window:
                if earlier.deleted:
                    raise Refuse(refusals.UNKNOWN_MESSAGE)
                return earlier
        message = self.post(discord.bot, draft, parse=("users", "roles", "everyone"))
        if nonce:
            discord.nonces[nonce] = message, time.monotonic()
        return message

    def history(self, after: int | None, before: int | None, limit: int) -> list[Message]:
        """The messages nearest to ``after`` or ``before``, always newest first."""
        require(1 <= limit <= 100, "limit is 1 to 100", "limit")
        if not self.bot_may("read_message_history"):
            return []
        if after is not None:
            return [m for m in self.messages if m.id > after][:limit][::-1]
        return [m for m in self.messages if before is None or m.id < before][::-1][:limit]

    def payload(self) -> Json:
        common = {
            "id": str(self.id),
            "type": self.kind.value,
            "guild_id": str(self.guild.id),
            "name": self.name,
            "flags": 0,
            "last_message_id": self.last_message_id,
        }
        if self.parent is None:
            bot = self.guild.discord.bot
            overwrites = [
                {"id": str(id_), "type": kind, "allow": str(allow), "deny": str(deny)}
                for id_, kind, allow, deny in (
                    (self.guild.id, 0, 0, self._denied_to_everyone),
                    (bot.id, 1, self._granted, self._denied),
                )
            ]
            voice = {"bitrate": 64000, "user_limit": 0} if self.kind is ChannelType.voice else {}
            return common | voice | {"position": 0, "permission_overwrites": overwrites}
        return common | {
            "parent_id": str(self.parent.id),
            "owner_id": str(self.guild.discord.owner.id),
            "message_count": 0,
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "invitable": self.invitable,
                "auto_archive_duration": 1440,
                "archive_timestamp": timestamp(self.id),
            },
        }

    def _before_public_post(self, version: Version) -> None:
        if self._hidden and self.guild.discord.bot.mention in version.text:
            self.admit_bot()
        if self.archived:
            self.reopen()

    def _announce(self, change: str) -> None:
        if self.guild.has_bot and not self._hidden:
            kind = "THREAD" if self.parent else "CHANNEL"
            self.guild.discord.gateway.dispatch(f"{kind}_{change}", self.payload())
