"""Who belongs to a server or a group chat, and what the app is to them there."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import reduce
from operator import or_

from testkit.loopback import commands
from testkit.loopback.accounts import Account
from testkit.loopback.application import Application
from testkit.loopback.payload import Json
from testkit.loopback.permissions import EXTERNAL_APPS


class Community:
    """A server or a group chat, without its channels."""

    context = commands.IN_GUILD

    def __init__(self, discord: Application, locale: str) -> None:
        self.discord = discord
        self.id = discord.new_id()
        self.locale = locale
        self.features = [] if locale == "en-US" else ["COMMUNITY"]
        """Only a server with that feature can choose a locale, and it may choose en-US."""
        self.members: Sequence[Member] = []
        self.has_bot = True
        self.commands_only = False
        """Whether it has installed the app's commands without the bot."""
        self.allows_external_apps = True
        """If not, an outside app answers in private all who lack ``use_external_apps``."""
        self.opened_commands: set[str] = set()
        """Commands that an admin has opened to all, whatever permission they ask for."""

    @property
    def has_app(self) -> bool:
        """If not, the app is an outside one, which only people's own installs bring here."""
        return self.has_bot or self.commands_only

    def permissions_of(self, person: Member) -> int:
        by_roles = reduce(or_, (role.permissions for role in person.roles), 0)
        return person.permissions | by_roles | (EXTERNAL_APPS if self.allows_external_apps else 0)

    def forces_private(self, person: Member) -> bool:
        return not (self.has_app or self.permissions_of(person) & EXTERNAL_APPS)

    def interaction_fields(self, person: Member) -> Json:
        """Those that say who acted, and in which server."""
        return {
            "guild_id": str(self.id),
            "guild": {"id": str(self.id), "locale": self.locale, "features": self.features},
            "guild_locale": self.locale,
            "member": person.membership() | {"user": person.account.payload()},
        }


@dataclass(frozen=True)
class Role:
    id: int
    name: str
    permissions: int
    position: int

    def payload(self) -> Json:
        numbers = {"id": str(self.id), "permissions": str(self.permissions)}
        return numbers | {"name": self.name, "position": self.position}


@dataclass(eq=False)
class Member:
    """One account in one server or group chat."""

    guild: Community = field(repr=False)
    account: Account
    permissions: int
    nick: str | None
    """Set it to change their nickname. The bot learns of that from their next interaction."""
    locale: str
    roles: set[Role] = field(default_factory=set, kw_only=True)

    @property
    def id(self) -> int:
        return self.account.id

    @property
    def name(self) -> str:
        return self.nick or self.account.name

    @property
    def mention(self) -> str:
        return self.account.mention

    @property
    def has_app(self) -> bool:
        return self.id in self.guild.discord.installers

    def add_app(self) -> None:
        """Add the app to their account, which gives them its commands wherever they are."""
        if not self.guild.discord.user_installs:
            raise LookupError("the app cannot be added to an account")
        self.guild.discord.installers.add(self.id)

    def membership(self) -> Json:
        granted = self.guild.permissions_of(self)
        roles = [str(role.id) for role in self.roles]
        return self.account.membership(self.nick) | {"permissions": str(granted), "roles": roles}
