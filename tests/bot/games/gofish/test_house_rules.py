"""Choosing house rules in the lobby, and playing by them."""

import re

import pytest

from engine import Ending, Preset, Rules
from tests.bot.hands import MIXED
from tests.bot.world import answer, buttons, enabled, parts, said, text, wording

SWITCHES = {
    "Seven cards for three": (Rules(seven_for_three=True), "seven cards each"),
    "No lucky draws": (Rules(lucky_draw=False), "always ends your turn"),
    "Reward a good draw": (Rules(book_turn=True), "completes a book"),
    "Refill to five": (Rules(refill=5), "draw five"),
    "Turn to the player asked": (Rules(pass_to_asked=True), "the player you asked"),
    "Exact card": (Rules(exact_card=True), "one exact card, such"),
    "One card at a time": (Rules(hand_over_one=True), "one card each time"),
    "Ask for anything": (Rules(ask_any_rank=True), "do not have"),
    "Pairs": (Rules(book_size=2), "as a pair"),
    "Deal every card": (Rules(deal_all=True), "no pile"),
    "All at once": (Rules(at_once=True), "picks in secret"),
}


def switches(dialog):
    """Each switch's custom_id by its name."""
    return {
        section["components"][0]["content"].split("**")[1]: section["accessory"]["custom_id"]
        for section in parts(dialog)
        if "accessory" in section
    }


async def rules_dialog(world, **options):
    await world.open(world.ada, world.bram, **options)
    return answer(await world.tap(world.ada, "House rules"))


async def flip(world, name, dialog):
    return await world.click(world.ada, dialog, switches(dialog)[name])


async def rules_of(world):
    return (await world.game()).options.rules


@pytest.mark.parametrize("preset", Preset)
async def test_a_preset_is_played_to_its_end_and_scored_on_its_board(world, preset):
    people = (world.ada, world.bram, world.cleo)
    await world.deal(*people, preset=preset.value)
    assert await rules_of(world) == preset.rules
    await world.play_out(*people, by_command=True)
    assert "🏆" in text(world.table)
    assert "Rematch" in buttons(world.table)

    laid = world.story().count("✨")
    in_pairs = preset in (Preset.PAIRS, Preset.PICTURE_PAIRS)
    assert laid == (26 if in_pairs else laid if preset is Preset.QUICK else 13)
    for board, unit in (("standard", "book"), ("pairs", "pair")):
        page = said(await world.run(world.dev, "leaderboard", board=board))
        scores = [int(count) for count in re.findall(rf"[a-z] · (\d+) {unit}", page)]
        here = (board == "pairs") == in_pairs
        assert (len(scores), sum(scores)) == ((3, laid) if here else (0, 0))


async def test_each_rule_is_explained_switched_on_shown_to_all_and_switched_off(world):
    dialog = await rules_dialog(world)
    assert set(switches(dialog)) == set(SWITCHES)
    for name, (rules, phrase) in SWITCHES.items():
        assert phrase in text(dialog)
        assert phrase not in text(world.table)
        dialog = answer(await flip(world, name, dialog))
        assert await rules_of(world) == rules
        assert phrase in text(world.table)
        dialog = answer(await flip(world, name, dialog))
    assert "Standard" in text(world.table)
    assert len(world.public()) == 1


async def test_the_host_chooses_how_a_deal_ends(world):
    dialog = await rules_dialog(world)
    await world.choose(world.ada, "First out wins", dialog)
    assert await rules_of(world) == Rules(ending=Ending.FIRST_OUT)
    assert "first to run out" in text(world.table).replace("player ", "")
    await world.choose(world.ada, "End early", dialog)
    assert "Quick" in text(world.table)


async def test_a_rule_that_would_change_nothing_is_not_offered(world):
    dialog = await rules_dialog(world)
    drawing = {"Seven cards for three", "No lucky draws", "Reward a good draw", "Refill to five"}
    for preset, moot in {
        "Pairs": {"One card at a time"},
        "Exact card": {"One card at a time"},
        "Quick": {"Refill to five"},
        "Authors": {"One card at a time", *drawing},
        "Standard": set(),
    }.items():
        dialog = answer(await world.choose(world.ada, preset, dialog))
        assert set(SWITCHES) - set(switches(dialog)) == moot


async def test_a_rule_that_becomes_moot_leaves_the_lobby(world):
    dialog = answer(await flip(world, "One card at a time", await rules_dialog(world)))
    await flip(world, "Pairs", dialog)
    assert "one card each time" not in text(world.table)


@pytest.mark.parametrize(
    ("options", "choice", "reason"),
    [
        ({"preset": "pairs"}, "Deal every card", "Pairs cannot go with"),
        ({"preset": "quick"}, "Deal every card", "over at once"),
        ({"preset": "authors"}, "End early", "over at once"),
        ({"play_to": 10}, "First out wins", "cannot go with “First out"),
    ],
)
async def test_an_unplayable_mix_is_refused_with_the_reason(world, options, choice, reason):
    dialog = await rules_dialog(world, **options)
    before = world.story()
    if choice in SWITCHES:
        await flip(world, choice, dialog)
    else:
        await world.choose(world.ada, choice, dialog)
    assert reason in text(world.private(world.ada)[-1])
    assert world.story() == before


