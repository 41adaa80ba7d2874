"""What each HTTP route does. Nothing here waits, so a request acts wholly or not at all."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tests.loopback import refusals
from tests.loopback.accounts import new_id
from tests.loopback.faults import Route
from tests.loopback.messages import Draft, Upload
from tests.loopback.refusals import Refuse, require

if TYPE_CHECKING:
    from tests.loopback.server import Loopback


@dataclass(frozen=True)
class Call:
    route: Route
    path: Mapping[str, str]
    query: Mapping[str, str]
    authorization: str | None
    body: dict | list
    uploads: dict[str, Upload]

    def asks_for(self, flag: str) -> bool:
        return self.query.get(flag) in ("true", "1")


def act(discord: Loopback, call: Call) -> dict | list | None:
    """The JSON of the answer, or ``None`` for a 204."""
    if "token" in call.path:
        return _by_token(discord, call)
    if call.authorization != f"Bot {discord.token}":
        raise Refuse(refusals.UNAUTHORIZED)
    if "channel" in call.path:
        return _in_channel(discord, call)
    return _for_application(discord, call)


def _for_application(discord: Loopback, call: Call) -> dict | list:
    bot = discord.bot
    if call.path.get("application", str(bot.id)) != str(bot.id):
        raise Refuse(refusals.MISSING_ACCESS)
    match call.route:
        case Route.LOGIN:
            return bot.payload()
        case Route.APPLICATION:
            return {
                "id": str(bot.id),
                "name": bot.name,
                "description": "",
                "icon": None,
                "bot_public": True,
                "bot_require_code_grant": False,
                "owner": discord.owner.payload(),
                "verify_key": "",
                "flags": 0,
            }
        case Route.GATEWAY:
            limit = {
                "total": 1000,
                "remaining": discord.logins_left,
                "reset_after": 0,
                "max_concurrency": 1,
            }
            return {"url": discord.gateway.url, "shards": 1, "session_start_limit": limit}
        case Route.SYNC_COMMANDS:
            _check_commands(call.body)
            ids = {command["name"]: command["id"] for command in discord.commands}
            discord.commands = [
                {"default_member_permissions": None}
                | command
                | {"application_id": str(bot.id), "version": str(new_id())}
                | {"id": ids.get(command["name"]) or str(new_id())}
                for command in call.body
            ]
    localized = call.route == Route.SYNC_COMMANDS or call.asks_for("with_localizations")
    return [_as_stored(command, localized) for command in discord.commands]


def _check_commands(specs: list[dict]) -> None:
    for spec in specs:
        name, options = spec["name"], spec.get("options", [])
        required = [bool(option.get("required")) for option in options]
        require(1 <= len(name) <= 32 and name == name.lower(), f"{name} is no command name")
        require(1 <= len(spec["description"]) <= 100, f"{name}: 1 to 100 characters describe it")
        require(max(len(options), len(spec.get("choices", ()))) <= 25, f"{name}: over 25 entries")
        require(required == sorted(required, reverse=True), f"{name}: required options go first")
        _check_commands(options)


def _as_stored(spec: dict, localized: bool) -> dict:
    """Discord does not echo a command: a bot that compares the two must allow for this."""
    stored = {}
    for key, value in spec.items():
        empty = key in ("options", "choices", "required", "autocomplete") and not value
        if empty or (key.endswith("_localizations") and not localized):
            continue
        if key in ("options", "choices"):
            value = [_as_stored(entry, localized) for entry in value]
        elif key == "default_member_permissions" and value is not None:
            value = str(value)
        stored[key] = value
    return stored


def _by_token(discord: Loopback, call: Call) -> dict | None:
    interaction = discord.interactions.get(call.path["token"])
    if call.route == Route.CALLBACK:
        if interaction is None or call.path["interaction"] != str(interaction.id):
            raise Refuse(refusals.UNKNOWN_INTERACTION)
        draft = Draft(call.body.get("data") or {}, call.uploads)
        receipt = interaction.respond(call.body["type"], draft)
        return receipt if call.asks_for("with_response") else None
    if interaction is None or call.path["application"] != str(discord.bot.id):
        raise Refuse(refusals.UNKNOWN_WEBHOOK)
    interaction.check_token()
    draft = Draft(call.body, call.uploads)
    if call.route == Route.FOLLOW_UP:
        return interaction.follow_up(draft).latest.payload()
    message = interaction.find(call.path["message"])
    match call.route:
        case Route.TOKEN_EDIT:
            interaction.edit(message, draft)
        case Route.TOKEN_DELETE:
            return message.delete()
    return message.latest.payload()


def _in_channel(discord: Loopback, call: Call) -> dict | list | None:
    channel = discord.channels.get(int(call.path["channel"]))
    if channel is None:
        raise Refuse(refusals.UNKNOWN_CHANNEL)
    channel.check_access()
    draft = Draft(call.body, call.uploads)
    match call.route:
        case Route.CHANNEL:
            return channel.payload()
        case Route.POST:
            return channel.send(draft).latest.payload() | {"nonce": call.body.get("nonce")}
        case Route.HISTORY:
            if "around" in call.query:
                raise NotImplementedError("history around a message")
            query = {key: int(value) for key, value in call.query.items()}
            found = channel.history(query.get("after"), query.get("before"), query.get("limit", 50))
            return [message.latest.payload() for message in found]
    message = channel.find(int(call.path["message"]))
    mine = message.author == discord.bot
    match call.route:
        case Route.FETCH if not channel.bot_may("read_message_history"):
            raise Refuse(refusals.MISSING_ACCESS)
        case Route.EDIT if not mine:
            raise Refuse(refusals.NOT_THE_AUTHOR)
        case Route.EDIT if call.uploads and not channel.bot_may("attach_files"):
            raise Refuse(refusals.MISSING_PERMISSIONS)
        case Route.EDIT:
            message.edit(draft)
        case Route.DELETE if not mine:
            raise Refuse(refusals.MISSING_PERMISSIONS)
        case Route.DELETE:
            return message.delete()
    return message.latest.payload()
