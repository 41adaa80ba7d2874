"""A small discord.py bot that stands in for ``gofish`` while the loopback itself is tested."""

import asyncio
import io
import os
import signal
import sys
from pathlib import Path

import aiohttp
import discord
from discord import app_commands, ui

toy = app_commands.Group(name="toy", description="Try something")


def card(text: str, *, picture: bool = False) -> ui.LayoutView:
    buttons = [ui.Button(label=name.title(), custom_id=name) for name in ("bump", "quiet", "form")]
    box = ui.Container(ui.TextDisplay(text), ui.ActionRow(*buttons))
    box.add_item(ui.ActionRow(ui.Select(custom_id="pick", options=[option("Red"), option("Blue")])))
    if picture:
        item = discord.MediaGalleryItem("attachment://hand.png", description="A seven")
        box.add_item(ui.MediaGallery(item))
    view = ui.LayoutView().add_item(box)
    view.stop()
    return view


def option(label: str) -> discord.SelectOption:
    return discord.SelectOption(label=label, value=label.lower())


def png() -> discord.File:
    return discord.File(io.BytesIO(b"pixels"), "hand.png")


class Kept(discord.Object):
    def to_dict(self):
        return {"id": self.id}


async def outcome(call) -> str:
    try:
        await call
    except discord.HTTPException as error:
        return f"{error.status} {error.code}"
    except aiohttp.ClientError:
        return "cut off"
    return "ok"


@toy.command()
async def show(interaction: discord.Interaction, private: bool = False):
    view = card("7♠", picture=True)
    await interaction.response.send_message(view=view, file=png(), ephemeral=private)


@toy.command()
async def who(interaction: discord.Interaction, user: discord.User, word: str = ""):
    facts = (
        user.display_name,
        type(user).__name__,
        interaction.locale,
        interaction.permissions.manage_guild,
        interaction.app_permissions.attach_files,
    )
    await interaction.response.send_message(" ".join(map(str, facts)), ephemeral=True)


@who.autocomplete("word")
async def words(interaction: discord.Interaction, typed: str):
    return [app_commands.Choice(name=typed + "s", value=typed)]


@toy.command()
async def trap(interaction: discord.Interaction):
    await interaction.response.defer()
    await interaction.followup.send("first secret", ephemeral=True)
    await interaction.followup.send("second secret", ephemeral=True)


@toy.command()
async def post(
    interaction: discord.Interaction, text: str, nonce: str = "", only: discord.User | None = None
):
    allowed = discord.AllowedMentions(everyone=False, users=[only]) if only else None
    await interaction.response.defer(ephemeral=True)
    sending = interaction.channel.send(
        view=card(text, picture=True), file=png(), nonce=nonce or None, allowed_mentions=allowed
    )
    await interaction.edit_original_response(content=await outcome(sending))


@toy.command()
async def touch(interaction: discord.Interaction, verb: str, message: str):
    target = interaction.channel.get_partial_message(int(message))
    calls = {
        "edit": lambda: target.edit(view=card("edited"), attachments=[]),
        "fetch": target.fetch,
        "delete": target.delete,
    }
    await interaction.response.send_message(await outcome(calls[verb]()), ephemeral=True)


@toy.command()
async def read(interaction: discord.Interaction, since: str = "", before: str = ""):
    bounds = {"after": since, "before": before}
    marks = {name: discord.Object(value) for name, value in bounds.items() if value}
    found = [str(message.id) async for message in interaction.channel.history(limit=2, **marks)]
    await interaction.response.send_message(" ".join(found), ephemeral=True)


@toy.command()
async def retract(interaction: discord.Interaction, token: str):
    hook = discord.Webhook.partial(interaction.application_id, token, client=interaction.client)
    message = await outcome(hook.delete_message("@original"))
    await interaction.response.send_message(message, ephemeral=True)


class ToyBot(discord.Client):
    async def setup_hook(self):
        tree = app_commands.CommandTree(self)
        tree.add_command(toy)
        if not await tree.fetch_commands():
            await tree.sync()

    async def on_interaction(self, interaction: discord.Interaction):
        response = interaction.response
        match interaction.data.get("custom_id"):
            case "bump":
                await outcome(response.edit_message(view=card("bumped"), attachments=[]))
            case "quiet":
                await response.defer()
                await interaction.edit_original_response(view=card("quietly", picture=True))
            case "borrow":
                await response.defer()
                await interaction.followup.send("for everyone")
                await interaction.followup.send("for you", ephemeral=True)
            case "keep":
                gallery = interaction.message.components[0].children[-1]
                kept = Kept(gallery.items[0].media.attachment_id)
                await response.edit_message(view=card("kept", picture=True), attachments=[kept])
            case "pick":
                await response.send_message(interaction.data["values"][0], ephemeral=True)
            case "form":
                await response.send_modal(Form())

    async def report(self, text: str):
        await self.get_partial_messageable(int(os.environ["TOY_NEWS"])).send(text)

    async def on_guild_channel_delete(self, channel):
        await self.report(f"channel {channel.id} deleted")

    async def on_raw_thread_delete(self, event):
        await self.report(f"thread {event.thread_id} deleted")

    async def on_thread_update(self, _, thread):
        await self.report(f"thread {thread.id} locked: {thread.locked}")

    async def on_guild_remove(self, guild):
        await self.report(f"guild {guild.id} removed")


class Form(ui.Modal, title="A form"):
    name = ui.Label(text="Name", component=ui.TextInput())
    colour = ui.Label(text="Colour", component=ui.Select(options=[option("Red"), option("Blue")]))

    async def on_submit(self, interaction: discord.Interaction):
        text = f"{self.name.component.value} likes {self.colour.component.values[0]}"
        await interaction.response.edit_message(view=card(text))


async def serve() -> None:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    async with ToyBot(intents=discord.Intents(guilds=True)) as bot:
        await bot.login(os.environ["DISCORD_TOKEN"])
        connection = asyncio.create_task(bot.connect())
        await stop.wait()
        connection.cancel()
    print("goodbye")


def main() -> None:
    if not discord.http.Route.BASE.startswith("http://127.0.0.1:"):
        sys.exit("This bot runs only through the launcher.")
    print(*sys.argv)
    discord.utils.setup_logging()
    try:
        asyncio.run(serve())
    except discord.LoginFailure:
        sys.exit("wrong token")


def install(folder: Path) -> dict[str, str]:
    """Make this the ``gofish`` command for any process that is given the returned environment."""
    info = folder / "toy-0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: toy\nVersion: 0\n")
    (info / "entry_points.txt").write_text("[console_scripts]\ngofish = toy_bot:main\n")
    (folder / "toy_bot.py").write_bytes(Path(__file__).read_bytes())
    return {"PYTHONPATH": str(folder)}
