"""The role that passes to each champion."""

import json

import discord
import pytest

from bot.features.tournament.role.screens import RoleSetting, RoleStep
from bot.features.tournament.role.worker import LOOK_AGAIN_AFTER
from bot.features.tournament.steps.rounds import BREAK
from bot.table.retention import KEPT_FOR
from bot.ui.controls import encode
from tests.bot.features.learning.test_puzzle import solve
from tests.bot.features.tournament.night import Night
from tests.bot.personal_data import downloaded, everything, privacy
from tests.bot.scripted import rows
from tests.bot.world import answer, said, text


class Club:
    """An admin who may give out the role Champ."""

    def __init__(self, world):
        self.world, self.night = world, Night(world)
        granted = discord.Permissions(manage_guild=True, manage_roles=True)
        self.high = world.guild.create_role("Elder")
        self.admins = world.guild.create_role("Admin", permissions=granted)
        self.role = world.guild.create_role("Champ")
        self.admin = world.member("Admin", roles=[self.admins])

    async def page(self, person=None):
        person = person or self.admin
        await self.world.env.settle()
        page = answer(await person.slash(self.world.channel, "gofish-admin"))
        return answer(await self.world.tap(person, "Choose", page))

    async def choose(self, *roles, by=None):
        page, control = await self.page(by), encode(RoleSetting(RoleStep.CHOOSE))
        await self.world.pause_before_tap(by or self.admin)
        return said(await (by or self.admin).select(page, list(roles), custom_id=control))

    async def crown(self, but=None):
        """Play a night. The person ``but`` leaves before the final."""
        world, night = self.world, self.night
        await world.run(world.ada, "tournament", preset="quick", rounds=1)
        lobby = [m for m in world.public() if "## 🏆 Go Fish tournament" in text(m)][-1]
        for guest in night.people[1:]:
            await world.tap(guest, "Join", lobby)
        await world.tap(world.ada, "Start", lobby)
        await night.finish_round()
        if but:
            await world.run(but, "leave")
        await world.wait(BREAK + 1)
        await night.finish()
        assert "Champion:" in night.last_post
        return night.people[(await night.record()).champion]

    @property
    def members(self):
        return self.world.env.backend.get_guild(self.world.guild.id).members

    def holders(self, role=None):
        return {
            id_ for id_, each in self.members.items() if (role or self.role).id in each.role_ids
        }

    def open_a_room(self, **overwrite):
        rules = {self.role: discord.PermissionOverwrite(**overwrite)}
        self.world.guild.create_text_channel("vault", overwrites=rules)


@pytest.fixture
def club(world):
    return Club(world)


async def test_it_passes_from_each_champion_to_the_next_and_goes_when_it_is_cleared(club):
    assert "Each champion will get" in await club.choose(club.role)
    first = await club.crown()
    assert club.holders() == {first.id}
    second = await club.crown(but=first)
    assert club.holders() == {second.id} != {first.id}
    other = club.world.guild.create_role("Top fish")
    await club.choose(other)
    assert (club.holders(), club.holders(other)) == (set(), {second.id})
    await club.choose()
    assert club.holders(other) == set()


async def test_a_role_that_changes_what_anyone_may_do_or_is_not_the_admins_is_refused(world, club):
    kicks = world.guild.create_role("Bouncer", permissions=discord.Permissions(kick_members=True))
    manager = world.guild.create_role("Manager", permissions=discord.Permissions(manage_guild=True))
    plain, no_manage_roles = world.guild.create_role("Plain"), world.member("Max", roles=[manager])
    club.open_a_room(view_channel=True)
    for role, why in (
        (kicks, "The role has permissions"),
        (club.role, "A channel or category has its own permissions"),
        (club.high, "You could not give out that role yourself"),
        (world.guild.default_role, "Discord decides"),
        (world.guild.create_role("Booster", managed=True), "Discord decides"),
    ):
        assert f"That role was not saved. {why}" in await club.choose(role)
    assert "You could not give out" in await club.choose(plain, by=no_manage_roles)
    assert rows(world, "SELECT * FROM champion_roles") == []


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda club: club.open_a_room(manage_messages=True), "its own permissions"),
        (lambda club: club.open_a_room(send_messages=False), "its own permissions"),
        (lambda club: club.members[club.admin.id].role_ids.clear(), "can no longer give it out"),
        (lambda club: club.world.guild.remove_member(club.admin), "can no longer give it out"),
    ],
)
async def test_it_is_checked_again_when_it_is_given(world, club, change, why):
    await club.choose(club.role)
    change(club)
    await world.env.settle()
    await club.crown()
    assert club.holders() == set()
    assert why in text(await club.page(world.member("Next", roles=[club.admins])))


