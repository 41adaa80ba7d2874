"""The changes of rating and place, the highlights, and the call to a rematch."""

import re
from collections import Counter
from random import Random

import pytest

from bot.games.gofish.highlights import Feat, highlights
from engine import Ask, Preset, Rank
from engine.events import Caught, Drew, by_move
from storage.model import view_of
from testkit.features import decode
from tests.bot import scenes
from tests.bot.hands import SHORT, win_short
from tests.bot.scripted import finished_deal
from tests.bot.world import answer, board_rows, buttons, said, text
from tests.engine.playouts import shuffled


async def short_deal(world, *people):
    await world.deal(*people, **SHORT)
    await win_short(world, *people)


async def details(world, person):
    return said(await world.tap(person, "Details"))


async def ratings(world):
    return dict(board_rows(said(await world.run(world.dev, "leaderboard", by="rating"))))


def changes(result):
    found = re.findall(r"(\w+) ([\d,]+)(?: \(([+−])(\d+)\))?", result.split("Ratings:")[1])
    return {
        name: (int(now.replace(",", "")), int(step or 0) * (-1 if sign == "−" else 1))
        for name, now, sign, step in found
    }


async def test_details_give_each_players_rating_and_its_change_as_the_board_has_them(world):
    before = dict.fromkeys(("Ada", "Bram", "Cleo"), 1000)
    for people in [(world.ada, world.bram, world.cleo)] * 3 + [(world.cleo, world.bram, world.ada)]:
        await short_deal(world, *people)
        result = await details(world, people[0])
        after = await ratings(world)
        assert changes(result) == {name: (now, now - before[name]) for name, now in after.items()}
        before = after
    await world.restart()
    game = await world.bot.tables.get(decode(buttons(world.table)["Rematch"]).table)
    assert {r.player.name: r.rating.after for r in game.deals[0].results} == after


async def test_an_ask_that_comes_after_the_end_does_not_look_as_if_it_was_played(world):
    await world.deal(world.ada, world.bram, world.cleo, **SHORT)
    await world.tap(world.ada, "My hand")
    late = await world.prepare_ask(world.ada, Ask(0, 2, Rank.SEVEN))
    await win_short(world, world.ada, world.bram, world.cleo)
    await world.wait(5)
    refusal = said(await world.press(world.ada, late, world.private(world.ada)[-1]))
    assert refusal.startswith("That game is over.\nYou took")


async def test_someone_hidden_has_no_rating_in_the_details_whoever_looks(world):
    await world.tap(world.bram, "Off", answer(await world.run(world.bram, "privacy")))
    await short_deal(world, world.ada, world.bram, world.cleo)
    for person in (world.ada, world.bram, world.dev):
        assert set(changes(await details(world, person))) == {"Ada", "Cleo"}


async def test_someone_who_hides_afterwards_has_no_rating_in_the_details_either(world):
    await short_deal(world, world.ada, world.bram, world.cleo)
    await world.tap(world.bram, "Off", answer(await world.run(world.bram, "privacy")))
    assert set(changes(await details(world, world.dev))) == {"Ada", "Cleo"}


async def test_a_deal_with_a_computer_gives_the_change_of_place(world):
    await finished_deal(world, world.bram, world.ada, world.cleo)

    async def places():
        rows = board_rows(said(await world.run(world.dev, "leaderboard")))
        return {name: 1 + sum(other > books for _, other in rows) for name, books in rows}

    moved = False
    while not moved:
        before = await places()
        await world.deal(world.ada, world.cleo, computers=1, preset="quick")
        await world.play_out(world.ada, world.cleo)
        after, page = await places(), await details(world, world.ada)
        line = page.split("Standard leaderboard: ")[1].splitlines()[0]
        for name, shown in zip(("Ada", "Cleo"), line.split(" · "), strict=True):
            step = before[name] - after[name]
            note = f" ({'up' if step > 0 else 'down'} {abs(step)})" if step else ""
            assert shown == f"{name} #{after[name]}{note}"
            moved |= bool(step)


async def test_the_result_names_the_longest_run_of_catches(world):
    await short_deal(world, world.ada, world.bram, world.cleo)
    assert "🔥 Ada guessed right 3 times in a row." in text(world.table)


