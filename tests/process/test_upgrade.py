"""Games begun on an earlier release and finished on this version, with each as a real process."""

from random import Random

import pytest

from testkit.driver.loopback import LoopbackDriver
from testkit.loopback import BotProcess
from testkit.referee import audit
from testkit.referee.diary import Attempt, Diary
from testkit.referee.reading import (
    asks_told,
    calls_in,
    confirms_an_ask,
    is_over,
    labels,
    picks,
    whose_turn,
)
from testkit.referee.tournaments import boards, champion_posts
from testkit.release import NotInHistory, release_python
from tests.process.commands import gofish
from tests.process.party import BRISK

# The checks of calls are left out, since in 0.1.0 it is the table's own message that pings.
CHECKS = (
    audit.every_answered_move_is_on_disk,
    audit.no_move_was_doubled,
    audit.every_deal_ends,
    audit.scores_equal_a_replay,
    audit.each_ask_is_told_once,
    audit.one_table_is_live,
    audit.no_hidden_card_went_astray,
    audit.the_bot_kept_its_head,
)
MORE_THAN_ONE_DEAL = 14


class Players(LoopbackDriver):
    """They see only their screens, so they play alike on both versions and both databases."""

    def __init__(self, channel, diary, people):
        super().__init__(channel)
        self.people, self.diary, self.asks, self.rng = people, diary, 0, Random(0)

    @classmethod
    def named(cls, discord, diary, *names):
        guild = discord.guilds[0]
        return cls(guild.add_channel(), diary, [guild.add_member(name) for name in names])

    @property
    def asker(self):
        turn = whose_turn(self.table)
        return next((person for person in self.people if person.id == turn), None)

    async def dealt(self):
        await self.until(lambda: self.find_table() and self.asker)

    async def ask(self):
        answer = await self.make_any_ask(self.asker, self.rng)
        assert confirms_an_ask(answer)
        pick = picks(answer.clicked)[answer.data["custom_id"]]
        self.diary.attempts.append(Attempt(answer, pick, True))
        self.asks += 1
        await self.until(lambda: len(asks_told(self.channel)) >= self.asks and self.find_table())

    async def finish_the_deal(self):
        while self.asker:
            await self.ask()

    async def draw(self, label, count):
        """The host starts a tournament's round of that many tables, and all fetch their hands."""
        (board,), earlier, tables = boards(self.channel), len(self.channel.threads), []
        await self.until(lambda: label in board.labels)
        self.people[0].click(board, label).deliver()
        await self.until(lambda: len(self.channel.threads) == earlier + count)
        for thread in self.channel.threads[earlier:]:
            called = self.channel.posted[thread.id].pinged
            table = Players(thread, self.diary, [p for p in self.people if p.id in called])
            await table.dealt()
            for person in table.people:
                await table.tap(person, "My hand")
            tables.append(table)
        return tables

    async def ask_until_someone_is_called(self):
        """Their call stands, and their hand offers them an ask."""
        first = self.asker
        while self.asker is first:
            await self.ask()
        await self.until(lambda: self.offered(self.asker))
        return await self.until(self._standing_call)

    def _standing_call(self):
        standing = (call for call in calls_in(self.channel) if not call.deleted)
        return next((call for call in standing if call.pinged == {self.asker.id}), None)

    async def play_on(self, table):
        """From the release's own buttons: the asker's hand, and the table for everyone else."""
        asker, hand = self.asker, self.hand(self.asker)
        for person in self.people:
            if person is not asker:
                await person.click(table, "My hand")
        await self.ask()
        assert self.diary.attempts[-1].interaction.clicked.message is hand
        await self.finish_the_deal()

    async def deal_again(self, table):
        await self.people[0].click(table, "Next deal")
        await self.dealt()


def release_of(version, bot, database):
    """It shares the bot's folder and database."""
    try:
        python = release_python(version)
    except NotInHistory as missing:
        pytest.skip(str(missing))
    env = BRISK | database | {"PYTHONPATH": None}
    return BotProcess(bot.discord, bot.folder, env=env, python=python)


