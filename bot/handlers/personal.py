"""Preferences and privacy."""

import json
from collections.abc import Mapping, Sequence
from typing import assert_never

from bot.controls import Preference, PrivacyStep
from bot.handlers.visit import Rejected, Visit
from bot.screens import personal
from bot.screens.screen import notice
from storage import people


async def show_preferences(visit: Visit) -> None:
    await visit.reply.send(personal.preferences_page(visit.words, await visit.likes()))


async def set_preference(visit: Visit, control: Preference) -> None:
    if control.name not in (*personal.SWITCHES, personal.HIDDEN):
        raise Rejected("unknown-control")
    likes = await visit.preferences.set(visit.person.id, control.name, control.on)
    page = personal.privacy_page if control.name == personal.HIDDEN else personal.preferences_page
    await visit.reply.update(page(visit.words, likes))


async def privacy(visit: Visit, step: PrivacyStep) -> None:
    match step:
        case PrivacyStep.SHOW:
            await visit.reply.update(personal.privacy_page(visit.words, await visit.likes()))
        case PrivacyStep.DOWNLOAD:
            data = await visit.database.read(people.export, visit.person.id)
            if not any(data.values()):
                raise Rejected("download-empty")
            screen = notice(visit.words("download-ready")).file("gofish-data.json", _as_json(data))
            await visit.reply.send(screen)
        case PrivacyStep.ASK_TO_ERASE:
            await visit.reply.update(personal.confirm_erasure(visit.words))
        case PrivacyStep.ERASE:
            await visit.tables.erase(visit.person)
            visit.preferences.forget(visit.person.id)
            await visit.reply.update(notice(visit.words("erase-done")))
        case _:
            assert_never(step)


def _as_json(data: Mapping[str, Sequence[Mapping[str, object]]]) -> bytes:
    """Ids are written as text, since many readers of JSON would round them."""
    exact = {
        name: [
            {k: str(v) if k.endswith("_id") and v else v for k, v in row.items()} for row in rows
        ]
        for name, rows in data.items()
    }
    return json.dumps(exact, ensure_ascii=False).replace("}, {", "},\n{").encode()
