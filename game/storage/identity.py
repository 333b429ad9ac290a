"""Who is who, from one game to the next."""

from functools import cache, lru_cache
from unicodedata import normalize

from game.i18n.texts import LANGUAGES, plain_name, texts
from game.seats import CHARACTERS, SEATS, Player, Seat

Identity = tuple[str, str]


def folded(name: str) -> str:
    return " ".join(normalize("NFKC", name).casefold().split())


@cache
def default_names() -> dict[str, Seat]:
    return {folded(texts(code)(f"seat.{seat}")): seat for code in LANGUAGES for seat in SEATS}


@lru_cache(maxsize=256)
def as_known(player: Player) -> Player:
    """A bot is its character. A seat's own name, in any language, is that seat with no name."""
    if player.bot:
        return Player(player.seat, CHARACTERS[player.bot], player.bot)
    name = folded(plain_name(player))
    seat = default_names().get(name) if name else player.seat
    return Player(player.seat, player.name) if seat is None else Player(seat, "")


@lru_cache(maxsize=256)
def identity(player: Player) -> Identity:
    """Wherever they sit, and however their name is capitalised or spaced."""
    known = as_known(player)
    if known.bot:
        return "bot", known.bot
    return ("name", folded(plain_name(known))) if known.name else ("seat", str(known.seat))
