"""Opening balances: what an old history counted beyond the games that it still listed.

Two balances may be copies of one history, taken at different times. Those share a `lineage`, and
what they count is counted once. Balances of different lineages add up.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from game.core.fields import Json, field, typed
from game.seats import Seat
from game.storage.fields import objects, read_game_name, text_in
from game.storage.ids import read_id
from game.storage.ledger.figures import (
    NOTHING,
    Tally,
    Who,
    add_to,
    is_character,
    read_tally_row,
    tally_json,
)
from game.storage.ledger.skill import Score, read_score

SEAT = "seat"  # begins the id of an old history's unnamed seat: see `seat_id`

Counts = Counter[tuple[Who, str]]  # "played" and "won", for each player


class Listed(NamedTuple):
    """A game that the old history listed, and whom it counted for."""

    id: str
    day: str
    game: str
    played: tuple[str, ...]
    won: tuple[str, ...]


class Balance(NamedTuple):
    """The totals of one old history, less the games that it listed and that became results."""

    id: str  # the same whenever the same history is read
    lineage: str
    unlisted: Tally  # with all of the history's records and beaten characters
    scores: Mapping[str, tuple[Score, ...]]  # of its unlisted races, by person
    listed: tuple[Listed, ...]  # the newest first

    @property
    def key(self) -> str:
        return f"balance:{self.id}"

    @property
    def last_day(self) -> str:
        return max((it.day for it in self.listed), default="")

    @property
    def games(self) -> int:
        """The number of games of its busiest player, which helps people to recognise it."""
        return max((self.counts() + counts_of(self.listed)).values(), default=0)

    def counts(self) -> Counts:
        """Return each player's games and wins that it does not list."""
        return Counter(
            {
                ((in_any_copy(key), game), name): getattr(figures, name)
                for (key, game), figures in self.unlisted.items()
                for name in ("played", "won")
            }
        )

    def as_of(self, game: str) -> Counts:
        """Return all that the history had counted just after this listed game."""
        index = [it.id for it in self.listed].index(game)
        return self.counts() + counts_of(self.listed[index:])

    def is_copy_of(self, other: "Balance") -> bool:
        """Return True if both list one game, and had counted just the same up to that game."""
        shared = {it.id for it in self.listed} & {it.id for it in other.listed}
        return self.id == other.id or any(self.as_of(it) == other.as_of(it) for it in shared)

    def to_json(self) -> Json:
        return {
            "id": self.id,
            "lineage": self.lineage,
            "unlisted": tally_json(self.unlisted),
            "marks": {who: [it[:4] for it in own] for who, own in sorted(self.scores.items())},
            "listed": [it._asdict() for it in self.listed],
        }


def seat_id(seat: Seat, owner: str) -> str:
    """Return the id of an unnamed seat. Two devices' seats are different people, so they differ."""
    return f"{SEAT}{seat}-{owner}"


def in_any_copy(key: str) -> str:
    """Return a player's key in a form that is the same in every copy of one history."""
    return key.partition("-")[0] if key.startswith(SEAT) else key


def same_seats(balances: Iterable[Balance]) -> list[set[str]]:
    """Return the ids that copies of one history have for each of its unnamed seats."""
    groups: dict[tuple[str, str], set[str]] = {}
    for balance in balances:
        listed = (key for it in balance.listed for key in it.played)
        for key in (*listed, *(key for key, _ in balance.unlisted)):
            groups.setdefault((balance.lineage, in_any_copy(key)), set()).add(key)
    return [ids for ids in groups.values() if len(ids) > 1]


def counts_of(games: Iterable[Listed]) -> Counts:
    """Return each player's games and wins in these listed games."""
    return Counter(
        ((in_any_copy(key), it.game), name)
        for it in games
        for name in ("played", "won")
        for key in getattr(it, name)
    )


def lineages(balances: Iterable[Balance]) -> dict[str, list[Balance]]:
    """Group balances by the history of which they are copies."""
    found: dict[str, list[Balance]] = {}
    for balance in balances:
        found.setdefault(balance.lineage, []).append(balance)
    return found


def never_listed(copies: Sequence[Balance]) -> Counts:
    """Count the games of one history that none of these copies of it lists."""
    most: Counts = Counter()
    for copy in copies:
        dropped = {it.id: it for other in copies for it in dropped_by(copy, other)}
        most |= copy.counts() - counts_of(dropped.values())
    return most


def dropped_by(copy: Balance, other: Balance) -> list[Listed]:
    """Return the games of `other` that are too old for `copy` to list, and so are in its counts."""
    own, since = {it.id for it in copy.listed}, min((it.day for it in copy.listed), default="")
    last_shared = max((n for n, it in enumerate(other.listed) if it.id in own), default=-1)
    return [it for it in other.listed[last_shared + 1 :] if it.day <= since]


def opening_tally(balances: Iterable[Balance]) -> Tally:
    """Return what the balances add to the ledger's games."""
    total: Tally = {}
    for copies in lineages(balances).values():
        counts, best, ids = never_listed(copies), Tally(), dict[str, str]()
        for (key, game), figures in (row for copy in copies for row in copy.unlisted.items()):
            who = in_any_copy(key), game
            own = ids.setdefault(who[0], key), game  # its other ids have been joined with this one
            figures_so_far = best.get(own, NOTHING).best(figures)
            best[own] = figures_so_far._replace(
                played=counts[who, "played"], won=counts[who, "won"]
            )
        add_to(total, best)
    return total


def overlap(ours: Sequence[Balance], theirs: Sequence[Balance]) -> int:
    """Return by how much people's totals differ between one history and two separate ones."""
    apart, together = never_listed(ours) + never_listed(theirs), never_listed([*ours, *theirs])
    return sum(n for ((key, _), _), n in (apart - together).items() if not is_character(key))


def read_balance(data: Json) -> Balance:
    scores = field(data, "marks", dict).items()
    return Balance(
        read_id(field(data, "id", str)),
        read_id(field(data, "lineage", str), "lineage"),
        dict(objects(data, "unlisted", read_tally_row)),
        {who: tuple(map(read_score, typed(own, list, "marks"))) for who, own in scores},
        objects(data, "listed", read_listed),
    )


def read_listed(data: Json) -> Listed:
    played, won = (
        tuple(typed(it, str, key) for it in field(data, key, list)) for key in ("played", "won")
    )
    return Listed(text_in(data, "id"), text_in(data, "day"), read_game_name(data), played, won)
