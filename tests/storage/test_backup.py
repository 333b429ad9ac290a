"""Tests that a backup holds everything, and that restoring it loses and doubles nothing."""

import json
import re
import zlib
from pathlib import Path
from random import Random

import pytest

from game.records.links import unbase64
from game.storage.backup import reading, writing
from tests.helpers.fakes import MemoryStore, Tab
from tests.helpers.family import (
    OldHistory,
    backup,
    face_of,
    finish,
    finished,
    leave_unfinished,
    preview,
    profile,
    rename,
    restore,
    results,
    resume,
    shelf,
    sit_down,
    start,
    totals,
    win,
)
from tests.helpers.games import base64url, stored_by_version
from tests.helpers.positions import choice

SAMPLES = Path(__file__).parent / "samples"


def migrated(old):
    return Tab(store=MemoryStore({"history": old.text()}))


def stored(tab):
    return dict(tab.store), dict(tab.store.rows)


def everything(tab):
    return totals(tab), finished(tab), [*map(json.loads, shelf(tab))], tab.store.get("puzzles")


# Every version


@pytest.mark.parametrize("version", [1, 2])
def test_an_old_file_brings_all_that_its_version_stored(version):
    new = restore(Tab(), (SAMPLES / f"backup-{version}.json").read_bytes())
    same = Tab(store=MemoryStore(stored_by_version(version)))
    for tab in new, same:
        tab.choose(lang="en")
    assert totals(new) == totals(same) != {}
    assert (finished(new), sorted(shelf(new))) == (finished(same), sorted(shelf(same)))
    assert new.storage.documents.kept_aside() == same.storage.documents.kept_aside()
    before = everything(same)
    assert everything(restore(same, (SAMPLES / f"backup-{version}.json").read_bytes())) == before


def test_a_version_3_file_opens_whole():
    tab = restore(Tab(), (SAMPLES / "backup-3.json").read_bytes())
    assert totals(tab) == {"Ana": (37, 36), "Leo": (36, 1), "Eva": (1, 1)}
    assert (finished(tab), len(shelf(tab)), face_of(tab, "Ana")) == (33, 3, "bow")


@pytest.mark.parametrize(
    "saved_as",
    [
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-8-sig"),
        lambda text: f"```json\r\n{text}\r\n```\r\n",
        lambda text: json.dumps(json.loads(text), indent=2, sort_keys=True, ensure_ascii=False),
    ],
    ids=["UTF-16", "with a mark", "from a chat", "reformatted"],
)
def test_a_file_restores_the_same_in_any_encoding_or_layout(saved_as):
    leave_unfinished(phone := win(Tab(), "Iñigo 🦍"))
    assert everything(restore(Tab(), saved_as(backup(phone)))) == everything(phone)


def test_a_file_in_latin_1_is_refused_so_that_no_name_is_garbled():
    text = json.dumps(json.loads(backup(win(Tab(), "Iñigo"))), ensure_ascii=False)
    assert "not UTF-8" in preview(Tab(), text.encode("latin-1"))


def test_the_file_has_records_skill_and_puzzles():
    phone = finish(start(quick=False, name_0="Ana"), "easy")
    phone.tap("puzzle")
    phone.tap("move", move="A")
    tablet = restore(Tab(), backup(phone))
    assert "data-skill" in profile(phone, "Ana").text("dialog")
    assert profile(tablet, "Ana").text("dialog") == phone.text("dialog")
    assert "Puzzles answered: 1." in tablet.text("dialog")


# A union


@pytest.mark.parametrize(("here", "there"), [(60, 10), (8, 40)])
def test_two_devices_games_add_up_in_every_mix_of_versions(here, there):
    new, old = win(Tab(), times=there), OldHistory("b").win(times=there, day="2030-01-01")
    for file, is_old in (backup(new), False), (old.backup(), True):
        tab = restore(win(Tab(), times=here), file)
        assert totals(tab)["Ana"] == (here + there,) * 2
        asks = is_old and here > 30
        tab = restore(migrated(OldHistory().win(times=here)), file, "other" if asks else None)
        assert totals(tab)["Ana"] == (here + there,) * 2


