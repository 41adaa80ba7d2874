"""What each HTTP route does. Nothing here waits, so a request acts wholly or not at all."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from testkit.loopback import commands, refusals, websocket
from testkit.loopback.faults import Route
from testkit.loopback.messages import Draft, Upload
from testkit.loopback.payload import Json
from testkit.loopback.places import World
from testkit.loopback.refusals import Refuse, require

PAGING = {"after", "before", "limit"}


@dataclass(frozen=True)
class Call:
    route: Route
    path: Mapping[str, str]
    query: Mapping[str, str]
    authorization: str | None
    body: Any
    uploads: dict[str, Upload]

    def asks_for(self, flag: str) -> bool:
        return self.query.get(flag) in ("true", "1")


def act(discord: World, call: Call) -> Json | list[Json] | None:
    """The JSON of the answer, or ``None`` for a 204."""
    if "token" in call.path:
        return _by_token(discord, call)
    if call.authorization != f"Bot {discord.token}":
        raise Refuse(refusals.UNAUTHORIZED)
    if "channel" in call.path:
        return _in_channel(discord, call)
    if "user" in call.path:
        return _for_member(discord, call)
    return _for_application(discord, call)


def _for_member(discord: World, call: Call) -> Json | None:
    """Giving a role that is held already, or taking one that is not, succeeds."""
    guild = next((guild for guild in discord.guilds if str(guild.id) == call.path["guild"]), None)
    if guild is None or not guild.has_bot:
        raise Refuse(refusals.MISSING_ACCESS)
    member = next((each for each in guild.members if str(each.id) == call.path["user"]), None)
    if member is None:
        raise Refuse(refusals.UNKNOWN_MEMBER)
    if call.route == Route.MEMBER:
        payload = member.membership() | {"user": member.account.payload()}
        del payload["permissions"]  # Only an interaction carries them.
        return payload
    role = next((each for each in guild.roles if str(each.id) == call.path["role"]), None)
    if role is None:
        raise Refuse(refusals.UNKNOWN_ROLE)
    if not guild.bot_may_give(role):
        raise Refuse(refusals.MISSING_PERMISSIONS)
    (member.roles.add if call.route == Route.GIVE_ROLE else member.roles.discard)(role)
    return None


def _for_application(discord: World, call: Call) -> Json | list[Json]:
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
                "bot_public": discord.bot_public,
                "integration_types_config": _installs(discord),
                "bot_require_code_grant": False,
                "owner": discord.owner.payload(),
                "verify_key": "",
                "flags": 0,
            } | _contacts(discord)
        case Route.WIDGET:
            return _widget(discord, call.path["guild"])
        case Route.GATEWAY:
            limit = {
                "total": 1000,
                "remaining": discord.logins_left,
                "reset_after": 0,
                "max_concurrency": 1,
            }
            return {"url": websocket.address(discord), "shards": 1, "session_start_limit": limit}
        case Route.GUILDS:
            return _guilds(discord, {key: int(call.query[key]) for key in PAGING & {*call.query}})
        case Route.SYNC_COMMANDS:
            commands.check_installs(call.body, user_installs=discord.user_installs)
            discord.commands = commands.synced(discord.commands, call.body, application_id=bot.id)
        case Route.GET_GUILD_COMMANDS | Route.SYNC_GUILD_COMMANDS:
            return _for_guild(discord, call)
    return _listing(discord.commands, call)


def _contacts(discord: World) -> Json:
    """Discord leaves out those that are not set."""
    fields: Json = {
        "privacy_policy_url": discord.privacy_policy_url,
        "guild_id": discord.support_server_id and str(discord.support_server_id),
    }
    if owner := discord.team_owner:
        team_id = str(discord.owner.id)
        member = {"user": owner.payload(), "team_id": team_id, "membership_state": 2}
        team = {"id": team_id, "name": "A team", "icon": None, "owner_user_id": str(owner.id)}
        fields["team"] = team | {"members": [member | {"role": "admin"}]}
    return {key: value for key, value in fields.items() if value}


def _widget(discord: World, guild_id: str) -> Json:
    """Anyone may read it, if the server has switched it on."""
    (guild,) = (guild for guild in discord.guilds if str(guild.id) == guild_id)
    if guild.widget_invite is None:
        raise Refuse(refusals.WIDGET_DISABLED)
    shown = {"id": guild_id, "name": guild.name, "instant_invite": guild.widget_invite}
    return shown | {"channels": [], "members": [], "presence_count": 0}


def _installs(discord: World) -> Json:
    """The portal's Installation page, by integration type."""

    def defaults(scopes: list[str], permissions: int) -> Json:
        return {"oauth2_install_params": {"scopes": scopes, "permissions": str(permissions)}}

    installs = {
        str(commands.GUILD_INSTALL): defaults(discord.install_scopes, discord.install_permissions)
    }
    if discord.user_installs:
        installs[str(commands.USER_INSTALL)] = defaults(["applications.commands"], 0)
    return installs


def _guilds(discord: World, page: dict[str, int]) -> list[Json]:
    """A page of the bot's servers, lowest id first."""
    limit = page.get("limit", 200)
    require(1 <= limit <= 200, "limit is 1 to 200", "limit")
    found: list[Json] = [
        {"id": str(guild.id), "name": guild.name, "icon": None, "features": []}
        for guild in sorted(discord.guilds, key=lambda guild: guild.id)
        if guild.has_bot and page.get("after", 0) < guild.id < page.get("before", 2**64)
    ]
    return found[-limit:] if "before" in page else found[:limit]


def _for_guild(discord: World, call: Call) -> list[Json]:
    guild = next((guild for guild in discord.guilds if str(guild.id) == call.path["guild"]), None)
    if guild is None or not guild.has_bot:
        raise Refuse(refusals.MISSING_ACCESS)
    if call.route == Route.SYNC_GUILD_COMMANDS:
        owners = {"application_id": discord.bot.id, "guild_id": guild.id}
        guild.commands = commands.synced(guild.commands, call.body, **owners)
    return _listing(guild.commands, call)


def _listing(stored: list[Json], call: Call) -> list[Json]:
    synced = call.route in (Route.SYNC_COMMANDS, Route.SYNC_GUILD_COMMANDS)
    localized = synced or call.asks_for("with_localizations")
    return [commands.as_listed(command, localized) for command in stored]


def _by_token(discord: World, call: Call) -> Json | None:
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
            message.delete()
            return None
    return message.latest.payload()


def _in_channel(discord: World, call: Call) -> Json | list[Json] | None:
    channel = discord.channels.get(int(call.path["channel"]))
    if channel is None:
        raise Refuse(refusals.UNKNOWN_CHANNEL)
    channel.check_access()
    draft = Draft(call.body, call.uploads)
    match call.route:
        case Route.CHANNEL:
            return channel.payload()
        case Route.EDIT_CHANNEL:
            if call.body != {"archived": False}:
                raise NotImplementedError("any change to a channel but reopening a thread")
            if channel.locked or not channel.bot_may("send_messages"):
                raise Refuse(refusals.MISSING_PERMISSIONS)
            channel.reopen()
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
        case Route.START_THREAD:
            return channel.start_thread(message, call.body["name"]).payload()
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
            message.delete()
            return None
    return message.latest.payload()
