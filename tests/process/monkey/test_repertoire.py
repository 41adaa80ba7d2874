"""The monkey can use every control and command, even one that it has never met."""

from dataclasses import astuple
from random import Random

import pytest

from testkit.features import CONTROLS, decode
from testkit.loopback import Loopback
from testkit.loopback.components import Kind
from testkit.loopback.interactions import Action, Interaction
from tests.process.monkey import commands
from tests.process.monkey.controls import UNRELEASED, WITH_AN_ACTION, known_ids
from tests.process.monkey.monkey import submit


def test_it_has_an_id_of_every_kind_of_control():
    assert [each for each in UNRELEASED if decode(each) is None] == []
    known = list(map(decode, known_ids()))
    assert set(CONTROLS) <= set(map(type, known))
    with_an_action = (each for each in known if each and each.code in WITH_AN_ACTION)
    actions = {(type(first := astuple(each)[0]), first) for each in with_an_action}
    assert {(kind, each) for kind, _ in actions for each in kind} == actions


@pytest.fixture
def channel():
    channel = Loopback().add_guild().add_channel()
    channel.guild.add_member("Ada")
    return channel


def test_it_runs_a_command_that_it_has_never_heard_of(channel):
    option = {"name": "bait", "type": 4, "required": True, "min_value": 3, "max_value": 4}
    cast = {"name": "cast", "type": 1, "options": [option]}
    discord = channel.guild.discord
    discord.commands = [{"id": "1", "name": "rod", "options": [cast]}]
    (name,) = commands.registered(discord)
    sent = commands.run(channel.guild.members[0], channel, name, Random(1))
    assert commands.name_of(sent) == "rod cast"
    assert sent.data["options"][0]["options"][0]["value"] in (3, 4)


def test_it_fills_in_a_modal(channel):
    opened = Interaction(channel.guild.members[0], channel, Action.COMMAND, {})
    field = {"type": Kind.TEXT_INPUT, "custom_id": "name", "max_length": 5}
    opened.modal = {
        "custom_id": "form",
        "components": [{"type": Kind.LABEL, "label": "Name", "component": field}],
    }
    (filled,) = submit(opened, Random(1)).data["components"]
    assert 1 <= len(filled["component"]["value"]) <= 5
