"""What has been chosen for the next run, as it was typed."""

from game.refusal import Refusal, brief
from game.workshop.arena.contest import SEEDS, Contest

GAMES = range(1, 5001)


class Form:
    def __init__(self) -> None:
        self.fields = {name: str(it) for name, it in Contest()._asdict().items()} | {"watch": "1"}

    def contest(self) -> Contest:
        against, players = self.fields["against"], int(self.fields["players"])
        return Contest(against, players, self.number("games", GAMES), self.number("seed", SEEDS))

    def number(self, name: str, allowed: range) -> int:
        """Return a field's number, or raise a `Refusal` that says which ones it can have."""
        text = self.fields[name].strip()
        if not (text.isdecimal() and len(text) < 20 and int(text) in allowed):
            raise Refusal("not_within", found=brief(text), low=allowed[0], high=allowed[-1])
        return int(text)
