"""The race as a record: its start, its events and its summary."""

from game.race.rules import FACES, Progress, Race, Rules
from game.records.record import Event, Json, Setup, field, typed
from game.refusal import Refusal, brief
from game.seats import SEATS, Seat

RULE_DEFAULTS: dict[str, bool] = Rules()._asdict()
DEAL_FIELDS: tuple[str, ...] = ("first", "start")


def start(setup: Setup) -> Race:
    seat_named = {str(seat): seat for seat in SEATS}
    pieces: dict[Seat, list[Progress]] = {}
    for key, own in typed(setup.deal.get("start", {}), dict, "start").items():
        if key not in seat_named:
            raise Refusal("start_not_seated", seat=brief(key))
        pieces[seat_named[key]] = typed(own, list, f"start.{key}")
    seats = [player.seat for player in setup.players]
    return Race.new(seats, Rules(**setup.rules), field(setup.deal, "first", int), pieces)


def apply(state: Race, event: Event) -> Race:
    match event:
        case ["roll", face]:
            return state.roll(face)
        case ["move", origin]:
            return state.play(state.move_from(typed(origin, int, "move")))
        case ["stop"]:
            return state.stop()
    raise Refusal("no_such_event", found=brief(event))


def options(state: Race) -> list[Event]:
    if state.over:
        return []
    events: list[Event] = [["move", move.origin] for move in state.moves]
    return (events or [["roll", face] for face in FACES]) + [["stop"]] * state.can_stop


def summary(state: Race) -> Json:
    return {
        "over": state.over,
        "turn": state.turn,
        "pieces": {str(seat): list(own) for seat, own in state.pieces.items()},
        "moves": [list(move) for move in state.moves],
        "places": {str(seat): place for seat, place in state.places().items()},
    }
