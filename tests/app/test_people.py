"""Tests how people are recognised and given faces, and renaming, joining and erasing them."""

import re

import pytest

from game.core.names import folded
from tests.helpers.fakes import MemoryStore, Tab
from tests.helpers.family import (
    face_of,
    finish,
    finished,
    history,
    hooks,
    leave_unfinished,
    profile,
    rename,
    resume,
    start,
    totals,
    win,
)
from tests.helpers.games import link
from tests.helpers.positions import last_move


def played(tab):
    return {name: games for name, (games, _) in totals(tab).items()}


def with_a_face(name="Ana", face="bow"):
    """Return a browser in which someone has played with that face, and still has seat 0."""
    return start(name_0=name, face_0=face).store


@pytest.mark.parametrize(
    "names",
    [
        ("ana maría", " Ana  María", "ANA\u00a0MARI\u0301A", "Ana\tMaría"),
        ("Ana", "A\u200bna", "\ufeffAna\u200e", "An\u00ada", "Ana\ufe0f", "Ａｎａ", "Ana\u3164"),
        ("O'Hara", "O’Hara", "OʼHara", "O´Hara", "O`Hara", "O‘Hara"),
        ("İpek", "ipek", "IPEK", "ıpek", "I\u0307pek"),
        ("Strauß", "STRAUSS"),
        ("Ana-Eva", "Ana–Eva", "Ana\u2011Eva"),
    ],
)
def test_names_that_look_the_same_are_one_person(names):
    tab = Tab()
    for name in names:
        win(tab, name)
    assert played(tab) == {names[0]: len(names), "Leo": len(names)}


@pytest.mark.parametrize(
    "names", [("Eva", "Éva"), ("Nina", "Niña"), ("Ana", "An a"), ("🦍", "🐒"), ("Tito", "Tito 2")]
)
def test_names_that_look_different_are_two(names):
    assert len(played(win(Tab(), *names))) == 2


@pytest.mark.parametrize("blank", [" ", "\u200b", "\u3164\u2800", "\u200d\ufe0f", "\u202e\u00a0"])
def test_a_name_that_shows_nothing_is_no_name(blank):
    tab = finish(start(name_0=blank))
    assert (folded(blank), tab.match.players[0].name, totals(tab)) == ("", "Sun", {})


def test_a_seat_with_no_name_is_nobody_s_and_someone_really_named_sol_is_herself():
    store = finish(start(lang="es")).store
    tab = finish(start(store, lang="en", name_0="Sol"))
    assert (tab.match.players[0].name, played(tab), finished(tab)) == ("Sol", {"Sol": 1}, 2)


def test_a_rematch_counts_for_the_same_people_and_for_no_others():
    tab = finish(start(lang="es", name_2="Leo"))
    tab.click("rematch")
    assert played(finish(tab)) == {"Leo": 2}


def test_a_stranger_s_link_counts_for_nobody_whatever_its_names():
    tab = win(Tab())
    tab.follow(link(last_move(names=("Ana", "", "Eva", ""))))
    tab.wait(9)
    assert (played(tab), finished(tab)) == ({"Ana": 1, "Leo": 1}, 2)


def test_a_person_named_like_a_character_is_not_that_character():
    tab = win(Tab(), "Tito", "Tito", "p-n-")
    assert totals(tab) == {"Tito": (1, 1)}
    assert tab.storage.ledger.totals.of_character("normal", "race")[:2] == (1, 0)


# Faces


def test_a_face_follows_its_name_to_any_seat_and_never_enters_a_record():
    tab = start(name_0="Ana", face_0="pirate")
    assert ("#wear-pirate" in tab.html, "pirate" in tab.record) == (True, False)
    tab.click("home")
    tab.choose(name_0="Leo")
    tab.choose(name_2="ANA")
    tab.wait(0)
    assert (tab.page.form["face_0"], tab.page.form["face_2"]) == ("plain", "pirate")
    assert {"name": "Ana", "face": "pirate"} in tab.page.family
    profile(tab, "Ana").tap("wear", face="bow")
    assert tab.page.form["face_2"] == "bow"


@pytest.mark.parametrize("when", ["before Python", "before the database", "later"])
@pytest.mark.parametrize(("name", "face"), [("Anabel", "plain"), ("Leo", "cap")])
def test_whenever_a_name_is_typed_each_keeps_their_own_face(when, name, face):
    store = with_a_face("Leo", "cap")
    start(store, name_0="Ana", face_0="bow")
    store.database = "works" if when == "later" else "slow"
    tab = Tab(store=store, typed={"name_0": name} if when == "before Python" else {})
    for length in range(len(name) + 1) if when != "before Python" else ():
        tab.choose(name_0=name[:length])
    tab.click("start")
    store.database = "works"
    tab.app.run(tab.database.answer)
    assert tab.match.players[0].face == face
    faces = {it: face_of(tab, it) for it in totals(tab)}
    assert faces == {"Ana": "bow", "Leo": "cap", name: face}


def test_a_face_that_is_picked_for_someone_becomes_theirs_once_they_play():
    tab = Tab(store=with_a_face())
    tab.choose(face_0="cap")
    assert face_of(tab, "Ana") == "bow"
    tab.click("start")
    assert face_of(tab.reload(), "Ana") == "cap"


