"""Any command that the bot has registered, with any options that Discord would let through."""

from collections.abc import Iterator, Sequence
from random import Random

from discord import AppCommandOptionType as OptionType

from testkit.loopback import Channel, Interaction, Loopback, Person
from testkit.loopback.payload import Json
from testkit.loopback.people import SUBCOMMAND_TYPES
from tests.process.monkey import odd

LARGEST = 2**53 - 1
"""Of a number in an option with no limits of its own."""
SCHEDULING = ("starts", "time_zone", "repeat")
"""These options are given together, and seldom, or hardly any tournament would be played."""


def registered(discord: Loopback) -> dict[str, list[Json]]:
    """The options of each command, by its whole name."""
    return dict(_leaves(discord.commands, ""))


def run(person: Person, channel: Channel, name: str, rng: Random, **fixed: object) -> Interaction:
    """A ``LookupError`` if the person is not offered the command there."""
    specs = registered(channel.guild.discord)[name]
    return person.run(channel, name, **_options(specs, channel, rng) | fixed)


def suggest(person: Person, channel: Channel, rng: Random) -> Interaction:
    commands = registered(channel.guild.discord)
    name, focus = rng.choice(
        [(name, s["name"]) for name in commands for s in commands[name] if s.get("autocomplete")]
    )
    typed = _options(commands[name], channel, rng) | {focus: rng.choice(["", odd.text(rng)])}
    return person.suggest(channel, name, focus, **typed)


def name_of(interaction: Interaction) -> str:
    names, level = [interaction.data["name"]], interaction.data
    while (inner := level.get("options")) and inner[0]["type"] in SUBCOMMAND_TYPES:
        level = inner[0]
        names.append(level["name"])
    return " ".join(names)


def _leaves(specs: Sequence[Json], above: str) -> Iterator[tuple[str, list[Json]]]:
    for spec in specs:
        name, options = f"{above} {spec['name']}".strip(), spec.get("options", [])
        if options and options[0]["type"] in SUBCOMMAND_TYPES:
            yield from _leaves(options, name)
        else:
            yield name, options


def _options(specs: Sequence[Json], channel: Channel, rng: Random) -> Json:
    chances = dict.fromkeys(SCHEDULING, 0.8 if rng.random() < 0.3 else 0)
    given = (s for s in specs if s.get("required") or rng.random() < chances.get(s["name"], 0.5))
    return {spec["name"]: _value(spec, channel, rng) for spec in given}


def _value(spec: Json, channel: Channel, rng: Random) -> object:
    if spec.get("choices"):
        return rng.choice(spec["choices"])["value"]
    match OptionType(spec["type"]):
        case OptionType.string:
            return odd.text_for(spec["name"], rng, spec.get("max_length") or odd.LONGEST_OPTION)
        case OptionType.integer:
            least, most = spec.get("min_value", -LARGEST), spec.get("max_value", LARGEST)
            # Most numbers are small, since every match and tournament has to be played to its end.
            return min(most, least + int(rng.expovariate(4 / min(most - least, 16))))
        case OptionType.boolean:
            return rng.random() < 0.5
        case OptionType.user:
            discord = channel.guild.discord
            return rng.choice([*channel.guild.members, discord.bot, discord.owner])
    raise NotImplementedError(f"The monkey cannot yet fill in an option like {spec}")
