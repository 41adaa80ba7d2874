"""Proxies and certificates. Every address here is on loopback."""

import os
import re
import ssl
from io import BytesIO
from urllib.parse import quote, urlsplit

import aiohttp
import pytest
import trustme
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from bot.cli.advice import discord_problem
from bot.cli.network import Connector, trusted_certificates
from bot.runtime.settings import Settings
from testkit.loopback import BotProcess, Route
from tests.process.cli.proxy import Proxy
from tests.process.commands import gofish
from tests.process.party import MISCONFIGURED, Party, eventually

PASSWORD = "hunter2@/:#? é-hunter2"


@pytest.fixture
def bot(bot):
    """This bot is given none of the host's proxies or certificates."""
    bot.env |= {name: None for name in bot.env if name.upper().endswith("_PROXY")}
    bot.env |= dict.fromkeys(("SSL_CERT_FILE", "SSL_CERT_DIR"), str(bot.folder / "nothing"))
    return bot


@pytest.fixture
async def proxy(discord):
    async with Proxy(urlsplit(discord.url).port, PASSWORD).listening() as proxy:
        yield proxy


@pytest.fixture
def authority():
    return trustme.CA()


@pytest.fixture
def tls(authority):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    return context


def requests_through(proxy):
    return len(re.findall(rb"[A-Z]+ http://\S+/api/v10/\S+ HTTP/1.1\r\n", proxy.carried))


async def test_a_proxy_carries_every_request_and_the_gateway(discord, bot, proxy):
    bot.env["HTTPS_PROXY"] = f"http://me:{PASSWORD}@{proxy.address}"
    bot.env["NO_PROXY"] = "localhost,.example"
    bot.arguments = ("run", "--verbose")
    await bot.start()
    party = Party(bot)
    await party.deal()
    await (await party.miss())
    await party.settled()
    status, said = await gofish(bot, "doctor")
    assert await bot.terminate() == 0

    assert (status, f"through the proxy http://{proxy.address}." in said) == (0, True)
    assert requests_through(proxy) == len(discord.requests)
    assert discord.count(Route.CALLBACK)
    assert discord.count(Route.FOLLOW_UP) + discord.count(Route.TOKEN_EDIT)
    assert re.search(rb"GET ws://\S+/gateway", proxy.carried)
    assert "hunter2" not in bot.output + said


@pytest.mark.parametrize("line", ["https_proxy='http://me:{}@{}/'", "HTTPS_PROXY=me:{}@{}"])
async def test_a_proxy_can_be_named_in_the_file_and_escaped(discord, bot, proxy, line):
    (bot.folder / ".env").write_text(line.format(quote(PASSWORD, safe=""), proxy.address))
    assert "The token belongs to" in (await gofish(bot, "doctor"))[1]
    assert requests_through(proxy) == len(discord.requests)


@pytest.mark.parametrize("no_proxy", ["*", "example, 127.0.0.1"])
async def test_no_proxy_is_honoured(bot, proxy, no_proxy):
    bot.env |= {"HTTPS_PROXY": f"http://me:{PASSWORD}@{proxy.address}", "no_proxy": no_proxy}
    await bot.start()
    status, said = await gofish(bot, "doctor")
    assert (status, "proxy" in said.replace(str(bot.folder), ""), proxy.carried) == (0, False, b"")


@pytest.mark.parametrize("command", ["run", "doctor"])
@pytest.mark.parametrize(
    ("setting", "saying", "run_status"),
    [
        ("http://me:hunter2-wrong@{up}", "The proxy refused the request (HTTP 407)", 1),
        ("socks5://me:hunter2@{up}", "SOCKS is not supported", MISCONFIGURED),
        ("http://me:hunter2", "should look like", MISCONFIGURED),
    ],
)
async def test_a_proxy_that_fails_is_named(bot, proxy, command, setting, saying, run_status):
    bot.env["HTTPS_PROXY"] = setting.format(up=proxy.address)
    status, said = await gofish(bot, command)
    assert status == (run_status if command == "run" else 1)
    assert saying in said
    assert "hunter2" not in said
    assert not bot.discord.requests


