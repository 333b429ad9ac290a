"""Pig as the page knows it, with a bot that banks once enough is at stake."""

from game.play.definition import Definition
from game.play.players import Bot
from game.play.procedure import ByChance, TakingTurns

from . import rules
from .ui import PigInput, PigPresenter, picture

ENOUGH = {"easy": 5, "casual": 10, "normal": 15, "hard": 20}


class PigBot(Bot[rules.Pig, rules.Event | ByChance]):
    def reaction(self) -> float | None:
        return self.display.settings.pace if self.match.state.turn == self.seat else None

    def decide(self) -> rules.Event | ByChance:
        pig = self.match.state
        enough = min(ENOUGH[self.level], rules.GOAL - pig.scores[self.seat])
        return rules.Bank() if pig.at_stake >= enough else ByChance("roll")


GAME = Definition(
    rulebook=rules,
    procedure=TakingTurns(rules, by_chance=["roll"]),
    deal=lambda seats, settings, chance: {"first": chance.choice(seats)},
    picture=picture,
    presenter=PigPresenter,
    input=PigInput,
    bots=PigBot,
)
