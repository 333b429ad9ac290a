"""A bot at the table."""

from game.play.display import Display
from game.play.players import AT_ONCE, Bot
from game.seats import Seat
from game.trail.bots import levels
from game.trail.procedure import Intent, TrailReferee, Wait
from game.trail.record import Draw, Ready, draw_event
from game.trail.rules import Trail

IN_CALM_MODE = 0.8  # seconds at the normal speed


class TrailBot(Bot[Trail, Intent]):
    referee: TrailReferee

    def __init__(self, seat: Seat, referee: TrailReferee, display: Display) -> None:
        super().__init__(seat, referee, display.clock)
        self.display = display

    def reaction(self) -> float | None:
        """Its reaction time is its strength, so no speed setting changes it beside a person."""
        match, fairness, pace = self.referee.match, self.referee.notes, self.display.settings.pace
        if not match.state.in_round:
            return None if match.state.chasers[self.seat].ready else AT_ONCE
        if fairness.calm:
            return IN_CALM_MODE * pace if fairness.turn == self.seat else None
        if levels.is_stuck(match.state, self.seat, self.level):
            return None
        planned = levels.decide(match.state, self.seat, self.level, self.rng)
        only_bots = all(player.bot for player in match.players.values())
        return levels.reaction(self.level, planned, self.rng) * (pace if only_bots else 1)

    def decide(self) -> Intent | None:
        trail = self.referee.match.state
        if not trail.in_round:
            return Ready(self.seat)
        event = levels.decide(trail, self.seat, self.level, self.rng)
        if isinstance(event, Draw):
            return draw_event(trail, self.seat, own_first=self.referee.is_shared)
        return event or (Wait(self.seat) if self.referee.notes.calm else None)
