"""How each of the four levels of bot chooses a move. None can see a coming roll."""

from collections.abc import Callable
from random import Random

from game.race.board import HOME
from game.race.bots.chances import best_move
from game.race.bots.reach import hunters, prey, worth
from game.race.rules import Move, Race, mover, owner
from game.refusal import argument
from game.seats import LEVELS

ATTENTION = 0.45  # how often `casual` thinks a move through


def choose(race: Race, level: str, rng: Random) -> Move:
    """Return the one of `race.moves` that a bot of this level picks."""
    if level not in LEVELS:
        raise ValueError(f"unknown bot level {level!r}: choose from {', '.join(LEVELS)}")
    mover(argument("race", race, Race))  # refuses a race with no move to choose
    # The `random` module itself will do for `rng` too.
    if level in ("easy", "casual") and not hasattr(rng, "choice"):
        raise ValueError(f"the {level} bot needs a random.Random, not {rng!r}")
    return _BOTS[level](race, rng)


def _easy(race: Race, rng: Random) -> Move:
    """Capture or reach the goal lane if possible, as any beginner would, and ignore danger."""
    obvious = [m for m in race.moves if m.captures is not None or race.arrives(m)]
    return rng.choice(obvious or race.moves)


def _casual(race: Race, rng: Random) -> Move:
    return (_normal if rng.random() < ATTENTION else _easy)(race, rng)


def _normal(race: Race, _: Random) -> Move:
    return max(race.moves, key=lambda move: _merit(race, move))


def _hard(race: Race, _: Random) -> Move:
    return best_move(race)


def _merit(race: Race, move: Move) -> float:
    """Score a move by rules of thumb, each measured in squares gained or saved."""
    seat, (origin, target, captured) = owner(race), move
    if origin >= race.board.goal:
        # The piece is safe already, but where it cannot be jumped it bars the lane to the others.
        return 10.0 if race.rules.no_goal_jump else 0.0
    after = race.play(move)
    merit = origin / 8  # the further a piece has come, the more it has to lose by dawdling
    merit += hunters(race, seat, origin) * worth(origin) / 6
    merit -= hunters(after, seat, target) * worth(target) / 6
    merit += prey(after, seat, target) / 2
    if origin == HOME:
        merit += 6
    if race.arrives(move):
        merit += 8
    if captured is not None:
        merit += worth(race.board.as_seen_by(captured, seat, target)) / (len(race.sides) - 1)
    return merit


_BOTS: dict[str, Callable[[Race, Random], Move]] = {
    "easy": _easy,
    "casual": _casual,
    "normal": _normal,
    "hard": _hard,
}
