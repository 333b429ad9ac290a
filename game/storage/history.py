"""The last finished games, and each player's results."""

from typing import NamedTuple

from game import catalog
from game.core.fields import Json, compact, field, typed
from game.core.match import AnyMatch
from game.records.links import short_fragment
from game.records.record import read_player
from game.refusal import Refusal, brief
from game.seats import SEATS, Player
from game.storage.documents import Documents

KEY = "history"
MAX_GAMES = 30
MAX_RESULTS = 60

Who = tuple[str, str, str | None]


class Played(NamedTuple):
    game: str
    day: str  # 2031-04-09
    winners: tuple[Player, ...]
    others: tuple[Player, ...]
    link: str  # the whole record, in its short form


class Result(NamedTuple):
    game: str
    player: Player
    played: int
    won: int


class History(NamedTuple):
    games: tuple[Played, ...] = ()  # both newest first
    results: tuple[Result, ...] = ()


def who_is(game: str, player: Player) -> Who:
    """A player is a name and a level, wherever they sit."""
    return game, player.name, player.bot


def load(documents: Documents) -> History:
    return documents.load(KEY, "history", read) or History()


def remember(documents: Documents, match: AnyMatch, day: str) -> None:
    history, game, places = load(documents), match.setup.game, match.state.places()
    ranked = sorted(match.players.values(), key=lambda player: places[player.seat])
    winners = tuple(player for player in ranked if places[player.seat] == 1)
    played = Played(game, day, winners, tuple(ranked[len(winners) :]), short_fragment(match))

    earlier = {who_is(r.game, r.player): r for r in history.results}
    fresh = {}
    for player in ranked:
        who = who_is(game, player)
        if who not in fresh:
            before = earlier.pop(who, Result(game, player, 0, 0))
            fresh[who] = Result(game, player, before.played + 1, before.won + (player in winners))
    results = (*fresh.values(), *earlier.values())
    write(documents, History((played, *history.games)[:MAX_GAMES], results[:MAX_RESULTS]))


def write(documents: Documents, history: History) -> None:
    documents.save(KEY, "history", compact(to_json(history))[1:-1])


def to_json(history: History) -> Json:
    games = [
        played._asdict()
        | {"winners": [p._asdict() for p in played.winners]}
        | {"others": [p._asdict() for p in played.others]}
        for played in history.games
    ]
    results = [result._asdict() | {"player": result.player._asdict()} for result in history.results]
    return {"games": games, "results": results}


def read(data: Json) -> History:
    def entries(key: str) -> list[Json]:
        return [typed(entry, dict, key) for entry in field(data, key, list)]

    def game(entry: Json) -> str:
        if (name := field(entry, "game", str)) not in catalog.GAMES:
            raise Refusal("unknown_format", found=brief(name))
        return name

    def player(entry: object) -> Player:
        found = read_player(entry, "player")
        if found.seat not in SEATS:
            raise Refusal("no_such_seat", seat=brief(found.seat))
        return found

    def players(entry: Json, key: str) -> tuple[Player, ...]:
        return tuple(map(player, field(entry, key, list)))

    games = (
        Played(
            game(entry),
            field(entry, "day", str),
            players(entry, "winners"),
            players(entry, "others"),
            field(entry, "link", str),
        )
        for entry in entries("games")
    )
    results = (
        Result(game(e), player(e.get("player")), field(e, "played", int), field(e, "won", int))
        for e in entries("results")
    )
    return History(tuple(games), tuple(results))
