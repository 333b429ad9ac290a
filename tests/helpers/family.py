"""Helpers that use a fake tab as a family would: to play, read the history and make backups."""

import json
from collections import Counter
from random import Random

from game.race.bots import choose
from game.records.links import short_fragment
from game.storage.ledger.results import read_result
from tests.helpers.fakes import Tab, buttons_in
from tests.helpers.games import played
from tests.helpers.positions import choice, last_move


def sit_down(tab, match):
    """Begin this match as the start page would. A seat's own name is no name."""
    open_table = tab.app.open_table

    def begin():
        open_table.begin(*tab.app.roster.seat_again(match.setup, None))
        if match.events:
            open_table.play(match, tab.table.origin)

    tab.app.run(begin)
    return tab


def win(tab, winner="Ana", loser="Leo", kinds="p-p-", times=1):
    """Play a race's last move, and go back to the start page."""
    for _ in range(times):
        sit_down(tab, last_move(kinds, names=(winner, "", loser, "")))
        tab.wait(9, until=lambda: tab.match.state.over)
        tab.tap("home")
    return tab


def leave_unfinished(tab, first="Ana", second="Leo"):
    """Make a move in a new race, and go back to the start page. Return its record."""
    match = choice()
    players = match.setup.players
    named = players[0]._replace(name=first), players[1]._replace(name=second)
    match = type(match)(match.rulebook, match.setup._replace(players=named), match.events)
    sit_down(tab, match).click("move")
    record = tab.match.text()
    tab.tap("home")
    return record


def start(store=None, **settings):
    tab = Tab(store=store, pace="0")
    tab.tap("home")
    tab.choose(**{"quick": True, "seat_2": "person"} | settings)
    tab.click("start")
    return tab


def finish(tab, level="hard", *, wait=9):
    """Play the race to its end, with the people choosing as a bot of this level would."""
    rng = Random(1)
    while not (state := tab.match.state).over:
        if tab.match.players[state.turn].bot:
            tab.wait(0.01)
        elif state.moves:
            tab.tap("move", move="ABCD"[state.moves.index(choose(state, level, rng))])
        else:
            tab.tap("roll")
    if wait:
        tab.wait(wait)
    return tab


# What the history shows


def hooks(tab, name):
    """Return the `data-` attributes of each element in the open sheet that has this one."""
    every = (part.data for part in tab.page.views["dialog"].descendants())
    return [data for data in every if name in data]


def history(tab):
    tab.tap("home")
    tab.click("history")
    return tab


def totals(tab):
    """Return each person's games and wins, as the history shows them."""
    people = hooks(history(tab), "person")
    assert len({it["person"] for it in people}) == len(people)
    return {it["person"]: (int(it["played"]), int(it["won"])) for it in people}


def finished(tab):
    return int(hooks(history(tab), "finished")[0]["finished"])


def shelf(tab):
    """Return the records of the unfinished games, the latest first."""
    games = {it.id: it.record for it in tab.storage.shelf.unfinished()}
    return [games[it["unfinished"]] for it in hooks(history(tab), "unfinished")]


def resume(tab, index):
    tab.tap(**hooks(history(tab), "unfinished")[index])
    return tab


def profile(tab, name):
    tab.tap(**next(it for it in hooks(history(tab), "person") if it["person"] == name))
    return tab


def rename(tab, name, new):
    profile(tab, name).tap("type", value=new)
    tab.click("rename")
    return tab


def face_of(tab, name):
    return tab.storage.ledger.people.named(name).face


def results(tab):
    """Return the results in the database, the newest first."""
    rows = (text for key, (text, _) in tab.store.rows.items() if key.startswith("result:"))
    found = (read_result(json.loads(text)) for text in rows)
    return sorted(found, key=lambda it: it.position, reverse=True)


# Files


def backup(tab):
    history(tab).click("backup")
    return tab.device.downloads[-1][1]


def preview(tab, file):
    tab.device.chosen_file = file if isinstance(file, bytes) else file.encode()
    history(tab).click("restore")
    return tab.text("dialog")


def answer(tab, source):
    fields = (it for it in tab.page.views["dialog"].descendants() if it.tag == "input")
    tab.tap("source", **next(it for it in fields if it.attributes.get("value") == source).data)


def restore(tab, file, source=None):
    """Restore a file. `source` answers the preview's question, and is given only if it asks."""
    preview(tab, file)
    assert any(it["action"] == "source" for it in buttons_in(tab.page.views["dialog"])) == bool(
        source
    )
    if source:
        answer(tab, source)
    tab.click("confirm")
    return tab


class OldHistory:
    """Builds a history as version 2 stored it: the last 30 games, and counters by name."""

    def __init__(self, device="a"):
        self.device, self.games, self.counts, self.faces = device, [], {}, {}

    def win(self, winner="Ana", loser="Leo", times=1, day="2031-01-01"):
        match = played(last_move(names=(winner, "", loser, "")))
        first, second = (player.to_json() for player in match.setup.players)
        game = {"game": "race", "day": day, "winners": [first], "others": [second]}
        game |= {"link": short_fragment(match), "kind": "own", "studied": True}
        for _ in range(times):
            self.games.insert(0, game | {"id": f"{self.device}{len(self.games)}"})
            for name in winner, loser:
                self.counts.setdefault(name, Counter()).update(played=1, won=int(name == winner))
        return self

    def fields(self):
        players = {name: {"seat": 0, "name": name, "bot": None} for name in self.counts}
        rest = {"game": "race", "beaten": [], "records": {}}
        return {
            "games": self.games[:30],
            "results": [
                {"player": players[name], **it, **rest} for name, it in self.counts.items()
            ],
            "profiles": [
                {"player": it, "face": self.faces.get(name, "plain"), "marks": []}
                for name, it in players.items()
            ],
        }

    def text(self):
        return json.dumps({"format": "gorila/history", "version": 2, **self.fields()})

    def backup(self, **settings):
        parts = {"settings": settings, "saves": {}, "puzzles": {"solved": {}}, "aside": {}}
        return json.dumps(
            {"format": "gorila/backup", "version": 2, "history": self.fields(), **parts}
        )
