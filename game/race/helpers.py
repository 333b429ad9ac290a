"""What someone who writes a bot wants to know about a move. `game.race` makes these public."""

from game.race.analysis import danger as search
from game.race.board import HOME
from game.race.rules import Move, Race, owner

DIGITS = 9  # Pythons differ in the last digits of a sum, and a bot must choose alike on all


def enters(race: Race, move: Move) -> bool:
    """Return True if the move brings a piece from home onto the track."""
    return race.legal(move).origin == HOME


def reaches_goal(race: Race, move: Move) -> bool:
    """Return True if the move takes a piece from the track into the goal lane."""
    return race.arrives(race.legal(move))


def danger(race: Race, move: Move) -> float:
    """Return the chance, from 0 to 1, that the piece is captured where the move leaves it."""
    return round(search.danger(race, race.legal(move)), DIGITS)


def danger_if_left(race: Race, move: Move) -> float:
    """Return the chance, from 0 to 1, that the move's piece is captured if it stays where it is."""
    origin = race.legal(move).origin
    return round(search.capture_chance(race, owner(race), origin, race.turn), DIGITS)
