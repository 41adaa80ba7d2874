"""Drives the demo in Chromium, as a visitor would. The tests and the screenshots share it."""

import os
import re
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from random import Random

from playwright.async_api import Locator, Page, async_playwright

_PLAYER = re.compile(r" · \d+$")
_RANK = re.compile(r"^(10|[2-9AJQK])( ×\d)?$")
_QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def find_chromium() -> str | None:
    names = (os.environ.get("CHROMIUM"), "chromium", "chromium-browser", "google-chrome")
    return next(filter(None, (shutil.which(name) for name in names if name)), None)


class Visitor:
    def __init__(self, page: Page) -> None:
        self.page = page
        self._rng = Random(0)
        self.timeline = page.locator("#channel-message-list")

    async def settled(self) -> None:
        await self.page.wait_for_function("() => window.simcordPreview?.ready")

    async def view_as(self, name: str) -> None:
        picker = self.page.locator("#viewer-picker")
        value = await picker.locator("option", has_text=name).get_attribute("value")
        # The preview turns an action down while it shows a computer's move, so try until it takes.
        while await self.page.evaluate("window.simcordPreview.viewerId") != value:
            await picker.select_option(value)
            await self.settled()

    async def type(self, command: str, **options: str) -> None:
        """Type a slash command, with its optional options."""
        keyboard = self.page.keyboard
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

    def buttons(self, label: str | re.Pattern[str]) -> Locator:
        return self.timeline.get_by_role("button", name=label, exact=True)

    async def tap(self, label: str | re.Pattern[str]) -> None:
        await self.buttons(label).last.click()
        await self.settled()

    async def whose_turn(self) -> str:
        return str(re.findall(r"@(\w+), your turn", await self.read())[-1])

    async def take_turn(self) -> None:
        """As whoever the table is waiting for, make an ask at random."""
        name = await self.whose_turn()
        await self.view_as(name)
        if not await self.buttons(_RANK).count():
            await self.tap("My hand")
        for pattern in (_PLAYER, _RANK):
            if labels := await self.buttons(pattern).all_inner_texts():
                await self.tap(self._rng.choice(labels).strip())

    async def read(self) -> str:
        return await self.timeline.inner_text()


@asynccontextmanager
async def visit(url: str, width: int, height: int, scale: float = 1) -> AsyncIterator[Visitor]:
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium(), args=_QUIET)
        try:
            page = await browser.new_page(
                viewport={"width": width, "height": height}, device_scale_factor=scale
            )
            await page.goto(url)
            visitor = Visitor(page)
            await visitor.settled()
            yield visitor
        finally:
            await browser.close()
