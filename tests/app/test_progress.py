"""Profiles, results and skill: who counts as whom, and which games count."""

import json
from random import Random

import pytest

from game.race.bots import choose
from game.seats import Player
from game.storage.history import Mark
from game.storage.identity import identity
from game.storage.skill import skill
from tests.helpers.fakes import MemoryStore, Tab
from tests.helpers.games import link
from tests.helpers.positions import last_move, race


def history(tab):
    return tab.app.session.keeper.past.load()


def results(tab):
    return {tab.app.host.t.name(it.player)[1:-1]: it[2:4] for it in history(tab).results}


def finish(tab, level="hard", *, before_a_choice=lambda: None, wait=9):
    """The people choose as a bot of that level would."""
    rng = Random(1)
    while not (state := tab.match.state).over:
        if tab.match.players[state.turn].bot:
            tab.wait(0.01)
        elif state.moves:
            before_a_choice()
            tab.tap("move", move="ABCD"[state.moves.index(choose(state, level, rng))])
        else:
            tab.tap("roll")
    if wait:
        tab.wait(wait)
    return tab


def start(store=None, **settings):
    tab = Tab(store=store, pace="0")
    tab.tap("home")
    tab.choose(**{"quick": True, "seat_2": "person"} | settings)
    tab.click("start")
    return tab


def won_at_home(match, store=None, **settings):
    tab = Tab(store=store, typed=settings)
    tab.app.run(tab.app.session.begin, match.setup)
    tab.app.session.ports.chance.faces = [1]
    tab.tap("roll")
    tab.wait(9)
    return tab


@pytest.mark.parametrize(
    "names", [("Sol", "Sun", "Sonne", "", " sol"), ("ana", "Ana ", "ANA"), ("José", "Jose\u0301")]
)
def test_one_person_under_each_spelling(names):
    assert len({identity(Player(0, name)) for name in names}) == 1


def test_people_who_only_look_alike_stay_apart():
    players = Player(0, "Ana"), Player(0, "Ána"), Player(0, ""), Player(1, ""), Player(0, "Tito")
    assert len({*map(identity, (*players, Player(0, "Tito", "normal")))}) == 6


def test_the_default_name_is_one_player_in_every_language():
    store = MemoryStore()
    for lang in "es", "de", "en":
        tab = finish(start(store, lang=lang))
    assert {name: played for name, (played, _) in results(tab).items()} == {"Sun": 3, "Orchid": 3}


@pytest.mark.parametrize(
    ("first", "second", "told_apart"),
    [("Ana", "ana", ["Ana", "ana 2"]), ("", "Sol", ["Sun 2", "Sol"])],
)
def test_two_seats_with_one_name_are_told_apart_at_the_set_up(first, second, told_apart):
    tab = Tab(typed={"seat_2": "person", "name_0": first, "name_2": second})
    tab.wait(0)
    assert [*tab.page.company["twins"].values()] == ["2"]
    tab.click("start")
    assert [player.name for player in tab.match.setup.players] == told_apart


def test_each_bot_shows_its_character_results_come_first_and_the_next_one_is_suggested():
    store = MemoryStore()
    for kinds, suggested in ("p-e-", "casual"), ("p-c-", "normal"), ("p-h-", None):
        tab = won_at_home(last_move(kinds), store, seat_2="easy")
        tab.click("home")
        tab.wait(0)
        assert (tab.page.company["challenge"] or {}).get("level") == suggested
    assert results(tab) == {"Sun": (3, 3), "Pipo": (1, 0), "Lola": (1, 0), "Priscilla": (1, 0)}
    tab.click("history")
    sheet = tab.text("dialog")
    assert sheet.index("#head-easy") < sheet.index("</table>") < sheet.index("watch-past")
    tab.click("profile")
    assert all(it in tab.text("dialog") for it in ("Has beaten Lola", "Has not beaten Tito"))


def test_a_shared_game_is_listed_once_however_often_it_is_finished_and_counts_for_nobody():
    store, shared = MemoryStore(), race(start={0: [30, 41, 42, 43], 2: [30, 41, 42, 43]})
    for face in 1, 2:
        tab = finish(Tab(link(shared), store=store, rolls=[face], pace="0"))
    assert ([it.kind for it in history(tab).games], history(tab)[1:]) == (["visiting"], ((), ()))


def test_another_ending_of_a_game_takes_the_place_of_the_first():
    tab = start()
    unfinished, ends = tab.store["save:race"], []
    for level in "hard", "easy", "casual":
        tab.store["save:race"] = unfinished
        tab = finish(Tab(store=tab.store, game="race", pace="0"), level)
        ends.append(tab.match.text())
        winner = tab.match.players[tab.match.state.finished[0]].name
        assert (len(history(tab).games), results(tab)[winner]) == (1, (1, 1))
        assert sorted(results(tab).values()) == [(1, 0), (1, 1)]
    assert len(set(ends)) > 1
    assert all(len(it.marks) <= 1 for it in history(tab).profiles)


