"""The settings in force in this tab. The page's form only shows them."""

from collections.abc import Iterable

from game.app import ways
from game.app.ports import Fields
from game.core.settings import Settings
from game.i18n.texts import Texts, texts
from game.play.clock import Job
from game.seats import FACES, SEATS
from game.storage import settings as stored
from game.storage.documents import Documents


class CurrentSettings:
    """`chosen` is what is stored and shown. In `value`, each game has the rules of its way."""

    def __init__(
        self,
        documents: Documents,
        opened_with: Fields,
        typed: Fields,
        on_change: Job,
        *,
        unpaced: bool,
    ) -> None:
        """`opened_with` comes from the address, and `typed` was set before Python ran."""
        self.documents, self.on_change = documents, on_change
        fields = stored.DEFAULTS | stored.load(documents, stored.DEFAULTS)
        fields |= stored.valid(opened_with)
        # Someone whose name was typed while Python loaded must not wear the last sitter's face.
        renamed = (f"face_{seat}" for seat in SEATS if f"name_{seat}" in typed)
        faces = {name: FACES[0] for name in renamed if fields[name] != FACES[0]}
        self.chosen = fields | self._store({**faces, **typed})
        self.value = Settings(ways.in_force(self.chosen), unpaced)

    @property
    def t(self) -> Texts:
        return texts(self.value.language)

    def choose(self, fields: Fields) -> None:
        """Store what the players have set, and put it in force."""
        self.use(self._store(fields))

    def use(self, fields: Fields) -> None:
        """Put these fields in force without storing them."""
        self.chosen = {**self.chosen, **fields}
        self.value = self.value._replace(fields=ways.in_force(self.chosen))
        self.on_change()

    def impose(self, imposed: Fields) -> None:
        """Follow a host in these settings, and in no others."""
        if imposed != self.value.imposed:
            self.value = self.value._replace(imposed=imposed)
            self.on_change()

    def follow(self, keys: Iterable[str]) -> None:
        """Take up what another tab has stored under these keys. Each tab has its own game."""
        names = (key.removeprefix(stored.KEY) for key in keys if key.startswith(stored.KEY))
        changes = stored.load(self.documents, set(names) - {"game"})
        if changes.items() - self.chosen.items():
            self.use(changes)

    def _store(self, fields: Fields) -> dict[str, str | bool]:
        changes = stored.valid(fields)
        for name, value in changes.items():
            stored.save(self.documents, name, value)
        return changes
