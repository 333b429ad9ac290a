"""Tests the channel between devices: long messages, silence, bad frames and floods."""

from random import Random

import pytest

from game.devices.sync.channel import BURST, LAST, MOST_WAITING, PIECE, RATE, Channel
from simulation.network import Conditions, Network
from simulation.time import Time
from simulation.two_devices import guests_share
from tests.helpers.room import STORMY


def linked(conditions=STORMY, seed=0, longest=10**6):
    time, heard = Time(), []
    ends = Network(time, Random(seed), conditions).pair(*[lambda job: job()] * 2)
    one, other = (Channel(end, time.clock(), longest, heard.append, lambda: None) for end in ends)
    return time, one, other, heard


@pytest.mark.parametrize("seed", range(5))
def test_messages_of_any_length_arrive_in_order_through_loss_and_cuts(seed):
    (time, one, other, heard), rng = linked(seed=seed), Random(seed)
    sent = [[number, "ñ\n" * rng.choice([1, 9, PIECE])] for number in range(150)]
    for message in sent:
        one.send(message)
        one.peer.cut = rng.random() < 0.2
        time.wait(rng.choice([0, 0, 0.1, 5]))
    one.peer.cut = False
    time.wait(60)
    assert (heard, one.health, other.health) == (sent, "good", "good")


def test_silence_is_noticed_within_five_seconds_and_only_then():
    time, one, other, _ = linked(Conditions(0.05))
    time.wait(600, until=lambda: "silent" in (one.health, other.health))
    one.peer.cut = True
    assert time.now == 600
    time.wait(5)
    assert (one.health, other.health) == ("silent", "silent")


@pytest.mark.parametrize(
    "frame", [b".[]", "", "[]", "![]", LAST + "{", LAST + "[" * 99, LAST + "1".ljust(PIECE + 1)]
)
def test_a_malformed_frame_closes_the_channel(frame):
    time, one, other, heard = linked(Conditions())
    one.peer.send(frame)
    time.wait(1)
    assert (other.health, one.health, heard) == ("garbled", "ended", [])


def test_a_message_that_is_too_long_closes_the_channel():
    time, one, other, heard = linked(Conditions(), longest=50)
    one.send("x" * 60)
    time.wait(1)
    assert (other.health, heard) == ("garbled", [])


def test_a_burst_is_read_at_a_limited_rate_and_none_of_it_is_lost():
    time, one, _, heard = linked(Conditions(0.0001))
    for number in range(2000):
        one.send(number)
    time.wait(2)
    assert BURST / 2 < len(heard) <= BURST + 2 * RATE
    time.wait(20)
    assert heard == [*range(2000)]


def test_a_flood_closes_the_channel():
    time, one, other, heard = linked(Conditions())
    for number in range(BURST + MOST_WAITING + 1):
        one.send(number)
    time.wait(1)
    assert (other.health, len(heard)) == ("garbled", BURST)


def test_on_a_bad_network_a_guest_ends_with_the_host_s_game_and_wins_about_half():
    shares = [guests_share("hard", STORMY._replace(loss=0.02), seed) for seed in range(40)]
    assert 12 <= sum(shares) <= 28