async def test_a_proxy_that_is_down_is_named_and_waited_for_until_a_signal(bot, unused_tcp_port):
    bot.env["HTTPS_PROXY"] = f"http://me:hunter2@127.0.0.1:{unused_tcp_port}"
    saying = f"The proxy 127.0.0.1:{unused_tcp_port} cannot be reached"
    status, said = await gofish(bot, "doctor")
    assert (status, saying in said) == (1, True)
    await bot.spawn()
    await eventually(lambda: bot.output.count(saying) > 1)
    assert await bot.terminate() == 0
    assert not re.search("hunter2|Traceback|Unclosed", bot.output + said)
    assert not bot.discord.requests


@pytest.mark.filterwarnings("ignore:BasicAuth is deprecated")
async def test_https_is_tunnelled_and_a_refused_tunnel_quotes_no_password(
    authority, tls, monkeypatch, tmp_path
):
    async def echo(request):
        return web.Response(text=" ".join(request.headers))

    async def get(password):
        settings = Settings(proxy=f"http://me:{password}@{proxy.address}")
        async with aiohttp.ClientSession(connector=Connector(settings)) as session:
            return await (await session.get(server.make_url("/"))).text()

    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
    server = RawTestServer(echo)
    await server.start_server(ssl=tls)
    async with server, Proxy(server.port, PASSWORD).listening() as proxy:
        assert "Authorization" not in await get(PASSWORD)
        assert proxy.carried.startswith(b"CONNECT 127.0.0.1:%d " % server.port)
        with pytest.raises(aiohttp.ClientHttpProxyError) as refused:
            await get("hunter2")
    assert "hunter2" not in str(refused.value)  # discord.py logs this if the gateway is refused.
    assert "The proxy refused" in discord_problem(refused.value)[0]


def test_a_python_with_no_certificates_of_its_own_still_trusts_the_public_ones(
    monkeypatch, tmp_path
):
    for name in ("SSL_CERT_FILE", "SSL_CERT_DIR"):
        monkeypatch.setenv(name, str(tmp_path / "nothing"))
    assert not ssl.create_default_context().get_ca_certs()
    assert len(trusted_certificates().get_ca_certs()) > 50


async def test_an_unknown_certificate_is_named_and_each_source_of_trust_works(bot, authority, tls):
    """The loopback Discord has no TLS, so the certificate is that of a proxy in front of it."""
    pem = bot.folder / "authority.pem"
    authority.cert_pem.write_to_path(pem)
    async with Proxy(urlsplit(bot.discord.url).port, PASSWORD).listening(tls) as proxy:
        bot.env["HTTPS_PROXY"] = f"https://me:{PASSWORD}@{proxy.address}"
        for command in ("run", "doctor"):
            status, said = await gofish(bot, command)
            assert (status, "The certificate of 127.0.0.1 is not trusted" in said) == (1, True)
            assert ("SSL_CERT_FILE" in said, "Check the network" in said) == (True, False)

        (bot.folder / "certifi.py").write_text(f"def where(): return {str(pem)!r}")
        path = os.pathsep.join(filter(None, (str(bot.folder), bot.env.get("PYTHONPATH"))))
        async with BotProcess(bot.discord, bot.folder, env=bot.env | {"PYTHONPATH": path}):
            assert bot.discord.gateway.connected

        bot.env["SSL_CERT_FILE"] = str(pem)
        status, said = await gofish(bot, "doctor")
        assert status == 0, said


async def test_a_gateway_that_alone_refuses_is_waited_for_without_a_traceback(discord, bot, proxy):
    bot.env["HTTPS_PROXY"] = f"http://me:{PASSWORD}@{proxy.address}"
    proxy.refuses = b"/gateway"
    await bot.spawn()
    await eventually(lambda: "Failed to connect" in bot.output)
    assert await bot.terminate() == 0
    assert "Traceback" not in bot.output


async def test_an_upload_is_sent_whole_in_one_write():
    picture, written = bytes(range(256)), []

    async def echo(request):
        form = await request.post()
        with form["file"].file as file:
            return web.Response(body=form["words"].encode() + file.read())

    async def note(_session, _request, sent):
        written.append(sent.chunk)

    trace, form = aiohttp.TraceConfig(), aiohttp.FormData({"words": "é"})
    trace.on_request_chunk_sent.append(note)
    form.add_field("file", BytesIO(picture), filename="hand.png")
    connector = Connector(Settings(no_proxy="*"))
    async with (
        RawTestServer(echo) as server,
        aiohttp.ClientSession(connector=connector, trace_configs=[trace]) as session,
        session.post(server.make_url("/"), data=form) as response,
    ):
        assert await response.read() == "é".encode() + picture
    assert len(written) == 1
