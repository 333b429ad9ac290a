"""What has been chosen for the next run, as it was typed."""

from collections.abc import Mapping

from game.core.fields import one_of
from game.refusal import Refusal, brief
from game.seats import LEVELS
from game.workshop.arena.contest import SEATS, SEEDS, Contest

GAMES = range(1, 5001)
FIRST_GAME = "1"


class Form:
    def __init__(self, earlier: Mapping[str, object] = {}) -> None:
        """`earlier` has the fields from before a reload, which are taken if they make a contest."""
        usual = {name: str(it) for name, it in Contest()._asdict().items()}
        self.fields = {name: str(earlier.get(name, it)) for name, it in usual.items()}
        try:
            self.first = self.contest()  # which the number fields are drawn with
        except Refusal:
            self.fields, self.first = usual, Contest()
        self.fields["watch"] = FIRST_GAME

    def contest(self) -> Contest:
        against = one_of(self.fields, "against", LEVELS)
        players = int(one_of(self.fields, "players", [*map(str, SEATS)]))
        return Contest(against, players, self.number("games", GAMES), self.number("seed", SEEDS))

    def number(self, name: str, allowed: range) -> int:
        """Return a field's number, or raise a `Refusal` that says which ones it can have."""
        text = self.fields[name].strip()
        if not (text.isdecimal() and len(text) < 20 and int(text) in allowed):
            raise Refusal("not_within", found=brief(text), low=allowed[0], high=allowed[-1])
        return int(text)
