"""The places that the monkey visits, and the people in them."""

from dataclasses import dataclass
from random import Random

from testkit.loopback import Account, Channel, Guild, Loopback, Person
from testkit.loopback.commands import IN_BOT_DM
from testkit.loopback.components import Kind
from testkit.loopback.messages import V2, Draft
from tests.process.monkey import odd
from tests.release.test_database import FACTS, Server

LOCALES = ("en-US", "en-US", "en-GB", "de", "es-419", "fr", "ja", "pt-BR", "ru", "th")
GRANTS = (("administrator",), ("manage_guild",), ("manage_messages",), (), (), (), (), ())
"""One member of each server for each. The first is the one who can always run a tournament."""


@dataclass(frozen=True)
class Area:
    """Some channels of one server or chat, with the threads that are made in them."""

    channels: tuple[Channel, ...]
    pastime: str
    """The command that its people use when nothing is going on."""
    practises: bool = True
    """Whether practice games are played on here. They belong to a server, not to a channel."""

    @property
    def people(self) -> list[Person]:
        return self.channels[0].guild.members

    @property
    def places(self) -> list[Channel]:
        return [place for channel in self.channels for place in (channel, *channel.threads)]


def populate(discord: Loopback, rng: Random) -> list[Area]:
    """Some people are in several places, as one account with one set of preferences."""
    pond, outside = discord.add_guild(), discord.add_guild("No bot", has_bot=False)
    accounts = [Account(name) for name in rng.sample(odd.NAMES, 3 * len(GRANTS))]
    _add_members(pond, accounts[:8], rng)
    _add_members(outside, accounts[6:14], rng)
    group, friends, alone = discord.add_group_chat(), *(discord.add_friends_dm() for _ in range(2))
    alone.guild.context = IN_BOT_DM
    for chat, members in ((group, accounts[13:18]), (friends, accounts[17:19])):
        for account in members:
            chat.guild.add_member(account, locale=rng.choice(LOCALES))
    alone.guild.add_member(accounts[17])
    for guild in (outside, group.guild, friends.guild):
        # The last member does not add the app, and so can only use buttons.
        for person in guild.members[:-1]:
            person.add_app()

    side = pond.add_channel()
    side.add_thread()
    side.add_private_thread().admit_bot()
    return [
        Area((pond.add_channel(),), "gofish start", practises=False),
        Area((side, pond.add_voice_channel()), "gofish start"),
        Area((pond.add_channel(),), "gofish tournament", practises=False),
        Area((pond.add_channel(),), "oldmaid", practises=False),
        Area((outside.add_channel(),), "gofish start"),
        Area((group,), "gofish start"),
        Area((friends,), "oldmaid"),
        Area((alone,), "gofish practice"),
        _released_server(discord, accounts[19:], rng),
    ]


def community_of(channel: Channel) -> int:
    """The ``guild_id`` of a table there."""
    return channel.guild.id if channel.guild in channel.guild.discord.guilds else -channel.id


def _add_members(guild: Guild, accounts: list[Account], rng: Random) -> None:
    for account, granted in zip(accounts, GRANTS, strict=False):
        guild.add_member(account, *granted, locale=rng.choice(LOCALES))


def _released_server(discord: Loopback, accounts: list[Account], rng: Random) -> Area:
    """The server of release 0.1.0's database, with the buttons that were left in its channels."""
    server = Server(discord)
    _add_members(server.guild, accounts, rng)
    server.guild.members.sort(key=lambda person: -person.permissions)
    for name, posted in FACTS["buttons"].items():
        button = {"type": Kind.BUTTON, "style": 2}
        buttons = (button | {"label": label, "custom_id": id_} for label, id_ in posted.items())
        rows = [{"type": Kind.ROW, "components": [each]} for each in buttons]
        server.channels[name].post(discord.bot, Draft({"flags": V2, "components": rows}, {}))
    return Area(tuple(server.channels.values()), "gofish practice")
