"""The driver in Chromium, on the demo. It acts through the page, as a visitor would."""

import os
import re
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random
from typing import Any

import discord
from playwright.async_api import Locator, Page, async_playwright, expect
from simcord import MemberActor
from simcord.builders import ChannelHandle
from simcord.preview import Preview

from testkit.driver.simulated import SimCordChannel
from testkit.loopback.people import DELIBERATE
from testkit.referee.reading import whose_turn

_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
_LOOPBACK_ONLY = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
"""The page has links to the real Discord, which no test may follow."""
_IN_VIEW = """id => {
    const body = document.querySelector(`[data-message-id="${id}"] .message-components`);
    if (!body || !simcordPreview.ready) return false;
    const view = document.getElementById("channel-timeline").getBoundingClientRect();
    const box = body.getBoundingClientRect();
    const room = box.height > view.height ? box.top - 1 <= view.top : box.bottom - 1 <= view.bottom;
    const loaded = [...body.querySelectorAll("img")].every(image => image.naturalWidth);
    return loaded && box.top + 1 >= view.top && room;
}"""


def find_chromium() -> str | None:
    names = (os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


class Visitor(SimCordChannel[None]):
    def __init__(self, page: Page, preview: Preview) -> None:
        self.page, self.preview = page, preview
        self.env, self.channel = preview.env, preview.channel
        self.people: list[MemberActor] = list(preview.viewers)
        self.timeline = page.locator("#channel-message-list")
        self._rng = Random(0)

    async def settled(self) -> None:
        await self.page.wait_for_function("() => window.simcordPreview?.ready")

    async def view_as(self, person: MemberActor) -> None:
        if await self.page.evaluate("window.simcordPreview.viewerId") != str(person.id):
            await self.page.locator("#viewer-picker").select_option(str(person.id))
            await self.page.wait_for_function(f"() => simcordPreview.viewerId == '{person.id}'")
            await self.settled()

    async def run(self, person: MemberActor, command: str, **options: Any) -> None:
        await self.view_as(person)
        keyboard, command = self.page.keyboard, f"gofish {command}"
        await self.page.locator("#channel-composer-input").fill(f"/{command}")
        await self.page.locator(".command-entry", has_text=f"/{command}").first.click()
        for name, value in options.items():
            field = self.page.locator(f".command-pill[data-option={name}] input")
            if not await field.count():
                await self.page.locator(".command-ghost").click()
                await self.page.locator(".command-suggestion", has_text=name).first.click()
            await field.fill(value)
            await self.settled()
            if await (offer := self.page.locator(".command-suggestion", has_text=value)).count():
                await offer.first.click()
        await keyboard.press(
            "Escape" if await self.page.locator(".command-popup:visible").count() else "Shift"
        )
        await self.page.locator("#send-message").click()
        await self.settled()

    async def click(
        self, person: MemberActor, message: discord.Message, custom_id: str, *, wait: bool = True
    ) -> None:
        await self.view_as(person)
        if wait:
            self.skip(DELIBERATE)
        place = [button.custom_id for button in self.shown(message).buttons].index(custom_id)
        await self.on_page(message).locator(".component-button").nth(place).click()
        await self.settled()

    async def arrive_in(self, channel: ChannelHandle) -> None:
        """Wait until the page shows that channel or thread, and read that one from then on."""
        await expect(self.page.locator("#channel-name")).to_have_text(
            channel.name or "", timeout=30_000
        )
        await self.settled()
        self.channel = channel

    def skip(self, seconds: float) -> None:
        """Put the demo's time forward, in place of waiting."""
        self.env.backend.advance_clock(seconds)

    def on_page(self, message: discord.Message) -> Locator:
        return self.timeline.locator(f'[data-message-id="{message.id}"]')

    async def sees(self, message: discord.Message) -> None:
        """Wait until the page shows all of it, or starts at its top if it is too tall for that."""
        await self.page.wait_for_function(_IN_VIEW, arg=str(message.id))

    def buttons(self, label: str | re.Pattern[str]) -> Locator:
        return self.timeline.get_by_role("button", name=label, exact=True)

    def asker(self) -> MemberActor | None:
        """Whoever the table is waiting for."""
        user_id = whose_turn(self.shown(self.table))
        return next((person for person in self.people if person.id == user_id), None)

    async def take_turn(self) -> None:
        """Make an ask at random, as the asker."""
        person = await self.until(self.asker)
        if not self.offered(person):
            await self.tap(person, "My hand")
        await self.make_any_ask(person, self._rng)

    def newest_private(self, person: MemberActor) -> discord.Message:
        return next(self.newest_first(person))

    async def read(self) -> str:
        return await self.timeline.inner_text()


@asynccontextmanager
async def visit(
    preview: Preview, width: int, height: int, scale: float = 1
) -> AsyncIterator[Visitor]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=find_chromium(), args=[*_QUIET, _LOOPBACK_ONLY]
        )
        try:
            page = await browser.new_page(
                viewport={"width": width, "height": height}, device_scale_factor=scale
            )
            await page.goto(preview.url)
            visitor = Visitor(page, preview)
            await visitor.settled()
            yield visitor
        finally:
            await browser.close()
