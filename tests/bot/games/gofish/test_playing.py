"""The standard game, from /gofish start to the leaderboard."""

import re
from itertools import pairwise

import pytest

from testkit.referee.custom_ids import read
from testkit.referee.record import asks_recorded
from tests.bot.hands import SHORT, win_short
from tests.bot.world import CARD, alt_texts, answer, buttons, enabled, said, text, wording

HANDS = ("7♠ 7♥ K♦ 3♣ 9♣", "7♦ Q♠ Q♥ 2♣ 5♦", "J♠ J♥ 8♦ 6♣ A♦")


@pytest.fixture
async def three(world):
    await world.deal(world.ada, world.bram, world.cleo, hands=HANDS, pile="4♥ J♦ 7♣")
    return world


async def test_everyone_gets_their_hand_without_asking(three):
    assert three.cards(three.ada) == "3♣ 7♠ 7♥ 9♣ K♦"
    assert three.cards(three.bram) == "2♣ 5♦ 7♦ Q♠ Q♥"
    assert three.cards(three.cleo) == "A♦ 6♣ 8♦ J♠ J♥"
    assert [len(three.private(p)) for p in (three.ada, three.bram, three.cleo)] == [1, 1, 1]
    assert three.private(three.dev) == []


async def test_the_table_names_the_first_player_and_describes_its_picture_in_alt_text_alone(three):
    assert f"{three.ada.mention}, your turn" in text(three.table)
    assert three.pings() == []
    assert three.counts() == "Ada 5 · Bram 5 · Cleo 5 · pile 37"
    twin = "Ada: 0 books · Bram: 0 books · Cleo: 0 books"
    assert twin not in text(three.table)
    assert alt_texts(three.table) == [twin]
    assert list(buttons(three.table)) == ["My hand", "Rules"]


async def test_a_catch_edits_the_table_and_updates_both_hands(three):
    before = three.table.id
    result = await three.ask(three.ada, three.bram, "7")
    assert "You took 7♦ from Bram." in said(result)
    assert three.table.id == before
    assert "Ada took a 7 from Bram." in text(three.table)
    assert three.cards(three.bram) == "2♣ 5♦ Q♠ Q♥"
    assert "Ada took your 7♦." in text(three.hand(three.bram))
    assert three.pings() == []


async def test_a_miss_draws_in_secret_and_passes_the_turn_on_the_same_table(three):
    await three.ask(three.ada, three.bram, "7")
    result = await three.ask(three.ada, three.cleo, "7")
    assert "Go fish! You drew 4♥." in said(result)
    assert not CARD.search(three.story())
    (table,) = three.public()
    assert (
        f"Cleo dealt.\nAda took a 7 from Bram, but Cleo had no 7s.\n{three.bram.mention}, your turn"
    ) in text(table)
    assert three.pings() == []


async def test_the_next_players_hand_is_below_the_table_and_turns_from_planning_to_asking(three):
    def planning():
        return {read(custom_id).ahead for custom_id in buttons(three.hand(three.bram)).values()}

    assert planning() == {True}
    await three.ask(three.ada, three.cleo, "7")
    (hand,) = three.private(three.bram)
    assert hand.id > three.table.id
    assert enabled(hand) == ["Ada · 6 cards", "Cleo · 5 cards", "2", "5", "7", "Q ×2"]
    assert planning() == {False}


async def test_the_tables_picture_is_uploaded_for_a_book_and_not_for_other_asks(three):
    def uploaded():
        return [attachment.id for attachment in three.table.attachments]

    at_first = uploaded()
    await three.ask(three.ada, three.bram, "7")
    await three.ask(three.ada, three.cleo, "K")
    await three.ask(three.bram, three.cleo, "Q")
    await three.ask(three.cleo, three.ada, "A")
    assert "Ada 7 · Bram 5 · Cleo 6 · pile 34" in three.counts()
    assert uploaded() == at_first != []
    await three.ask(three.ada, three.cleo, "7")
    assert "Ada: 1 book (sevens)" in three.seats()
    assert uploaded() not in (at_first, [])


async def test_whoever_has_just_handed_over_a_rank_has_no_more_of_it(three):
    await three.ask(three.ada, three.bram, "7")
    await three.wait(125)  # Any sooner, the same command would be taken for a retry.
    await three.ask(three.ada, three.bram, "7")
    assert "Ada took a 7 from Bram, but Bram had no more 7s." in text(three.table)


async def test_a_lucky_draw_is_shown_and_keeps_the_turn(world):
    await world.deal(world.ada, world.bram, world.cleo, hands=HANDS, pile="7♣")
    await world.ask(world.ada, world.cleo, "7")
    await world.ask(world.ada, world.bram, "7")
    assert "Go fish! 🍀 Lucky draw: 7♣!" in text(world.table)
    assert "Ada took a 7 from Bram. ✨ Book of sevens!" in text(world.table)
    assert "Ada: 1 book (sevens)" in world.seats()
    assert "Ada 3" in world.counts()


@pytest.mark.parametrize("taps", [("Bram", "7 ×2"), ("7 ×2", "Bram")])
async def test_two_taps_in_either_order_make_an_ask(three, taps):
    await three.tap(three.ada, taps[0], three.hand(three.ada))
    assert three.asks() == []
    await three.tap(three.ada, taps[1], three.hand(three.ada))
    assert "Ada took a 7 from Bram." in three.story()
    assert len(three.private(three.ada)) == 1


