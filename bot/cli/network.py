"""How the bot reaches Discord: the certificates that it trusts, and the host's proxy."""

import re
import ssl
from urllib.parse import unquote
from urllib.request import proxy_bypass_environment  # type: ignore[attr-defined]

import aiohttp
import certifi
from aiohttp.connector import Connection
from aiohttp.tracing import Trace
from yarl import URL

from bot.runtime.settings import Settings, SettingsError

_BAD_PROXY = (
    "HTTPS_PROXY: it should look like http://host:3128 or http://user:password@host:3128."
    " SOCKS is not supported. To go without a proxy, set NO_PROXY=*"
)


class Connector(aiohttp.TCPConnector):
    """Carries every request of a client, and its gateway.

    discord.py's own ``proxy`` option is not used, because it cannot follow ``NO_PROXY`` for each
    host, and webhooks that are made by id ignore it.
    """

    def __init__(self, settings: Settings) -> None:
        self._no_proxy = settings.no_proxy
        self.proxy: URL | None = None
        """It has no user or password in it, since aiohttp's errors quote it."""
        self._login: aiohttp.BasicAuth | None = None
        if settings.proxy and settings.no_proxy != "*":
            self.proxy, self._login = _read_proxy(settings.proxy.get_secret_value())
        super().__init__(limit=0, ssl=trusted_certificates())

    def uses_proxy(self, url: URL) -> bool:
        exempt = {"no": self._no_proxy}
        return bool(self.proxy) and not proxy_bypass_environment(url.host_port_subcomponent, exempt)

    async def connect(
        self,
        req: aiohttp.ClientRequest,
        traces: list[Trace],
        timeout: aiohttp.ClientTimeout,  # noqa: ASYNC109
    ) -> Connection:
        if self.uses_proxy(req.url):
            req.update_proxy(self.proxy, self._login, None)
        if isinstance(req.body, aiohttp.MultipartWriter):
            # Left in parts, an upload would be sent as nine packets, most of a few bytes.
            await req.update_body(await req.body.as_bytes())
        return await super().connect(req, traces, timeout)


def trusted_certificates() -> ssl.SSLContext:
    """The system's and certifi's, since Python on a new Mac or in a bare container finds none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def _read_proxy(text: str) -> tuple[URL, aiohttp.BasicAuth | None]:
    """The password runs to the last ``@``, so it can hold any character without escapes."""
    scheme, rest = text.split("://", 1) if re.match(r"\w+://", text) else ("http", text)
    login, _, address = rest.rpartition("@")
    user, _, password = login.partition(":")
    try:
        proxy = URL(f"{scheme}://{address}").origin()
        auth = aiohttp.BasicAuth(unquote(user), unquote(password), "utf-8") if login else None
    except ValueError:
        raise SettingsError(_BAD_PROXY) from None
    if proxy.scheme not in ("http", "https"):
        raise SettingsError(_BAD_PROXY)
    return proxy, auth
