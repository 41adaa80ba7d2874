"""Old Maid in a group chat, where the bot can speak only with its players' tokens."""

from tests.process.party import eventually


async def test_it_opens_from_the_menu_and_a_tease_never_posts_the_table_anew(friends):
    ada, bram, driver = friends.ada, friends.bram, friends.driver
    await driver.open(ada)
    await ada.click(await driver.lobby(), "Leave")
    await eventually(lambda: "New table" in friends.table.labels)
    page = (await friends.menu(bram, "Old Maid")).message
    await bram.click(page, "New table")
    await driver.join(ada)
    await bram.click(friends.table, "Deal")
    await eventually(lambda: "your turn" in friends.table.text)
    taker, giver = (ada, bram) if f"<@{ada.id}>" in friends.table.text else (bram, ada)
    hand = await driver.until(lambda: driver.find_hand(giver))
    await giver.click(hand, hand.labels[0])
    await eventually(lambda: "pushed up card 1" in friends.table.text)

    table = friends.table
    friends.expire_tokens()
    await giver.click(hand, hand.labels[1])
    await eventually(lambda: not friends._behind())
    assert friends.table is table
    await taker.click(table, "My hand")
    await eventually(lambda: "pushed up card 2" in driver.hand(taker).text)
