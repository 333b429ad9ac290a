"""Pig on the screen: its picture, its presenter and its input."""

from enum import StrEnum, auto

from game.i18n.texts import Texts
from game.play.input import Input
from game.play.presenter import Presenter
from game.play.procedure import ByChance
from game.ui.actions import Tap
from game.ui.art import inline
from game.ui.markup import Element, aria, classes, h
from game.ui.widgets import actions, button, toolbar, who

from .rules import Bank, Event, Pig, PigMatch


class Action(StrEnum):
    ROLL = auto()
    BANK = auto()


def picture(t: Texts, match: PigMatch, index: int) -> Element:
    """Return the scores and the die after so many events."""
    pig = match.states[index]
    scores = (
        h.li(who(t, player), h.b(str(pig.scores[seat])), cls=classes("", on=seat == pig.turn))
        for seat, player in match.players_at(index).items()
    )
    die = inline(f"die-{pig.face}" if pig.face else "cube", f"pig-die seat-{pig.turn or 0}")
    stake = h.p(t("pig.at_stake", points=pig.at_stake), role="status")
    return h.div(h.ul(*scores), die, stake, cls="board-box pig")


class PigPresenter(Presenter[Pig, Event, Event | ByChance, None]):
    def view(self) -> Element:
        t, pig = self.display.t, self.match.state
        may_roll = pig.turn in self.table.people
        may_bank = may_roll and pig.at_stake > 0
        buttons = actions(
            button(t("pig.roll"), Action.ROLL, aria_disabled=aria(not may_roll), data_focus=True),
            button(t("pig.bank"), Action.BANK, aria_disabled=aria(not may_bank)),
        )
        tools = toolbar(t, sound=self.display.settings.on("sound"))
        board = picture(t, self.match, len(self.match.events))
        return h.div(tools, board, h.div(buttons, cls="side"), cls="board-screen", key="pig")


class PigInput(Input[PigPresenter]):
    def tap(self, tap: Tap) -> None:
        pig = self.match.state
        if pig.turn in self.table.people and not self.table.is_paused:
            if tap.action == Action.ROLL:
                self.table.act(pig.turn, ByChance("roll"))
            elif tap.action == Action.BANK and pig.at_stake:
                self.table.act(pig.turn, Bank())