def test_each_kind_of_highlight_turns_up_and_is_true():
    rng, feats = Random(1), set()
    for name in [*(each for each in Preset if not each.rules.at_once), *["standard"] * 8]:
        start = scenes.dealt(scenes.opened(scenes.preset(name)), shuffled(rng))
        games = list(scenes.playing(start, rng, peek=0.5))
        deals, played = [game.deals[0].deal for game in games], view_of(games[-1]).deals[0]
        asks = games[-1].deals[0].actions
        caught = "".join(
            str(ask.seat) if any(map(ask.matches, deal.hands[ask.target])) else " "
            for ask, deal in zip(asks, deals, strict=False)
        )
        found = highlights(played)
        assert 1 <= len(found) <= 2
        for feat, seat, figure, ask in found:
            feats.add(feat)
            if feat is Feat.COMEBACK:
                assert deals[-1].winners == (seat,)
                assert figure == max(max(map(len, d.books)) - len(d.books[seat]) for d in deals)
            elif feat is Feat.STEAL:
                at = max(n for n, made in enumerate(asks) if made == ask)
                assert sum(map(ask.matches, deals[at].hands[ask.target])) == 3
                assert ask.rank in deals[at + 1].books[seat]
            elif feat is Feat.RUN:
                assert str(seat) * figure in caught
                assert not re.search(rf"(\d)\1{{{figure}}}", caught)
            else:
                lucky = Counter(e.seat for e in deals[-1].events if isinstance(e, Drew) and e.lucky)
                assert lucky[seat] == figure == max(lucky.values())
    assert feats == set(Feat)


def test_all_at_once_a_run_is_a_catch_in_each_of_so_many_rounds():
    rng, runs = Random(1), 0
    for _ in range(5):
        start = scenes.dealt(scenes.opened(scenes.preset("all_at_once")), shuffled(rng))
        *_, game = scenes.playing(start, rng, peek=0.7)
        (played,) = view_of(game).deals
        marks = ["", "", ""]
        for outcome, *_ in by_move(played.deal.events)[1:]:
            marks[outcome.ask.seat] += "x" if isinstance(outcome, Caught) else " "
        longest = [max(map(len, each.split()), default=0) for each in marks]
        found = highlights(played)
        assert 1 <= len(found) <= 2
        for run in (each for each in found if each.feat is Feat.RUN):
            assert run.figure == longest[run.seat] == max(longest)
            runs += 1
    assert runs


async def test_a_rematch_tells_the_last_players_once_and_keeps_the_rules_and_computers(world):
    await world.open(world.ada, world.bram, world.cleo, preset="quick", computers=2)
    page = answer(await world.tap(world.ada, "Computers"))
    await world.tap(world.ada, "Add Expert", page)
    await world.press(world.ada, f"gf:set:{(await world.game()).id}:remove_computer:1", page)
    await world.tap(world.ada, "Deal")
    before = await world.game()
    await world.play_out(world.ada, world.bram, world.cleo)
    pings = len(world.pings())

    await world.tap(world.bram, "Rematch")
    await world.restart()
    await world.tap(world.ada, "Join")
    assert sorted(world.pings()[pings:]) == [world.ada.id, world.cleo.id]
    assert world.calls()[-1].startswith("🔁 Bram is waiting for a rematch (Quick). Tap “Join”")
    after = await world.game()
    assert after.options == before.options
    assert [s for s in after.seats if s.level] == [s for s in before.seats if s.level]
    await world.tap(world.bram, "Deal")
    assert not any("rematch" in call for call in world.calls())


async def test_opening_and_leaving_a_rematch_again_pings_nobody_again(world):
    await short_deal(world, world.ada, world.bram, world.cleo)
    result, pings = world.table, len(world.pings())
    for _ in range(3):
        await world.tap(world.dev, "Rematch", result)
        await world.tap(world.dev, "Leave")
    assert len(world.pings()[pings:]) == 3


@pytest.mark.parametrize("why", ["left", "wants no calls"])
async def test_a_rematch_does_not_ping_someone_who(world, why):
    await world.deal(world.ada, world.bram, world.cleo, **SHORT)
    if why == "left":
        await world.run(world.cleo, "leave")
    else:
        await world.choose(world.cleo, "Never", answer(await world.run(world.cleo, "preferences")))
    await win_short(world, world.ada, world.bram, world.cleo)
    pings = len(world.pings())
    await world.tap(world.ada, "Rematch")
    assert world.pings()[pings:] == [world.bram.id]
