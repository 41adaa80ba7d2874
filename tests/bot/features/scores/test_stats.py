"""/gofish stats."""

from engine.events import Caught, Drew
from tests.bot.scripted import finished_deal
from tests.bot.world import alt_texts, answer, buttons, said, text


async def test_someone_with_no_deals_is_told_how_to_start(world):
    assert "Play a practice game" in buttons(answer(await world.run(world.ada, "stats")))
    assert "has not finished" in said(await world.run(world.ada, "stats", player=world.bram))


async def test_stats_count_what_the_records_hold(world):
    games = [
        await finished_deal(world, world.ada, world.bram, winner=winner, play_to=play_to)
        for winner, play_to in ((0, None), (0, 1), (1, 1), (0, None))
    ]
    deals = [game.deals[0].deal for game in games]
    assert [deal.winners for deal in deals] == [(0,), (0,), (1,), (0,)]
    books = [len(deal.books[0]) for deal in deals]
    events = [event for deal in deals for event in deal.events]
    asks = sum(move.seat == 0 for game in games for move in game.deals[0].moves)
    catches = sum(isinstance(e, Caught) and e.ask.seat == 0 for e in events)
    lucky = sum(isinstance(e, Drew) and e.seat == 0 and bool(e.lucky) for e in events)

    page = answer(await world.run(world.bram, "stats", player=world.ada))
    for line in (
        "Games 4 played, 3 won",
        "Matches 2 played, 1 won",
        f"Made {sum(books)} books",
        f"Best game {max(books)} books",
        f"Got cards by asking {round(100 * catches / asks)}% of the time, in {asks} tries",
        f"Lucky draws {lucky}",
        "All time",
        "All-time rating",
        "Wins in a row 1 now, 2 at best",
        "Against you they finished ahead in 3, behind in 1 and level in 0 of 4 games",
    ):
        assert line in text(page)
    assert alt_texts(page)[0].endswith("{}★ {}★ {} {}★".format(*books))
    assert "Against you" not in said(await world.run(world.ada, "stats"))
    assert "no games together" in said(await world.run(world.cleo, "stats", player=world.ada))
