"""What a seat may want in a race: to roll, to move, or to undo without ever getting a new roll."""

from collections.abc import Mapping
from random import Random
from typing import Literal, NamedTuple

from game.core.fields import Json, typed
from game.core.settings import Settings
from game.play.referee import Referee, Ruling
from game.race.record import Event, Play, RaceMatch, Roll, Stop
from game.race.rules import FACES, Race
from game.refusal import Refusal, brief
from game.seats import Seat


class Throw(NamedTuple):
    """The die, whose face is the referee's to give."""

    kind: Literal["throw"] = "throw"


class Undo(NamedTuple):
    kind: Literal["undo"] = "undo"


Intent = Throw | Play | Undo | Stop
Undone = Mapping[Seat, list[int]]  # rolls that come again, seat by seat, before any new one
RaceReferee = Referee[Race, Event, Intent, Undone]


def judge(
    match: RaceMatch, notes: Undone, seat: Seat | None, intent: Intent, chance: Random
) -> Ruling[Event, Undone]:
    match intent:
        case Undo() | Stop() if seat is not None:  # they concern everyone
            raise Refusal("not_allowed")
        case Undo():
            return undo(match, notes)
        case Stop():
            return Ruling(notes, intent)
        case _ if seat is None or seat != match.state.turn:
            raise Refusal("game_over" if match.state.over else "not_your_turn")
        case Play():
            return Ruling(notes, intent)
        case Throw() if match.state.moves:  # before the die is cast
            raise Refusal("move_due")
        case Throw():
            face, *later = notes[seat] or [chance.choice(FACES)]
            return Ruling({**notes, seat: later}, Roll(face))
    raise Refusal("no_such_event", found=brief(intent))


def undo(match: RaceMatch, undone: Undone) -> Ruling[Event, Undone]:
    """Back to a person's last choice, past automatic moves and bots' moves."""
    if (choice := last_choice(match)) is None:
        raise Refusal("nothing_to_undo")
    again = rolls(match, since=choice)
    return Ruling({seat: again[seat] + undone[seat] for seat in undone}, back_to=choice)


def last_choice(match: RaceMatch) -> int | None:
    people = {seat for seat, player in match.players.items() if not player.bot}
    for index in reversed(range(len(match.events) if people and not match.state.over else 0)):
        if len(match.states[index].moves) > 1 and match.states[index].turn in people:
            return index
    return None


def rolls(match: RaceMatch, since: int = 0) -> dict[Seat, list[int]]:
    faces: dict[Seat, list[int]] = {seat: [] for seat in match.players}
    for race, event in zip(match.states[since:], match.events[since:], strict=False):
        if isinstance(event, Roll) and race.turn is not None:
            faces[race.turn].append(event.face)
    return faces


def opening_notes(match: RaceMatch, settings: Settings) -> Json:
    return {}


def read_notes(saved: Json, match: RaceMatch) -> Undone:
    by_name = typed(saved.get("undone", {}), dict, "undone")
    undone = {seat: typed(by_name.get(str(seat), []), list, "undone") for seat in match.players}
    for faces in undone.values():
        for face in faces:
            if typed(face, int, "undone") not in FACES:
                raise Refusal("no_such_face", face=brief(face))
    return undone


def write_notes(notes: Undone) -> Json:
    return {"undone": {str(seat): faces for seat, faces in notes.items() if faces}}
