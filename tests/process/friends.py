"""A party where the bot cannot post by itself, and only Ada has the app."""

from random import Random

from testkit.loopback import BotProcess, Channel, Interaction, Message, Person
from testkit.referee.reading import asks_told, awaited, is_over
from testkit.referee.record import asks_recorded
from tests.process.party import Party, eventually


class Friends(Party):
    def __init__(self, bot: BotProcess, channel: Channel | None = None) -> None:
        super().__init__(bot, channel or bot.discord.add_group_chat())
        self.ada.add_app()

    @property
    def table(self) -> Message:
        """The newest, since a page that no token reached keeps its buttons."""
        return self.driver.table

    @property
    def asker(self) -> Person:
        game = self.record
        return next(each for each in self.players if each.id == game.seats[game.turn].user_id)

    async def menu(self, person: Person, label: str) -> Interaction:
        return await person.click((await person.click(self.table, "Menu")).message, label)

    async def tap_an_ask(self) -> Interaction:
        """Fetch the asker's hand, and make any ask on it."""
        asker = self.asker
        await asker.click(self.table, "My hand")
        return await self.driver.make_any_ask(asker, Random())

    async def pass_the_turn(self) -> None:
        asker = self.asker
        while self.asker is asker:
            await self.tap_an_ask()
            await self.settled()

    async def settled(self) -> None:
        """Wait until the chat has each ask once, and its newest table waits for a person."""

        def in_order() -> bool:
            played = self.games
            game, asks = played[-1], [ask for each in played for ask in asks_recorded(each)]
            if asks_told(self.channel) != asks or self._behind():
                return False
            if game.closed:
                return is_over(self.table)
            if not game.waiting_for:
                return "Next deal" in self.table.labels
            return awaited(self.table) == [game.seats[seat].user_id for seat in game.waiting_for]

        await eventually(in_order)

    async def play_out(self) -> None:
        """Play to the end by buttons alone."""
        await self.settled()
        while not (game := self.record).closed:
            if game.between_deals:
                await self.bram.click(self.table, "Next deal")
            else:
                await self.tap_an_ask()
            await self.settled()

    async def play_a_quick_game(self) -> None:
        await self.deal(preset="Quick", computers=3)
        await self.play_out()

    def told_to_type(self) -> list[str]:
        """Whatever named a command to someone who has none."""
        mine = (v for v in self.discord.versions if v.message.channel is self.channel)
        others = (v.text for v in mine if v.audience != self.ada.id)
        return [text for text in others if "/gofish" in text or "/ask" in text]