async def test_with_one_opponent_one_tap_is_enough(world):
    await world.deal(world.ada, world.bram, hands=("7♠ 7♥ K♦ 3♣ 9♣ 2♠ 4♠", "7♦ Q♠ Q♥ 2♣ 5♦ 6♦ 8♦"))
    assert "Pick a card to ask Bram for" in text(world.hand(world.ada))
    await world.tap(world.ada, "7 ×2", world.hand(world.ada))
    assert "Ada took a 7 from Bram." in world.story()


async def test_autocomplete_offers_the_ranks_held_and_its_label_can_be_submitted(three):
    offered = await three.ada.autocomplete(three.channel, "ask", "rank", "")
    assert [choice["value"] for choice in offered] == ["3", "7", "9", "K"]
    (sevens,) = await three.ada.autocomplete(three.channel, "ask", "rank", "sev")
    await three.ask(three.ada, three.bram, sevens["name"])
    assert three.asks() == [("Ada", "Bram", "sevens")]
    assert await three.dev.autocomplete(three.channel, "ask", "rank", "") == []


@pytest.mark.parametrize(
    ("asker", "target", "rank", "cause"),
    [
        ("bram", "ada", "7", "not your turn: Ada is asking"),
        ("ada", "ada", "7", "cannot ask yourself"),
        ("ada", "dev", "7", "not playing at this table"),
        ("ada", "bram", "Q", "You hold no queens"),
        ("ada", "bram", "eleven", "which card “eleven” is"),
        ("ada", "bot_account", "7", "no such computer"),
        ("dev", "ada", "7", "You are not playing"),
    ],
)
async def test_an_illegal_ask_is_refused_in_private_and_changes_nothing(
    three, asker, target, rank, cause
):
    before = (three.story(), await three.game())
    result = await three.ask(getattr(three, asker), getattr(three, target), rank)
    assert cause in said(result)
    assert (three.story(), await three.game()) == before


async def test_a_spectator_is_shown_no_cards(three):
    for result in (await three.tap(three.dev, "My hand"), await three.run(three.dev, "hand")):
        assert "You are watching" in said(result)
        assert not CARD.search(wording(answer(result)))
        assert answer(result).attachments[0].filename == three.table.attachments[0].filename
        assert len(answer(result).attachments) == 1


async def test_my_hand_works_when_every_token_has_expired(world):
    await world.deal(world.ada, world.bram, world.cleo, hands=HANDS, pile="4♥", turn_time=0)
    await world.wait(3600)
    await world.ask(world.ada, world.cleo, "7")
    assert "Your turn!" in said(await world.tap(world.bram, "My hand"))


@pytest.mark.parametrize("by_command", [True, False])
async def test_a_whole_deal_survives_a_restart_and_reaches_the_leaderboard(world, by_command):
    people = (world.ada, world.bram, world.cleo)
    await world.deal(*people)
    table_id = (await world.game()).id
    await world.play_out(*people, by_command=by_command, asks=12)
    await world.restart()
    for person in people:
        await world.tap(person, "My hand")
    await world.play_out(*people, by_command=by_command)

    game = await world.bot.tables.get(table_id)
    deal = game.deals[0].deal
    assert world.asks() == asks_recorded(game)
    assert [list(buttons(m)) for m in world.public() if buttons(m)] == [
        ["Rematch", "Review", "Details"]
    ]
    board = said(await world.run(world.dev, "leaderboard"))
    for person, books in zip(people, deal.books, strict=True):
        assert re.search(rf"{person.name} · {len(books)} books? · ", board)


async def test_a_match_moves_the_dealer_left_and_keeps_a_score_sheet(world):
    people = (world.ada, world.bram)
    await world.deal(*people, play_to=14)
    table_id = (await world.game()).id
    await world.play_out(*people)
    assert "Score sheet · first to 14" in text(world.table)
    await world.restart()
    while "Next deal" in buttons(world.table):
        await world.tap(world.bram, "Next deal")
        await world.tap(world.ada, "My hand")
        await world.play_out(*people)

    game = await world.bot.tables.get(table_id)
    dealers = re.findall(r"Game \d\. (\w+) dealt", world.story())
    assert len(dealers) == len(game.deals) > 1
    assert all(a != b for a, b in pairwise(dealers))
    assert world.story().count("Score sheet") == len(game.deals)
    assert "the match!" in text(world.table)
    board = said(await world.run(world.ada, "leaderboard"))
    assert sum(map(int, re.findall(r"(\d+) books?", board))) == 13 * len(game.deals)


async def test_no_token_is_kept_once_everyone_has_seen_the_end(world):
    def sessions():
        with world.env._bot_scope():  # Outside it, the monotonic clock is the real one.
            return len(world.bot.sessions)

    people = (world.ada, world.bram, world.cleo)
    await world.deal(*people, **SHORT)
    assert sessions() == 3
    await win_short(world, *people)
    assert sessions() == 0
    assert all("game is over" in text(world.private(person)[-1]) for person in people)


async def test_a_rematch_seats_only_those_who_ask_for_it(world):
    people = (world.ada, world.bram, world.cleo)
    await world.deal(*people, preset="quick")
    await world.play_out(*people)
    result = world.table
    await world.tap(world.bram, "Rematch", result)
    assert "1. Bram · host" in text(world.table)
    assert "Quick" in text(world.table)
    assert "Ada" not in text(world.table)
    await world.tap(world.ada, "Rematch", result)
    assert "2. Ada" in text(world.table)
    assert "Cleo" not in text(world.table)
