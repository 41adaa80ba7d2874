"""Registers the slash commands with Discord, only when they have changed."""

import logging
from operator import itemgetter
from typing import Any

import discord
from discord import AppCommandOptionType, Locale, app_commands
from discord.http import Route

from bot.transport import install
from bot.wording.catalogue import FALLBACK, Catalogue

log = logging.getLogger(__name__)

Tree = app_commands.CommandTree[discord.Client]
Payload = dict[str, Any]

ENTRY_POINT = 4
"""The type of the command that launches an application's Activity."""
SERVER_INSTALL = 0
GROUP_CHATS = 2
COMMAND_FILES = ("commands.ftl", "cards.ftl", "rules.ftl", "scores.ftl")
"""Those with the commands' words, which are needed in every language at start-up."""
LONGEST_TEXT = 100
"""Characters, in any option that is typed. A suggestion, which may be sent back, has as many."""


async def is_current(tree: Tree, application: discord.AppInfo) -> bool:
    """Whether Discord has exactly this bot's commands, apart from any Entry Point."""
    registered = await _registered(tree, application.id)
    return _same(_wanted(tree, application, registered), registered)


async def sync_commands(tree: Tree) -> None:
    application = tree.client.application
    assert application is not None
    registered = await _registered(tree, application.id)
    if not _same(wanted := _wanted(tree, application, registered), registered):
        await tree.client.http.bulk_upsert_global_commands(application.id, wanted)
        log.info("The slash commands were registered with Discord.")


async def _registered(tree: Tree, application_id: int) -> list[Payload]:
    """With their translations, which discord.py's own method does not ask for."""
    route = Route("GET", "/applications/{application_id}/commands", application_id=application_id)
    return list(await tree.client.http.request(route, params={"with_localizations": "true"}))


def _wanted(tree: Tree, application: discord.AppInfo, registered: list[Payload]) -> list[Payload]:
    """Discord refuses a sync that leaves out an Entry Point (50240), so send it back unchanged."""
    kept = [command for command in registered if command["type"] == ENTRY_POINT]
    catalogue = Catalogue(only=COMMAND_FILES)
    ours = [worded(command.to_dict(tree), catalogue) for command in tree.get_commands()]
    if not install.allows_users(application):  # Discord would refuse commands that offer it.
        for command in ours:
            command["integration_types"] = [SERVER_INSTALL]
            command["contexts"] = [each for each in command["contexts"] if each != GROUP_CHATS]
    return [*ours, *kept]


def _same(ours: list[Payload], theirs: list[Payload]) -> bool:
    order = itemgetter("type", "name")
    return _outline(sorted(ours, key=order)) == _outline(sorted(theirs, key=order))


_COMPARED = {
    *("name", "description", "type", "options", "required", "autocomplete", "choices", "value"),
    *("min_value", "max_value", "min_length", "max_length", "channel_types"),
    *("default_member_permissions", "contexts", "integration_types"),
    *("name_localizations", "description_localizations"),
}


def _outline(value: object) -> object:
    """Normalize for comparing: Discord adds fields, drops empty ones and quotes some numbers."""
    if isinstance(value, list):
        return [_outline(item) for item in value]
    if isinstance(value, dict):
        return {
            key: item if key.endswith("_localizations") else _outline(item)
            for key, item in value.items()
            if key in _COMPARED and item is not False and item not in (None, [], {})
        }
    return str(value)


def worded(command: Payload, catalogue: Catalogue) -> Payload:
    """Add the catalogues' words. A command keeps its name, unlike its options and choices."""
    key, options = f"command-{command['name']}", []
    for option in command.get("options", []):
        if option["type"] == AppCommandOptionType.subcommand.value:
            options.append(worded(option, catalogue))
            continue
        # The name that a choice is declared with is the key of its line.
        choices = [c | _field("name", c["name"], catalogue) for c in option.get("choices", [])]
        name = _field("name", f"option-{option['name']}", catalogue)
        description = _field("description", f"{key}.{option['name']}", catalogue)
        if option["type"] == AppCommandOptionType.string.value and not choices:
            option = {"max_length": LONGEST_TEXT} | option
        options.append(option | name | description | ({"choices": choices} if choices else {}))
    return command | _field("description", key, catalogue) | {"options": options}


def _field(field: str, key: str, catalogue: Catalogue) -> Payload:
    english = catalogue.words(FALLBACK)(key)
    lines = {locale.value: catalogue.words(locale.value)(key) for locale in Locale}
    translated = {locale: line for locale, line in lines.items() if line != english}
    return {field: english, f"{field}_localizations": translated or None}
