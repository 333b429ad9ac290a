"""The bots on this device, and the one that is in the editor."""

from game.play.clock import Clock, Job
from game.storage.ids import new_id
from game.storage.ledger.bots import SavedBot, free_name
from game.storage.storage import Storage

QUIET = 1  # seconds without typing, after which a bot goes from local storage to the database


class Library:
    """A new bot or a link's is a draft, which is stored once it is changed."""

    def __init__(self, storage: Storage, clock: Clock, on_read: Job) -> None:
        self.storage, self.clock, self.on_read = storage, clock, on_read
        self.by_id: dict[str, SavedBot] = {}
        self.current = self.draft("", "")

    @property
    def bots(self) -> list[SavedBot]:
        """Those that are stored, the latest first."""
        living = (it for it in self.by_id.values() if not it.erased)
        return sorted(living, key=lambda it: it.at, reverse=True)

    @property
    def is_draft(self) -> bool:
        return self.current not in self.bots

    def draft(self, name: str, source: str) -> SavedBot:
        return SavedBot(new_id(self.storage.now()), free_name(name, self.bots), source)

    def save(self, bot: SavedBot) -> None:
        """Make a bot the current one, and write it to local storage at once."""
        self.current = self.by_id[bot.id] = bot._replace(at=max(self.storage.now(), bot.at + 1))
        self.storage.ledger.journal.replace(self.current)
        self.clock.after("store bot", QUIET, self.storage.sync)

    def mark_lesson(self, number: int, *, has_passed: bool) -> None:
        if has_passed != (number in self.current.lessons):
            self.save(
                self.current._replace(lessons=tuple(sorted({*self.current.lessons} ^ {number})))
            )

    async def read(self) -> None:
        """Catch up with the ledger, in which another tab may have changed any bot."""
        for bot in await self.storage.ledger.ask(lambda reader: reader.all(SavedBot)):
            if bot.at >= self.by_id.get(bot.id, bot).at:
                self.by_id[bot.id] = bot
        if latest := self.by_id.get(self.current.id):
            # One that was erased elsewhere stays open, and comes back if it is changed.
            self.current = self.current._replace(at=latest.at) if latest.erased else latest
        self.on_read()
