"""A player's games, wins and records in one kind of game, and what a result adds to them."""

from collections.abc import Mapping
from typing import NamedTuple

from game.core.fields import Json, one_of
from game.seats import LEVELS, Seat
from game.storage.fields import count_in, optional, read_game_name, read_seat, records_in, text_in
from game.storage.ledger.people import People
from game.storage.ledger.results import Performance, Result, best_of

Who = tuple[str, str]  # a person's id or a character's key, and a game


def character_key(level: str) -> str:
    """Return the key under which a bot of this level is counted, in place of a person's id."""
    return f"bot:{level}"


def is_character(key: str) -> bool:
    return key.startswith("bot:")


class Figures(NamedTuple):
    """One player's totals in one kind of game."""

    played: int = 0
    won: int = 0
    beaten: frozenset[str] = frozenset()  # levels
    records: Mapping[str, int] = {}
    last: str = ""  # the position of the latest result
    seat: Seat = 0  # in that game

    def plus(self, other: "Figures") -> "Figures":
        """Return the sum of two sets of figures that come from different games."""
        return self.best(other)._replace(
            played=self.played + other.played, won=self.won + other.won
        )

    def best(self, other: "Figures") -> "Figures":
        """Return the better of each figure, for two sets that may come from the same games."""
        return Figures(
            max(self.played, other.played),
            max(self.won, other.won),
            self.beaten | other.beaten,
            best_of(self.records, other.records),
            *max((self.last, self.seat), (other.last, other.seat)),
        )


NOTHING = Figures()
Tally = dict[Who, Figures]


def credits_of(result: Result, people: People) -> Tally:
    """Return what a result gives each player: one game, however many seats or endings it has."""
    tally: Tally = {}
    for ending in result.endings:
        outcome = ending.outcome
        players = outcome.throughout() if ending.counts else []
        losers = frozenset(it.bot for it in players if it.bot and it not in outcome.winners)
        for player in players:
            won = player in outcome.winners
            if player.bot:
                keys, figures = [character_key(player.bot)], Figures(1, int(won))
            else:
                keys = [people.root(id_) for seat, id_ in ending.people if seat == player.seat]
                records = (ending.study or {}).get(player.seat, Performance()).records
                beaten = losers if won else frozenset()
                figures = Figures(1, int(won), beaten, records, result.position, player.seat)
            for who in ((key, outcome.game) for key in keys):
                tally[who] = figures.best(tally[who]) if who in tally else figures
    return tally


def add_to(tally: Tally, more: Tally) -> None:
    for who, figures in more.items():
        tally[who] = tally.get(who, NOTHING).plus(figures)


def tally_json(tally: Mapping[Who, Figures]) -> list[Json]:
    return [
        {"who": key, "game": game, **figures._asdict(), "beaten": sorted(figures.beaten)}
        for (key, game), figures in sorted(tally.items())
    ]


def read_figures(data: Json) -> Figures:
    beaten = (one_of({"beaten": it}, "beaten", LEVELS) for it in optional(data, "beaten", list))
    counts = count_in(data, "played"), count_in(data, "won")
    latest = optional(data, "last", str), read_seat(data.get("seat", 0))
    return Figures(*counts, frozenset(beaten), records_in(data), *latest)


def read_tally_row(data: Json) -> tuple[Who, Figures]:
    return (text_in(data, "who"), read_game_name(data)), read_figures(data)
