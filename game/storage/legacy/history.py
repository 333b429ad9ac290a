"""Reads a history of version 1 or 2, and converts it into facts for the ledger.

Such a history has a short list of the latest games, and counters by name.
"""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.core.fields import Json, field, one_of
from game.records.links import link_contents
from game.seats import FACES, Player
from game.storage.fields import objects, optional, read_game_name, read_seated
from game.storage.ids import id_from, valid_id
from game.storage.ledger.balances import Balance, Listed
from game.storage.ledger.facts import Fact, as_text
from game.storage.ledger.figures import (
    NOTHING,
    Figures,
    Tally,
    add_to,
    character_key,
    credits_of,
    read_figures,
)
from game.storage.ledger.people import People, Person
from game.storage.ledger.results import Ending, Outcome, Performance, Result, read_outcome
from game.storage.ledger.skill import Score, read_score
from game.storage.legacy.people import person_for

MOST_LISTED, MOST_ROWS = 30, 60  # what those versions kept


class OldGame(NamedTuple):
    id: str  # empty in version 1
    outcome: Outcome
    studied: bool


class OldRow(NamedTuple):
    """One player's counters in one kind of game."""

    game: str
    player: Player
    figures: Figures


class Profile(NamedTuple):
    player: Player
    scores: tuple[Score, ...]


class OldHistory(NamedTuple):
    games: Sequence[OldGame]  # the newest first
    rows: Sequence[OldRow]
    profiles: Sequence[Profile]
    is_whole: bool = True  # if not, a game may be listed that no row counts


def read_old_history(data: Json) -> OldHistory:
    field(data, "games", list)
    field(data, "results", list)
    rows = objects(data, "results", read_old_row)
    is_whole = "profiles" in data and len(rows) < MOST_ROWS  # in version 1 nobody could be erased
    profiles = objects(data, "profiles", read_profile)
    return OldHistory(objects(data, "games", read_game), rows, profiles, is_whole)


def read_game(entry: Json) -> OldGame:
    kind = entry.get("kind", "earlier")
    outcome = read_outcome(entry | {"at": 0, "kind": "own" if kind == "guest" else kind})
    return OldGame(optional(entry, "id", str), outcome, optional(entry, "studied", bool))


def read_old_row(entry: Json) -> OldRow:
    return OldRow(read_game_name(entry), read_seated(entry.get("player")), read_figures(entry))


def read_profile(entry: Json) -> Profile:
    player = read_seated(entry.get("player"))
    scores = tuple(map(read_score, field(entry, "marks", list)))
    return Profile(player._replace(face=one_of(entry, "face", FACES)), scores)


def facts_of(history: OldHistory, owner: str | None = None) -> list[Fact]:
    """Return the people, the results and the opening balance that add up to an old history.

    Histories with one `owner` have the same unnamed seats. By default a history is its own owner.
    """
    return Conversion(history, owner or id_of(history)).facts()


def id_of(history: OldHistory) -> str:
    """Return an id that is the same whenever this history is read."""
    games = [(it.id, it.outcome.day, it.outcome.link) for it in history.games]
    rows = [
        (game, player, it.played, it.won, sorted(it.beaten), sorted(it.records.items()))
        for game, player, it in history.rows
    ]
    return id_from(as_text([games, rows, history.profiles]))


class Conversion:
    """Turns each listed game into a result, and what the counters have left into a balance."""

    def __init__(self, history: OldHistory, owner: str) -> None:
        self.history, self.person_for = history, partial(person_for, owner=owner)
        self.people: dict[str, Person] = {}
        self.scores: dict[str, dict[str, Score]] = {}  # by person, and then by game
        for player, scores in history.profiles:
            id_ = self.add_person(self.person_for(player)._replace(face=player.face))
            self.scores.setdefault(id_, {}).update({it.id: it for it in scores})
        self.left: Tally = {}
        for game, player, figures in history.rows:
            key = (
                character_key(player.bot)
                if player.bot
                else self.add_person(self.person_for(player))
            )
            add_to(self.left, {(key, game): figures})
        self.has_row = set(self.left)

    def add_person(self, person: Person) -> str:
        """Note a person, keeping the first face that was chosen for them, and return their id."""
        if self.people.get(person.id, person._replace(face=FACES[0])).face == FACES[0]:
            self.people[person.id] = self.people.get(person.id, person)._replace(face=person.face)
        return person.id

    def facts(self) -> list[Fact]:
        games, results, listed = self.history.games, [], []
        for index, (game, id_) in enumerate(zip(games, ids_of(games), strict=True)):
            outcome = game.outcome._replace(at=len(games) - index)
            results.append(result := self.as_result(game._replace(id=id_, outcome=outcome)))
            listed.append(self.subtract(result))
        scores = {id_: tuple(own.values()) for id_, own in self.scores.items() if own}
        unlisted = {who: it for who, it in self.left.items() if it != NOTHING}
        balance = Balance(
            id_ := id_of(self.history), id_, unlisted, scores, tuple(listed[:MOST_LISTED])
        )
        balances = [balance] if unlisted or scores or listed else []
        counted = {key for key, _ in self.left}
        people = (it.settled() for it in self.people.values() if it.name or it.id in counted)
        return [*people, *balances, *results]

    def as_result(self, game: OldGame) -> Result:
        counts = game.outcome.kind != "visiting"
        seated = game.outcome.throughout() if counts else []
        people = {
            player.seat: self.add_person(person)
            for player in seated
            if not player.bot
            and self.counted((person := self.person_for(player)).id, game.outcome.game)
        }
        study = {
            seat: Performance({}, score.choices, score.lost)
            for seat, id_ in people.items()
            if (score := self.scores.get(id_, {}).pop(game.id, None))
        }
        known = study if game.studied or not counts else None
        ending = Ending(
            game.outcome, counts, frozenset(people.items()), frozenset([game.id]), known
        )
        return Result(game.id, (ending,))

    def counted(self, id_: str, game: str) -> bool:
        """Return False for someone who was erased after this game, as their games stayed listed."""
        if (id_, game) in self.has_row:
            return self.left[id_, game].played > 0 or not self.history.is_whole
        return id_ in self.people or not self.history.is_whole

    def subtract(self, result: Result) -> Listed:
        """Subtract a result from the counters, and return whom it counted for."""
        counted = credits_of(result, People())
        for who, credit in counted.items():
            left = self.left.get(who, NOTHING)
            played, won = max(left.played - 1, 0), max(left.won - credit.won, 0)
            self.left[who] = left._replace(played=played, won=won)
        played_by = tuple(sorted(key for key, _ in counted))
        won_by = tuple(sorted(key for (key, _), it in counted.items() if it.won))
        return Listed(result.id, result.outcome.day, result.outcome.game, played_by, won_by)


def ids_of(games: Sequence[OldGame]) -> list[str]:
    """Return an id for each game.

    Version 1 stored none, so one is made from the day, the record, and how many like it came
    before.
    """
    ids, seen = [], Counter[str]()
    for game in reversed(games):
        if game.id:
            ids.append(valid_id(game.id))
        else:
            seen[text := f"{game.outcome.day} {link_contents(game.outcome.link)!r}"] += 1
            ids.append(id_from(f"{text} {seen[text]}"))
    return ids[::-1]
