"""Saved games in local storage, where each move is written before it is drawn."""

from typing import NamedTuple

from game import catalog
from game.core.fields import Json
from game.core.match import AnyMatch
from game.play.origin import Origin
from game.records.parsing import parse
from game.records.record import replay
from game.storage.documents import Documents, document
from game.storage.ledger.unfinished import SavedGame, read_saved_game

PREFIX = "table:"
GUEST_SLOT = "visit"  # in place of a game's name, for a copy of the game at another device's table


class Save(NamedTuple):
    """A saved game that has been replayed, and so can be played on."""

    match: AnyMatch
    notes: Json
    origin: Origin


def slot_of(game: SavedGame) -> str:
    """Return the kind of game that this is, for finding the latest of each kind."""
    return GUEST_SLOT if game.origin.guest else game.game


def key_of(game: SavedGame) -> str:
    return f"{PREFIX}{slot_of(game)}:{game.id}"


def replayed(game: SavedGame) -> Save:
    """Return a stored game ready to be played on, or raise `Refusal` if it is damaged."""
    match = replay(parse(game.record))
    catalog.GAMES[game.game].procedure.read_notes(game.notes, match)
    return Save(match, game.notes, game.origin)


def as_stored(save: Save, at: int, *, acted: bool = False) -> SavedGame:
    """Return a game in the form in which it is stored, as last played at the time `at`."""
    match, notes, origin = save
    acted = acted or has_anyone_acted(match)
    return SavedGame(origin, match.setup.game, at, acted, notes, match.text(), match.state.over)


def has_anyone_acted(match: AnyMatch) -> bool:
    """Return True if any event of the record is a person's."""
    actor = catalog.GAMES[match.setup.game].procedure.actor
    return any(not player.bot for player in match.setup.everyone) and any(
        seat is None or not match.players_at(index)[seat].bot
        for index, seat in enumerate(map(actor, match.states, match.events))
    )


class Saves:
    """The saved games in local storage, by key. Each is parsed again only when it has changed."""

    def __init__(self, documents: Documents) -> None:
        self.documents = documents
        self.known: dict[str, SavedGame | None] = {}  # by key
        self.is_listed = False  # True while `known` has every key

    def get(self, key: str) -> SavedGame | None:
        if key not in self.known or self.documents.changed_elsewhere(key):
            self.known[key] = self.documents.load(key, "save", read_saved_game)
        return self.known[key]

    def all(self) -> dict[str, SavedGame]:
        """Return every game by its key, from a fresh listing of local storage."""
        self.expire_listing()
        return self.listed()

    def listed(self) -> dict[str, SavedGame]:
        """Return the games of the last listing and those written since, as listing is slow."""
        keys = list(self.known) if self.is_listed else self.documents.starting_with(PREFIX)
        self.known, self.is_listed = {key: self.get(key) for key in keys}, True
        return {key: game for key, game in self.known.items() if game}

    def expire_listing(self) -> None:
        """Note that another tab may have added or removed a game."""
        self.is_listed = False

    def write(self, game: SavedGame) -> None:
        """Store a game. If there is no room, it waits in memory until there is."""
        self.known[key := key_of(game)] = game
        self.documents.write(key, document("save", game.fields()))

    def try_write(self, game: SavedGame) -> bool:
        """Try once to store a game, and return True if that worked."""
        key = key_of(game)
        if is_stored := self.documents.try_write(key, document("save", game.fields())):
            self.known[key] = game
        return is_stored

    def remove(self, key: str) -> None:
        self.known.pop(key, None)
        self.documents.discard(key)

    def cancel_write(self, key: str) -> None:
        """Stop trying to store a game that there was no room for."""
        self.known.pop(key, None)
        self.documents.cancel_write(key)
        self.expire_listing()  # an earlier position may still be stored
