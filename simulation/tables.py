"""A table and a display for simulated games, which are neither saved nor seen."""

from typing import Any, cast

from game.core.settings import Settings
from game.play.clock import Clock
from game.play.display import Display
from game.play.local import Local
from game.play.origin import Origin
from game.play.referee import AnyReferee
from game.play.table import AnyTable, Table
from game.storage.settings import DEFAULTS


class Silent:
    """An object whose every method does nothing."""

    def __init__(self, **attributes: object) -> None:
        vars(self).update(attributes)

    def __getattr__(self, name: str) -> Any:
        return lambda *arguments, **keywords: None


class Unsaved(Local):
    """The role of a device that saves nothing. `linked` makes bots draw as on several devices."""

    def __init__(self, *, linked: bool) -> None:
        super().__init__(cast(Any, Silent()), cast(Any, Silent()))
        self.linked = linked

    @property
    def is_linked(self) -> bool:
        return self.linked


def unsaved_table(referee: AnyReferee, *, linked: bool = False) -> AnyTable:
    return Table(referee, Unsaved(linked=linked), Origin("", ""))


def unseen_display(clock: Clock, *, unpaced: bool = False) -> Display:
    return cast(Display, Silent(clock=clock, settings=Settings(DEFAULTS, unpaced)))
