"""``gofish run`` at a terminal, with no token that works."""

import asyncio
import os
import pty
import sys
from contextlib import suppress

import pytest

from testkit.loopback import BotProcess, Route, faults
from testkit.loopback.process import LAUNCHER
from tests.process.party import MISCONFIGURED, eventually

STALE = "a.stale.token"


class AtATerminal(BotProcess):
    """Its output is all that the terminal shows, and so includes whatever is echoed."""

    async def _launch(self, env, log):
        self.keyboard, terminal = pty.openpty()
        self._typed = 0
        self._shown = asyncio.Event()

        def show():
            with suppress(OSError), log.open("ab") as screen:
                screen.write(os.read(self.keyboard, 4096))
            self._shown.set()

        asyncio.get_running_loop().add_reader(self.keyboard, show)
        self.terminal = terminal
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", LAUNCHER, self.discord.url, "run"),
            **dict.fromkeys(("stdin", "stdout", "stderr"), terminal),
            cwd=self.folder,
            env=env,
            # As a shell does, so that the token is read from /dev/tty.
            preexec_fn=lambda: os.login_tty(0),
        )

    async def type(self, text):
        """Type the moment that the next prompt shows."""
        async with asyncio.timeout(45):
            while self.output.count("Token:") <= self._typed:
                await self._shown.wait()
                self._shown.clear()
        self._typed += 1
        os.write(self.keyboard, text.encode(errors="surrogateescape"))


@pytest.fixture
async def host(discord, tmp_path, request):
    stale_in = getattr(request, "param", None)
    if stale_in == ".env":
        (tmp_path / ".env").write_text(f"DISCORD_TOKEN={STALE}\n")
    token = STALE if stale_in == "the environment" else None
    host = AtATerminal(discord, tmp_path, env={"DISCORD_TOKEN": token})
    await host.spawn()
    yield host
    await host.kill()
    asyncio.get_running_loop().remove_reader(host.keyboard)
    os.close(host.keyboard)
    os.close(host.terminal)
    print(host.output)


async def test_it_asks_unseen_until_a_token_works_and_then_never_again(discord, host, bot):
    file = host.folder / ".env"
    for wrong, saying in (("hunter2 hunter2", "not a token"), ("hunter2", "Discord rejected")):
        await host.type(f"{wrong}\n")
        await eventually(lambda saying=saying: saying in host.output)
        assert not file.exists()
    await host.type(f' "Bot {discord.token}" \n')
    await discord.until(lambda: discord.gateway.connected)
    await eventually(lambda: host.output.count("/oauth2/authorize") == 2)
    assert await host.terminate() == 0
    assert "discord.com/developers/applications" in host.output
    assert ("hunter2" in host.output, discord.token in host.output) == (False, False)
    assert file.read_text() == f"DISCORD_TOKEN={discord.token}\n"
    assert file.stat().st_mode & 0o777 == 0o600

    bot.env["DISCORD_TOKEN"] = None
    await bot.start()


async def test_what_is_pasted_as_the_prompt_appears_is_neither_shown_nor_lost(host):
    for _ in range(100):
        await host.type("hunter2 hunter2\n")
    await eventually(lambda: host.output.count("not a token") == 100)
    assert "hunter2" not in host.output


async def test_a_token_that_cannot_be_checked_is_not_saved(discord, host):
    discord.faults.always(faults.server_error(503), Route.LOGIN)
    await host.type(f"{discord.token}\n")
    assert await host.wait() == 1
    await eventually(lambda: "Discord is having an outage" in host.output)
    assert "Checking it" in host.output
    assert not (host.folder / ".env").exists()


@pytest.mark.parametrize("paste", ["", "hunter2\udca0"], ids=["nothing", "not UTF-8"])
async def test_a_paste_that_went_wrong_is_asked_for_again(host, paste):
    await host.type(f"{paste}\n")
    await eventually(lambda: host.output.count("Token:") == 2)
    assert "Copy it again" in host.output


async def test_ending_the_input_exits_as_with_no_terminal(host):
    await host.type("\x04")
    assert await host.wait() == MISCONFIGURED
    await eventually(lambda: "DISCORD_TOKEN is not set" in host.output)
    assert "Traceback" not in host.output


async def test_a_token_that_cannot_be_saved_still_runs_the_bot(discord, host):
    (host.folder / ".env").mkdir()
    await host.type(f"{discord.token}\n")
    await discord.until(lambda: discord.gateway.connected)
    await eventually(lambda: "cannot be saved in .env" in host.output)


@pytest.mark.parametrize("host", [".env"], indirect=True)
async def test_a_saved_token_that_is_rejected_is_asked_for_again(discord, host):
    await host.type(f"{discord.token}\n")
    await discord.until(lambda: discord.gateway.connected)
    assert "Discord rejected DISCORD_TOKEN" in host.output
    assert (host.folder / ".env").read_text() == f"DISCORD_TOKEN={discord.token}\n"


@pytest.mark.parametrize("host", ["the environment"], indirect=True)
async def test_a_rejected_token_that_saving_could_not_replace_is_not_asked_for(host):
    assert await host.wait() == MISCONFIGURED
