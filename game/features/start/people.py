"""What the start page shows of the known people: who can sit down, and whom to challenge."""

from game.app import seating
from game.core.fields import Json
from game.core.names import folded
from game.core.settings import Settings
from game.i18n.texts import Texts
from game.seats import CHARACTERS, LEVELS
from game.storage.ledger.ledger import Ledger
from game.storage.settings import fits_a_name


def known_people(t: Texts, settings: Settings, ledger: Ledger) -> Json:
    """Return the people, the number after each repeated name, and a bot to challenge."""
    seated = seating.named(t, settings)
    taken = {folded(it.name): it.seat for it in seated if settings.name(it.seat) and not it.bot}
    people = [
        {"name": it.name, "face": it.face, "seat": taken.get(folded(it.name))}
        for it in ledger.by_last_game()
        if it.name and fits_a_name(it.name)
    ]
    twins = {
        it.seat: it.name.rpartition(" ")[2]
        for it in seated
        if not it.bot and it.name != (settings.name(it.seat) or t(f"seat.{it.seat}"))
    }
    return {"people": people, "twins": twins, "challenge": challenge(t, settings, ledger)}


def challenge(t: Texts, settings: Settings, ledger: Ledger) -> Json | None:
    """Suggest the character after the strongest that the first seated person has beaten."""
    players, game = seating.players(settings), settings.game
    people = filter(None, (ledger.people.named(it.name) for it in players if not it.bot))
    each = (ledger.figures(person, game) for person in people)
    figures = next((it for it in each if it.played), None)
    if not figures or LEVELS[-1] in figures.beaten:
        return None
    level = LEVELS[max(map(LEVELS.index, figures.beaten), default=-1) + 1]
    free = [s for s in (2, 0, 1, 3) if s not in {it.seat for it in players}]
    seats = [it.seat for it in players if it.bot] + free
    if not seats or any(it.bot == level for it in players):
        return None
    words = t("challenge", name=CHARACTERS[level])
    return {"level": level, "seat": seats[0], "words": words}
