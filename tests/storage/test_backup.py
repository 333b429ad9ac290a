"""One file holds everything, and restoring it loses nothing and doubles nothing."""

import random
import zlib
from functools import cache
from pathlib import Path

import pytest

from game.records.links import unbase64
from game.records.reading import contents
from game.storage import backup
from game.storage.saves import Save
from tests.helpers import positions
from tests.helpers.fakes import Kept, MemoryStore
from tests.helpers.games import base64url, played, refused, stored_by_version

SAMPLES = Path(__file__).parent / "samples"


class Device(Kept):
    def __init__(self, stored=()):
        super().__init__(MemoryStore(stored))

    def finish(
        self, numbers, day=lambda number: f"2031-{1 + number // 28:02}-{1 + number % 28:02}"
    ):
        for number in numbers:
            self.remember(game(number), day(number))
        return self

    def file(self, **settings):
        return backup.write(self.past, self.saves, settings)

    def restore(self, file):
        return backup.restore(backup.read(contents(file)), self.past, self.saves)

    def results(self):
        return {r.player.name: (r.played, r.won) for r in self.past.load().results}


@cache
def game(number):
    """Ana wins the even ones, and Leo the odd."""
    names = ("Leo", "", "Ana", "") if number % 2 else ("Ana", "", "Leo", "")
    start = {0: [39, 41, 42, 43], 2: [-1, -1, number % 8, 20 + number // 8]}
    return played(positions.race(start=start, roll=1, names=names))


def test_all_that_version_1_stored_comes_back_on_a_new_device():
    stored = {key: text for key, text in stored_by_version(1).items() if "setting" not in key}
    file = Device(stored).file(lang="de", sound=False)
    for source in file, (SAMPLES / "backup-1.json").read_bytes(), file.encode("utf-16"):
        (new := Device()).restore(source)
        assert Device(new.store).file(lang="de", sound=False) == file
        assert backup.read(contents(source)).settings == {"lang": "de", "sound": False}


def test_a_version_2_file_brings_back_all_that_version_2_stored():
    (new := Device()).restore((SAMPLES / "backup-2.json").read_bytes())
    assert new.file() == Device(stored_by_version(2)).file()


def test_two_devices_games_add_up_and_shared_ones_count_once():
    phone, tablet = Device().finish([0, 1, 2, 4]), Device().finish([0, 1, 3])
    assert phone.restore(tablet.file()).new_games == 1
    assert phone.results() == {"Ana": (5, 3), "Leo": (5, 2)}
    assert [played.day[-1] for played in phone.past.load().games] == [*"54321"]


@pytest.mark.parametrize(("earlier", "later"), [(3, 8), (10, 45), (20, 40), (35, 70)])
@pytest.mark.parametrize("one_day", [False, True])
def test_an_earlier_copy_of_the_same_history_adds_nothing_either_way(earlier, later, one_day):
    day = {"day": lambda _: "2031-01-01"} if one_day else {}
    old, new = (Device().finish(range(count), **day) for count in (earlier, later))
    wanted, old_file = new.results(), old.file()
    old.restore(new.file())
    new.restore(old_file)
    assert old.results() == new.results() == wanted


@pytest.mark.parametrize("seed", range(12))
def test_no_count_falls_or_passes_the_truth_and_a_second_time_changes_nothing(seed):
    rng = random.Random(seed)
    ours, theirs = (sorted(rng.sample(range(70), rng.randrange(1, 45))) for _ in range(2))
    device, file = Device().finish(ours), Device().finish(theirs).file()
    device.restore(file)
    assert max(len(ours), len(theirs)) <= device.results()["Ana"][0] <= len({*ours, *theirs})
    once = dict(device.store)
    assert device.restore(file).new_games == 0
    assert device.store == once


def test_a_game_packed_by_another_zlib_is_the_same_game():
    device = Device().finish([0])
    [played] = device.past.load().games
    repacked = zlib.compress(zlib.decompress(unbase64(played.link[3:].encode())), level=0)
    assert (
        device.restore(device.file().replace(played.link[3:], base64url(repacked))).new_games == 0
    )


@pytest.mark.parametrize(
    ("here", "in_file", "kept", "left_out"),
    [
        ("short", "long", "long", 0),
        ("long", "short", "long", 0),
        ("short", "other", "short", 1),
        ("over", "other", "other", 0),
        ("short", "over", "short", 0),
    ],
)
def test_a_game_in_progress_is_replaced_only_by_more_of_itself(here, in_file, kept, left_out):
    short = positions.choice()
    long = played(positions.copy(short), events=9)
    games = {"short": short, "long": long, "other": positions.race(roll=2), "over": game(0)}
    device, other = Device(), Device()
    device.saves.put(Save(games[here], {}))
    other.saves.put(Save(games[in_file], {}))
    assert len(device.restore(other.file()).left_out) == left_out
    assert Device(device.store).saves.load("race").match.text() == games[kept].text()


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ('"version":2', '"version":3', "newer_version"),
        ('"played":1', '"played":"1"', "not_number"),
        ('"face":"plain"', '"face":"crown"', "unknown_value"),
        ('"marks":[]', '"marks":[["2031-01-01","a",1,-5]]', "unknown_value"),
        ('"marks":[]', '"marks":[7]', "unknown_value"),
        ('"beaten":[]', '"beaten":[[]]', "not_text"),
        ('"records":{}', '"records":{"most_points":1e9}', "not_number"),
        ('"solved":{}', '"solved":{"1":1}', "not_flag"),
        ('"race":{', '"trail":{', "unknown_format"),
        ('"aside":{}}', '"aside":{', "cut_off"),
    ],
)
def test_a_damaged_file_is_refused_by_name_and_changes_nothing(old, new, why):
    (source := Device().finish([0])).saves.put(Save(positions.race(), {}))
    device = Device()
    with refused(why):
        device.restore(source.file().replace(old, new, 1))
    assert device.store == {}
