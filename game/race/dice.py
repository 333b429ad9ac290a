"""Rolls, and undoing without ever getting a new one."""

from collections import Counter
from random import Random

from game.race.rules import FACES, Race
from game.records.match import Match
from game.records.record import Json, typed
from game.refusal import Refusal, brief
from game.seats import Seat


class Dice:
    """Undone rolls wait, seat by seat, and come again before any new one."""

    def __init__(self, match: Match[Race], notes: Json) -> None:
        self.match = match
        undone = typed(notes.get("undone", {}), dict, "undone")
        self.undone: dict[Seat, list[int]] = {}
        for seat in match.players:
            self.undone[seat] = list(typed(undone.get(str(seat), []), list, "undone"))
            for face in self.undone[seat]:
                if typed(face, int, "undone") not in FACES:
                    raise Refusal("no_such_face", face=brief(face))
        self.scanned = 0
        self.choices: list[int] = []  # the indexes of events that a person chose

    def notes(self) -> Json:
        return {"undone": {str(seat): faces for seat, faces in self.undone.items() if faces}}

    def roll(self, seat: Seat, chance: Random) -> int:
        waiting = self.undone[seat]
        face = waiting[0] if waiting else chance.choice(FACES)
        self.match.add(["roll", face])
        del waiting[:1]
        return face

    def can_undo(self) -> bool:
        states, players = self.match.states, self.match.players
        for index in range(self.scanned, len(self.match.events)):
            race = states[index]
            if len(race.moves) > 1 and race.turn is not None and not players[race.turn].bot:
                self.choices.append(index)
        self.scanned = len(self.match.events)
        return bool(self.choices) and not self.match.state.over

    def undo(self) -> bool:
        """Back to a person's last choice, past automatic moves and bots' moves."""
        if not self.can_undo():
            return False
        self.scanned = choice = self.choices.pop()
        for seat, face in reversed(rolls(self.match, since=choice)):
            self.undone[seat].insert(0, face)
        self.match.rewind(choice)
        return True


def rolls(match: Match[Race], since: int = 0) -> list[tuple[Seat, int]]:
    played = zip(match.states[since:], match.events[since:], strict=False)
    return [(race.turn, e[1]) for race, e in played if e[0] == "roll" and race.turn is not None]


def face_counts(match: Match[Race]) -> dict[Seat, list[int]]:
    counts = Counter(rolls(match))
    return {seat: [counts[seat, face] for face in FACES] for seat in match.players}
