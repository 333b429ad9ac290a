"""Estimate how long each preset's game takes: python -m benchmarks.durations

Games are simulated with the page's own pauses. How long people take is a guess, not a measurement.
"""

from random import Random
from statistics import quantiles

from benchmarks.report import print_heading, print_row
from game import catalog
from game.core.match import Setup
from game.core.settings import Preset, Settings
from game.race.bots import choose, players
from game.race.record import Event, Play, Roll
from game.race.rules import FACES
from game.race.ui import motion
from game.race.ui.cues import cues
from game.race.ui.pieces import fresh_lineup
from game.seats import Player
from game.storage.settings import DEFAULTS
from game.trail.rules import Trail
from simulation import trail as trails

GAMES = 200
TABLES = {False: ("p-b-", "pppp"), True: ("ppppp", "pppppp")}  # for presets that seat nobody
TO_ROLL, TO_CHOOSE, CALM_TURN, BETWEEN_ROUNDS = 1.2, 3.0, 3.0, 15.0  # seconds
A_CHILD_TAKES = 1.5  # times as long


def race_seconds(setup: Setup, rng: Random, slowness: float) -> float:
    match, seconds = catalog.new_match(setup), 0.0
    while (race := match.state).turn is not None:
        event: Event
        if race.moves:
            event, bots = Play(choose(race, "normal", rng).origin), players.BEFORE_BOT_MOVE
            persons = TO_CHOOSE * slowness if len(race.moves) > 1 else players.BEFORE_AUTO_MOVE
        else:
            event, bots, persons = Roll(rng.choice(FACES)), players.BEFORE_ROLL, TO_ROLL * slowness
        match.add(event)
        seconds += bots if match.players[race.turn].bot else persons
        seconds += sum(map(motion.length, cues(fresh_lineup(race), race, event, match.state)))
    return seconds


def trail_seconds(setup: Setup, rng: Random, slowness: float, *, calm: bool) -> float:
    """Return a trail game's length. People play at the pace of the `casual` bot.

    In calm mode, each card that is drawn or laid takes one turn.
    """
    table = {p.seat: trails.Bot("normal", p.bot or "casual") for p in setup.players}
    trail: Trail = catalog.new_match(setup).state
    seconds = 0.0
    while not trail.over:
        for seat in table:
            trail = trail.ready(seat)
        if calm:
            held = sum(len(seat_state.hand) for seat_state in trail.seat_states.values())
            trail = trails.calm_round(trail, table, rng)
            ended = trail.last_round.seat_states.values() if trail.last_round else ()
            turns = (
                sum(len(seat_state.hand) + 2 * len(seat_state.path) for seat_state in ended) - held
            )
            taken = turns * CALM_TURN * slowness
        else:
            trail, taken = trails.timed(trail, table, rng)
        seconds += taken + BETWEEN_ROUNDS
    return seconds


def minutes(game: str, name: str, preset: Preset, seats: str, rng: Random) -> float:
    settings, definition = Settings({**DEFAULTS, **preset.switches}), catalog.GAMES[game]
    seated = tuple(
        Player(seat, "", "normal" if kind == "b" else None)
        for seat, kind in enumerate(seats)
        if kind != "-"
    )
    rules = {rule: settings.on(rule) for rule in definition.rulebook.RULE_DEFAULTS}
    setup = Setup(game, seated, rules, definition.deal([p.seat for p in seated], settings, rng))
    slowness = A_CHILD_TAKES if name == "child" else 1
    if game == "race":
        return race_seconds(setup, rng, slowness) / 60
    return trail_seconds(setup, rng, slowness, calm=settings.on("calm")) / 60


def main() -> None:
    print_heading("Game", "Preset", "Seats", "Minutes: median (quartiles)", "The page says")
    for game, definition in catalog.GAMES.items():
        for name, preset in definition.options.presets.items():
            for seats in [preset.seats] if preset.seats else TABLES[bool(preset.large)]:
                rng = Random(f"{game} {name}")
                taken = [minutes(game, name, preset, seats, rng) for _ in range(GAMES)]
                low, middle, high = quantiles(taken, n=4)
                print_row(game, name, seats, f"{middle:.1f} ({low:.1f}–{high:.1f})", preset.minutes)


if __name__ == "__main__":
    main()
