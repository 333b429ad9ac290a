"""The last finished games, each player's results, and the people who play here."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.core.match import AnyMatch
from game.records.links import short_fragment
from game.seats import LEVELS, Player, Seat
from game.storage.identity import Identity, as_known, identity

MAX_GAMES, MAX_RESULTS, MAX_PROFILES, MAX_MARKS = 30, 60, 60, 40

Who = tuple[str, Identity]  # in one game


class Played(NamedTuple):
    game: str
    day: str  # 2031-04-09
    winners: tuple[Player, ...]
    others: tuple[Player, ...]
    link: str  # the whole record, in its short form
    id: str = ""
    kind: str = "earlier"  # a save's origin, or "helped" for an own game with a hint or an undo
    studied: bool = False  # for its records and its marks
    sitters: tuple[Player, ...] = ()  # all who played a seat that changed hands, in their order
    real_die: bool = False

    def stand_ins(self) -> list[tuple[Player, Player]]:
        """Each with the player whose seat it was."""
        regulars = {it.seat: it for it in reversed(self.sitters)}
        others = (it for it in dict.fromkeys(self.sitters) if it != regulars[it.seat])
        return [(it, regulars[it.seat]) for it in others]

    def throughout(self, players: Iterable[Player]) -> list[Player]:
        """A seat that changed hands is nobody's win or loss."""
        return [it for it in players if all(it.seat != other.seat for other in self.sitters)]

    def counted(self) -> dict[Who, Player]:
        """Each once, the winners first. Someone else's game counts for nobody."""
        players: dict[Who, Player] = {}
        for player in (
            () if self.kind == "visiting" else self.throughout(self.winners + self.others)
        ):
            players.setdefault(who_is(self.game, player), player)
        return players

    def beaten_by(self, player: Player) -> set[str]:
        won = player in self.winners and not player.bot
        return {rival.bot for rival in self.throughout(self.others) if won and rival.bot}


class Result(NamedTuple):
    game: str
    player: Player  # as known
    played: int = 0
    won: int = 0
    beaten: tuple[str, ...] = ()  # levels
    records: Mapping[str, int] = {}

    def having(self, beaten: Iterable[str] = (), records: Mapping[str, int] = {}) -> "Result":
        """These too. A record is the highest figure, unless its name says otherwise."""
        levels, best = {*self.beaten, *beaten}, dict(self.records)
        for name, figure in records.items():
            best[name] = (min if name.startswith("fewest") else max)(figure, best.get(name, figure))
        return self._replace(beaten=tuple(filter(levels.__contains__, LEVELS)), records=best)


class Mark(NamedTuple):
    """How one race was played."""

    day: str
    id: str  # of the game
    choices: int  # real ones
    lost: int  # hundredths of a point of winning chance


class Profile(NamedTuple):
    player: Player  # as known, and with their face
    marks: tuple[Mark, ...] = ()  # oldest first


class History(NamedTuple):
    games: tuple[Played, ...] = ()  # all three with the latest first
    results: tuple[Result, ...] = ()
    profiles: tuple[Profile, ...] = ()

    def profile_of(self, player: Player) -> Profile | None:
        return next((it for it in self.profiles if identity(it.player) == identity(player)), None)

    def result_of(self, game: str, player: Player) -> Result | None:
        who = who_is(game, player)
        return next((it for it in self.results if who_is(it.game, it.player) == who), None)

    def dressed(self, player: Player) -> Player:
        profile = self.profile_of(player)
        return player._replace(face=profile.player.face) if profile else player

    def welcoming(self, players: Iterable[Player]) -> "History":
        """Each person has a profile, with this spelling and this face."""
        profiles: dict[Identity, Profile] = {}
        for player in players:
            if not player.bot:
                profile = self.profile_of(player) or Profile(player)
                known = as_known(player)._replace(face=player.face)
                profiles.setdefault(identity(player), profile._replace(player=known))
        others = (it for it in self.profiles if identity(it.player) not in profiles)
        return self._replace(profiles=(*profiles.values(), *others)[:MAX_PROFILES])

    def forgetting(self, player: Player) -> "History":
        """The games stay, as others played them too."""
        gone = identity(player)
        return self._replace(
            results=tuple(it for it in self.results if identity(it.player) != gone),
            profiles=tuple(it for it in self.profiles if identity(it.player) != gone),
        )

    def adding(self, played: Played) -> "History":
        """In place of any other ending of the same game."""
        results = {who_is(it.game, it.player): it for it in self.results}
        replaced = [it for it in self.games if it.id and it.id == played.id]
        for old in replaced:
            for who, player in old.counted().items():
                if (result := results.get(who)) and result.played:
                    won = max(result.won - (player in old.winners), 0)
                    results[who] = result._replace(played=result.played - 1, won=won)
        fresh = []
        for who, player in played.counted().items():
            result = results.pop(who, Result(played.game, player))
            counts = result.played + 1, result.won + (player in played.winners)
            result = Result(played.game, as_known(player), *counts, result.beaten, result.records)
            fresh.append(result.having(played.beaten_by(player)))
        games = played, *(it for it in self.games if it not in replaced)
        after = History(games[:MAX_GAMES], (*fresh, *results.values())[:MAX_RESULTS], self.profiles)
        return after.welcoming(map(self.dressed, played.counted().values()))

    def having_studied(
        self, played: Played, records: Mapping[Seat, Mapping[str, int]], marks: Mapping[Seat, Mark]
    ) -> "History":
        seats = {who: player.seat for who, player in played.counted().items() if not player.bot}

        def with_records(result: Result) -> Result:
            seat = seats.get(who_is(result.game, result.player))
            return result if seat is None else result.having(records=records.get(seat, {}))

        def with_mark(profile: Profile) -> Profile:
            mark = marks.get(seats.get(who_is(played.game, profile.player), -1))
            kept = (it for it in profile.marks if it.id != played.id)
            return profile._replace(marks=(*kept, *filter(None, [mark]))[-MAX_MARKS:])

        return History(
            tuple(it._replace(studied=True) if it == played else it for it in self.games),
            tuple(map(with_records, self.results)),
            tuple(map(with_mark, self.profiles)),
        )


def who_is(game: str, player: Player) -> Who:
    return game, identity(player)


def entry(match: AnyMatch, day: str, id_: str, kind: str) -> Played:
    places = match.state.places()
    at_the_end, changed = match.setup.players_at(), {it.player.seat for it in match.setup.stand_ins}
    ranked = sorted(at_the_end.values(), key=lambda player: (places[player.seat], player.seat))
    winners = tuple(player for player in ranked if places[player.seat] == 1)
    others, link = tuple(ranked[len(winners) :]), short_fragment(match)
    sitters = tuple(it for it in match.setup.everyone if it.seat in changed)
    studied = kind == "visiting"
    return Played(match.setup.game, day, winners, others, link, id_, kind, studied, sitters)
