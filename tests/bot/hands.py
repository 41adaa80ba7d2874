"""Stacked deals for three, as options for ``World.deal``. The first seat starts."""

MIXED = {"hands": ("7♠ 7♥ K♦ 3♣ 9♣", "7♦ Q♠ Q♥ 2♣ 5♦", "J♠ J♥ 8♦ 6♣ A♦"), "pile": "4♥ J♦ 7♣"}

ALL_MISSES = {
    "hands": ("2♠ 2♥ 3♠ 3♥ 4♠", "5♠ 5♥ 6♠ 6♥ 7♠", "8♠ 8♥ 9♠ 9♥ 10♠"),
    "pile": "J♠ Q♠ K♠ A♠ J♥ Q♥",
}
"""Each of the first five asks is a miss, whatever a computer chooses."""

SHORT = {"hands": ("7♠ 7♥ 7♦ 9♠ 9♥", "7♣ 9♦ 2♠ 3♠ 4♠", "9♣ J♥ 8♦ 6♣ A♦"), "preset": "quick"}
"""The first seat wins with two books, in three asks."""


async def win_short(world, first, second, third):
    for target, rank in ((second, "7"), (second, "9"), (third, "9")):
        await world.ask(first, target, rank)
