"""Plays a bot's seat at a race's table, and a person's automatic rolls and moves."""

from game.core.settings import Settings
from game.play.players import AT_ONCE, Bot
from game.race.bots.levels import choose
from game.race.bots.value_net import can_evaluate
from game.race.procedure import Intent, OnlyMove, Throw
from game.race.record import Play, RaceMatch
from game.race.rules import Race

# Seconds at the normal speed, after the motion before them has ended.
BEFORE_ROLL, BEFORE_BOT_MOVE, BEFORE_AUTO_MOVE = 0.06, 0.05, 0.3
WAIT_FOR_WEIGHTS = 0.2  # at any speed


def is_automatic(race: Race, settings: Settings) -> bool:
    """Return True if the settings have a person's next roll or move made for them."""
    if not race.moves:
        return settings.on("auto_roll") and not settings.on("real_die")
    if len(race.moves) > 1 or not settings.on("auto_single_move"):
        return False
    # A slip of the finger must not end the game before it can be corrected.
    return not (settings.on("real_die") and race.play(race.moves[0]).over)


def waits_for_weights(match: RaceMatch) -> bool:
    """Return True if a `hard` bot must move, but its network has not been downloaded yet."""
    race = match.state
    hard = race.turn is not None and match.players[race.turn].bot == "hard"
    return hard and bool(race.moves) and not can_evaluate(race)


class RaceBot(Bot[Race, Intent]):
    """At a person's seat it has no level, and only does what `is_automatic`."""

    def reaction(self) -> float | None:
        race, settings = self.match.state, self.display.settings
        if race.turn != self.seat:
            return None
        if not (self.level or is_automatic(race, settings)):
            return None
        if not race.moves:
            is_another_try = self.level and 0 < race.tries_left < race.tries
            return 0 if is_another_try else BEFORE_ROLL * settings.pace
        if not self.level:
            return BEFORE_AUTO_MOVE * settings.pace or AT_ONCE
        waiting = waits_for_weights(self.match)
        return WAIT_FOR_WEIGHTS if waiting else BEFORE_BOT_MOVE * settings.pace

    def decide(self) -> Intent | None:
        race = self.match.state
        if not race.moves:
            return Throw()
        if waits_for_weights(self.match):
            return None
        if not self.level:
            return OnlyMove()
        return Play(choose(race, self.level, self.rng).origin)