def test_new_people_are_added_however_many_there_are():
    tab = Tab()
    for number in range(30):
        win(tab, f"A{number}", f"B{number}")
    assert len(totals(restore(tab, backup(win(Tab()))))) == 62


@pytest.mark.parametrize("seed", range(8))
def test_devices_that_trade_files_in_any_order_agree_and_no_figure_ever_falls(seed):
    rng, tabs, wins = Random(seed), [Tab(), Tab(), Tab()], 0
    for _ in range(14):
        tab, other = rng.sample(tabs, 2)
        before = totals(tab)
        if rng.random() < 0.5:
            win(tab, *rng.sample(["Ana", "Leo", "Eva"], 2))
            wins += 1
        else:
            restore(tab, backup(other))
        assert all(totals(tab)[name] >= figures for name, figures in before.items())
    files = [backup(tab) for tab in tabs]
    for tab in tabs:
        for file in rng.sample(files, 3):
            restore(tab, file)
        assert (totals(tab), finished(tab)) == (totals(tabs[0]), wins)
        assert sum(played for played, _ in totals(tab).values()) == 2 * wins


def test_restoring_a_file_a_second_time_changes_nothing():
    leave_unfinished(phone := win(Tab(), times=2))
    tablet = restore(win(Tab(), "ana", "Eva"), file := backup(phone))
    once = stored(tablet)
    assert "no new games" in preview(tablet, file)
    tablet.click("confirm")
    assert stored(tablet) == once


def test_a_game_packed_by_another_zlib_is_the_same_game():
    tab = win(Tab())
    packed = results(tab)[0].outcome.link[3:]
    repacked = zlib.compress(zlib.decompress(unbase64(packed.encode())), level=0)
    restore(tab, backup(tab).replace(packed, base64url(repacked)))
    assert len(results(tab)[0].endings) == 1


# Old histories, which may be copies of one


@pytest.mark.parametrize(("earlier", "later"), [(3, 8), (10, 35), (20, 40), (35, 60), (40, 40)])
def test_copies_that_share_a_listed_game_count_once_without_a_question(earlier, later):
    old, new = (OldHistory().win(times=count) for count in (earlier, later))
    for here, file in (old, new), (new, old):
        assert totals(restore(migrated(here), file.backup()))["Ana"] == (later, later)


@pytest.mark.parametrize(("earlier", "later"), [(10, 45), (35, 70)])
@pytest.mark.parametrize("source", ["same", "other"])
def test_where_the_files_cannot_tell_the_player_is_asked(earlier, later, source):
    old, new = (OldHistory().win(times=count) for count in (earlier, later))
    wanted = later if source == "same" else earlier + later
    for here, there in (old, new), (new, old):
        for file in there.backup(), backup(migrated(there)):
            tab = restore(migrated(here), file, source)
            assert totals(tab)["Ana"] == totals(restore(tab, file))["Ana"] == (wanted, wanted)


@pytest.mark.parametrize("day", ["2031-01-01", "2031-02-02"])
def test_copies_that_have_each_played_on_add_their_own_games(day):
    here, there = OldHistory().win(times=40), OldHistory().win(times=40)
    here.device, there.device = "x", "y"
    tab = restore(migrated(here.win(times=10, day=day)), there.win(times=20, day=day).backup())
    assert totals(tab)["Ana"] == (70, 70)


@pytest.mark.parametrize(("which", "games"), [("80 games", 180), ("other", 220)])
def test_with_two_old_histories_here_the_player_says_which(which, games):
    other = OldHistory("b").win(times=40, day="2031-02-01")
    tab = restore(migrated(OldHistory().win(times=100)), other.backup(), "other")
    shown = preview(tab, file := other.win(times=40, day="2031-03-01").backup())
    is_first = shown.index("40 games, up to 2031-02-01") < shown.index("100 games, up to")
    source = "other" if which == "other" else "same" if is_first else "same-2"
    assert totals(restore(tab, file, source))["Ana"] == (games, games)


