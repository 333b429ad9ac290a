"""Who could sit at the start page's table: the profiles, and the next character to beat."""

from collections.abc import Callable, Iterable

from game.app import seating
from game.app.host import PageHost
from game.app.ports import Fields
from game.core.fields import Json
from game.core.match import AnyMatch
from game.core.settings import Settings
from game.i18n.texts import plain_name
from game.seats import CHARACTERS, LEVELS, SEATS, Player
from game.storage.chronicle import Chronicle
from game.storage.history import History
from game.storage.identity import identity
from game.storage.settings import fits_a_name


class Company:
    def __init__(self, host: PageHost, past: Chronicle, choose: Callable[[Fields], None]) -> None:
        self.host, self.past, self.choose = host, past, choose

    def dress(self, match: AnyMatch) -> AnyMatch:
        history = self.past.load()
        match.players = {seat: history.dressed(it) for seat, it in match.players.items()}
        return match

    def welcome(self, players: Iterable[Player]) -> None:
        """Each with the face that their seat shows."""
        fields = self.host.settings.fields
        faces = (it._replace(face=str(fields[f"face_{it.seat}"])) for it in players)
        self.past.put(self.past.load().welcoming(faces))

    def faces_for(self, fields: Fields) -> Fields:
        """Whoever is named at a seat brings their face."""
        named = [Player(s, str(fields[f"name_{s}"])) for s in SEATS if f"name_{s}" in fields]
        profiles = ((it.seat, self.past.load().profile_of(it)) for it in named)
        return {f"face_{seat}": profile.player.face for seat, profile in profiles if profile}

    def follow_profiles(self) -> None:
        self.choose(self.faces_for(self.host.settings.fields))

    def show(self) -> None:
        t, settings, history = self.host.t, self.host.settings, self.past.load()
        seated = [*seating.named(t, settings)]
        typed = {player.seat: player.name for player in seating.players(settings)}
        taken = {identity(it): it.seat for it in seated} if history.profiles else {}
        people = [
            {"name": name, "face": it.player.face, "seat": taken.get(identity(it.player))}
            for it in history.profiles
            if fits_a_name(name := plain_name(it.player) or t(f"seat.{it.player.seat}"))
        ]
        twins = {
            it.seat: it.name.rpartition(" ")[2]
            for it in seated
            if not it.bot and it.name != (typed[it.seat] or t(f"seat.{it.seat}"))
        }
        self.host.page.show_company(
            {"people": people, "twins": twins, "challenge": self.challenge(history, settings)}
        )

    def challenge(self, history: History, settings: Settings) -> Json | None:
        """The character after the strongest that the first person here has beaten."""
        players = seating.players(settings)
        people = [it for it in players if not it.bot]
        result = next(filter(None, (history.result_of(settings.game, it) for it in people)), None)
        if not result or LEVELS[-1] in result.beaten:
            return None
        level = LEVELS[LEVELS.index(result.beaten[-1]) + 1 if result.beaten else 0]
        free = [s for s in (2, 0, 1, 3) if s not in {it.seat for it in players}]
        seats = [it.seat for it in players if it.bot] + free
        if not seats or any(it.bot == level for it in players):
            return None
        words = self.host.t("challenge", name=CHARACTERS[level])
        return {"level": level, "seat": seats[0], "words": words}
