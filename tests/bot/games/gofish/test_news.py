"""A hand and a call tell all that became of a player's cards, and the table a turn in a line."""

import re
from collections import Counter
from random import Random

import pytest

from bot.games.gofish.screens.news import call_news
from bot.table.steps import play
from engine import Ask, Rank, Rules
from engine.events import Booked, Gave, Received, by_move
from storage.model import Options, view_of
from testkit.referee.reading import asks_in
from testkit.referee.record import asks_recorded
from tests.bot import scenes
from tests.bot.hands import MIXED
from tests.bot.turns import turns
from tests.bot.world import CARD, buttons, text
from tests.engine.decks import stacked
from tests.engine.playouts import shuffled, some_ask

MIXES = [
    Rules(),
    Rules(book_size=2, refill=5),
    Rules(hand_over_one=True, pass_to_asked=True),
    Rules(exact_card=True, deal_all=True),
]


def games(rules, players, stand_ins=0.2):
    """The table after each ask. Computers make some of them for the people."""
    rng = Random(players)
    game = scenes.dealt(scenes.opened(Options(rules), scenes.NAMES[:players]), shuffled(rng))
    while game.turn is not None:
        yield game
        if rng.random() < stand_ins:
            game = scenes.step(game, play.computer_moves, rng)
        else:
            game = scenes.asked(game, some_ask(game.deals[0].deal, rng, peek=0.6))


def since_last_ask(game, seat):
    played = game.deals[0]
    own = [n for n, m in enumerate(played.moves, 1) if m.seat == seat and not m.by_computer]
    return by_move(played.deal.events)[max(own, default=0) + 1 :]


@pytest.mark.parametrize("players", [3, 6])
@pytest.mark.parametrize("rules", MIXES)
def test_every_card_that_came_or_went_is_named_once_and_with_who_took_it(rules, players):
    voice, seen = scenes.voice(Options(rules)), Counter()
    for game in games(rules, players):
        for seat in {game.turn, (game.turn + 1) % players}:
            news = text(scenes.private(game, seat)[0]).partition("Your hand")[0]
            taken, got = {}, []
            for first, *rest in since_last_ask(game, seat):
                for event in (e for e in rest if getattr(e, "seat", None) == seat):
                    if isinstance(event, Gave):
                        taken.setdefault(scenes.NAMES[first.ask.seat], []).extend(event.cards)
                    got += event.cards if isinstance(event, Received) else ()
                    if isinstance(event, Booked):
                        assert re.search(f"You laid down a .* of {voice.many(event.rank)}", news)
                    seen[type(event)] += 1
            told = dict(re.findall(r"^(\w+) took your (.*)\.$", news, re.MULTILINE))
            assert told == {name: " ".join(map(str, sorted(c))) for name, c in taken.items()}
            if got:
                assert f" {' '.join(map(str, sorted(got)))}." in news
            assert f"{scenes.NAMES[seat]}’s stand-in" not in news
    assert seen[Gave] > 5


def test_the_call_names_everyone_who_took_cards_and_no_suit():
    hands = ("7♠ Q♦ K♦ 3♣ 9♣", "5♠ 2♥ 4♠ 4♣ J♦", "7♦ 7♥ Q♠ 5♦ A♦")
    game = scenes.dealt(scenes.opened(Options()), stacked(*hands, pile="8♥ 8♦"))
    for seat, rank in ((0, 7), (0, 12), (0, 13), (1, 5), (1, 2)):
        game = scenes.asked(game, Ask(seat, 2, Rank(rank)))
    news = call_news(scenes.voice(game.options), view_of(game))
    assert news == "Ada took two sevens and a queen from you. Bram took a five from you."
    assert text(scenes.private(game, 2)[0]).startswith(
        "Ada took your 7♥ 7♦ Q♠.\nBram took your 5♦.\n"
    )


@pytest.mark.parametrize("rules", MIXES)
def test_the_table_tells_each_ask_once_and_each_turn_on_one_line(rules):
    *_, game = games(rules, 4, stand_ins=0)
    story = "\n".join(post.screen.wording for post in scenes.public(game))
    told = map(asks_in, story.splitlines())
    lines = list(filter(None, told))
    recorded = asks_recorded(game)
    assert [ask for line in lines for ask in line] == recorded
    assert all(len({ask.asker for ask in line}) == 1 for line in lines)


def test_a_turn_reads_as_its_catches_its_miss_and_then_its_book():
    hands = ("7♠ 7♥ K♦ 3♣ 9♣", "7♦ 7♣ K♥ 2♣ 5♦", "9♠ J♥ 8♦ 6♣ A♦")
    game = scenes.dealt(scenes.opened(Options()), stacked(*hands, pile="4♥ J♦"))
    for target, rank in ((1, 7), (1, 13), (2, 9), (2, 3)):
        game = scenes.asked(game, Ask(0, target, Rank(rank)))
    game = scenes.asked(game, Ask(1, 0, Rank.TWO))
    assert text(scenes.public(game)[0]).splitlines()[2:4] == [
        "Ada took two 7s and a king from Bram, a 9 from Cleo, but Cleo had no 3s."
        " ✨ Book of sevens!",
        "Bram asked Ada for twos. Go fish!",
    ]


async def test_a_waiting_hand_has_the_buttons_of_its_turn(world):
    await world.deal(world.ada, world.bram, world.cleo, **MIXED)
    waiting = world.hand(world.bram)
    await world.ask(world.ada, world.cleo, "K")
    turn = world.hand(world.bram)
    assert list(buttons(waiting)) == ["Ada · 5 cards", "Cleo · 5 cards", "2", "5", "7", "Q ×2"]
    assert list(buttons(turn)) == ["Ada · 6 cards", "Cleo · 5 cards", "2", "5", "7", "Q ×2"]
    assert CARD.findall(text(turn)) == ["2♣", "5♦", "7♦", "Q♠", "Q♥"]


def test_what_a_stand_in_won_is_told_before_it_is_told_as_taken():
    hands = ("7♠ 2♠ 2♥ 2♦ 9♣", "7♦ Q♠ Q♥ 4♣ 5♦", "J♠ J♥ 8♦ 6♣ A♦")
    game = scenes.dealt(scenes.opened(Options()), stacked(*hands, pile="Q♦ 3♦"))
    game = scenes.asked(scenes.step(game, play.computer_moves), Ask(1, 0, Rank.QUEEN))
    assert text(scenes.private(game, 0)[0]).startswith(
        "🤖 A computer played for you, and got you Q♦.\nBram took your Q♦."
    )


def test_a_practice_hand_always_has_the_latest_turn_of_a_computer_and_says_whose_turn_it_is():
    options = scenes.preset("exact_card", coach=True)
    for game in turns(options, scenes.NAMES[:2], practice=True)[1:30]:
        hand, last = text(scenes.private(game, 0)[0]), game.deals[0].moves[-1]
        assert ("Go again!" if last.seat == 0 else "Your turn!") in hand
        assert last.seat == 0 or re.search(r"^-# .*Finn", hand.partition("Your hand")[0], re.M)
