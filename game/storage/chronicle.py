"""The history as a stored document, and version 1 of it brought up to date."""

from game import catalog
from game.core.fields import Json, compact, field, one_of, typed
from game.records.record import read_player
from game.refusal import Refusal, brief
from game.seats import FACES, LEVELS, SEATS, Player
from game.storage.documents import Documents
from game.storage.history import History, Mark, Played, Profile, Result, Who, who_is
from game.storage.identity import as_known
from game.storage.saves import ORIGINS

KEY = "history"
SIDES = "winners", "others", "sitters"
LARGEST = 10**9  # of any figure


class Chronicle:
    def __init__(self, documents: Documents) -> None:
        self.documents = documents
        self.known: History | None = None

    def load(self) -> History:
        if self.known is None or self.documents.differs(KEY):
            found = self.documents.load(KEY, "history", lambda data: read(data, data["version"]))
            self.known = found or History()
        return self.known

    def put(self, history: History) -> None:
        if history != self.load():
            self.known = history
            self.documents.save(KEY, "history", compact(to_json(history))[1:-1])


def to_json(history: History) -> Json:
    def players(side: tuple[Player, ...]) -> list[Json]:
        return [player.to_json() for player in side]

    return {
        "games": [
            it._asdict() | {side: players(getattr(it, side)) for side in SIDES}
            for it in history.games
        ],
        "results": [it._asdict() | {"player": it.player.to_json()} for it in history.results],
        "profiles": [
            {"player": it.player.to_json(), "face": it.player.face, "marks": it.marks}
            for it in history.profiles
        ],
    }


def read(data: Json, version: int) -> History:
    def entries(key: str) -> list[Json]:
        return [typed(entry, dict, key) for entry in field(data, key, list)]

    games = tuple(read_played(entry, version) for entry in entries("games"))
    results = tuple(read_result(entry, version) for entry in entries("results"))
    if version == 1:
        return from_version_1(games, results)
    return History(games, results, tuple(map(read_profile, entries("profiles"))))


def from_version_1(games: tuple[Played, ...], results: tuple[Result, ...]) -> History:
    """There a player was one spelling of a name, and a level. Each has all their rows' counts."""
    joined: dict[Who, Result] = {}
    for game, player, played, won, *_ in results:
        so_far = joined.get(who := who_is(game, player), Result(game, as_known(player)))
        joined[who] = so_far._replace(played=so_far.played + played, won=so_far.won + won)
    for listed in games:
        for who, player in listed.counted().items():
            if who in joined:
                joined[who] = joined[who].having(listed.beaten_by(player))
    return History(games, tuple(joined.values())).welcoming(it.player for it in joined.values())


def read_played(entry: Json, version: int) -> Played:
    winners, others = (
        tuple(map(seated, field(entry, side, list))) for side in ("winners", "others")
    )
    played = Played(
        read_game(entry), field(entry, "day", str), winners, others, field(entry, "link", str)
    )
    if version == 1:
        return played
    kind, studied = one_of(entry, "kind", (*ORIGINS, "helped")), field(entry, "studied", bool)
    return played._replace(
        id=field(entry, "id", str),
        kind=kind,
        studied=studied,
        sitters=tuple(map(seated, typed(entry.get("sitters", []), list, "sitters"))),
        real_die=typed(entry.get("real_die", False), bool, "real_die"),
    )


def read_result(entry: Json, version: int) -> Result:
    counts = field(entry, "played", int), field(entry, "won", int)
    result = Result(read_game(entry), seated(entry.get("player")), *counts)
    if version == 1:
        return result
    beaten = (one_of({"beaten": it}, "beaten", LEVELS) for it in field(entry, "beaten", list))
    records = {name: figure(it, "records") for name, it in field(entry, "records", dict).items()}
    return result.having(beaten, records)


def read_profile(entry: Json) -> Profile:
    def mark(found: object) -> Mark:
        match found:
            case [str(day), str(id_), choices, lost]:
                return Mark(day, id_, figure(choices, "marks"), figure(lost, "marks"))
        raise Refusal("unknown_value", where="marks", found=brief(found))

    person = seated(entry.get("player"))._replace(bot=None, face=one_of(entry, "face", FACES))
    return Profile(person, tuple(map(mark, field(entry, "marks", list))))


def figure(found: object, where: str) -> int:
    if not 0 <= (number := typed(found, int, where)) <= LARGEST:
        raise Refusal("unknown_value", where=where, found=brief(found))
    return number


def read_game(entry: Json) -> str:
    if (name := field(entry, "game", str)) not in catalog.GAMES:
        raise Refusal("unknown_format", found=brief(name))
    return name


def seated(entry: object) -> Player:
    found = read_player(entry, "player")
    if found.seat not in SEATS:
        raise Refusal("no_such_seat", seat=brief(found.seat), last=SEATS[-1])
    return found
