"""Hidden cards, plans and sealed asks change nothing that others or the channel are sent."""

import re
from dataclasses import replace
from itertools import chain, islice
from random import Random

import pytest
from hypothesis import HealthCheck, assume, example, given, settings
from hypothesis import strategies as st

from engine import Deal, Preset, Refused
from storage.model import Options
from tests.bot import scenes
from tests.bot.hands import MIXED
from tests.bot.world import buttons, wording
from tests.engine.playouts import DISTINCT_MIXES, replay, shuffled, table_sizes

tables = st.sampled_from(Preset).map(scenes.preset) | st.sampled_from(DISTINCT_MIXES).map(Options)


def examples(count):
    return settings(
        derandomize=True,
        database=None,
        deadline=None,
        max_examples=count,
        suppress_health_check=[HealthCheck.too_slow],
    )


def rearranged(deal, asks, sealed, seat, rng):
    """A deck that differs, by swaps of two cards, only in what the seat cannot have seen."""
    others = (hand for other, hand in enumerate(deal.hands) if other != seat)
    hidden, deck = list(chain(deal.pile, *others)), deal.deck
    for _ in range(15 if len(hidden) > 1 else 0):
        one, other = rng.sample(hidden, 2)
        swapped = tuple({one: other, other: one}.get(card, card) for card in deck)
        try:
            twin = replay(Deal.start(deal.rules, deal.players, deal.dealer, swapped), asks)
        except Refused:
            continue
        still_legal = not any(twin.view(plan.seat).refusal(plan.action) for plan in sealed)
        if still_legal and twin.view(seat) == deal.view(seat):
            deck = swapped
    return deck


def seen_by(game, seat):
    """The text, buttons and pictures of the channel and of the seat's private screens."""
    screens = scenes.public(game)
    if seat is not None:
        screens += scenes.private(game, seat) + scenes.more(game, seat)
    return [(screen.components, screen.pictures) for screen in screens]


@examples(40)
@given(tables, st.booleans(), st.integers(0, 20), st.integers(0, 2**32))
def test_rearranging_hidden_cards_changes_no_screen(options, coach, moves, seed):
    rng = Random(seed)
    players = rng.choice(table_sizes(options.rules))
    lobby = scenes.opened(replace(options, coach=coach), scenes.NAMES[:players])
    *_, game = islice(scenes.playing(scenes.dealt(lobby, shuffled(rng)), rng, 0.5), moves + 1)
    deal, asks = game.deals[-1].deal, list(game.deals[-1].actions)
    seat = rng.choice([None, game.turn, rng.randrange(players)])
    sealed = game.deals[-1].plans
    deck = rearranged(deal, asks, sealed, seat, rng)
    assume(deck != deal.deck)
    twin = scenes.dealt(lobby, deck)
    for ask in (*asks, *(plan.action for plan in sealed)):
        twin = scenes.asked(twin, ask)
    assert seen_by(twin, seat) == seen_by(game, seat)


@examples(25)
@given(tables, st.booleans(), st.integers(0, 20), st.integers(0, 2**32))
@example(scenes.preset("standard"), True, 5, 1)
@example(scenes.preset("all_at_once"), True, 4, 1)
def test_what_a_seat_has_sealed_or_planned_changes_no_screen_of_anyone_elses(
    options, coach, moves, seed
):
    rng = Random(seed)
    lobby = scenes.opened(replace(options, coach=coach), scenes.NAMES[:3])
    *_, game = islice(scenes.playing(scenes.dealt(lobby, shuffled(rng)), rng, 0.5), moves + 1)
    assume(game.turn is not None)
    seat = rng.choice([seat for seat in range(3) if seat != game.turn])
    legal = game.deals[-1].deal.view(seat).as_if_due().legal_asks()
    assume(len(legal) > 1)
    choose = scenes.asked if game.at_once else scenes.planned
    one, other = (choose(game, ask) for ask in rng.sample(legal, 2))

    assert seen_by(one, seat) != seen_by(other, seat)
    for reader in {None, 0, 1, 2} - {seat}:
        assert seen_by(one, reader) == seen_by(other, reader)
        if not game.at_once:  # In turn, it is a secret even that there is a plan.
            assert seen_by(one, reader) == seen_by(game, reader)


def seen_on_discord(world, messages):
    return [
        (
            re.sub(r"<t:\d+", "", wording(message)),
            [re.sub(r"\d{12,}", "", custom_id) for custom_id in buttons(message).values()],
            world.pictures(message),
        )
        for message in messages
    ]


@pytest.mark.parametrize("preset", ["standard", "all_at_once"])
async def test_two_deals_that_differ_only_in_a_plan_or_a_sealed_ask_look_the_same(world, preset):
    ada, bram, cleo = world.ada, world.bram, world.cleo

    async def play(*labels):
        world.channel = world.guild.create_text_channel("cards")
        await world.deal(ada, bram, cleo, preset=preset, **MIXED)
        for label in labels:
            await world.tap(cleo, label, world.hand(cleo))
        await world.ask(ada, bram, "7")
        await world.tap(world.dev, "My hand")
        others = (message for each in (ada, bram, world.dev) for message in world.private(each))
        shared = seen_on_discord(world, [*world.public(), *others])
        return shared, seen_on_discord(world, world.private(cleo))

    (first, cleos_first), (second, cleos_second) = await play("Ada", "8"), await play("Bram", "6")
    assert first == second
    assert cleos_first != cleos_second


async def test_two_deals_that_differ_only_in_hidden_cards_look_the_same_on_discord(world):
    ada, bram, cleo = world.ada, world.bram, world.cleo
    other = {"hands": (MIXED["hands"][0], "7♦ Q♦ 10♥ 10♣ K♠", "2♠ 2♥ 2♦ 9♦ 3♦"), "pile": "4♥ 8♣"}

    async def play(cards):
        world.channel = world.guild.create_text_channel("cards")
        await world.deal(ada, bram, cleo, **cards)
        for asker, target, rank in [(ada, bram, "7"), (ada, cleo, "7"), (bram, ada, "Q")]:
            await world.ask(asker, target, rank)
        await world.tap(world.dev, "My hand")
        assert all(world.pictures(world.table) + world.pictures(world.hand(ada)))
        shared = world.public() + world.private(ada) + world.private(world.dev)
        return seen_on_discord(world, shared), seen_on_discord(world, world.private(bram))

    (first, brams_first), (second, brams_second) = await play(MIXED), await play(other)
    assert first == second
    assert brams_first != brams_second
