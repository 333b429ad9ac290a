"""The race's procedure: who may roll, move or undo. An undo never gives anyone a new roll."""

from collections.abc import Mapping
from functools import reduce
from random import Random
from typing import Any, Literal, NamedTuple

from game.core.fields import Json, typed
from game.core.match import event_json
from game.core.settings import Settings
from game.play.commands import Undo
from game.play.procedure import Ruling
from game.play.table import Table
from game.race.record import Event, Play, RaceMatch, Roll, Stop, apply, read_event
from game.race.rules import FACES, Race
from game.refusal import Refusal, brief
from game.seats import Seat


class Throw(NamedTuple):
    """Throw the die. The referee decides its face."""

    kind: Literal["throw"] = "throw"


class OnlyMove(NamedTuple):
    """Play a person's only move for them. They can still correct the roll of a real die."""

    kind: Literal["only-move"] = "only-move"


class Correct(NamedTuple):
    """Take back the face that a person said their real die had shown."""

    kind: Literal["correct"] = "correct"


class Redo(NamedTuple):
    """Play the first of the undone events again."""

    kind: Literal["redo"] = "redo"


class Consult(NamedTuple):
    """Take a hint. Nothing moves, but the game now counts as played with help."""

    kind: Literal["consult"] = "consult"


class Notes(NamedTuple):
    """What a race's table remembers beside the record."""

    rolls: Mapping[Seat, list[int]]  # undone rolls, which each seat gets again before any new one
    events: tuple[Event, ...] = ()  # undone events, which can be redone until anything else happens
    helped: bool = False  # whether anyone has used an undo or a hint
    real_die: bool = False  # whether anyone has used a real die
    told: int | None = None  # the index of a real die's roll, until a person does anything else
    told_choices: tuple[int, ...] = ()  # the indices of such rolls that an undo can go back to


class Told(NamedTuple):
    """A roll of a real die, as a person has entered it."""

    at: int
    seat: Seat
    face: int


Intent = Throw | Roll | Play | OnlyMove | Correct | Undo | Redo | Stop | Consult
RaceTable = Table[Race, Event, Intent, Notes]


def read_intent(data: Any) -> Intent:
    plain: tuple[Intent, ...] = Throw(), OnlyMove(), Correct(), Undo(), Redo(), Consult()
    return next((it for it in plain if data == [it.kind]), None) or read_event(data)


def needs_confirmation(before: Race, after: Race) -> bool:
    return after.finished != before.finished


def actor(race: Race, event: Event) -> Seat | None:
    return race.turn


def was_helped(notes: Notes) -> bool:
    return notes.helped


def marks(notes: Notes) -> tuple[str, ...]:
    return ("real_die",) if notes.real_die else ()


def judge(
    match: RaceMatch, notes: Notes, seat: Seat | None, intent: Intent, chance: Random
) -> Ruling[Event, Notes]:
    match intent:
        case Undo() | Redo() | Stop() if seat is not None:  # they concern everyone
            raise Refusal("not_allowed")
        case Undo():
            return undo(match, notes)
        case Redo():
            return redo(match, notes)
        case Correct():
            return correct(match, notes, seat)
        case Stop():
            return Ruling(notes._replace(events=(), told=None), intent)
        case _ if seat is None or seat != match.state.turn:
            raise Refusal("game_over" if match.state.over else "not_your_turn")
    return in_turn(match, notes, seat, intent, chance)


def in_turn(
    match: RaceMatch, notes: Notes, seat: Seat, intent: Intent, chance: Random
) -> Ruling[Event, Notes]:
    moves, is_a_bot = match.state.moves, match.players[seat].bot
    played_on = notes._replace(events=(), told=notes.told if is_a_bot else None)
    at = len(match.events)
    earlier = tuple(index for index in notes.told_choices if index < at)
    match intent:
        case Play():
            return Ruling(played_on, intent)
        case OnlyMove() if len(moves) == 1:
            return Ruling(notes._replace(events=()), Play(moves[0].origin))
        case Consult():
            return Ruling(notes._replace(helped=True), outdates=False)
        case Throw() | Roll() if moves:  # before the die is cast
            raise Refusal("move_due")
        case Throw():
            face, *later = notes.rolls[seat] or [chance.choice(FACES)]
            thrown = played_on._replace(rolls={**notes.rolls, seat: later}, told_choices=earlier)
            return Ruling(thrown, Roll(face))
        case Roll(face) if not is_a_bot:
            coming = {**notes.rolls, seat: notes.rolls[seat][1:]}
            choices = earlier + (at,) * is_choice(match, match.state.roll(face))
            told = played_on._replace(rolls=coming, real_die=True, told=at, told_choices=choices)
            return Ruling(told, intent)
        case Roll() | OnlyMove():
            raise Refusal("not_allowed")
    raise Refusal("no_such_event", found=brief(intent))


