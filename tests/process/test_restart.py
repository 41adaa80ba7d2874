"""The installed command, from start to finish.

GOFISH_TEST_PYTHON names the Python of another environment, such as one with only the wheel in it.
"""

import os
import sys
from pathlib import Path

from testkit.loopback import BotProcess
from testkit.referee.reading import confirms_an_ask, hand_line
from tests.process.party import BRISK, Party


def installed_bot(discord, folder):
    if other := os.environ.get("GOFISH_TEST_PYTHON"):
        env = BRISK | {"PYTHONPATH": None}
        return BotProcess(discord, folder, env=env, python=Path(other).absolute())
    return BotProcess(discord, folder, env=BRISK, python=sys.executable)


async def test_a_deal_is_carried_through_a_restart_of_the_process(discord, tmp_path):
    async with installed_bot(discord, tmp_path) as bot:
        party = Party(bot)
        await party.deal()
        for _ in range(5):
            await party.command()
        await party.settled()
        table, old_button = party.table.latest, await party.button()
        hand = hand_line(old_button.clicked.text)

        await bot.restart()

        again = await party.asker.click(table, "My hand")
        assert hand_line(again.text) == hand
        assert [file.filename[:4] for file in again.message.files] == ["hand"]
        assert confirms_an_ask(await old_button)
        while not party.record.closed:
            assert confirms_an_ask(await party.command())
        await party.settled()
        assert party.channel.messages[-1].labels == ["Rematch", "Review", "Details"]

        board = (await party.cleo.run(party.channel, "gofish leaderboard")).text.splitlines()
        books = party.record.deals[-1].deal.books
        for person, laid in zip((party.ada, party.bram), books, strict=True):
            assert any(person.name in row and f"**{len(laid)} book" in row for row in board)
        assert await bot.terminate() == 0
    assert "Traceback" not in bot.output
