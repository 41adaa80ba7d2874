"""In a group chat, a refusal's button takes the place of the command that most people lack."""

from tests.process.friends import Friends
from tests.process.party import SHARED, eventually

pytestmark = SHARED


async def test_someone_without_the_app_joins_and_reopens_a_table_from_a_refusal(party):
    friends = Friends(party.bot)
    await friends.driver.open(friends.ada)
    refusal = (await friends.bram.click(friends.table, "Deal")).message
    await friends.bram.click(refusal, "Join")
    await eventually(lambda: len(friends.record.seats) == 2)

    menu = (await friends.bram.click(friends.table, "Menu")).message
    for person in (friends.bram, friends.ada):
        await person.click(friends.table, "Leave")
    await eventually(lambda: "New table" in friends.table.labels)
    refusal = (await friends.bram.click(menu, "Move the table down")).message
    await friends.bram.click(refusal, "New table")
    await eventually(lambda: "Join" in friends.table.labels)
    assert [seat.user_id for seat in friends.record.seats] == [friends.bram.id]
    assert friends.told_to_type() == []