async def test_first_out_cannot_be_made_a_match_afterwards(world):
    await world.choose(world.ada, "First out wins", await rules_dialog(world))
    options = answer(await world.tap(world.ada, "Options"))
    await world.choose(world.ada, "Match, first to 10", options)
    assert "cannot go with “First out" in text(world.private(world.ada)[-1])
    assert "first to 10" not in text(world.table)


async def test_two_cannot_deal_every_card_and_are_told_why(world):
    await world.open(world.ada, world.bram, preset="authors")
    assert "three or more" in text(world.table)
    assert "three or more" in said(await world.tap(world.ada, "Deal"))
    await world.tap(world.cleo, "Join")
    await world.tap(world.ada, "Deal")
    assert "your turn" in text(world.table)


async def test_others_can_read_the_rules_but_not_change_them(world):
    pairs = switches(await rules_dialog(world, preset="exact_card"))["Pairs"]
    for person in (world.bram, world.dev):
        page = answer(await world.tap(person, "House rules"))
        assert "one exact card, such" in text(page)
        assert switches(page) == {}
        assert "Only the host" in said(await world.tap(person, "Options"))
        assert "Only the host" in said(await world.press(person, pairs))
    assert await rules_of(world) == Rules(exact_card=True)


async def test_a_mix_survives_a_restart_shows_under_rules_and_is_fixed_by_the_deal(world):
    dialog = await rules_dialog(world)
    chosen = ("Ask for anything", "Turn to the player asked", "No lucky draws")
    for name in chosen:
        dialog = answer(await flip(world, name, dialog))
    await world.tap(world.ada, "Deal")
    await world.restart()
    assert "already been dealt" in said(await flip(world, "Pairs", dialog))
    page = said(await world.tap(world.dev, "Rules"))
    assert {name for name, (_, phrase) in SWITCHES.items() if phrase in page} == set(chosen)
    assert await rules_of(world) == Rules(ask_any_rank=True, pass_to_asked=True, lucky_draw=False)


async def test_happy_families_keeps_its_deck_through_a_restart(world):
    people = (world.ada, world.bram, world.cleo)
    await world.deal(*people, preset="happy_families")
    game = await world.game()
    asker, cards = people[game.turn], world.cards(people[game.turn])
    await world.restart()
    assert cards in said(await world.tap(asker, "My hand"))

    family = (await asker.autocomplete(world.channel, "ask", "rank", ""))[0]
    members = await asker.autocomplete(world.channel, "ask", "suit", "", rank=family["value"])
    assert not re.search(r"\b(rank|suit|book)|[♠♥♦♣]", str([family, members]))
    wanted, target = f"{members[0]['value']} {family['value']}", people[game.turn - 1]
    assert wanted not in cards
    assert "family" in said(await world.ask(asker, target, "7"))
    assert "Which one will you ask for?" in said(await world.ask(asker, target, family["value"]))
    await world.ask(asker, target, family["name"], suit=members[0]["name"])
    assert world.asks() == [(asker.name, target.name, wanted)]


class TestExactCard:
    @pytest.fixture(autouse=True)
    async def _dealt(self, world):
        await world.deal(world.ada, world.bram, world.cleo, preset="exact_card", **MIXED)

    @pytest.mark.parametrize(("rank", "suit"), [("7d", {}), ("7s", {"suit": "diamonds"})])
    async def test_ask_names_a_card_in_one_option_or_two(self, world, rank, suit):
        await world.ask(world.ada, world.bram, rank, **suit)
        assert "Ada took 7♦ from Bram." in world.story()

    async def test_another_suit_of_the_rank_is_a_miss(self, world):
        assert "You drew 4♥" in said(await world.ask(world.ada, world.bram, "seven of clubs"))
        assert "7♦" in world.cards(world.bram)

    async def test_7s_is_ambiguous_so_the_bot_asks_which(self, world):
        question = answer(await world.ask(world.ada, world.bram, "7s"))
        assert "needs a suit" in text(question)
        assert world.asks() == []
        await world.tap(world.ada, "7♦", question)
        assert world.asks() == [("Ada", "Bram", "7♦")]

    async def test_three_taps_make_an_ask_and_only_legal_cards_are_offered(self, world):
        for label in ("Bram", "7 ×2"):
            await world.tap(world.ada, label, world.hand(world.ada))
        hand = world.hand(world.ada)
        assert [label for label in enabled(hand) if re.match("7[♠♥♦♣]", label)] == ["7♦", "7♣"]
        await world.tap(world.ada, "7♦", hand)
        assert "7♦" in world.cards(world.ada)

    async def test_a_card_that_cannot_be_asked_for_is_refused_with_the_cause(self, world):
        for rank, suit, cause in [
            ("7♥", {}, "You hold 7♥ yourself"),
            ("qh", {}, "no queens"),
            ("7♦", {"suit": "clubs"}, "different cards"),
            ("7", {"suit": "cups"}, "which suit"),
        ]:
            assert cause in wording(answer(await world.ask(world.ada, world.bram, rank, **suit)))
        assert world.asks() == []

    async def test_autocomplete_offers_the_suits_that_the_asker_lacks(self, world):
        offered = await world.ada.autocomplete(world.channel, "ask", "suit", "", rank="7")
        assert [choice["value"] for choice in offered] == ["diamonds", "clubs"]
