"""Seats that act by themselves: a bot's, and a person's as far as the settings ask for it."""

from game.core.settings import Settings
from game.play.display import Display
from game.play.players import AT_ONCE, Bot
from game.play.timeline import C, Timeline
from game.race.bots.levels import choose
from game.race.bots.value_net import can_evaluate
from game.race.procedure import Intent, OnlyMove, RaceReferee, Throw
from game.race.record import Play, RaceMatch
from game.race.rules import Race
from game.seats import Seat

# Seconds at the normal speed, after the motion before them has ended.
BEFORE_ROLL, BEFORE_BOT_MOVE, BEFORE_AUTO_MOVE = 0.06, 0.05, 0.3
WAIT_FOR_WEIGHTS = 0.2  # at any speed


def is_automatic(race: Race, settings: Settings) -> bool:
    """Whether what a person must do now is done for them."""
    if not race.moves:
        return settings.on("auto_roll") and not settings.on("real_die")
    if len(race.moves) > 1 or not settings.on("auto_single_move"):
        return False
    # A slip of the finger must not end the game before it can be corrected.
    return not (settings.on("real_die") and race.play(race.moves[0]).over)


def waits_for_weights(match: RaceMatch) -> bool:
    race = match.state
    hard = race.turn is not None and match.players[race.turn].bot == "hard"
    return hard and bool(race.moves) and not can_evaluate(race)


class RacePlayer(Bot[Race, Intent]):
    def __init__(
        self, seat: Seat, referee: RaceReferee, display: Display, timeline: Timeline[C]
    ) -> None:
        super().__init__(seat, referee, display.clock)
        self.match, self.display, self.timeline = referee.match, display, timeline

    def reaction(self) -> float | None:
        race, settings = self.match.state, self.display.settings
        if race.turn != self.seat or self.timeline.current:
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
