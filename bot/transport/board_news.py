"""How one feature tells the others that a person's standing on the boards has changed."""

from collections.abc import Awaitable, Callable


class BoardNews:
    def __init__(self) -> None:
        self.listeners: list[Callable[[int], Awaitable[None]]] = []

    async def tell(self, user_id: int) -> None:
        """They have won a tournament, or have gone off the boards or come back on."""
        for listener in self.listeners:
            await listener(user_id)
