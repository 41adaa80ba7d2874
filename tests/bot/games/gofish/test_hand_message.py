"""The hand stays where its player can use it, and says what is true."""

import pytest

from bot.games.gofish.reading import read
from engine import Rank
from storage.model import Options
from tests.bot import scenes
from tests.bot.hands import ALL_MISSES, MIXED, SHORT, win_short
from tests.bot.world import answer, buttons, said, text, wording


@pytest.fixture
async def three(world):
    await world.deal(world.ada, world.bram, world.cleo, **ALL_MISSES)
    return world


async def test_more_stays_through_other_peoples_asks_until_the_readers_turn(three):
    hand = three.hand(three.cleo)
    await three.press(three.cleo, f"gf:table:more:{(await three.game()).id}", hand)
    await three.ask(three.ada, three.bram, "2")
    assert "Back to my cards" in buttons(three.latest(hand))
    await three.ask(three.bram, three.ada, "5")
    assert "Your turn!" in text(three.latest(hand))


async def test_a_preference_reaches_the_open_hand(three):
    assert three.hand(three.ada).attachments
    page = answer(await three.run(three.ada, "preferences"))
    await three.press(three.ada, "gf:prefer:text_only:True", page)
    assert not three.hand(three.ada).attachments


async def test_someone_who_has_left_the_channels_table_can_ask_in_their_practice_game(three):
    await three.run(three.cleo, "leave")
    await three.run(three.cleo, "practice")
    assert "Practice" in said(await three.run(three.cleo, "hand"))


async def test_a_removed_player_cannot_rename_their_seat(three):
    await three.run(three.ada, "kick", player=three.bram)
    three.env.backend.guilds[three.guild.id].members[three.bram.id].nick = "Ada is a cheat"
    await three.tap(three.bram, "Rules")
    assert "cheat" not in "".join(map(wording, three.public()))


async def test_leaving_says_what_becomes_of_the_seat(world):
    people = (world.ada, world.bram, world.cleo)
    await world.deal(*people, play_to=20, **SHORT)
    await win_short(world, *people)
    assert "gets your seat in the next game" in said(await world.run(world.bram, "leave"))
    await world.run(world.cleo, "leave")
    assert "the table is paused" in said(await world.run(world.ada, "leave"))


@pytest.mark.parametrize("label", ["Join", "Deal"])
async def test_a_double_tap_on_the_table_counts_once_and_says_nothing_more(world, label):
    await world.open(world.ada, world.bram)
    person, lobby = (world.cleo if label == "Join" else world.ada), world.table
    custom_id = buttons(lobby)[label]
    await world.press(person, custom_id, lobby)
    await world.press(person, custom_id, lobby, wait=False)
    assert len(world.private(person)) == 1


async def test_a_near_miss_names_the_player_and_is_offered_only_if_it_can_be_asked(world):
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    assert "Did you mean sevens, from Bram?" in said(await world.ask(world.ada, world.bram, "sevn"))
    assert "You hold no queens" in said(await world.ask(world.ada, world.bram, "qeen"))


@pytest.mark.parametrize(
    ("typed", "rank"),
    [
        *((typed, None) for typed in ("give me a card", "i want a hand", "do you have a card")),
        *((typed, Rank.ACE) for typed in ("a", "got any A", "A of hearts", "a ♥")),
    ],
)
def test_an_article_is_not_read_as_an_ace(typed, rank):
    meant = read(typed, scenes.voice(Options()))
    assert (meant and meant.rank) == rank


async def test_the_same_ask_after_the_other_player_timed_out_is_no_retry(world):
    hands = ("K♠ 2♠ 3♠ 4♠ 5♠ 6♠ 7♠", "8♠ 8♥ 9♠ 9♥ 10♠ 10♥ J♠")
    await world.deal(world.ada, world.bram, hands=hands, pile="Q♠ Q♥ Q♦", turn_time=60)
    await world.ask(world.ada, world.bram, "K")
    await world.wait(75)
    await world.ask(world.ada, world.bram, "K")
    assert world.asks().count(("Ada", "Bram", "kings")) == 2
