import pytest

from game.race.record import Play, Roll
from game.records.reading import read
from game.storage import solved
from game.storage.saves import Save
from tests.helpers import positions
from tests.helpers.fakes import Kept, MemoryStore, Tab
from tests.helpers.games import played, stored_by_version

VERSION_1 = stored_by_version(1)
RACE = VERSION_1["save:race"]


def won_by(name):
    match = positions.last_move(names=(name, "", "Loser", ""))
    return played(match)


def test_a_version_1_race_opens_with_its_undone_rolls():
    tab = Tab(store=MemoryStore(VERSION_1), rolls=[1], game="race")
    assert tab.match.summary()["moves"] == [[12, 15, None], [5, 8, None]]
    tab.tap("move", move="A")
    tab.wait(9)
    assert tab.match.events[2] == Roll(4)


def test_a_version_1_trail_game_opens_with_its_turn_and_handicap():
    tab = Tab(store=MemoryStore(VERSION_1), game="trail")
    assert tab.match.summary()["hands"] == {"0": ["LR", "U"], "2": []}
    assert tab.table.referee.notes == (True, 2, {0: 2, 2: 0})


def test_a_version_1_history_opens_with_its_games():
    games, results, _ = Kept(MemoryStore(VERSION_1)).past.load()
    assert read(games[0].link).summary()["places"] == {"0": 1, "2": 2}
    assert [(r.player.name, r.played, r.won) for r in results] == [
        ("", 1, 1),
        ("Tito", 1, 0),
    ]


def test_version_2_opens_with_its_profiles_marks_puzzles_and_help():
    tab = Tab(store=MemoryStore(stored_by_version(2)), game="race")
    games, results, profiles = tab.app.session.keeper.past.load()
    assert [it.kind for it in games] == ["visiting", "helped", *["own"] * 5]
    assert [(it.player.name, it.player.face, len(it.marks)) for it in profiles] == [
        ("Ana", "bow", 5)
    ]
    assert (results[0].played, results[0].beaten) == (6, ("easy",))
    assert solved.load(tab.app.session.keeper.documents).keys() == {"1", "2031-04-09"}
    assert (tab.table.referee.notes.helped, tab.app.session.keeper.origin.kind) == (True, "own")


def test_a_save_can_be_opened_as_a_file():
    assert read(RACE).events == [Roll(3)]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (RACE[:-9], "cut_off"),
        ("null", "not_object"),
        (RACE.replace('"version":1', '"version":2', 1), "newer_version"),
        (RACE.replace('["roll",3]', '["roll",7]'), "no_such_face"),
        (RACE.replace('"2":[4]', '"2":[0]'), "no_such_face"),
        (VERSION_1["save:trail"], "unknown_format"),
    ],
)
def test_a_save_that_cannot_be_read_is_kept_aside(text, why):
    store = MemoryStore({"save:race": text})
    tab = Kept(store)
    assert tab.saves.load("race") is None
    tab.saves.put(Save(positions.race(), {}))
    [key] = tab.documents.kept_aside()
    assert (store[key], tab.damage) == (text, [(key, why)])


def test_with_no_room_to_set_it_aside_it_is_still_not_overwritten():
    store = MemoryStore({"save:race": "{"})
    store.full, tab = True, Kept(store)
    tab.saves.load("race")
    store.full = False
    tab.saves.put(Save(positions.race(), {}))
    assert (store, tab.documents.kept_aside(), tab.unsaved) == (
        {"save:race": "{"},
        ["save:race"],
        [1],
    )


def test_what_cannot_be_stored_lives_on_in_memory():
    store = MemoryStore()
    store.full, tab = True, Kept(store)
    tab.remember(won_by("Sol"))
    assert len(tab.past.load().games) == 1


def test_a_tab_notices_another_tabs_move():
    store = MemoryStore(VERSION_1)
    first, second = Kept(store), Kept(store)
    first.saves.load("race")
    save = second.saves.load("race")
    save.match.add(Play(5))
    second.saves.put(save)
    assert (first.saves.changed_elsewhere("race"), second.saves.changed_elsewhere("race")) == (
        True,
        False,
    )
    assert first.saves.load("race").match.events[-1] == Play(5)


def test_the_history_keeps_to_its_limits_and_results_outlive_their_games():
    tab = Kept(MemoryStore())
    for number in range(70):
        tab.remember(won_by(f"Winner {number}"))
    games, results, profiles = Kept(tab.store).past.load()
    assert (len(games), len(results), len(profiles)) == (30, 60, 60)
    assert [(r.player.name, r.played, r.won) for r in results[:2]] == [
        ("Winner 69", 1, 1),
        ("Loser", 70, 0),
    ]


def test_a_store_that_fails_is_reported_once_each_time_and_catches_up_when_it_recovers():
    tab = Kept(store := MemoryStore())
    for failures in 1, 2:
        store.full = True
        tab.saves.put(Save(positions.race(), {}))
        tab.remember(won_by("Ana"))
        tab.saves.put(Save(positions.race(roll=1), {}))
        store.full = False
        tab.saves.put(Save(positions.race(roll=2), {}))
        assert len(tab.unsaved) == len(Kept(store).past.load().games) == failures