async def stop_and_gather(release, bot, diary):
    assert await bot.terminate() == 0
    assert (await gofish(bot, "backup", "copy.db"))[0] == 0  # The audit reads only SQLite.
    return audit.gather(bot.discord, diary, release.output + bot.output, bot.folder / "copy.db")


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, bot):
    if request.param == "postgres":
        url = request.getfixturevalue("postgres")
        bot.env["GOFISH_DATABASE_URL"] = url.render_as_string(hide_password=False)
    return {"GOFISH_DATABASE_URL": bot.env["GOFISH_DATABASE_URL"]}


async def test_a_deal_and_a_match_begun_on_0_1_0_are_finished_here(database, discord, bot):
    diary = Diary()
    game = Players.named(discord, diary, "Ada", "Bram", "Cleo")
    match = Players.named(discord, diary, "Dev", "Esme")
    async with release_of("0.1.0", bot, database) as release:
        await match.deal(*match.people, play_to=MORE_THAN_ONE_DEAL)
        await match.dealt()
        await match.finish_the_deal()
        await game.deal(*game.people)
        await game.dealt()
        for _ in range(8):
            await game.ask()
        await game.until(lambda: game.offered(game.asker))
        assert await release.terminate() == 0
    in_play, between_deals = game.table.latest, match.table.latest
    pinged = [message.versions[0] for message in match.channel.messages if message.pinged]
    assert any("My hand" in labels(post) for post in pinged), "only the release's table pings"

    await bot.start()
    await game.play_on(in_play)

    await match.deal_again(between_deals)
    for person in match.people:
        await match.tap(person, "My hand")
    await match.finish_the_deal()
    while not is_over(match.table):
        await match.deal_again(match.table)
        await match.finish_the_deal()

    evidence = await stop_and_gather(release, bot, diary)
    assert [fault for check in CHECKS for fault in check(evidence)] == []
    assert len(evidence.games) == 2
    assert len(evidence.totals) == len(game.people) + len(match.people)


async def test_a_game_and_a_tournament_begun_on_0_2_0_are_finished_here(database, discord, bot):
    diary = Diary()
    game = Players.named(discord, diary, "Ada", "Bram", "Cleo")
    night = Players.named(discord, diary, "Dev", "Esme", "Finn", "Greta", "Hana", "Ivo")
    host, *guests = night.people
    # With user installs on, 0.2.0 offers /gofish-admin in group chats without one, which the
    # loopback Discord refuses.
    discord.user_installs = False
    async with release_of("0.2.0", bot, database) as release:
        for person in (*game.people, *night.people):
            await person.choose((await game.run(person, "preferences")).message, "Every turn")
        await game.deal(*game.people, preset="quick")
        await game.dealt()
        await night.run(host, "tournament", preset="quick", rounds=1)
        for guest in guests:
            await night.join(guest)
        finished, heat = await night.draw("Start", 2)
        await finished.finish_the_deal()
        calls = [await table.ask_until_someone_is_called() for table in (game, heat)]
        assert await release.terminate() == 0
    (board,) = boards(night.channel)
    old_board, old_tables = board.latest, [game.table.latest, heat.table.latest]
    assert not any(call.deleted for call in calls)

    await bot.start()
    assert f"<#{heat.channel.id}>" in (await heat.asker.click(old_board, "My table")).text
    for table, old in zip((game, heat), old_tables, strict=True):
        await table.play_on(old)
    (final,) = await night.draw("Next round", 1)
    await final.finish_the_deal()
    await discord.until(lambda: champion_posts(night.channel))

    evidence = await stop_and_gather(release, bot, diary)
    checks = (*CHECKS, audit.no_call_is_left_standing, audit.tournaments_made_everything_once)
    assert [fault for check in checks for fault in check(evidence)] == []
    assert boards(night.channel) == [board]
    assert len(evidence.games) == 4
    assert len(evidence.totals) == len(game.people) + len(night.people)

    (tournament,) = evidence.tournaments
    winners = {
        each.channel_id: {result.player.user_id for result in each.deals[0].results if result.won}
        for each in evidence.games
    }
    finalists = {person.id for person in final.people}
    assert all(winners[table.channel.id] & finalists for table in (finished, heat))
    assert tournament.entrants[tournament.champion].user_id in winners[final.channel.id]