def test_a_face_that_is_picked_before_the_name_is_typed_goes_to_the_newcomer():
    tab = Tab(store=with_a_face())
    tab.choose(face_0="cap")
    for name in "An", "Ana", "Anabel":
        tab.choose(name_0=name)
    tab.click("start")
    assert (face_of(tab, "Ana"), face_of(tab, "Anabel")) == ("bow", "cap")


def test_a_reloaded_table_shows_its_faces_before_the_database_answers():
    tab = start(name_0="Ana", face_0="bow", face_2="cap")
    tab.store.database = "slow"
    assert [it.face for it in tab.reload().match.players.values()] == ["bow", "cap"]


def test_an_embed_s_players_are_the_same_people_on_every_visit():
    store = MemoryStore()
    for _ in range(3):
        tab = finish(Tab(store=store, players="person:Ana,easy", rules="quick", pace="0"))
    assert played(tab) == {"Ana": 3}


# Renaming, joining and erasing


def test_a_new_name_keeps_the_results_the_seat_and_the_unfinished_game():
    tab = finish(start(name_0="Ana", name_2="Leo"))
    tab.click("rematch", "roll")
    rename(tab, "Ana", " Anita ")
    assert (tab.page.form["name_0"], played(tab)) == ("Anita", {"Anita": 1, "Leo": 1})
    assert played(finish(resume(tab, 0)).reload()) == {"Anita": 2, "Leo": 2}
    assert played(win(tab, "Ana", "Eva"))["Ana"] == 1


def test_a_rematch_takes_the_new_name():
    leave_unfinished(tab := Tab(pace="0"))
    finish(resume(rename(tab, "Ana", "Lucía"), 0)).click("rematch")
    assert tab.match.players[0].name == "Lucía"


def test_the_history_shows_each_face_in_the_colour_that_it_last_played():
    sheet = history(win(win(Tab(), "Leo", "Ana"), "Eva", "Ana")).text("dialog")
    assert re.findall(r"person-face seat-(\d).*?name[^>]*>(\w+)", sheet) == [
        ("2", "Ana"),
        ("0", "Eva"),
        ("0", "Leo"),
    ]


def test_a_stand_in_can_be_anyone_known_who_is_not_playing():
    tab = start(win(Tab(), "Eva", "Ana").store, name_0="Ana", seat_2="easy")
    tab.tap("hand-over", seat=2)
    assert (">Eva<" in tab.text("dialog"), ">Ana<" in tab.text("dialog")) == (True, False)


@pytest.mark.parametrize(("name", "remark"), [("\u200b ", "can be seen"), ("x" * 25, "24 letters")])
def test_a_name_that_will_not_do_is_refused_with_the_reason(name, remark):
    tab = rename(win(Tab()), "Ana", name)
    assert (remark in tab.text("dialog"), "Ana" in totals(tab)) == (True, True)


def test_a_name_can_be_respelt_in_other_capitals():
    assert "ANA" in totals(rename(win(Tab()), "Ana", "ANA"))


@pytest.mark.parametrize("way", ["by name", "from the list"])
def test_two_people_are_joined_after_a_question_and_a_game_between_them_counts_once(way):
    tab = win(win(win(Tab(pace="0"), "Ana", "Leo"), "Leo", "Anita"), "Anita", "Ana")
    leave_unfinished(tab, "Anita")
    for answer in "close", "confirm":
        assert len(totals(tab)) == 3
        if way == "by name":
            rename(tab, "Anita", "ana")
        else:
            profile(tab, "Anita").click("join-people")
            tab.tap("profile", id=tab.storage.ledger.people.named("Ana").id)
        tab.click(answer)
    assert len(hooks(tab, "link")) == 3
    assert totals(tab) == totals(tab.reload()) == {"Ana": (3, 2), "Leo": (2, 1)}
    assert played(finish(resume(tab, 0)))["Ana"] == 4


def test_an_erased_person_s_games_stay_and_a_namesake_begins_afresh():
    tab = win(Tab(), times=2)
    profile(tab, "Ana").click("forget", "confirm")
    tab = tab.reload()
    assert (totals(tab), finished(tab)) == ({"Leo": (2, 0)}, 2)
    assert played(win(tab))["Ana"] == 1


def test_an_erasure_can_be_undone_at_once():
    tab = finish(start(name_0="Ana", face_0="bow"))
    before = totals(tab), dict(tab.page.form)
    profile(tab, "Ana").click("forget", "confirm")
    assert (hooks(tab, "person"), tab.page.form["name_0"]) == ([], "")
    tab.click("undo-erasure")
    assert (totals(tab.reload()), tab.page.form) == before


@pytest.mark.parametrize(("order", "face"), [("name face", "pirate"), ("face name", "plain")])
def test_a_hat_picked_before_python_runs_is_kept_if_it_came_after_the_name(order, face):
    typed = {f"{it}_0": {"name": "Ana", "face": "pirate"}[it] for it in order.split()}
    assert Tab(store=win(Tab()).store, typed=typed).page.form["face_0"] == face
