"""Whose choice of language counts. Everyone's Discord is in English here."""

import discord
import pytest

from bot.table.hands.attention import GRACE
from bot.table.screens.call import is_call
from bot.wording import Voice
from bot.wording.catalogue import Catalogue, language_name
from storage.model import view_of
from tests.bot.hands import SHORT, win_short
from tests.bot.world import answer, buttons, menus, raw, text
from tests.engine.decks import stacked

CATALOGUE = Catalogue()
WORDS = CATALOGUE.words


def speaks(message, language, key, **values):
    line = WORDS(language)(key, **values).replace("\N{NO-BREAK SPACE}", " ")
    return line.strip() in raw(message)


async def pick(person, page, language):
    (menu,) = [m for m in menus(page) if language_name("ja") in str(m["options"])]
    return answer(await person.select(page, [language], custom_id=menu["custom_id"]))


async def admin_chooses(world, language):
    role = world.guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
    admin = world.member("Admin", roles=[role])
    await world.env.settle()
    return await pick(admin, answer(await admin.slash(world.channel, "gofish-admin")), language)


async def tap(world, person, action):
    (custom_id,) = [each for each in buttons(world.table).values() if f":{action}:" in each]
    return await world.press(person, custom_id)


async def host_chooses(world, language):
    return await pick(world.ada, answer(await tap(world, world.ada, "options")), language)


async def play_a_short_game(world):
    for person in (world.bram, world.cleo):
        await tap(world, person, "join")
    world.rng.decks.append(stacked(*SHORT["hands"]))
    await tap(world, world.ada, "deal")
    await win_short(world, world.ada, world.bram, world.cleo)


@pytest.mark.parametrize(
    ("preferred", "client", "chosen", "spoken"),
    [
        (None, "en-US", "de", "de"),
        (None, "en-GB", "de", "de"),
        (None, "ko", "de", "de"),
        (None, "es-419", "de", "es"),
        ("en", "ru", "de", "en"),
        (None, "en-US", None, "en"),
    ],
)
def test_a_chosen_language_beats_only_an_english_that_nobody_asked_for(
    preferred, client, chosen, spoken
):
    assert WORDS(CATALOGUE.private_locale(preferred, client, chosen)).language == spoken


async def test_the_admins_language_is_that_of_every_private_answer_at_once_and_after_a_restart(
    world,
):
    assert speaks(await admin_chooses(world, "de"), "de", "admin-title")
    for _ in range(2):
        for command, key in (("help", "help"), ("hand", "refused-no-table")):
            assert speaks(answer(await world.run(world.bram, command)), "de", key)
        await world.restart()
    await pick(world.bram, answer(await world.run(world.bram, "preferences")), "en")
    assert speaks(answer(await world.run(world.bram, "help")), "en", "help")
    assert speaks(await admin_chooses(world, "auto"), "en", "admin-title")


async def test_the_hosts_language_reaches_hands_that_are_pushed_and_players_commands(world):
    await world.open(world.ada, world.bram)
    assert speaks(await host_chooses(world, "fr"), "fr", "setup-options")
    assert speaks(world.private(world.bram)[-1], "fr", "seated")
    await tap(world, world.ada, "deal")
    assert speaks(world.private(world.bram)[-1], "fr", "hand", cards="")
    await world.restart()
    assert speaks(answer(await world.run(world.bram, "help")), "fr", "help")
    assert speaks(answer(await tap(world, world.dev, "hand")), "fr", "watching")
    assert speaks(answer(await world.run(world.dev, "help")), "en", "help")


async def test_a_language_that_the_table_only_took_from_its_host_is_no_choice(world):
    await pick(world.ada, answer(await world.run(world.ada, "preferences")), "de")
    await world.open(world.ada)
    assert (await world.game()).locale == "de"
    assert speaks(answer(await tap(world, world.bram, "join")), "en", "seated")


@pytest.mark.parametrize("before", ["de", None])
async def test_hands_stay_in_their_tables_language_when_the_admin_changes_the_servers(
    world, before
):
    if before:
        await admin_chooses(world, before)
    await world.open(world.ada)
    await admin_chooses(world, "ja")
    assert speaks(answer(await tap(world, world.bram, "join")), before or "en", "seated")


@pytest.mark.parametrize("typed", ["sevens", "Siebenen"])
async def test_an_ask_and_its_suggestions_are_read_in_english_and_the_chosen_language(world, typed):
    await admin_chooses(world, "de")
    await world.open(world.ada)
    for person in (world.bram, world.cleo):
        await tap(world, person, "join")
    world.rng.decks.append(stacked(*SHORT["hands"]))
    await tap(world, world.ada, "deal")
    (suggested,) = await world.ada.autocomplete(world.channel, "ask", "rank", typed[:3])
    assert suggested["value"] == "7"
    await world.ask(world.ada, world.bram, typed)
    assert [ask.rank for ask in (await world.game()).deals[0].actions] == [7]


@pytest.mark.parametrize(
    ("admin", "host", "admin_later", "rematch"),
    [
        ("auto", "fr", "auto", "fr"),
        ("de", "fr", "de", "fr"),
        ("de", "fr", "auto", "fr"),
        ("de", "fr", "ja", "ja"),
        ("auto", "fr", "ja", "ja"),
        ("auto", None, "ja", "ja"),
        ("de", None, "auto", "en"),
    ],
)
async def test_a_rematch_follows_the_latest_choice(world, admin, host, admin_later, rematch):
    await admin_chooses(world, admin)
    await world.open(world.ada)
    if host:
        await host_chooses(world, host)
    await tap(world, world.ada, "leave")
    await admin_chooses(world, admin_later)
    await world.restart()
    assert speaks(answer(await tap(world, world.bram, "rematch")), rematch, "seated-host")
    assert WORDS(rematch)("button-join") in buttons(world.table)


@pytest.mark.parametrize(("choice", "spoken"), [("ja", "ja"), ("auto", "en")])
async def test_a_share_follows_the_admins_present_choice(world, choice, spoken):
    await admin_chooses(world, "de")
    await world.open(world.ada, preset="quick")
    await play_a_short_game(world)
    await admin_chooses(world, choice)
    board = answer(await world.run(world.ada, "leaderboard"))
    await world.tap(world.ada, WORDS(spoken)("button-share"), board)
    assert speaks(world.public()[-1], spoken, "shared-by", name="**Ada**")


async def test_a_tournament_follows_the_admins_present_choice(world):
    await admin_chooses(world, "de")
    await world.run(world.ada, "tournament")
    assert speaks(world.table, "de", "tournament-title")
    await admin_chooses(world, "ja")
    for person in (world.bram, world.cleo, world.dev):
        await tap(world, person, "join")
    assert speaks(world.table, "ja", "tournament-title")
    standings = world.table
    await tap(world, world.ada, "start")
    thread = text(world.latest(standings)).split("<#")[1].split(">")[0]
    table = await world.bot.tables.in_channel(int(thread))
    assert (table.locale, table.chosen_language) == ("ja", "ja")


@pytest.mark.parametrize(("preset", "you"), [("standard", "du bist"), ("all_at_once", "ihr seid")])
async def test_several_people_are_addressed_as_several(world, preset, you):
    await admin_chooses(world, "de")
    await world.run(world.ada, "start", preset=preset)
    await tap(world, world.bram, "join")
    await tap(world, world.ada, "deal")
    await world.wait(GRACE + 1)
    (call,) = world.calls()
    assert f", {you} dran" in call
    assert f", {you} dran" in text(world.table)
    game = await world.game()
    assert is_call(Voice(WORDS("de"), game.options), view_of(game), call)
