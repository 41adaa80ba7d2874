"""Two friends with a one-day clock in a group chat, who come back hours after each call."""

import asyncio

import pytest

from bot.table.screens.channel import PAGE_LENGTH
from testkit.loopback import Route, faults, refusals
from testkit.referee.calls import faults_in_calls
from testkit.referee.reading import asks_told, is_over, live_tables
from testkit.referee.record import asks_recorded
from tests.process.friends import Friends
from tests.process.party import eventually

HOUR, DAY = 3600, 86_400


class SlowFriends(Friends):
    def hours_pass(self):
        self.discord.clock_offset += 3 * HOUR
        self.expire_tokens()

    async def begin(self):
        await self.open(turn_time=DAY)
        await self.driver.join(self.bram)
        await self.want_a_call_at_once()
        await self.ada.click(self.table, "Deal")
        await self.settled()

    async def want_a_call_at_once(self):
        for player in self.players:
            await player.choose((await self.menu(player, "Preferences")).message, "Every turn")

    async def ask(self, *, missing=False):
        """One ask on the hand that is open. It catches if it can, which keeps the game short."""
        deal = self.record.deals[-1].deal
        asks = self.new_asks()
        best = (a for a in asks if (deal.play(a).turn != deal.turn) == missing)
        await self.driver.make_ask(self.asker, next(best, asks[0]), deal.move)
        await eventually(lambda: self.record.deals[-1].deal.move > deal.move)

    async def called_to_the_turn(self):
        def rung():
            return self.calls and self.calls[-1].pinged == {self.asker.id}

        await self.discord.until(rung)
        await self.settled()
        await self.discord.until(lambda: len(live_tables(self.channel)) == 1)

    async def visit(self, *, missing=False):
        await self.called_to_the_turn()
        self.hours_pass()
        asker = self.asker
        await asker.click(self.table, "My hand")
        while not self.record.closed and self.asker is asker:
            await self.ask(missing=missing)

    @property
    def from_the_bot(self):
        return [message for message in self.channel.messages if message.author.bot]


@pytest.fixture
async def friends(bot):
    await bot.start()
    friends = SlowFriends(bot)
    await friends.begin()
    return friends


@pytest.mark.parametrize("chatting", [False, True], ids=["quiet", "chatting"])
async def test_a_whole_slow_game_leaves_its_story_and_one_line_for_the_absent(friends, chatting):
    visits = 0
    while not friends.record.closed:
        if chatting:
            friends.cleo.say(friends.channel, "Chatter")
        last = friends.asker
        await friends.visit(missing=visits < 20)
        await friends.settled()
        visits += 1
    await friends.discord.until(lambda: friends.calls[-1].push.startswith("🏁"))

    *pages, told = friends.from_the_bot
    print(f"{visits} visits left {len(pages) + 1} messages.")
    assert len(pages) == 1 or (len(pages) == 2 and len(friends.channel.text) > PAGE_LENGTH)
    assert is_over(pages[-1])
    assert told.pinged == {player.id for player in friends.players if player is not last}
    assert sum("it’s your turn" in call.push for call in friends.calls) == visits
    assert asks_told(friends.channel) == asks_recorded(friends.record)
    assert list(faults_in_calls(friends.discord, friends.games, [])) == []
    assert refusals.TOO_MANY_FOLLOW_UPS not in {each.refusal for each in friends.requests()}


async def test_the_call_rings_in_plain_words_and_then_becomes_the_table(friends):
    await friends.visit(missing=True)
    await friends.called_to_the_turn()
    (table,) = friends.from_the_bot
    assert table.push.startswith(f"🐟 {friends.asker.mention}, it’s your turn.")
    assert table.pinged == {friends.asker.id}
    assert table.labels == ["My hand", "Menu"]
    assert table.files


async def test_a_table_that_cannot_be_deleted_keeps_its_own_part_of_the_story(friends):
    await friends.visit(missing=True)
    await friends.called_to_the_turn()
    old = friends.table
    friends.discord.faults.always(faults.Fault(refusals.EXPIRED_TOKEN), Route.TOKEN_DELETE)
    await friends.visit(missing=True)
    await friends.called_to_the_turn()
    assert friends.from_the_bot == [old, friends.table]
    assert asks_told(friends.channel) == asks_recorded(friends.record)


async def test_a_crash_before_the_call_becomes_the_table_loses_no_ask(friends):
    await friends.visit(missing=True)
    await friends.called_to_the_turn()
    gate, calls = asyncio.Event(), len(friends.calls)
    friends.hours_pass()
    asker = friends.asker
    await asker.click(friends.table, "My hand")
    plan = friends.fail_once(faults.held_until(gate).after_acting(), Route.FOLLOW_UP)
    while friends.asker is asker:
        await friends.ask(missing=True)
    await friends.discord.until(lambda: plan.hits and friends.calls[calls:])
    await friends.bot.kill()
    gate.set()
    await friends.bot.start()

    await friends.asker.click(friends.calls[-1], "My hand")
    await friends.settled()
    assert asks_told(friends.channel) == asks_recorded(friends.record)
    assert not friends.calls[calls].latest.content or friends.calls[calls].deleted


async def test_someone_who_was_called_is_not_called_again_because_the_tokens_then_failed(friends):
    await friends.visit(missing=True)
    await friends.called_to_the_turn()
    gate = asyncio.Event()
    friends.hours_pass()
    asker = friends.asker
    await asker.click(friends.table, "My hand")
    plan = friends.fail_once(faults.held_until(gate), Route.TOKEN_DELETE)
    while friends.asker is asker:
        await friends.ask(missing=True)
    await friends.discord.until(lambda: plan.hits)
    calls = len(friends.calls)
    friends.expire_tokens()
    gate.set()
    await eventually(lambda: "A token did not post" in friends.bot.output)

    await friends.cleo.click(friends.calls[-1], "Menu")
    await friends.settled()
    assert len(friends.calls) == calls
