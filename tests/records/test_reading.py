"""Tests that records open as people save and paste them, and that faults are named."""

import json

import pytest

from game.records.reading import read
from game.refusal import Refusal
from tests.helpers.games import record, refused

PLAYERS = [{"seat": 0, "name": "Íñigo 🦍", "bot": None}, {"seat": 2, "name": "نور", "bot": "hard"}]
RECORD = record(
    "race",
    players=PLAYERS,
    rules={"no_goal_jump": True, "forced_entry": False},
    events=[["roll", 6], ["move", -1]],
)
TEXT = json.dumps(RECORD, ensure_ascii=False)
PRETTY = json.dumps(RECORD, indent=2, sort_keys=True)
LAYOUTS = {
    "pretty": PRETTY,
    "CRLF": PRETTY.replace("\n", "\r\n"),
    "CR and tabs": PRETTY.replace("\n", "\r").replace("  ", "\t"),
    "blank lines": f"\ufeff\r\n  {TEXT}\r\n\r\n",
    "invisible marks": f"\u00a0{TEXT}\u200b",
    "a code block": f"```json\n{PRETTY}\n```\n",
    "a save": json.dumps({"format": "gorila/save", "record": RECORD}),
    "an extra field": json.dumps({**RECORD, "comment": "Sunday's final, #g=1"}),
}
ENCODINGS = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]


def reread(source):
    return json.loads(read(source).text())


def with_player(**fields):
    return {"players": [{**PLAYERS[0], **fields}, PLAYERS[1]]}


@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["bare", "byte-order mark"])
@pytest.mark.parametrize("encoding", ENCODINGS)
def test_any_unicode_encoding_gives_the_same_game(encoding, mark):
    assert reread((mark + TEXT).encode(encoding)) == RECORD


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_layout_gives_the_same_game(layout):
    assert reread(LAYOUTS[layout]) == RECORD


@pytest.mark.parametrize("name", ["", '<b onclick="x">', "\\", '\\"[[[' * 20, "\u202eabc", "a\0\n"])
def test_a_name_stays_as_it_is(name):
    assert read(json.dumps(RECORD | with_player(name=name))).players[0].name == name


@pytest.mark.parametrize("data", [TEXT.encode(), PRETTY.encode(), TEXT.encode("utf-16")])
def test_every_cut_of_a_file_is_called_cut_off(data):
    for length in range(3, len(data)):
        with refused("cut_off"):
            read(data[:length])


@pytest.mark.parametrize(
    ("source", "name"),
    [
        (b"", "empty"),
        (" \r\n", "empty"),
        ("Dear Ana", "not_a_record"),
        (b"\x89PNG\r\n\x1a\n", "not_a_record"),
        (TEXT.encode("cp1252", errors="replace"), "not_unicode"),
        (TEXT.replace("Í", "\ud83e").encode("utf-16", "surrogatepass"), "not_unicode"),
        (TEXT.replace('"', "'"), "not_json"),
        (f"// Sunday\n{TEXT}", "not_json"),
        (TEXT + TEXT, "not_json"),
        (f"[{TEXT}]", "not_object"),
        ('{"first": 0, "first": 2}', "repeated_field"),
    ],
)
def test_what_is_no_record_is_refused_by_name(source, name):
    with refused(name):
        read(source)


def test_a_slip_in_the_json_is_refused_with_its_line_and_column():
    with pytest.raises(Refusal) as caught:
        read('\n\n{\n  "version" 1}')
    assert (caught.value.name, caught.value.details) == ("not_json", {"line": 4, "column": 13})


@pytest.mark.parametrize(
    ("fields", "name"),
    [
        ({"format": "gorila/chess"}, "unknown_format"),
        ({"format": "race"}, "unknown_format"),
        ({"format": ["gorila/race"]}, "not_text"),
        ({"version": 3}, "newer_version"),
        ({"version": 2, "arms": 5}, "no_such_board"),
        ({"version": 1, **with_player(bot="casual")}, "needs_version"),
        ({"version": 0}, "no_such_version"),
        *[({"version": odd}, "not_number") for odd in (True, 1.0, "1", float("nan"), [1])],
        ({"players": PLAYERS[:1]}, "player_count"),
        ({"players": PLAYERS * 3}, "player_count"),
        ({"players": ["Ana", "Kong"]}, "not_object"),
        (with_player(seat=2), "seat_taken"),
        (with_player(seat=4), "no_such_seat"),
        (with_player(seat=False), "not_number"),
        (with_player(name=7), "not_text"),
        (with_player(name="\ud83e"), "name_not_text"),
        (with_player(bot="genius"), "unknown_bot"),
        (with_player(bot={}), "unknown_bot"),
        ({"rules": {"guided": True}}, "unknown_rule"),
        ({"rules": {"no_goal_jump": 1}}, "not_flag"),
        ({"rules": []}, "not_object"),
        ({"events": {}}, "not_list"),
    ],
)
def test_a_wrong_field_is_refused_by_name(fields, name):
    with refused(name):
        read(json.dumps(RECORD | fields))


@pytest.mark.parametrize("key", ["format", "version", "players", "first", "events"])
def test_a_missing_field_is_named(key):
    with pytest.raises(Refusal) as caught:
        read(json.dumps({k: value for k, value in RECORD.items() if k != key}))
    assert (caught.value.name, caught.value.details) == ("missing_field", {"where": key})


def test_a_refusal_quotes_only_the_start_of_a_long_value():
    with pytest.raises(Refusal) as caught:
        read(json.dumps(RECORD | {"events": [["x" * 100_000]]}))
    assert len(str(caught.value)) < 100


def test_a_refusal_quotes_a_value_as_the_record_spells_it():
    with pytest.raises(Refusal) as caught:
        read(json.dumps(RECORD | {"events": [["ñ\ud83e", None, True]]}))
    assert caught.value.details == {"found": r'["ñ\ud83e", null, true]'}
