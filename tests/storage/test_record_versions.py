"""Tests that a game stored with a version 1 record is still the same game, and is not doubled."""

import json
import re
import zlib

from game.records.links import link_contents
from game.storage.ids import id_from
from tests.helpers.fakes import MemoryStore, Tab
from tests.helpers.family import (
    backup,
    finish,
    finished,
    leave_unfinished,
    restore,
    results,
    resume,
    shelf,
    totals,
    win,
)
from tests.helpers.games import base64url, link, stored_by_version
from tests.helpers.positions import choice, last_move

RACE_IN_VERSION = '"format":"gorila/race","version":{}'


def as_version_1(text):
    """Return stored text with each race's record and short link in version 1."""
    new, old = RACE_IN_VERSION.format(2), RACE_IN_VERSION.format(1)

    def repacked(found):
        contents = link_contents(found[0]).replace(new.encode(), old.encode())
        return "#g=" + base64url(zlib.compress(contents))

    return re.sub(r"#g=[\w-]+", repacked, text.replace(new, old))


def stored_in_version_1(tab):
    """Return a copy of a tab's storage in which every record is in version 1."""
    store = MemoryStore({key: as_version_1(text) for key, text in tab.store.items()})
    store.rows = {key: (as_version_1(text), tags) for key, (text, tags) in tab.store.rows.items()}
    store.time = tab.store.time
    assert store.rows != tab.store.rows
    return store


def test_a_link_to_a_position_on_the_shelf_resumes_that_game():
    record = leave_unfinished(tab := Tab())
    tab = Tab(store=stored_in_version_1(tab))
    tab.follow(link(json.loads(record)))
    assert shelf(tab) == [record]


def test_a_link_that_was_played_out_before_has_one_result_when_it_is_played_out_again():
    tab = finish(Tab(link(last_move()), pace="0"))
    tab = Tab(store=stored_in_version_1(tab), pace="0")
    tab.follow(link(last_move()))
    [result] = results(finish(tab))
    assert (result.id, len(result.endings)) == (id_from(as_version_1(last_move().text())), 1)


def test_restoring_a_file_from_the_other_version_doubles_no_game_and_no_ending():
    record = leave_unfinished(phone := win(Tab()))
    file = backup(phone)
    for tab in (
        restore(Tab(store=stored_in_version_1(phone)), file),
        restore(phone, as_version_1(file)),
    ):
        assert (shelf(tab), totals(tab)["Ana"], len(results(tab)[0].endings)) == (
            [record],
            (1, 1),
            1,
        )


def test_a_stored_game_gives_way_to_a_copy_that_is_further_on():
    phone = Tab(link(choice()), pace="0")
    tablet = Tab(store=stored_in_version_1(phone))
    phone.tap("move", move="A")
    assert shelf(restore(tablet, backup(phone))) == shelf(phone)


def test_a_stored_game_leaves_the_shelf_when_its_ending_is_restored():
    leave_unfinished(phone := Tab(pace="0"))
    early = as_version_1(backup(phone))
    tablet = Tab(store=stored_in_version_1(phone))
    restore(restore(tablet, backup(finish(resume(phone, 0)))), early)
    assert (shelf(tablet), finished(tablet)) == ([], 1)


def test_an_old_save_with_no_id_keeps_the_checksum_of_its_stored_record_as_its_id():
    save = stored_by_version(1)["save:race"]
    record = json.dumps(json.loads(save)["record"], ensure_ascii=False, separators=(",", ":"))
    [game] = Tab(store=MemoryStore({"save:race": save})).storage.shelf.unfinished()
    assert game.id == f"{zlib.crc32(record.encode()):08x}"
