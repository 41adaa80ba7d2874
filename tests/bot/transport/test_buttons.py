"""Buttons that are old, doubled, forged or someone else's, and clicks that go wrong."""

import re
from dataclasses import replace

import pytest

from bot.table.steps import play
from bot.ui.controls import encode
from engine import Rank, Suit
from storage.db.errors import StorageError, Trouble
from testkit.features import decode
from tests.bot.hands import MIXED, SHORT, win_short
from tests.bot.world import CARD, answer, buttons, said, text, wording


@pytest.fixture
async def sevens(world):
    """The button that would now make Ada ask Bram for sevens."""
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    await world.tap(world.ada, "Bram", world.hand(world.ada))
    return buttons(world.hand(world.ada))["7 ×2"]


async def test_a_lobbys_buttons_work_after_a_restart(world):
    await world.open(world.ada, world.bram)
    await world.restart()
    await world.tap(world.cleo, "Join")
    await world.tap(world.bram, "Leave")
    for dialog in ("House rules", "Computers", "Options"):
        assert buttons(answer(await world.tap(world.ada, dialog)))
    await world.tap(world.ada, "Deal")
    assert "Ada 7 · Cleo 7" in world.counts()


async def test_open_dialogs_work_after_a_restart(world):
    ada = world.ada
    await world.open(ada)
    rules, computers, options = [
        answer(await world.tap(ada, name)) for name in ("House rules", "Computers", "Options")
    ]
    guide, ending = [answer(await world.run(ada, name)) for name in ("rules", "end")]
    await world.restart()
    await world.choose(ada, "Pairs", rules)
    await world.tap(ada, "Add Easy", computers)
    await world.choose(ada, "10 minutes a turn", options)
    for phrase in ("Pairs", "Easy", "10 minutes"):
        assert phrase in text(world.table)
    assert "quartet" in said(await world.choose(ada, "Glossary", guide))
    await world.tap(ada, "End", ending)
    assert "ended" in text(world.table)


async def test_a_half_made_ask_and_the_tables_buttons_work_after_a_restart(world, sevens):
    before = world.story()
    await world.restart()
    assert world.story() == before
    await world.tap(world.ada, "7 ×2", world.hand(world.ada))
    assert "Ada took a 7 from Bram" in text(world.table)
    assert "2♣ 5♦ Q♠ Q♥" in said(await world.tap(world.bram, "My hand"))
    assert "Standard" in said(await world.tap(world.dev, "Rules"))
    assert world.pings() == [world.ada.id]  # After the restart, her hand could not be reached.


async def test_rematch_works_after_a_restart(world):
    people = (world.ada, world.bram, world.cleo)
    await world.deal(*people, **SHORT)
    await win_short(world, *people)
    result = world.table
    await world.restart()
    await world.tap(world.cleo, "Rematch", result)
    assert "Cleo · host" in text(world.table)
    assert "already have a seat" in said(await world.tap(world.cleo, "Rematch", result))


async def test_an_old_rematch_button_seats_nobody_at_another_game(world):
    people = (world.ada, world.bram, world.cleo)
    await world.deal(*people, **SHORT)
    await win_short(world, *people)
    result = world.table
    await world.open(world.dev)
    assert "already has a table" in said(await world.tap(world.ada, "Rematch", result))
    assert "1 of 6" in text(world.table)


async def test_a_button_of_an_earlier_move_asks_nothing_and_shows_a_fresh_hand(world, sevens):
    hand = world.hand(world.ada)
    await world.press(world.ada, sevens, hand)
    again = await world.press(world.ada, sevens, hand)
    assert "nothing was played" in said(again)
    assert "7 ×3" in buttons(answer(again))
    assert world.asks() == [("Ada", "Bram", "sevens")]


async def test_a_double_click_on_next_deal_deals_once(world):
    people = (world.ada, world.bram, world.cleo)
    await world.deal(*people, play_to=20, **SHORT)
    await win_short(world, *people)
    next_deal = buttons(world.table)["Next deal"]
    await world.press(world.bram, next_deal)
    cards = world.cards(world.bram)
    assert "already been dealt" in said(await world.press(world.bram, next_deal))
    assert world.cards(world.bram) == cards
    assert re.findall(r"Game (\d)\.", world.story()) == ["1", "2"]


