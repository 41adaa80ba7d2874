"""The places that the monkey visits, and the people in them."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from engine import Preset
from testkit.loopback import Account, Channel, Guild, Loopback, Person
from testkit.loopback.commands import IN_BOT_DM
from tests.process.monkey import odd
from tests.release.releases import Release, Server

LOCALES = ("en-US", "en-US", "en-GB", "de", "es-419", "fr", "ja", "pt-BR", "ru", "th")
GRANTS = (("administrator",), ("manage_guild",), ("manage_messages",), (), (), (), (), ())
"""One member of each server for each. The first is the one who can always run a tournament."""
FRIEND = object()
"""As the value of an option, it stands for another of the area's people."""


@dataclass(frozen=True)
class Area:
    """Some channels of one server or chat, with the threads that are made in them."""

    channels: tuple[Channel, ...]
    pastime: str
    """The command that its people use when nothing is going on."""
    practises: bool = True
    """Whether practice games are played on here. They belong to a server, not to a channel."""
    speciality: Mapping[str, object] | None = None
    """Options that its pastime always has. Such an area plays once more after the mischief."""

    @property
    def people(self) -> list[Person]:
        return self.channels[0].guild.members

    @property
    def places(self) -> list[Channel]:
        return [place for channel in self.channels for place in (channel, *channel.threads)]


def populate(discord: Loopback, rng: Random, release: Release) -> list[Area]:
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
    at_once = {"preset": Preset.ALL_AT_ONCE, "computers": 1, "invite": FRIEND}
    night = {"starts": "in 2 hours", "time_zone": "UTC", "repeat": True, "rounds": 1}
    return [
        Area((pond.add_channel(),), "gofish start", practises=False),
        Area((pond.add_channel(),), "gofish start", practises=False, speciality=at_once),
        Area((pond.add_channel(),), "gofish tournament", practises=False, speciality=night),
        Area((side, pond.add_voice_channel()), "gofish start"),
        Area((pond.add_channel(),), "gofish tournament", practises=False),
        Area((pond.add_channel(),), "oldmaid", practises=False, speciality={"invite": FRIEND}),
        Area((outside.add_channel(),), "gofish start"),
        Area((group,), "gofish start"),
        Area((friends,), "oldmaid"),
        Area((alone,), "gofish practice"),
        *_released_places(discord, accounts[19:], rng, release),
    ]


def community_of(channel: Channel) -> int:
    """The ``guild_id`` of a table there."""
    return channel.guild.id if channel.guild in channel.guild.discord.guilds else -channel.id


def _add_members(guild: Guild, accounts: list[Account], rng: Random) -> None:
    for account, granted in zip(accounts, GRANTS, strict=False):
        guild.add_member(account, *granted, locale=rng.choice(LOCALES))


def _released_places(
    discord: Loopback, accounts: list[Account], rng: Random, release: Release
) -> list[Area]:
    """The chats and, last, the server of a release's database, with the buttons left in them."""
    server = Server(discord, release)
    server.restore_messages()
    _add_members(server.guild, accounts, rng)
    server.guild.members.sort(key=lambda person: -person.permissions)
    places = server.channels.values()
    chats = (Area((each,), "gofish start") for each in places if each.guild is not server.guild)
    channels = tuple(each for each in places if each.guild is server.guild and not each.parent)
    return [*chats, Area(channels, "gofish practice")]