def test_an_answer_that_would_lower_a_figure_is_not_offered():
    other = OldHistory("b").win(times=10, day="2030-01-01")
    tab = restore(migrated(OldHistory().win(times=60)), other.backup(), "other")
    other.counts["Ana"].update(played=5, won=5)
    assert totals(restore(tab, other.backup()))["Ana"] == (75, 75)


@pytest.mark.parametrize("is_old_file", [False, True])
def test_two_devices_unnamed_seats_are_different_people(is_old_file):
    theirs = OldHistory("b").win("Sol", "Bea", times=4)
    here = rename(migrated(OldHistory().win("Sol", "Eva", times=7)), "Sun", "Ana")
    file = theirs.backup() if is_old_file else backup(rename(migrated(theirs), "Sun", "Leo"))
    people = totals(restore(here, file))
    assert (people["Ana"], people["Sun" if is_old_file else "Leo"]) == ((7, 7), (4, 4))


@pytest.mark.parametrize(("later", "source"), [(50, None), (80, "same")])
def test_the_unnamed_seat_of_two_copies_of_one_history_is_one_person(later, source):
    tab = rename(migrated(OldHistory().win("Sol", times=40)), "Sun", "Ana")
    restore(tab, OldHistory().win("Sol", times=later).backup(), source)
    assert totals(tab) == {"Ana": (later, later), "Leo": (later, 0)}


def test_a_restore_waits_until_it_is_told_whether_two_histories_are_one():
    tab = migrated(OldHistory().win(times=45))
    before = stored(tab)
    preview(tab, OldHistory("b").win(times=45).backup())
    tab.click("confirm")
    assert ("Choose one" in tab.text("dialog"), stored(tab)) == (True, before)


def test_there_is_no_question_if_the_answer_changes_nothing():
    tab = migrated(OldHistory().win(times=45))
    assert totals(restore(tab, OldHistory("b").win("Eva", "Bea", 45).backup()))["Eva"] == (45, 45)


# The preview


def test_the_preview_says_who_and_what_and_changes_nothing():
    phone = win(win(Tab(), "Ana", "Leo"), "Ana", "Iris")
    tablet = win(restore(Tab(), backup(phone)), "Eva", "Ana")
    profile(tablet, "Leo").click("forget", "confirm")
    leave_unfinished(win(phone, "EVA", "Bea", times=2))
    before = stored(tablet)
    shown = preview(tablet, backup(phone))
    counts, returning, same, new = re.split("Erased here|Here already|New here", shown)
    assert all(it in counts for it in ("2 finished games", "1 unfinished game", "2 people"))
    assert ("Leo" in returning, "EVA" in same, "Eva" in same, "Bea" in new) == (True,) * 4
    tablet.click("close")
    assert stored(tablet) == before
    assert totals(restore(tablet, backup(phone)))["Leo"] == (1, 0)


def test_someone_who_was_erased_is_not_in_the_file_and_a_file_erases_nobody():
    phone = win(Tab())
    tablet = restore(Tab(), backup(phone))
    profile(phone, "Leo").click("forget", "confirm")
    assert [it["name"] for it in json.loads(backup(phone))["people"]] == ["Ana"]
    assert totals(restore(tablet, backup(phone)))["Leo"] == (1, 0)


def test_finishing_their_game_elsewhere_does_not_bring_back_someone_who_was_erased():
    leave_unfinished(phone := win(Tab(), times=5))
    profile(phone, "Ana").click("forget", "confirm")
    tablet = finish(resume(restore(Tab(pace="0"), backup(phone)), 0))
    assert list(totals(tablet)) == ["Leo"]


def test_a_rename_elsewhere_never_makes_one_person_of_two_here():
    phone = win(Tab(), "Ana", "Eva")
    tablet = rename(restore(Tab(), backup(phone)), "Ana", "Leo")
    before = totals(win(phone, "Leo", "Ana"))
    assert totals(restore(phone, backup(tablet))) == before


