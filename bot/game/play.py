"""Dealing and asking."""

from dataclasses import replace

from bot.game import scoring
from bot.game.denial import Cause, Denied, require_lobby, require_player
from bot.game.host import as_host
from bot.game.lobby import new_computer
from bot.game.step import Moment, Person, with_seat
from engine import DECK, Ask, Deal
from engine.computer import Level, choose
from engine.match import next_dealer
from storage.records import Closure, Game, Move, Round

STAND_IN = Level.REGULAR
"""How well a computer plays a seat that a person has left empty."""


def first_deal(game: Game, moment: Moment, person: Person) -> Game:
    require_lobby(game)
    game = as_host(game, moment, person)
    if game.pause:
        raise Denied(Cause.PAUSED, game)
    return deal(game, moment)


def next_deal(game: Game, moment: Moment, person: Person, after: int) -> Game:
    """Any player may call for the deal that follows deal number ``after``."""
    require_player(game, person.id)
    if not game.between_deals or len(game.rounds) != after:
        raise Denied(Cause.ALREADY_DEALT, game)
    return deal(game, moment)


def deal(game: Game, moment: Moment) -> Game:
    for index, seat in enumerate(game.seats):
        if seat.vacant and not seat.level:
            game = with_seat(game, index, new_computer(game.seats, STAND_IN))
    players = len(game.seats)
    dealer = next_dealer(game.rounds[-1].deal) if game.rounds else moment.rng.randrange(players)
    dealt = Deal.start(game.options.rules, players, dealer, moment.rng.sample(DECK, len(DECK)))
    started = Round(len(game.rounds) + 1, game.version, dealt)
    return _carry_on(replace(game, rounds=(*game.rounds, started)), moment)


def require_asker(game: Game, person: Person, at: tuple[int, int] | None = None) -> int:
    """The person's seat, if a deal is on and, for a button, still ``at`` that deal and move."""
    seat = require_player(game, person.id)
    if not game.rounds:
        raise Denied(Cause.NOT_DEALT, game)
    if at not in (None, (len(game.rounds), game.rounds[-1].deal.move)):
        raise Denied(Cause.STALE, game)
    return seat


def was_played(game: Game, interaction_id: int) -> bool:
    return any(move.interaction_id == interaction_id for move in game.moves)


def ask(
    game: Game,
    moment: Moment,
    person: Person,
    question: Ask,
    interaction_id: int,
    at: tuple[int, int] | None = None,
) -> Game:
    if was_played(game, interaction_id):
        return game
    seat = require_asker(game, person, at)
    if question.seat != seat:
        raise Denied(Cause.NOT_YOUR_BUTTON, game)
    if reason := game.rounds[-1].deal.view(seat).refusal(question):
        raise Denied(reason, game, question)
    game = with_seat(replace(game, covered=False), seat, replace(game.seats[seat], timeouts=0))
    move = Move(game.version, question, by_computer=False, interaction_id=interaction_id)
    return _carry_on(_moved(game, move), moment)


def computer_asks(game: Game, moment: Moment) -> Game:
    return _carry_on(_computer_moved(game, moment), moment)


def _computer_moved(game: Game, moment: Moment) -> Game:
    current = game.rounds[-1].deal
    assert current.turn is not None
    level = game.seats[current.turn].level or STAND_IN
    question = choose(level, current.view(current.turn), moment.rng)
    return _moved(game, Move(game.version, question, by_computer=True))


def _moved(game: Game, move: Move) -> Game:
    played = game.rounds[-1]
    played = replace(played, deal=played.deal.play(move.ask), moves=(*played.moves, move))
    covered = game.covered and played.deal.turn == move.ask.seat
    return replace(game, rounds=(*game.rounds[:-1], played), covered=covered)


def _carry_on(game: Game, moment: Moment) -> Game:
    """Score a deal that has ended. In practice, where nobody waits, the computers reply at once."""
    while game.practice and game.turn is not None and game.waiting_on is None:
        game = _computer_moved(game, moment)
    if game.turn is not None:
        return game
    played = game.rounds[-1]
    match = game.match_after(played.number - 1)
    match = match and match.after(played.deal)
    played = replace(played, results=scoring.results(game, match))
    game = replace(game, rounds=(*game.rounds[:-1], played))
    return replace(game, closed=Closure.FINISHED) if match is None or match.winners else game
