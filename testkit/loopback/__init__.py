"""A Discord on 127.0.0.1, for tests that need the bot as a real process.

It models Discord from its documentation, and has not been compared with Discord itself.

    async with Loopback(seed=1) as discord, BotProcess(discord, tmp_path) as bot:
        guild = discord.add_guild()
        channel = guild.add_channel()
        ada, bram = guild.add_member("Ada", "manage_guild"), guild.add_member("Bram")

        await ada.run(channel, "gofish start")
        await bram.click(channel, "Join")
        await ada.click(channel, "Deal")
        table = await discord.until(lambda: next((m for m in channel.messages if m.pinged), None))

        await bot.restart()  # by SIGKILL; see also terminate(), kill() and output
        answer = await bram.click(table, "My hand")
        assert answer.message.ephemeral and "Your hand" in answer.text

Actions
    ``run``, ``suggest``, ``click``, ``choose``, ``submit`` and ``forge`` give an ``Interaction``.
    Awaiting it sends it and waits for the answer, through any deferral. If none came in three
    seconds, its ``callback`` is ``None``. Whatever the bot does later needs ``discord.until``.

        ask = ada.run(channel, "ask", player=bram, rank="7")
        await ask.deliver().deliver()  # twice; or deliver(late=True)
        await discord.at_once(ada.click(table, "Join"), bram.click(table, "Join"))
        ask.expire()  # its token now gives 50027; or discord.expire_tokens()

    The times in a person's ids are at least 1.1 s apart, though nobody sleeps. For a double tap,
    give the gap: ``ada.click(hand, "7", after=0.2)``. ``ada.gap = 0`` keeps her ids on the clock.

Messages
    ``channel.messages`` is what everyone sees and ``ada.sees(channel)`` adds her ephemeral ones.
    Each has ``text``, ``buttons``, ``labels``, ``files``, ``pinged`` and ``versions``, and
    ``silent``, ``push``, ``replies_to`` and ``under_deleted_header``.

        for version in discord.versions:
            assert "7♠" not in version.everything or version.audience == ada.id

    A bot that identified with ``guild_messages`` hears of each public message in a channel that it
    can see, with none of a person's text: ``ada.say``, edits, ``delete()`` and ``channel.purge``.

Faults
    A planned fault strikes requests and changes nothing else. ``discord.requests`` is the log.

        discord.faults.once(faults.LOST_ANSWER, Route.POST)
        discord.faults.at_rate(0.02, faults.TRANSIENT, Route.POST, Route.EDIT, Route.CALLBACK)

    Lasting trouble is made on the thing itself, which also sends the bot the event:
    ``channel.deny("attach_files")``, ``channel.delete()``, ``thread.archive(locked=True)``,
    ``message.delete()``, ``guild.remove_bot()``, ``guild.outage()``, and ``discord.gateway``'s
    ``reconnect()``, ``drop()`` and ``invalidate()``. The bot cannot post in
    ``channel.add_private_thread()`` or ``guild.add_voice_channel()``. See also ``Loopback``'s
    ``webhook_limits`` and ``clock_offset``.

Commands
    ``discord.commands`` and ``guild.commands`` are what was synced. An application with a past is
    made by ``discord.add_entry_point()`` and ``guild.add_command("old")``.

Without the bot
    In ``discord.add_group_chat()``, ``discord.add_friends_dm()`` and a server made with
    ``has_bot=False``, channel routes are refused and a token has five follow-ups. Only those who
    have done ``add_app()`` have commands. See also a server's ``commands_only`` and
    ``allows_external_apps``, and ``announce()``, which invites the bot. The token of a tap edits
    or deletes the tapped message, however old that is.

        chat = discord.add_group_chat()
        ada, bram = chat.guild.add_member("Ada"), chat.guild.add_member("Bram")
        ada.add_app()

Layers
    ``application`` holds what all of the model shares. On it stand ``members``, ``messages``,
    ``interactions``, ``people`` and ``places``, each of which knows only those before it. ``rest``,
    ``websocket`` and ``wire`` serve that model to the bot, and ``server`` puts it all together.

Not modelled: DMs with the bot, roles, and the rate limits of channel routes.
A request to a route that is not modelled fails the test when the server closes.
"""

from testkit.loopback import faults
from testkit.loopback.accounts import Account
from testkit.loopback.faults import Route
from testkit.loopback.forked import ForkedBot
from testkit.loopback.interactions import Callback, Interaction
from testkit.loopback.messages import Message, Version
from testkit.loopback.people import Person
from testkit.loopback.places import Channel, Guild
from testkit.loopback.process import BotProcess
from testkit.loopback.server import Loopback

__all__ = [
    "Account",
    "BotProcess",
    "Callback",
    "Channel",
    "ForkedBot",
    "Guild",
    "Interaction",
    "Loopback",
    "Message",
    "Person",
    "Route",
    "Version",
    "faults",
]
