"""What the example game gets for nothing. test_adding.py runs these in a project that has it."""

import json
from random import Random

from game import catalog
from game.core.match import Setup
from game.play.commands import Request
from game.play.procedure import ByChance
from game.play.referee import Referee
from game.records.links import short_fragment
from tests.helpers.fakes import Tab
from tests.helpers.family import backup, finished, history, restore, start, totals
from tests.helpers.games import link, played, refused
from tests.helpers.positions import players
from tests.helpers.room import Room


def pig(kinds="p-p-"):
    return catalog.new_match(Setup("pig", players(kinds), {}, {"first": 0}))


def take_a_step(tab):
    tab.click("bank" if tab.match.state.at_stake >= 12 else "roll")


def test_a_game_against_a_bot_survives_reloads_and_goes_into_the_history_and_a_backup():
    tab = start(game="pig", name_0="Ana")
    while not tab.celebrated:
        take_a_step(tab)
        tab.wait(1)
        record, tab = tab.record, tab.reload()
        assert tab.record == record
    won = int(tab.match.state.places()[0] == 1)
    tab.click("watch", "first", "play")
    tab.wait(999)
    assert tab.screen.step == len(tab.match.events)
    tab.click("leave", "rematch")
    assert (tab.match.setup.game, tab.match.events) == ("pig", [])
    tab.click("menu", "rules")
    assert "A 1 loses it" in tab.text("dialog")
    tab.tap("home")
    history(tab).wait(9)
    assert (finished(tab), totals(tab)["Ana"]) == (1, (1, won))
    other = Tab()
    restore(other, backup(tab))
    assert totals(other) == totals(tab)


def test_both_kinds_of_link_open_the_same_position():
    match = played(pig(), 15)
    for fragment in link(match), short_fragment(match):
        assert Tab(fragment).record == match.text()


def test_an_embed_starts_it_and_hears_how_it_ended():
    tab = Tab(game="pig", players="easy,hard", pace="0")
    tab.wait(9, until=lambda: tab.celebrated)
    assert tab.page.news[-1] == ("finished", json.loads(json.dumps(tab.match.summary())))


def test_it_is_played_on_two_devices():
    room = Room()
    tabs = room.table(pig(), 2)
    while not all(tab.celebrated for tab in tabs):
        for tab in tabs:
            take_a_step(tab) if not tab.celebrated else None
            room.wait(0.3)
    assert tabs[0].record == tabs[1].record


def test_nobody_chooses_their_roll_or_plays_out_of_turn():
    procedure = catalog.GAMES["pig"].procedure
    referee = Referee(pig(), procedure, {}, Random(0))
    referee.resume()
    attempts = [
        (0, procedure.read_intent(["roll", 6]), "not_allowed"),
        (0, ByChance("bank"), "not_allowed"),
        (2, procedure.read_intent(["roll"]), "not_your_turn"),
    ]
    for serial, (seat, intent, why) in enumerate(attempts, 1):
        with refused(why):
            referee.submit(Request(seat, intent, serial, referee.moment))


def test_a_game_without_bots_says_so_and_offers_none(monkeypatch):
    with_a_bot = link(pig("p-n-"))
    monkeypatch.setitem(catalog.GAMES, "pig", catalog.GAMES["pig"]._replace(bots=None))
    tab = Tab(typed={"game": "pig"})
    tab.click("start")
    for it in tab, Tab(with_a_bot):
        assert (it.page.screen, "has no bots" in it.text("dialog")) == ("setup", True)
    tab = start(game="pig", seat_2="person")
    tab.click("menu", "stand-in", "hand-over")
    assert "data-level" not in tab.text("dialog")