async def test_someone_elses_button_plays_nothing_and_shows_no_cards(world, sevens):
    before = await world.game()
    for person, cause in ((world.bram, "another player"), (world.dev, "not playing")):
        reply = answer(await world.press(person, sevens))
        assert cause in text(reply)
        assert not CARD.search(wording(reply))
        assert reply.attachments == []
    assert await world.game() == before


async def test_a_button_does_not_work_from_another_channel(world, sevens):
    home, before = world.channel, await world.game()
    world.channel = world.guild.create_text_channel("elsewhere")
    await world.open(world.dev)
    assert "another table" in said(await world.press(world.ada, sevens))
    world.channel = home
    assert await world.game() == before


async def test_a_forged_id_is_answered_and_changes_nothing(world, sevens):
    before = await world.game()
    table = before.id
    forged = [
        *("", "nonsense", "gf", "gf:pick", "gf:pick:::::", "gf:nothing:1", sevens + ":1:2:3"),
        *("gf:table:hand:1", "gf:table:hand:-1", "gf:table:hand:" + "9" * 30, "gf:table:hand:७"),
        *(f"gf:table:take_over:{table}:0:99", f"gf:table:next_deal:{table}:0:1"),
        *(f"gf:table:rematch:{table}", f"gf:table:back:{table}", f"gf:table:win:{table}"),
        *(f"gf:set:{table}:book_size:on", f"gf:set:{table}:turn_time:1", f"gf:set:{table}:x"),
        *("gf:rules:1", "gf:practice:9:standard"),
    ]
    for custom_id in forged:
        reply = answer(await world.press(world.ada, custom_id))
        assert text(reply), custom_id
        assert not CARD.search(wording(reply)), custom_id
    assert await world.game() == before


async def test_an_altered_ask_is_refused(world, sevens):
    before = await world.game()
    for change, cause in [
        ({"rank": Rank.QUEEN}, "no queens"),
        ({"target": 0}, "yourself"),
        ({"target": 40}, "not playing"),
        ({"suit": Suit.DIAMONDS}, "not for one card"),
        ({"seat": 1}, "another player"),
        ({"move": 1}, "nothing was played"),
        ({"deal": 0}, "nothing was played"),
    ]:
        altered = encode(replace(decode(sevens), **change))
        assert cause in said(await world.press(world.ada, altered))
    assert await world.game() == before


async def test_an_unexpected_error_is_logged_and_answered(world, sevens, errors, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(play, "move", lambda *args, **named: 1 / 0)
        results = [
            await world.ask(world.ada, world.bram, "7"),
            await world.press(world.ada, sevens),
        ]
    assert all("went wrong" in said(result) for result in results)
    assert [record.exc_info[0] for record in errors()] == [ZeroDivisionError] * 2
    assert "You took 7♦" in said(await world.press(world.ada, sevens))


async def test_an_ask_is_confirmed_though_the_database_fails_just_after_it(world, sevens):
    async def unreachable(*_):
        raise StorageError(Trouble.UNAVAILABLE, "connection refused")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("bot.runtime.caches.PreferenceCache.of", unreachable)
        assert "You took 7♦" in said(await world.press(world.ada, sevens))


@pytest.mark.parametrize("settings", [{"user_rate_limit": 0.01}])
async def test_someone_who_floods_is_refused_for_a_while_and_nobody_else_is(world):
    assert "too fast" not in said(await world.run(world.ada, "help"))
    assert "too fast" in said(await world.run(world.ada, "start"))
    assert world.public() == []
    await world.open(world.bram)
    assert "too fast" in said(await world.tap(world.ada, "Join"))
    await world.wait(101)
    await world.tap(world.ada, "Join")
    assert "Ada" in text(world.table)


async def test_a_rate_limit_of_zero_is_no_limit(world):
    answers = {said(await world.run(world.ada, "hand")) for _ in range(30)}
    assert ["no game here" in words for words in answers] == [True]