def test_a_join_elsewhere_is_announced_and_made_here_too():
    phone = win(win(Tab(), "Ana", "Eva"), "Anita", "Eva")
    tablet = rename(restore(Tab(), backup(phone)), "Anita", "Ana")
    tablet.click("confirm")
    assert "Anita" in preview(phone, backup(tablet)).partition("Here already")[2]
    phone.click("confirm")
    assert totals(phone) == totals(tablet) == {"Ana": (2, 2), "Eva": (2, 0)}


@pytest.mark.parametrize("source", ["this device", "another", "an old version"])
def test_a_face_and_a_language_that_were_chosen_here_stay(source):
    tab = win(Tab(typed={"lang": "es"}))
    file = backup(tab)
    profile(tab, "Ana").tap("wear", face="cap")
    tab.choose(lang="en", name_0="Ana")
    if source == "another":
        other = Tab(typed={"lang": "de", "name_0": "Bea"})
        other.store.time += 10**6
        profile(win(other, "ANA"), "ANA").tap("wear", face="bow")
        file = backup(other)
    elif source == "an old version":
        (old := OldHistory().win()).faces["Ana"] = "bow"
        file = old.backup(lang="de", name_0="Bea")
    form = dict(tab.page.form)
    tab = restore(tab, file).reload()
    assert (face_of(tab, "Ana"), "Ana" in totals(tab), tab.page.form) == ("cap", True, form)


def test_someone_with_no_face_yet_gets_the_one_in_the_file():
    (old := OldHistory().win()).faces["Ana"] = "bow"
    assert face_of(restore(win(Tab()), old.backup()), "Ana") == "bow"


def test_a_later_rename_of_the_very_same_person_is_announced_and_stands():
    phone = win(Tab())
    tablet = restore(Tab(), backup(phone))
    phone.store.time += 10**6
    file = backup(rename(phone, "Ana", "Anita"))
    assert "Name or face changes" in preview(tablet, file)
    assert totals(restore(tablet, file)) == {"Anita": (1, 1), "Leo": (1, 0)}


@pytest.mark.parametrize(
    ("is_new", "toggles", "lang"),
    [(True, False, "de"), (True, True, "en"), (False, False, "en"), (False, True, "de")],
)
def test_settings_are_taken_on_a_new_device_or_when_asked_for(is_new, toggles, lang):
    tab = Tab() if is_new else win(Tab())
    preview(tab, backup(Tab(typed={"lang": "de"})))
    tab.click(*["take-settings"] * toggles, "confirm")
    assert tab.reload().page.form["lang"] == lang


# Unfinished games


def test_a_game_that_has_ended_since_the_file_was_saved_stays_finished():
    tab = start(name_0="Ana", name_2="Leo")
    tab.click("roll")
    file = backup(tab)
    before = everything(finish(resume(tab, 0))), results(tab)
    assert "unfinished" not in preview(tab, file)
    tab.click("confirm")
    assert (everything(tab.reload()), results(tab)) == before


def test_a_game_that_has_ended_in_the_file_leaves_the_shelf():
    phone = start()
    phone.click("roll")
    tablet = restore(Tab(), backup(phone))
    assert "has ended in the file" in preview(tablet, backup(finish(resume(phone, 0))))
    tablet.click("confirm")
    assert (shelf(tablet.reload()), finished(tablet)) == ([], 1)


def test_an_unfinished_game_is_replaced_only_by_a_copy_with_all_of_its_moves():
    phone = start(quick=False)
    phone.click("roll")
    early = backup(phone)
    tablet = restore(Tab(), early)
    resume(phone, 0).app.ports.chance.faces = [1, 1]
    phone.tap("roll")
    restore(restore(tablet, backup(phone)), early)
    assert shelf(tablet) == shelf(phone)
    for tab, face in (phone, 2), (tablet, 3):
        resume(tab, 0).app.ports.chance.faces = [face]
        tab.tap("roll")
    both = sorted([*shelf(phone), *shelf(tablet)])
    for _ in range(2):
        assert sorted(shelf(restore(tablet, backup(phone)))) == both


