"""From settings to a table, and from an embed's `players` and `rules` to settings."""

from collections.abc import Iterable

from game import catalog
from game.core.fields import whole_characters
from game.core.names import folded
from game.core.settings import NAME_LENGTH, SEAT_KINDS, Field, Settings
from game.i18n.texts import Texts
from game.refusal import Refusal, brief
from game.seats import CHARACTERS, SEATS, Player
from game.storage.settings import fits_a_name

SWITCH = {"": True, "on": True, "off": False}


def players(settings: Settings) -> tuple[Player, ...]:
    return settings.players(catalog.GAMES[settings.game].room)


def apart_from(others: Iterable[Player], player: Player) -> Player:
    """Numbered, if one of those has their name: Ana, Ana 2."""
    taken = {folded(it.name) for it in others}
    names = player.name, *(f"{player.name} {number + 2}" for number in SEATS)
    return player._replace(name=next(name for name in names if folded(name) not in taken))


def named(t: Texts, settings: Settings) -> list[Player]:
    """With no name, a person takes their seat's and a bot its character's. No two are alike.

    Those who have typed theirs come first.
    """
    seated: list[Player] = []
    for player in sorted(players(settings), key=lambda it: (not it.name, bool(it.bot))):
        name = player.name or CHARACTERS.get(player.bot or "") or t(f"seat.{player.seat}")
        seated.append(apart_from(seated, player._replace(name=name)))
    return sorted(seated)


def asked_players(text: str, game: str) -> dict[str, Field]:
    """`person:Ana, casual`. Two sit opposite; more sit clockwise."""
    entries = [entry.partition(":") for entry in whole_characters(text).split(",")]
    count = sum(kind.strip() != "empty" for kind, _, _ in entries)
    if len(entries) > (room := catalog.GAMES[game].room) or count < 2:
        raise Refusal("player_count", count=count if count < 2 else len(entries), most=room)
    seated = dict(zip(SEATS[::2] if len(entries) == 2 else SEATS, entries, strict=False))
    fields: dict[str, Field] = {}
    for seat in SEATS:
        kind, _, name = map(str.strip, seated.get(seat, ("empty", "", "")))
        if kind not in SEAT_KINDS:
            raise Refusal("unknown_player", found=brief(kind), kinds=", ".join(SEAT_KINDS))
        if not fits_a_name(name):
            raise Refusal("name_too_long", where=brief(name), limit=NAME_LENGTH)
        fields |= {f"seat_{seat}": kind, f"name_{seat}": name}
    return fields


def asked_rules(text: str, game: str) -> dict[str, Field]:
    """`quick, forced_capture=off`. The others have their defaults."""
    fields: dict[str, Field] = {**catalog.table_rules(game)}
    for entry in text.replace(",", " ").split():
        rule, _, value = entry.partition("=")
        if rule not in fields or value not in SWITCH:
            raise Refusal("unknown_rule", rule=brief(entry))
        fields[rule] = SWITCH[value]
    return fields
