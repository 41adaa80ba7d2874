"""The database that each release made opens whole and plays on, in a real process."""

import re
from contextlib import aclosing

import pytest

from storage import people
from storage.db.database import Database
from storage.model import Calls
from testkit.database import stored_games
from testkit.referee.reading import CONFIRMATIONS, asks_in, hand_line
from testkit.referee.record import voice_of
from tests.release.playing import Players
from tests.release.releases import RELEASES, V0_1_0, V0_2_0, opened

TEXT_PRESENTATION = "\N{VARIATION SELECTOR-15}"
OPEN_TABLES = {
    "in-play": ("Rules", ("Ada", "Bram", "Cleo")),
    "lobby": ("Deal", ("Ada", "Bram")),
    "paused": ("Resume", ("Ada",)),
    "between-deals": ("Next deal", ("Ada", "Bram")),
}
"""By channel: the old button that Ada taps first, and who then plays."""


@pytest.fixture(params=["sqlite", "postgres"])
def postgres_url(request):
    if request.param == "postgres":
        return request.getfixturevalue("postgres").render_as_string(hide_password=False)
    return None


@pytest.mark.parametrize("release", RELEASES, ids=str)
async def test_a_releases_database_opens_whole_and_plays_on(release, postgres_url, tmp_path):
    """The checks share one bot, since starting it costs more than most of them do."""
    async with (
        opened(release, tmp_path, postgres_url) as (server, url),
        aclosing(Database(url)) as database,
    ):
        await check_that_screens_give_the_same_figures(server, database)
        await check_preferences_and_the_erased_player(server, database)
        await check_that_hands_hold_the_same_cards(server)
        if release is V0_2_0:
            await check_who_is_barred_waiting_and_alerted(server)
            await finish_the_group_chats_game(server)
            await finish_the_tournament(server)
        for channel, (label, names) in OPEN_TABLES.items():
            server.press("Ada", channel, release.facts["buttons"][channel][label]).deliver()
            await finish(server, channel, names)
        await finish_the_practice_game(server)

        query = "SELECT id, channel_id, closed FROM tables"
        tables = await database.read(lambda connection: connection.exec_driver_sql(query).all())
    played = [*OPEN_TABLES, *(["group-chat", "tournament-table"] if release is V0_2_0 else [])]
    closed = {table.id: table.closed for table in tables}
    assert [closed[release.id_in(channel)] for channel in played] == ["finished"] * len(played)
    assert [table.closed for table in tables if table.channel_id is None] == ["finished"] * 2


def figures(text, people_by_name):
    """The people, cards and numbers of each line, whatever the words and the lines' order.

    What the coach says of play and luck is not stored. Ratings are recounted by the upgrade, which
    ``test_migration`` checks, so they and the places that they give are left out. So is the puzzle
    streak, which depends on today's date.
    """
    for name, id_ in people_by_name.items():
        text = text.replace(f"<@{id_}>", name)
    text = text.replace("2027-01-02 · level 6/7", "2 January 2027")
    text = re.sub(r"You asked (\S+) for .* You got (\S+)\.", r"You took \2 from \1.", text)
    text = re.sub(r"(?i)(rated|rating\**) [\d,]+", r"\1", text)
    text = re.sub(r"(?m)^(?:[🥇🥈🥉]|\**#\d+)(?=.*rated)", "", text)
    figure = "|".join(people_by_name) + r"|(?:10|[2-9AJQK])[♠♥♦♣]|\d[\d,.]*\d|\d|[🥇🥈🥉★🟩🟥]"
    lines = re.sub(
        r"<t:\d+:\w>|💡.*|.*Puzzle streak.*|.*(?:Luck\*|lucky\*).*", "", text
    ).splitlines()
    return sorted(filter(None, (re.findall(figure, line) for line in lines)))


async def check_that_screens_give_the_same_figures(server, database):
    facts = server.release.facts
    for screen in facts["screens"]:
        name, channel = screen.get("person", "Ada"), screen.get("channel", "home")
        person = server.person(name, channel)
        if "command" in screen:
            command = f"gofish {screen['command']}"
            answer = await person.run(server.channels[channel], command, **screen["options"])
        else:
            answer = await server.press(name, channel, screen["press"])
        if hands_in(screen["text"]):
            await check_a_move_of_a_review(answer, screen, database)
            continue
        text = answer.text
        if screen.get("press", "").startswith("gf:review:"):
            text = "\n".join([text, *answer.message.latest.alt_texts])
        assert figures(text, facts["people"]) == figures(screen["text"], facts["people"]), screen


def plain(text):
    return text.replace(TEXT_PRESENTATION, "").replace("**", "").replace("-# ", "")


def hands_in(text):
    """Each seat's name, cards and number of books."""
    return re.findall(r"(?m)(?:^|; )([\w ]+): ([^:;\n]+) · (\d+) (?:book|pair|famil)", plain(text))


