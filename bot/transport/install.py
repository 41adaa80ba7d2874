"""The two ways to get the bot: added to a server, or to one person's account."""

import discord

TO_POST = ("view_channel", "send_messages")
TO_POST_IN_THREADS = ("view_channel", "send_messages_in_threads")
FOR_PICTURES = ("attach_files",)
FOR_THREADS = ("create_public_threads", "send_messages_in_threads")
PERMISSIONS = discord.Permissions(**dict.fromkeys((*TO_POST, *FOR_PICTURES, *FOR_THREADS), True))
"""Those that the bot cannot do all its work without."""
ASKED_FOR = PERMISSIONS | discord.Permissions(read_message_history=True)
"""A table opens without Read Message History, but a crash can then double a post."""


def allows_users(application: discord.AppInfo) -> bool:
    """Whether User Install is on in the developer portal."""
    unstated = application.guild_integration_config is None
    return unstated or application.user_integration_config is not None


def server_link(application: discord.AppInfo) -> str:
    return discord.utils.oauth_url(application.id, permissions=ASKED_FOR)


def manage_roles_link(application_id: int, guild: discord.Guild) -> str:
    """Following it replaces the permissions of the bot's own role, so those are asked for too."""
    has = guild.self_role.permissions if guild.self_role else discord.Permissions.none()
    wanted = has | ASKED_FOR | discord.Permissions(manage_roles=True)
    return discord.utils.oauth_url(
        application_id, permissions=wanted, guild=guild, disable_guild_select=True
    )


def user_link(application: discord.AppInfo) -> str | None:
    if not allows_users(application):
        return None
    link = discord.utils.oauth_url(application.id, scopes=["applications.commands"])
    return f"{link}&integration_type=1"
