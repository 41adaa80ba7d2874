"""Sixty of the longest names stay within Discord's limits, and stay text."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.features.tournament import champion, pages, screens
from storage.model import Pause, Status
from tests.bot.features.tournament import scenes
from tests.bot.scenes import preset, sent, voice
from tests.bot.world import menus, raw

AWKWARD = {
    "markup": ["*_" * 16] * 60,
    "right to left": ["א" + "|" * 31] * 60,
    "mentions": [f"<@{n}> @everyone [x](https://a.b)" for n in range(60)],
}


@pytest.mark.parametrize("count", [12, 24, 60])
@pytest.mark.parametrize("names", AWKWARD.values(), ids=AWKWARD)
def test_no_screen_is_cut_short_and_no_name_becomes_markup(names, count):
    options = preset("happy_families")
    words = voice(options)
    for stage in scenes.stages(names[:count], Random(1), 3, options):
        out = tuple(replace(entrant, status=Status.OUT) for entrant in stage.entrants)
        for each in (stage, replace(stage, entrants=out, pause=Pause.NO_PERMISSION)):
            me = scenes.person(each, 0)
            shown = [
                sent(screens.board(words, each)),
                sent(pages.my_page(words, each, me, 1, with_standings=True)),
                manage := sent(pages.manage_page(words, each)),
                *([] if each.champion is None else [sent(champion.podium(words, each))]),
            ]
            for message in shown:
                assert not re.search(r"<@\d|@everyone|\[x\]|\|\||\*_", raw(message))
            for option in (option for menu in menus(manage) for option in menu["options"]):
                assert len(option["description"]) <= 100
        for heat in stage.unfinished:
            call = screens.table_call(words, stage, heat, [e.user_id for e in stage.entrants])
            assert not re.search(r"<@\d|@everyone", call.content)


def test_all_sixty_are_named_at_every_stage_and_each_open_table_is_linked():
    names = [f"P{n:02}" for n in range(60)]
    for stage in scenes.stages(names, Random(1)):
        shown = raw(sent(screens.board(voice(stage.options), stage)))
        me = scenes.person(stage, 0)
        paged = (pages.standings_page(voice(stage.options), stage, me, n) for n in range(1, 7))
        everyone = shown + "".join(page.wording for page in paged)
        assert set(re.findall(r"P\d\d", everyone)) == set(names)
        assert all(f"<#{heat.thread_id}>" in shown for heat in stage.unfinished)
