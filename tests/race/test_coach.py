"""The coach: a hint's reason is true, and the danger is what the dice really give."""

from math import sqrt
from random import Random

import pytest

from game.race import Move, Race, Rules
from game.race.analysis.coach import Hint, danger, hint
from game.race.analysis.danger import capture_chance
from game.race.bots import choose
from game.race.rules import DEFAULT_RULES, GOAL, HOME, START, square
from simulation.race import choices
from simulation.race_danger import Simulation

NO_DUTIES = Rules(forced_entry=False, forced_capture=False)
DONE = [41, 42, 43]  # three pieces that take no part
THREE_TRIES = 1 - (5 / 6) ** 3


def danger_on(target: int, rivals: dict[int, list[int]], rules: Rules = DEFAULT_RULES) -> float:
    """Seat 0 steps onto this square, with its only piece on the track."""
    race = Race.new([0, *rivals], rules, pieces={0: [target - 1, *DONE], **rivals}).roll(1)
    return danger(race, race.moves[0])


def test_a_rival_three_squares_behind_hits_one_time_in_six() -> None:
    assert danger_on(25, {2: [2, *DONE]}) == pytest.approx(1 / 6)


def test_repeated_sixes_carry_a_rival_further() -> None:
    assert danger_on(30, {2: [2, *DONE]}) == pytest.approx(1 / 6**2)
    assert danger_on(36, {2: [2, *DONE]}) == pytest.approx(1 / 6**3)


def test_a_rival_with_everyone_at_home_has_three_tries_at_its_start_square() -> None:
    assert danger_on(20, {2: [-1] * 4}) == pytest.approx(THREE_TRIES)
    # Then a 3; or a 6 to clear the start, a 6 to enter again, and the 3.
    assert danger_on(23, {2: [-1] * 4}) == pytest.approx(THREE_TRIES * (1 / 6 + 1 / 6**3))


def test_the_duty_to_clear_the_start_ties_a_rival_down() -> None:
    rivals = {2: [-1, 0, 14, 43]}  # 14 is two squares behind, but 0 must move first
    assert 1 / 36 <= danger_on(36, rivals) < 2 / 36  # so it takes a 6 and then the 2
    assert danger_on(36, rivals, NO_DUTIES) > 1 / 6


def test_a_rival_turns_into_its_goal_before_it_gets_there() -> None:
    assert danger_on(21, {2: [38, *DONE]}) == 0


def test_a_rival_who_wins_first_ends_the_danger() -> None:
    rivals = {1: [39, *DONE], 2: [2, *DONE]}
    assert danger_on(25, rivals) == pytest.approx(5 / 6 * 1 / 6)
    assert danger_on(25, rivals, Rules(play_for_places=True)) == pytest.approx(1 / 6)


def test_one_rival_may_have_to_capture_the_other() -> None:
    # Seat 1 gets there with 6 and 1. With a 4 it sends seat 2 home, to need a 6 and a 5.
    by_one, sent_home = 1 / 36, 1 / 6
    by_two = sent_home * THREE_TRIES / 6 + (1 - by_one - sent_home) / 6
    assert danger_on(25, {1: [8, *DONE], 2: [2, *DONE]}) == pytest.approx(by_one + by_two)


def test_the_goal_lane_is_safe_and_a_captured_rival_is_no_threat() -> None:
    race = Race.new([0, 2], pieces={0: [-1, -1, 5, 38], 2: [-1, -1, 15, 16]}).roll(3)
    assert danger(race, Move(38, 41)) == 0
    race = Race.new([0, 2], pieces={0: [9, *DONE], 2: [30, *DONE]}).roll(1)
    assert danger(race, Move(9, 10, captures=2)) == 0


def test_danger_agrees_with_simulation() -> None:
    rng, trials, surplus, variance = Random(3), 300, 0.0, 0.0
    for race in choices(40, rng):
        move = race.moves[-1]
        said = danger(race, move)
        gap = Simulation(race, move).captures(trials, rng) / trials - said
        assert abs(gap) <= 4 * sqrt(said * (1 - said) / trials) + 0.01
        surplus, variance = surplus + gap, variance + said * (1 - said) / trials
    assert abs(surplus) <= 3 * sqrt(variance)


def squares_in_reach(seat: int, piece: int) -> set[int]:
    steps = [START] if piece == HOME else range(piece + 1, min(piece + 7, GOAL))
    return {square(seat, step) for step in steps}


def chasers(race: Race, seat: int, piece: int) -> int:
    return sum(
        START <= piece < GOAL and square(seat, piece) in squares_in_reach(rival, hunter)
        for rival in set(race.seats) - {seat}
        for hunter in set(race.pieces[rival])
    )


def is_true(race: Race, said: Hint) -> bool:
    """Each reason's meaning, written out without the coach's helpers."""
    assert race.turn is not None
    seat, (origin, target, captured), after = race.turn, said.move, race.play(said.move)
    rivals = {rival: theirs for rival, theirs in after.pieces.items() if rival != seat}
    safe = not chasers(after, seat, target)
    risky = [m for m in race.moves if m != said.move and chasers(race.play(m), seat, m.target)]
    ahead = [square(r, p) for r, theirs in rivals.items() for p in theirs if START <= p < GOAL]
    starts = [square(rival, START) for rival in rivals if HOME in race.pieces[rival]]
    running = [piece for piece in race.pieces[seat] if START <= piece < GOAL]
    return {
        "captures": captured is not None,
        "reaches_goal": origin < GOAL <= target,
        "escapes": safe and said.count == chasers(race, seat, origin) > 0,
        "safer": danger(race, said.move) < capture_chance(race, seat, origin),
        "enters": origin == HOME,
        "leaves_rival_start": origin in running and square(seat, origin) in starts,
        "threatens": said.count == len(squares_in_reach(seat, target).intersection(ahead)) > 0,
        "clears_start": origin == START and HOME in race.pieces[seat],
        "packs_goal": origin >= GOAL,
        "stays_safe": safe and bool(risky),
        "keeps_guard": any(
            m.origin in running and not chasers(race, seat, m.origin) for m in risky
        ),
        "advances_leader": origin == max(running, default=None),
        "finishes": seat in after.finished,
        "best_chance": True,
    }[said.reason]


def test_a_hint_is_the_move_of_hard_and_its_reason_is_true() -> None:
    reasons = []
    for race in choices(400, Random(4)):
        said = hint(race)
        assert said.move == choose(race, "hard", Random(0))
        assert is_true(race, said), (race, said)
        reasons.append(said.reason)
    assert len(set(reasons)) >= 11
    assert reasons.count("best_chance") < len(reasons) / 20


def test_a_hint_counts_the_rivals_that_a_piece_escapes() -> None:
    race = Race.new([0, 2], pieces={0: [-1, -1, 8, 30], 2: [-1, -1, 6, 7]}).roll(5)
    assert hint(race) == Hint(Move(30, 35), "escapes", 2)


def test_a_single_move_needs_no_other_reason() -> None:
    assert hint(Race.new([0, 2]).roll(6)) == Hint(Move(HOME, START), "only", 0)


def test_there_is_no_hint_before_the_roll() -> None:
    with pytest.raises(ValueError, match="a roll is due"):
        hint(Race.new([0, 2]))
