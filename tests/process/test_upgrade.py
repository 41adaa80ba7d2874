"""Games begun on release 0.1.0 and finished on this version, with each as a real process."""

from random import Random

import pytest

from testkit.driver.loopback import LoopbackDriver
from testkit.loopback import BotProcess
from testkit.referee import audit
from testkit.referee.diary import Attempt, Diary
from testkit.referee.reading import asks_told, confirms_an_ask, is_over, labels, picks, whose_turn
from testkit.release import NotInHistory, release_python
from tests.process.commands import gofish
from tests.process.party import BRISK

# The checks of calls are left out, since in the release it is the table's own message that pings.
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

    def __init__(self, discord, diary, *names):
        super().__init__(discord.guilds[0].add_channel())
        self.people = [self.channel.guild.add_member(name) for name in names]
        self.diary, self.asks, self.rng = diary, 0, Random(0)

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

    async def deal_again(self, table):
        await self.people[0].click(table, "Next deal")
        await self.dealt()


@pytest.fixture
def python():
    try:
        return release_python("0.1.0")
    except NotInHistory as missing:
        pytest.skip(str(missing))


@pytest.fixture(params=["sqlite", "postgres"])
def database(request, bot):
    if request.param == "postgres":
        url = request.getfixturevalue("postgres")
        bot.env["GOFISH_DATABASE_URL"] = url.render_as_string(hide_password=False)
    return {"GOFISH_DATABASE_URL": bot.env["GOFISH_DATABASE_URL"]}


async def test_games_begun_on_the_release_are_finished_on_this_version(
    python, database, discord, bot
):
    diary, env = Diary(), BRISK | database | {"PYTHONPATH": None}
    game = Players(discord, diary, "Ada", "Bram", "Cleo")
    match = Players(discord, diary, "Dev", "Esme")
    async with BotProcess(discord, bot.folder, env=env, python=python) as release:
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
    asker, released_hand = game.asker, game.hand(game.asker)
    pinged = [message.versions[0] for message in match.channel.messages if message.pinged]
    assert any("My hand" in labels(post) for post in pinged), "only the release's table pings"

    await bot.start()
    for person in game.people:
        if person is not asker:
            await person.click(in_play, "My hand")
    await game.ask()
    assert diary.attempts[-1].interaction.clicked.message is released_hand
    await game.finish_the_deal()

    await match.deal_again(between_deals)
    for person in match.people:
        await match.tap(person, "My hand")
    await match.finish_the_deal()
    while not is_over(match.table):
        await match.deal_again(match.table)
        await match.finish_the_deal()

    assert await bot.terminate() == 0
    assert (await gofish(bot, "backup", "copy.db"))[0] == 0  # The audit reads only SQLite.
    evidence = audit.gather(discord, diary, release.output + bot.output, bot.folder / "copy.db")
    assert [fault for check in CHECKS for fault in check(evidence)] == []
    assert len(evidence.games) == 2
    assert len(evidence.totals) == len(game.people) + len(match.people)
