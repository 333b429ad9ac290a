"""Plays a bot's seat at the trail game's table, at the speed of its level."""

from game.play.players import AT_ONCE, Bot
from game.trail.bots import levels
from game.trail.procedure import Intent, Wait
from game.trail.record import Draw, Ready, draw_event
from game.trail.rules import Trail

IN_CALM_MODE = 0.8  # seconds at the normal speed


class TrailBot(Bot[Trail, Intent]):
    def reaction(self) -> float | None:
        """A bot's speed is its strength, so the pace changes it only where no person plays."""
        match, fairness, pace = self.match, self.table.notes, self.display.settings.pace
        if not match.state.in_round:
            return None if match.state.seat_states[self.seat].ready else AT_ONCE
        if fairness.calm:
            return IN_CALM_MODE * pace if fairness.turn == self.seat else None
        if levels.is_stuck(match.state, self.seat, self.level):
            return None
        planned = levels.decide(match.state, self.seat, self.level, self.rng)
        only_bots = all(player.bot for player in match.players.values())
        return levels.reaction(self.level, planned, self.rng) * (pace if only_bots else 1)

    def decide(self) -> Intent | None:
        trail = self.match.state
        if not trail.in_round:
            return Ready(self.seat)
        event = levels.decide(trail, self.seat, self.level, self.rng)
        if isinstance(event, Draw):
            return draw_event(trail, self.seat, own_first=self.table.is_shared)
        return event or (Wait(self.seat) if self.table.notes.calm else None)