async def test_a_role_that_would_put_a_champion_above_the_moderators_is_refused(world, club):
    world.guild.create_role("Helper", permissions=discord.Permissions(kick_members=True))
    assert "That role was not saved. The role is above one" in await club.choose(club.role)
    assert "Each champion will get" in await club.choose(world.guild.create_role("Lower"))


async def test_it_is_taken_back_while_it_opens_a_channel(world, club):
    await club.choose(club.role)
    winner = await club.crown()
    club.open_a_room(view_channel=True)
    await world.wait(LOOK_AGAIN_AFTER + 1)
    assert club.holders() == set()
    assert "its own permissions" in text(await club.page())
    await discord.utils.get(world.bot.get_all_channels(), name="vault").delete()
    await world.wait(LOOK_AGAIN_AFTER + 1)
    assert club.holders() == {winner.id}


async def test_only_an_admin_may_clear_it(world, club):
    await club.choose(club.role)
    page = answer(await world.run(world.mo, "privacy"))
    forged = await world.press(world.mo, encode(RoleSetting(RoleStep.CHOOSE)), page)
    assert "Manage Server" in said(forged)
    assert len(rows(world, "SELECT * FROM champion_roles")) == 1


async def test_a_champion_whom_a_moderator_takes_off_the_boards_loses_it(world, club):
    await club.choose(club.role)
    winner = await club.crown()
    page = answer(await world.run(world.mo, "leaderboard"))
    await world.tap(world.mo, "Manage", page)
    await world.choose(world.mo, winner.name, world.latest(page))
    assert club.holders() == set()


async def test_a_refusal_holds_up_no_result_and_is_tried_again(world, club):
    await club.choose(club.role)
    world.env.inject_error("PUT", "/guilds/*/members/*/roles/*", status=403, code=50013, times=1)
    winner = await club.crown()
    assert club.holders() == set()
    await world.wait(LOOK_AGAIN_AFTER + 1)
    assert club.holders() == {winner.id}


async def test_a_champion_who_hides_loses_it_and_nobody_before_them_keeps_it(world, club):
    await club.choose(club.role)
    first = await club.crown()
    await privacy(world, first, "Off")
    assert club.holders() == set()
    await privacy(world, first, "On")
    assert club.holders() == {first.id}
    for person in set(club.night.people) - {first}:
        await privacy(world, person, "Off")
    await club.crown(but=first)
    assert club.holders() == set()


async def test_it_is_in_the_download_and_the_erasure(world, club):
    await club.choose(club.role)
    winner = await club.crown()
    for person, state in ((winner, "held"), (club.admin, "named by you")):
        _, (file,) = await downloaded(world, person)
        ids = {"server_id": str(world.guild.id), "role_id": str(club.role.id)}
        assert json.loads(file)["champion_roles"] == [ids | {"state": state}]
        await privacy(world, person, "Erase my data", "Erase it for good")
    assert club.holders() == set()
    assert rows(world, "SELECT user_id FROM champion_roles") == [(None,)]
    assert rows(world, "SELECT * FROM role_holders") == []
    assert "has erased their data" in text(await club.page())


async def test_no_row_names_a_champion_who_played_the_puzzle_and_signed_up_again_once_erased(
    world, club
):
    await club.choose(club.role)
    winner = await club.crown()
    await solve(world, winner)
    await world.run(winner, "tournament", starts="in 48 hours", time_zone="Berlin")
    await privacy(world, winner, "Erase my data", "Erase it for good")
    kept = repr(everything(world))
    assert (str(winner.id) in kept, f"'{winner.name}'" in kept) == (False, False)


async def test_what_is_remembered_of_nights_goes_with_the_server(world, club):
    await club.choose(club.role)
    await club.crown()
    await world.run(world.ada, "tournament", starts="in 48 hours", time_zone="Berlin")

    def counts():
        kept = ("champion_roles", "role_holders", "night_invitations", "schedules", "time_zones")
        return [len(rows(world, f"SELECT * FROM {table}")) for table in kept]

    assert counts() == [1] * 5
    world.env.backend.remove_guild(world.guild.id)
    await world.env.settle()
    await world.wait(KEPT_FOR + 10)
    assert counts() == [0] * 5