def move_in(text):
    """Its number, the deal's length, the ask and any lucky draw, or else who dealt."""
    text = re.sub("💡.*", "", plain(text))
    facts = r"(?i)(?:ask|question) (\d+) of (\d+)|Lucky draw: (\S+)|([\w ]+) dealt\."
    return asks_in(text), re.findall(facts, text.replace("as they were dealt", ""))


async def check_a_move_of_a_review(answer, screen, database):
    """The releases showed the hands after an ask, which are now on the page of the next one."""
    person, page, released = answer.person, answer.message, hands_in(screen["text"])
    # In 0.1.0, a review opened on the dealing and had no summary.
    if "Every question" in page.labels:
        page = (await person.click(page, "Every question")).message
    assert move_in(page.text) == move_in(screen["text"]) != ([], []), screen
    if not next(button for button in page.buttons if button.label == "Next").disabled:
        page = (await person.click(page, "Next")).message
        assert hands_in(*page.latest.alt_texts) == released, screen
        return
    # No page shows the hands after the last ask, so they are read from the database.
    table, number = map(int, screen["press"].split(":")[2:4])
    game = next(game for game in await database.read(stored_games) if game.id == table)
    deal, voice = game.deals[number - 1].deal, voice_of(game)
    cards = (plain(voice.cards(hand)) or "no cards" for hand in deal.hands)
    stored = [(hand, str(len(books))) for hand, books in zip(cards, deal.books, strict=True)]
    assert stored == [seat[1:] for seat in released], screen


async def check_preferences_and_the_erased_player(server, database):
    ada, bram, zelda = (server.people[name].id for name in ("Ada", "Bram", "Zelda"))
    assert (await database.read(people.load_preferences, ada)).four_colour
    assert (await database.read(people.load_preferences, bram)).calls is Calls.NEVER
    if greta := server.people.get("Greta"):
        assert (await database.read(people.load_preferences, greta.id)).language == "de"
    answer = await server.press("Zelda", "home", f"gf:stats:{zelda}:standard")
    assert "You have not finished a game" in answer.text


async def check_that_hands_hold_the_same_cards(server):
    facts = server.release.facts
    by_channel = {"in-play": facts["hands"]} if server.release is V0_1_0 else facts["hands"]
    for channel, hands in by_channel.items():
        for name, cards in hands.items():
            answer = await server.press(name, channel, facts["buttons"][channel]["My hand"])
            assert hand_line(answer.text).replace(TEXT_PRESENTATION, "") == cards


async def check_who_is_barred_waiting_and_alerted(server):
    buttons = server.release.facts["buttons"]
    barred = await server.press("Esme", "lobby", buttons["lobby"]["Join"])
    assert "You were removed from this table" in barred.text
    waiting = await server.press("Dev", "in-play", buttons["in-play"]["My hand"])
    assert "Give up my place" in waiting.message.labels
    home, alerted = server.channels["home"], server.people["Esme"]
    await server.people["Dev"].run(home, "gofish start")
    await server.discord.until(lambda: any(alerted.id in each.pinged for each in home.messages))


async def finish(server, channel, names):
    players = Players(server.channels[channel], names)
    await players.finish()
    return players.table


async def ask_from_the_old_hand(server, channel):
    """Tap a rank on the hand that the release last showed to the player whose turn it is."""
    turn = server.release.facts["turns"][channel]
    answer = await server.press(turn["person"], channel, list(turn["buttons"].values())[-1])
    if targets := [label for label in turn["buttons"] if label in server.people]:
        label = next(each for each in answer.message.labels if each.startswith(targets[0]))
        answer = await answer.person.click(answer.message, label)
    assert answer.text.startswith(CONFIRMATIONS)


async def finish_the_group_chats_game(server):
    await ask_from_the_old_hand(server, "group-chat")
    assert "Rematch" in (await finish(server, "group-chat", ("Ada", "Bram"))).labels


async def finish_the_tournament(server):
    channel, until = server.channels["tournament"], server.discord.until
    await ask_from_the_old_hand(server, "tournament-table")
    await finish(server, "tournament-table", ("Ada", "Bram", "Cleo"))
    standings = await until(lambda: [m for m in channel.messages if "Next round" in m.labels])
    assert [message.id for message in standings] == [server.release.message_in("tournament")]
    server.people["Ada"].click(standings[0], "Next round").deliver()

    (final,) = await until(lambda: channel.threads[2:])
    called = channel.posted[final.id].text
    finalists = [
        n for n, person in server.people.items() if n in called or person.mention in called
    ]
    assert "Dev" in finalists  # Dev won the table that finished under the release.
    await Players(final, finalists).finish()
    await until(lambda: "Champion:" in channel.text)


async def finish_the_practice_game(server):
    ada, alone = server.people["Ada"], Players(server.channels["home"], ["Ada"])
    hand = (await alone.run(ada, "practice")).message
    while "Play again" not in hand.labels:
        await alone.tap_towards_an_ask(ada)
