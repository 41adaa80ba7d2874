"""The champion's ping, podium and role, and the next lobby's invitation, through kills."""

import asyncio
from urllib.parse import parse_qs, urlsplit

import pytest
from discord import Permissions

from bot.features.tournament.role.screens import RoleSetting, RoleStep
from bot.transport import install
from bot.ui.controls import encode
from testkit.loopback import Route, faults
from testkit.loopback.components import walk
from testkit.loopback.faults import Fault
from testkit.referee.tournaments import boards, champion_posts
from tests.process.features.tournament.test_tournaments import Night
from tests.process.party import SHARED, eventually

pytestmark = SHARED


@pytest.fixture
def night(party):
    return Night(party.bot, party.discord.add_guild().add_channel())


def saying(night, words):
    return [message for message in night.channel.messages if words in message.text]


async def name_a_role(night, *, bot_may=True):
    guild = night.channel.guild
    role, admin = guild.add_role("Champ"), guild.add_member("Admin", "manage_guild")
    admin.roles.add(keepers := guild.add_role("Keepers", "manage_roles"))
    if bot_may:
        guild.give_bot(keepers)
    page = await admin.run(night.channel, "gofish-admin")
    assert "Manage Roles" not in page.text
    choice = await admin.forge(page.message, encode(RoleSetting(RoleStep.CHOOSE)), [str(role.id)])
    await night.discord.until(lambda: "Champion’s role\nThe winner" in choice.text)
    return role, admin, page.message


def holders(night, role):
    return [person.id for person in night.players if role in person.roles]


def champion(night):
    return night.tournament.entrants[night.tournament.champion].user_id


@pytest.mark.parametrize("lands", [True, False])
@pytest.mark.parametrize("podium", [False, True], ids=["ping", "podium"])
async def test_a_kill_leaves_one_ping_and_one_podium(night, podium, lands):
    await night.start()
    await night.to_the_final()
    await night.open_tables()
    gate = asyncio.Event()
    fault = Fault(gate=gate, reset=True, acts=lands, uploads_only=podium)
    plan = night.discord.faults.once(fault, Route.POST, channel=night.channel)
    await night.end_tables()
    await night.discord.until(lambda: plan.hits)
    await night.bot.kill()
    gate.set()
    night.discord.nonces.clear()
    await night.bot.start()
    await night.audit()
    assert [ping.pinged for ping in saying(night, "You won")] == [{champion(night)}]


@pytest.mark.parametrize("lands", [True, False])
async def test_a_kill_as_the_last_nights_players_are_invited_invites_them_once(night, lands):
    await night.start()
    await night.finish()
    gate = asyncio.Event()
    night.discord.faults.once(Fault(), Route.POST, channel=night.channel)  # This is the lobby.
    plan = night.discord.faults.once(
        Fault(gate=gate, reset=True, acts=lands), Route.POST, channel=night.channel
    )
    night.command_to_open().deliver()
    await night.discord.until(lambda: plan.hits)
    await night.bot.kill()
    gate.set()
    night.discord.nonces.clear()
    await night.bot.start()
    await night.discord.until(lambda: saying(night, "You played last time"))
    await night.bram.click(boards(night.channel)[-1], "Join")
    await night.board_says("2 of 60")
    (invitation,) = saying(night, "You played last time")
    assert invitation.pinged == {person.id for person in night.players[1:]}


async def test_the_podium_does_not_wait_for_the_role_which_is_given_after_a_kill(night):
    role, *_ = await name_a_role(night)
    gate = asyncio.Event()
    plan = night.discord.faults.once(Fault(gate=gate, reset=True), Route.GIVE_ROLE)
    await night.start()
    await night.finish()
    await night.discord.until(lambda: plan.hits)
    assert (len(champion_posts(night.channel)), holders(night, role)) == (1, [])
    await night.bot.kill()
    gate.set()
    night.discord.faults.once(faults.server_error(503), Route.MEMBER)
    await night.bot.start()
    assert await eventually(lambda: holders(night, role)) == [champion(night)]


async def test_manage_roles_is_asked_for_only_once_a_role_is_named(night):
    assert not install.ASKED_FOR.manage_roles
    role, admin, page = await name_a_role(night, bot_may=False)
    (url,) = (part["url"] for part in walk(page.latest.components) if "url" in part)
    asked = Permissions(int(parse_qs(urlsplit(url).query)["permissions"][0]))
    assert asked == install.ASKED_FOR | Permissions(manage_roles=True)
    await night.start()
    await night.finish()
    assert holders(night, role) == []

    night.channel.guild.give_bot(night.channel.guild.roles[-1])
    await admin.click(page, "Check again")
    assert await eventually(lambda: holders(night, role)) == [champion(night)]
    await admin.forge(page, encode(RoleSetting(RoleStep.CHOOSE)), [])
    await eventually(lambda: not holders(night, role))
