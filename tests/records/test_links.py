"""Links as they come back from chats, mail programs and redirects."""

import base64
import json
import textwrap
import zlib
from urllib.parse import quote

import pytest

from game.catalog import GAMES
from game.records.links import short_fragment
from game.records.reading import read
from game.refusal import Refusal
from tests.helpers.games import base64url, long_fragment, random_match, record, refused

SITE = "https://example.org/gorila/"
PLAYERS = [{"seat": 0, "name": "Íñigo 🦍", "bot": None}, {"seat": 2, "name": '\x01"', "bot": None}]
FORMS = {"record": lambda match: long_fragment(json.loads(match.text())), "g": short_fragment}
JOURNEYS = {
    "alone": lambda fragment: fragment,
    "without its hash": lambda fragment: fragment[1:],
    "padded": lambda fragment: f"{fragment}==",
    "spaces round it": lambda fragment: f" \t{SITE}{fragment} \r\n",
    "after a query": lambda fragment: f"{SITE}?lang=de&g=1{fragment}&utm_source=chat",
    "percent-encoded": lambda fragment: quote(SITE + fragment + "=", safe=""),
    "every letter encoded": lambda fragment: "".join(f"%{byte:02x}" for byte in fragment.encode()),
    "in a redirect": lambda fragment: f"{SITE}?url={quote(quote(SITE + fragment))}&data=5",
    "wrapped": lambda fragment: "\r\n".join(textwrap.wrap(SITE + fragment, 60)),
    "in a sentence": lambda fragment: f"100% luck: <{SITE}{fragment}>. Your turn!",
    "in Markdown": lambda fragment: f"[our game]({SITE}{fragment})",
    "in UTF-16": lambda fragment: (SITE + fragment).encode("utf-16"),
}


@pytest.fixture(scope="module", params=GAMES)
def match(request):
    seat = {"first": 0} if request.param == "race" else {}
    return random_match(request.param, 0, limit=25, players=PLAYERS, **seat)


@pytest.fixture(params=FORMS)
def fragment(request, match):
    return FORMS[request.param](match)


@pytest.mark.parametrize("journey", JOURNEYS)
def test_a_link_gives_the_same_game_after_any_journey(match, fragment, journey):
    assert read(JOURNEYS[journey](fragment)).text() == match.text()


def test_the_standard_base64_alphabet_is_read_too(match):
    assert (
        read("#record=" + base64.b64encode(match.text().encode()).decode()).text() == match.text()
    )


def test_every_cut_of_a_link_is_called_cut_off(fragment):
    for length in range(fragment.index("=") + 1, len(fragment)):
        with refused("cut_off"):
            read(SITE + fragment[:length])


def test_a_changed_letter_never_turns_a_short_link_into_another_game(match):
    link = short_fragment(match)
    for at in range(len("#g="), len(link)):
        try:
            outcome = read(link[:at] + "AB"[link[at] == "A"] + link[at + 1 :]).text()
        except Refusal as refusal:
            outcome = refusal.name
        assert outcome in ("damaged_link", "cut_off", match.text())


def test_a_foreign_letter_is_called_damage(fragment):
    with refused("damaged_link"):
        read(fragment[:20] + "ñ" + fragment[21:])


def test_an_illegal_event_in_a_link_is_refused_with_its_index():
    with refused("roll_due", event=1):
        read(long_fragment(record("race", events=[["roll", 1], ["move", 0]])))


@pytest.mark.parametrize(
    ("length", "body"),
    [(1, b"\xff"), (3, b"\0"), (1, b"\0\0"), (-1, b"")],
    ids=["no such option", "too few bits", "too many bits", "negative"],
)
def test_a_short_link_whose_events_do_not_add_up_is_damaged(length, body):
    head = json.dumps(record("race", length=length)).encode()
    with refused("damaged_link"):
        read("#g=" + base64url(zlib.compress(head + b"\n" + body)))


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_of_four_fits_in_a_chat_message(game):
    assert len(short_fragment(random_match(game, seed=2))) < 1000
