"""Putting a group chat out of every token's reach, and bringing it back."""

from storage.model import Pause
from testkit.loopback import Route, faults, refusals
from testkit.referee.reading import asks_told, picks
from testkit.referee.record import asks_recorded
from tests.process.party import eventually

BY_TOKEN = Route.FOLLOW_UP, Route.TOKEN_EDIT


async def miss_that_is_never_shown(friends):
    """Every token lapses as the turn passes."""
    while True:
        deal = friends.record.deals[-1].deal
        if miss := next((a for a in friends.new_asks() if deal.play(a).turn != deal.turn), None):
            break
        await friends.tap_an_ask()
        await friends.settled()
    asker = friends.asker
    await asker.click(friends.table, "My hand")
    custom_id = await friends.driver.prepare_ask(asker, miss, deal.move)
    plan = friends.discord.faults.always(faults.Fault(refusals.EXPIRED_TOKEN), *BY_TOKEN)
    await asker.click(friends.driver.hand(asker), custom_id)
    await eventually(lambda: friends.record.pause is Pause.OUT_OF_REACH)
    friends.expire_tokens()
    plan.cancel()
    assert asks_told(friends.channel) != asks_recorded(friends.record)


async def tap_a_hand(friends):
    """Tap a version of the waiter's hand that still shows the buttons of their last ask."""
    player = friends.waiter
    hand = next(shown for shown in friends.driver.hand(player).versions[::-1] if picks(shown))
    await player.click(hand, next(iter(picks(hand))))