def with_rolls_since(match: RaceMatch, notes: Notes, index: int) -> Notes:
    """Return notes in which the rolls from this event on will come again."""
    again = rolls(match, since=index)
    coming = {seat: again[seat] + later for seat, later in notes.rolls.items()}
    return notes._replace(rolls=coming, events=(), told=None)


def last_told(match: RaceMatch, notes: Notes) -> Told | None:
    """Return the last roll of a real die, while it can be corrected."""
    if notes.told is None or match.state.over:
        return None
    roll, seat = match.events[notes.told], match.states[notes.told].turn
    assert isinstance(roll, Roll)
    assert seat is not None
    return Told(notes.told, seat, roll.face)


def correct(match: RaceMatch, notes: Notes, seat: Seat | None) -> Ruling[Event, Notes]:
    """Take back a real die's roll. What bots have rolled since then will come again."""
    if not (told := last_told(match, notes)) or told.seat != seat:
        raise Refusal("nothing_to_correct")
    return Ruling(with_rolls_since(match, notes, told.at + 1), back_to=told.at)


def undo(match: RaceMatch, notes: Notes) -> Ruling[Event, Notes]:
    """Go back to a person's last choice, past automatic moves and bots' moves."""
    if (choice := last_choice(match)) is None:
        raise Refusal("nothing_to_undo")
    events = *match.events[choice:], *notes.events
    notes = with_rolls_since(match, notes, choice)._replace(events=events, helped=True)
    told = choice - 1 if choice - 1 in notes.told_choices else None  # it may have been the slip
    return Ruling(notes._replace(told=told), back_to=choice)


def redo(match: RaceMatch, notes: Notes) -> Ruling[Event, Notes]:
    if not notes.events or (seat := match.state.turn) is None:
        raise Refusal("nothing_to_redo")
    event, coming, at = notes.events[0], notes.rolls, len(match.events)
    told = notes.told if match.players[seat].bot else None
    if isinstance(event, Roll):
        coming = {**coming, seat: coming[seat][1:]}
        told = at if at in notes.told_choices else told
    return Ruling(notes._replace(rolls=coming, events=notes.events[1:], told=told), event)


def is_choice(match: RaceMatch, race: Race) -> bool:
    """Return True if a person is on turn and has more than one move."""
    return len(race.moves) > 1 and race.turn is not None and not match.players[race.turn].bot


def last_choice(match: RaceMatch) -> int | None:
    """Return the number of events before the choice that an undo would go back to."""
    if match.state.over or all(player.bot for player in match.players.values()):
        return None
    earlier = reversed(range(len(match.events)))
    return next((index for index in earlier if is_choice(match, match.states[index])), None)


def moves_to_undo(match: RaceMatch) -> int:
    choice = last_choice(match)
    return 0 if choice is None else sum(event.kind == "move" for event in match.events[choice:])


def people_undone(match: RaceMatch) -> set[Seat]:
    """Return the people who have had the turn since the choice that an undo goes back to."""
    choice = last_choice(match)
    turns = () if choice is None else (race.turn for race in match.states[choice:-1])
    return {seat for seat in turns if seat is not None and not match.players[seat].bot}


def rolls(match: RaceMatch, since: int = 0) -> dict[Seat, list[int]]:
    faces: dict[Seat, list[int]] = {seat: [] for seat in match.players}
    for race, event in zip(match.states[since:], match.events[since:], strict=False):
        if isinstance(event, Roll) and race.turn is not None:
            faces[race.turn].append(event.face)
    return faces


def opening_notes(match: RaceMatch, settings: Settings) -> Json:
    return {}


def read_notes(saved: Json, match: RaceMatch) -> Notes:
    by_name = typed(saved.get("undone", {}), dict, "undone")
    undone = {seat: typed(by_name.get(str(seat), []), list, "undone") for seat in match.players}
    for faces in undone.values():
        for face in faces:
            if typed(face, int, "undone") not in FACES:
                raise Refusal("no_such_face", face=brief(face))
    events = tuple(map(read_event, typed(saved.get("redo", []), list, "redo")))
    reduce(apply, events, match.state)  # this refuses any that could not have happened
    helped, real_die = (typed(saved.get(key, False), bool, key) for key in ("helped", "real_die"))
    if (told := saved.get("told")) is not None:
        is_there = 0 <= typed(told, int, "told") < len(match.events)
        if not (is_there and isinstance(match.events[told], Roll)):
            raise Refusal("unknown_value", where="told", found=brief(told))
    choices = typed(saved.get("told_choices", []), list, "told_choices")
    told_choices = tuple(typed(index, int, "told_choices") for index in choices)
    return Notes(undone, events, helped, real_die, told, told_choices)


def write_notes(notes: Notes) -> Json:
    saved: Json = {"undone": {str(seat): faces for seat, faces in notes.rolls.items() if faces}}
    saved |= {"helped": True} if notes.helped else {}
    saved |= {"real_die": True, "told": notes.told} if notes.real_die else {}
    saved |= {"told_choices": list(notes.told_choices)} if notes.told_choices else {}
    return saved | {"redo": [*map(event_json, notes.events)]} if notes.events else saved