@pytest.mark.parametrize("where", ["here", "elsewhere"])
def test_when_one_of_two_forks_is_finished_the_other_stays_with_its_moves(where):
    phone = sit_down(Tab(pace="0"), choice())
    tablet = restore(Tab(pace="0"), backup(phone))
    for tab, move in (phone, "A"), (tablet, "B"):
        resume(tab, 0).tap("move", move=move)
    ours = shelf(phone)
    restore(phone, backup(tablet))
    theirs = shelf(phone).index(shelf(tablet)[0])
    file = backup(finish(resume(phone, theirs) if where == "here" else resume(tablet, 0)))
    for _ in range(2):
        assert (shelf(restore(phone, file).reload()), finished(phone)) == (ours, 1)


@pytest.mark.parametrize("database", ["works", "blocked"])
def test_a_game_that_was_thrown_away_comes_back_from_the_file(database):
    (store := MemoryStore()).database = database
    record = leave_unfinished(tab := Tab(store=store))
    file = backup(tab)
    tab.click("discard", "confirm")
    assert shelf(restore(tab, file)) == [record]


# Limits and damage


def test_a_history_too_large_for_one_file_is_saved_as_several(monkeypatch):
    monkeypatch.setattr(writing, "LONGEST_FILE", 2_000)
    backup(phone := win(Tab(), times=7))
    tablet = Tab()
    assert len({name for name, _ in phone.device.downloads}) > 1
    for _, file in reversed(phone.device.downloads):
        restore(tablet, file)
    assert everything(tablet) == everything(phone)


def test_fifty_thousand_of_the_longest_usual_games_fit_one_file_that_can_be_read():
    six = {f"seat_{seat}": "person" for seat in range(6)}
    names = {f"name_{seat}": f"{seat} is a long name to have" for seat in range(6)}
    tab = finish(start(quick=False, **six, **names), "easy")
    [size] = [len(text) for key, (text, _) in tab.store.rows.items() if key.startswith("result:")]
    assert 50_000 * size < writing.LONGEST_FILE < reading.MAX_BYTES


def test_a_backup_may_be_larger_than_a_record():
    assert finished(restore(Tab(), " " * 99 + backup(win(Tab())) + " " * 17 * 2**20)) == 1


def test_a_file_beyond_the_limit_is_refused_with_it(monkeypatch):
    monkeypatch.setattr(reading, "MAX_MEGABYTES", 1)
    assert "limit of 1 MB" in preview(Tab(), backup(Tab()) + " " * 2**20)


def test_a_damaged_row_goes_into_the_file_as_it_is_and_does_not_spoil_it():
    phone = win(Tab(), times=2)
    phone.store.rows[results(phone)[0].key] = '{"id":', ()
    tablet = restore(Tab(), backup(phone.reload()))
    [aside] = tablet.storage.documents.kept_aside()
    assert (finished(tablet), tablet.store[aside]) == (1, '{"id":')


@pytest.mark.parametrize(
    ("right", "wrong", "why"),
    [
        ('"version":3', '"version":4', "newer Gorila"),
        ('"counts":true', '"counts":1', "counts"),
        ('"face":"plain"', '"face":"turban"', "turban"),
        ('"kind":"own"', '"kind":[]', "kind"),
        ('"solved":{}', '"solved":{"1":1}', "solved"),
        ('"game":"race","link"', '"game":"chess","link"', "chess"),
        ('"results"', '"result"', "results"),
        ("]}]}", "", "cut off"),
    ],
)
def test_a_damaged_file_is_refused_with_its_cause_and_changes_nothing(right, wrong, why):
    leave_unfinished(phone := win(Tab()))
    tab = Tab()
    shown = preview(tab, backup(phone).replace(right, wrong, 1))
    assert ("cannot be restored" in shown, why in shown, stored(tab)) == (True, True, ({}, {}))


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ('"played": 1', '"played": "1"'),
        ('"marks": []', '"marks": [["2031-01-01", "a", 1, -5]]'),
        ('"marks": []', '"marks": [7]'),
        ('"beaten": []', '"beaten": [[]]'),
        ('"records": {}', '"records": {"most_points": 1e9}'),
    ],
)
def test_a_damaged_old_file_is_refused(right, wrong):
    assert "cannot be restored" in preview(Tab(), OldHistory().win().backup().replace(right, wrong))