def test_a_face_is_kept_with_its_profile_follows_its_name_and_never_enters_a_record():
    tab = start(name_0="Ana", face_0="cap")
    assert ("#wear-cap" in tab.html, "cap" in tab.app.record().replace("capture", "")) == (
        True,
        False,
    )
    tab.click("home")
    tab.choose(name_0="Leo", face_0="plain")
    tab.choose(name_2="ANA")
    tab.wait(0)
    assert tab.page.form["face_2"] == "cap"
    assert {"name": "Ana", "face": "cap", "seat": 2} in tab.page.company["people"]
    tab.click("history", "profile")
    tab.tap("wear", face="bow")
    assert tab.page.form["face_2"] == "bow"
    tab.click("forget", "confirm")
    assert [it.player.name for it in history(tab).profiles] == [""]


@pytest.mark.parametrize(("level", "figures"), [("hard", {100}), ("easy", range(90))])
def test_skill_and_records_are_worked_out_after_the_last_tap_or_on_the_next_visit(level, figures):
    tab = finish(start(quick=False), level, wait=0)
    assert not history(tab).games[0].studied
    later = Tab(store=MemoryStore(tab.store))
    for each in tab, later:
        each.wait(1)
        assert all(skill(it.marks).figure in figures for it in history(each).profiles)
        winner = next(it for it in history(each).results if it.won)
        assert winner.records.keys() == {"most_captures", "fewest_rolls"}


@pytest.mark.parametrize("tool", ["hint", "undo"])
def test_a_game_with_help_is_marked_even_across_a_reload_and_gives_no_skill(tool):
    tab = start(quick=False)
    while not tab.table.referee.notes.helped:
        tab.tap(tool)
        tab.tap("move", move="A") if tab.match.state.moves else tab.tap("roll")
    tab = finish(tab.reload())
    assert [it.marks for it in history(tab).profiles] == [(), ()]
    tab.click("home", "history")
    assert "With hints or undo" in tab.text("dialog")


@pytest.mark.parametrize(
    ("lost", "trend"), [([9, 9], None), ([60, 60, 20, 20], "up"), ([20, 20, 22, 22], "steady")]
)
def test_skill_falls_with_what_each_choice_lost(lost, trend):
    found = skill([Mark("", "", 10, 20 * each) for each in lost])
    assert (found.figure, found.trend) == (100 - sum(lost) // len(lost), trend)


@pytest.mark.parametrize(
    "way",
    [
        ["watch-past", "leave"],
        ["watch-past", "back in the browser"],
        ["watch-past", "moments", "leave"],
        ["clear-history", "close"],
        ["profile", "close"],
        ["profile", "forget", "close", "close"],
    ],
    ids=" ".join,
)
def test_every_way_from_the_history_leads_back_to_it(way):
    tab = finish(start(quick=False), "easy")
    before = history(tab)
    tab.click("home", "history")
    for action in way:
        tab.go(-1) if " " in action else tab.click(action)
        tab.wait(1)
    assert ("watch-past" in tab.text("dialog"), history(tab)) == (True, before)
    tab.click("close")
    assert not tab.page.dialog_is_open
    assert not tab.reload().page.dialog_is_open


def test_version_1_loses_no_game_or_result_as_its_players_become_profiles():
    def player(name, bot=None, seat=0):
        return {"seat": seat, "name": name, "bot": bot}

    rows = [
        (player("Sol"), 3, 1),
        (player("Sonne"), 2, 2),
        (player("ana"), 4, 1),
        (player("Ana", seat=1), 1, 1),
        (player("Río", "easy", 1), 5, 0),
        (player("River", "easy", 1), 1, 1),
        (player("Río", "hard", 1), 4, 4),
    ]
    game = {"game": "race", "day": "2026-01-01", "link": "#g=damaged"}
    game |= {"winners": [player("ana")], "others": [player("Río", "easy", 1)]}
    counted = [{"game": "race", "player": p, "played": n, "won": won} for p, n, won in rows]
    stored = {"format": "gorila/history", "version": 1, "games": [game, game], "results": counted}
    tab = Tab(store=MemoryStore(history=json.dumps(stored)))
    tab.wait(1)
    for each in tab, tab.reload():
        assert results(each) == {"Sun": (5, 3), "ana": (5, 2), "Pipo": (6, 1), "Priscilla": (4, 4)}
        assert [it.link for it in history(each).games] == ["#g=damaged"] * 2
        assert [it.player.name for it in history(each).profiles] == ["", "ana"]
        assert history(each).result_of("race", Player(3, "ANA")).beaten == ("easy",)


def test_the_backup_holds_profiles_marks_records_and_puzzles_and_merges_them_once():
    phone = finish(start(quick=False, name_0="Ana", face_0="bow"))
    tablet = finish(start(quick=False, name_0="ana"), "easy")
    phone.tap("puzzle")
    phone.tap("move", move="A")
    phone.click("leave", "history", "backup")
    tablet.device.chosen_file = phone.device.downloads[0][1].encode()
    for _ in range(2):
        tablet.tap("restore")
        ana = history(tablet).profile_of(Player(0, "Ana"))
        assert (ana.player.face, len(ana.marks), results(tablet)["ana"][0]) == ("bow", 2, 2)
        assert tablet.store["puzzles"] == phone.store["puzzles"]
