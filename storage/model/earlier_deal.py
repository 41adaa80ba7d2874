"""The finished deals of a match, which a table is loaded without replaying."""

from collections.abc import Callable
from dataclasses import fields
from functools import cached_property

from storage.model.deal import AnyDeal, D_co, Move, PlayedDeal, Result, V_co
from storage.model.memo import Memo


class EarlierDeal(PlayedDeal[D_co]):
    """Play needs only its score. Its moves and cards are worked out when they are first read.

    It keeps the dataclass's own constructor, which ``dataclasses.replace`` calls.
    """

    _moves: Callable[[], tuple[Move, ...]]
    _actions: Callable[[], tuple[object, ...]]
    _deal: Callable[[], D_co]

    @classmethod
    def unread(
        cls,
        number: int,
        started: int,
        latest: int,
        results: tuple[Result, ...],
        score: tuple[int, ...],
        moves: Callable[[], tuple[Move, ...]],
        actions: Callable[[], tuple[object, ...]],
        deal: Callable[[], D_co],
    ) -> "EarlierDeal[D_co]":
        earlier = cls.__new__(cls)  # The fields are frozen, so they are set through ``vars``.
        vars(earlier).update(number=number, started=started, results=results, memo=Memo())
        vars(earlier).update(latest=latest, score=score, _moves=moves, _actions=actions, _deal=deal)
        return earlier

    def __eq__(self, other: object) -> bool:
        """It equals the same deal read in full, and so comparing replays it."""
        return other == PlayedDeal(*(getattr(self, field.name) for field in fields(PlayedDeal)))

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        return self._moves()

    @cached_property
    def actions(self) -> tuple[object, ...]:
        return self._actions()

    @cached_property
    def deal(self) -> D_co:
        return self._deal()

    def seen_by(self: "EarlierDeal[AnyDeal[V_co]]", seat: int | None) -> PlayedDeal[V_co]:
        known = (self.number, self.started, self.latest, self.results, self.score)
        return EarlierDeal[V_co].unread(
            *known, lambda: self.moves, tuple, lambda: self.deal.view(seat)
        )
