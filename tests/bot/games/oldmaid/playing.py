"""Playing Old Maid through the real bot, by its buttons."""

from tests.bot.world import PACE, buttons


async def open_table(world, host, *guests, **options):
    await host.slash(world.channel, "oldmaid", **options)
    for guest in guests:
        await world.join(guest)


async def deal(world, host, *guests, **options):
    await open_table(world, host, *guests, **options)
    await world.tap(host, "Deal")


def person_at(world, table, seat):
    people = (world.ada, world.bram, world.cleo, world.dev)
    return next(each for each in people if each.id == table.seats[seat].user_id)


async def taker_and_giver(world):
    table = await world.game()
    view = table.deals[-1].deal.view(None)
    return person_at(world, table, view.turn), person_at(world, table, view.giver)


async def push(world, person, position):
    hand = world.hand(person)
    return await world.tap(person, list(buttons(hand))[position], hand)


async def play_out(world):
    """Everyone takes the first card. Returns the finished table."""
    table_id = (await world.game()).id
    for _ in range(300):
        table = await world.bot.tables.get(table_id)
        if table.closed:
            return table
        if table.waiting_for:
            taker = person_at(world, table, table.turn)
            await world.tap(taker, "1", world.hand(taker))
        else:
            await world.wait(2 * PACE + 0.01)
    raise AssertionError("the game did not end")
